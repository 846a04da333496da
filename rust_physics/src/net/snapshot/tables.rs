//! Which slots travel, how finely, and how they are drawn between snapshots.
//!
//! The coding follows from these tables alone. Any change to them is a new `SNAPSHOT_PROTOCOL`.

use crate::contract::{
    DENT_NODES, Layout, ball_output, debris_output, dent_output, driver_output, event_output,
    fixture_output, football_output, gate_output, grid_output, match_event_output, note_output,
    output, pad_output, player_output, pose_output, prop_output, record_kind, road_output,
    rung_output, standing_output, state_output, strip_output, triangle_output, wheel_output,
};
use crate::game::Match;

/// How a slot is drawn between two snapshots.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Blend {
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
pub(super) struct Column {
    pub slot: usize,
    /// How many steps make one of its unit.
    pub steps: f32,
    pub blend: Blend,
}

/// As a column's steps: every bit is sent.
const EXACT: f32 = 0.0;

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
#[derive(Debug)]
pub(super) struct Table {
    pub kind: usize,
    pub layout: Layout,
    pub stride: usize,
    pub max_records: usize,
    pub columns: &'static [Column],
}

impl Table {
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

/// What one kind of sender sends.
#[derive(Debug)]
pub(super) struct Schema {
    /// It tells this schema's packets from another's.
    pub id: u8,
    pub name: &'static str,
    pub tables: &'static [Table],
    pub events: Table,
    /// How many notes its scene has.
    pub notes: usize,
}

impl Schema {
    pub fn table_of(&self, kind: usize) -> Option<usize> {
        self.tables.iter().position(|it| it.kind == kind)
    }
}

macro_rules! table {
    ($kind:ident, $layout:ident, $most:expr; $($blend:expr, $steps:expr => $($slot:ident)+;)+) => {{
        use $layout::*;
        use Blend::*;
        Table {
            kind: record_kind::$kind,
            layout: LAYOUT,
            stride: STRIDE,
            max_records: $most,
            columns: &[$($(Column { slot: $slot, steps: $steps, blend: $blend },)+)+],
        }
    }};
}

const SEATS: usize = Match::MAX_SEATS;
pub(super) const MAX_WHEELS: usize = 4 * crate::vehicle::MAX_GROUPS;
/// The most events in one snapshot. The rest wait for the next.
const EVENTS: usize = 512;
/// Steps to a metre, to a metre a second, to a radian, and to one of a quaternion.
const METRE: f32 = 256.0;
const MPS: f32 = 32.0;
const RADIAN: f32 = 256.0;
const TURN: f32 = 2048.0;
/// Steps in what goes from 0 to 1.
const SHARE: f32 = 16.0;

const STATE: Table = table! { STATE, state_output, 1;
    Step, 1.0 => PHASE PAUSED TICK SEAT_COUNT LAPS LEADER CARS_RUNNING;
    Clock, 1000.0 => TIME_S;
    Step, 100.0 => TIME_LEFT_S;
};

const POSES: Table = table! { POSES, pose_output, SEATS;
    Line, MPS => VELOCITY_X VELOCITY_Y VELOCITY_Z;
    Line, 16.0 => ANGULAR_VELOCITY_X ANGULAR_VELOCITY_Y ANGULAR_VELOCITY_Z;
    Place(Some(VELOCITY_X)), METRE => POSITION_X;
    Place(Some(VELOCITY_Y)), METRE => POSITION_Y;
    Place(Some(VELOCITY_Z)), METRE => POSITION_Z;
    Turn(ORIENTATION_X), TURN => ORIENTATION_X ORIENTATION_Y ORIENTATION_Z ORIENTATION_W;
    Key, 1.0 => PRESENT;
    Step, 1.0 => FIRST_WHEEL WHEEL_COUNT REVISION;
    Angle, RADIAN => HEADING_RAD;
    Line, 64.0 => SLIP_RAD;
    Line, SHARE => SLIPSTREAM;
};

const GAUGES: Table = table! { GAUGES, output, SEATS;
    Line, 0.1 => RPM;
    Line, 16.0 => SPEED_MPS STEERING_WHEEL_RAD;
    Line, 0.0005 => TURBO_PA;
    Line, 32.0 => STEER;
    Line, 2.0 => STEERING_TORQUE_NM;
    Line, SHARE => ENGINE_LOAD CLUTCH_ENGAGEMENT THROTTLE BRAKE SMOKE;
    Line, 4.0 => ABS TRACTION_CONTROL STABILITY_CONTROL;
    Step, 1.0 => GEAR ENGINE_RUNNING LIMITER WHEELS_ON_GROUND IGNITION_CUT FIRE WRECKED DENT_REVISION;
    Step, 0.01 => ABSORBED_J;
    Step, EXACT => HEALTH_FRONT_LEFT HEALTH_FRONT_RIGHT HEALTH_REAR_LEFT HEALTH_REAR_RIGHT
        HEALTH_LEFT_SIDE HEALTH_RIGHT_SIDE HEALTH_ENGINE HEALTH_FRONT_LEFT_TYRE
        HEALTH_FRONT_RIGHT_TYRE HEALTH_REAR_LEFT_TYRE HEALTH_REAR_RIGHT_TYRE HEALTH_BRAKES
        HEALTH_STEERING HEALTH_SUSPENSION;
};

const WHEELS: Table = table! { WHEELS, wheel_output, SEATS * MAX_WHEELS;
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
    Line, 4.0 => HANDBRAKE;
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
    Step, EXACT => WIDTH_M LENGTH_M;
};

const DENTS: Table = table! { DENTS, dent_output, SEATS * DENT_NODES;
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

const PADS: Table = table! { PADS, pad_output, crate::venue::PADS;
    Step, EXACT => POSITION_X POSITION_Y POSITION_Z RADIUS_M BIG WAIT_S;
};

const PLAYERS: Table = table! { PLAYERS, player_output, SEATS;
    Line, 4.0 => BOOST;
    Step, EXACT => DEMOLISHED_S;
    Step, 1.0 => TEAM BOOSTING AIRBORNE CAN_DODGE SUPERSONIC POINTS GOALS ASSISTS SAVES SHOTS DEMOLITIONS
        TOUCHES OWN_GOALS;
};

/// The first note of every scene is a description. A match's next is the client's own seat and car.
pub(super) const DESCRIPTION_NOTE: usize = 0;
pub(super) const SEAT_NOTE: usize = 1;
/// The rest are these tables, which seldom change.
pub(super) const FIXED: [Table; 8] = [
    table! { STRIPS, strip_output, 1 << 16;
        Step, 1.0 => KIND SURFACE FIRST_RUNG RUNG_COUNT;
    },
    table! { RUNGS, rung_output, 1 << 19;
        Step, EXACT => LEFT_X LEFT_Y LEFT_Z RIGHT_X RIGHT_Y RIGHT_Z;
    },
    table! { GRID, grid_output, SEATS;
        Step, EXACT => POSITION_X POSITION_Y POSITION_Z HEADING_RAD;
    },
    table! { FIXTURES, fixture_output, 1 << 17;
        Step, METRE => POSITION_X POSITION_Y POSITION_Z HEADING_RAD RADIUS_M HEIGHT_M;
        Step, 1.0 => KIND;
    },
    table! { NOTES, note_output, 1 << 12;
        Step, 1.0 => KIND DIRECTION GRADE LONG TIGHTENS OPENS DONT_CUT CAUTION INTO DISTANCE_M;
        Step, EXACT => START_M END_M RADIUS_M;
    },
    table! { TRIANGLES, triangle_output, 1 << 18;
        Step, METRE => A_X A_Y A_Z B_X B_Y B_Z C_X C_Y C_Z;
        Step, 1.0 => SURFACE;
    },
    table! { GATES, gate_output, 1 << 11;
        Step, EXACT => POSITION_X POSITION_Y POSITION_Z FORWARD_X FORWARD_Y FORWARD_Z RADIUS_M DISTANCE_M;
    },
    table! { ROAD, road_output, 1 << 15;
        Step, METRE => POSITION_X POSITION_Y POSITION_Z HEADING_RAD WIDTH_M;
        Step, 65536.0 => CURVATURE_PER_M;
        Step, 1.0 => SURFACE LEFT_EDGE RIGHT_EDGE;
    },
];

pub(super) static MATCH: Schema = Schema {
    id: 0,
    name: "match",
    tables: &[
        STATE, POSES, GAUGES, WHEELS, STANDINGS, DRIVERS, PROPS, DENTS, DEBRIS, FOOTBALL, BALL,
        PADS, PLAYERS,
    ],
    events: table! { EVENTS, match_event_output, EVENTS;
        Step, 1.0 => KIND NUMBER TICK SEQUENCE SEAT PROP OTHER_SEAT OTHER_PROP ENERGY_J;
        Step, 64.0 => POSITION_X POSITION_Y POSITION_Z;
        Step, 4096.0 => DAMAGE OTHER_DAMAGE;
        Step, EXACT => VALUE;
    },
    notes: 2 + FIXED.len(),
};

pub(super) static HOSTED: Schema = Schema {
    id: 1,
    name: "car",
    tables: &[
        Table { max_records: 1, ..POSES },
        Table { max_records: 1, ..GAUGES },
        Table { max_records: MAX_WHEELS, ..WHEELS },
        Table { max_records: DENT_NODES, ..DENTS },
    ],
    events: table! { EVENTS, event_output, EVENTS;
        Step, 1.0 => KIND NUMBER ENERGY_J;
        Step, 64.0 => POSITION_X POSITION_Y POSITION_Z;
        Step, 4096.0 => DAMAGE;
        Step, EXACT => VALUE;
    },
    notes: 1,
};

/// By id.
pub(super) static SCHEMAS: [&Schema; 2] = [&MATCH, &HOSTED];
