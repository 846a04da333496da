//! A car on a body of our own.

use std::sync::Arc;

use serde::Serialize;

use super::pose::{Pose, turn};
use super::{Collider, Footprint, Hull, Inertia, Material, Outline, RigidBody, Surveyed, TICK_S};
use crate::error::Error;
use crate::ground::{Below, WheelPlanes};
use crate::math::{Aabb, Basis, Quat, Vec2, Vec3};
use crate::vehicle::damage::Damage;
use crate::vehicle::{Car, CarModel, Handover, MAX_GROUPS, Wrench};

/// Of bodywork, unless the car gives its own friction.
const FRICTION: f32 = 0.45;
const BOUNCE: f32 = 0.2;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct VehicleBody {
    #[serde(skip)]
    pub model: Arc<CarModel>,
    pub car: Car,
    pub handover: Handover,
    pub rigid: RigidBody,
    /// What the car did to its body in the last step, in world axes.
    pub wrench: Wrench,
    /// Whether that step was of two ticks, of which the second is still to come.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_midstride: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub surveyed: Option<Surveyed>,
    pub damage: Damage,
    /// While it is hitched: what all of its train are known by, and what its hitches do to it in this tick, in world axes.
    #[serde(skip)]
    pub train: Option<usize>,
    #[serde(skip)]
    pub pull: Option<Wrench>,
}

impl VehicleBody {
    pub fn new(model: Arc<CarModel>, point: Vec2, nose: Vec2) -> Self {
        let rigid = Self::rigid(&model, &Damage::NONE, Pose::standing(point, nose, 0.0));
        let mut body = Self {
            car: Car::new(&model, 0.0),
            handover: Handover::default(),
            rigid,
            wrench: Wrench::default(),
            is_midstride: false,
            surveyed: None,
            damage: Damage::NONE,
            train: None,
            pull: None,
            model,
        };
        body.place(point, nose, 0.0);
        body
    }

    /// The body that such a car has, at rest.
    pub fn rigid(model: &CarModel, damage: &Damage, pose: Pose) -> RigidBody {
        let friction = model.spec.body.hull_friction.unwrap_or(FRICTION);
        let material =
            Material { friction: friction * friction, ground_friction: friction, bounce: BOUNCE };
        RigidBody::new(
            pose,
            Inertia::new(model.spec.body.mass_kg, model.inertia_kgm2),
            Collider::Hull(Hull::new(&model.spec, damage, 0.0)),
            material,
        )
    }

    /// Stands it on its wheels on the level, rolling along its nose, on the tyres that it had.
    pub fn place(&mut self, point: Vec2, nose: Vec2, speed_mps: f32) {
        let height_m = self.model.spec.body.centre_of_mass_height_m;
        self.rigid.move_to(Pose::standing(point, nose, height_m));
        (self.rigid.velocity, self.rigid.spin) = (nose.to_world(0.0) * speed_mps, Vec3::ZERO);
        (self.is_midstride, self.surveyed) = (false, None);
        self.handover.end();
        self.car.restart(&self.model, speed_mps);
        self.car.apply_damage(&self.model, &self.damage);
        self.reshape();
        let level = WheelPlanes {
            normal: Vec3::UP.splat(),
            clearance_m: height_m.into(),
            ..WheelPlanes::default()
        };
        let (position, basis) =
            (self.rigid.pose.position.single(), self.rigid.pose.orientation.into());
        self.car
            .seat(&self.model, &Below { planes: &[level; MAX_GROUPS], position, basis: &basis });
    }

    /// Moves a car that has just been placed on the level to ground that has this height and normal.
    pub fn tilt_onto(&mut self, height_m: f64, normal: Vec3) {
        let (tilt, Pose { position, orientation }) =
            (Quat { xyz: Vec3::UP.cross(normal), w: 1.0 + normal.y }.normalised(), self.rigid.pose);
        let position = Vec3 { y: height_m + position.y / f64::from(normal.y), ..position };
        self.rigid.move_to(Pose { position, orientation: (tilt * orientation).normalised() });
        self.rigid.velocity = tilt.rotate(self.rigid.velocity);
    }

    /// Whether loaded state can be stepped.
    pub fn check(&self) -> Result<(), Error> {
        self.rigid
            .check()
            .and(self.car.check(&self.model))
            .and(self.handover.check(&self.model))
            .and(self.damage.check())
    }

    /// Stands another car in its place, with the same damage and fuel.
    pub fn replace(&mut self, model: Arc<CarModel>, point: Vec2, nose: Vec2, speed_mps: f32) {
        let old = self.car.clone();
        *self = Self {
            damage: Damage { is_changed: true, ..self.damage },
            ..Self::new(model, point, nose)
        };
        self.car.keep_supplies(&old);
        self.damage.dents.revision += 1;
        self.place(point, nose, speed_mps);
    }

    /// Goes on as another car with as many axles.
    pub fn change(&mut self, model: Arc<CarModel>) {
        let (before, RigidBody { inertia, collider, material, .. }) =
            (self.car.clone(), Self::rigid(&model, &self.damage, self.rigid.pose));
        (self.rigid.inertia, self.rigid.collider, self.rigid.material) =
            (inertia, collider, material);
        self.car.refit(&self.model, &model);
        self.damage.is_changed = true;
        self.damage.dents.revision += 1;
        let old = std::mem::replace(&mut self.model, model);
        self.handover.begin(old, before, &self.model);
    }

    /// Gives the car and its hull any damage that is new.
    #[inline]
    pub fn take_damage(&mut self) {
        if std::mem::take(&mut self.damage.is_changed) {
            self.car.apply_damage(&self.model, &self.damage);
            self.reshape();
        } else if matches!(self.rigid.collider, Collider::Hull(ref hull) if hull.lowered_m != self.handover.above_m())
        {
            self.reshape();
        }
    }

    pub(super) fn hull(&self) -> Hull {
        Hull::new(&self.model.spec, &self.damage, self.handover.above_m())
    }

    fn reshape(&mut self) {
        self.rigid.collider = Collider::Hull(self.hull());
    }

    #[inline]
    pub fn point(&self) -> Vec2 {
        Vec2::from_world(self.rigid.pose.position)
    }

    #[inline]
    pub fn nose(&self) -> Vec2 {
        Vec2::from_world(-Basis::from(self.rigid.pose.orientation).z).normalised()
    }

    #[inline]
    pub fn footprint(&self, key: usize) -> Footprint {
        Footprint {
            train: self.train,
            ..Footprint::new(key, Outline::of_car(&self.model), &self.rigid)
        }
    }

    /// In its own axes, the box that holds its hull and all that its wheels can reach.
    #[inline]
    pub(super) fn bounds(&self) -> Aabb {
        self.rigid
            .collider
            .bounds()
            .with(self.model.wheel_bounds.swept(Vec3::UP * -self.handover.above_m()))
    }

    /// Takes the place and the motion on the map that flat contact left it with.
    pub(super) fn push_to(&mut self, solved: &Footprint, start: &Footprint) {
        let (Vec3 { x, z, .. }, rigid) = (solved.velocity.to_world(0.0), &mut self.rigid);
        (rigid.velocity.x, rigid.velocity.z, rigid.spin.y) = (x, z, solved.spin_radps as f32);
        rigid.pose.position = solved.position.at_height(rigid.pose.position.y);
        let unpushed = start.nose + start.nose.left() * (start.spin_radps * f64::from(TICK_S));
        rigid.pose.orientation =
            (turn(unpushed.normalised(), solved.nose) * rigid.pose.orientation).normalised();
    }
}
