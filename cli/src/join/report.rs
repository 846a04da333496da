//! What a client has heard, as text or JSON.

use std::fmt::{self, Display};

use anyhow::{Result, bail};
use gripline_server::protocol::{Kind, Notice, Page, PastBoard, Ranked, RoomListing};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::football::TEAMS;
use crate::output::{one_line, stopwatch, table};

#[derive(Serialize)]
pub struct Offer {
    pub rooms: Vec<RoomListing>,
    pub boards: Vec<String>,
    pub past_boards: Vec<PastBoard>,
}

impl Display for Offer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        room_table(f, &self.rooms)?;
        self.boards.iter().try_for_each(|it| writeln!(f, "Board: {}", one_line(it)))?;
        for PastBoard { id, name, mode, revision, total, unranked_total } in &self.past_boards {
            let (name, mode, times) =
                (one_line(name), one_line(mode), u64::from(*total) + u64::from(*unranked_total));
            writeln!(f, "Past board {id}: {name} ({mode}, revision {revision}; entries: {times})")?;
        }
        Ok(())
    }
}

pub fn room_table(f: &mut fmt::Formatter, rooms: &[RoomListing]) -> fmt::Result {
    let row = |room: &RoomListing| {
        let kind = if room.kind == Kind::Relay { "relay" } else { "snapshot" };
        let board = one_line(room.board.as_deref().unwrap_or("-"));
        vec![
            one_line(&room.name),
            kind.into(),
            board,
            format!("{} of {}", room.players, room.seats),
        ]
    };
    table(f, &["Room", "Kind", "Board", "Players"], 0..=2, rooms.iter().map(row))
}

#[derive(Serialize)]
pub struct Board(pub Page);

impl Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Page { board, revision, total, entries, unranked_total, unranked } = &self.0;
        writeln!(
            f,
            "{}, revision {revision}: the best {} of {total}\n",
            one_line(board),
            entries.len()
        )?;
        let player =
            |name: &str, signed: bool| one_line(name) + if signed { "" } else { " (open)" };
        let rows = entries.iter().map(|it| {
            vec![
                it.rank.to_string(),
                player(&it.name, it.signed),
                stopwatch(it.time_s),
                it.entry.to_string(),
            ]
        });
        table(f, &["Rank", "Player", "Time", "Entry"], 1..=1, rows)?;
        if unranked.is_empty() {
            return Ok(());
        }
        writeln!(f, "\nUnranked: the best {} of {unranked_total}\n", unranked.len())?;
        let rows = unranked.iter().map(|it| {
            vec![
                one_line(&it.reason),
                player(&it.name, it.signed),
                stopwatch(it.time_s),
                it.entry.to_string(),
            ]
        });
        table(f, &["Reason", "Player", "Time", "Entry"], 0..=1, rows)
    }
}

#[derive(Serialize)]
#[serde(tag = "verdict", rename_all = "snake_case")]
pub enum Verdict {
    Ranked(Ranked),
    Unranked { reason: String },
}

impl Verdict {
    pub fn of(answer: Notice) -> Result<Self> {
        match answer {
            Notice::Ranked(ranked) => Ok(Self::Ranked(ranked)),
            Notice::Unranked { reason } => Ok(Self::Unranked { reason }),
            _ => bail!("the server's answer does not fit the request"),
        }
    }
}

impl Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Ranked(Ranked { board, time_s, entry, rank, best_s }) => {
                let (board, time, best) = (one_line(board), stopwatch(*time_s), stopwatch(*best_s));
                writeln!(f, "{time}, verified; best {best}, rank {rank} on {board} (entry {entry})")
            }
            Self::Unranked { reason } => writeln!(f, "unranked: {}", one_line(reason)),
        }
    }
}

/// A seat's own line of a match's results.
#[derive(Serialize, Deserialize)]
pub struct Placing {
    position: usize,
    finish_s: Option<f64>,
    /// `person`, unless a bot had the car at the end.
    driver: String,
}

/// How a game of football ended, and a seat's part in it.
#[derive(Serialize, Deserialize)]
pub struct Game {
    /// Blue's goals and orange's.
    #[serde(skip_deserializing)]
    score: [u32; 2],
    team: usize,
    points: u32,
    goals: u32,
    touches: u32,
    driver: String,
}

impl Game {
    pub fn new(score: Value, own: Value) -> Result<Self> {
        Ok(Self { score: serde_json::from_value(score)?, ..serde_json::from_value(own)? })
    }
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Outcome {
    Match(Placing),
    Game(Game),
    Run(Verdict),
}

#[derive(Serialize)]
pub struct Drive {
    pub player: String,
    pub room: String,
    pub seat: usize,
    #[serde(flatten)]
    pub outcome: Outcome,
}

#[derive(Serialize)]
pub struct Drives {
    pub drives: Vec<Drive>,
}

impl Display for Drives {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for Drive { player, room, outcome, .. } in &self.drives {
            write!(f, "{} in {}: ", one_line(player), one_line(room))?;
            match outcome {
                Outcome::Run(verdict) => write!(f, "{verdict}")?,
                Outcome::Game(Game { score: [blue, orange], team, points, .. }) => {
                    let team = TEAMS.get(*team).unwrap_or(&"no team");
                    writeln!(f, "blue {blue}, orange {orange}; {points} points for {team}")?;
                }
                Outcome::Match(Placing { position, finish_s, .. }) => {
                    let time =
                        finish_s.map_or(String::new(), |it| format!(", in {}", stopwatch(it)));
                    writeln!(f, "place {position}{time}")?;
                }
            }
        }
        Ok(())
    }
}
