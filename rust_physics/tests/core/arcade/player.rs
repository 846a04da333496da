//! A scripted player on keys, who sees everything 200 ms late, round the test loop.

use std::collections::VecDeque;

use gripline::contract::{event_kind, output, pose_output, record_kind};
use gripline::math::Vec2;
use gripline::route::Path;
use gripline::{Controls, Match, Phase};
use serde_json::json;

use super::{TWELVE, car, gauge, slip_deg, upright};
use crate::game::{Play, race};

const LATE_TICKS: usize = 24;
/// A bend is wherever the centre line is tighter than this for 20 m or more.
const BEND_M: f32 = 150.0;

#[derive(Clone, Copy)]
struct Seen {
    point: Vec2,
    velocity: Vec2,
}

pub struct Player {
    centre: Path,
    drifts: bool,
    /// What it dares to corner and to brake with.
    cornering_mps2: f64,
    braking_mps2: f64,
    seen: VecDeque<Seen>,
    /// The way that it is drifting, 1 being left.
    turn: f64,
    along_m: f64,
    /// On grip it taps the keys. This is the steering that it owes, and the key that is down.
    owed: f64,
    tap: f64,
}

impl Player {
    pub fn new(game: &Match, drifts: bool, cornering_mps2: f64) -> Self {
        let centre = game.circuit().unwrap().centre().clone();
        Self {
            centre,
            drifts,
            cornering_mps2,
            braking_mps2: 4.5,
            seen: VecDeque::new(),
            turn: 0.0,
            along_m: 0.0,
            owed: 0.0,
            tap: 0.0,
        }
    }

    pub fn keys(&mut self, game: &mut Match) -> Controls {
        self.seen.push_back(Seen { point: game.point(0), velocity: game.velocity(0) });
        if self.seen.len() <= LATE_TICKS + 6 || game.ticks() < 240 {
            self.seen.drain(..self.seen.len().saturating_sub(LATE_TICKS + 6));
            return Controls { throttle: 1.0, ..Controls::default() };
        }
        // As a person does, it allows for being late: it carries on what it saw the car doing.
        let (earlier, late) = (self.seen.pop_front().unwrap(), self.seen[5]);
        let speed_mps = late.velocity.length().max(1.0);
        let turning_radps = earlier.velocity.normalised().cross(late.velocity.normalised()) * 20.0;
        let turned =
            |time_s: f64| Vec2::from_heading(late.velocity.heading_rad() + turning_radps * time_s);
        let point = late.point + turned(0.15) * (0.3 * speed_mps);
        self.along_m = self.centre.follow(point, self.along_m).distance_m;

        let reach_m = 4.0 + 0.5 * speed_mps;
        let to_aim = self.centre.point(self.along_m + reach_m, 0.0) - point;
        let wanted_radps =
            2.0 * speed_mps * turned(0.3).cross(to_aim.normalised()) / to_aim.length();
        let bend = |ahead_m: f64| f64::from(self.centre.curvature(self.along_m + ahead_m));
        let most_mps = (0..150)
            .map(f64::from)
            .map(|it| (self.cornering_mps2 / bend(it).abs() + 2.0 * self.braking_mps2 * it).sqrt())
            .fold(f64::MAX, f64::min);

        let soon = bend(0.15 * speed_mps) * f64::from(BEND_M);
        let was = self.turn;
        self.turn = match was {
            0.0 if self.drifts && soon.abs() > 1.0 && speed_mps > 8.0 => soon.signum(),
            _ if was * soon < 0.5 => 0.0,
            _ => was,
        };
        if game.ticks().is_multiple_of(6) {
            let full_radps = (0.22 * speed_mps).min(10.0 / speed_mps);
            self.owed = (self.owed + (1.5 * wanted_radps - 0.5 * turning_radps) / full_radps
                - self.tap)
                .clamp(-1.0, 1.0);
            self.tap = self.owed.round();
        }
        let left = match self.turn {
            turn if turn != was => turn,
            0.0 => self.tap,
            // It knows what the three positions of the keys give, and takes the nearest.
            turn => {
                let share = turn * wanted_radps / (23.5 / speed_mps).min(1.4);
                turn * (f64::from(u8::from(share > 0.72)) - f64::from(u8::from(share < 0.3)))
            }
        };
        Controls {
            throttle: f32::from(speed_mps < most_mps),
            brake: f32::from(speed_mps > most_mps + 1.0),
            steer: -left as f32,
            handbrake: f32::from(self.turn != 0.0),
            ..Controls::default()
        }
    }
}

