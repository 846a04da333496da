//! Which slots are kept in a frame, how finely, and how they are drawn between frames.
//!
//! Any change to them is a new `SNAPSHOT_PROTOCOL`. A recording lists its own columns, so it is not affected.

use crate::contract::{
    DENT_NODES, Layout, ball_output, debris_output, dent_output, driver_output, football_output,
    link_output, match_event_output, output, pad_output, player_output, pose_output, prop_output,
    record_kind, standing_output, state_output, wheel_output,
};

/// How a slot is drawn between two snapshots.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Blend {
    /// It keeps the earlier value.
    Step,
    /// It says which thing a record is of. Records of different things are not blended.
    Key,
    Line,
    /// As `Line`, but a clock that goes back has been started again.
    Clock,
    /// The short way round.
    Angle,
    /// Part of a position, with the slot of its rate if it has one. That is listed before it.
    Place(Option<usize>),
    /// Part of the quaternion that begins at this slot.
    Turn(usize),
    /// An angle that is not sent, but turned by the rate in this slot.
    Rolled(usize),
}

/// One slot, in every record of a table.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Column {
    pub slot: usize,
    /// How many steps make one of its unit.
    pub steps: f32,
    pub blend: Blend,
}

/// As a column's steps: every bit is sent.
pub(crate) const EXACT: f32 = 0.0;

impl Column {
    pub fn quantise(&self, value: f32) -> i32 {
        match self.blend {
            Blend::Rolled(_) => 0,
            _ if self.steps == EXACT => value.to_bits() as i32,
            _ => (f64::from(value) * f64::from(self.steps) + 0.5_f64.copysign(value.into())) as i32,
        }
    }

    /// It is always finite.
    pub fn value(&self, steps: i32) -> f32 {
        match self.steps == EXACT {
            true => Some(f32::from_bits(steps as u32)).filter(|it| it.is_finite()).unwrap_or(0.0),
            false => (f64::from(steps) / f64::from(self.steps)) as f32,
        }
    }
}

/// Records of one kind. A slot with no column reads as zero.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Table<'a> {
    pub kind: usize,
    pub layout: Layout,
    pub stride: usize,
    pub max_records: usize,
    pub columns: &'a [Column],
}

impl Table<'_> {
    /// How many floats the records of these steps take.
    pub fn floats_in(&self, steps: &[i32]) -> usize {
        steps.len() / self.columns.len() * self.stride
    }

    pub fn column_of(&self, slot: usize) -> Option<usize> {
        self.columns.iter().position(|it| it.slot == slot)
    }

    /// Appends the steps of each whole record.
    pub fn quantise(&self, records: &[f32], steps: &mut Vec<i32>) {
        for record in records.chunks_exact(self.stride).take(self.max_records) {
            steps.extend(self.columns.iter().map(|it| it.quantise(record[it.slot])));
        }
    }

    /// Fills the slots that are sent.
    pub fn restore(&self, steps: &[i32], record: &mut [f32]) {
        for (column, &steps) in self.columns.iter().zip(steps) {
            if !matches!(column.blend, Blend::Rolled(_)) {
                record[column.slot] = column.value(steps);
            }
        }
    }
}

macro_rules! table {
    ($kind:ident, $layout:ident, $most:expr; $($blend:expr, $steps:expr => $($slot:ident)+;)+) => {{
        use $layout::*;
        use $crate::codec::Blend::*;
        Table {
            kind: record_kind::$kind,
            layout: LAYOUT,
            stride: STRIDE,
            max_records: $most,
            columns: &[$($($crate::codec::Column { slot: $slot, steps: $steps, blend: $blend },)+)+],
        }
    }};
}
pub(crate) use table;

pub(crate) const SEATS: usize = crate::world::MAX_SEATS;
pub(crate) use crate::vehicle::MAX_WHEELS;
/// The most events in one snapshot. The rest wait for the next.
pub(crate) const EVENTS: usize = 512;
/// Steps to a metre, to a metre a second, to a radian, and to one of a quaternion.
pub(crate) const METRE: f32 = 256.0;
const MPS: f32 = 32.0;
const RADIAN: f32 = 256.0;
const TURN: f32 = 2048.0;
/// Steps in what goes from 0 to 1.
const SHARE: f32 = 16.0;

pub(crate) const STATE: Table = table! { STATE, state_output, 1;
    Step, 1.0 => PHASE PAUSED TICK SEAT_COUNT LAPS LEADER CARS_RUNNING;
    Clock, 1000.0 => TIME_S;
    Step, 100.0 => TIME_LEFT_S;
};

