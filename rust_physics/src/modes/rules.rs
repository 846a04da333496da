//! Which game is played, and the rules that every game shares.

use garde::Validate;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::error::Error;
use crate::files::document::ensure;
use crate::files::json;
use crate::road::seconds;
use crate::venue::{Formation, Site, Venue};
use crate::world::{ContactKind, TICK_HZ};

/// The factor on damage in a race and on a stage. A derby's is 1.
const RACE_DAMAGE: f32 = 0.55;
const FOOTBALL_S: f64 = 150.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ModeKind {
    None,
    Race,
    Derby,
    Rally,
    Football,
    #[serde(alias = "time_attack")]
    Attack,
}

impl ModeKind {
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

    /// What it is called in a sentence.
    fn title(self) -> &'static str {
        match self {
            Self::None => "a match with no rules",
            Self::Race => "a race",
            Self::Derby => "a derby",
            Self::Rally => "a rally",
            Self::Attack => "a time attack",
            Self::Football => "football",
        }
    }

    /// What is played on a venue when the rules do not say.
    pub fn usual_on(venue: &Venue) -> Self {
        match venue {
            Venue::Plain => Self::None,
            Venue::Circuit(_) => Self::Race,
            Venue::Arena(_) => Self::Derby,
            Venue::Stage(_) => Self::Rally,
            Venue::Pitch(_) => Self::Football,
            Venue::Course(_) => Self::Attack,
        }
    }

    /// Refuses a venue that lacks what it needs.
    pub fn check_venue(self, site: &Site) -> Result<(), Error> {
        let (has_it, need) = match self {
            Self::None => (true, ""),
            Self::Race | Self::Rally | Self::Attack => {
                (site.timing_lines().is_some(), "a circuit, a stage or a course")
            }
            Self::Derby => {
                (!matches!(site.venue, Venue::Plain), "bounds, such as an arena or a course")
            }
            Self::Football => (site.venue.pitch().is_some(), "a pitch"),
        };
        ensure(has_it, &format!("{} needs a venue with {need}", self.title()))
    }

    /// Whether cars race to a line.
    fn is_timed(self) -> bool {
        matches!(self, Self::Race | Self::Rally | Self::Attack)
    }

    pub fn usual_contact(self, site: &Site) -> ContactKind {
        match (self, &site.venue) {
            (Self::Rally | Self::Attack, _) | (Self::None, Venue::Stage(_) | Venue::Course(_)) => {
                ContactKind::None
            }
            _ if site.ground.is_level() => ContactKind::Flat,
            _ => ContactKind::Solid,
        }
    }
}

#[derive(Clone, Debug, Default, Deserialize, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub(crate) struct RulesSpec {
    pub mode: Option<ModeKind>,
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
    contact: Option<ContactKind>,
    #[garde(range(min = 0.0, max = 1e6))]
    detail_m: Option<f32>,
    pub football: Option<Value>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Rules {
    pub mode: ModeKind,
    /// `None` where there is no finish. A stage is one lap.
    pub laps: Option<u32>,
    pub countdown_ticks: u64,
    pub finish_within_us: u64,
    pub slipstream: bool,
    pub time_limit_us: Option<u64>,
    /// A factor on all damage.
    pub damage: f32,
    /// Whether the boost control gives thrust.
    pub boost: bool,
    pub contact: ContactKind,
    /// Bots that are further than this from everyone who watches are stepped in low detail.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub detail_m: Option<f32>,
    /// Whether that is what this game has on this venue when the rules do not say.
    #[serde(skip)]
    pub is_usual_contact: bool,
}

impl Rules {
    /// The game that is played, or with no rules practised.
    pub fn played_on(&self, venue: &Venue) -> ModeKind {
        match (self.mode, ModeKind::usual_on(venue)) {
            (ModeKind::None, ModeKind::Football) => ModeKind::None,
            (ModeKind::None, usual) => usual,
            (mode, _) => mode,
        }
    }

    pub fn formation(&self, venue: &Venue) -> Formation {
        let is_alone = self.contact == ContactKind::None
            && matches!(self.played_on(venue), ModeKind::Attack | ModeKind::Rally);
        if is_alone { Formation::Together } else { Formation::Apart }
    }

    /// As a set-up would give them, with nothing left to a default but the usual contact.
    pub fn to_value(self) -> Value {
        let mut rules = serde_json::json!({
            "mode": self.mode,
            "laps": self.laps,
            "countdown_s": self.countdown_ticks as f64 / f64::from(TICK_HZ),
            "finish_within_s": seconds(self.finish_within_us),
            "slipstream": self.slipstream,
            "boost": self.boost,
            "detail_m": self.detail_m,
            "contact": (!self.is_usual_contact).then_some(self.contact),
            "damage": crate::files::document::to_value(&self.damage),
            "time_limit_s": self.time_limit_us.map(seconds),
        });
        json::tidy(&mut rules);
        rules
    }
}

