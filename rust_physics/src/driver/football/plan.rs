//! Where a footballer goes, for each job.

use serde::Serialize;

use super::reading::{Footballer, Play, REACH_M, Role};
use crate::driver::view::angle_rad;
use crate::math::{Bounded, Vec2};
use crate::venue::PADS;

/// It aims within this share of the goal's width.
const AIM_SHARE: f64 = 0.6;
/// In its own half, and in the last third of that, any touch within these angles of upfield will do.
const CLEARING_RAD: [f32; 2] = [0.7, 1.5];
/// Nearer a wall than this, the ball is played along it, and this much into it.
const WALL_M: f64 = 4.0;
const INTO_WALL: f64 = 0.25;
/// The shadow keeps this share of the way from its goal to the ball.
const SHADOW_SHARE: f64 = 0.4;
/// Under this share of a tank, the cover goes for a big pad.
const THIRSTY: f32 = 0.5;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Intention {
    pub role: Role,
    pub point: Vec2,
    /// The way to send the ball, if that is what is at the point.
    pub shot: Option<Vec2>,
    /// Whether it is to stop there.
    pub waits: bool,
}

pub(super) fn turned(way: Vec2, angle_rad: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(angle_rad);
    way * f64::from(cos) + way.left() * f64::from(sin)
}

impl Intention {
    /// `lead` is the share of the ball's travel that it allows for, and `stray_rad` its error of aim.
    pub fn new(play: &Play, me: &Footballer, role: Role, lead: f64, stray_rad: f32) -> Self {
        let (pitch, ball, up) = (play.pitch, play.sheet.ball.position, me.upfield());
        let home = up * (-0.5 * pitch.length_m);
        let post = |point, waits| Self { role, point, shot: None, waits };
        match role {
            Role::Challenge => {
                let point = ball.lerp(play.meeting(me).0, lead);
                Self {
                    role,
                    point,
                    shot: Some(turned(shot(play, me, point), stray_rad)),
                    waits: false,
                }
            }
            Role::Shadow => post(
                (home + up * 3.0).lerp(ball, SHADOW_SHARE * (0.5 + ball.dot(up) / pitch.length_m)),
                true,
            ),
            Role::Cover => {
                let pads = (0..PADS)
                    .map(|index| (index, pitch.pad(index)))
                    .filter(|(index, pad)| pad.is_big && play.sheet.pads[*index]);
                let cost = |point: &Vec2| {
                    me.time_to_s(*point) + (*point - ball).dot(up).at_least(0.0) / 20.0
                };
                let pad = pads.map(|it| it.1.position).min_by(|a, b| cost(a).total_cmp(&cost(b)));
                // A fourth car keeps further up than the third.
                let is_spare = play.team(me.team).count() > 3 && play.own.is_multiple_of(2);
                let far_post = Vec2::new((0.4 * pitch.goal_width_m).copysign(-ball.x), 0.0);
                let depth_m = (ball.dot(up) - if is_spare { 14.0 } else { 24.0 })
                    .at_least(5.0 - 0.5 * pitch.length_m);
                pad.filter(|_| me.boost < THIRSTY)
                    .map_or(post(far_post + up * depth_m, true), |pad| post(pad, false))
            }
        }
    }
}

/// Of the ways to send the ball that would do, the nearest to the one that it would take anyway.
fn shot(play: &Play, me: &Footballer, ball: Vec2) -> Vec2 {
    let (pitch, up) = (play.pitch, me.upfield());
    let (goal, depth) = (up * (0.5 * pitch.length_m + 1.0), 2.0 * ball.dot(up) / pitch.length_m);
    let (clear_m, away) = pitch.nearest_wall(ball);
    let is_in_mouth = ball.x.abs() < 0.5 * pitch.goal_width_m;
    if clear_m < WALL_M && !is_in_mouth {
        // Round the wall: away from its own goal, and towards the other.
        let onwards = up + Vec2::new(ball.x.signum() * -depth.signum(), 0.0);
        return (away.left() * away.left().dot(onwards).signum() - away * INTO_WALL).normalised();
    }
    let (middle, half_rad) = match depth {
        ..-0.6 => ((ball + goal + up * REACH_M).normalised(), CLEARING_RAD[1]),
        ..-0.1 => (up, CLEARING_RAD[0]),
        _ => {
            let half = up.left() * (0.5 * AIM_SHARE * pitch.goal_width_m);
            (
                (goal - ball).normalised(),
                0.5 * angle_rad(goal - half - ball, goal + half - ball).abs(),
            )
        }
    };
    turned(middle, angle_rad(middle, ball - me.position).within(-half_rad, half_rad))
}
