//! The one kind of body: vehicles, props and debris all move as this.

use serde::Serialize;

use super::{Collider, MAX_SPEED_MPS, Pose};
use crate::error::Error;
use crate::files::document::ensure;
use crate::ground::HullSweep;
use crate::math::{Basis, Lanes, STANDARD_GRAVITY_MPS2, Vec3};

/// About the centre of mass, in the body's own axes. What nothing can move has zero for each `per_`.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Inertia {
    pub per_kg: f32,
    pub moments_kgm2: Vec3,
    pub per_moment: Vec3,
}

impl Inertia {
    pub fn new(mass_kg: f32, moments_kgm2: Vec3) -> Self {
        Self { per_kg: 1.0 / mass_kg, moments_kgm2, per_moment: moments_kgm2.map(|it| 1.0 / it) }
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Material {
    /// Averaged with that of the body that it meets.
    pub friction: f32,
    /// Against the ground and walls.
    pub ground_friction: f32,
    /// The share of its closing speed with which it rebounds. The greater of two counts.
    pub bounce: f32,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct RigidBody {
    pub pose: Pose,
    /// At the start of the last tick.
    pub before: Pose,
    pub velocity: Vec3,
    pub spin: Vec3,
    /// How long it has been all but still, while it touched something.
    pub still_s: f32,
    pub is_asleep: bool,
    #[serde(skip)]
    pub inertia: Inertia,
    #[serde(skip)]
    pub collider: Collider,
    pub material: Material,
}

impl RigidBody {
    pub const MAX_SPIN_RADPS: f32 = 60.0;

    /// At rest.
    pub fn new(pose: Pose, inertia: Inertia, collider: Collider, material: Material) -> Self {
        Self {
            pose,
            before: pose,
            velocity: Vec3::ZERO,
            spin: Vec3::ZERO,
            still_s: 0.0,
            is_asleep: false,
            inertia,
            collider,
            material,
        }
    }

    /// Whether loaded state can be stepped.
    pub fn check(&self) -> Result<(), Error> {
        let is_sound = |Pose { position, orientation }: Pose| {
            (orientation.dot(orientation) - 1.0).abs() < 0.01 && position.dot(position) < 1e16
        };
        ensure(
            is_sound(self.pose)
                && is_sound(self.before)
                && self.velocity.length() < 2.0 * MAX_SPEED_MPS
                && self.spin.length() < 50.0 * Self::MAX_SPIN_RADPS,
            "pose, velocity or spin is impossible",
        )
    }

    /// Whether anything can push it.
    #[inline(always)]
    pub fn is_free(&self) -> bool {
        self.inertia.per_kg > 0.0
    }

    /// Puts it somewhere else, with nothing to draw in between.
    pub fn move_to(&mut self, pose: Pose) {
        (self.pose, self.before) = (pose, pose);
        self.wake();
    }

    pub fn wake(&mut self) {
        (self.is_asleep, self.still_s) = (false, 0.0);
    }

    /// A share of the way through the last tick.
    pub fn drawn_pose(&self, blend: f32) -> Pose {
        if blend == 1.0 { self.pose } else { self.before.towards(&self.pose, blend) }
    }

    #[inline]
    pub fn velocity_at(&self, point: Vec3<f64>) -> Vec3 {
        self.velocity + self.spin.cross((point - self.pose.position).single())
    }

    /// One step under gravity, a force in world axes and a torque in its own. `basis` is its own, and is kept so.
    ///
    /// It carries angular momentum over, not spin, so that a body in the air keeps it. It turns at the rate that it has
    /// half way through the step, so that it keeps its energy too.
    #[inline(always)]
    pub fn advance(&mut self, basis: &mut Basis, force_n: Vec3, torque_nm: Vec3, dt: f32) {
        let Inertia { per_kg, moments_kgm2, per_moment } = self.inertia;
        let momentum = basis.to_local(self.spin).scaled_by(moments_kgm2) + torque_nm * dt;
        let midway = momentum - momentum.scaled_by(per_moment).cross(momentum) * (0.5 * dt);
        self.velocity =
            (self.velocity + (force_n * per_kg - Vec3::UP * STANDARD_GRAVITY_MPS2) * dt).snap();
        self.pose =
            self.pose.moved(self.velocity, basis.to_world(midway.scaled_by(per_moment)), dt);
        let momentum = basis.to_world(momentum);
        *basis = self.pose.orientation.into();
        self.spin = basis.to_world(basis.to_local(momentum).scaled_by(per_moment)).snap();
    }

    /// Its collider's move from a place, for finding the triangles that it may touch.
    #[inline(always)]
    pub fn sweep<'a>(
        &'a self,
        origin: Vec3<f64>,
        basis: &'a Basis,
        step: Vec3,
        margin_m: f32,
    ) -> HullSweep<'a, impl Fn(Vec3<Lanes>) -> Lanes> {
        let support_m = |way| self.collider.support_m(way);
        HullSweep { own: self.collider.bounds(), support_m, origin, basis, step, margin_m }
    }

    /// One over the mass that a push in a unit direction meets at a point. Both are in world axes.
    pub fn per_kg_at(&self, from_centre: Vec3, direction: Vec3) -> f32 {
        let arm = Basis::from(self.pose.orientation).to_local(from_centre.cross(direction));
        self.inertia.per_kg + arm.dot(arm.scaled_by(self.inertia.per_moment))
    }

    /// An impulse at a point, both in world axes.
    pub fn strike(&mut self, impulse_ns: Vec3, from_centre: Vec3) {
        let basis = Basis::from(self.pose.orientation);
        self.velocity += impulse_ns * self.inertia.per_kg;
        self.spin += basis.to_world(
            basis.to_local(from_centre.cross(impulse_ns)).scaled_by(self.inertia.per_moment),
        );
        self.limit_motion();
        if self.is_free() {
            self.wake();
        }
    }

    #[inline(always)]
    pub fn limit_motion(&mut self) {
        // A ball that rolls turns faster than anything tumbles.
        let most_radps = Self::MAX_SPIN_RADPS * self.collider.spin_allowance();
        for (motion, most) in [(&mut self.velocity, MAX_SPEED_MPS), (&mut self.spin, most_radps)] {
            if motion.dot(*motion) > most * most {
                *motion = *motion * (most / motion.length());
            }
        }
    }
}
