//! Changes to a car between steps: another model, another speed, new tyres, damage.

use arrayvec::ArrayVec;

use super::MAX_GROUPS;
use super::damage::{Damage, Harm, WheelHarm};
use super::model::CarModel;
use super::state::Car;
use crate::math::{Lanes, Mask};

impl Car {
    /// Carries on under another model with as many axles. An axle keeps its tyres' heat and wear unless
    /// they have another name.
    pub fn refit(&mut self, old: &CarModel, new: &CarModel) {
        let kept = |axle: usize| {
            let name = |model: &CarModel| model.spec.axles.get(axle).map(|it| it.tyre.name.clone());
            name(old) == name(new)
        };
        let mut driven_radps = 0.0;
        for (group, (old, new)) in old.wheels.iter().zip(&new.wheels).enumerate() {
            let wheels = &mut self.wheels[group];
            wheels.refit(old, new, Mask::from_fn(|lane| kept(2 * group + lane / 2)));
            driven_radps += (new.drive_share * wheels.spin_radps).sum();
        }
        self.powertrain.refit(&old.powertrain, &new.powertrain, driven_radps);
        if new.body_assists.is_none() {
            self.assists = self.assists.restarted();
        }
    }

    /// Rolling freely at another speed, on the same tyres, brakes and fuel. It must be told of its damage again.
    pub fn restart(&mut self, model: &CarModel, speed_mps: f32) {
        let kept = ArrayVec::<_, MAX_GROUPS>::from_iter(
            self.wheels.iter().map(|it| (it.life, it.brake_heat_k, it.orders)),
        );
        let room = self.wheels.take_room();
        let old = std::mem::replace(self, Self::in_room(model, speed_mps, room));
        self.keep_supplies(&old);
        for ((wheels, kept), model) in self.wheels.iter_mut().zip(kept).zip(&model.wheels) {
            (wheels.life, wheels.brake_heat_k, wheels.orders) = kept;
            wheels.refit(model, model, Mask::from_fn(|_| true));
        }
    }

    /// Takes the fuel, the charge, the boost and the trailer of a car that it replaces.
    pub fn keep_supplies(&mut self, old: &Self) {
        (self.spent, self.assists, self.train) = (old.spent, old.assists.restarted(), old.train);
    }

    pub fn renew_tyres(&mut self, model: &CarModel) {
        for (wheels, model) in self.wheels.iter_mut().zip(&model.wheels) {
            wheels.refit(model, model, Mask::from_fn(|_| false));
        }
    }

    /// Drives from now on as this damage allows.
    #[cold]
    pub fn apply_damage(&mut self, model: &CarModel, damage: &Damage) {
        self.harm = Harm::new(damage);
        for group in 0..model.wheels.len() {
            self.wheels[group].apply_damage(WheelHarm::new(damage, model, group));
        }
    }

    /// Gives the cosine between its nose and the road.
    #[inline]
    pub fn face_road(&mut self, cosine: f32) {
        // In steps, since each change is some work.
        const STEPS: f32 = 16.0;
        let crossways = ((1.0 - cosine * cosine) * STEPS + 0.5) as u8 as f32 / STEPS;
        if crossways != self.wheels[0].underfoot.crossways {
            self.wheels.iter_mut().for_each(|it| it.turn_across(crossways));
        }
    }

    /// By wheel.
    pub fn tyre_wear(&self, model: &CarModel) -> Vec<f32> {
        let places = (0..model.wheel_count()).map(|wheel| model.place_of(wheel));
        places.map(|(group, lane)| self.wheels[group].life.wear.lane(lane)).collect()
    }

    /// Gives each tyre this wear, and perhaps this temperature. The last of each list serves for the rest.
    pub fn age_tyres(&mut self, model: &CarModel, wear: &[f32], temperatures_c: &[f32]) {
        let wheel_at = model.wheel_at;
        for (group, (wheels, model)) in self.wheels.iter_mut().zip(&model.wheels).enumerate() {
            let lanes = |list: &[f32]| {
                Some(Lanes::from_fn(|lane| {
                    *list
                        .get(usize::from(wheel_at[4 * group + lane]))
                        .or(list.last())
                        .unwrap_or(&0.0)
                }))
                .filter(|_| !list.is_empty())
            };
            wheels.life.wear = lanes(wear).unwrap_or(wheels.life.wear);
            if let Some(all_c) = lanes(temperatures_c) {
                (wheels.life.heat.tread_c, wheels.life.heat.carcass_c) = ([all_c; 3], all_c);
            }
            wheels.refit(model, model, Mask::from_fn(|_| true));
        }
    }
}
