//! A tourist's whims: wandering, stopping, and missing turns.

use serde::Serialize;

use super::pilot::Aim;
use super::view::View;
use crate::math::{Bounded, Random};

const WANDER_S: [f32; 2] = [2.0, 5.0];
const STOP_S: [f32; 2] = [2.0, 5.0];
/// A bend tighter than this is a turn that can be missed.
const SHARP: f32 = 1.0 / 40.0;
/// It notices its mistake this far from its lane, or this near the limit of the course.
const MISSED_M: f32 = 2.0;
const LIMIT_M: f32 = 5.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) enum Whim {
    #[default]
    None,
    Stopping {
        left_s: f32,
    },
    GoingStraightOn {
        gone_m: f32,
    },
    Realising {
        gone_m: f32,
    },
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Sightseeing {
    pub whim: Whim,
    pub wander_m: f32,
    pub wander_s: f32,
    /// How much further it goes before it can miss another turn.
    pub attentive_m: f32,
}

impl Sightseeing {
    /// Gives the distance to back up, once it has stopped past a turn.
    pub(super) fn update(&mut self, view: &View, aim: &Aim, random: &mut Random) -> Option<f32> {
        let (who, moved_m, is_still) =
            (view.personality, view.speed_mps * view.dt, view.speed_mps < 0.3);
        self.wander_s -= view.dt;
        if self.wander_s < 0.0 {
            self.wander_s = random.between(WANDER_S[0], WANDER_S[1]);
            self.wander_m = random.between(-who.wander_m, who.wander_m);
        }
        let is_turn = aim.bend.abs() > SHARP && self.attentive_m == 0.0;
        self.attentive_m =
            if aim.bend.abs() > SHARP { 40.0 } else { (self.attentive_m - moved_m).at_least(0.0) };
        let room_m = (view.station.limits_m[0] - view.offset_m)
            .at_most(view.station.limits_m[1] + view.offset_m);
        self.whim = match self.whim {
            Whim::None if is_turn && random.chance(who.missed_turns) => {
                Whim::GoingStraightOn { gone_m: 0.0 }
            }
            Whim::None if random.chance(1e-3 * who.stops_per_km * moved_m) => {
                Whim::Stopping { left_s: random.between(STOP_S[0], STOP_S[1]) }
            }
            Whim::Stopping { left_s } if left_s < 0.0 => Whim::None,
            Whim::Stopping { left_s } if is_still => Whim::Stopping { left_s: left_s - view.dt },
            Whim::GoingStraightOn { gone_m }
                if aim.error_m.abs() > MISSED_M
                    || room_m < LIMIT_M
                    || is_still
                    || gone_m > 30.0 =>
            {
                Whim::Realising { gone_m }
            }
            Whim::GoingStraightOn { gone_m } => Whim::GoingStraightOn { gone_m: gone_m + moved_m },
            Whim::Realising { gone_m } if is_still => {
                self.whim = Whim::None;
                return Some(gone_m);
            }
            Whim::Realising { gone_m } => Whim::Realising { gone_m: gone_m + moved_m },
            whim => whim,
        };
        None
    }
}
