//! A run that can be stored, drawn and driven again.

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::ghost_v1;
use super::identity::VENUE_FIELDS;
use super::trace::{Record, Trace};
use super::verifier::Verifier;
use crate::codec::InputReader;
use crate::contract::ghost_output;
use crate::error::{Error, ErrorKind};
use crate::files::document::{self, ensure};
use crate::files::text;
use crate::game::Match;
use crate::game::recording::MAX_TICKS;
use crate::hosted::describe::Description;
use crate::math::{Bounded, Vec3};
use crate::vehicle::{CarModel, Controls};

const FORMAT: &str = "ghost";
const VERSION: u32 = 2;
/// The mode of a ghost that is only a trace.
pub(super) const HOSTED: &str = "hosted";

/// One car's run: its set-up and inputs, to drive it again, and a trace, to draw it.
#[derive(Clone, Debug, PartialEq)]
pub struct Ghost(pub(super) File);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct File {
    pub format: String,
    pub version: u32,
    pub mode: String,
    pub revision: u32,
    pub time_s: f64,
    /// The tick that it finished in, the countdown included.
    pub steps: u64,
    /// Of the set-up's venue, conditions and surfaces, which a large one may then leave out.
    /// The chain of `hashes` starts from it, so a migration leaves it as it is.
    pub venue_hash: String,
    pub setup: Map<String, Value>,
    #[serde(with = "document::base64_bytes")]
    pub inputs: Vec<u8>,
    /// After each second's ticks, and after the last.
    pub hashes: Vec<String>,
    pub trace: Trace,
    /// Each time that was added: when by the trace's clock, and how much, in microseconds.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub penalties: Vec<[u64; 2]>,
}

impl File {
    pub fn new(mode: &str, time_s: f64, mut setup: Map<String, Value>, trace: Trace) -> Self {
        // As it will be read again, so that a ghost is written the same each time.
        setup.values_mut().for_each(crate::files::json::make_whole);
        let (format, mode, venue_hash) = (FORMAT.into(), mode.into(), String::new());
        Self {
            format,
            version: VERSION,
            mode,
            revision: 0,
            time_s,
            steps: 0,
            venue_hash,
            setup,
            inputs: Vec::new(),
            hashes: Vec::new(),
            trace,
            penalties: Vec::new(),
        }
    }

    pub fn seat(&self) -> &Value {
        self.setup.get("seats").map_or(&Value::Null, |seats| &seats[0])
    }

    /// The controls of each tick after the countdown.
    pub fn driven_controls(&self) -> impl Iterator<Item = Controls> {
        // A set-up that a match wrote always gives it. These are the modes' defaults.
        let usual_s = if self.mode == "rally" { 5.0 } else { 3.0 };
        let given_s = self.setup.get("rules").and_then(|rules| rules["countdown_s"].as_f64());
        let countdown_ticks = given_s.unwrap_or(usual_s) * f64::from(Match::TICK_HZ) + 0.5;
        let mut reader = InputReader::default();
        let all = std::iter::from_fn(move || reader.next(&self.inputs));
        all.take(self.steps as usize).skip(countdown_ticks as usize)
    }
}

impl Ghost {
    /// The largest file that is read.
    pub const MAX_BYTES: usize = 32 << 20;
    /// The longest run: two hours of ticks.
    pub(crate) const MAX_STEPS: u64 = MAX_TICKS;
    /// [`Match::ghost`] gives a venue whose JSON is longer than this by its hash alone.
    const LARGE_VENUE_BYTES: usize = 1 << 20;

    /// Opens a ghost of version 1 or 2, and of any physics revision. That proves nothing about its time: see [`Verifier`].
    ///
    /// # Errors
    /// If the text is no ghost. The message names the line or field.
    pub fn new(json: &str) -> Result<Self, Error> {
        let fields = document::object(text::accept_up_to(json, Self::MAX_BYTES)?)?;
        let version = document::version(&fields, FORMAT, VERSION)?;
        let mut file: File = document::parse(fields.into())?;
        ensure(
            file.steps <= Self::MAX_STEPS,
            &format!("steps is {}; it must be at most {}", file.steps, Self::MAX_STEPS),
        )?;
        file.trace.check()?;
        if version == 1 {
            ghost_v1::migrate(&mut file);
        }
        Ok(Self(File { version: VERSION, ..file }))
    }

