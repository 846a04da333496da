//! A car as it is stored, hosted or in a match.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::stored::{Stored, Trimmed, is_default, stored};
use crate::error::Error;
use crate::files::document::{ensure, to_value};
use crate::math::{Bounded, Lanes, Vec3};
use crate::vehicle::{CarModel, WheelsModel};
use crate::{tyre, vehicle};

stored! {
    struct Suspension for vehicle::suspension::Suspension { travel_m: Lanes, speed_mps: Lanes };
    struct Grip for tyre::slip::Grip {
        fx_n: Lanes, fy_n: Lanes, mx_nm: Lanes, rolling_nm: Lanes, mz_nm: Lanes,
        stiffness_x_n: Lanes, stiffness_y_n: Lanes, sharpness_x: Lanes, sharpness_y: Lanes,
    };
    struct Heat for tyre::heat::Heat {
        tread_c: [Lanes; 3], carcass_c: Lanes, heating_w: Lanes, cooling_w: Lanes,
    };
    struct EnergySums for tyre::life::EnergySums {
        sliding_j: Lanes, flexing_j: Lanes, wearing_j: Lanes, elapsed_s: f32,
    };
    struct Readings for vehicle::wheels::Readings {
        load_n: Lanes, height_m: Lanes, forward_mps: Lanes, left_mps: Lanes, forward_n: Lanes,
        left_n: Lanes, brake_nm: Lanes, abs_release: Lanes,
    };
    struct WheelHarm for vehicle::damage::harm::WheelHarm {
        grip: Lanes, rolling_resistance: Lanes, shrunk_m: Lanes, toe_rad: Lanes, damping: Lanes,
        sag_n: Lanes,
    };
    struct Harm for vehicle::damage::harm::Harm {
        power: f32, braking: f32, steering: f32, lock: [f32; 2],
    };
    struct Engine for vehicle::powertrain::engine::Engine {
        speed_radps: f32, running: bool, cut_s: f32, boost: f32, torque_nm: f32, load: f32,
        held_back: f32, work_j: f32,
    };
    struct Clutch for vehicle::powertrain::clutch::Clutch {
        torque_nm: f32, engagement: f32, locked: bool,
    };
    struct AutoShift for vehicle::powertrain::auto_shift::AutoShift {
        demand: f32, overruled_s: f32, #[serde(default)] load_nm: f32,
    };
    struct Gearbox for vehicle::powertrain::gearbox::Gearbox {
        gear: i8, left: i8, shifting_s: f32, pedals_swapped: bool, brake_held_s: f32,
        buttons_before: u32, auto: AutoShift,
        #[serde(default, skip_serializing_if = "is_default")] variator: f32,
    };
    #[derive(Default)]
    struct Rack for vehicle::rack::Rack {
        moments_nm: Lanes, followed_nm: f32, twist: f32, stuck: f32, turning_radps: f32, still_s: f32,
    };
    #[derive(Default, PartialEq)]
    struct Spent for vehicle::powertrain::Spent { fuel: f64, charge: f64 };
    struct Powertrain for vehicle::powertrain::Powertrain {
        engine: Engine, clutch: Clutch, gearbox: Gearbox, lock_up: f32, ignition_cut: bool,
    };
    struct Travel for vehicle::powertrain::gearbox::Travel {
        speed_mps: f32, driven_radps: f32, rolling_radps: f32, grounded: bool,
    };
    struct Aero for vehicle::aero::Aero { drag_n: f32, downforce_n: f32 };
    struct Pedals for vehicle::controls::Pedals { throttle: f32, brake: f32 };
    #[derive(Default, PartialEq)]
    struct HeldDrift for vehicle::body_assists::HeldDrift {
        turn: f32, hold: f32, angle_rad: f32, bend: f32, charge: f32, slack_s: f32,
    };
    #[derive(Default, PartialEq)]
    struct Flight for vehicle::body_assists::Flight {
        air_s: f32, hop_s: f32, was_pulled: bool, is_armed: [bool; 2], still_s: f32, righting_s: f32,
    };
    #[derive(Default, PartialEq)]
    struct Glance for vehicle::body_assists::Glance { normal: Vec3, share: f32, keep_mps: f32, left_s: f32 };
    #[derive(Default, PartialEq)]
    struct Boost for vehicle::body_assists::Boost { level: f32, burst_s: f32, burning: f32, is_ruled: bool };
    #[derive(Default, PartialEq)]
    struct BodyAssists for vehicle::body_assists::BodyAssists {
        drift: HeldDrift, flight: Flight, glance: Glance, boost: Boost,
    };
    struct Wrench for vehicle::body::Wrench { force: Vec3, torque: Vec3 };
    struct Dents for vehicle::damage::Dents { crush_m2: Trimmed<f32>, revision: u32 };
    struct Damage for vehicle::damage::Damage {
        health: [f32; 14], absorbed_j: f32, is_changed: bool, told: u32, untold: u32,
        blamed: Option<(u32, f32)>, dents: Dents,
    };
}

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
            aero: self.aero.load(),
            pedals: self.pedals.load(),
            progress: self.progress.load(),
            harm: self.harm.map_or_else(|| vehicle::damage::Harm::new(damage), Stored::load),
            ..vehicle::Car::new(model, 0.0)
        };
        for (group, (live, stored)) in live.wheels.iter_mut().zip(self.wheels).enumerate() {
            let group = group.min(last);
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
