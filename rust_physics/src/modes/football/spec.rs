//! Football's numbers.

use garde::Validate;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::error::Error;
use crate::files::json;

/// The rules of car football. `data/football.json` holds the usual ones, and a set-up may change any.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct FootballRules {
    /// The ball's mass.
    #[garde(range(min = 5.0, max = 2000.0))]
    pub ball_mass_kg: f32,
    /// The ball's size.
    #[garde(range(min = 0.5, max = 4.0))]
    pub ball_diameter_m: f32,
    /// The share of its closing speed with which it rebounds.
    #[garde(range(min = 0.0, max = 1.0))]
    pub ball_bounce: f32,
    /// Averaged with what it hits. This is what spins it.
    #[garde(range(min = 0.0, max = 2.0))]
    pub ball_friction: f32,
    /// The share of its speed that it loses each second.
    #[garde(range(min = 0.01, max = 10.0))]
    pub ball_damping_per_s: f32,
    /// The same for its spin.
    #[garde(range(min = 0.0, max = 10.0))]
    pub ball_spin_damping_per_s: f32,
    /// How fast its path turns, over its spin.
    #[garde(range(min = 0.0, max = 1.0))]
    pub ball_magnus: f32,
    /// It goes no faster.
    #[garde(range(min = 5.0, max = 150.0))]
    pub ball_top_mps: f32,
    /// A ball that stays by one place on a wall this long is thrown clear.
    #[garde(range(min = 0.5, max = 3600.0))]
    pub wedged_s: f32,
    /// The most boost that a car holds.
    #[garde(range(min = 1.0, max = 10000.0))]
    pub tank: f32,
    /// What it has at a kickoff, and when it returns from a demolition.
    #[garde(range(min = 0.0, max = 10000.0))]
    pub kickoff_boost: f32,
    /// What boosting uses.
    #[garde(range(min = 0.0, max = 10000.0))]
    pub burn_per_s: f32,
    /// What boosting gives, along the nose.
    #[garde(range(min = 0.0, max = 100.0))]
    pub boost_mps2: f32,
    /// It gives no more than this speed.
    #[garde(range(min = 1.0, max = 100.0))]
    pub boost_top_mps: f32,
    /// What a big pad gives.
    #[garde(range(min = 0.0, max = 10000.0))]
    pub big_pad: f32,
    /// How long it is then gone.
    #[garde(range(min = 0.0, max = 3600.0))]
    pub big_pad_s: f32,
    /// What a small pad gives.
    #[garde(range(min = 0.0, max = 10000.0))]
    pub small_pad: f32,
    /// How long it is then gone.
    #[garde(range(min = 0.0, max = 3600.0))]
    pub small_pad_s: f32,
    /// What a dodge adds.
    #[garde(range(min = 0.0, max = 50.0))]
    pub dodge_mps: f32,
    /// It gives no more than this speed.
    #[garde(range(min = 1.0, max = 100.0))]
    pub dodge_top_mps: f32,
    /// How long the car is then in the air.
    #[garde(range(min = 0.05, max = 2.0))]
    pub dodge_air_s: f32,
    /// How long after that until it can dodge again.
    #[garde(range(min = 0.0, max = 3600.0))]
    pub dodge_rest_s: f32,
    /// What a dodge's first touch adds to the ball.
    #[garde(range(min = 0.0, max = 50.0))]
    pub dodge_kick_mps: f32,
    /// A car this fast demolishes an opponent that it meets nose first.
    #[garde(range(min = 1.0, max = 1000.0))]
    pub demolition_mps: f32,
    /// How long that one is gone.
    #[garde(range(min = 0.1, max = 3600.0))]
    pub demolished_s: f32,
    /// A teammate's touch up to this long before the scorer's is an assist.
    #[garde(range(min = 0.0, max = 3600.0))]
    pub assist_s: f32,
    /// For a goal.
    #[garde(range(max = 10000))]
    pub goal_points: u32,
    /// For an assist.
    #[garde(range(max = 10000))]
    pub assist_points: u32,
    /// For a save.
    #[garde(range(max = 10000))]
    pub save_points: u32,
    /// For a demolition.
    #[garde(range(max = 10000))]
    pub demolition_points: u32,
    /// For a shot.
    #[garde(range(max = 10000))]
    pub shot_points: u32,
    /// For a touch.
    #[garde(range(max = 10000))]
    pub touch_points: u32,
    /// What a goal throws a car beside the ball at.
    #[garde(range(min = 0.0, max = 50.0))]
    pub blast_mps: f32,
    /// The blast fades to nothing at this distance.
    #[garde(range(min = 0.1, max = 1000.0))]
    pub blast_m: f32,
    /// How long the slow motion lasts, as it is watched.
    #[garde(range(min = 0.0, max = 60.0))]
    pub slow_s: f32,
    /// How fast the world goes in it.
    #[garde(range(min = 0.05, max = 1.0))]
    pub slow_rate: f32,
    /// How much of the play before a goal is shown again.
    #[garde(range(min = 0.0, max = 10.0))]
    pub replay_s: f32,
    /// How fast.
    #[garde(range(min = 0.05, max = 4.0))]
    pub replay_rate: f32,
    /// How long a golden goal is waited for.
    #[garde(range(min = 0.0, max = 100000.0))]
    pub overtime_s: f32,
}

impl FootballRules {
    pub(crate) fn changed(changes: Option<Value>) -> Result<Self, Error> {
        let mut whole = json::object(include_str!("../../../data/football.json"))?.into();
        changes.into_iter().for_each(|changes| json::overlay(&mut whole, changes));
        json::tidied(whole)
    }
}
