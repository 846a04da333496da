//! A car as it is stored, hosted or in a match.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::parts::{
    Aero, BodyAssists, EnergySums, Grip, Harm, Heat, Motorcycle, Orders, Pedals, Powertrain, Rack,
    Readings, Spent, Suspension, Train, Travel, WheelHarm,
};
use super::stored::{Stored, is_default};
use crate::error::Error;
use crate::files::document::{ensure, to_value};
use crate::math::{Bounded, Lanes};
use crate::vehicle::{CarModel, WheelsModel};
use crate::{tyre, vehicle};

/// Four wheels.
#[derive(Serialize, Deserialize)]
struct Wheels {
    suspension: Suspension,
    surface: Lanes,
    #[serde(default, skip_serializing_if = "is_default")]
    crossways: f32,
    spin_radps: Lanes,
    rotation_rad: Lanes,
    axle: [Lanes; 3],
    drive_nm: Lanes,
    #[serde(default, skip_serializing_if = "is_default")]
    motor_nm: Lanes,
    #[serde(default, skip_serializing_if = "is_default")]
    brake_heat_k: Lanes,
    lift_n: Lanes,
    carried_n: Lanes,
    wound_ratio: Lanes,
    wound_tan_angle: Lanes,
    ratio: Lanes,
    tan_angle: Lanes,
    owed_ns: Lanes,
    grip: Grip,
    heat: Heat,
    heat_grip: Lanes,
    wear: Lanes,
    tally: EnergySums,
    readings: Readings,
    /// Only while it is not what the car's damage gives, as in the tick after a hit.
    #[serde(skip_serializing_if = "Option::is_none")]
    harm: Option<WheelHarm>,
    #[serde(skip_serializing_if = "Option::is_none")]
    orders: Option<Orders>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Car {
    wheels: Vec<Wheels>,
    powertrain: Powertrain,
    #[serde(default, skip_serializing_if = "is_default")]
    spent: Spent,
    #[serde(default)]
    rack: Rack,
    aero: Aero,
    pedals: Pedals,
    held_steer: f32,
    steer: f32,
    stabilising: f32,
    progress: Travel,
    slipstream: f32,
    airborne_s: f32,
    felt: [f32; 3],
    #[serde(default, skip_serializing_if = "is_default")]
    assists: BodyAssists,
    #[serde(default, skip_serializing_if = "is_default")]
    motorcycle: Motorcycle,
    #[serde(default, skip_serializing_if = "is_default")]
    train: Train,
    /// As for its wheels.
    #[serde(skip_serializing_if = "Option::is_none")]
    harm: Option<Harm>,
}

#[derive(Serialize, Deserialize)]
struct Fading {
    model: Value,
    car: Car,
    weight: f32,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Handover {
    fading: Vec<Fading>,
    old_share: f32,
    above_m: [f32; 3],
}

pub(super) fn load_model(spec: Value) -> Result<Arc<CarModel>, Error> {
    vehicle::file::checked(spec, None)
        .and_then(CarModel::new)
        .map(CarModel::shared)
        .map_err(|error| error.within("model"))
}

impl Wheels {
    fn store(live: &vehicle::Wheels, usual_harm: vehicle::damage::WheelHarm) -> Self {
        let vehicle::Wheels {
            carcass,
            life,
            spin_radps,
            rotation_rad,
            axle,
            drive_nm,
            motor_nm,
            brake_heat_k,
            lift_n,
            carried_n,
            ..
        } = *live;
        let tyre::Carcass { wound_ratio, wound_tan_angle, ratio, tan_angle, owed_ns, .. } = carcass;
        Self {
            suspension: Stored::store(&live.suspension),
            surface: live.underfoot.id,
            crossways: live.underfoot.crossways,
            spin_radps,
            rotation_rad,
            axle: [axle.x, axle.y, axle.z],
            drive_nm,
            motor_nm,
            brake_heat_k,
            lift_n,
            carried_n,
            wound_ratio,
            wound_tan_angle,
            ratio,
            tan_angle,
            owed_ns,
            grip: Stored::store(&carcass.grip),
            heat: Stored::store(&life.heat),
            heat_grip: life.grip[0],
            wear: life.wear,
            tally: Stored::store(&life.tally),
            readings: Stored::store(&live.readings),
            orders: Stored::store(&live.orders),
            harm: (live.harm != usual_harm).then(|| Stored::store(&live.harm)),
        }
    }