pub(crate) const POSES: Table = table! { POSES, pose_output, SEATS;
    Line, MPS => VELOCITY_X VELOCITY_Y VELOCITY_Z;
    Line, 16.0 => ANGULAR_VELOCITY_X ANGULAR_VELOCITY_Y ANGULAR_VELOCITY_Z;
    Place(Some(VELOCITY_X)), METRE => POSITION_X;
    Place(Some(VELOCITY_Y)), METRE => POSITION_Y;
    Place(Some(VELOCITY_Z)), METRE => POSITION_Z;
    Turn(ORIENTATION_X), TURN => ORIENTATION_X ORIENTATION_Y ORIENTATION_Z ORIENTATION_W;
    Key, 1.0 => PRESENT;
    Step, 1.0 => FIRST_WHEEL WHEEL_COUNT REVISION CARRIED HITCHED SEAT;
    Angle, RADIAN => HEADING_RAD;
    Line, 64.0 => SLIP_RAD;
    Line, SHARE => SLIPSTREAM;
};

pub(crate) const GAUGES: Table = table! { GAUGES, output, SEATS;
    Line, 0.1 => RPM;
    Line, 16.0 => SPEED_MPS STEERING_WHEEL_RAD;
    Line, 0.0005 => TURBO_PA;
    Line, 32.0 => STEER LEAN_RAD FEET_DOWN;
    Line, 2.0 => STEERING_TORQUE_NM;
    Line, 200.0 => FUEL CHARGE;
    Line, SHARE => ENGINE_LOAD CLUTCH_ENGAGEMENT THROTTLE BRAKE SMOKE;
    Line, 4.0 => ABS TRACTION_CONTROL STABILITY_CONTROL BOOST_TANK;
    Step, SHARE => DRIFT_CHARGE BOOSTING AIR_S;
    Step, 120.0 => BURST_S;
    Step, 1.0 => DRIFT RIGHTING GLANCING;
    Step, 1.0 => GEAR ENGINE_RUNNING LIMITER WHEELS_ON_GROUND IGNITION_CUT FIRE WRECKED DENT_REVISION;
    Step, 0.01 => ABSORBED_J;
    Step, EXACT => HEALTH_FRONT_LEFT HEALTH_FRONT_RIGHT HEALTH_REAR_LEFT HEALTH_REAR_RIGHT
        HEALTH_LEFT_SIDE HEALTH_RIGHT_SIDE HEALTH_ENGINE HEALTH_FRONT_LEFT_TYRE
        HEALTH_FRONT_RIGHT_TYRE HEALTH_REAR_LEFT_TYRE HEALTH_REAR_RIGHT_TYRE HEALTH_BRAKES
        HEALTH_STEERING HEALTH_SUSPENSION;
};

pub(crate) const WHEELS: Table = table! { WHEELS, wheel_output, 2 * SEATS * MAX_WHEELS;
    Line, METRE => POSITION_X POSITION_Y POSITION_Z TRAVEL_M;
    Line, 128.0 => STEER_RAD;
    Line, 64.0 => LEAN_RAD SLIP_ANGLE_RAD;
    Line, 2.0 => SPIN_RADPS;
    Rolled(SPIN_RADPS), 1.0 => ROTATION_RAD;
    Line, 0.004 => LOAD_N;
    Line, 32.0 => SLIP_RATIO;
    Line, SHARE => SKID;
    Step, 1.0 => SURFACE;
    Line, 0.5 => INNER_C MIDDLE_C OUTER_C CARCASS_C;
    Line, 0.001 => PRESSURE_PA;
    Line, 200.0 => WEAR;
    Line, 0.02 => BRAKE_C;
    Step, SHARE => TYRE_HEALTH;
};

const STANDINGS: Table = table! { STANDINGS, standing_output, SEATS;
    Step, 1.0 => POSITION LAPS SECTOR LAPS_BEHIND WRONG_WAY OFF_COURSE RESCUES FINISHED SCORE WRECKS
        WRECKED_BY RECOVERIES NEXT_NOTE SERVICE_LEFT_S OVERALL_POSITION;
    Step, 2.0 => DISTANCE_M;
    Clock, 1000.0 => LAP_S;
    Step, 100.0 => GAP_S INTERVAL_S;
    Step, EXACT => LAST_LAP_S BEST_LAP_S LAST_SECTOR_S FINISH_S DAMAGE_DEALT WRECKED_S PENALTY_S TOTAL_S;
};

