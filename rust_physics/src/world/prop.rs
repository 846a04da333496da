//! A loose thing, such as a cone, a crate or a ball, or a platform that nothing can push.

use std::f64::consts::TAU;

use serde::Serialize;

use super::{
    Footprint, Form, Inertia, MAX_SPEED_MPS, Material, Outline, Pose, RigidBody, TICK_HZ, TICK_S,
};
use crate::error::Error;
use crate::math::{Bounded, STANDARD_GRAVITY_MPS2, Vec2, Vec3};

/// A box's corners are rounded by this share of its width, as seen from above.
const ROUNDING_SHARE: f64 = 0.05;

/// A platform that goes to and fro, slowing smoothly at each end.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Shuttle {
    /// From where it starts to where it turns round.
    pub travel: Vec3,
    /// There and back.
    pub period_ticks: u32,
    pub ticks: u32,
}

/// How a prop lies and moves as it is added.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct PropStart {
    pub pose: Pose,
    pub velocity: Vec3,
    pub spin: Vec3,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Prop {
    pub id: u32,
    pub form: Form,
    /// A platform has none.
    pub mass_kg: Option<f32>,
    /// What a wheel finds on it.
    pub surface: u8,
    pub shuttle: Option<Shuttle>,
    pub start: PropStart,
    pub rigid: RigidBody,
}

impl Prop {
    pub const MATERIAL: Material = Material { friction: 0.4, ground_friction: 0.6, bounce: 0.2 };

    /// At rest, with the middle of its base at a point. It has no id yet.
    pub fn new(
        form: Form,
        mass_kg: Option<f32>,
        base: Vec3<f64>,
        nose: Vec2,
    ) -> Result<Self, Error> {
        let (collider, moments_m2) = form.build()?;
        let (bounds, mut pose) = (collider.bounds(), Pose::standing(Vec2::ZERO, nose, 0.0));
        pose.position = base
            - pose
                .orientation
                .rotate(Vec3 { y: bounds.low.y, ..(bounds.low + bounds.high) * 0.5 })
                .double();
        let inertia = mass_kg
            .map_or(Inertia::default(), |mass_kg| Inertia::new(mass_kg, moments_m2 * mass_kg));
        let (start, rigid) = (
            PropStart { pose, velocity: Vec3::ZERO, spin: Vec3::ZERO },
            RigidBody::new(pose, inertia, collider, Self::MATERIAL),
        );
        Ok(Self { id: 0, form, mass_kg, surface: 0, shuttle: None, start, rigid })
    }

    pub fn restart(&mut self) {
        self.rigid.move_to(self.start.pose);
        (self.rigid.velocity, self.rigid.spin) = (self.start.velocity, self.start.spin);
        self.shuttle.iter_mut().for_each(|it| it.ticks = 0);
    }

    /// Gives a platform the velocity of the tick that is beginning.
    #[inline]
    pub(super) fn begin_tick(&mut self) {
        self.rigid.before = self.rigid.pose;
        if let Some(Shuttle { travel, period_ticks, ticks }) = &mut self.shuttle {
            *ticks = ticks.wrapping_add(1) % (*period_ticks).max(1);
            let share =
                0.5 - 0.5 * libm::cos(TAU * f64::from(*ticks) / f64::from((*period_ticks).max(1)));
            let step =
                self.start.pose.position + travel.double() * share - self.rigid.pose.position;
            self.rigid.velocity = (step * f64::from(TICK_HZ)).single().snap();
            self.rigid.limit_motion();
        }
        if !self.rigid.is_free() {
            self.rigid.is_asleep =
                self.rigid.velocity == Vec3::ZERO && self.rigid.spin == Vec3::ZERO;
        }
    }

    pub fn is_round(&self) -> bool {
        matches!(self.form, Form::Ball { .. } | Form::Cylinder { .. })
    }

    /// As it stands, seen from above. A platform has no mass that could be moved.
    pub fn footprint(&self, key: usize) -> Footprint {
        let (rigid, size_m) = (&self.rigid, self.rigid.collider.size_m().double());
        let half_m = [0.5 * size_m.x, 0.5 * size_m.z];
        let outline = match self.is_round() {
            true => Outline::circle(half_m[0]),
            false => Outline {
                half_m,
                rounding_m: ROUNDING_SHARE * size_m.x.at_most(size_m.z),
                ahead_m: 0.0,
            },
        };
        Footprint::new(key, outline, rigid)
    }

    /// Changes how it lies and moves on the map, and leaves it upright.
    pub fn edit_footprint(&mut self, edit: impl FnOnce(&mut Footprint)) {
        let mut body = self.footprint(0);
        edit(&mut body);
        self.rigid.pose = Pose {
            position: body.position.at_height(body.height_m),
            ..Pose::standing(body.position, body.nose, 0.0)
        };
        (self.rigid.velocity, self.rigid.spin) =
            (body.velocity.to_world(0.0).snap(), (Vec3::UP * body.spin_radps as f32).snap());
        self.rigid.wake();
    }

    /// Under flat contact: slows it for one tick, and gives its footprint for that tick. It is then moved as if alone.
    pub(super) fn slide(&mut self, key: usize) -> Footprint {
        let (mut start, dt) = (self.footprint(key), f64::from(TICK_S));
        if start.velocity == Vec2::ZERO && start.spin_radps == 0.0 {
            return start;
        }
        let lost_mps = f64::from(self.rigid.material.ground_friction * STANDARD_GRAVITY_MPS2) * dt;
        let speed_mps = start.velocity.length();
        let kept_mps = (speed_mps - lost_mps).within(0.0, MAX_SPEED_MPS.into());
        start.velocity =
            if kept_mps > 0.0 { start.velocity * (kept_mps / speed_mps) } else { Vec2::ZERO };
        let (lost_radps, most_radps) = (
            lost_mps / (start.inertia_kgm2 / start.mass_kg).sqrt(),
            f64::from(RigidBody::MAX_SPIN_RADPS),
        );
        start.spin_radps = (start.spin_radps - start.spin_radps.within(-lost_radps, lost_radps))
            .within(-most_radps, most_radps);
        let nose = (start.nose + start.nose.left() * (start.spin_radps * dt)).normalised();
        self.edit_footprint(|body| {
            *body = Footprint { position: start.position + start.velocity * dt, nose, ..start }
        });
        start
    }
}
