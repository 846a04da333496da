//! A spinning part, as one implicit step sees it.

use std::ops::{Add, Mul};

use crate::math::{FourCars, Lanes, pack};

/// A shaft ends the step spinning at `free + give * torque`.
///
/// Wheels, brakes and differentials each turn shafts into another shaft, so the whole drivetrain
/// reduces to one, and the clutch's torque is then one division.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Shaft<T = f32> {
    /// The speed with no torque applied, in rad/s.
    pub free: T,
    /// The step's length over the inertia, in rad/s for each newton metre.
    pub give: T,
}

pack!(Shaft<Lanes> => Shaft<Lanes<FourCars<S>>>, Shaft { free, give });

impl<T: Copy + Add<Output = T> + Mul<Output = T>> Shaft<T> {
    #[inline(always)]
    pub fn speed_radps(&self, torque_nm: T) -> T {
        self.free + self.give * torque_nm
    }
}
