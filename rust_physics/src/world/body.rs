//! A car on a body of our own.

use std::sync::Arc;

use multiversion::multiversion;
use serde::Serialize;

use super::floor::{Relief, Terrain, Underside};
use super::hull::Hull;
use super::pose::{Pose, turn};
use super::spatial::{Bodywork, HullHit, Nearby, Rigid};
use super::{Footprint, MAX_SPEED_MPS, TICK_S};
use crate::error::Error;
use crate::ground::Spot;
use crate::math::{Basis, Lanes, Quat, STANDARD_GRAVITY_MPS2, Vec2, Vec3, unhoisted};
use crate::vehicle::damage::Damage;
use crate::vehicle::{Car, CarModel, Chassis, Controls, Handover, MAX_GROUPS, Wrench};

/// The car model wants 240 Hz, and a mesh's stiff contacts twice that.
const SUBSTEPS: u8 = 2;
const MESH_SUBSTEPS: u8 = 4;
const STEP_S: f32 = TICK_S / SUBSTEPS as f32;
const MAX_SPIN_RADPS: f32 = 30.0;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct VehicleBody {
    #[serde(skip)]
    pub model: Arc<CarModel>,
    pub car: Car,
    pub handover: Handover,
    pub hull: Hull,
    pub pose: Pose,
    pub velocity: Vec3,
    pub spin: Vec3,
    /// The id of the surface under each wheel, which whoever knows the venue keeps up to date.
    pub surfaces: [Lanes; MAX_GROUPS],
    /// What the car did to its body in the last step, in world axes.
    pub wrench: Wrench,
    pub damage: Damage,
}

impl VehicleBody {
    pub fn new(model: Arc<CarModel>, point: Vec2, nose: Vec2) -> Self {
        let mut planar = Self {
            car: Car::new(&model, 0.0),
            handover: Handover::default(),
            hull: Hull::new(&model.spec),
            pose: Pose::standing(point, nose, 0.0),
            velocity: Vec3::ZERO,
            spin: Vec3::ZERO,
            surfaces: [Lanes::ZERO; MAX_GROUPS],
            wrench: Wrench::default(),
            damage: Damage::NONE,
            model,
        };
        planar.place(point, nose, 0.0);
        planar
    }

    /// Stands it on its wheels, rolling along its nose, on the tyres that it had.
    pub fn place(&mut self, point: Vec2, nose: Vec2, speed_mps: f32) {
        self.pose = Pose::standing(point, nose, self.model.spec.body.centre_of_mass_height_m);
        (self.velocity, self.spin) = (nose.to_world(0.0) * speed_mps, Vec3::ZERO);
        self.handover.end();
        self.car.restart(&self.model, speed_mps);
        self.car.apply_damage(&self.model, &self.damage);
        let basis = Basis::from(self.pose.orientation);
        let level = Underside::<MAX_GROUPS>::new(
            Terrain::Level,
            &self.pose,
            &basis,
            &mut self.surfaces,
            (&self.model, &self.car),
        );
        self.car.seat(&self.model, &level);
    }

    /// Moves a car that has just been placed on the level to ground that has this height and normal.
    pub fn tilt_onto(&mut self, height_m: f64, normal: Vec3) {
        let tilt = Quat { xyz: Vec3::UP.cross(normal), w: 1.0 + normal.y }.normalised();
        self.pose.position.y = height_m + self.pose.position.y / f64::from(normal.y);
        self.pose.orientation = (tilt * self.pose.orientation).normalised();
        self.velocity = tilt.rotate(self.velocity);
    }

    /// Finds the ground where each wheel will be half way through the next tick, and notes its surface.
    #[inline]
    pub fn survey(&mut self, spot: impl Fn(Vec2) -> Spot) -> Relief {
        let (basis, origin) = (Basis::from(self.pose.orientation), self.pose.position);
        let mut relief = Relief::new(origin, spot(self.point()));
        for (group, wheels) in self.model.wheels.iter().enumerate() {
            let points: [_; 4] = std::array::from_fn(|lane| {
                let arm = basis.to_world(wheels.rest.map(|it| it.lane(lane)));
                origin + (arm + self.velocity * (0.5 * STEP_S)).map(f64::from)
            });
            let spots = points.map(|point| spot(Vec2::from_world(point)));
            self.surfaces[group] = Lanes::new(spots.map(|it| it.surface.into()));
            relief.lay(group, points, spots);
        }
        relief
    }

