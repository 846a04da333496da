//! Changing a moving car with no jolt.
//!
//! The old car drives on beside the new one for a moment, on the same body, and their forces are
//! cross-faded. That works for any change, since it needs to know nothing about what changed.

use std::sync::Arc;

use super::body::{Chassis, Ground, Wrench};
use super::controls::Controls;
use super::model::CarModel;
use super::state::Car;
use crate::math::{Bounded, Vec3};

const FADE_S: f32 = 0.5;
/// A slider makes a change every frame. Past this many old cars, the faintest is merged away.
const MAX_FADING: usize = 3;

#[derive(Clone, Debug)]
struct Fading {
    model: Arc<CarModel>,
    car: Car,
    /// Its part of the old cars' share.
    weight: f32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Handover {
    /// The oldest first.
    fading: Vec<Fading>,
    /// The share of the force that old cars still make.
    old_share: f32,
}

impl Handover {
    /// Starts to fade out the car that has been driving until now.
    pub fn begin(&mut self, model: Arc<CarModel>, car: Car) {
        self.fading.iter_mut().for_each(|old| old.weight *= self.old_share);
        self.fading.push(Fading { model, car, weight: 1.0 - self.old_share });
        self.fading.retain(|old| old.weight > 0.0);
        self.old_share = 1.0;
        if self.fading.len() > MAX_FADING {
            let weight = |index: &usize| self.fading[*index].weight;
            let faintest =
                (0..MAX_FADING).min_by(|a, b| weight(a).total_cmp(&weight(b))).unwrap_or(0);
            let dropped = self.fading.remove(faintest);
            self.fading[faintest].weight += dropped.weight;
        }
    }

    /// Leaves only the new car. The old ones' memory is kept, so that a step frees nothing.
    pub fn end(&mut self) {
        self.old_share = 0.0;
    }

    #[inline(always)]
    pub fn is_under_way(&self) -> bool {
        self.old_share > 0.0
    }

    /// Steps the old cars, and blends their forces with the `new` car's. The body already has the
    /// new mass and inertia, so each old car is given the acceleration that it would have made.
    #[inline(never)]
    pub fn blend<const GROUPS: usize>(
        &mut self,
        (model, car, new): (&CarModel, &Car, Wrench),
        controls: &Controls,
        chassis: &Chassis,
        ground: &impl Ground,
        dt: f32,
    ) -> Wrench {
        self.old_share = (self.old_share - dt * (1.0 / FADE_S)).at_least(0.0);
        let new_share = 1.0 - self.old_share;
        let mut total = new.scaled(new_share, Vec3::new(new_share, new_share, new_share));
        let inertia = model.per_inertia.map(|part| 1.0 / part);
        for old in &mut self.fading {
            old.car.begin_tick();
            old.car.slipstream = car.slipstream;
            let wrench = old.car.step::<GROUPS>(&old.model, controls, chassis, ground, dt);
            let share = old.weight * self.old_share;
            let turning = old.model.per_inertia.scaled_by(inertia) * share;
            total = total + wrench.scaled(share * old.model.per_mass / model.per_mass, turning);
        }
        total
    }
}
