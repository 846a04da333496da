//! Parked vehicles, which are not stepped.

use super::{TICK_S, Vehicle, VehicleBody};
use crate::math::{Bounded, Vec3};
use crate::vehicle::Controls;

/// A vehicle sleeps once it has been at rest for this long.
const SLEEP_S: f32 = 0.5;

impl VehicleBody {
    /// Says whether it sleeps through this tick. One that `is_disturbed` wakes.
    #[inline]
    pub(super) fn dozes(&mut self, is_disturbed: impl FnOnce() -> bool) -> bool {
        let Self { rigid, car, model, .. } = self;
        let is_still = car.is_at_rest(model, rigid.velocity, rigid.spin)
            && (!rigid.is_asleep || (rigid.velocity, rigid.spin) == (Vec3::ZERO, Vec3::ZERO))
            && self.damage.is_settled()
            && !self.handover.is_under_way()
            && !is_disturbed();
        if !is_still {
            rigid.wake();
            return false;
        }
        rigid.still_s = (rigid.still_s + TICK_S).at_most(SLEEP_S);
        if rigid.still_s == SLEEP_S {
            (rigid.is_asleep, rigid.velocity, rigid.spin) = (true, Vec3::ZERO, Vec3::ZERO);
            car.rest(model, TICK_S);
        }
        rigid.is_asleep
    }
}

impl Vehicle {
    /// Any change wakes it.
    #[inline]
    pub fn set_controls(&mut self, controls: Controls) {
        if std::mem::replace(&mut self.controls, controls) != controls {
            self.body.rigid.wake();
        }
    }
}
