//! Trailers, ropes, and a script's own orders for single wheels.

use godot::prelude::*;
use gripline::WheelOrder;
use gripline_abi::{Failure, guard, with_two_sims};

use super::PhysicsSim;
use crate::status::{given, whole};

#[godot_api(secondary)]
impl PhysicsSim {
    /// Says that it tows a trailer. Call it in each tick, before they step, with the handbrake that this car is being given.
    /// A `GriplineHitch3D` does so for you, and makes the joint. Returns the status.
    #[func(gd_self)]
    fn tow(this: Gd<Self>, trailer: Option<Gd<Self>>, #[opt(default = 0.0)] handbrake: f32) -> i32 {
        with_other(this, trailer, |sim, trailer| Ok(sim.tow(trailer, handbrake)?))
    }

    /// Says that it no longer does. The trailer puts down its stand, and holds its brakes on. Returns the status.
    #[func(gd_self)]
    fn uncouple(this: Gd<Self>, trailer: Option<Gd<Self>>) -> i32 {
        with_other(this, trailer, |sim, trailer| {
            sim.uncouple(trailer);
            Ok(())
        })
    }

    /// What a rope from its hitch to another's nose does to each, once both have stepped: two records of
    /// `GriplineSlots.PUSH_OUTPUT_` slots, this car's first. It is empty if refused.
    #[func(gd_self)]
    fn rope_pull(this: Gd<Self>, towed: Option<Gd<Self>>, length_m: f32) -> PackedFloat32Array {
        let mut records = PackedFloat32Array::new();
        with_other(this, towed, |sim, towed| {
            let ends = sim.rope_pull(towed, length_m)?.map(|it| [it.force_n, it.position]);
            records = ends.as_flattened().as_flattened().into();
            Ok(())
        });
        records
    }

    /// Gives a wheel a drive torque, a brake and a steering angle of your own, until it is given others. Each is added to
    /// what the driver gives. Positive drives it forwards, and turns it to the right. Returns the status.
    #[func]
    fn set_wheel(
        &mut self,
        wheel: i64,
        drive_nm: f32,
        #[opt(default = 0.0)] brake_nm: f32,
        #[opt(default = 0.0)] steer_rad: f32,
    ) -> i32 {
        self.attempt(|sim| {
            Ok(sim
                .set_wheel(whole(wheel, "wheel")?, WheelOrder { drive_nm, brake_nm, steer_rad })?)
        })
    }

    /// Sets the health of any wheel's tyre, from 1 (whole) to 0 (gone). Returns the status.
    #[func]
    fn set_tyre_health(&mut self, wheel: i64, health: f32) -> i32 {
        self.attempt(|sim| Ok(sim.set_tyre_health(whole(wheel, "wheel")?, health)?))
    }
}

fn with_other(
    mut this: Gd<PhysicsSim>,
    other: Option<Gd<PhysicsSim>>,
    action: impl FnOnce(&mut gripline::PhysicsSim, &mut gripline::PhysicsSim) -> Result<(), Failure>,
) -> i32 {
    let outcome = guard(|| {
        with_two_sims(
            [this.bind().handle(), given(other, "the other car")?.bind().handle()],
            action,
        )?
    });
    this.bind_mut().attempt(|_| outcome)
}
