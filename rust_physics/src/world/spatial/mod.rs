//! A car among triangles. It is the same body as on the level, in shorter steps, with wheels that have volume
//! and bodywork that is solid.

mod bodywork;
mod footing;
mod tyre;

pub(crate) use bodywork::HullHit;
pub(super) use bodywork::{Bodywork, Rigid};
pub(super) use tyre::Disc;
use tyre::Tread;

use super::{TICK_S, VehicleBody};
use crate::ground::Mesh;
use crate::math::{Basis, Bounded, Vec3};
use crate::vehicle::MAX_GROUPS;

/// No wheel, and no body, is tested against more triangles than this in a tick.
const MAX_FACETS: usize = 2048;
/// Room for what a tick's forces add to a car's motion.
const MARGIN_M: f32 = 0.03;

/// A triangle in world axes, from where the centre of mass was as the tick began.
#[derive(Clone, Copy, Debug)]
struct Facet {
    corners: [Vec3; 3],
    /// Its plane is where `normal . point` is `offset_m`.
    normal: Vec3,
    offset_m: f32,
    surface: u8,
}

/// The triangles that one car may touch within a tick.
#[derive(Debug, Default)]
pub(crate) struct Nearby {
    pub(super) origin: Vec3<f64>,
    wheels: [Vec<Tread>; 4 * MAX_GROUPS],
    body: Vec<Facet>,
}

/// It is only workspace, so a copy is empty.
impl Clone for Nearby {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Nearby {
    pub fn gather(&mut self, mesh: &Mesh, car: &VehicleBody) {
        self.origin = car.pose.position;
        empty(&mut self.body);
        self.wheels.iter_mut().for_each(empty);
        let (basis, bodywork, step) = (
            Basis::from(car.pose.orientation),
            Bodywork::new(&car.model.spec),
            car.velocity * TICK_S,
        );
        let swing_m = car.spin.length() * TICK_S * bodywork.reach_m() + MARGIN_M;
        let swept = |half_m: Vec3| half_m + step.map(|it| 0.5 * it.abs() + swing_m);
        let (count, mut half_m) = (car.model.wheel_count(), swept(bodywork.half_extents_m(&basis)));
        let mut boxes = [(Vec3::ZERO, Vec3::ZERO); 4 * MAX_GROUPS];
        for (wheel, own) in boxes.iter_mut().enumerate().take(count) {
            let disc = Disc::of(&car.model, &car.car, wheel, Vec3::ZERO, &basis);
            let more_m = tyre::FORESIGHT_M
                + TICK_S * car.car.wheels[wheel / 4].suspension.speed_mps.lane(wheel % 4).abs();
            *own = (disc.hub + step * 0.5, swept(disc.half_extents_m().map(|it| it + more_m)));
            let reach_m = disc.hub.map(f32::abs) + own.1;
            half_m = Vec3::new(
                half_m.x.at_least(reach_m.x),
                half_m.y.at_least(reach_m.y),
                half_m.z.at_least(reach_m.z),
            );
        }
        mesh.near(
            self.origin + (step * 0.5).map(f64::from),
            half_m.map(f64::from),
            |index, corners| {
                let [a, b, c] = corners.map(|it| it.map(f64::from) - self.origin);
                let normal = (b - a).cross(c - a);
                if normal.dot(normal) < 1e-16 {
                    return;
                }
                let (normal, single) =
                    (normal * (1.0 / normal.dot(normal).sqrt()), |it: Vec3<f64>| {
                        it.map(|it| it as f32).snap()
                    });
                let facet = Facet {
                    corners: [a, b, c].map(single),
                    normal: single(normal),
                    offset_m: normal.dot(a) as f32,
                    surface: mesh.surfaces[index],
                };
                for (list, (middle, half_m)) in self.wheels.iter_mut().zip(boxes).take(count) {
                    if list.len() < MAX_FACETS && facet.may_touch(middle, half_m) {
                        list.push(Tread::new(facet));
                    }
                }
                let towards = facet.normal * facet.offset_m.signum();
                let clear_m = facet.offset_m.abs() - bodywork.support_m(basis.to_local(towards));
                if self.body.len() < MAX_FACETS
                    && clear_m < step.dot(towards).at_least(0.0) + swing_m
                {
                    self.body.push(facet);
                }
            },
        );
    }
}

/// With room for all but the densest meshes, so that a tick allocates nothing.
fn empty<T>(list: &mut Vec<T>) {
    list.clear();
    list.reserve(MAX_FACETS / 8);
}

impl Facet {
    #[inline]
    fn may_touch(&self, middle: Vec3, half_m: Vec3) -> bool {
        let [a, b, c] = self.corners.map(|it| (it - middle).to_array());
        let is_apart = |axis: usize, half_m: f32| {
            a[axis].at_most(b[axis]).at_most(c[axis]) > half_m
                || a[axis].at_least(b[axis]).at_least(c[axis]) < -half_m
        };
        !(is_apart(0, half_m.x) || is_apart(2, half_m.z) || is_apart(1, half_m.y))
            && (self.normal.dot(middle) - self.offset_m).abs()
                <= self.normal.map(f32::abs).dot(half_m)
    }
}
