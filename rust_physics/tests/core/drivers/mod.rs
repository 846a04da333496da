//! Bots, in a match and on a host's body.

mod hosted;
mod personalities;
mod racing;
mod recovery;

use gripline::Match;
use gripline::contract::{driver_output, record_kind};

use crate::game::Play;

fn state(game: &mut Match, seat: usize, slot: usize) -> f32 {
    game.record(record_kind::DRIVERS, seat)[slot]
}

fn mode(game: &mut Match, seat: usize) -> usize {
    state(game, seat, driver_output::MODE) as usize
}

fn median(mut values: Vec<f32>) -> f32 {
    values.sort_by(f32::total_cmp);
    values[values.len() / 2]
}
