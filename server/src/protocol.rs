//! The text frames, which are JSON. `docs/guides/server.md` says what each means.
#![allow(missing_docs, reason = "The page describes every field, for clients in any language.")]

use anyhow::{Result, ensure};
use bytes::Bytes;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use crate::limits;

pub const VERSION: u32 = 1;
pub const PORT: u16 = 7480;

/// From a client.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Request {
    Hello {
        #[serde(deserialize_with = "whole")]
        protocol: u32,
        name: Option<String>,
        token: Option<String>,
    },
    Rooms,
    Join {
        room: String,
        #[serde(default)]
        spectate: bool,
    },
    Leave,
    Board {
        board: String,
        #[serde(default, deserialize_with = "whole")]
        skip: u32,
        #[serde(default = "page", deserialize_with = "whole")]
        count: u32,
    },
    PastBoards {
        #[serde(default, deserialize_with = "whole")]
        skip: u32,
        #[serde(default = "page", deserialize_with = "whole")]
        count: u32,
    },
    PastBoard {
        #[serde(deserialize_with = "whole")]
        id: u32,
        #[serde(default, deserialize_with = "whole")]
        skip: u32,
        #[serde(default = "page", deserialize_with = "whole")]
        count: u32,
    },
    Ghost {
        #[serde(deserialize_with = "whole")]
        entry: u32,
    },
    Submit {
        ghost: String,
    },
    Start {
        setup: String,
    },
    Finish {
        time_s: f64,
    },
}

impl Request {
    /// Its `type`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Hello { .. } => "hello",
            Self::Rooms => "rooms",
            Self::Join { .. } => "join",
            Self::Leave => "leave",
            Self::Board { .. } => "board",
            Self::PastBoards { .. } => "past_boards",
            Self::PastBoard { .. } => "past_board",
            Self::Ghost { .. } => "ghost",
            Self::Submit { .. } => "submit",
            Self::Start { .. } => "start",
            Self::Finish { .. } => "finish",
        }
    }
}

/// From the server.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Notice {
    Welcome(Welcome),
    Rooms {
        rooms: Vec<RoomListing>,
    },
    Joined(Joined),
    Players {
        players: Vec<Seated>,
    },
    Left,
    Board(Page),
    PastBoards {
        total: usize,
        boards: Vec<PastBoard>,
    },
    Ghost {
        entry: u32,
        ghost: String,
    },
    Ranked(Ranked),
    Unranked {
        reason: String,
    },
    Refused {
        request: String,
        reason: String,
    },
    Bye {
        reason: String,
    },
    Waiting {
        drivers: usize,
        needed: usize,
    },
    Started,
    Results {
        results: Value,
        next_s: f64,
    },
    Run(Run),
    Finished(Finished),
    #[serde(other)]
    Unknown,
}

impl Notice {
    /// The text of its frame.
    pub(crate) fn to_bytes(&self) -> Bytes {
        serde_json::to_vec(self).unwrap_or_default().into_boxed_slice().into()
    }

    pub(crate) fn refused(request: &str, reason: impl ToString) -> Self {
        Self::Refused { request: request.to_owned(), reason: reason.to_string() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Welcome {
    pub protocol: u32,
    pub player: String,
    pub name: String,
    pub signed: bool,
    pub rooms: Vec<RoomListing>,
    pub boards: Vec<String>,
    #[serde(default)]
    pub past_boards: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Snapshot,
    Relay,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomListing {
    pub name: String,
    pub kind: Kind,
    pub seats: usize,
    pub players: usize,
    pub board: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Joined {
    pub room: String,
    pub kind: Kind,
    pub seat: Option<usize>,
    pub speed: f64,
    pub board: Option<String>,
    pub setup: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seated {
    pub seat: usize,
    pub player: String,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Page {
    pub board: String,
    #[serde(default)]
    pub revision: u32,
    pub total: u32,
    pub entries: Vec<Entry>,
    #[serde(default)]
    pub unranked_total: u32,
    #[serde(default)]
    pub unranked: Vec<UnrankedEntry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PastBoard {
    pub id: u32,
    pub name: String,
    pub mode: String,
    pub revision: u32,
    pub total: u32,
    pub unranked_total: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UnrankedEntry {
    pub entry: u32,
    pub player: String,
    pub name: String,
    pub signed: bool,
    pub time_s: f64,
    pub reason: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub entry: u32,
    pub rank: u32,
    pub player: String,
    pub name: String,
    pub signed: bool,
    pub time_s: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ranked {
    pub board: String,
    pub time_s: f64,
    pub entry: u32,
    pub rank: u32,
    pub best_s: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    #[serde(flatten)]
    pub driver: Seated,
    pub setup: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finished {
    #[serde(flatten)]
    pub driver: Seated,
    pub time_s: Option<f64>,
    pub rank: Option<u32>,
    pub reason: Option<String>,
}

fn page() -> u32 {
    20
}

/// Takes `3.0` for 3, since that is how Godot writes a number that it has read.
fn whole<'de, D: Deserializer<'de>>(from: D) -> Result<u32, D::Error> {
    let number = f64::deserialize(from)?;
    match f64::from(number as u32) == number {
        true => Ok(number as u32),
        false => Err(D::Error::custom(format!("{number} is not a whole number under 2^32"))),
    }
}

pub(crate) fn seconds(time_us: u64) -> f64 {
    time_us as f64 / 1e6
}

pub(crate) fn check_name(field: &str, name: &str) -> Result<()> {
    let is_fit = name.chars().count() <= limits::NAME_CHARS && !name.contains(char::is_control);
    ensure!(
        is_fit && !name.trim().is_empty(),
        "{field} must be 1 to {} characters, not all blank, and none a control character",
        limits::NAME_CHARS
    );
    Ok(())
}

/// A reason that may quote a client, cut down to one line of a log.
pub(crate) fn brief(reason: impl ToString) -> String {
    reason.to_string().chars().take(400).map(|it| if it.is_control() { ' ' } else { it }).collect()
}
