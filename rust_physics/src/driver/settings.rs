//! What a game may change on a bot as it drives.

use garde::Validate;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::pursuit::Tactic;
use crate::error::Error;
use crate::files::document::ensure;
use crate::files::json;

const MAX_KEY: usize = super::hosted::MAX_OTHERS - 1;

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Settings {
    pub skill: f32,
    pub pace: f32,
    pub aim_m: f32,
    pub lane_m: Option<f32>,
    pub speed_limit_mps: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub quarry: Option<Quarry>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tactic: Option<Tactic>,
}

/// What a bot chases or flees: a seat, or an index among a hosted bot's others.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Quarry {
    pub key: usize,
    pub is_fled: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            skill: 1.0,
            pace: 1.0,
            aim_m: 0.0,
            lane_m: None,
            speed_limit_mps: None,
            quarry: None,
            tactic: None,
        }
    }
}

impl Settings {
    /// For the bot of one of a match's `count` seats.
    pub fn check_quarry(&self, seat: usize, count: usize) -> Result<(), Error> {
        let Some(Quarry { key, is_fled }) = self.quarry else { return Ok(()) };
        let field = if is_fled { "flee" } else { "chase" };
        ensure(key != seat, &format!("{field} is {key}, which is its own seat"))?;
        ensure(key < count, &format!("{field} is {key}; there are {count} seats, counted from 0"))
    }
}

/// Changes to [`Settings`]. A field that is left out stays as it is, and `null` restores its default.
#[derive(Clone, Copy, Debug, Default, Deserialize, Validate)]
#[serde(default)]
#[garde(allow_unvalidated)]
pub(crate) struct Tuning {
    #[garde(range(min = 0.0, max = 1.0))]
    skill: Option<f32>,
    #[garde(range(min = 0.1, max = 1.2))]
    pace: Option<f32>,
    #[garde(range(min = -100.0, max = 100.0))]
    aim_m: Option<f32>,
    #[garde(range(min = -100.0, max = 100.0))]
    lane_m: Option<f32>,
    #[garde(range(min = 0.0, max = 300.0))]
    speed_limit_mps: Option<f32>,
    #[garde(range(max = MAX_KEY))]
    chase: Option<usize>,
    #[garde(range(max = MAX_KEY))]
    flee: Option<usize>,
    tactic: Option<Tactic>,
    #[serde(skip)]
    given: [bool; 8],
}

impl Tuning {
    pub const FIELDS: [&str; 8] =
        ["skill", "pace", "aim_m", "lane_m", "speed_limit_mps", "chase", "flee", "tactic"];

    /// Takes its own fields out of an object, and leaves the rest.
    pub fn take(fields: &mut Map<String, Value>) -> Result<Self, Error> {
        let given = Self::FIELDS.map(|name| fields.contains_key(name));
        let own = Self::FIELDS.iter().filter_map(|name| fields.shift_remove_entry(*name));
        let tuning = Self { given, ..json::typed(&Value::Object(own.collect()))? };
        ensure(tuning.chase.and(tuning.flee).is_none(), "give chase or flee, not both")
            .map(|()| tuning)
    }

    /// For an object that should have held nothing else.
    pub fn refuse_others(rest: &Map<String, Value>) -> Result<(), Error> {
        rest.keys().next().map_or(Ok(()), |key| {
            let (key, known) = (crate::files::text::excerpt(key), Self::FIELDS.join(", "));
            Err(Error::data(format!("unknown field `{key}`, expected one of {known}")))
        })
    }

    pub fn apply(&self, settings: &mut Settings) {
        fn set<T>(field: &mut T, is_given: bool, value: T) {
            if is_given {
                *field = value;
            }
        }
        let ([skill, pace, aim, lane, limit, chase, flee, tactic], usual) =
            (self.given, Settings::default());
        set(&mut settings.skill, skill, self.skill.unwrap_or(usual.skill));
        set(&mut settings.pace, pace, self.pace.unwrap_or(usual.pace));
        set(&mut settings.aim_m, aim, self.aim_m.unwrap_or(usual.aim_m));
        set(&mut settings.lane_m, lane, self.lane_m);
        set(&mut settings.speed_limit_mps, limit, self.speed_limit_mps);
        set(&mut settings.tactic, tactic, self.tactic);
        settings.quarry.take_if(|it| if it.is_fled { flee } else { chase });
        let quarry =
            self.chase.or(self.flee).map(|key| Quarry { key, is_fled: self.flee.is_some() });
        settings.quarry = quarry.or(settings.quarry);
    }
}
