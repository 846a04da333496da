//! Which game is played, and the rules that every game shares.

use garde::Validate;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::football::FootballRules;
use super::setup::MatchSpec;
use crate::error::Error;
use crate::files::json;
use crate::road::seconds;
use crate::world::planar::TICK_HZ;

/// The factor on damage in a race and on a stage. A derby's is 1.
const RACE_DAMAGE: f32 = 0.55;
const FOOTBALL_S: f64 = 150.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Mode {
    None,
    Race,
    Derby,
    Rally,
    Football,
    #[serde(alias = "time_attack")]
    Attack,
}

impl Mode {
    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Race => "race",
            Self::Derby => "derby",
            Self::Rally => "rally",
            Self::Attack => "attack",
            Self::Football => "football",
        }
    }

    /// What it is called in a sentence, and the venue that it needs.
    fn words(self) -> [&'static str; 2] {
        match self {
            Self::None => ["a match with no rules", ""],
            Self::Race => ["a race", "a circuit"],
            Self::Derby => ["a derby", "an arena"],
            Self::Rally => ["a rally", "a stage"],
            Self::Attack => ["a time attack", "a course"],
            Self::Football => ["football", "a pitch"],
        }
    }
}

#[derive(Clone, Debug, Default, Deserialize, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
struct RulesSpec {
    mode: Option<Mode>,
    #[garde(range(min = 1, max = 9999))]
    laps: Option<u32>,
    #[garde(range(min = 0.0, max = 600.0))]
    countdown_s: Option<f64>,
    #[garde(range(min = 0.0, max = 1e6))]
    finish_within_s: Option<f64>,
    slipstream: Option<bool>,
    boost: Option<bool>,
    #[garde(range(min = 0.0, max = 100.0))]
    damage: Option<f32>,
    #[garde(range(min = 0.01, max = 1e6))]
    time_limit_s: Option<f64>,
    football: Option<Value>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Rules {
    pub mode: Mode,
    /// `None` where there is no finish. A stage is one lap.
    pub laps: Option<u32>,
    pub countdown_ticks: u64,
    pub finish_within_us: u64,
    pub slipstream: bool,
    pub time_limit_us: Option<u64>,
    /// A factor on all damage.
    pub damage: f32,
    /// Whether the boost control gives thrust.
    #[serde(
        default = "Rules::boost_in_version_1",
        serialize_with = "crate::files::document::unhashed"
    )]
    pub boost: bool,
}

impl Rules {
    fn boost_in_version_1() -> bool {
        true
    }

    pub fn is_derby(&self) -> bool {
        self.mode == Mode::Derby
    }

    /// As a set-up would give them, with nothing left to a default.
    pub fn to_value(self) -> Value {
        let mut rules = serde_json::json!({
            "mode": self.mode,
            "laps": self.laps,
            "countdown_s": self.countdown_ticks as f64 / f64::from(TICK_HZ),
            "finish_within_s": seconds(self.finish_within_us),
            "slipstream": self.slipstream,
            "boost": self.boost,
            "damage": crate::files::document::to_value(&self.damage),
            "time_limit_s": self.time_limit_us.map(seconds),
        });
        json::tidy(&mut rules);
        rules
    }
}

impl MatchSpec {
    fn rules_spec(&self) -> Result<RulesSpec, Error> {
        let mut given = match self.rules.clone() {
            Some(Value::String(mode)) => serde_json::json!({ "mode": mode }),
            given => given.unwrap_or_else(|| Map::new().into()),
        };
        if let Some(Value::String(mode)) = given.get_mut("mode") {
            mode.make_ascii_lowercase();
        }
        json::typed(&given).map_err(|error| error.within("rules"))
    }

    pub(super) fn asked_mode(&self) -> Result<Option<Mode>, Error> {
        self.rules_spec().map(|spec| spec.mode)
    }

    pub(super) fn football_rules(&self) -> Result<FootballRules, Error> {
        FootballRules::changed(self.rules_spec()?.football)
            .map_err(|error| error.within("rules.football"))
    }

    pub(super) fn rules(&self) -> Result<Rules, Error> {
        let (spec, usual) =
            (self.rules_spec()?, self.venue.kinds().next().map_or(Mode::None, |it| it.1));
        let mode = spec.mode.unwrap_or(usual);
        let [game, venue] = mode.words();
        let fault = match mode {
            _ if mode != usual && mode != Mode::None => {
                Some(format!("rules: {game} needs a venue with {venue}"))
            }
            Mode::Race | Mode::Rally | Mode::Attack if self.seats.is_empty() => {
                Some(format!("seats is empty; {game} needs a car"))
            }
            _ if mode != Mode::Football && spec.football.is_some() => {
                Some("rules: `football` is only for that mode".into())
            }
            _ if !matches!(mode, Mode::Derby | Mode::Football) && spec.time_limit_s.is_some() => {
                Some("rules: time_limit_s is only for a derby or football".into())
            }
            Mode::Derby | Mode::Rally | Mode::Football
                if spec.laps.is_some_and(|laps| laps > 1) =>
            {
                Some(format!("rules: {game} has no laps"))
            }
            _ => None,
        };
        fault.map_or(Ok(()), |fault| Err(Error::data(fault)))?;
        let (laps, countdown_s, finish_within_s, damage) = match mode {
            Mode::Race => (spec.laps.or(Some(3)), 3.0, 30.0, RACE_DAMAGE),
            Mode::Rally => (Some(1), 5.0, 600.0, RACE_DAMAGE),
            Mode::Attack => (spec.laps.or(Some(1)), 3.0, 600.0, 0.0),
            Mode::Derby => (None, 3.0, 30.0, 1.0),
            Mode::Football => (None, 3.0, 30.0, 0.0),
            Mode::None => (None, 0.0, 30.0, 0.0),
        };
        let microseconds = |seconds: f64| (seconds * 1e6 + 0.5) as u64;
        Ok(Rules {
            mode,
            laps,
            countdown_ticks: (spec.countdown_s.unwrap_or(countdown_s) * f64::from(TICK_HZ) + 0.5)
                as u64,
            finish_within_us: microseconds(spec.finish_within_s.unwrap_or(finish_within_s)),
            slipstream: spec.slipstream.unwrap_or(matches!(usual, Mode::Race | Mode::None)),
            time_limit_us: spec
                .time_limit_s
                .or((mode == Mode::Football).then_some(FOOTBALL_S))
                .map(microseconds),
            damage: spec.damage.unwrap_or(damage),
            boost: spec.boost.unwrap_or(false),
        })
    }
}
