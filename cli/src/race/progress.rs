//! How far a long race has got, on standard error.

use std::io::{IsTerminal, Write, stderr};

use gripline::Match;

use super::setup::{Race, standings};

/// Work is counted in ticks of one car. This much is a second or two, and a race that takes less
/// says nothing.
const QUIET_WORK: u64 = 1_000_000;
/// Between one report and the next.
const TERMINAL_WORK: u64 = 100_000;
const LOG_WORK: u64 = 3_000_000;

/// A terminal has one line, which is rubbed out at the end. A log has a line for each report.
pub struct Progress {
    length_m: f64,
    is_terminal: bool,
    work: u64,
    due: u64,
    line_width: usize,
}

impl Progress {
    pub fn new(race: &Race) -> Self {
        let is_terminal = stderr().is_terminal();
        Self { length_m: race.length_m(), is_terminal, work: 0, due: QUIET_WORK, line_width: 0 }
    }

    pub fn tick(&mut self, game: &Match) {
        let cars = game.seat_count();
        self.work += cars as u64;
        if self.work < self.due {
            return;
        }
        let driven_m: f64 = standings(game).map(|it| it.distance_m.max(0.0)).sum();
        let percent = (100.0 * driven_m / (cars as f64 * self.length_m)).floor();
        let home = standings(game).filter(|it| it.finish_s.is_some()).count();
        let line = format!("Racing: {percent} % driven, {home} of {cars} home");
        if self.is_terminal {
            self.due += TERMINAL_WORK;
            self.line_width = self.line_width.max(line.len());
            say(&format!("\r{line:0$}", self.line_width));
        } else {
            self.due += LOG_WORK;
            say(&(line + "\n"));
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.line_width > 0 {
            say(&format!("\r{}\r", " ".repeat(self.line_width)));
        }
    }
}

fn say(text: &str) {
    // The race goes on if nobody is listening.
    let _ = stderr().write_all(text.as_bytes());
}
