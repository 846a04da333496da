//! A bot as it is stored. Its personality and settings are its seat's.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::stored::{Bits, Stored, is_default, stored};
use crate::driver;
use crate::driver::PersonalitySpec;
use crate::math::{Random, Vec2};
use crate::road::Place;
use crate::vehicle::Controls;

stored! {
    struct Settings for driver::settings::Settings {
        skill: f32, pace: f32, aim_m: f32, lane_m: Option<f32>, speed_limit_mps: Option<f32>,
        #[serde(skip_serializing_if = "Option::is_none")] quarry: Option<Quarry>,
        #[serde(skip_serializing_if = "Option::is_none")] tactic: Option<Capture>,
    };
    struct Quarry for driver::settings::Quarry { key: usize, is_fled: bool };
    enum Capture for driver::pursuit::Tactic { Follow, Ram, BoxIn };
    struct Pursuit for driver::pursuit::Pursuit {
        slow_s: f32, backing_s: f32, flipped_s: f32, aim: Vec2, target_mps: f32,
    };
    struct Route for driver::streets::Route { way: usize, straight_on_m: Option<f64>, is_by_chance: bool };
    #[derive(Default, PartialEq)]
    struct Manners for driver::manners::Manners { held_s: f32, waited_s: f32, hesitation_s: f32, earlier: u8 };
    struct StopLine for driver::StopLine {
        id: u32, position: Vec2, height_m: f64, way: Vec2, width_m: f64, is_closed: bool,
    };
    struct Learning for driver::learning::Learning {
        cornering: [f32; 2], braking: f32, felt_mps2: [f32; 2], velocity: Vec2, #[serde(default)] climb_mps: f32,
    };
    struct Pilot for driver::pilot::Pilot {
        trim_rad: f32, push_mps2: f32, throttle_ceiling: f32, brake_ceiling: f32,
    };
    struct Drift for driver::drift::Drift {
        turn: f32, target_rad: f32, is_ending: bool, time_s: f32, throttle: f32,
    };
    enum Whim for driver::sightseeing::Whim {
        None, Stopping { left_s: f32 }, GoingStraightOn { gone_m: f32 }, Realising { gone_m: f32 },
    };
    struct Sightseeing for driver::sightseeing::Sightseeing {
        whim: Whim, wander_m: f32, wander_s: f32, attentive_m: f32,
    };
    struct Lane for driver::road_map::Lane { share: f32, offset_m: f32, uses_verge: bool };
    struct Attempt for driver::passing::Attempt {
        key: usize, side: Option<f32>, best_m: f32, stalled_s: f32,
    };
    struct Passing for driver::passing::Passing {
        attempt: Option<Attempt>, held_s: f32, resting_s: f32,
    };
    struct Traffic for driver::traffic::Traffic {
        lane: Lane, leader: Option<(usize, f32)>, is_waiting: bool, passing: Passing,
        leader_mps: f32, leader_mps2: f32, #[serde(default)] abreast_s: f32,
    };
    struct Leg for driver::recovery::Leg {
        backwards: bool, turning_round: bool, turn: f32, left_m: f32, time_s: f32,
    };
    struct Recovery for driver::recovery::Recovery {
        leg: Option<Leg>, tries: u8, wants_rescue: bool, slow_s: f32, flipped_s: f32, idle_s: f32,
        gained_m: f64, since_try_m: f64,
    };
    struct Waypoint for driver::lookahead::Waypoint { station: usize, speed_m2ps2: f32, age_s: f32 };
    struct Habits for driver::habits::Habits {
        pilot: Pilot, drift: Drift, sightseeing: Sightseeing, traffic: Traffic, recovery: Recovery,
        mode: usize, target_mps: f32, aim: Vec2, believed_mps2: [f32; 2],
        #[serde(default, skip_serializing_if = "is_default")] manners: Manners,
        #[serde(skip_serializing_if = "Option::is_none")] waypoint: Option<Waypoint>,
    } => { quarry_gap_m: 0.0 };
    enum Tactic for driver::derby::Tactic {
        Charge, RunUp { left_s: f32 }, Free { left_s: f32, sign: f32, lock: f32 },
    };
    struct Rammer for driver::derby::Rammer {
        plan: Tactic, target: Option<(usize, f32)>, aim: Vec2, target_mps: f32, tries: u8,
        rethink_s: f32, stray_m: f32, slow_s: f32, charging_s: f32, flipped_s: f32,
        is_guarding: bool,
    };
    enum Role for driver::football::reading::Role { Challenge, Shadow, Cover };
    struct Intention for driver::football::plan::Intention {
        role: Role, point: Vec2, shot: Option<Vec2>, waits: bool,
    };
    struct Striker for driver::football::Striker {
        plan: Intention, look_s: f32, stray: f32, stray_s: f32, slow_s: f32, backing_s: f32,
        turned_rad: f32, flipped_s: f32, target_mps: f32,
    };

}

#[derive(Serialize, Deserialize)]
pub(super) struct Bot {
    place: Place,
    controls: Controls,
    random: Bits,
    form: f32,
    since_s: f32,
    learning: Learning,
    habits: Habits,
    rammer: Option<Rammer>,
    striker: Option<Striker>,
    #[serde(skip_serializing_if = "Option::is_none")]
    route: Option<Route>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pursuit: Option<Pursuit>,
}

impl Bot {
    pub fn store(live: &driver::Bot) -> Self {
        let driver::Bot { place, controls, form, since_s, .. } = *live;
        Self {
            place,
            controls,
            form,
            since_s,
            random: Bits(live.random.0),
            learning: Stored::store(&live.learning),
            habits: Stored::store(&live.habits),
            rammer: Stored::store(&live.rammer),
            striker: Stored::store(&live.striker),
            route: Stored::store(&live.route),
            pursuit: Stored::store(&live.pursuit),
        }
    }

    pub fn load(
        self,
        personality: Arc<PersonalitySpec>,
        settings: driver::Settings,
    ) -> driver::Bot {
        let Self { place, controls, form, since_s, .. } = self;
        driver::Bot {
            personality,
            settings,
            place,
            controls,
            form,
            since_s,
            random: Random(self.random.0),
            learning: self.learning.load(),
            habits: self.habits.load(),
            rammer: self.rammer.load(),
            striker: self.striker.load(),
            route: self.route.load(),
            pursuit: self.pursuit.load(),
        }
    }
}
