//! A match, and how it is set up.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::checkpoint::Checkpoint;
use super::events::{Events, MatchEvent};
use super::football::Football;
use super::mode::{Mode, Rules};
use super::race::Race;
use super::rally::Rally;
use super::scenery::Scenery;
use super::seat::Seat;
use super::setup::MatchSpec;
use super::tape::{self, Playback, Tape};
use super::venue::Venue;
use super::{MAX_SEATS, save};
use crate::driver::{Rival, RoadMap};
use crate::error::Error;
use crate::files::document::{self, MAX_STORED_BYTES};
use crate::files::{json, text};
use crate::math::Bounded;
use crate::vehicle::damage::Part;
use crate::vehicle::specs::CarSpec;
use crate::venue::{ArenaSpec, Circuit, CourseSpec, PitchSpec, Stage};
use crate::world::planar::{Contacts, Footprint, TICK_HZ};
use crate::world::spatial::Nearby;

/// The stages of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Phase {
    /// Cars are held, and may rev.
    Countdown,
    /// The clock runs.
    Running,
    /// The results stand. Cars may still drive.
    Over,
}

/// A whole world, stepped 120 times a second: a venue, up to 64 cars, their bots, and the rules.
///
/// ```
/// let mut race = gripline::Match::new(r#"{
///     "version": 1, "venue": "oval", "rules": {"laps": 1},
///     "seats": [{"car": "kart", "driver": "racer", "count": 2}]
/// }"#)?;
/// while race.phase() != gripline::Phase::Over {
///     race.advance(&[], 1.0 / 60.0)?;
/// }
/// assert!(race.results().cars.iter().all(|car| car.standing.laps == 1));
/// # Ok::<(), gripline::Error>(())
/// ```
#[derive(Clone)]
pub struct Match {
    pub(super) venue: Arc<Venue>,
    /// The circuit as bots know it, once there has been one.
    pub(super) road_map: Option<Arc<RoadMap>>,
    pub(super) rules: Rules,
    pub(super) seed: u64,
    pub(super) seats: Vec<Seat>,
    pub(super) scenery: Scenery,
    pub(super) race: Race,
    /// On a stage.
    pub(super) rally: Option<Rally>,
    pub(super) football: Option<Box<Football>>,
    pub(super) contacts: Contacts,
    pub(super) events: Events,
    pub(super) ticks: u64,
    /// The time at which the match ended.
    pub(super) ended_us: Option<u64>,
    pub(super) is_paused: bool,
    /// Of the host's time, what no tick has used yet.
    pub(super) spare_ticks: f64,
    pub(super) blend: f32,
    /// Workspace: the cars that are present, then the props.
    pub(super) bodies: Vec<Footprint>,
    /// Workspace: the cars, as bots in an arena size them up.
    pub(super) rivals: Vec<Rival>,
    /// Workspace: the triangles round one car.
    pub(super) nearby: Nearby,
    /// The longest car that the grid was laid out for.
    pub(super) grid_m: f64,
    pub(super) survey: Survey,
    /// Whether no command has changed what the set-up made.
    pub(super) is_pristine: bool,
    /// What is being recorded, or played, with the checkpoints that a seek starts from.
    pub(super) tape: Option<Box<Tape>>,
    pub(super) playback: Option<Box<Playback>>,
    pub(super) keyframes: Vec<Checkpoint>,
}

/// How the bots' course was made.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Survey {
    /// Of the car that it is for, once there is one.
    pub width_m: Option<f32>,
    pub is_patched: bool,
}

/// A venue, with its walls and props.
#[derive(Clone, Debug)]
pub(crate) struct Grounds {
    venue: Arc<Venue>,
    pub(super) scenery: Scenery,
}

impl Grounds {
    /// A set-up with no seats or rules.
    pub fn source(&self) -> &Value {
        &self.venue.source
    }
}

impl fmt::Debug for Match {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Match")
            .field("ticks", &self.ticks)
            .field("seats", &self.seats.len())
            .finish_non_exhaustive()
    }
}

impl Match {
    /// How many ticks make a second.
    pub const TICK_HZ: u32 = TICK_HZ;
    /// The most cars that it holds.
    pub const MAX_SEATS: usize = MAX_SEATS;

