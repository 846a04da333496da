//! The official list and the rooms, from a JSON file.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use gripline::{Identity, Match, RallySpec, Shelf, StageSpec, text};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::limits;
use crate::protocol::check_name;
use crate::room::{Play, RelayPlay, SnapshotPlay};

const VERSION: u32 = 1;
const MAX_FILE_BYTES: usize = 8 << 20;
const RELAY_SEATS: usize = 32;
const NEXT_S: f64 = 10.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ConfigSpec {
    #[serde(rename = "version")]
    _version: f64,
    #[serde(default)]
    boards: Vec<BoardSpec>,
    #[serde(default)]
    rooms: Vec<RoomSpec>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BoardSpec {
    name: Option<String>,
    #[serde(rename = "match")]
    game: Option<Value>,
    stages: Option<String>,
    car: Option<Value>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RoomSpec {
    name: String,
    #[serde(rename = "match")]
    game: Option<Value>,
    start_with: Option<usize>,
    next_s: Option<f64>,
    board: Option<String>,
    seats: Option<usize>,
    speed: Option<f64>,
}

/// One line of the official list.
pub(crate) struct Board {
    pub name: String,
    pub key: Identity,
    /// Its one-car match, as clients are to set it up.
    pub setup: String,
}

pub(crate) struct RoomPlan {
    pub name: String,
    pub speed: f64,
    pub play: Box<dyn Play>,
}

/// What a server hosts, checked and with every venue built.
pub struct Config {
    pub(crate) boards: Vec<Arc<Board>>,
    /// Each board's match.
    pub(crate) official: Vec<Match>,
    pub(crate) rooms: Vec<RoomPlan>,
}

impl Config {
    /// A room for each mode, and boards for a time trial, the official stages and a course.
    pub const DEFAULT: &str = include_str!("default.json");

    /// Reads JSON text. The files that it names are looked for in `folder`.
    ///
    /// # Errors
    /// If it is not valid. The message names the line or field.
    pub fn new(json: &str, folder: &Path) -> Result<Self> {
        gripline::check_json(json)?;
        let file: Value = serde_json::from_str(json)?;
        ensure!(
            file["version"].as_f64() == Some(VERSION.into()),
            "version is {}; it must be {VERSION}",
            file["version"]
        );
        let ConfigSpec { boards, rooms, .. } = serde_path_to_error::deserialize(file)?;
        ensure!(boards.len() <= limits::BOARDS, "boards holds over {}", limits::BOARDS);
        ensure!(rooms.len() <= limits::ROOMS, "rooms holds over {}", limits::ROOMS);
        ensure!(boards.len() + rooms.len() > 0, "there are no boards and no rooms");
        let mut config = Self { boards: Vec::new(), official: Vec::new(), rooms: Vec::new() };
        for (index, spec) in boards.into_iter().enumerate() {
            config.add_boards(spec, folder).with_context(|| format!("boards[{index}]"))?;
        }
        for (index, spec) in rooms.into_iter().enumerate() {
            config.add_room(spec, folder).with_context(|| format!("rooms[{index}]"))?;
        }
        Ok(config)
    }

    /// As [`Config::new`], from a file and its own folder.
    ///
    /// # Errors
    /// As for [`Config::new`], or if the file cannot be read.
    pub fn load(path: &Path) -> Result<Self> {
        let json = text::read(path, MAX_FILE_BYTES)?;
        Self::new(&json, path.parent().unwrap_or(path)).with_context(|| path.display().to_string())
    }

    fn add_boards(&mut self, spec: BoardSpec, folder: &Path) -> Result<()> {
        match spec {
            BoardSpec { name: Some(name), game: Some(game), stages: None, car: None } => {
                self.add_board(name, &game, folder)
            }
            BoardSpec { name, game: None, stages: Some(stages), car } => {
                let suffix = name.map(|name| format!("/{name}")).unwrap_or_default();
                let seat = car.map_or(json!({}), |car| json!({ "car": car }));
                official_stages(&stages)?.into_iter().try_for_each(|StageSpec { id, .. }| {
                    let game = json!({ "version": 1, "venue": { "stage": id }, "seats": [seat] });
                    self.add_board(format!("{id}{suffix}"), &game, folder)
                })
            }
            _ => bail!("give either a name and a match, or stages and perhaps a car"),
        }
    }

    fn add_board(&mut self, name: String, game: &Value, folder: &Path) -> Result<()> {
        ensure!(self.boards.len() < limits::BOARDS, "that makes over {} boards", limits::BOARDS);
        check_name("name", &name)?;
        ensure!(self.boards.iter().all(|it| it.name != name), "an earlier board is named {name}");
        let game = set_up(game, folder)?;
        let setup = game.solo_setup().context("match")?;
        let key = game.identity().context("match")?;
        ensure!(game.has_finish(), "match must be a race, or another mode that has a finish");
        let is_official = game.stage().is_none_or(|stage| stage.spec().is_official());
        ensure!(
            is_official,
            "match has a stage that is not one of the championship's, and a board takes only those"
        );
        if let Some(twin) = self.boards.iter().find(|it| it.key == key) {
            ensure!(
                twin.setup != setup,
                "match has the same venue, rules and car as the board {}",
                twin.name
            );
            log::warn!(
                "the boards {} and {name} have the same venue, rules and car, so they share their times",
                twin.name
            );
        }
        self.boards.push(Arc::new(Board { name, key, setup }));
        self.official.push(game);
        Ok(())
    }

    fn add_room(&mut self, spec: RoomSpec, folder: &Path) -> Result<()> {
        let RoomSpec { name, game, start_with, next_s, board, seats, speed } = spec;
        check_name("name", &name)?;
        ensure!(self.rooms.iter().all(|it| it.name != name), "an earlier room is named {name}");
        let speed = speed.unwrap_or(1.0);
        ensure!((0.1..=10.0).contains(&speed), "speed is {speed}; it must be from 0.1 to 10");
        let play: Box<dyn Play> = match (game, board) {
            (Some(game), None) => {
                ensure!(seats.is_none(), "seats is for a relay room; this room has its match's");
                let game = set_up(&game, folder)?;
                let (needed, seats) = (start_with.unwrap_or(1), game.seat_count());
                ensure!(
                    (1..=seats).contains(&needed),
                    "start_with is {needed}; the match has {seats} seats"
                );
                let next_s = next_s.unwrap_or(NEXT_S);
                ensure!(
                    (0.0..=3600.0).contains(&next_s),
                    "next_s is {next_s}; it must be from 0 to 3600"
                );
                Box::new(SnapshotPlay::new(game, needed, Duration::from_secs_f64(next_s))?)
            }
            (None, Some(board)) => {
                ensure!(
                    start_with.is_none() && next_s.is_none(),
                    "start_with and next_s are for a snapshot room"
                );
                let found = self.boards.iter().find(|it| it.name == board);
                let board = found
                    .with_context(|| format!("board is {board:?}, which boards does not list"))?;
                ensure!(
                    board.setup.len() <= limits::SETUP_BYTES,
                    "that board's match is over 1 MiB with its files, so it takes ghosts and can have no room"
                );
                let seats = seats.unwrap_or(RELAY_SEATS);
                ensure!(
                    (1..=Match::MAX_SEATS).contains(&seats),
                    "seats is {seats}; it must be from 1 to 64"
                );
                Box::new(RelayPlay::new(board.clone(), seats))
            }
            _ => bail!("give either a match, for a snapshot room, or a board, for a relay room"),
        };
        self.rooms.push(RoomPlan { name, speed, play });
        Ok(())
    }
}

/// All of them, one rally's, or just one.
fn official_stages(which: &str) -> Result<Vec<StageSpec>> {
    if which == "championship" {
        return Ok(StageSpec::official());
    }
    if Shelf::Rallies.find(which).is_ok() {
        return Ok(RallySpec::new(which)?.stages);
    }
    let stage = StageSpec::official().into_iter().find(|it| it.id == which);
    stage.map(|it| vec![it]).with_context(|| {
        let rallies = Shelf::Rallies.names().collect::<Vec<_>>().join(", ");
        format!("stages is {which:?}; give championship, a stage's id, or one of {rallies}")
    })
}

fn set_up(game: &Value, folder: &Path) -> Result<Match> {
    match game {
        Value::String(file) => Match::load(folder.join(file)),
        setup => Match::with_files(&setup.to_string(), folder),
    }
    .context("match")
}
