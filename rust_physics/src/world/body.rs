//! A car on a body of our own.

use std::sync::Arc;

use multiversion::multiversion;
use serde::Serialize;

use super::pose::{Pose, turn};
use super::{Collider, Footprint, Hull, Inertia, Material, Outline, RigidBody, Surveyed, TICK_S};
use crate::error::Error;
use crate::ground::{Below, Mover, Stance, Survey, WheelPlanes};
use crate::math::{Aabb, Basis, Bounded, Lanes, Quat, Vec2, Vec3, unhoisted};
use crate::vehicle::damage::Damage;
use crate::vehicle::{
    Car, CarModel, Chassis, Controls, Detail, Handover, MAX_GROUPS, Wrench, by_groups,
};

/// A tick is this many short steps.
const SUBSTEPS: i32 = 2;
const STEP_S: f32 = TICK_S / SUBSTEPS as f32;
/// Of bodywork, unless the car gives its own friction.
const FRICTION: f32 = 0.45;
const BOUNCE: f32 = 0.2;
/// A hull that is this far above the plane under each wheel is clear of a sheet.
const CLEAR_M: f32 = 0.05;
/// A car that is slower than this, and leans on its hull, does not move between the steps of a tick. Its contacts come after
/// them, so its tyres would feel it fall, and could never hold it still.
const PROPPED_MPS: f32 = 0.5;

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

    /// Drives through one tick as if alone, and says whether its hull is sure to be clear of the sheet.
    /// A car whose numbers stop being finite, as only extreme data can make them, is stood up again where it was.
    /// `has_contact` says whether its hull touched anything in the last tick.
    pub(super) fn drive(
        &mut self,
        (controls, detail): (&Controls, Detail),
        survey: &mut Survey,
        has_contact: bool,
    ) -> bool {
        let is_propped = has_contact && self.rigid.velocity.length() < PROPPED_MPS;
        let is_alone = !has_contact
            && survey.movers.is_empty()
            && self.pull.is_none()
            && !self.handover.is_under_way();
        if std::mem::take(&mut self.is_midstride) && is_alone {
            return self.finish_stride();
        }
        self.surveyed.take_if(|it| !is_alone || it.position != self.rigid.pose.position);
        let pace = Pace {
            stride: if is_alone { self.car.stride(&self.model, controls, detail) } else { 1 },
            looks_ahead: is_alone && self.car.is_riding_level() && !survey.is_plain(),
            is_propped,
        };
        let is_clear = by_groups!(self.model, tick(self, controls, survey, pace));
        let RigidBody { velocity, spin, before, .. } = self.rigid;
        if !(velocity.dot(velocity) + spin.dot(spin)).is_finite() {
            self.replace(self.model.clone(), Vec2::ZERO, Vec2::NORTH, 0.0);
            self.rigid.move_to(before);
            survey.pushes.retain(|it| it.impulse_ns.length().is_finite());
        }
        is_clear
    }

    /// Goes on under the last step's forces. That found its hull clear for both ticks.
    fn finish_stride(&mut self) -> bool {
        let mut basis = Basis::from(self.rigid.pose.orientation);
        let torque = basis.to_local(self.wrench.torque);
        self.car.events.clear();
        self.rigid.advance(&mut basis, self.wrench.force, torque, TICK_S);
        true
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

#[derive(Clone, Copy)]
struct Pace {
    /// How many short steps it may take as one.
    stride: i32,
    /// Whether it may survey for the next tick too.
    looks_ahead: bool,
    is_propped: bool,
}

/// See `hosted::tick` for why this is compiled twice.
#[multiversion(targets("x86_64+avx2"))]
fn tick<const GROUPS: usize>(
    body: &mut VehicleBody,
    controls: &Controls,
    survey: &mut Survey,
    pace: Pace,
) -> bool {
    let (known, Pace { mut stride, is_propped, .. }) = (body.surveyed.take(), pace);
    let looks_ahead = GROUPS == 1 && pace.looks_ahead && known.is_none();
    let VehicleBody { model, car, handover, rigid, wrench, pull, is_midstride, surveyed, .. } =
        body;
    let model: &CarModel = model;
    car.begin_tick();
    let (mut basis, mut planes) =
        (Basis::from(rigid.pose.orientation), [WheelPlanes::default(); GROUPS]);
    // Smooth ground is surveyed once for the whole tick, and rough ground for each step.
    let (mut step, mut is_rough, mut is_clear, mut is_solid) = (0, false, true, false);
    if let Some(known) = &known {
        (planes[0], is_solid, stride) = (known.planes(), known.is_solid, stride.min(SUBSTEPS));
    }
    let span = if looks_ahead { 2 * SUBSTEPS } else { stride.max(SUBSTEPS) };
    'steps: while step < SUBSTEPS {
        let (model, controls) = unhoisted((model, controls));
        if (step == 0 && known.is_none()) || is_rough {
            let span_s = if is_rough { STEP_S } else { span as f32 * STEP_S };
            let stance = Stance {
                model,
                car,
                body: Mover {
                    position: rigid.pose.position,
                    velocity: rigid.velocity,
                    spin: rigid.spin,
                },
                basis: &basis,
                above_m: handover.above_m(),
            };
            for (group, planes) in planes.iter_mut().enumerate() {
                let Ok(found) = survey.planes(&stance, group, span_s, is_rough, &mut [None; 4])
                else {
                    (is_rough, stride) = (true, 1);
                    continue 'steps;
                };
                let falling_m = (-found.normal.dot(rigid.velocity.splat())).at_least(0.0)
                    * span_s.at_least(TICK_S);
                let gap_m = found.clearance_m
                    - rigid.collider.support_m(basis.to_local_lanes(-found.normal))
                    - falling_m;
                is_solid |= found.is_solid;
                is_clear &= (!model.wheels[group].present
                    | (gap_m.above(CLEAR_M) & gap_m.below(Lanes::splat(10.0))))
                .all();
                *planes = found;
            }
        }
        if !is_clear {
            stride = stride.min(SUBSTEPS);
        }
        let step_s = stride as f32 * STEP_S;
        let chassis = Chassis {
            velocity: basis.to_local(rigid.velocity).snap(),
            spin: basis.to_local(rigid.spin).snap(),
        };
        let ground =
            Below { planes: &planes, position: rigid.pose.position.single(), basis: &basis };
        let local = match handover.is_under_way() {
            false => car.step::<GROUPS>(model, controls, &chassis, &ground, unhoisted(step_s)),
            true => handover.step::<GROUPS>((model, car), controls, &chassis, &ground, STEP_S),
        };
        if !survey.movers.is_empty() {
            survey.press(car, &planes, &basis, STEP_S);
        }
        let last = std::mem::replace(
            wrench,
            Wrench { force: basis.to_world(local.force), torque: basis.to_world(local.torque) },
        );
        let (force, torque, dt) = match (is_propped, step) {
            (false, _) => (wrench.force, local.torque, step_s.at_most(TICK_S)),
            (true, 0) => (Vec3::ZERO, Vec3::ZERO, 0.0),
            (true, _) => (
                (wrench.force + last.force) * 0.5,
                (local.torque + basis.to_local(last.torque)) * 0.5,
                TICK_S,
            ),
        };
        let (force, torque) = pull
            .map_or((force, torque), |it| (force + it.force, torque + basis.to_local(it.torque)));
        rigid.advance(&mut basis, force, torque, dt);
        planes.iter_mut().for_each(|it| it.advance(rigid.velocity, step_s));
        step += stride;
    }
    if stride > SUBSTEPS {
        (*is_midstride, car.powertrain.engine.work_j) = (true, 0.5 * car.powertrain.engine.work_j);
    } else if looks_ahead && is_clear && !is_rough {
        *surveyed = Some(Surveyed::new(rigid.pose.position, &planes[0]));
    }
    rigid.limit_motion();
    is_clear && !is_solid && rigid.spin.dot(rigid.spin) < 4.0
}
