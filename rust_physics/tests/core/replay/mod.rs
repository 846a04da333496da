//! Saved state, recordings, ghosts, and the ways of playing online that rest on them.

mod copies;
mod ghosts;
mod identity;
mod recordings;
pub mod rollback;
mod saves;
mod sizes;
mod stored;
mod traces;

use gripline::contract::{event_kind, record_kind, state_output};
use gripline::math::Random;
use gripline::{Controls, Match, Phase};
use serde_json::{Value, json};

use crate::driving::*;
use crate::game::{Play, of_kind, race, ring, set_up};

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{}/../tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

/// A derby in a small bowl, where cars soon touch. The first `people` seats have no bot.
fn brawl(people: usize) -> Match {
    let arena = json!({ "version": 1, "radius_m": 16, "tyre_stacks": [{ "position": [2, 3] }] });
    let seats = json!([{ "car": "hauler", "count": people }, { "car": "brawler", "driver": "bot", "count": 2 }]);
    set_up(
        json!({ "venue": { "arena": arena }, "rules": { "countdown_s": 0.5, "damage": 2 }, "seats": seats }),
    )
}

/// A driver who does something else four times a second.
fn fidget(seat: usize, tick: u64) -> Controls {
    let mut random = Random::new(1000 * seat as u64 + (tick + 7 * seat as u64) / 30);
    let is_braking = random.chance(0.2);
    Controls {
        throttle: f32::from(!is_braking),
        brake: f32::from(is_braking),
        steer: random.between(-0.5, 0.5),
        buttons: random.bits() as u32 & random.bits() as u32 & !Controls::RECOVER & 15,
        ..COAST
    }
}

fn drive(game: &mut Match, ticks: u64) {
    (0..ticks).for_each(|_| game.tick(&[0, 1, 2].map(|seat| fidget(seat, game.ticks()))).unwrap());
}

fn state(game: &mut Match, slot: usize) -> f32 {
    game.record(record_kind::STATE, 0)[slot]
}
