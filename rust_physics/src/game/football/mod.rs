//! Car football: its state, and the periods that a game goes through.

mod ball;
mod cars;
mod records;
mod reel;
mod spec;

use reel::Reel;
use serde::{Deserialize, Serialize};
pub use spec::FootballRules;

use super::events::{Body, MatchEvent};
use super::game::{Match, Phase};
use super::mode::Mode;
use crate::contract::event_kind;
use crate::driver::MAX_PLAYERS;
use crate::error::Error;
use crate::files::document::{ensure, to_value, unhashed};
use crate::math::{Bounded, Random, Vec2, Vec3};
use crate::vehicle::Controls;
use crate::venue::{KICKOFF_SPOTS, PADS};
use crate::world::planar::{Contacts, TICK_HZ};

/// In the order of their codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Period {
    Kickoff,
    Play,
    Goal,
    Replay,
    Over,
}

/// What one car has done in a game of football.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct PlayerStats {
    /// A [`team`](crate::contract::team) code.
    pub team: u8,
    pub points: u32,
    pub goals: u32,
    pub assists: u32,
    pub saves: u32,
    pub shots: u32,
    pub demolitions: u32,
    pub touches: u32,
    pub own_goals: u32,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Player {
    stats: PlayerStats,
    pub boost: f32,
    is_boosting: bool,
    /// Since its dodge began, until it may dodge again.
    dodge_ticks: Option<u32>,
    has_kicked: bool,
    was_pressing: bool,
    away_ticks: u32,
    /// Its velocity and spin before any hit that is under way.
    motion: [Vec3; 2],
    wants_skip: bool,
    /// By the game's clock, since the kickoff: when it last met the ball, and when that last counted.
    met_tick: Option<u64>,
    counted_tick: Option<u64>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Goal {
    team: u8,
    scorer: Option<usize>,
    assist: Option<usize>,
    own_goal: Option<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Football {
    pub rules: FootballRules,
    pub players: Vec<Player>,
    /// How many ticks the clock has run for.
    pub played_ticks: u64,
    /// The match's tick at which the last kickoff's countdown ends.
    pub go_tick: u64,
    period: Period,
    /// How long the slow motion or the replay has lasted.
    period_ticks: u32,
    /// In slow motion, how much of the world's next tick has passed.
    owed: f32,
    is_overtime: bool,
    kickoffs: u32,
    score: [u32; 2],
    last_goal: Option<Goal>,
    /// Until each pad returns.
    pad_ticks: [u32; PADS],
    /// Who last played the ball, and whether it was then already on its way into their own goal.
    last_touch: Option<(usize, bool)>,
    /// The ball's, when no hit was last under way.
    ball_velocity: Vec2,
    /// Where the ball has been by a wall, and for how long.
    lodged: (Vec2, u32),
    #[serde(serialize_with = "unhashed")]
    reel: Reel,
}

fn ticks(seconds: f32) -> u32 {
    (seconds * TICK_HZ as f32 + 0.5) as u32
}

/// 1 for the team that attacks northwards.
fn northwards(team: u8) -> f64 {
    if team == 0 { 1.0 } else { -1.0 }
}

impl Football {
    fn new(rules: FootballRules, count: usize) -> Self {
        let player = |index| Player {
            stats: PlayerStats { team: (2 * index >= count).into(), ..PlayerStats::default() },
            ..Player::default()
        };
        Self {
            players: (0..count).map(player).collect(),
            played_ticks: 0,
            go_tick: 0,
            period: Period::Kickoff,
            period_ticks: 0,
            owed: 0.0,
            is_overtime: false,
            kickoffs: 0,
            score: [0; 2],
            last_goal: None,
            pad_ticks: [0; PADS],
            last_touch: None,
            ball_velocity: Vec2::ZERO,
            lodged: (Vec2::ZERO, 0),
            reel: Reel::new(rules.replay_s),
            rules,
        }
    }

    fn begin(&mut self, period: Period) {
        (self.period, self.period_ticks, self.owed) = (period, 0, 0.0);
    }

    /// How long the slow motion or the replay lasts. The reel is not asked, since it is no part of the hash.
    fn stoppage_ticks(&self) -> u32 {
        match self.period {
            Period::Goal => ticks(self.rules.slow_s),
            Period::Replay => ticks(self.rules.replay_s / self.rules.replay_rate),
            _ => 0,
        }
    }

    pub fn is_after_goal(&self) -> bool {
        matches!(self.period, Period::Goal | Period::Replay)
    }

    pub fn skip_replay(&mut self) {
        if self.period == Period::Replay {
            self.period_ticks = self.stoppage_ticks();
        }
    }
}

impl Match {
    /// In football, blue's goals and orange's.
    pub fn score(&self) -> Option<[u32; 2]> {
        self.football.as_ref().map(|it| it.score)
    }

    /// In football, what a seat has done.
    pub fn player(&self, seat: usize) -> Option<PlayerStats> {
        Some(self.football.as_ref()?.players.get(seat)?.stats)
    }

    /// For a match that is being set up with this many seats. The ball is its first prop.
    pub(super) fn bring_ball(&mut self, rules: FootballRules, count: usize) -> Result<(), Error> {
        let is_even = (2..=MAX_PLAYERS).contains(&count) && count.is_multiple_of(2);
        ensure(
            is_even,
            &format!(
                "seats holds {count} cars; football takes 2, 4, 6 or 8, of which the first half are blue"
            ),
        )?;
        self.scenery.last_id += 1;
        self.scenery.add_prop(self.scenery.last_id, ball::new(&rules));
        self.football = Some(Box::new(Football::new(rules, count)));
        Ok(())
    }

    pub(super) fn start_football(&mut self) {
        if let Some(football) = &mut self.football {
            **football = Football::new(football.rules, self.seats.len());
            self.kick_off();
            self.seats
                .iter_mut()
                .for_each(|seat| seat.start = (seat.body.point(), seat.body.nose(), 0.0));
        }
    }

    /// Whether loaded state is sound.
    pub(super) fn check_football(&self) -> Result<(), Error> {
        ensure(
            self.football.is_some() == (self.rules.mode == Mode::Football),
            "it does not match the rules",
        )?;
        let Some(football) = &self.football else { return Ok(()) };
        FootballRules::changed(Some(to_value(&football.rules)))?;
        let count = self.seats.len();
        let is_sound = self.pitch().is_some()
            && matches!(self.scenery.props.first(), Some(Some(_)))
            && football.players.len() == count
            && count <= MAX_PLAYERS
            && football.players.iter().all(|it| it.stats.team < 2)
            && football.last_touch.is_none_or(|it| it.0 < count);
        ensure(is_sound, "it does not match the pitch, the ball or the seats")
    }

    /// Before each tick. It says how the cars find it, or gives `None` if the world stands still in it.
    #[inline]
    pub(super) fn whistle(&mut self, given: &[Controls], phase: Phase) -> Option<Phase> {
        let Some(football) = &mut self.football else { return Some(phase) };
        football.period_ticks += u32::from(football.is_after_goal());
        match football.period {
            Period::Kickoff if self.ticks < football.go_tick => return Some(Phase::Countdown),
            Period::Kickoff => football.begin(Period::Play),
            Period::Goal => football.owed += football.rules.slow_rate,
            _ => {}
        }
        if football.period == Period::Goal && football.owed >= 1.0 {
            football.owed -= 1.0;
            return Some(phase);
        } else if matches!(football.period, Period::Play | Period::Over) {
            return Some(phase);
        }
        // The replay ends once every person has asked.
        let (mut people, mut asking) = (0, 0);
        let pairs = self.seats.iter_mut().zip(&mut football.players).enumerate();
        for (index, (seat, player)) in pairs.filter(|(_, (seat, _))| seat.is_driven_by_hand()) {
            seat.controls = given.get(index).copied().unwrap_or_default().quantised();
            if football.period == Period::Replay {
                player.wants_skip |= player.presses(&seat.controls);
            }
            (people, asking) = (people + 1, asking + u32::from(player.wants_skip));
        }
        if people > 0 && asking == people {
            football.skip_replay();
        }
        None
    }

    /// After each tick.
    pub(super) fn keep_period(&mut self) {
        let is_time = self.race.deadline_us.is_some_and(|it| self.time_us() >= it);
        let Some(football) = &mut self.football else { return };

        let (is_done, is_level) = (
            football.period_ticks >= football.stoppage_ticks(),
            football.score[0] == football.score[1],
        );
        match football.period {
            Period::Goal if is_done => {
                football.begin(Period::Replay);
                self.events.push(MatchEvent::new(event_kind::REPLAY));
            }
            Period::Replay if is_done && football.is_overtime => self.blow_for_time(),
            Period::Replay if is_done && !is_time => self.kick_off(),
            Period::Play | Period::Replay if is_done && is_time => {
                if is_level && !football.is_overtime && football.rules.overtime_s > 0.0 {
                    football.is_overtime = true;
                    self.race.deadline_us = self
                        .race
                        .deadline_us
                        .map(|it| it + (f64::from(football.rules.overtime_s) * 1e6) as u64);
                    self.events.push(MatchEvent::new(event_kind::OVERTIME));
                    self.kick_off();
                } else {
                    self.blow_for_time();
                }
            }
            _ => {}
        }
    }

    /// Teammates take different spots, and each opponent the one across the middle. A wreck returns as new.
    fn kick_off(&mut self) {
        for index in 0..self.seats.len() {
            if self.seats[index].body.damage.is_wrecked() {
                self.seats[index].body.damage.repair(None);
                self.tell_mishaps(index);
            }
        }
        let (Some(football), Some(pitch)) = (&mut self.football, &self.venue.pitch) else { return };
        football.kickoffs += 1;
        let mut random = Random::new(Random::new(self.seed).bits() ^ u64::from(football.kickoffs));
        let mut spots: [Vec2; KICKOFF_SPOTS] =
            std::array::from_fn(|index| pitch.kickoff_spot(index));
        (1..KICKOFF_SPOTS)
            .for_each(|index| spots.swap(index, (random.bits() % (index as u64 + 1)) as usize));

        football.begin(Period::Kickoff);
        (football.go_tick, football.pad_ticks) =
            (self.ticks + self.rules.countdown_ticks, [0; PADS]);
        football.reel.clear();
        let (boost, a_side) = (
            football.rules.kickoff_boost.at_most(football.rules.tank),
            self.seats.len().div_ceil(2),
        );
        for (index, (seat, player)) in self.seats.iter_mut().zip(&mut football.players).enumerate()
        {
            *player = Player {
                stats: player.stats,
                boost,
                was_pressing: player.was_pressing,
                ..Player::default()
            };
            let point = spots[index % a_side] * northwards(player.stats.team);
            seat.body.place(point, -point.normalised(), 0.0);
            (seat.before, seat.is_demolished) = (seat.body.pose, false);
        }
        self.events.push(MatchEvent::new(event_kind::KICKOFF).with(football.kickoffs, 0.0));
        self.contacts = Contacts::default();
        self.place_ball(Vec2::ZERO, Vec2::ZERO, 0.0);
    }

    fn blow_for_time(&mut self) {
        self.ended_us = Some(self.time_us());
        let Some(football) = &mut self.football else { return };
        football.begin(Period::Over);
        let has_won = |seat: &usize| {
            let team = usize::from(football.players[*seat].stats.team);
            football.score[team] > football.score[1 - team]
        };
        let winner = self.race.order.iter().copied().find(has_won);
        winner.into_iter().for_each(|seat| self.seats[seat].tally.has_won = true);
        self.events
            .push(MatchEvent { body: winner.map(Body::Car), ..MatchEvent::new(event_kind::OVER) });
    }
}