impl RulesSpec {
    /// From a mode's name, or an object.
    pub fn read(given: Option<Value>) -> Result<Self, Error> {
        let mut given = match given {
            Some(Value::String(mode)) => serde_json::json!({ "mode": mode }),
            given => given.unwrap_or_else(|| Map::new().into()),
        };
        for key in ["mode", "contact"] {
            if let Some(Value::String(word)) = given.get_mut(key) {
                word.make_ascii_lowercase();
            }
        }
        json::typed(&given).map_err(|error| error.within("rules"))
    }

    fn check(&self, mode: ModeKind, site: &Site) -> Result<(), Error> {
        use ModeKind::*;
        mode.check_venue(site)?;
        ensure(
            self.contact != Some(ContactKind::Flat)
                || site.venue.circuit().is_none_or(|it| it.bridges_m().is_empty()),
            "contact is flat, which cannot tell a bridge from the road under it; give solid, or set the circuit's level",
        )?;
        ensure(
            self.contact != Some(ContactKind::Hosted) || matches!(mode, None | Race | Attack),
            &format!(
                "contact is hosted, which is for a race or a time attack, and not for {}",
                mode.title()
            ),
        )?;
        let is_open = site.timing_lines().is_some_and(|it| !it.has_laps);
        let kind = if site.venue.stage().is_some() { "stage" } else { "course" };
        ensure(
            !(is_open && matches!(mode, Race | Attack)) || self.laps.is_none_or(|laps| laps == 1),
            &format!("this {kind} has a finish of its own, and no laps"),
        )?;
        ensure(mode == Football || self.football.is_none(), "`football` is only for that mode")?;
        ensure(
            mode != Football || self.boost != Some(true),
            "football has boost of its own, from a tank; leave `boost` out",
        )?;
        ensure(
            matches!(mode, Derby | Football) || self.time_limit_s.is_none(),
            "time_limit_s is only for a derby or football",
        )?;
        let has_laps = !matches!(mode, Derby | Rally | Football);
        ensure(
            has_laps || self.laps.is_none_or(|laps| laps == 1),
            &format!("{} has no laps", mode.title()),
        )
    }

    /// With each default filled in.
    pub fn on(&self, site: &Site, has_cars: bool) -> Result<Rules, Error> {
        let usual = ModeKind::usual_on(&site.venue);
        let mode = self.mode.unwrap_or(usual);
        self.check(mode, site).map_err(|error| error.within("rules"))?;
        ensure(
            !mode.is_timed() || site.venue.course().is_none_or(|it| it.has_finish),
            "venue.course: finish is missing; add that marker, or for laps make the course closed, which in glTF is a start named start_finish",
        )?;
        // A race is timed along its road, and a time attack only from gate to gate.
        if let Some(gate) = site
            .venue
            .course()
            .and_then(|it| it.unreached_gate())
            .filter(|_| mode == ModeKind::Race)
        {
            return Err(Error::data(format!(
                "venue.course: no road was found to gate {gate}, counting the start as 0; look before it for a long gap or for something solid that should be decor, or else add a checkpoint or give a path"
            )));
        }
        let usual_laps = if site.timing_lines().is_some_and(|it| it.has_laps) { 3 } else { 1 };
        ensure(
            has_cars || !mode.is_timed(),
            &format!("seats is empty; {} needs a car", mode.title()),
        )?;
        let (laps, countdown_s, finish_within_s, damage) = match mode {
            ModeKind::Race => (self.laps.or(Some(usual_laps)), 3.0, 30.0, RACE_DAMAGE),
            ModeKind::Rally => (Some(1), 5.0, 600.0, RACE_DAMAGE),
            ModeKind::Attack => (self.laps.or(Some(1)), 3.0, 600.0, 0.0),
            ModeKind::Derby => (None, 3.0, 30.0, 1.0),
            ModeKind::Football => (None, 3.0, 30.0, 0.0),
            ModeKind::None => (None, 0.0, 30.0, 0.0),
        };
        let microseconds = |seconds: f64| (seconds * 1e6 + 0.5) as u64;
        Ok(Rules {
            mode,
            laps,
            countdown_ticks: (self.countdown_s.unwrap_or(countdown_s) * f64::from(TICK_HZ) + 0.5)
                as u64,
            finish_within_us: microseconds(self.finish_within_s.unwrap_or(finish_within_s)),
            slipstream: self.slipstream.unwrap_or(matches!(
                (mode, usual),
                (ModeKind::Race, _) | (ModeKind::None, ModeKind::Race | ModeKind::None)
            )),
            contact: self.contact.unwrap_or(mode.usual_contact(site)),
            is_usual_contact: self.contact.is_none_or(|it| it == mode.usual_contact(site)),
            time_limit_us: self
                .time_limit_s
                .or((mode == ModeKind::Football).then_some(FOOTBALL_S))
                .map(microseconds),
            damage: self.damage.unwrap_or(damage),
            boost: self.boost == Some(true),
            detail_m: self.detail_m,
        })
    }
}
