//! What a script that owns the body asks of the car, beside its step.

use godot::prelude::*;
use gripline::GroundFilter;
use gripline_abi::guard;

use super::PhysicsSim;
use crate::ground::GriplineGround;
use crate::status::{given, whole};

#[godot_api(secondary)]
impl PhysicsSim {
    /// Has the wheels meet a ground, as well as whatever their rays find, or with `null` only that. They stand on pieces
    /// that are on any of `wheel_layers`. The car keeps its body from passing at speed through those that are also on any
    /// of `hull_layers`. It passes through the `ignored_bodies`. Returns the status.
    #[func]
    fn set_ground(
        &mut self,
        ground: Option<Gd<GriplineGround>>,
        #[opt(default = 0xFFFF_FFFF_u32)] wheel_layers: u32,
        #[opt(default = 0xFFFF_FFFF_u32)] hull_layers: u32,
        #[opt(default = &PackedInt32Array::new())] ignored_bodies: PackedInt32Array,
    ) -> i32 {
        let mut filter = GroundFilter::default();
        (filter.wheel_layers, filter.hull_layers) = (wheel_layers, hull_layers);
        filter.ignored_bodies =
            ignored_bodies.as_slice().iter().map(|it| it.cast_unsigned()).collect();
        self.attempt(|sim| {
            sim.set_ground(ground.and_then(|it| it.bind().shared()).as_ref(), &filter);
            Ok(())
        })
    }

    /// Has the wheels meet whatever ground another car's do, such as the colliders near a `GriplineCar3D`. A car that steps
    /// that one's inputs again needs it. Returns the status.
    #[func(gd_self)]
    fn set_ground_of(mut this: Gd<Self>, other: Option<Gd<Self>>) -> i32 {
        let other = guard(|| given(other, "other")?.bind().lend(|sim| Ok(sim.clone())));
        this.bind_mut().attempt(|sim| other.map(|it| sim.set_ground_of(&it)))
    }

    /// What a wheel did in the last step to the rigid body under it, which has this mass, as a record of
    /// `GriplineSlots.PUSH_OUTPUT_` slots. It is empty if refused.
    #[func]
    fn push_on_ground(&mut self, wheel: i64, mass_kg: f32) -> PackedFloat32Array {
        let mut record = PackedFloat32Array::new();
        self.attempt(|sim| {
            let push = sim.push_on_ground(whole(wheel, "wheel")?, mass_kg)?;
            record = [push.force_n, push.position].as_flattened().into();
            Ok(())
        });
        record
    }

    /// Gives `inputs`, which hold the body's motion, with a contact for each body in `touches`. That has a record of
    /// `GriplineSlots.TOUCH_INPUT_` slots for each point that was found in the last tick. It is empty if refused.
    #[func]
    fn merge_touches(
        &mut self,
        touches: PackedFloat32Array,
        dt: f32,
        mut inputs: PackedFloat32Array,
    ) -> PackedFloat32Array {
        let status = self.attempt(|sim| {
            inputs.resize(sim.input_capacity());
            Ok(sim.merge_touches(touches.as_slice(), dt, inputs.as_mut_slice())?)
        });
        if status == 0 { inputs } else { PackedFloat32Array::new() }
    }

    /// The id of the surface that a material's name suggests, as `M_Gravel` does, or -1 if it suggests none.
    #[func]
    fn surface_of_material(&self, material: String) -> i32 {
        self.read(|sim| Ok(sim.spec().surface_of_material(&material))).map_or(-1, i32::from)
    }
}
