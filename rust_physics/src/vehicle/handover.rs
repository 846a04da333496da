//! Changing a moving car with no jolt.
//!
//! The old car drives on beside the new one for a moment, on the same body, and their forces are
//! cross-faded. That works for any change, since it needs to know nothing about what changed.

use std::sync::Arc;

use serde::Serialize;

use super::body::{Chassis, Footing, WheelGround, Wrench};
use super::controls::Controls;
use super::model::CarModel;
use super::state::Car;
use crate::error::Error;
use crate::files::document::ensure;
use crate::math::{Basis, Bounded, Lanes, Vec3, follow};

const FADE_S: f32 = 0.5;
/// A change of ride height takes longer, since the whole body has to be moved.
const EASE_S: f32 = 0.2;
const SETTLED_M: f32 = 1e-4;
/// A slider makes a change every frame. Past this many old cars, the faintest is merged away.
pub(crate) const MAX_FADING: usize = 3;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Fading {
    #[serde(skip)]
    pub model: Arc<CarModel>,
    pub car: Car,
    /// Its part of the old cars' share.
    pub weight: f32,
}

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Handover {
    /// The oldest first.
    pub fading: Vec<Fading>,
    /// The share of the force that old cars still make.
    pub old_share: f32,
    /// How far above the new car's height the body is held, through three lags one after another.
    pub above_m: [f32; 3],
}

impl Handover {
    /// Starts to fade out the car that has been driving until now.
    pub fn begin(&mut self, model: Arc<CarModel>, car: Car, new: &CarModel) {
        self.above_m = self.above_m.map(|stage_m| stage_m + (height_m(&model) - height_m(new)));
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

    /// Whether loaded state can be stepped beside this model.
    pub fn check(&self, model: &CarModel) -> Result<(), Error> {
        let fits = |old: &Fading| old.model.is_built_like(model);
        ensure(
            self.fading.len() <= MAX_FADING && self.fading.iter().all(fits),
            "handover holds cars that cannot be faded out",
        )?;
        self.fading.iter().try_for_each(|old| old.car.check(&old.model))
    }

    /// Leaves only the new car. The old ones' memory is kept, so that a step frees nothing.
    pub fn end(&mut self) {
        (self.old_share, self.above_m) = (0.0, [0.0; 3]);
    }

    #[inline(always)]
    pub fn is_under_way(&self) -> bool {
        self.old_share > 0.0 || self.above_m[2] != 0.0
    }

    /// How far above the new car's height the body is being held.
    #[inline(always)]
    pub fn above_m(&self) -> f32 {
        self.above_m[2]
    }

    /// Steps the new car and the old ones, and blends their forces. The body already has the new mass
    /// and inertia, so each old car is given the acceleration that it would have made.
    #[inline(never)]
    pub fn step<const GROUPS: usize>(
        &mut self,
        (model, car): (&CarModel, &mut Car),
        controls: &Controls,
        chassis: &Chassis,
        ground: &dyn WheelGround,
        dt: f32,
    ) -> Wrench {
        self.old_share = (self.old_share - dt * (1.0 / FADE_S)).at_least(0.0);
        let (old_share, new_share) = (self.old_share, 1.0 - self.old_share);
        let mut target_m = 0.0;
        for stage_m in &mut self.above_m {
            *stage_m = follow(*stage_m, target_m, EASE_S, dt);
            target_m = *stage_m;
        }
        if self.above_m.iter().all(|stage_m| stage_m.abs() < SETTLED_M) {
            self.above_m = [0.0; 3];
        }
        let eased_m = height_m(model) + target_m;

        let step = |own: &CarModel, car: &mut Car, share: f32| {
            let ground = Lowered { ground, by_m: height_m(own) - eased_m };
            let wrench = car.step_any::<GROUPS>(own, controls, chassis, &ground, dt);
            wrench.scaled(
                share * own.per_mass / model.per_mass,
                own.per_inertia.scaled_by(model.inertia_kgm2) * share,
            )
        };
        let mut total = step(model, car, new_share);
        for old in self.fading.iter_mut().filter(|_| old_share > 0.0) {
            old.car.begin_tick();
            (old.car.slipstream, old.car.train) = (car.slipstream, car.train);
            old.car
                .wheels
                .iter_mut()
                .zip(car.wheels.iter())
                .for_each(|(old, new)| old.orders = new.orders);
            total = total + step(&old.model, &mut old.car, old_share * old.weight);
        }
        total
    }
}

fn height_m(model: &CarModel) -> f32 {
    model.spec.body.centre_of_mass_height_m
}

/// Cars that ride at different heights would fight on their stops. So each is shown the ground where
/// it expects it, and together they ease the body from one height to the other.
struct Lowered<'a> {
    ground: &'a dyn WheelGround,
    by_m: f32,
}

impl WheelGround for Lowered<'_> {
    fn under(&self, group: usize, hubs: Vec3<Lanes>) -> Footing {
        let footing = self.ground.under(group, hubs);
        Footing { height_m: footing.height_m + self.by_m, ..footing }
    }

    fn pose(&self) -> (Vec3, &Basis) {
        self.ground.pose()
    }
}
