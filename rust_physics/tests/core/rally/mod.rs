//! Stages, pace notes, runs and rallies.

mod championship;
mod hazards;
mod notes;
mod runs;
mod stages;

use gripline::contract::{event_kind, pose_output, record_kind};
use gripline::math::Vec2;
use gripline::route::NoteKind;
use gripline::{
    Controls, EdgeKind, FixtureKind, Match, MatchEvent, Part, Phase, Shelf, Stage, StageSpec,
};
use serde_json::{Value, json};

use crate::driving::*;
use crate::game::{Play, of_kind, set_up};

/// The 18 official stages, and then this many others over every theme.
fn specs(seeds: u64) -> Vec<StageSpec> {
    let themes: Vec<_> = Shelf::Themes.names().collect();
    let other = |seed: u64| {
        StageSpec::new(
            &json!({ "seed": 1000 + seed, "theme": themes[seed as usize % 6] }).to_string(),
        )
        .unwrap()
    };
    StageSpec::official().into_iter().chain((0..seeds).map(other)).collect()
}

fn start(stage: Value, seat: Value) -> Match {
    set_up(json!({ "venue": { "stage": stage }, "rules": { "countdown_s": 0 }, "seats": [seat] }))
}

/// A level stage of tarmac with nothing on it, but for these changes to its theme.
fn bare(changes: Value, seat: Value) -> Match {
    let mut theme = json!({ "road": { "tarmac": 1 }, "hills": 0, "tyres": "sport", "twist": 0.2 });
    changes.as_object().unwrap().iter().for_each(|(key, value)| theme[key] = value.clone());
    start(json!({ "seed": 3, "theme": theme }), seat)
}

/// Puts the car beside the centre line, turned this far to the left of it.
fn put(game: &mut Match, (distance_m, offset_m): (f64, f64), turn_rad: f64, speed_mps: f64) {
    let centre = game.stage().unwrap().centre();
    let (position, heading_rad) =
        (centre.point(distance_m, offset_m), centre.direction(distance_m).heading_rad() + turn_rad);
    game.order(json!({ "command": "respawn", "seat": 0, "position": position, "heading_rad": heading_rad, "speed_mps": speed_mps }));
}

fn lost(game: &Match, part: Part) -> f32 {
    1.0 - game.health(0, part).unwrap()
}

/// Plays with the keys that were advised a frame before, at 60 frames a second. It gives what happened.
pub fn follow_advice(game: &mut Match) -> Vec<MatchEvent> {
    let (mut late, mut events) = ([COAST; 4], Vec::new());
    while game.phase() != Phase::Over {
        assert!(game.ticks() < 120 * 900, "no end");
        let now = std::array::from_fn(|seat| game.advice(seat).unwrap_or(COAST));
        assert!(
            now.iter()
                .flat_map(|it| [it.throttle, it.brake, it.steer, it.handbrake, it.clutch, it.boost])
                .all(|it| it == it.round())
        );
        game.advance(&std::mem::replace(&mut late, now), 1.0 / 60.0).unwrap();
        events.extend(game.events());
    }
    events
}