    /// As [`Ghost::new`], from a file.
    ///
    /// # Errors
    /// As for [`Ghost::new`], or if the file cannot be read.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        Self::new(&text::read(path, Self::MAX_BYTES)?).map_err(|error| error.within(path.display()))
    }

    /// As one JSON object.
    pub fn to_json(&self) -> String {
        serde_json::to_string(&self.0).unwrap_or_default()
    }

    /// The time that it claims.
    pub fn time_s(&self) -> f64 {
        self.0.time_s
    }

    /// The same in whole microseconds.
    pub fn time_us(&self) -> u64 {
        (self.0.time_s * 1e6 + 0.5) as u64
    }

    /// How many ticks it claims, the countdown included.
    pub fn steps(&self) -> u64 {
        self.0.steps
    }

    /// A hash of the path that it drove. A copy has the same one, even under another name or with idle inputs changed.
    pub fn run_id(&self) -> String {
        let path: Vec<_> = self.0.trace.0.iter().map(|row| &row[..4]).collect();
        document::content_hash(&json!(path))
    }

    /// Whether it holds its venue, and not only that venue's hash.
    pub fn has_venue(&self) -> bool {
        self.0.setup.contains_key("venue")
    }

    /// The same run with its venue given only by its hash, for a [`Verifier`] that knows that venue.
    #[must_use]
    pub fn without_venue(mut self) -> Self {
        VENUE_FIELDS.iter().for_each(|key| _ = self.0.setup.shift_remove(*key));
        self
    }

    /// Whether its rules give boost. Those of a version 1 ghost do only if it used boost.
    pub fn has_boost(&self) -> bool {
        self.0.setup.get("rules").is_some_and(|rules| rules["boost"] == true)
    }

    /// The same claim under rules that give no boost, to [identify](Verifier::identify) the board
    /// that it would then be for. If the run used boost, this one does not verify.
    #[must_use]
    pub fn without_boost(mut self) -> Self {
        let rule = self.0.setup.get_mut("rules").and_then(|rules| rules.get_mut("boost"));
        rule.into_iter().for_each(|rule| *rule = false.into());
        self
    }

    /// As JSON: its mode, revision, time, steps, driver's name and venue's hash, and its car as a match describes one.
    pub fn describe(&self) -> String {
        let (file, seat) = (&self.0, self.0.seat());
        let car = CarModel::from_value(&seat["car"], None)
            .ok()
            .map(|car| Description::new(&car).for_drawing());
        json!({ "mode": file.mode, "revision": file.revision, "time_s": file.time_s, "steps": file.steps, "name": seat["name"],
            "venue_hash": file.venue_hash, "has_venue": self.has_venue(), "car": car }).to_string()
    }

    /// A [`ghost_output`] record for this time since the start, with no gap.
    pub fn at(&self, time_s: f64) -> Record {
        let mut out = self.0.trace.at(time_s.within(-1e9, 1e9));
        out[ghost_output::FINISHED] = (time_s + self.added_s(time_s) >= self.0.time_s).into();
        out
    }

    /// The penalties that it had by this time.
    fn added_s(&self, time_s: f64) -> f64 {
        let earlier = self.0.penalties.iter().filter(|[at_us, _]| *at_us as f64 <= time_s * 1e6);
        earlier.map(|[_, added_us]| *added_us as f64 / 1e6).sum()
    }

    /// The same for a player who has got this far by this time, with the gap.
    pub fn against(&self, time_s: f64, distance_m: f64) -> Record {
        let mut out = self.at(time_s);
        let then_s = self.0.trace.time_s_at(distance_m);
        out[ghost_output::GAP_S] = (time_s.within(0.0, 1e9)
            - (then_s + self.added_s(then_s)).at_most(self.0.time_s.within(0.0, 1e9)))
            as f32;
        out[ghost_output::PLAYER_DISTANCE_M] = distance_m as f32;
        out
    }

    /// The same beside a seat of a match, in step with its blended poses. The match is not touched.
    ///
    /// # Errors
    /// If there is no such seat.
    pub fn beside(&self, game: &Match, seat: usize) -> Result<Record, Error> {
        let (time_s, distance_m) = game.drawn_progress(seat).ok_or_else(|| {
            let message = format!("seat is {seat}; there are {} seats", game.seat_count());
            Error::new(ErrorKind::InvalidInput, message)
        })?;
        let mut out = self.against(time_s, distance_m);
        out[ghost_output::GAP_S] += game.standing(seat).penalty_s as f32;
        if let Some(finish_s) = game.standing(seat).finish_s {
            out[ghost_output::GAP_S] = self.against(finish_s, distance_m)[ghost_output::GAP_S];
        }
        Ok(out)
    }

    /// The same for a hosted player at a position, which is placed on the ghost's own path. `near_m` is the last
    /// call's `PLAYER_DISTANCE_M`, or 0 at the start, so that another lap or a crossing is not mistaken for it.
    pub fn chased_by(&self, time_s: f64, position: Vec3<f64>, near_m: f64) -> Record {
        self.against(time_s, self.0.trace.distance_m_of(position, near_m))
    }

    /// The run as a match that drives itself, with wheels, gauges and events.
    ///
    /// # Errors
    /// If it is only a trace, has no venue, or its set-up is not valid.
    pub fn replay(&self) -> Result<Match, Error> {
        Verifier::default().replay(self)
    }
}

impl Match {
    /// The ghost of a finished run of one car that was recorded from its start.
    ///
    /// # Errors
    /// If it is not one, or a command changed it.
    pub fn ghost(&self) -> Result<Ghost, Error> {
        let (inputs, setup) = (self.solo_inputs()?, self.solo_value()?);
        let finish_s =
            self.standing(0).finish_s.ok_or_else(|| Error::data("the car has not finished"))?;
        let (verifier, is_large) =
            (Verifier::default(), setup["venue"].to_string().len() > Ghost::LARGE_VENUE_BYTES);
        verifier.add_venue(self);
        let (ghost, _) =
            verifier.drive(&setup.to_string(), inputs).map_err(|it| Error::data(it.to_string()))?;
        ensure(ghost.time_s() == finish_s, "its inputs alone do not give its time")?;
        Ok(if is_large { ghost.without_venue() } else { ghost })
    }
}
