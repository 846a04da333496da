//! How the ground under the wheels is accelerating.
//!
//! A host gives the ground's velocity as a tick begins. If that were held through the tick's steps, a car that is being
//! carried round a bend would seem to slip, and its tyres would let it creep.

use serde::Serialize;

use crate::ground::WheelPlanes;
use crate::math::{Lanes, Vec3};
use crate::vehicle::MAX_GROUPS;

/// A greater change is a wheel's going from one body to another, or a blow.
const MOST_MPS2: f32 = 15.0;
/// The estimate's time constant. A carrier that the car pushes back on would ring without one.
const SMOOTHING_S: f32 = 0.1;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Carrier {
    /// Under each wheel, as the last tick began.
    pub velocity: [Vec3<Lanes>; MAX_GROUPS],
    pub mps2: [Vec3<Lanes>; MAX_GROUPS],
}

impl Carrier {
    /// There is none on ground that stands still. `dt` is the length of the last tick, unless nothing can be learnt from it.
    #[inline(always)]
    pub fn observe(carrier: &mut Option<Self>, planes: &[WheelPlanes], dt: Option<f32>) {
        match planes.iter().any(|it| it.velocity.dot(it.velocity).above(0.0).any()) {
            true => Self::update(carrier, planes, dt),
            false => *carrier = None,
        }
    }

    #[inline(never)]
    fn update(carrier: &mut Option<Self>, planes: &[WheelPlanes], dt: Option<f32>) {
        let dt = dt.filter(|_| carrier.is_some());
        let Self { velocity, mps2 } = carrier.get_or_insert_default();
        for ((before, mps2), planes) in velocity.iter_mut().zip(mps2).zip(planes) {
            let change = planes.velocity - std::mem::replace(before, planes.velocity);
            *mps2 = dt.map_or_else(Vec3::default, |dt| {
                let sample = change * Lanes::splat(1.0 / dt);
                let is_smooth = sample.dot(sample).below(MOST_MPS2 * MOST_MPS2);
                (*mps2
                    + (sample.map(|it| is_smooth.keep(it)) - *mps2)
                        * Lanes::splat(dt / (SMOOTHING_S + dt)))
                .map(Lanes::snap)
            });
        }
    }

    /// Adds what the ground gains in `dt`.
    #[inline(never)]
    pub fn accelerate(&self, planes: &mut [WheelPlanes], dt: f32) {
        for (planes, mps2) in planes.iter_mut().zip(self.mps2) {
            planes.velocity += mps2 * Lanes::splat(dt);
        }
    }
}
