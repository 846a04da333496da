//! Fitting the body to a car, and standing it on the ground.

use godot::classes::node::InternalMode;
use godot::classes::rigid_body_3d::{CenterOfMassMode, DampMode};
use godot::classes::{CollisionShape3D, ConvexPolygonShape3D, ResourceLoader, Script};
use godot::prelude::*;
use gripline::{Description, Design};
use gripline_abi::{Failure, guard};

use super::{GriplineCar3D, Runner, is_in_editor};
use crate::files;
use crate::senses::POINTS;
use crate::status::invalid;

const DAMAGE_SCRIPT: &str = "res://addons/gripline/damage/hosted_damage.gd";
/// After a change to the height of the centre of mass, the model takes this long to raise or lower
/// the body. The hull and the art keep pace with it.
const SETTLING_S: f32 = 0.5;

/// The point on the road midway between the outer axles, from the centre of mass.
#[derive(Default)]
pub struct Footprint {
    pub now: Vector3,
    resting: Vector3,
    speed_mps: f32,
    /// The hull that the car made for itself, and where that was last put.
    hull: Option<InstanceId>,
    placed: Option<Vector3>,
}

impl Footprint {
    /// Whether the car has made itself a shape.
    pub fn has_own_hull(&self) -> bool {
        self.hull.is_some()
    }
}

impl GriplineCar3D {
    /// The car that `spec` gives, or else `car`.
    pub(super) fn given_car(&mut self) -> Result<gripline::PhysicsSim, Failure> {
        let Some(mut spec) = self.spec.clone() else {
            return guard(|| files::sim(&self.car.to_string()));
        };
        // Its script may call back.
        let _lent = self.base_mut();
        let mut ask = |method| spec.try_call(method, &[]).ok().map(|text| text.to_string());
        let json = ask("to_json").ok_or_else(|| invalid("spec must be a GriplineCarSpec"))?;
        match json.is_empty() {
            true => Err(invalid(format!("spec: {}", ask("get_error_message").unwrap_or_default()))),
            false => guard(|| files::sim(&json)),
        }
    }

    /// With `drives_on`, a car that has as many axles keeps its state.
    pub(super) fn become_car(
        &mut self,
        car: Result<gripline::PhysicsSim, Failure>,
        drives_on: bool,
    ) {
        let drives_on = drives_on && self.runner.borrow().has_stepped;
        let kept = car.and_then(|car| {
            self.with_sim(|sim| {
                let is_kept = drives_on && sim.change_to(car.spec()).is_ok();
                if !is_kept {
                    sim.replace(car);
                }
                Ok(is_kept)
            })
        });
        self.fault = kept.as_ref().err().map(ToString::to_string).unwrap_or_default();
        let kept = if is_in_editor() { kept.ok() } else { self.accept(kept) };
        if let Some(is_kept) = kept {
            self.runner.borrow_mut().has_stepped &= is_kept;
            self.fit_body();
        }
        self.base_mut().update_configuration_warnings();
    }

    pub(super) fn fit_body(&mut self) {
        let described = self.with_sim(|sim| {
            Ok((sim.describe(), sim.design(), [sim.input_capacity(), sim.output_count()]))
        });
        let Some((car, design, counts)) = described.inspect_err(|it| godot_error!("{it}")).ok()
        else {
            return;
        };
        self.described.take();
        self.set_up_body(&car);
        let (hull, resting) = self.run(|it| {
            it.fit(&car, design, counts);
            (it.hull_node(), it.footprint.resting)
        });
        if let Some(mut shape) = hull {
            fit_hull(&mut shape, &car, resting);
        }
        if self.cautions != car.warnings {
            self.cautions.clone_from(&car.warnings);
            for warning in self.cautions.iter().filter(|_| !is_in_editor()) {
                godot_warn!("GriplineCar3D {}: {warning}", self.base().get_name());
            }
        }
        self.base_mut().update_gizmos();
        self.signals().car_changed().emit();
    }

    fn set_up_body(&mut self, car: &Description) {
        let mut body = self.base_mut();
        body.set_mass(car.mass_kg);
        body.set_inertia(Vector3::from_array(car.inertia_kgm2));
        body.set_center_of_mass_mode(CenterOfMassMode::CUSTOM);
        // The car has its own drag, and Godot's default damping would add to it.
        body.set_linear_damp_mode(DampMode::REPLACE);
        body.set_angular_damp_mode(DampMode::REPLACE);
        body.set_linear_damp(0.0);
        body.set_angular_damp(0.0);
        // The engine cannot tell when the springs have settled, so the car decides.
        body.set_can_sleep(false);
        let points = body.get_max_contacts_reported().max(POINTS);
        body.set_max_contacts_reported(points);
    }

