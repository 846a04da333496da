//! The periods that a game goes through: kickoff, play, a goal, its replay, and the end.

use super::{KICKOFF_SPOTS, Period, Player, Random, Vec2, event_kind, northwards, ticks};
use crate::error::Error;
use crate::files::document::ensure;
use crate::math::Bounded;
use crate::modes::{Contest, Football, Phase};
use crate::venue::PADS;
use crate::world::{MatchEvent, Presence, World};

impl Football {
    pub(super) fn begin(&mut self, period: Period) {
        (self.period, self.period_ticks, self.owed) = (period, 0, 0.0);
    }

    /// How long the slow motion or the replay lasts. The reel is not asked, since it is no part of the hash.
    pub(super) fn stoppage_ticks(&self) -> u32 {
        match self.period {
            Period::Goal => ticks(self.rules.slow_s),
            Period::Replay => ticks(self.rules.replay_s / self.rules.replay_rate),
            _ => 0,
        }
    }

    pub fn is_after_goal(&self) -> bool {
        matches!(self.period, Period::Goal | Period::Replay)
    }

    /// Refuses a change that the next kickoff would undo.
    pub fn check_in_play(&self) -> Result<(), Error> {
        ensure(!self.is_after_goal(), "a goal is being shown; wait for the kickoff")
    }

    pub fn skip_replay(&mut self) {
        if self.period == Period::Replay {
            self.period_ticks = self.stoppage_ticks();
        }
    }

    /// The phase as the cars find it, so it is a countdown at every kickoff. It is `None` if the world stands still.
    pub(super) fn pace(&mut self, contest: &Contest) -> Option<Phase> {
        self.period_ticks += u32::from(self.is_after_goal());
        match self.period {
            Period::Kickoff if contest.clock.ticks < contest.clock.go_tick => {
                return Some(Phase::Countdown);
            }
            Period::Kickoff => self.begin(Period::Play),
            Period::Goal if self.owed + self.rules.slow_rate >= 1.0 => {
                self.owed = self.owed + self.rules.slow_rate - 1.0
            }
            Period::Goal => {
                self.owed += self.rules.slow_rate;
                return None;
            }
            Period::Replay => return None,
            Period::Play | Period::Over => {}
        }
        Some(contest.phase())
    }

    pub(super) fn keep_period(&mut self, world: &mut World, contest: &mut Contest) {
        let (is_done, is_time) =
            (self.period_ticks >= self.stoppage_ticks(), contest.clock.is_out_of_time());
        match self.period {
            Period::Goal if is_done => {
                self.begin(Period::Replay);
                contest.events.push(MatchEvent::new(event_kind::REPLAY));
            }
            Period::Replay if is_done && self.is_overtime => self.end(contest),
            Period::Replay if is_done && !is_time => self.kick_off(world, contest),
            Period::Play | Period::Replay if is_done && is_time => {
                if self.score[0] == self.score[1]
                    && !self.is_overtime
                    && self.rules.overtime_s > 0.0
                {
                    self.is_overtime = true;
                    let overtime_us = (f64::from(self.rules.overtime_s) * 1e6) as u64;
                    contest.clock.deadline_us =
                        contest.clock.deadline_us.map(|it| it + overtime_us);
                    contest.events.push(MatchEvent::new(event_kind::OVERTIME));
                    self.kick_off(world, contest);
                } else {
                    self.end(contest);
                }
            }
            _ => {}
        }
    }

    /// Teammates take different spots, and each opponent the one across the middle. A wreck returns as new.
    pub(super) fn kick_off(&mut self, world: &mut World, contest: &mut Contest) {
        for seat in 0..world.vehicles.len() {
            if world.vehicles[seat].body.damage.is_wrecked() {
                world.vehicles[seat].body.damage.repair(None);
                contest.tell_mishaps(seat, world);
            }
        }
        let Some(pitch) = contest.site.venue.pitch() else { return };
        self.kickoffs += 1;
        let mut random = Random::new(Random::new(contest.seed).bits() ^ u64::from(self.kickoffs));
        let mut spots: [Vec2; KICKOFF_SPOTS] =
            std::array::from_fn(|index| pitch.kickoff_spot(index));
        (1..KICKOFF_SPOTS)
            .for_each(|index| spots.swap(index, (random.bits() % (index as u64 + 1)) as usize));
        self.begin(Period::Kickoff);
        contest.clock.go_tick = contest.clock.ticks + contest.rules.countdown_ticks;
        self.pad_ticks = [0; PADS];
        self.reel.clear();
        let (boost, a_side) =
            (self.rules.kickoff_boost.at_most(self.rules.tank), self.players.len().div_ceil(2));
        for (seat, (vehicle, player)) in
            world.vehicles.iter_mut().zip(&mut self.players).enumerate()
        {
            *player = Player {
                stats: player.stats,
                was_pressing: player.was_pressing,
                ..Player::default()
            };
            let point = spots[seat % a_side] * northwards(player.stats.team);
            vehicle.body.place(point, -point.normalised(), 0.0);
            (vehicle.presence, vehicle.body.car.assists.boost.level) = (Presence::InPlay, boost);
        }
        contest.events.push(MatchEvent::new(event_kind::KICKOFF).with(self.kickoffs, 0.0));
        (0..world.vehicles.len()).for_each(|seat| world.forget_contacts(seat));
        self.place_ball(Vec2::ZERO, Vec2::ZERO, 0.0, world);
    }

    /// The winner is the winning team's best player.
    fn end(&mut self, contest: &mut Contest) {
        self.begin(Period::Over);
        let has_won = |seat: &usize| {
            let team = usize::from(self.players[*seat].stats.team);
            self.score[team] > self.score[1 - team]
        };
        self.winner = self.order.iter().copied().find(has_won);
        contest.end(self.winner);
    }
}
