//! Bots in a town.

mod crossings;
mod hosted;
mod lorries;
mod pursuit;
mod streets;

use gripline::Match;
use gripline::contract::{driver_output, event_kind, record_kind};
use serde_json::{Value, json};

use crate::game::{Play, of_kind, set_up};

/// `count` streets each way, `block_m` apart, from the origin to the north and east.
fn grid(count: u32, block_m: f64) -> Value {
    let side_m = f64::from(count - 1) * block_m;
    let lines = (0..count).map(|it| f64::from(it) * block_m);
    lines
        .flat_map(|at| {
            [json!({"points": [[at, 0], [at, side_m]]}), json!({"points": [[0, at], [side_m, at]]})]
        })
        .collect()
}

fn town(streets: Value, seed: u64, seats: Value) -> Match {
    set_up(json!({"seed": seed, "venue": {"streets": streets}, "rules": "none", "seats": seats}))
}

fn mode(game: &mut Match, seat: usize) -> usize {
    game.record(record_kind::DRIVERS, seat)[driver_output::MODE] as usize
}

/// What traffic did.
#[derive(Debug)]
struct Flow {
    hits: usize,
    rescues: usize,
    longest_wait_s: f64,
    /// Of the car that went least far.
    least_m: f64,
}

fn flow(game: &mut Match, seconds: u32) -> Flow {
    let count = game.seat_count();
    let (mut waits_s, mut driven_m) = (vec![0.0; count], vec![0.0; count]);
    let mut flow = Flow { hits: 0, rescues: 0, longest_wait_s: 0.0, least_m: 0.0 };
    for _ in 0..seconds {
        let events = game.play(1.0, &[]);
        for it in
            of_kind(&events, event_kind::IMPACT).iter().take(3_usize.saturating_sub(flow.hits))
        {
            println!(
                "{:?} hit {:?} at {:.1?}, {:.1} m/s, tick {}",
                it.body, it.other, it.point, it.value, it.tick
            );
        }
        flow.hits +=
            of_kind(&events, event_kind::IMPACT).len() + of_kind(&events, event_kind::SCRAPE).len();
        flow.rescues += of_kind(&events, event_kind::RESCUE).len();
        for seat in 0..count {
            let speed_mps = game.velocity(seat).length();
            waits_s[seat] = if speed_mps < 0.5 { waits_s[seat] + 1.0 } else { 0.0 };
            (driven_m[seat], flow.longest_wait_s) =
                (driven_m[seat] + speed_mps, flow.longest_wait_s.max(waits_s[seat]));
        }
    }
    Flow { least_m: driven_m.into_iter().fold(f64::MAX, f64::min), ..flow }
}
