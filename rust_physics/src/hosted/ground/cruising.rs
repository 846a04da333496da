//! Whether a car needs nothing of its host but the force that it has asked for.

use super::link::Cache;
use crate::ground::HullSweep;
use crate::hosted::PhysicsSim;
use crate::hosted::before::{Before, Tick};
use crate::math::{Basis, Lanes, Vec3};
use crate::vehicle::{Controls, Detail, by_groups};

/// Room for an engine's own margin, and for what a step's forces add to the car's motion.
const MARGIN_M: f32 = 0.04;

impl PhysicsSim {
    /// Whether, all through the step that it has just taken, it rolls and grips on fixed shared ground with its hull clear of that.
    #[doc(hidden)]
    pub fn is_cruising(&self) -> bool {
        let Self { model, hosted, footholds, ground, .. } = self;
        let (Before::Tick(tick), Some(cache)) =
            (&hosted.before, ground.as_ref().and_then(|it| it.sight.cache.as_deref()))
        else {
            return false;
        };
        by_groups!(model, is_rolling(self))
            && hosted.car.is_riding_level()
            && !(footholds.is_tallying || hosted.handover.is_under_way())
            && is_hull_clear(cache, tick, &footholds.normals[0])
    }
}

fn is_rolling<const GROUPS: usize>(PhysicsSim { model, hosted, .. }: &PhysicsSim) -> bool {
    hosted.car.stride::<GROUPS>(model, &Controls::default(), Detail::Low) > 1
}

/// As it is turned at the start, and at the end.
fn is_hull_clear(
    Cache { hull, nearby, .. }: &Cache,
    &Tick { start, dt, .. }: &Tick,
    normals: &Vec3<Lanes>,
) -> bool {
    [start.orientation, start.orientation.turned(start.spin * dt)].into_iter().all(|turn| {
        let basis = Basis::from(turn);
        let sweep = HullSweep {
            own: hull.bounds(),
            support_m: |way| hull.support_m(way),
            origin: start.position.double(),
            basis: &basis,
            step: start.velocity * dt,
            margin_m: MARGIN_M,
        };
        sweep.is_clear_of(nearby, normals, hull.support_m(basis.to_local_lanes(-*normals)))
    })
}
