//! The ball: how it moves, who played it, and goals.

use std::cmp::Reverse;

use super::cars::hop;
use super::{Football, FootballRules, Goal, Period, northwards, ticks};
use crate::contract::event_kind;
use crate::game::MAX_SEATS;
use crate::game::events::{Body, MatchEvent};
use crate::game::game::Match;
use crate::game::scenery::Loose;
use crate::math::{Bounded, Vec2};
use crate::vehicle::damage::Collision;
use crate::venue::PitchSpec;
use crate::world::planar::{Footprint, Hit, Outline, Prop, TICK_S};

/// A car that keeps in touch with the ball is counted a touch this often.
const TOUCH_EVERY_S: f32 = 0.5;
/// However it is squeezed, it goes no further into a wall than this share of its radius.
const SQUEEZE_SHARE: f64 = 0.1;
/// It is lodged while within this of a wall and of where it was. It is then thrown this fast.
const LODGED_M: f64 = 1.5;
const THROWN_MPS: f64 = 14.0;
/// Slower than this it stops.
const STOPPED: f64 = 0.01;
/// A blast keeps a car in the air this long for each m/s that it gives.
const BLAST_AIR_S2_PER_M: f32 = 0.05;

pub(super) fn new(rules: &FootballRules) -> Prop {
    let mut ball = Prop::new(
        Outline::circle(0.5 * f64::from(rules.ball_diameter_m)),
        rules.ball_mass_kg.into(),
        Vec2::ZERO,
    );
    (ball.body.material.bounce, ball.body.material.friction, ball.drag) =
        (rules.ball_bounce.into(), rules.ball_friction.into(), 0.0);
    ball
}

/// The team that would score if the ball rolled straight on. Damping lets it go its speed over the rate.
pub(super) fn on_target(ball: &Footprint, pitch: &PitchSpec, rules: &FootballRules) -> Option<u8> {
    let (team, radius_m) = (u8::from(ball.velocity.y < 0.0), ball.outline.rounding_m);
    let (y, speed_mps) = (ball.position.y * northwards(team), ball.velocity.y.abs());
    let is_reached =
        y + speed_mps / f64::from(rules.ball_damping_per_s) > 0.5 * pitch.length_m + radius_m;
    let x = ball.position.x
        + ball.velocity.x * (0.5 * pitch.length_m - y).at_least(0.0) / speed_mps.at_least(1e-6);
    (is_reached && x.abs() < 0.5 * (pitch.goal_width_m - radius_m)).then_some(team)
}

impl Football {
    fn goal(&self, team: u8) -> Goal {
        let latest = |but: Option<usize>| {
            let own = self
                .players
                .iter()
                .enumerate()
                .filter(|(seat, it)| it.stats.team == team && Some(*seat) != but);
            own.filter_map(|(seat, it)| Some((it.met_tick?, seat))).max()
        };
        let scorer = latest(None);
        let is_in_time = |&(tick, _): &(u64, usize)| {
            scorer.is_some_and(|it| it.0 - tick <= ticks(self.rules.assist_s).into())
        };
        let own_goal = self
            .last_touch
            .filter(|&(seat, was_going_in)| self.players[seat].stats.team != team && !was_going_in);
        Goal {
            team,
            scorer: scorer.map(|it| it.1),
            assist: latest(scorer.map(|it| it.1)).filter(is_in_time).map(|it| it.1),
            own_goal: own_goal.map(|it| it.0),
        }
    }
}

impl Match {
    pub(super) fn ball(&self) -> Option<&Loose> {
        self.scenery.props.first()?.as_ref()
    }

    pub(in crate::game) fn place_ball(&mut self, position: Vec2, velocity: Vec2, spin_radps: f64) {
        if let (Some(football), Some(Some(ball))) =
            (&mut self.football, self.scenery.props.first_mut())
        {
            ball.prop.body = Footprint { position, velocity, spin_radps, ..ball.prop.body };
            (ball.before, football.last_touch, football.lodged) =
                (ball.prop.body, None, (position, 0));
            football.ball_velocity = velocity;
        }
        self.contacts.forget(MAX_SEATS);
        self.gather_bodies();
    }

    /// Damping, and the Magnus force, which is across its path and so only turns it.
    pub(super) fn curl_ball(&mut self) {
        let (Some(football), Some(Some(ball))) = (&self.football, self.scenery.props.first_mut())
        else {
            return;
        };
        let (rules, body) = (&football.rules, &mut ball.prop.body);
        let share = |per_s: f32| f64::from(per_s * TICK_S);
        let speed_mps = (body.velocity.length() * (1.0 - share(rules.ball_damping_per_s)))
            .at_most(rules.ball_top_mps.into());
        let turned =
            body.velocity + body.velocity.left() * (share(rules.ball_magnus) * body.spin_radps);
        body.velocity =
            if speed_mps > STOPPED { turned.normalised() * speed_mps } else { Vec2::ZERO };
        body.spin_radps *= if body.spin_radps.abs() > STOPPED {
            1.0 - share(rules.ball_spin_damping_per_s)
        } else {
            0.0
        };
    }

