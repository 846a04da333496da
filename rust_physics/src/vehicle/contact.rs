//! Four tyres against the ground.

use super::events::Event;
use crate::math::{Bounded, Lanes, OneCar, Vec3, Width, pack};
use crate::tyre::{ContactPatch, Pull};

/// A landing is harsher by these shares for the sine of its slide, and of its tilt.
const CROOKED: [f32; 2] = [1.5, 1.5];
/// A slide counts in full from this speed.
const SLIDING_MPS: f32 = 10.0;

/// Where and how four tyres touch the ground in this step, in car axes.
#[derive(Clone, Copy)]
pub(crate) struct Contact<W: Width = OneCar> {
    pub(super) point: Vec3<Lanes<W>>,
    pub(super) forward: Vec3<Lanes<W>>,
    pub(super) left: Vec3<Lanes<W>>,
    pub(super) normal: Vec3<Lanes<W>>,
    /// The force that it takes to move each hub against the body.
    pub(super) hub_inertia_n: Lanes<W>,
    /// How fast each axle's direction changes on the body, as it steers and leans.
    pub(super) swing: Vec3<Lanes<W>>,
    pub closing_mps: Lanes<W>,
    /// The body's speed over the ground here, along its nose.
    pub over_ground_mps: Lanes<W>,
    pub patch: ContactPatch<W>,
    pub(super) pull: Pull<W>,
}

pack!(Contact {
    point,
    forward,
    left,
    normal,
    hub_inertia_n,
    swing,
    closing_mps,
    over_ground_mps,
    patch,
    pull
});

impl Contact {
    /// For the step in which a car touches down.
    #[cold]
    pub fn landing(contacts: &[Self]) -> Event {
        let hardest = |harshness: fn(&Self) -> Lanes| {
            let each = contacts.iter().map(|it| {
                it.patch.load_n.above(0.0).keep(it.closing_mps * harshness(it)).largest()
            });
            each.fold(0.0, Bounded::at_least)
        };
        Event::Landing { speed_mps: hardest(|_| Lanes::ONE), harsh_mps: hardest(Self::harshness) }
    }

    fn harshness(&self) -> Lanes {
        let ContactPatch { forward_mps, left_mps, .. } = self.patch;
        let slide = left_mps.abs()
            / (forward_mps.squared() + left_mps.squared()).sqrt().at_least(SLIDING_MPS);
        1.0 + CROOKED[0] * slide
            + CROOKED[1] * (self.normal.x.squared() + self.normal.z.squared()).sqrt()
    }
}
