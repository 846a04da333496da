//! The games that a match can be. Each acts before and after the world's step, and keeps its own state.

pub(crate) mod attack;
mod contest;
pub(crate) mod derby;
pub(crate) mod football;
mod free;
mod race;
pub(crate) mod rally;
pub(crate) mod revision;
mod rules;
mod standing;
pub(crate) mod timing;

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

pub(crate) use attack::Attack;
pub use contest::Phase;
pub(crate) use contest::{Clock, Contest};
pub(crate) use derby::Derby;
pub use football::PlayerStats;
pub(crate) use football::{Football, FootballRules};
pub(crate) use free::Free;
pub(crate) use race::Race;
pub(crate) use rally::Rally;
pub(crate) use rules::{ModeKind, Rules, RulesSpec};
use serde::Serialize;
use serde_json::Value;
pub use standing::Standing;
pub(crate) use timing::{Runner, Timing};

use crate::contract::{event_kind, recovery_cause};
use crate::driver::{Bot, Senses};
use crate::error::Error;
use crate::files::document::ensure;
use crate::vehicle::body_assists::Boost;
use crate::venue::{RallySpec, Venue};
use crate::world::{Credit, MatchEvent, Placement, World};

#[derive(Clone, Serialize)]
pub(crate) enum Mode {
    Free(Free),
    Race(Race),
    Rally(Rally),
    Attack(Attack),
    Derby(Derby),
    Football(Box<Football>),
}

/// Why a car is put back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Respawn {
    /// By its driver, or by the game.
    Asked,
    /// Its bot has given up.
    Stuck,
    Fell,
}

impl Respawn {
    /// An [`event_kind`], where the rules count no recoveries.
    fn event_kind(self) -> usize {
        if self == Self::Stuck { event_kind::RESCUE } else { event_kind::RESPAWN }
    }

    /// A [`recovery_cause`], where they do.
    fn cause(self) -> usize {
        if self == Self::Fell { recovery_cause::FELL } else { recovery_cause::ASKED }
    }
}

/// What some modes need to know of a set-up, beside its rules.
#[derive(Default)]
pub(crate) struct ModeExtras {
    /// Changes to football's usual numbers.
    pub football: Option<Value>,
    pub rally: Option<Arc<RallySpec>>,
    /// How many cars there are.
    pub count: usize,
}

impl Mode {
    /// With no rules it is practice for whatever is usual on the venue: cars are timed and put back, but nobody wins.
    pub fn new(
        venue: &Venue,
        rules: &Rules,
        extras: ModeExtras,
        world: &mut World,
    ) -> Result<Self, Error> {
        ensure(
            rules.mode != ModeKind::Derby || extras.count >= 2,
            "seats must hold two cars or more for a derby; to drive alone, give \"rules\": \"none\"",
        )?;
        Ok(match rules.played_on(venue) {
            ModeKind::None => Self::Free(Free),
            ModeKind::Race => Self::Race(Race::default()),
            ModeKind::Rally => Self::Rally(Rally { spec: extras.rally, ..Rally::default() }),
            ModeKind::Attack => Self::Attack(Attack::default()),
            ModeKind::Derby => Self::Derby(Derby::new(rules)),
            ModeKind::Football => Self::Football({
                let rules = FootballRules::changed(extras.football)
                    .map_err(|error| error.within("rules.football"))?;
                Football::set_up(rules, extras.count, world)?
            }),
        })
    }
}

/// What a match asks of its mode. The defaults are those of a game with no rules.
#[expect(unused_variables, reason = "the names document the hooks")]
pub(crate) trait GameMode {
    /// Forgets how the game stood, before the cars are entered again.
    fn reset(&mut self) {
        self.timing_mut().into_iter().for_each(|it| *it = Timing::default());
    }

    /// Takes in a car that stands at its start.
    fn enter(&mut self, seat: usize, world: &World, contest: &Contest) {}

    /// Takes a seat out of the order.
    fn withdraw(&mut self, seat: usize) {
        self.timing_mut().into_iter().for_each(|it| it.withdraw(seat));
    }

    /// Once every car has been entered.
    fn start(&mut self, world: &mut World, contest: &mut Contest) {}

    /// The phase as the cars find it in this tick, or `None` if the world stands still in it.
    fn begin_tick(&mut self, contest: &Contest) -> Option<Phase> {
        Some(contest.phase())
    }

    /// Whether the tick that is beginning adds to the clock.
    fn runs_clock(&self, contest: &Contest) -> bool {
        contest.clock.ticks >= contest.clock.go_tick
    }