    /// After everything has moved.
    pub(in crate::game) fn referee(&mut self) {
        let mut touches = [None; crate::driver::MAX_PLAYERS];
        for index in 0..self.contacts.hits().len() {
            let hit = self.contacts.hits()[index];
            match (hit.key, hit.other) {
                (MAX_SEATS, None) => _ = self.rebound(&hit, None),
                (seat @ ..MAX_SEATS, Some(MAX_SEATS)) => {
                    touches[seat] = Some(self.rebound(&hit, Some(seat)))
                }
                (seat, Some(other @ ..MAX_SEATS)) => self.judge_crash(&hit, [seat, other]),
                _ => {}
            }
        }
        self.keep_ball_in();
        self.gather_bodies();
        self.hand_out_pads();
        self.return_cars();
        let Some(football) = self.football.as_mut().filter(|it| it.period == Period::Play) else {
            return;
        };
        football.played_ticks += 1;
        // The solver may have begun on a hit in the tick before it is told, so it is judged by the ball before that.
        let Some(Some(ball)) = self.scenery.props.first() else { return };
        let earlier = Footprint { velocity: football.ball_velocity, ..ball.before };
        if !self.contacts.is_closing_on(MAX_SEATS) {
            football.ball_velocity = ball.prop.body.velocity;
        }
        for (seat, is_kick) in
            touches.into_iter().enumerate().filter_map(|(seat, it)| Some((seat, it?)))
        {
            self.credit_touch(seat, is_kick, &earlier);
        }
        self.film();
        self.watch_goal_lines();
        if let Some(football) = &self.football {
            self.race
                .order
                .sort_unstable_by_key(|&seat| (Reverse(football.players[seat].stats.points), seat));
        }
    }

    /// The solver slows a fast pair before they meet, which would cost the ball some of its bounce, so that is made up.
    /// It says whether a dodge kicked it too.
    fn rebound(&mut self, hit: &Hit, seat: Option<usize>) -> bool {
        let (Some(football), Some(Some(ball))) =
            (&mut self.football, self.scenery.props.first_mut())
        else {
            return false;
        };
        let (rules, Collision { closing_mps, per_kg, .. }) = (&football.rules, hit.collision);
        let (outwards, car) = match seat {
            Some(seat) => {
                (hit.normal, self.seats[seat].body.footprint(seat).velocity_at(hit.point))
            }
            None => (-hit.normal, Vec2::ZERO),
        };
        let missing_mps = f64::from(rules.ball_bounce * closing_mps)
            - (ball.prop.body.velocity - car).dot(outwards);
        if closing_mps > Collision::HARMLESS_MPS && missing_mps > 0.0 {
            let impulse_ns = outwards * (missing_mps / f64::from(per_kg[0] + per_kg[1]));
            ball.prop.strike(impulse_ns, ball.prop.body.position);
            if let Some(car) = seat.map(|seat| &mut self.seats[seat].body) {
                car.strike((-impulse_ns).to_world(0.0), (hit.point - car.point()).to_world(0.0));
            }
        }
        let Some(player) = seat.map(|seat| &mut football.players[seat]) else { return false };
        let is_kick = player.is_airborne(rules.dodge_air_s)
            && !std::mem::replace(&mut player.has_kicked, true);
        ball.prop.body.velocity += outwards * f64::from(rules.dodge_kick_mps * f32::from(is_kick));
        is_kick
    }