    /// Keeps a hull for as long as the body has no shape of its own.
    pub(super) fn review_hull(&mut self) {
        let ours = self.runner.borrow().hull_node();
        let owners = self.base().get_shape_owners().len();
        match ours {
            None if owners == 0 && self.base().is_inside_tree() => {
                let shape = CollisionShape3D::new_alloc();
                self.base_mut().add_child_ex(&shape).internal(InternalMode::BACK).done();
                self.run(|it| {
                    (it.footprint.hull, it.footprint.placed) = (Some(shape.instance_id()), None)
                });
                if self.base().is_node_ready() {
                    self.fit_body();
                }
            }
            Some(mut shape) if owners > 1 => {
                self.runner.borrow_mut().footprint.hull = None;
                shape.queue_free();
            }
            _ => {}
        }
    }

    pub(super) fn stand_at(&mut self, place: Transform3D, speed_mps: f32) {
        if self.runner.borrow().inputs.is_empty() {
            self.fit_body();
        }
        let pose = place.translated_local(Vector3::UP * -self.runner.borrow().footprint.resting.y);
        self.put(pose, -place.basis.col_c() * speed_mps, Vector3::ZERO);
    }

    /// The origin of `pose` is the centre of mass.
    pub(super) fn put(&mut self, pose: Transform3D, velocity: Vector3, spin: Vector3) {
        let centre_of_mass = self.base().get_center_of_mass();
        self.run(|it| {
            (it.has_stepped, it.centre_of_mass) = (false, None);
            it.wake();
            it.end_cruise();
            it.withdraw_force();
            it.senses.forget();
            it.settle(centre_of_mass, 0.0);
        });
        let (mut body, place) = (self.base_mut(), pose.translated_local(-centre_of_mass));
        if body.is_inside_tree() {
            body.set_global_transform(place);
            body.force_update_transform();
        } else {
            body.set_transform(place);
        }
        body.set_linear_velocity(velocity);
        body.set_angular_velocity(spin);
        body.reset_physics_interpolation();
    }

    /// There is none in the editor, or where the library is used without the addon's scripts.
    pub(super) fn new_damage(&self) -> Option<Gd<RefCounted>> {
        (!is_in_editor() && ResourceLoader::singleton().exists(DAMAGE_SCRIPT)).then_some(())?;
        let mut script = try_load::<Script>(DAMAGE_SCRIPT).ok()?;
        script.try_call("new", &[self.base().to_variant()]).ok()?.try_to().ok()
    }
}

impl Runner {
    fn fit(&mut self, car: &Description, design: Design, [input_count, output_count]: [usize; 2]) {
        self.wake();
        self.end_cruise();
        self.size_m = Vector3::from_array(car.size_m);
        (self.design, self.centre_of_mass) = (Some((design, car.mass_kg)), None);
        self.inputs.clear();
        self.inputs.resize(input_count, 0.0);
        self.outputs.resize(output_count, 0.0);
        self.senses.fit(car);
        self.fit_footprint(car);
    }

    fn fit_footprint(&mut self, car: &Description) {
        let [front, rear] = [car.wheels.first(), car.wheels.last()]
            .map(|wheel| wheel.map_or(0.0, |it| it.rest_position[2]));
        let resting = Vector3::new(0.0, -car.centre_of_mass_height_m, 0.5 * (front + rear));
        if resting != self.footprint.resting {
            self.footprint.resting = resting;
            self.footprint.speed_mps = self.footprint.now.distance_to(resting) / SETTLING_S;
        }
        self.settle(self.node.get_center_of_mass(), 0.0);
    }

    pub(super) fn settle(&mut self, centre_of_mass: Vector3, dt: f32) {
        let footprint = &mut self.footprint;
        footprint.now = match self.has_stepped && footprint.now != footprint.resting {
            true => footprint.now.move_toward(footprint.resting, footprint.speed_mps * dt),
            false => footprint.resting,
        };
        let place = centre_of_mass + footprint.now;
        if footprint.placed.replace(place) != Some(place)
            && let Some(mut shape) = self.hull_node()
        {
            shape.set_position(place);
        }
    }

    fn hull_node(&self) -> Option<Gd<CollisionShape3D>> {
        Gd::try_from_instance_id(self.footprint.hull?).ok()
    }
}

/// The hull's origin is the car's footprint.
fn fit_hull(hull: &mut Gd<CollisionShape3D>, car: &Description, footprint: Vector3) {
    let points = car.hull.iter().map(|&it| Vector3::from_array(it) - footprint).collect();
    let old = hull.get_shape().and_then(|shape| shape.try_cast::<ConvexPolygonShape3D>().ok());
    if old.is_none_or(|old| old.get_points() != points) {
        let mut shape = ConvexPolygonShape3D::new_gd();
        shape.set_points(&points);
        hull.set_shape(&shape);
    }
}