    /// Whether loaded state can be stepped.
    pub fn check(&self) -> Result<(), Error> {
        let Pose { position, orientation } = self.pose;
        let is_sound =
            (orientation.dot(orientation) - 1.0).abs() < 0.01 && position.dot(position) < 1e16;
        crate::files::document::ensure(
            is_sound
                && self.velocity.length() < 2.0 * MAX_SPEED_MPS
                && self.spin.length() < 100.0 * MAX_SPIN_RADPS,
            "pose, velocity or spin is impossible",
        )?;
        self.car.check(&self.model).and(self.handover.check(&self.model)).and(self.damage.check())
    }

    /// Stands another car in its place, with the same damage.
    pub fn replace(&mut self, model: Arc<CarModel>, point: Vec2, nose: Vec2, speed_mps: f32) {
        *self = Self { damage: self.damage, ..Self::new(model, point, nose) };
        self.damage.dents.revision += 1;
        self.place(point, nose, speed_mps);
    }

    /// Goes on as another car with as many axles.
    pub fn change(&mut self, model: Arc<CarModel>) {
        let before = self.car;
        self.car.refit(&self.model, &model);
        self.hull = Hull::new(&model.spec);
        self.damage.is_changed = true;
        self.damage.dents.revision += 1;
        let old = std::mem::replace(&mut self.model, model);
        self.handover.begin(old, before, &self.model);
    }

    #[inline]
    pub fn point(&self) -> Vec2 {
        Vec2::from_world(self.pose.position)
    }

    #[inline]
    pub fn nose(&self) -> Vec2 {
        Vec2::from_world(-Basis::from(self.pose.orientation).z).normalised()
    }

    #[inline]
    pub fn footprint(&self, key: usize) -> Footprint {
        Footprint {
            position: self.point(),
            nose: self.nose(),
            velocity: Vec2::from_world(self.velocity),
            spin_radps: self.spin.y.into(),
            ..Footprint::of_car(key, &self.model)
        }
    }

    /// The cosine of its lean.
    #[inline]
    pub fn upright(&self) -> f32 {
        Basis::from(self.pose.orientation).y.y
    }

    /// Drives through one tick as if alone. Its footprint from before is given the tick's motion.
    /// A car whose numbers stop being finite, as only extreme data can make them, is stood up again.
    /// On a mesh, it gives what the bodywork met.
    pub fn drive(
        &mut self,
        controls: &Controls,
        terrain: Terrain,
        footprint: &mut Footprint,
    ) -> Option<HullHit> {
        let before = self.pose;
        if std::mem::take(&mut self.damage.is_changed) {
            self.car.apply_damage(&self.model, &self.damage);
        }
        let knock = match self.model.wheels.len() {
            1 => tick::<1>(self, controls, terrain),
            _ => tick::<MAX_GROUPS>(self, controls, terrain),
        };
        if !(self.velocity.dot(self.velocity) + self.spin.dot(self.spin)).is_finite() {
            self.replace(self.model.clone(), footprint.position, footprint.nose, 0.0);
            if !matches!(terrain, Terrain::Level) {
                self.pose = before;
            }
        }
        (footprint.velocity, footprint.spin_radps) =
            (Vec2::from_world(self.velocity), self.spin.y.into());
        knock.filter(|it| it.lost_j.is_finite())
    }

    /// Takes the place and the motion on the map that contacts left it with.
    pub fn push_to(&mut self, solved: &Footprint, start: &Footprint) {
        let Vec3 { x, z, .. } = solved.velocity.to_world(0.0);
        (self.velocity.x, self.velocity.z, self.spin.y) = (x, z, solved.spin_radps as f32);
        (self.pose.position.x, self.pose.position.z) = (solved.position.x, -solved.position.y);
        let unpushed = start.nose + start.nose.left() * (start.spin_radps * f64::from(TICK_S));
        self.pose.orientation =
            (turn(unpushed.normalised(), solved.nose) * self.pose.orientation).normalised();
    }

    /// An impulse at a point, both in world axes.
    pub fn strike(&mut self, impulse_ns: Vec3, from_centre: Vec3) {
        let basis = Basis::from(self.pose.orientation);
        self.velocity += impulse_ns * self.model.per_mass;
        self.spin += basis.to_world(
            basis.to_local(from_centre.cross(impulse_ns)).scaled_by(self.model.per_inertia),
        );
        self.limit_motion();
    }

