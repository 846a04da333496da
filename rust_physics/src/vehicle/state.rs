//! The car's state.

use serde::Serialize;

use super::aero::Aero;
use super::groups::Groups;
use super::motorcycle::Motorcycle;
use super::towing::Train;

use super::body::WheelGround;
use super::body_assists::BodyAssists;

use super::controls::Pedals;
use super::damage::Harm;
use super::events::CarEvents;
use super::model::CarModel;
use super::powertrain::{Powertrain, Spent, Travel};
use super::rack::Rack;
use super::wheels::Wheels;
use crate::math::STANDARD_GRAVITY_MPS2;

/// Touching down counts as a landing after this long in the air.
pub(super) const FLIGHT_S: f32 = 0.1;
const SAME_GROUND_M: f32 = 0.01;

/// Plain data: cloning it saves the car.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Car {
    /// [`Car::hash_optional`] hashes them.
    #[serde(skip)]
    pub wheels: Groups,
    pub powertrain: Powertrain,
    pub spent: Spent,
    pub rack: Rack,
    pub aero: Aero,
    pub pedals: Pedals,
    pub harm: Harm,
    /// The driver's steer after the ramp, and the share of full lock after every assist.
    pub held_steer: f32,
    pub steer: f32,
    /// See [`StabilityControl::demand`](super::assists::StabilityControl::demand).
    pub stabilising: f32,
    pub progress: Travel,
    #[serde(skip)]
    pub events: CarEvents,
    /// How far the car is in another's wake, 0 to 1.
    pub slipstream: f32,
    pub airborne_s: f32,
    /// What the car's own forces did to the body in the last step: its acceleration upwards, in
    /// pitch and in roll. The hubs ride on that.
    pub felt: [f32; 3],
    /// [`Car::hash_optional`] hashes these.
    #[serde(skip)]
    pub assists: BodyAssists,
    #[serde(skip)]
    pub motorcycle: Motorcycle,
    #[serde(skip)]
    pub train: Train,
}

impl Car {
    /// Rolling freely along its nose, with the engine running.
    pub fn new(model: &CarModel, speed_mps: f32) -> Self {
        Self::in_room(model, speed_mps, Vec::new())
    }

    /// The same, in memory that another car has given up.
    pub(super) fn in_room(model: &CarModel, speed_mps: f32, room: Vec<Wheels>) -> Self {
        let wheels = Groups::new(model.wheels.len(), room, |group| {
            Wheels::new(&model.wheels[group], speed_mps)
        });
        let driven_radps = (model.wheels.iter().zip(wheels.iter()))
            .map(|(model, wheels)| (model.drive_share * wheels.spin_radps).sum())
            .sum();
        Self {
            wheels,
            powertrain: Powertrain::new(&model.powertrain, speed_mps, driven_radps),
            spent: Spent::default(),
            rack: Rack::default(),
            aero: Aero::default(),
            pedals: Pedals::default(),
            harm: Harm::NONE,
            held_steer: 0.0,
            steer: 0.0,
            stabilising: 0.0,
            progress: Travel::default(),
            events: CarEvents::NONE,
            slipstream: 0.0,
            airborne_s: 0.0,
            felt: [0.0; 3],
            assists: BodyAssists::default(),
            motorcycle: Motorcycle::default(),
            train: Train::default(),
        }
    }

    /// Becomes another car, with no allocation if that has as many wheels.
    pub fn copy_from(&mut self, other: &Self) {
        let room = self.wheels.take_room();
        *self = Self {
            wheels: Groups::new(other.wheels.iter().count(), room, |group| other.wheels[group]),
            ..*other
        };
    }

    /// Whether it has been off the ground for long enough to land.
    pub fn is_flying(&self) -> bool {
        self.airborne_s >= FLIGHT_S
    }

    /// Forgets what is reported tick by tick.
    #[inline(always)]
    pub fn begin_tick(&mut self) {
        self.events.clear();
        self.powertrain.engine.work_j = 0.0;
    }

    /// Puts the hubs in balance with the ground, for a car that has just been placed.
    pub fn seat(&mut self, model: &CarModel, ground: &impl WheelGround) {
        let grounded = (model.wheels.iter().enumerate()).any(|(group, wheels)| {
            ground.under(group, wheels.rest).height_m.below(wheels.radius_m).any()
        });
        self.felt = [if grounded { STANDARD_GRAVITY_MPS2 } else { 0.0 }, 0.0, 0.0];
        self.airborne_s = 0.0;
        for (group, wheels) in model.wheels.iter().enumerate() {
            self.wheels[group].seat(wheels, group, ground, self.steer, self.felt[0]);
        }
    }

    /// Whether every hub is about as high above this ground as it was in the last step.
    pub fn stands_on(&mut self, model: &CarModel, ground: &impl WheelGround) -> bool {
        (model.wheels.iter().zip(self.wheels.iter_mut()).enumerate()).all(
            |(group, (model, wheels))| {
                let height_m = wheels.footing(model, group, ground).height_m;
                (height_m - wheels.readings.height_m).abs().below(SAME_GROUND_M).all()
            },
        )
    }
}
