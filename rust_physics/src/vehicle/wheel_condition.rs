//! What changes four wheels' grip and brakes between and over steps: surface, damage, water, heat and wear.

use super::damage::WheelHarm;
use super::underfoot::Underfoot;
use super::wheels::{Readings, Wheels, WheelsModel};
use crate::math::{Lanes, Mask};
use crate::tyre::ContactPatch;

impl Wheels {
    /// Carries on under another model, with the rims at the same speed. Tyres that are not `kept` are new.
    pub fn refit(&mut self, old: &WheelsModel, new: &WheelsModel, kept: Mask) {
        self.spin_radps = self.spin_radps * (old.rolling_radius_m / new.rolling_radius_m);
        self.motor_nm = Lanes::ZERO;
        if new.brakes.discs.is_none() {
            self.brake_heat_k = Lanes::ZERO;
        }

        // An axle that is no longer driven is never given a torque again.
        self.drive_nm = new.drive_share.above(0.0).keep(self.drive_nm);
        self.life = self.life.refitted(&new.life, kept);
        self.meet(new, self.underfoot.id);
    }

    /// Works out what follows from loaded state.
    pub fn rederive(&mut self, model: &WheelsModel, surface: Lanes) {
        self.life.rederive(&model.life);
        self.meet(model, surface);
    }

    #[cold]
    pub(super) fn meet(&mut self, model: &WheelsModel, surface: Lanes) {
        self.underfoot = Underfoot {
            crossways: self.underfoot.crossways,
            ..Underfoot::new(&model.surfaces, surface)
        };
        self.find_purchase();
    }

    pub fn apply_damage(&mut self, harm: WheelHarm) {
        self.harm = harm;
        self.find_purchase();
    }

    #[inline]
    fn find_purchase(&mut self) {
        self.carcass.purchase =
            self.underfoot.purchase(&self.life, self.harm.grip * self.wet_grip());
    }

    /// The factor on grip from the water that each tyre cannot clear.
    #[inline(always)]
    pub fn wet_grip(&self) -> Lanes {
        let Readings { forward_mps, left_mps, .. } = self.readings;
        self.underfoot.water.map_or(Lanes::ONE, |it| {
            it.grip(&self.life, forward_mps.squared() + left_mps.squared())
        })
    }

    /// Says how far the wheels are turned across the road, as the square of the sine.
    #[cold]
    pub fn turn_across(&mut self, crossways: f32) {
        self.underfoot.crossways = crossways;
        self.find_purchase();
    }

    /// Heats the brakes, and heats and wears the tyres, by what they have just done. `regained_nm` is the braking that motors did.
    #[inline(always)]
    pub fn age(&mut self, model: &WheelsModel, patch: &ContactPatch, regained_nm: Lanes, dt: f32) {
        if let Some(discs) = &model.brakes.discs {
            let power_w = (self.readings.brake_nm - regained_nm) * self.spin_radps.abs();
            self.brake_heat_k = discs.heated_k(self.brake_heat_k, power_w, patch.forward_mps, dt);
        }
        let is_due = model.life.is_on()
            && self.life.tally(&model.life, patch, &self.carcass.grip, self.spin_radps, dt);
        if is_due || self.underfoot.water.is_some() {
            self.update_tyres(model, *patch, is_due);
        }
    }

    #[inline(never)]
    fn update_tyres(&mut self, model: &WheelsModel, patch: ContactPatch, is_due: bool) {
        if is_due {
            self.life.update(
                &model.life,
                &patch,
                &self.carcass.grip,
                self.spin_radps,
                &self.underfoot.exposure,
            );
        }
        self.find_purchase();
    }
}