    /// A car can press harder than the solver holds, so the pitch's own shape has the last word.
    fn keep_ball_in(&mut self) {
        let (Some(football), Some(pitch), Some(Some(ball))) =
            (&mut self.football, &self.venue.pitch, self.scenery.props.first_mut())
        else {
            return;
        };
        let body = &mut ball.prop.body;
        let (radius_m, (clear_m, away)) =
            (body.outline.rounding_m, pitch.nearest_wall(body.position));
        let depth_m = (1.0 - SQUEEZE_SHARE) * radius_m - clear_m;
        if depth_m > 0.0 {
            body.position += away * depth_m;
            body.velocity += away * (-body.velocity.dot(away)).at_least(0.0);
        }
        let (spot, lodged_ticks) = &mut football.lodged;
        let is_lodged = football.period == Period::Play
            && clear_m < radius_m + LODGED_M
            && (body.position - *spot).length() < LODGED_M;
        (*spot, *lodged_ticks) =
            if is_lodged { (*spot, *lodged_ticks + 1) } else { (body.position, 0) };
        if *lodged_ticks >= ticks(football.rules.wedged_s) {
            // Over whatever holds it there, to the first clear place on the way to the middle.
            let (way, cars) =
                (-body.position.normalised(), self.bodies.iter().filter(|it| it.key < MAX_SEATS));
            let is_clear = |&position: &Vec2| {
                cars.clone().all(|car| Footprint { position, ..*body }.gap_m(car) > 0.0)
            };
            let position = (0..40).map(|step| body.position + way * f64::from(step)).find(is_clear);
            (body.position, body.velocity, *lodged_ticks) =
                (position.unwrap_or(body.position), way * THROWN_MPS, 0);
            self.contacts.forget(MAX_SEATS);
        }
    }

    fn credit_touch(&mut self, seat: usize, is_kick: bool, before: &Footprint) {
        let (Some(football), Some(pitch), Some(Some(ball))) =
            (&mut self.football, &self.venue.pitch, self.scenery.props.first())
        else {
            return;
        };
        let (rules, ball, now) = (&football.rules, &ball.prop.body, football.played_ticks);
        let ([was, is], player) =
            ([before, ball].map(|it| on_target(it, pitch, rules)), &mut football.players[seat]);
        let (team, stats) = (player.stats.team, &mut player.stats);
        let mut award = |kind, count: &mut u32, points: u32, number: bool, ball: &Footprint| {
            (*count, stats.points) = (*count + 1, stats.points + points);
            self.events.push(
                MatchEvent::of_car(kind, seat, ball.position)
                    .with(number.into(), ball.velocity.length() as f32),
            );
        };
        if is_kick
            || player.counted_tick.is_none_or(|tick| now >= tick + u64::from(ticks(TOUCH_EVERY_S)))
        {
            award(event_kind::TOUCH, &mut stats.touches, rules.touch_points, is_kick, ball);
            player.counted_tick = Some(now);
        }
        if was == Some(1 - team) && is != was {
            award(event_kind::SAVE, &mut stats.saves, rules.save_points, false, before);
        }
        if is == Some(team) && is != was {
            award(event_kind::SHOT, &mut stats.shots, rules.shot_points, false, ball);
        }
        // In one long push, what counts is how the ball was going when it began.
        let is_same = player
            .met_tick
            .replace(now)
            .is_some_and(|tick| now < tick + u64::from(ticks(TOUCH_EVERY_S)));
        let earlier =
            football.last_touch.filter(|it| is_same && it.0 == seat).is_none_or(|it| it.1);
        football.last_touch = Some((seat, earlier && was == Some(1 - team)));
    }

    fn watch_goal_lines(&mut self) {
        let (Some(football), Some(pitch), Some(Some(ball))) =
            (&mut self.football, &self.venue.pitch, self.scenery.props.first_mut())
        else {
            return;
        };
        let ball = &mut ball.prop.body;
        if ball.position.y.abs() <= 0.5 * pitch.length_m + ball.outline.rounding_m {
            return;
        }
        let (goal, rules) = (football.goal((ball.position.y < 0.0).into()), football.rules);
        football.score[usize::from(goal.team)] += 1;
        for (seat, player) in football.players.iter_mut().enumerate() {
            let (stats, [scored, assisted, conceded]) = (
                &mut player.stats,
                [goal.scorer, goal.assist, goal.own_goal].map(|it| u32::from(it == Some(seat))),
            );
            (stats.goals, stats.assists, stats.own_goals) =
                (stats.goals + scored, stats.assists + assisted, stats.own_goals + conceded);
            stats.points += scored * rules.goal_points + assisted * rules.assist_points;
        }
        football.last_goal = Some(goal);
        football.begin(Period::Goal);
        let [body, other] = [goal.scorer, goal.assist].map(|seat| seat.map(Body::Car));
        let event =
            MatchEvent::new(event_kind::GOAL).with(goal.team.into(), ball.velocity.length() as f32);
        self.events.push(MatchEvent { body, other, point: ball.position, ..event });

        for car in self.seats.iter_mut().filter(|seat| seat.is_there()).map(|seat| &mut seat.body) {
            let apart = car.point() - ball.position;
            let thrown_mps = rules.blast_mps * (1.0 - apart.length() as f32 / rules.blast_m);
            if thrown_mps > 0.0 {
                car.velocity += apart.normalised().to_world(0.0) * thrown_mps;
                hop(car, BLAST_AIR_S2_PER_M * thrown_mps);
            }
        }
    }
}
