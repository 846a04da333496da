//! The last few seconds of play, kept to be shown again after a goal.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::driver::MAX_PLAYERS;
use crate::game::game::Match;
use crate::math::{Bounded, Vec2, Vec3, lerp};
use crate::world::planar::{Pose, TICK_HZ};

const EVERY_TICKS: u64 = 4;
const FRAME_S: f32 = EVERY_TICKS as f32 / TICK_HZ as f32;

/// One car in one frame.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Still {
    pub pose: Pose,
    pub velocity: Vec3,
    pub spin: Vec3,
    /// Of the road wheels.
    pub steer_rad: f32,
    pub is_there: bool,
    pub is_boosting: bool,
    pub is_airborne: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Frame {
    tick: u64,
    /// Its position and velocity.
    ball: [Vec2; 2],
    cars: [Option<Still>; MAX_PLAYERS],
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Reel {
    frames: VecDeque<Frame>,
    room: usize,
}

/// A moment between two frames.
pub(super) struct Moment<'a>([&'a Frame; 2], f32);

impl Reel {
    pub fn new(length_s: f32) -> Self {
        let room = (length_s / FRAME_S) as usize + 3;
        Self { frames: VecDeque::with_capacity(room), room }
    }

    pub fn clear(&mut self) {
        self.frames.clear();
    }

    /// This long before its end. Before its start, that stands still.
    pub fn before_end(&self, before_s: f32) -> Option<Moment<'_>> {
        let tick = self.frames.back()?.tick as f64 - f64::from(before_s * TICK_HZ as f32);
        let next = self
            .frames
            .partition_point(|frame| (frame.tick as f64) < tick)
            .min(self.frames.len() - 1);
        let (from, to) = (&self.frames[next.saturating_sub(1)], &self.frames[next]);
        let share = (tick - from.tick as f64) / (to.tick as f64 - from.tick as f64).at_least(1.0);
        Some(Moment([from, to], share.within(0.0, 1.0) as f32))
    }
}

impl Moment<'_> {
    pub fn ball(&self) -> [Vec2; 2] {
        let Self([from, to], share) = *self;
        [0, 1].map(|part| from.ball[part].lerp(to.ball[part], share.into()))
    }

    pub fn car(&self, seat: usize) -> Option<Still> {
        let (from, to, share) = (self.0[0].cars[seat]?, self.0[1].cars[seat]?, self.1);
        Some(match from.is_there {
            true => Still {
                pose: from.pose.towards(&to.pose, share),
                velocity: from.velocity + (to.velocity - from.velocity) * share,
                steer_rad: lerp(from.steer_rad, to.steer_rad, share),
                ..from
            },
            false => from,
        })
    }
}

impl Match {
    /// After each tick of play. The last frame is always of this tick, so that the reel ends on the goal.
    pub(super) fn film(&mut self) {
        let (Some(football), Some(Some(ball))) = (&mut self.football, self.scenery.props.first())
        else {
            return;
        };
        let still = |index: usize| {
            let (seat, player) = (self.seats.get(index)?, &football.players[index]);
            Some(Still {
                pose: seat.body.pose,
                velocity: seat.body.velocity,
                spin: seat.body.spin,
                steer_rad: seat.body.car.steer * seat.body.model.spec.steering.lock_rad,
                is_there: seat.is_there(),
                is_boosting: player.is_boosting,
                is_airborne: player.is_airborne(football.rules.dodge_air_s),
            })
        };
        let ball = [ball.prop.body.position, ball.prop.body.velocity];
        let frame = Frame { tick: football.played_ticks, ball, cars: std::array::from_fn(still) };
        let Reel { frames, room } = &mut football.reel;
        frames.pop_back_if(|last| !last.tick.is_multiple_of(EVERY_TICKS));
        if frames.len() >= *room {
            frames.pop_front();
        }
        frames.push_back(frame);
    }
}