    /// In place of a step. `people` yields the seats that people drive.
    fn stand_still(&mut self, people: &mut dyn Iterator<Item = usize>, world: &World) {}

    /// Works out what every bot is to know in this tick.
    fn brief_bots(&mut self, world: &World) {}

    /// Has a bot that follows no road decide what to do.
    fn direct(&self, bot: &mut Bot, senses: Senses, world: &World, venue: &Venue) {
        bot.wait(senses);
    }

    /// Once the controls are known, and before anything moves.
    fn before_step(&mut self, phase: Phase, world: &mut World, contest: &mut Contest) {}

    fn credit(&mut self, credit: Credit) {}

    fn after_step(&mut self, phase: Phase, world: &mut World, contest: &mut Contest) {}

    /// After every tick, whether or not the world moved.
    fn end_tick(&mut self, world: &mut World, contest: &mut Contest) {}

    /// Whether a person may have a car that goes this fast put back.
    fn may_recover(&self, speed_mps: f64) -> bool {
        true
    }

    /// Puts a car back in the game, and tells of that. `on_path` is where its own path would have it.
    fn respawn(
        &mut self,
        seat: usize,
        on_path: Option<Placement>,
        why: Respawn,
        world: &mut World,
        contest: &mut Contest,
    ) {
        let placement = on_path.unwrap_or_else(|| contest.clear_placement(seat, world));
        world.put_down(seat, placement);
        contest.events.push(MatchEvent::of_car(why.event_kind(), seat, placement.point));
    }

    /// Whether nothing but the world moves a car that is being driven, so that a client can predict its own.
    fn leaves_cars_alone(&self) -> bool {
        true
    }

    /// What a tank of boost holds. It refuses if tanks may not be filled now.
    fn boost_capacity(&self) -> Result<f32, Error> {
        Ok(Boost::FULL)
    }

    /// Refuses if cars may not join or leave.
    fn check_open_to_seats(&self) -> Result<(), Error> {
        Ok(())
    }

    /// Refuses if the game cannot do without this wall, prop, patch or trigger.
    fn check_removable(&self, id: u32) -> Result<(), Error> {
        Ok(())
    }

    /// If it follows cars round a lap or to a finish.
    fn timing(&self) -> Option<&Timing> {
        None
    }

    fn timing_mut(&mut self) -> Option<&mut Timing> {
        None
    }

    /// The seats that have a car or a result, the leader first.
    fn order(&self) -> &[usize] {
        self.timing().map_or(&[], |it| &it.order)
    }

    /// Fills in what it counts beside the timing.
    fn report(&self, seat: usize, contest: &Contest, standing: &mut Standing) {}

    fn winner(&self, contest: &Contest) -> Option<usize> {
        self.timing()?.winner()
    }

    /// Each team's goals.
    fn score(&self) -> Option<[u32; 2]> {
        None
    }

    fn player(&self, seat: usize) -> Option<PlayerStats> {
        None
    }

    /// Adds its own fields to a match's description.
    fn describe(&self, description: &mut Value) {}

    /// As `Match::read`, for the kinds that it adds or changes.
    fn read(
        &self,
        kind: usize,
        blend: f32,
        world: &World,
        contest: &Contest,
        out: &mut [f32],
    ) -> Option<usize> {
        None
    }

    /// Whether loaded state suits this world and venue.
    fn check(&self, world: &World, contest: &Contest) -> Result<(), Error> {
        Ok(())
    }
}

impl Deref for Mode {
    type Target = dyn GameMode;

    #[inline]
    fn deref(&self) -> &Self::Target {
        match self {
            Self::Free(mode) => mode,
            Self::Race(mode) => mode,
            Self::Rally(mode) => mode,
            Self::Attack(mode) => mode,
            Self::Derby(mode) => mode,
            Self::Football(mode) => &**mode,
        }
    }
}

impl DerefMut for Mode {
    #[inline]
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Free(mode) => mode,
            Self::Race(mode) => mode,
            Self::Rally(mode) => mode,
            Self::Attack(mode) => mode,
            Self::Derby(mode) => mode,
            Self::Football(mode) => &mut **mode,
        }
    }
}

/// Replaces a seat's entry in a list, or adds that of the next seat.
pub(crate) fn set_for_seat<T>(list: &mut Vec<T>, seat: usize, entry: T) {
    match list.get_mut(seat) {
        Some(old) => *old = entry,
        None => list.push(entry),
    }
}

fn check_order(order: &[usize], seats: usize) -> Result<(), Error> {
    ensure(
        order.len() <= seats && order.iter().all(|&seat| seat < seats),
        "order does not match the seats",
    )
}
