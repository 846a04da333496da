//! Reading a game of football: where the ball will be, and whose job is what.
//!
//! Every bot works this out from the state alone, so teammates agree without a word.

use serde::Serialize;

use crate::driver::view::angle_rad;
use crate::math::{Bounded, Vec2};
use crate::venue::{PADS, PitchSpec};
use crate::world::Footprint;

pub(crate) const MAX_PLAYERS: usize = 8;
/// A car's guess of how it gets about: its acceleration, its speed without and with boost, and the time to turn a radian.
const PICK_UP_MPS2: f64 = 10.0;
const SPEEDS_MPS: [f64; 2] = [19.0, 26.0];
const TURN_S: f64 = 0.4;
/// It meets the ball with its middle this far from the ball's.
pub(super) const REACH_M: f64 = 2.5;
const FORESIGHT_STEPS: u32 = 30;
const STEP_S: f64 = 0.1;
/// What it costs to be on the wrong side of the ball.
const WRONG_SIDE_S: f64 = 1.6;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Footballer {
    pub position: Vec2,
    pub nose: Vec2,
    pub velocity: Vec2,
    pub team: u8,
    /// A share of the tank.
    pub boost: f32,
    pub can_dodge: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct TeamSheet {
    pub ball: Footprint,
    pub damping_per_s: f64,
    pub bounce: f64,
    /// By seat, for those on the pitch.
    pub players: [Option<Footballer>; MAX_PLAYERS],
    /// Whether each is there.
    pub pads: [bool; PADS],
}

/// The game, for the car in one seat.
pub(crate) struct Play<'a> {
    pub pitch: &'a PitchSpec,
    pub sheet: &'a TeamSheet,
    pub own: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) enum Role {
    #[default]
    Challenge,
    Shadow,
    Cover,
}

impl Footballer {
    /// The way that it attacks.
    pub(super) fn upfield(&self) -> Vec2 {
        if self.team == 0 { Vec2::NORTH } else { -Vec2::NORTH }
    }

    pub(super) fn time_to_s(&self, point: Vec2) -> f64 {
        let apart = point - self.position;
        let top_mps = SPEEDS_MPS[0]
            + (SPEEDS_MPS[1] - SPEEDS_MPS[0]) * f64::from((4.0 * self.boost).at_most(1.0));
        let (way_m, from_mps) = (
            (apart.length() - REACH_M).at_least(0.0),
            self.velocity.dot(apart.normalised()).at_least(0.0),
        );
        let end_mps = (from_mps * from_mps + 2.0 * PICK_UP_MPS2 * way_m)
            .sqrt()
            .at_most(top_mps.at_least(from_mps));
        let gaining_s = (end_mps - from_mps) / PICK_UP_MPS2;
        let cruising_s = (way_m - 0.5 * (from_mps + end_mps) * gaining_s) / end_mps.at_least(1.0);
        gaining_s + cruising_s + TURN_S * f64::from(angle_rad(self.nose, apart).abs())
    }
}

impl Play<'_> {
    /// Where a car could first meet the ball, which it follows off the walls, and when.
    pub(super) fn meeting(&self, car: &Footballer) -> (Vec2, f64) {
        let TeamSheet { ball, damping_per_s, bounce, .. } = self.sheet;
        let (mut position, mut velocity, mut late_s) =
            (ball.position, ball.velocity, car.time_to_s(ball.position));
        for step in 1..=FORESIGHT_STEPS {
            let (before, time_s) = (position, f64::from(step) * STEP_S);
            position += velocity * STEP_S;
            velocity = velocity * (1.0 - damping_per_s * STEP_S).at_least(0.0);
            let (clear_m, away) = self.pitch.nearest_wall(position);
            if clear_m < ball.outline.rounding_m {
                position += away * ((1.0 + bounce) * (ball.outline.rounding_m - clear_m));
                velocity += away * ((1.0 + bounce) * (-velocity.dot(away)).at_least(0.0));
            }
            let was_late_s = std::mem::replace(&mut late_s, car.time_to_s(position) - time_s);
            if late_s <= 0.0 {
                let share = was_late_s / (was_late_s - late_s).at_least(1e-6);
                return (before.lerp(position, share), time_s - (1.0 - share) * STEP_S);
            } else if position.y.abs() > 0.5 * self.pitch.length_m {
                return (position, time_s + late_s);
            }
        }
        (position, f64::from(FORESIGHT_STEPS) * STEP_S + late_s)
    }

    pub(super) fn team(&self, team: u8) -> impl Iterator<Item = (usize, &Footballer)> + Clone {
        let present = self
            .sheet
            .players
            .iter()
            .enumerate()
            .filter_map(|(seat, it)| Some((seat, it.as_ref()?)));
        present.filter(move |(_, it)| it.team == team)
    }

    /// The quickest to the ball from behind it challenges, and of the rest the deepest shadows. A team that does not
    /// rotate takes those jobs in the order of its seats.
    pub(super) fn role(&self, me: &Footballer, rotates: bool) -> Role {
        let least = |cost: &dyn Fn(&Footballer) -> f64, but: Option<usize>| {
            let costs = self
                .team(me.team)
                .filter(|it| Some(it.0) != but)
                .map(|(seat, it)| (if rotates { cost(it) } else { 0.0 }, seat));
            costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
        };
        let keenness = |car: &Footballer| {
            let (point, time_s) = self.meeting(car);
            time_s
                + 0.5
                    * WRONG_SIDE_S
                    * (1.0 - (point - car.position).normalised().dot(car.upfield()))
        };
        match least(&keenness, None) {
            Some(seat) if seat == self.own => Role::Challenge,
            first if least(&|car| car.position.dot(car.upfield()), first) == Some(self.own) => {
                Role::Shadow
            }
            _ => Role::Cover,
        }
    }
}
