//! Car football: its state, and the periods that a game goes through.

mod ball;
mod cars;
mod periods;
mod records;
pub(crate) mod reel;
mod spec;

use std::cmp::Reverse;

use reel::Reel;
use serde::{Deserialize, Serialize};
use serde_json::Value;
pub use spec::FootballRules;

use super::{Contest, GameMode, Phase, Standing, check_order};
use crate::contract::event_kind;
use crate::driver::{Bot, MAX_PLAYERS, Play, Senses, TeamSheet};
use crate::error::Error;
use crate::files::document::{ensure, to_value};
use crate::math::{Random, Vec2, Vec3};
use crate::venue::{KICKOFF_SPOTS, PADS, Venue};
use crate::world::{GridSlot, TICK_HZ, Vehicle, World};

const BALL_ID: u32 = 1;

/// In the order of their codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum Period {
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

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Player {
    pub stats: PlayerStats,

    pub is_boosting: bool,
    /// Since its dodge began, until it may dodge again.
    pub dodge_ticks: Option<u32>,
    pub has_kicked: bool,
    pub was_pressing: bool,
    pub away_ticks: u32,
    /// Its velocity and spin before any hit that is under way.
    pub motion: [Vec3; 2],
    pub wants_skip: bool,
    /// By the game's clock, since the kickoff: when it last met the ball, and when that last counted.
    pub met_tick: Option<u64>,
    pub counted_tick: Option<u64>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Goal {
    pub team: u8,
    pub scorer: Option<usize>,
    pub assist: Option<usize>,
    pub own_goal: Option<usize>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Football {
    pub rules: FootballRules,
    pub players: Vec<Player>,
    pub period: Period,
    /// How long the slow motion or the replay has lasted.
    pub period_ticks: u32,
    /// In slow motion, how much of the world's next tick has passed.
    pub owed: f32,
    pub is_overtime: bool,
    pub kickoffs: u32,
    pub score: [u32; 2],
    pub last_goal: Option<Goal>,
    /// Until each pad returns.
    pub pad_ticks: [u32; PADS],
    /// Who last played the ball, and whether it was then already on its way into their own goal.
    pub last_touch: Option<(usize, bool)>,
    /// The ball's, when no hit was last under way.
    pub ball_velocity: Vec2,
    /// Where the ball has been by a wall, and for how long.
    pub lodged: (Vec2, u32),
    /// By points.
    pub order: Vec<usize>,
    pub winner: Option<usize>,
    #[serde(skip)]
    pub reel: Reel,
    /// What every bot knows of the game in this tick.
    #[serde(skip)]
    pub sheet: Option<TeamSheet>,
}

fn ticks(seconds: f32) -> u32 {
    (seconds * TICK_HZ as f32 + 0.5) as u32
}

/// 1 for the team that attacks northwards.
fn northwards(team: u8) -> f64 {
    if team == 0 { 1.0 } else { -1.0 }
}

impl Football {
    /// For a match of this many seats. It adds the ball, as the world's first prop.
    pub fn set_up(
        rules: FootballRules,
        count: usize,
        world: &mut World,
    ) -> Result<Box<Self>, Error> {
        let is_even = (2..=MAX_PLAYERS).contains(&count) && count.is_multiple_of(2);
        ensure(
            is_even,
            &format!(
                "seats holds {count} cars; football takes 2, 4, 6 or 8, of which the first half are blue"
            ),
        )?;
        world.scenery.last_id = BALL_ID;
        world.scenery.add_prop(BALL_ID, ball::new(&rules)?);
        Ok(Box::new(Self::new(rules, count)))
    }

    pub fn new(rules: FootballRules, count: usize) -> Self {
        let player = |index| Player {
            stats: PlayerStats { team: (2 * index >= count).into(), ..PlayerStats::default() },
            ..Player::default()
        };
        Self {
            players: (0..count).map(player).collect(),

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
            order: Vec::new(),
            winner: None,
            sheet: None,
            reel: Reel::new(rules.replay_s),
            rules,
        }
    }
}

impl GameMode for Football {
    fn reset(&mut self) {
        *self = Self::new(self.rules, self.players.len());
    }

    fn enter(&mut self, seat: usize, _: &World, _: &Contest) {
        self.order.push(seat);
    }

    fn start(&mut self, world: &mut World, contest: &mut Contest) {
        self.kick_off(world, contest);
        for Vehicle { body, start, .. } in &mut world.vehicles {
            *start =
                GridSlot { point: body.point(), nose: body.nose(), along_m: 0.0, height_m: None };
        }
    }

    fn begin_tick(&mut self, contest: &Contest) -> Option<Phase> {
        self.pace(contest)
    }

    /// Only play counts, and the referee adds that.
    fn runs_clock(&self, _: &Contest) -> bool {
        false
    }

    /// The replay ends once every person has asked.
    fn stand_still(&mut self, people: &mut dyn Iterator<Item = usize>, world: &World) {
        let (mut count, mut asking) = (0, 0);
        for seat in people {
            let player = &mut self.players[seat];
            if self.period == Period::Replay {
                player.wants_skip |= player.presses(&world.vehicles[seat].controls);
            }
            (count, asking) = (count + 1, asking + u32::from(player.wants_skip));
        }
        if count > 0 && asking == count {
            self.skip_replay();
        }
    }

    fn brief_bots(&mut self, world: &World) {
        self.sheet = self.team_sheet(world);
    }

    fn direct(&self, bot: &mut Bot, senses: Senses, _: &World, venue: &Venue) {
        if let (Some(pitch), Some(sheet)) = (venue.pitch(), &self.sheet) {
            bot.play(senses, &Play { pitch, sheet, own: senses.body.key });
        }
    }

    fn before_step(&mut self, phase: Phase, world: &mut World, contest: &mut Contest) {
        self.boost_and_dodge(phase, world, &mut contest.events);
        self.curl_ball(world);
    }

    fn after_step(&mut self, _: Phase, world: &mut World, contest: &mut Contest) {
        let Contest { site, clock, events, .. } = contest;
        let Some(pitch) = site.venue.pitch() else { return };
        let touches = self.judge_hits(world, events);
        self.keep_ball_in(pitch, world);
        world.gather_footprints();
        self.hand_out_pads(pitch, world, events);
        self.return_cars(site, world, events);
        if self.period == Period::Play {
            clock.played_ticks += 1;
            self.credit_touches(touches, clock.played_ticks, pitch, world, events);
            self.film(clock.played_ticks, world);
            self.watch_goal_lines(pitch, world, events);
            self.order
                .sort_unstable_by_key(|&seat| (Reverse(self.players[seat].stats.points), seat));
        }
    }

    fn end_tick(&mut self, world: &mut World, contest: &mut Contest) {
        self.keep_period(world, contest);
    }

    fn may_recover(&self, speed_mps: f64) -> bool {
        speed_mps <= super::derby::RECOVERING_MPS
    }

    fn leaves_cars_alone(&self) -> bool {
        false
    }

    fn boost_capacity(&self) -> Result<f32, Error> {
        self.check_in_play().map(|()| self.rules.tank)
    }

    fn check_open_to_seats(&self) -> Result<(), Error> {
        Err(Error::data("football's teams are fixed; hand a car over with set_driver"))
    }

    fn check_removable(&self, id: u32) -> Result<(), Error> {
        ensure(id != BALL_ID, "id is 1, which is the ball")
    }

    fn order(&self) -> &[usize] {
        &self.order
    }

    fn report(&self, seat: usize, _: &Contest, standing: &mut Standing) {
        standing.score = self.players[seat].stats.points;
    }

    fn winner(&self, _: &Contest) -> Option<usize> {
        self.winner
    }

    fn score(&self) -> Option<[u32; 2]> {
        Some(self.score)
    }

    fn player(&self, seat: usize) -> Option<PlayerStats> {
        Some(self.players.get(seat)?.stats)
    }

    fn describe(&self, description: &mut Value) {
        description["football"] = to_value(&self.rules);
    }

    fn read(
        &self,
        kind: usize,
        blend: f32,
        world: &World,
        contest: &Contest,
        out: &mut [f32],
    ) -> Option<usize> {
        self.read_shown(kind, blend, world, contest, out)
    }

    fn check(&self, world: &World, contest: &Contest) -> Result<(), Error> {
        let count = world.vehicles.len();
        let is_sound = contest.site.venue.pitch().is_some()
            && ball::of(world).is_some()
            && self.players.len() == count
            && count <= MAX_PLAYERS
            && self.players.iter().all(|it| it.stats.team < 2)
            && self.last_touch.is_none_or(|it| it.0 < count);
        ensure(is_sound, "it does not match the pitch, the ball or the seats")?;
        check_order(&self.order, count)
    }
}
