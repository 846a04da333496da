//! What a script may ask of the car node.

use godot::prelude::*;
use gripline::contract::{input, wheel_output, wheel_output_index};
use gripline_abi::{guard, sims};

use super::{GriplineCar3D, wheels};
use crate::ground::Label;
use crate::json;
use crate::senses::resolve;
use crate::status::invalid;

#[godot_api(secondary)]
impl GriplineCar3D {
    /// Changes parts, assists or single numbers while the car drives on, with no jolt, as in
    /// `{"engine": "v8", "assists.abs": 0}`. Returns false, and changes nothing, if the car that
    /// results is not valid or has another number of axles.
    #[func]
    fn change_car(&mut self, changes: Variant) -> bool {
        if self.runner.borrow().has_new_mass() {
            self.follow_script();
        }
        let changed = self.with_sim(|sim| Ok(sim.change(&json::to_text(&changes, "changes")?)?));
        self.accept(changed).inspect(|()| self.fit_body()).is_some()
    }

    /// Fits new tyres of the same kind, as a pit stop does.
    #[func]
    fn renew_tyres(&mut self) {
        let renewed = guard(|| sims::with(self.handle, gripline::PhysicsSim::renew_tyres));
        self.accept(renewed);
    }

    /// Sets how full the tank and the battery are, each from 0 to 1. They run down only if `conditions/fuel_use` asks.
    /// Returns false if either is out of range.
    #[func]
    fn refill(
        &mut self,
        #[opt(default = 1.0)] fuel: f32,
        #[opt(default = 1.0)] charge: f32,
    ) -> bool {
        let filled = self.with_sim(|sim| Ok(sim.refill(fuel, charge)?));
        self.accept(filled).is_some()
    }

    /// Adds to the tank of boost, which holds 100, and gives a burst of this many seconds, as a pickup or a pad does. A negative
    /// amount takes boost away. Only a car with body assists uses either. Returns false if a number is out of range.
    #[func]
    fn add_boost(&mut self, amount: f32, #[opt(default = 0.0)] burst_s: f32) -> bool {
        let given = self.with_sim(|sim| {
            Ok(sim.set_boost(sim.boost() + amount.clamp(-sim.boost(), f32::MAX), burst_s)?)
        });
        self.accept(given).is_some()
    }

    /// Stands the car on new tyres at `place`, rolling along its nose at `speed_mps`.
    #[func]
    fn respawn(&mut self, place: Transform3D, #[opt(default = 0.0)] speed_mps: f32) {
        let reset = match place.is_finite() && place.basis.determinant() > 0.0 {
            true => self.with_sim(|sim| Ok(sim.reset(speed_mps)?)),
            false => Err(invalid("the place to respawn must be finite, and not flat or mirrored")),
        };
        if self.accept(reset).is_some() {
            self.stand_at(place.orthonormalized(), speed_mps);
            self.signals().respawned().emit();
        }
    }

    /// The point on the road midway between the first and last axles, in this node's own axes, when the
    /// car is at rest. Bodywork that is built up from it stays put when the centre of mass changes.
    #[func]
    fn footprint(&self) -> Vector3 {
        self.base().get_center_of_mass() + self.runner.borrow().footprint.now
    }

    /// One `GriplineSlots.WHEEL_OUTPUT_` slot of one wheel, from the last step. It is 0 if there is none.
    #[func]
    fn wheel_output(&self, wheel: i64, slot: i64) -> f32 {
        let slot = usize::try_from(slot).ok();
        self.wheel_record(wheel)
            .zip(slot)
            .and_then(|(it, slot)| it.get(slot).copied())
            .unwrap_or(0.0)
    }

    /// Where a wheel is in this node's own axes, steered, leaning and turned.
    #[func]
    fn wheel_transform(&self, wheel: i64) -> Transform3D {
        let pose =
            self.wheel_record(wheel).map_or(Transform3D::IDENTITY, |it| wheels::wheel_pose(&it));
        pose.translated(self.base().get_center_of_mass())
    }

    /// The next step's inputs as far as the body's motion, which is all that a `GriplineDriver` needs.
    #[func]
    fn motion_inputs(&mut self, delta: f32) -> PackedFloat32Array {
        self.flush_transform();
        let mut runner = self.runner.borrow_mut();
        runner.read_motion(delta);
        runner.inputs.get(..input::STRIDE).unwrap_or_default().into()
    }

    /// The id of the surface that a collider is made of, by its metadata or its groups.
    #[func]
    fn surface_of(&mut self, collider: Variant) -> u8 {
        // Only a Variant is checked for having been freed.
        let collider = collider.try_to::<Gd<Object>>().ok();
        let label = collider.as_ref().and_then(Label::above);
        let name = label.as_ref().and_then(Label::surface);
        let id = self.runner.borrow_mut().senses.surfaces.id_named(
            name,
            || collider.clone(),
            self.handle,
        );
        self.report_surfaces();
        id
    }

    /// The id of the surface that a wheel would find where a ray hit the ground. `hit` is what `intersect_ray` gave.
    #[func]
    fn surface_at(&mut self, hit: AnyDictionary) -> u8 {
        let body = self.runner.borrow_mut().server().map(|it| it.body.clone());
        let mut question =
            body.and_then(|it| self.runner.borrow_mut().senses.question_at(&it, &hit));
        let lent = self.base_mut();
        resolve(question.as_mut_slice());
        drop(lent);
        let id = question.map_or(0, |(_, _, body, label)| {
            self.runner.borrow_mut().senses.surface_id(&label, body)
        });
        self.report_surfaces();
        id
    }

    /// The object that an impact, a scrape, a wreck or a wheel's `GROUND_BODY` names by its number, or null if that is gone.
    #[func]
    fn collider_of(&self, number: i64) -> Option<Gd<Object>> {
        self.runner.borrow().senses.collider(number)
    }

    /// How many rays the wheels have cast, for profiling.
    #[func]
    fn get_ray_count(&self) -> i64 {
        self.runner.borrow().senses.ray_count
    }
}

impl GriplineCar3D {
    fn wheel_record(&self, wheel: i64) -> Option<[f32; wheel_output::STRIDE]> {
        let first = wheel_output_index(u8::try_from(wheel).ok()?.into(), 0);
        self.runner.borrow().outputs.get(first..)?.first_chunk().copied()
    }
}