/// The middle of each bend.
fn bends_m(centre: &Path) -> Vec<f64> {
    let side = |it: &f32| (it * BEND_M).trunc().clamp(-1.0, 1.0);
    let (mut start, mut all) = (0, Vec::new());
    for run in centre.curvatures().chunk_by(|a, b| side(a) == side(b)) {
        if side(&run[0]) != 0.0 && run.len() as f64 * centre.spacing_m() >= 20.0 {
            all.push((start + run.len() / 2) as f64 * centre.spacing_m());
        }
        start += run.len();
    }
    all
}

/// The second lap's time, unless the car left the road.
fn lap_s(
    name: &str,
    drifts: bool,
    cornering_mps2: f64,
    mut watch: impl FnMut(&mut Match),
) -> Option<f64> {
    let mut game = race(json!("test_loop"), 2, json!([{"car": car(name, "kart_racer")}]));
    let mut player = Player::new(&game, drifts, cornering_mps2);
    while game.phase() != Phase::Over {
        let keys = player.keys(&mut game);
        game.tick(&[keys]).unwrap();
        let point = game.point(0);
        if player.centre.follow(point, player.along_m).offset_m.abs() > 7.0
            || game.ticks() > 120 * 300
        {
            return None;
        }
        watch(&mut game);
    }
    game.standing(0).last_lap_s
}

#[test]
fn a_late_player_on_keys_drifts_every_bend_in_every_car_and_is_faster_for_it() {
    let mut faults = Vec::new();
    for name in TWELVE {
        let centre = gripline::Circuit::new(&gripline::CircuitSpec::new("test_loop").unwrap())
            .unwrap()
            .centre()
            .clone();
        let (mut missed, mut slips, mut since_ticks, mut least_up) =
            (bends_m(&centre), [90.0_f64, 0.0], 0, 1.0_f32);
        assert!(missed.len() >= 6, "{missed:?}");
        let drifting_s = lap_s(name, true, 16.0, |game| {
            since_ticks = if game.events().any(|it| it.kind == event_kind::DRIFT) {
                0
            } else {
                since_ticks + 1
            };
            let (slip, at_m) =
                (slip_deg(game).abs(), game.standing(0).distance_m % centre.length_m());
            least_up = least_up.min(upright(game));
            if game.record(record_kind::POSES, 0)[pose_output::VELOCITY_X..][..3]
                .iter()
                .any(|it| it.abs() > 3.0)
            {
                slips[1] = slips[1].max(slip);
            }
            // The tail takes a third of a second to swing from one side to the other.
            if gauge(game, output::DRIFT) != 0.0 && since_ticks > 48 {
                slips[0] = slips[0].min(slip);
                missed.retain(|it| (it - at_m).abs() > 10.0);
            }
        });
        // On grip it is given every level of daring that keeps it on the road.
        let gripping_s = (4..=14)
            .filter_map(|it| lap_s(name, false, it.into(), |_| ()))
            .fold(f64::MAX, f64::min);
        println!(
            "{name}: {drifting_s:.1?} s against {gripping_s:.1}, slip {slips:.0?}, upright {least_up:.2}, missed {missed:.0?}"
        );
        let is_faster = drifting_s.is_some_and(|it| it < gripping_s) && gripping_s < f64::MAX;
        if !(is_faster
            && missed.is_empty()
            && slips[0] >= 15.0
            && slips[1] <= 50.0
            && least_up > 0.94)
        {
            faults.push(name);
        }
    }
    assert!(faults.is_empty(), "{faults:?}");
}