    /// Sets a match up from JSON text. It reads no file. The text may also be a [save](Match::save), or a
    /// [recording](Match::recording) to play back.
    ///
    /// # Errors
    /// If the set-up is not valid, or is over 8 MiB (64 for a save, a recording or a mesh). The message names the line or field.
    pub fn new(setup: &str) -> Result<Self, Error> {
        Self::set_up(setup, None)
    }

    /// As [`Match::new`], where cars and the circuit may be files, which are looked for in `folder`.
    ///
    /// # Errors
    /// As for [`Match::new`], or if a file cannot be read.
    pub fn with_files(setup: &str, folder: impl AsRef<Path>) -> Result<Self, Error> {
        Self::set_up(setup, Some(folder.as_ref()))
    }

    /// As [`Match::with_files`], from a file and its own folder.
    ///
    /// # Errors
    /// As for [`Match::with_files`].
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let setup = text::read(path, MAX_STORED_BYTES)?;
        Self::with_files(&setup, text::folder_of(path))
            .map_err(|error| error.within(path.display()))
    }

    /// As [`Match::new`], on a mesh that is given as arrays. The set-up's `venue.course` holds the markers, and may name
    /// `surfaces`. The arrays are that course's `vertices`, `triangles` and `triangle_surfaces`.
    ///
    /// # Errors
    /// As for [`Match::new`].
    pub fn on_mesh(
        setup: &str,
        vertices: &[f32],
        triangles: &[u32],
        surfaces: &[u8],
    ) -> Result<Self, Error> {
        let most = CourseSpec::MAX_TRIANGLES;
        document::ensure(
            vertices.len() <= 9 * most && triangles.len().max(surfaces.len()) <= 3 * most,
            &format!("the mesh has over {most} triangles"),
        )?;
        let mut fields = Value::Object(json::object(text::accept(setup)?)?);
        let mesh = serde_json::json!({ "vertices": CourseSpec::packed(vertices), "triangles": CourseSpec::packed(triangles), "triangle_surfaces": CourseSpec::packed(surfaces) });
        json::overlay(&mut fields, serde_json::json!({ "venue": { "course": mesh } }));
        Self::from_setup(
            if let Value::Object(fields) = fields { fields } else { Map::new() },
            None,
            None,
        )
    }

    fn set_up(text: &str, folder: Option<&Path>) -> Result<Self, Error> {
        let fields = document::object(text)?;
        match fields.get("format").map(|format| format.as_str().unwrap_or_default()) {
            Some(save::FORMAT) => Self::from_save(fields),
            Some(tape::FORMAT) => Self::from_replay(fields),
            Some(other) => Err(Error::data(format!(
                "format is \"{}\"; a match is made from a set-up, a match_save or a replay",
                text::excerpt(other)
            ))),
            None => Self::from_setup(fields, folder, None),
        }
    }

    /// What another match on the same venue need not build again.
    pub(crate) fn grounds(&self) -> Grounds {
        Grounds { venue: self.venue.clone(), scenery: Scenery::new(&self.venue) }
    }

    /// With no cars.
    pub(super) fn empty(venue: Arc<Venue>, rules: Rules, seed: u64) -> Self {
        Self {
            venue,
            rules,
            seed,
            scenery: Scenery::default(),
            road_map: None,
            survey: Survey::default(),
            seats: Vec::new(),
            race: Race::default(),
            rally: None,
            football: None,
            contacts: Contacts::default(),
            events: Events::default(),
            ticks: 0,
            ended_us: None,
            is_paused: false,
            is_pristine: true,
            spare_ticks: 0.0,
            blend: 1.0,
            bodies: Vec::new(),
            rivals: Vec::new(),
            nearby: Nearby::default(),
            grid_m: 0.0,
            tape: None,
            playback: None,
            keyframes: Vec::new(),
        }
    }

    /// `grounds` stand for the set-up's own venue.
    pub(crate) fn from_setup(
        fields: Map<String, Value>,
        folder: Option<&Path>,
        grounds: Option<Grounds>,
    ) -> Result<Self, Error> {
        let spec = MatchSpec::from_fields(fields)?;
        let Grounds { venue, scenery } = match grounds {
            Some(grounds) => grounds,
            None => Venue::new(&spec, folder)
                .map(|venue| Grounds { scenery: Scenery::new(&venue), venue: Arc::new(venue) })?,
        };
        let mut game = Self { scenery, ..Self::empty(venue, spec.rules()?, spec.seed.0) };
        let football = spec.football_rules()?;
        game.rally = game.stage().map(|_| Rally::new(spec.venue.rally, folder)).transpose()?;
        game.check_course()?;
        let mut entrants = Vec::new();
        for (index, fields) in spec.seats.into_iter().enumerate() {
            let entrant = game
                .check_seat(fields, folder)
                .map_err(|error| error.within(format_args!("seats[{index}]")))?;
            game.grid_m = game.grid_m.at_least(entrant.1.own.spec.body.size_m[2].into());
            entrants.push(entrant);
        }
        let count: usize = entrants.iter().map(|(spec, _)| spec.count).sum();
        let room = game.grid_room();
        if game.rules.is_derby() && count < 2 {
            return Err(Error::data(
                "seats must hold two cars or more for a derby; to drive alone, give \"rules\": \"none\"",
            ));
        } else if count > room {
            return Err(Error::data(format!(
                "seats holds {count} cars; this venue's grid takes at most {room}"
            )));
        }
        if game.rules.mode == Mode::Football {
            game.bring_ball(football, count)?;
        }
        for (spec, entry) in &entrants {
            (0..spec.count)
                .for_each(|_| game.add_seat(game.seats.len(), spec, entry.clone(), count));
        }
        if let Some(index) =
            game.seats.iter().position(|seat| game.venue.check_inside(seat.start.0).is_err())
        {
            return Err(Error::data(format!(
                "venue.arena: its pillars leave car {index} no room to start"
            )));
        }
        game.survey_for_bots(
            entrants.iter().any(|(spec, entry)| spec.advice || entry.personality.is_some()),
        )?;
        game.restart();
        Ok(game)
    }

    /// The circuit, if the venue has one, in the match's own frame.
    pub fn circuit(&self) -> Option<&Circuit> {
        self.venue.circuit.as_ref()
    }

    /// The stage, if the venue is one.
    pub fn stage(&self) -> Option<&Stage> {
        self.venue.stage.as_ref()
    }

    /// The pitch, if the venue is one.
    pub fn pitch(&self) -> Option<&PitchSpec> {
        self.venue.pitch.as_ref()
    }

    /// The arena, if the venue is one.
    pub fn arena(&self) -> Option<&ArenaSpec> {
        self.venue.arena.as_ref()
    }

    /// The health of a part of a seat's car, from 1 (whole) to 0 (destroyed).
    pub fn health(&self, seat: usize, part: Part) -> Option<f32> {
        self.seats.get(seat).map(|seat| seat.body.damage.health(part))
    }

    /// The car in a seat, as it drives now.
    pub fn car(&self, seat: usize) -> Option<&CarSpec> {
        self.seats.get(seat).map(|seat| &seat.body.model.spec)
    }

    /// How many seats there are, empty ones included.
    pub fn seat_count(&self) -> usize {
        self.seats.len()
    }

    /// Ticks since the set-up or the last rematch.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// The stage that it is at.
    pub fn phase(&self) -> Phase {
        match self.ended_us {
            Some(_) => Phase::Over,
            None if self.ticks < self.rules.countdown_ticks => Phase::Countdown,
            None => Phase::Running,
        }
    }

    /// Since the start. It is 0 in the countdown, and stops at the end.
    pub(super) fn time_us(&self) -> u64 {
        let ticks = self
            .football
            .as_ref()
            .map_or(self.ticks.saturating_sub(self.rules.countdown_ticks), |it| it.played_ticks);
        self.ended_us.unwrap_or((ticks * 1_000_000 + u64::from(TICK_HZ / 2)) / u64::from(TICK_HZ))
    }

    /// Takes the events that have not been read, oldest first. Each is given once.
    pub fn events(&mut self) -> impl Iterator<Item = MatchEvent> {
        std::iter::from_fn(|| self.events.unread.pop_front())
    }
}
