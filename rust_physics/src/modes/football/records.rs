//! A game of football as flat arrays. Slow motion and replays come through the same ones as play.

use super::ball::on_target;
use super::reel::{Moment, Still};
use super::{Football, Period, ball};
use crate::contract::{
    ball_output, fill, football_output, numbered, player_output, pose_output, put, record_kind,
    wheel_output,
};
use crate::math::{Bounded, Vec2, Vec3};
use crate::modes::{Clock, Contest, PlayerStats};
use crate::venue::PADS;
use crate::world::{TICK_S, Vehicle, World, roll_back, wait_s};

impl PlayerStats {
    pub(crate) fn from_record(record: &[f32; player_output::STRIDE]) -> Self {
        let [points, goals, assists, saves, shots, demolitions, touches, own_goals] =
            std::array::from_fn(|index| record[player_output::POINTS + index] as u32);
        Self {
            team: record[player_output::TEAM] as u8,
            points,
            goals,
            assists,
            saves,
            shots,
            demolitions,
            touches,
            own_goals,
        }
    }
}

/// What is to be drawn now.
struct Showing<'a> {
    /// How far through the world's last tick. In slow motion it may be a little over 1.
    blend: f32,
    rate: f32,
    /// In a replay, and how long before the goal that is.
    moment: Option<(Moment<'a>, f32)>,
}

impl Showing<'_> {
    fn still(&self, seat: usize) -> Option<Still> {
        self.moment.as_ref()?.0.car(seat)
    }
}

impl Football {
    fn showing(&self, blend: f32) -> Showing<'_> {
        let rules = &self.rules;
        match self.period {
            Period::Goal => Showing {
                blend: self.owed + rules.slow_rate * blend,
                rate: rules.slow_rate,
                moment: None,
            },
            Period::Replay => {
                let before_s = (rules.replay_s
                    - (self.period_ticks as f32 + blend) * TICK_S * rules.replay_rate)
                    .at_least(0.0);
                Showing {
                    blend: 1.0,
                    rate: rules.replay_rate,
                    moment: self.reel.before_end(before_s).map(|it| (it, before_s)),
                }
            }
            _ => Showing { blend, rate: 1.0, moment: None },
        }
    }
}

fn or_none(index: Option<usize>) -> f32 {
    index.map_or(-1.0, |it| it as f32)
}

impl Football {
    /// As `Match::read`, for the kinds that football adds or changes.
    pub(super) fn read_shown(
        &self,
        kind: usize,
        blend: f32,
        world: &World,
        contest: &Contest,
        out: &mut [f32],
    ) -> Option<usize> {
        let (pitch, showing, seats) =
            (contest.site.venue.pitch()?, self.showing(blend), world.vehicles.iter());
        Some(match kind {
            record_kind::POSES => fill(
                out,
                numbered(seats, |it| it.body.model.wheel_count()).enumerate(),
                |(index, (first, seat))| pose(seat, first, showing.still(index), &showing),
            ),
            record_kind::WHEELS => {
                let wheels = seats.enumerate().flat_map(|(index, seat)| {
                    seat.body.wheel_records().enumerate().map(move |wheel| (index, seat, wheel))
                });
                fill(out, wheels, |(index, seat, (number, record))| {
                    wheel(seat, number, record, showing.still(index), &showing)
                })
            }
            record_kind::PROPS => {
                fill(out, world.scenery.props.iter().flatten().skip(1), |it| it.record(blend))
            }
            record_kind::FOOTBALL => {
                fill(out, std::iter::once(self), |it| it.game_record(&contest.clock, showing.rate))
            }
            record_kind::BALL => fill(out, ball::of(world).into_iter(), |ball| {
                let (body, mut out) = (&ball.footprint(0), [0.0; ball_output::STRIDE]);
                let drawn = ball.rigid.drawn_pose(showing.blend).position;
                let now = [Vec2::from_world(drawn), body.velocity];
                let [position, velocity] = showing.moment.as_ref().map_or(now, |it| it.0.ball());
                put(
                    &mut out,
                    ball_output::POSITION_X,
                    position
                        .to_world(if showing.moment.is_some() {
                            body.outline.rounding_m
                        } else {
                            drawn.y
                        } as f32)
                        .to_array(),
                );
                put(
                    &mut out,
                    ball_output::VELOCITY_X,
                    (velocity.to_world(0.0) * showing.rate).to_array(),
                );
                out[ball_output::SPIN_RADPS] = body.spin_radps as f32 * showing.rate;
                out[ball_output::RADIUS_M] = body.outline.rounding_m as f32;
                out[ball_output::LAST_TOUCH] = or_none(self.last_touch.map(|it| it.0));
                out[ball_output::ON_TARGET] =
                    or_none(on_target(body, pitch, &self.rules).map(usize::from));
                out
            }),
            record_kind::PADS => {
                fill(out, 0..PADS, |index| self.pad(pitch, index).record(self.pad_ticks[index]))
            }
            record_kind::PLAYERS => {
                fill(out, seats.zip(&self.players).enumerate(), |(index, (vehicle, player))| {
                    let (stats, rules, mut out) =
                        (player.stats, &self.rules, [0.0; player_output::STRIDE]);
                    let now = (
                        player.is_boosting,
                        player.is_airborne(rules.dodge_air_s),
                        vehicle.body.rigid.velocity,
                    );
                    let (is_boosting, is_airborne, velocity) = showing
                        .still(index)
                        .map_or(now, |it| (it.is_boosting, it.is_airborne, it.velocity));
                    let is_supersonic = velocity.length() >= rules.demolition_mps;
                    put(
                        &mut out,
                        player_output::TEAM,
                        [stats.team.into(), vehicle.body.car.assists.boost.level],
                    );
                    put(
                        &mut out,
                        player_output::BOOSTING,
                        [is_boosting, is_airborne, player.dodge_ticks.is_none(), is_supersonic]
                            .map(f32::from),
                    );
                    out[player_output::DEMOLISHED_S] = wait_s(player.away_ticks);
                    let counts = [
                        stats.points,
                        stats.goals,
                        stats.assists,
                        stats.saves,
                        stats.shots,
                        stats.demolitions,
                        stats.touches,
                        stats.own_goals,
                    ];
                    put(&mut out, player_output::POINTS, counts.map(|it| it as f32));
                    out
                })
            }
            _ => return None,
        })
    }

