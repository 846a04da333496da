//! A whole match as versioned JSON of our own fields, and the hash of the same.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::MAX_SEATS;
use super::football::Football;
use super::game::{Match, Survey};
use super::mode::Rules;
use super::race::Race;
use super::rally::Rally;
use super::scenery::Scenery;
use super::seat::Seat;
use super::setup::MatchSpec;
use super::venue::Venue;
use crate::driver::PersonalitySpec;
use crate::error::Error;
use crate::files::document::{self, ensure};
use crate::math::OutputHash;
use crate::vehicle::CarModel;

pub(super) const FORMAT: &str = "match_save";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Save<Venue, State> {
    format: String,
    version: u32,
    /// A set-up with no seats.
    venue: Venue,
    state: State,
}

/// It borrows to be written, and owns once it is read.
#[derive(Serialize, Deserialize)]
struct State<Seats, Scenery, Race, Rally, Football> {
    ticks: u64,
    ended_us: Option<u64>,
    #[serde(with = "document::as_text")]
    seed: u64,
    rules: Rules,
    grid_m: f64,
    #[serde(serialize_with = "document::unhashed")]
    survey: Survey,
    #[serde(serialize_with = "document::unhashed")]
    is_pristine: bool,
    seats: Seats,
    scenery: Scenery,
    race: Race,
    #[serde(skip_serializing_if = "Option::is_none")]
    rally: Option<Rally>,
    #[serde(skip_serializing_if = "Option::is_none")]
    football: Option<Football>,
}

impl Match {
    /// The venue, the cars, the bots and everything about them, as JSON to store or send. [`Match::new`] loads it.
    pub fn save(&self) -> String {
        serde_json::to_string(&self.saved()).unwrap_or_default()
    }

    pub(crate) fn save_value(&self) -> Value {
        document::to_value(&self.saved())
    }

    /// A hash of the whole state after the last tick, bots included. It does not depend on frame times, on names,
    /// or on what has been read or recorded.
    pub fn hash(&self) -> OutputHash {
        let mut hash = OutputHash::default();
        hash.add_state(&self.state_to_write());
        hash
    }

    fn saved(&self) -> impl Serialize {
        Save {
            format: FORMAT.into(),
            version: VERSION,
            venue: &self.venue.source,
            state: self.state_to_write(),
        }
    }

    fn state_to_write(&self) -> State<&[Seat], &Scenery, &Race, &Rally, &Football> {
        let Self { ticks, ended_us, seed, rules, grid_m, survey, is_pristine, .. } = *self;
        State {
            ticks,
            ended_us,
            seed,
            rules,
            grid_m,
            survey,
            is_pristine,
            seats: &self.seats,
            scenery: &self.scenery,
            race: &self.race,
            rally: self.rally.as_ref(),
            football: self.football.as_deref(),
        }
    }

    pub(super) fn from_save(fields: Map<String, Value>) -> Result<Self, Error> {
        let seats = fields.get("state").and_then(|state| state["seats"].as_array());
        ensure(
            seats.is_none_or(|seats| seats.len() <= MAX_SEATS),
            &format!("state.seats holds over {MAX_SEATS}"),
        )?;
        fields.get("state").map_or(Ok(()), |state| document::check_sizes(state, "state"))?;
        let Save::<Map<_, _>, State<Vec<Seat>, Scenery, Race, Rally, Box<Football>>> {
            venue,
            state,
            ..
        } = document::read(fields, FORMAT, VERSION)?;
        let venue = MatchSpec::from_fields(venue)
            .and_then(|spec| Venue::new(&spec, None))
            .map_err(|error| error.within("venue"))?;
        let State {
            ticks,
            ended_us,
            seed,
            rules,
            grid_m,
            survey,
            is_pristine,
            seats,
            scenery,
            race,
            rally,
            football,
        } = state;
        let mut game = Self {
            ticks,
            ended_us,
            grid_m,
            survey,
            is_pristine,
            seats,
            scenery,
            race,
            rally,
            football,
            ..Self::empty(Arc::new(venue), rules, seed)
        };
        game.check_loaded().and_then(|()| game.rebuild()).map_err(|error| error.within("state"))?;
        Ok(game)
    }

    fn check_loaded(&self) -> Result<(), Error> {
        let count = self.seats.len();
        for (index, seat) in self.seats.iter().enumerate() {
            let mut blamed = seat
                .body
                .damage
                .blamed()
                .map(|it| it as usize)
                .into_iter()
                .chain(seat.wreck.and_then(|it| it.by));
            let bots = seat
                .bot
                .iter()
                .chain(seat.adviser.as_ref().map(|it| &it.bot))
                .map(|bot| &*bot.personality)
                .chain(seat.entry.personality.as_deref());
            bots.map(|it| PersonalitySpec::from_value(document::to_value(it)).map(drop))
                .chain([
                    seat.body.check(),
                    seat.given.check(),
                    ensure(blamed.all(|by| by < count), "it blames a seat that is not there"),
                ])
                .collect::<Result<(), _>>()
                .map_err(|error| error.within(format_args!("seats[{index}]")))?;
        }
        ensure(
            !self.rules.is_derby() || self.arena().is_some(),
            "rules are a derby's, with no arena",
        )?;
        ensure(self.rally.is_some() == self.stage().is_some(), "rally does not match the venue")?;
        self.rally
            .as_ref()
            .map_or(Ok(()), |it| it.check(count))
            .map_err(|error| error.within("rally"))?;
        self.check_football().map_err(|error| error.within("football"))?;
        self.race.check(count, self.venue.timing()).map_err(|error| error.within("race"))?;
        self.scenery.check().map_err(|error| error.within("scenery"))
    }

    /// Works out what a save leaves out.
    fn rebuild(&mut self) -> Result<(), Error> {
        self.scenery.raise_walls(&self.venue);
        for seat in &mut self.seats {
            for model in [&mut seat.entry.own, &mut seat.entry.fitted, &mut seat.body.model] {
                *model = CarModel::clone(model).shared();
            }
        }
        for index in 0..self.seats.len() {
            let itinerary = self.seats[index].itinerary.clone();
            self.lay_path(index, itinerary)
                .map_err(|error| error.within(format_args!("seats[{index}].itinerary")))?;
        }
        self.survey_for_bots(self.survey.width_m.is_some())?;
        self.events.tick = self.ticks;
        self.gather_bodies();
        Ok(())
    }
}
