//! Whole matches, and the means to play them in a test.

mod contacts;
mod endings;
mod frames;
mod refusals;
mod sandbox;
pub mod seats;
mod timing;

use gripline::contract::{LAYOUTS, pose_output, record_kind};
use gripline::math::Vec2;
use gripline::{Controls, Match, MatchEvent, Phase, Standing};
use serde_json::{Value, json};

pub fn set_up(mut setup: Value) -> Match {
    setup["version"] = json!(1);
    Match::with_files(&setup.to_string(), "").unwrap()
}

/// Cars on a plain, with no rules.
pub fn plain(seats: Value) -> Match {
    set_up(json!({ "seats": seats }))
}

/// A race that starts at once, and waits for everyone.
pub fn race(circuit: Value, laps: u32, seats: Value) -> Match {
    let rules = json!({ "laps": laps, "countdown_s": 0, "finish_within_s": 3600 });
    set_up(json!({ "venue": { "circuit": circuit }, "rules": rules, "seats": seats }))
}

/// A circle that starts at its eastern point and turns left.
pub fn ring(radius_m: f64, width_m: f64) -> Value {
    let point = |step| (f64::from(step) * std::f64::consts::TAU / 72.0).sin_cos();
    let points: Vec<_> = (0..72).map(point).map(|(y, x)| [radius_m * x, radius_m * y]).collect();
    json!({ "points": points, "width_m": width_m, "kerbs": false })
}

pub trait Play {
    fn order(&mut self, command: Value) -> Option<u32>;
    /// Gives what happened.
    fn play(&mut self, seconds: f64, controls: &[Controls]) -> Vec<MatchEvent>;
    /// Calls `watch` ten times a second until the match is over.
    fn watch(&mut self, watch: impl FnMut(&mut Match)) -> Vec<Standing>;
    fn finish(&mut self) -> Vec<Standing> {
        self.watch(|_| {})
    }
    fn record(&mut self, kind: usize, index: usize) -> Vec<f32>;
    fn point(&mut self, seat: usize) -> Vec2;
    fn velocity(&mut self, seat: usize) -> Vec2;
    /// Puts a car down beside the circuit's centre line, rolling along it. Negative speed faces back.
    fn put(&mut self, seat: usize, distance_m: f64, offset_m: f64, speed_mps: f64);
}

impl Play for Match {
    fn order(&mut self, command: Value) -> Option<u32> {
        self.command(&command.to_string()).unwrap()
    }

    fn play(&mut self, seconds: f64, controls: &[Controls]) -> Vec<MatchEvent> {
        (0..(seconds * 120.0).round() as u32).for_each(|_| self.tick(controls).unwrap());
        self.events().collect()
    }

    fn watch(&mut self, mut watch: impl FnMut(&mut Match)) -> Vec<Standing> {
        while self.phase() != Phase::Over {
            assert!(self.ticks() < 120 * 2000, "no end: {:#?}", self.results());
            (0..12).for_each(|_| self.tick(&[]).unwrap());
            watch(self);
        }
        (0..self.seat_count()).map(|seat| self.standing(seat)).collect()
    }

    fn record(&mut self, kind: usize, index: usize) -> Vec<f32> {
        let names = ["state_", "pose_", "", "wheel_", "standing_", "driver_", "prop_"];
        let layout = LAYOUTS.iter().find(|it| it.name == format!("{}output", names[kind]));
        let all = self.records(kind).unwrap();
        all.chunks(layout.unwrap().stride.unwrap()).nth(index).unwrap().to_vec()
    }

    fn point(&mut self, seat: usize) -> Vec2 {
        on_map(&self.record(record_kind::POSES, seat)[pose_output::POSITION_X..])
    }

    fn velocity(&mut self, seat: usize) -> Vec2 {
        on_map(&self.record(record_kind::POSES, seat)[pose_output::VELOCITY_X..])
    }

    fn put(&mut self, seat: usize, distance_m: f64, offset_m: f64, speed_mps: f64) {
        let centre = self.circuit().unwrap().centre();
        let nose = centre.direction(distance_m) * speed_mps.signum();
        self.order(json!({ "command": "respawn", "seat": seat, "speed_mps": speed_mps.abs(),
            "position": centre.point(distance_m, offset_m), "heading_rad": nose.heading_rad() }));
    }
}

pub fn on_map(world: &[f32]) -> Vec2 {
    Vec2::new(world[0].into(), (-world[2]).into())
}

pub fn of_kind(events: &[MatchEvent], kind: usize) -> Vec<MatchEvent> {
    events.iter().filter(|event| event.kind == kind).copied().collect()
}
