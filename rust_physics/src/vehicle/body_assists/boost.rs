//! A car's tank of boost, and the bursts that cost it nothing.

use serde::Serialize;

use super::BodyAssistsSpec;
use crate::error::Error;
use crate::files::document::ensure;
use crate::math::{Bounded, snap};
use crate::vehicle::CarModel;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Boost {
    /// What is in the tank.
    pub level: f32,
    /// What is left of a burst, from a drift or a pad.
    pub burst_s: f32,
    /// How hard the tank is being burnt, 0 to 1.
    pub burning: f32,
    /// Whether a mode's rules burn and fill the tank, and the car is to leave it alone.
    pub is_ruled: bool,
}

impl Boost {
    /// What a tank holds, unless a game's rules say otherwise.
    pub const FULL: f32 = 100.0;

    pub const LONGEST_BURST_S: f32 = 60.0;

    /// Takes the level and the burst that a game gives. The level is held to `capacity`.
    pub fn set(
        &mut self,
        model: &CarModel,
        level: f32,
        burst_s: f32,
        capacity: f32,
    ) -> Result<(), Error> {
        ensure(
            (0.0..=f32::MAX).contains(&level),
            &format!("boost is {level}; it must be 0 or more"),
        )?;
        let most_s = Self::LONGEST_BURST_S;
        ensure(
            (0.0..=most_s).contains(&burst_s),
            &format!("burst_s is {burst_s}; it must be from 0 to {most_s}"),
        )?;
        ensure(
            burst_s == 0.0 || model.body_assists.is_some(),
            "burst_s needs a car with body assists, such as those of kart_racer",
        )?;
        self.level = snap(level.at_most(capacity));
        self.burst(model, snap(burst_s));
        Ok(())
    }

    /// Gives what there was room for.
    pub fn fill(&mut self, amount: f32, capacity: f32) -> f32 {
        let had = self.level;
        self.level = (had + amount).at_most(capacity.at_least(had));
        self.level - had
    }

    /// Burns the tank as hard as the control asks, and gives the share of full thrust that follows.
    pub fn burn(&mut self, control: f32, per_s: f32, dt: f32) -> f32 {
        self.burning = if self.level > 0.0 { control } else { 0.0 };
        self.level = (self.level - self.burning * per_s * dt).at_least(0.0);
        self.burning
    }

    /// Bursts do not add up: the longer counts. Only a car with body assists can have one.
    pub fn burst(&mut self, model: &CarModel, length_s: f32) {
        if model.body_assists.is_some() {
            self.burst_s = self.burst_s.at_least(length_s);
        }
    }

    /// The share of full thrust that it gives now.
    pub fn thrust(&self) -> f32 {
        if self.burst_s > 0.0 { 1.0 } else { self.burning }
    }

    /// Lets a step pass, and gives the share of full thrust in it.
    pub(super) fn step(
        &mut self,
        spec: &BodyAssistsSpec,
        control: f32,
        is_rewarded: bool,
        dt: f32,
    ) -> f32 {
        let is_bursting = self.burst_s > 0.0;
        self.burst_s = (self.burst_s - dt).at_least(0.0);
        if self.is_ruled {
            return is_bursting.into();
        } else if spec.boost_tank_s == 0.0 {
            self.burning = 0.0;
        } else {
            // A tank that refilled as it was burnt would never run dry.
            if control == 0.0 {
                self.fill(
                    (spec.boost_refill_per_s + f32::from(is_rewarded) * spec.boost_reward_per_s)
                        * dt,
                    Self::FULL,
                );
            }
            self.burn(if is_bursting { 0.0 } else { control }, Self::FULL / spec.boost_tank_s, dt);
        }
        self.thrust()
    }
}
