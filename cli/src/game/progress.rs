//! How far a long match has got, on standard error.

use std::io::{IsTerminal, Write, stderr};

use gripline::Match;

use crate::output::one_line;

/// Work is counted in ticks of one car. This much is a second or two, and a match that takes less
/// says nothing.
const QUIET_WORK: u64 = 1_000_000;
/// Between one report and the next.
const TERMINAL_WORK: u64 = 100_000;
const LOG_WORK: u64 = 3_000_000;

/// A terminal has one line, which is rubbed out at the end. A log has a line for each report.
pub struct Progress {
    is_terminal: bool,
    work: u64,
    due: u64,
    line_width: usize,
}

impl Progress {
    pub fn new() -> Self {
        let is_terminal = stderr().is_terminal();
        Self { is_terminal, work: 0, due: QUIET_WORK, line_width: 0 }
    }

    /// Counts a tick, and says `line` if a report is due.
    pub fn tick(&mut self, game: &Match, line: impl FnOnce() -> String) {
        self.work += game.seat_count() as u64;
        if self.work < self.due {
            return;
        }
        let line = one_line(&line());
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
    // The match goes on if nobody is listening.
    let _ = stderr().write_all(text.as_bytes());
}