    fn game_record(&self, clock: &Clock, rate: f32) -> [f32; football_output::STRIDE] {
        let (goal, mut out) = (self.last_goal, [0.0; football_output::STRIDE]);
        let left_ticks = clock.go_tick.saturating_sub(clock.ticks)
            + u64::from(self.stoppage_ticks().saturating_sub(self.period_ticks));
        out[football_output::PERIOD] = f32::from(self.period as u8);
        put(&mut out, football_output::BLUE, self.score.map(|it| it as f32));
        put(
            &mut out,
            football_output::OVERTIME,
            [self.is_overtime.into(), rate, left_ticks as f32 * TICK_S],
        );
        let who =
            goal.map_or([None; 4], |it| [Some(it.team.into()), it.scorer, it.assist, it.own_goal]);
        put(&mut out, football_output::SCORING_TEAM, who.map(or_none));
        out
    }
}

fn pose(
    vehicle: &Vehicle,
    first_wheel: usize,
    still: Option<Still>,
    showing: &Showing,
) -> [f32; pose_output::STRIDE] {
    let now = (
        vehicle.body.rigid.drawn_pose(showing.blend),
        [vehicle.body.rigid.velocity, vehicle.body.rigid.spin],
        vehicle.is_in_play(),
    );
    let (pose, motion, is_there) =
        still.map_or(now, |it| (it.pose, [it.velocity, it.spin], it.is_there));
    let [velocity, spin] = motion.map(|it| it * showing.rate);
    let mut out = vehicle.pose_record(first_wheel, pose, velocity, spin);
    out[pose_output::PRESENT] = is_there.into();
    out
}

/// In a replay a wheel is at rest on its spring, and rolls with its car.
fn wheel(
    vehicle: &Vehicle,
    number: usize,
    mut record: [f32; wheel_output::STRIDE],
    still: Option<Still>,
    showing: &Showing,
) -> [f32; wheel_output::STRIDE] {
    let mut back_ticks = 1.0 - showing.blend;
    if let (Some(still), Some((_, before_s))) = (still, &showing.moment) {
        let nose = Vec2::from_world(still.pose.orientation.rotate(Vec3::FORWARD));
        let radius_m = vehicle.body.model.spec.axles[number / 2].wheel.radius_m;
        record[wheel_output::POSITION_Y] -= std::mem::take(&mut record[wheel_output::TRAVEL_M]);
        record[wheel_output::SPIN_RADPS] =
            nose.dot(Vec2::from_world(still.velocity)) as f32 / radius_m;
        record[wheel_output::STEER_RAD] = if number < 2 { still.steer_rad } else { 0.0 };
        (record[wheel_output::SKID], back_ticks) = (0.0, before_s / TICK_S);
    }
    roll_back(&mut record, back_ticks);
    record[wheel_output::SPIN_RADPS] *= showing.rate;
    record
}