    #[inline(always)]
    fn limit_motion(&mut self) {
        for (motion, most) in
            [(&mut self.velocity, MAX_SPEED_MPS), (&mut self.spin, MAX_SPIN_RADPS)]
        {
            if motion.dot(*motion) > most * most {
                *motion = *motion * (most / motion.length());
            }
        }
    }
}

/// See `hosted::tick` for why this is compiled twice.
#[multiversion(targets("x86_64+avx2"))]
fn tick<const GROUPS: usize>(
    body: &mut VehicleBody,
    controls: &Controls,
    terrain: Terrain,
) -> Option<HullHit> {
    let VehicleBody { model, car, handover, hull, pose, velocity, spin, surfaces, wrench, .. } =
        body;
    let model: &CarModel = model;
    car.begin_tick();
    let substeps = if matches!(terrain, Terrain::Mesh(_)) { MESH_SUBSTEPS } else { SUBSTEPS };
    let (dt, mut knock) = (TICK_S / f32::from(substeps), None);
    for _ in 0..substeps {
        let (model, controls, dt) = unhoisted((model, controls, dt));
        let basis = Basis::from(pose.orientation);
        let chassis = Chassis {
            velocity: basis.to_local(*velocity).snap(),
            spin: basis.to_local(*spin).snap(),
        };
        let ground = Underside::<GROUPS>::new(terrain, pose, &basis, surfaces, (model, car));
        let mut local = match handover.is_under_way() {
            false => car.step::<GROUPS>(model, controls, &chassis, &ground, dt),
            true => handover.step::<GROUPS>((model, car), controls, &chassis, &ground, dt),
        };
        let height_m = ground.height_m - handover.above_m();
        if hull.may_touch(height_m, ground.up) {
            local = local + hull.wrench(height_m, ground.up, &chassis);
        }
        *wrench =
            Wrench { force: basis.to_world(local.force), torque: basis.to_world(local.torque) };

        if let Terrain::Mesh(nearby) = terrain {
            knock = move_among(nearby, model, (pose, velocity, spin), (&basis, wrench), dt)
                .map(|it| it.and(knock))
                .or(knock);
            continue;
        }
        let gyroscopic = chassis.spin.cross(chassis.spin.scaled_by(model.inertia_kgm2));
        let turning = basis.to_world((local.torque - gyroscopic).scaled_by(model.per_inertia));
        let acceleration = wrench.force * model.per_mass - Vec3::UP * STANDARD_GRAVITY_MPS2;
        *velocity = (*velocity + acceleration * dt).snap();
        *spin = (*spin + turning * dt).snap();
        pose.position += (*velocity * dt).map(f64::from);
        pose.orientation = pose.orientation.turned(*spin * dt);
    }
    body.limit_motion();
    knock
}

/// One step among triangles. It carries angular momentum over, not spin, so that a car in the air keeps it.
#[inline(never)]
fn move_among(
    nearby: &Nearby,
    model: &CarModel,
    (pose, velocity, spin): (&mut Pose, &mut Vec3, &mut Vec3),
    (basis, wrench): (&Basis, &Wrench),
    dt: f32,
) -> Option<HullHit> {
    let momentum =
        basis.to_world(basis.to_local(*spin).scaled_by(model.inertia_kgm2)) + wrench.torque * dt;
    let own_spin = |basis: &Basis| basis.to_local(momentum).scaled_by(model.per_inertia);
    *velocity = (*velocity
        + (wrench.force * model.per_mass - Vec3::UP * STANDARD_GRAVITY_MPS2) * dt)
        .snap();
    pose.position += (*velocity * dt).map(f64::from);
    pose.orientation = pose.orientation.turned(basis.to_world(own_spin(basis)) * dt);

    let (basis, moved) =
        (Basis::from(pose.orientation), (pose.position - nearby.origin).map(|it| it as f32));
    let mut body =
        Rigid { velocity: basis.to_local(*velocity), spin: own_spin(&basis), shift: Vec3::ZERO };
    let knock = Bodywork::collide(model, nearby, (moved, &basis), &mut body, dt);
    if knock.is_some() {
        *velocity = basis.to_world(body.velocity).snap();
        pose.position += basis.to_world(body.shift).map(f64::from);
    }
    *spin = basis.to_world(body.spin).snap();
    knock
}
