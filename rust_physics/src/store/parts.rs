//! The parts of a car as they are stored.

use super::stored::{Stored, Trimmed, is_default, stored};
use crate::math::{Lanes, Vec3};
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
        #[serde(default, skip_serializing_if = "is_default")] put_off_s: f32,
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
    struct Orders for vehicle::orders::Orders { drive_nm: Lanes, brake_nm: Lanes, steer_rad: Lanes };
    #[derive(Default, PartialEq)]
    struct Motorcycle for vehicle::motorcycle::Motorcycle {
        steer_rad: f32, steer_radps: f32, aim_rad: f32, roll_radps: f32, trim_nm: f32, torque_nm: f32, lean_rad: f32, pitch_rad: f32, feet: f32,
        wanted_brake: f32, brake: f32,
    };
    #[derive(PartialEq)]
    struct Towed for vehicle::towing::Towed { mass_kg: f32, wheelbase_m: f32, half_width_m: f32, tipping_g: f32, brakes_n: f32 };
    #[derive(Default, PartialEq)]
    struct Train for vehicle::towing::Train { trailer: Option<Towed>, brake: Option<f32> };
    struct Wrench for vehicle::body::Wrench { force: Vec3, torque: Vec3 };
    struct Dents for vehicle::damage::Dents { crush_m2: Trimmed<f32>, revision: u32 };
    struct Damage for vehicle::damage::Damage {
        health: [f32; 14], absorbed_j: f32, is_changed: bool, told: u32, untold: u32,
        blamed: Option<(u32, f32)>, dents: Dents,
        #[serde(default, skip_serializing_if = "is_default")] middle_tyres: [f32; 12],
    };
}
