//! The last few seconds of play, kept to be shown again after a goal.

use std::collections::VecDeque;

use crate::driver::MAX_PLAYERS;
use crate::math::{Bounded, Vec2, Vec3, lerp};
use crate::modes::Football;
use crate::world::{Pose, TICK_HZ, World};

const EVERY_TICKS: u64 = 4;
const FRAME_S: f32 = EVERY_TICKS as f32 / TICK_HZ as f32;

/// One car in one frame.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Still {
    pub pose: Pose,
    pub velocity: Vec3,
    pub spin: Vec3,
    /// Of the road wheels.
    pub steer_rad: f32,
    pub is_there: bool,
    pub is_boosting: bool,
    pub is_airborne: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct ReelFrame {
    pub tick: u64,
    /// Its position and velocity.
    pub ball: [Vec2; 2],
    pub cars: [Option<Still>; MAX_PLAYERS],
}

#[derive(Clone, Debug)]
pub(crate) struct Reel {
    pub frames: VecDeque<ReelFrame>,
    pub room: usize,
}

/// A moment between two frames.
pub(super) struct Moment<'a>([&'a ReelFrame; 2], f32);

impl Reel {
    pub fn new(length_s: f32) -> Self {
        let room = (length_s / FRAME_S) as usize + 3;
        Self { frames: VecDeque::with_capacity(room), room }
    }

    pub fn clear(&mut self) {
        self.frames.clear();
    }

    /// This long before its end. Before its start, that stands still.
    pub(super) fn before_end(&self, before_s: f32) -> Option<Moment<'_>> {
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

impl Football {
    /// After each tick of play. The last frame is always of this tick, so that the reel ends on the goal.
    pub(super) fn film(&mut self, tick: u64, world: &World) {
        let Some(ball) = world.scenery.props.first().and_then(Option::as_ref) else { return };
        let still = |index: usize| {
            let (vehicle, player) = (world.vehicles.get(index)?, &self.players[index]);
            Some(Still {
                pose: vehicle.body.rigid.pose,
                velocity: vehicle.body.rigid.velocity,
                spin: vehicle.body.rigid.spin,
                steer_rad: vehicle.body.car.steer_rad(&vehicle.body.model),
                is_there: vehicle.is_in_play(),
                is_boosting: player.is_boosting,
                is_airborne: player.is_airborne(self.rules.dodge_air_s),
            })
        };
        let ball =
            [Vec2::from_world(ball.rigid.pose.position), Vec2::from_world(ball.rigid.velocity)];
        let frame = ReelFrame { tick, ball, cars: std::array::from_fn(still) };
        let Reel { frames, room } = &mut self.reel;
        frames.pop_back_if(|last| !last.tick.is_multiple_of(EVERY_TICKS));
        if frames.len() >= *room {
            frames.pop_front();
        }
        frames.push_back(frame);
    }
}