    fn load(self, model: &WheelsModel, usual_harm: vehicle::damage::WheelHarm) -> vehicle::Wheels {
        let Self {
            spin_radps,
            rotation_rad,
            drive_nm,
            motor_nm,
            brake_heat_k,
            lift_n,
            carried_n,
            wound_ratio,
            wound_tan_angle,
            ratio,
            tan_angle,
            owed_ns,
            wear,
            ..
        } = self;
        let new = vehicle::Wheels::new(model, 0.0);
        let mut live = vehicle::Wheels {
            suspension: self.suspension.load(),
            carcass: tyre::Carcass {
                wound_ratio,
                wound_tan_angle,
                ratio,
                tan_angle,
                owed_ns,
                grip: self.grip.load(),
                ..new.carcass
            },
            life: tyre::Life {
                heat: self.heat.load(),
                wear,
                grip: [self.heat_grip, Lanes::ONE, Lanes::ONE],
                tally: self.tally.load(),
                ..new.life
            },
            underfoot: new.underfoot,
            harm: self.harm.map_or(usual_harm, Stored::load),
            axle: self.axle.into(),
            readings: self.readings.load(),
            orders: self.orders.load(),
            spin_radps,
            rotation_rad,
            drive_nm,
            motor_nm,
            brake_heat_k,
            lift_n,
            carried_n,
        };
        live.underfoot.crossways = self.crossways.within(0.0, 1.0);
        live.rederive(model, self.surface);
        live
    }
}

impl Car {
    pub fn store(live: &vehicle::Car, model: &CarModel, damage: &vehicle::damage::Damage) -> Self {
        let vehicle::Car { held_steer, steer, stabilising, slipstream, airborne_s, felt, .. } =
            *live;
        let group = |group: usize| {
            Wheels::store(
                &live.wheels[group],
                vehicle::damage::WheelHarm::new(damage, model, group),
            )
        };
        Self {
            wheels: (0..model.wheels.len()).map(group).collect(),
            powertrain: Stored::store(&live.powertrain),
            spent: Stored::store(&live.spent),
            assists: Stored::store(&live.assists),
            rack: Stored::store(&live.rack),
            motorcycle: Stored::store(&live.motorcycle),
            train: Stored::store(&live.train),
            aero: Stored::store(&live.aero),
            pedals: Stored::store(&live.pedals),
            progress: Stored::store(&live.progress),
            harm: (live.harm != vehicle::damage::Harm::new(damage))
                .then(|| Stored::store(&live.harm)),
            held_steer,
            steer,
            stabilising,
            slipstream,
            airborne_s,
            felt,
        }
    }

    pub fn load(
        self,
        model: &CarModel,
        damage: &vehicle::damage::Damage,
    ) -> Result<vehicle::Car, Error> {
        let (Self { held_steer, steer, stabilising, slipstream, airborne_s, felt, .. }, last) =
            (&self, model.wheels.len() - 1);
        ensure(self.wheels.len() > last, "car.wheels does not match the axles")?;
        let mut live = vehicle::Car {
            held_steer: *held_steer,
            steer: *steer,
            stabilising: *stabilising,
            slipstream: *slipstream,
            airborne_s: *airborne_s,
            felt: *felt,
            powertrain: self.powertrain.load(),
            spent: self.spent.load(),
            assists: self.assists.load(),
            rack: self.rack.load(),
            motorcycle: self.motorcycle.load(),
            train: self.train.load(),
            aero: self.aero.load(),
            pedals: self.pedals.load(),
            progress: self.progress.load(),
            harm: self.harm.map_or_else(|| vehicle::damage::Harm::new(damage), Stored::load),
            ..vehicle::Car::new(model, 0.0)
        };
        for (group, (live, stored)) in live.wheels.iter_mut().zip(self.wheels).enumerate() {
            *live = stored
                .load(&model.wheels[group], vehicle::damage::WheelHarm::new(damage, model, group));
        }
        Ok(live)
    }
}

impl Handover {
    pub fn store(live: &vehicle::Handover, damage: &vehicle::damage::Damage) -> Self {
        let fading = live.fading.iter().map(|it| Fading {
            model: to_value(&it.model.spec),
            car: Car::store(&it.car, &it.model, damage),
            weight: it.weight,
        });
        Self { fading: fading.collect(), old_share: live.old_share, above_m: live.above_m }
    }

    pub fn load(self, damage: &vehicle::damage::Damage) -> Result<vehicle::Handover, Error> {
        ensure(self.fading.len() <= vehicle::handover::MAX_FADING, "handover holds too many cars")?;
        let load = |Fading { model, car, weight }| {
            let model = load_model(model)?;
            Ok(vehicle::handover::Fading { car: car.load(&model, damage)?, model, weight })
        };
        let fading = self
            .fading
            .into_iter()
            .map(load)
            .collect::<Result<_, Error>>()
            .map_err(|error| error.within("handover"))?;
        Ok(vehicle::Handover { fading, old_share: self.old_share, above_m: self.above_m })
    }
}