const DRIVERS: Table = table! { DRIVERS, driver_output, SEATS;
    Step, 1.0 => MODE HAZARD LEADER;
    Line, 4.0 => HANDBRAKE QUARRY_GAP_M;
    Step, EXACT => SKILL PACE;
};

const PROPS: Table = table! { PROPS, prop_output, 1024;
    Line, MPS => VELOCITY_X VELOCITY_Y VELOCITY_Z;
    Place(Some(VELOCITY_X)), METRE => POSITION_X;
    Place(Some(VELOCITY_Y)), METRE => POSITION_Y;
    Place(Some(VELOCITY_Z)), METRE => POSITION_Z;
    Angle, RADIAN => HEADING_RAD;
    Key, 1.0 => ID;
    Step, 1.0 => ROUND;
    Step, EXACT => WIDTH_M LENGTH_M HEIGHT_M;
    Turn(ORIENTATION_X), TURN => ORIENTATION_X ORIENTATION_Y ORIENTATION_Z ORIENTATION_W;
};

pub(crate) const DENTS: Table = table! { DENTS, dent_output, SEATS * DENT_NODES;
    Step, METRE => MOVE_X MOVE_Y MOVE_Z;
};

const DEBRIS: Table = table! { DEBRIS, debris_output, SEATS * crate::vehicle::damage::SOLID_PARTS;
    Place(None), METRE => POSITION_X POSITION_Y POSITION_Z;
    Turn(ORIENTATION_X), TURN / 4.0 => ORIENTATION_X ORIENTATION_Y ORIENTATION_Z ORIENTATION_W;
    Key, 1.0 => SEAT PART;
    Step, METRE => SIZE_X SIZE_Y SIZE_Z;
};

const FOOTBALL: Table = table! { FOOTBALL, football_output, 1;
    Step, 1.0 => PERIOD BLUE ORANGE OVERTIME SCORING_TEAM SCORER ASSIST OWN_GOAL;
    Step, EXACT => RATE;
    Step, 100.0 => PERIOD_LEFT_S;
};

const BALL: Table = table! { BALL, ball_output, 1;
    Line, MPS => VELOCITY_X VELOCITY_Y VELOCITY_Z;
    Place(Some(VELOCITY_X)), METRE => POSITION_X;
    Place(Some(VELOCITY_Y)), METRE => POSITION_Y;
    Place(Some(VELOCITY_Z)), METRE => POSITION_Z;
    Line, 16.0 => SPIN_RADPS;
    Step, 1.0 => LAST_TOUCH ON_TARGET;
    Step, EXACT => RADIUS_M;
};

const PADS: Table = table! { PADS, pad_output, crate::world::Pad::MAX_COUNT;
    Step, EXACT => POSITION_X POSITION_Y POSITION_Z RADIUS_M BIG WAIT_S BOOST BURST_S;
};

const PLAYERS: Table = table! { PLAYERS, player_output, SEATS;
    Line, 4.0 => BOOST;
    Step, EXACT => DEMOLISHED_S;
    Step, 1.0 => TEAM BOOSTING AIRBORNE CAN_DODGE SUPERSONIC POINTS GOALS ASSISTS SAVES SHOTS DEMOLITIONS
        TOUCHES OWN_GOALS;
};

const LINKS: Table = table! { LINKS, link_output, 2 * SEATS;
    Key, 1.0 => SEAT TOWED_SEAT;
    Place(None), METRE => FROM_X FROM_Y FROM_Z TO_X TO_Y TO_Z;
    Line, 0.01 => FORCE_X FORCE_Y FORCE_Z;
    Step, METRE => ROPE_M;
};

/// All of a match that changes as it goes.
pub(crate) const MATCH_TABLES: [Table; 15] = [
    STATE,
    POSES,
    GAUGES,
    WHEELS,
    STANDINGS,
    DRIVERS,
    PROPS,
    DENTS,
    DEBRIS,
    FOOTBALL,
    BALL,
    PADS,
    PLAYERS,
    Table { kind: record_kind::TRAILERS, ..POSES },
    LINKS,
];

pub(crate) const MATCH_EVENTS: Table = table! { EVENTS, match_event_output, EVENTS;
    Step, 1.0 => KIND NUMBER TICK SEQUENCE SEAT PROP OTHER_SEAT OTHER_PROP ENERGY_J;
    Step, 64.0 => POSITION_X POSITION_Y POSITION_Z;
    Step, 4096.0 => DAMAGE OTHER_DAMAGE;
    Step, EXACT => VALUE;
};
