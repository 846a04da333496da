//! The ball: how it moves, who played it, and goals.

use super::cars::hop;
use super::{Football, FootballRules, Goal, MAX_PLAYERS, Period, northwards, ticks};
use crate::contract::event_kind;
use crate::error::Error;
use crate::math::{Bounded, Vec2, Vec3};
use crate::vehicle::damage::Collision;
use crate::venue::PitchSpec;
use crate::world::{
    Body, ContactKind, Events, Footprint, Form, Hit, MAX_SEATS, MatchEvent, Material, Prop, TICK_S,
    World,
};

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

pub(super) fn new(rules: &FootballRules) -> Result<Prop, Error> {
    let form = Form::Ball { radius_m: 0.5 * rules.ball_diameter_m };
    let mut ball = Prop::new(form, Some(rules.ball_mass_kg), Vec3::default(), Vec2::NORTH)?;
    ball.rigid.material =
        Material { friction: rules.ball_friction, ground_friction: 0.0, bounce: rules.ball_bounce };
    Ok(ball)
}

pub(super) fn of(world: &World) -> Option<&Prop> {
    world.scenery.props.first()?.as_ref()
}

pub(super) fn footprint(world: &World) -> Option<Footprint> {
    of(world).map(|it| it.footprint(MAX_SEATS))
}

/// Changes how it lies and moves on the map. Under solid contact it keeps its height, and any rise or fall.
fn edit<T>(props: &mut [Option<Prop>], change: impl FnOnce(&mut Footprint) -> T) -> Option<T> {
    let ball = props.first_mut()?.as_mut()?;
    let (climb_mps, mut answer) = (ball.rigid.velocity.y, None);
    ball.edit_footprint(|body| answer = Some(change(body)));
    ball.rigid.velocity.y = climb_mps;
    answer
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

/// A car has met the ball.
struct Touch {
    seat: usize,
    is_kick: bool,
    /// By the game's clock.
    now: u64,
    /// The ball.
    before: Footprint,
    after: Footprint,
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

    pub fn place_ball(
        &mut self,
        position: Vec2,
        velocity: Vec2,
        spin_radps: f64,
        world: &mut World,
    ) {
        if let Some(Some(ball)) = world.scenery.props.first_mut() {
            let height_m = ball.start.pose.position.y;
            ball.edit_footprint(|body| {
                *body = Footprint { position, velocity, spin_radps, height_m, ..*body }
            });
            ball.rigid.before = ball.rigid.pose;
        }
        (self.last_touch, self.lodged, self.ball_velocity) = (None, (position, 0), velocity);
        world.forget_contacts(MAX_SEATS);
        world.gather_footprints();
    }

    /// Damping, and the Magnus force, which is across its path and so only turns it.
    pub(super) fn curl_ball(&self, world: &mut World) {
        let rules = &self.rules;
        edit(&mut world.scenery.props, |body| {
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
        });
    }

    /// Gives, for each seat that met the ball, whether its dodge kicked it.
    pub(super) fn judge_hits(
        &mut self,
        world: &mut World,
        events: &mut Events,
    ) -> [Option<bool>; MAX_PLAYERS] {
        let mut touches = [None; MAX_PLAYERS];
        for index in 0..world.hits.len() {
            let hit = world.hits[index];
            match (hit.key, hit.other) {
                (MAX_SEATS, None) => _ = self.rebound(&hit, None, world),
                (seat @ ..MAX_SEATS, Some(MAX_SEATS)) => {
                    touches[seat] = Some(self.rebound(&hit, Some(seat), world))
                }
                (seat, Some(other @ ..MAX_SEATS)) => {
                    self.judge_crash(&hit, [seat, other], world, events)
                }
                _ => {}
            }
        }
        touches
    }

    /// `now` is the game's clock.
    pub(super) fn credit_touches(
        &mut self,
        touches: [Option<bool>; MAX_PLAYERS],
        now: u64,
        pitch: &PitchSpec,
        world: &World,
        events: &mut Events,
    ) {
        let Some((ball, was)) = footprint(world).zip(of(world).map(|it| it.rigid.before.position))
        else {
            return;
        };
        let before =
            Footprint { velocity: self.ball_velocity, position: Vec2::from_world(was), ..ball };
        self.ball_velocity = ball.velocity;
        for (seat, is_kick) in
            touches.into_iter().enumerate().filter_map(|(seat, it)| Some((seat, it?)))
        {
            self.credit_touch(&Touch { seat, is_kick, now, before, after: ball }, pitch, events);
        }
    }

    /// Solid contact may slow a fast pair before they meet, which would cost the ball some of its bounce, so that is made up.
    /// It says whether a dodge kicked it too.
    fn rebound(&mut self, hit: &Hit, seat: Option<usize>, world: &mut World) -> bool {
        let is_solid = world.contact == ContactKind::Solid;
        let Some(ball) = world.scenery.props.first_mut().and_then(Option::as_mut) else {
            return false;
        };
        let (rules, Collision { closing_mps, per_kg, .. }) = (&self.rules, hit.collision);
        let (ball, car) = (&mut ball.rigid, seat.map(|seat| &mut world.vehicles[seat].body.rigid));
        let (outwards, car_velocity) = car
            .as_ref()
            .map_or((-hit.normal, Vec3::ZERO), |car| (hit.normal, car.velocity_at(hit.point)));
        let missing_mps =
            rules.ball_bounce * closing_mps - (ball.velocity - car_velocity).dot(outwards);
        if is_solid && closing_mps > Collision::HARMLESS_MPS && missing_mps > 0.0 {
            let impulse_ns = outwards * (missing_mps / (per_kg[0] + per_kg[1]));
            ball.strike(impulse_ns, Vec3::ZERO);
            if let Some(car) = car {
                car.strike(-impulse_ns, (hit.point - car.pose.position).single());
            }
        }
        let Some(player) = seat.map(|seat| &mut self.players[seat]) else { return false };
        let is_kick = player.is_airborne(rules.dodge_air_s)
            && !std::mem::replace(&mut player.has_kicked, true);
        ball.velocity += outwards * (rules.dodge_kick_mps * f32::from(is_kick));
        is_kick
    }

    /// A car can press harder than the solver holds, so the pitch's own shape has the last word.
    pub(super) fn keep_ball_in(&mut self, pitch: &PitchSpec, world: &mut World) {
        let is_thrown =
            edit(&mut world.scenery.props, |body| self.keep_in(body, pitch, &world.footprints));
        if is_thrown == Some(true) {
            world.forget_contacts(MAX_SEATS);
        }
    }

    /// It says whether the ball had lodged, and was thrown back into play.
    fn keep_in(&mut self, body: &mut Footprint, pitch: &PitchSpec, others: &[Footprint]) -> bool {
        let (radius_m, (clear_m, away)) =
            (body.outline.rounding_m, pitch.nearest_wall(body.position));
        let depth_m = (1.0 - SQUEEZE_SHARE) * radius_m - clear_m;
        if depth_m > 0.0 {
            body.position += away * depth_m;
            body.velocity += away * (-body.velocity.dot(away)).at_least(0.0);
        }
        let (spot, lodged_ticks) = &mut self.lodged;
        let is_lodged = self.period == Period::Play
            && clear_m < radius_m + LODGED_M
            && (body.position - *spot).length() < LODGED_M;
        (*spot, *lodged_ticks) =
            if is_lodged { (*spot, *lodged_ticks + 1) } else { (body.position, 0) };
        let is_thrown = *lodged_ticks >= ticks(self.rules.wedged_s);
        if is_thrown {
            // Over whatever holds it there, to the first clear place on the way to the middle.
            let (way, cars) =
                (-body.position.normalised(), others.iter().filter(|it| it.key < MAX_SEATS));
            let is_clear = |&position: &Vec2| {
                cars.clone().all(|car| Footprint { position, ..*body }.gap_m(car) > 0.0)
            };
            let position = (0..40).map(|step| body.position + way * f64::from(step)).find(is_clear);
            (body.position, body.velocity, *lodged_ticks) =
                (position.unwrap_or(body.position), way * THROWN_MPS, 0);
        }
        is_thrown
    }

    fn credit_touch(&mut self, touch: &Touch, pitch: &PitchSpec, events: &mut Events) {
        let (rules, &Touch { seat, is_kick, now, ref before, after: ref ball }) =
            (&self.rules, touch);
        let ([was, is], player) =
            ([before, ball].map(|it| on_target(it, pitch, rules)), &mut self.players[seat]);
        let (team, stats) = (player.stats.team, &mut player.stats);
        let mut award = |kind, count: &mut u32, points: u32, number: bool, ball: &Footprint| {
            (*count, stats.points) = (*count + 1, stats.points + points);
            events.push(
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
        let earlier = self.last_touch.filter(|it| is_same && it.0 == seat).is_none_or(|it| it.1);
        self.last_touch = Some((seat, earlier && was == Some(1 - team)));
    }

    pub(super) fn watch_goal_lines(
        &mut self,
        pitch: &PitchSpec,
        world: &mut World,
        events: &mut Events,
    ) {
        let Some(ball) = footprint(world) else { return };
        if ball.position.y.abs() <= 0.5 * pitch.length_m + ball.outline.rounding_m {
            return;
        }
        let (goal, rules) = (self.goal((ball.position.y < 0.0).into()), self.rules);
        self.score[usize::from(goal.team)] += 1;
        for (seat, player) in self.players.iter_mut().enumerate() {
            let (stats, [scored, assisted, conceded]) = (
                &mut player.stats,
                [goal.scorer, goal.assist, goal.own_goal].map(|it| u32::from(it == Some(seat))),
            );
            (stats.goals, stats.assists, stats.own_goals) =
                (stats.goals + scored, stats.assists + assisted, stats.own_goals + conceded);
            stats.points += scored * rules.goal_points + assisted * rules.assist_points;
        }
        self.last_goal = Some(goal);
        self.begin(Period::Goal);
        let [body, other] = [goal.scorer, goal.assist].map(|seat| seat.map(Body::Car));
        let event =
            MatchEvent::new(event_kind::GOAL).with(goal.team.into(), ball.velocity.length() as f32);
        events.push(MatchEvent { body, other, point: ball.position, ..event });

        for car in world.vehicles.iter_mut().filter(|it| it.is_in_play()).map(|it| &mut it.body) {
            let apart = car.point() - ball.position;
            let thrown_mps = rules.blast_mps * (1.0 - apart.length() as f32 / rules.blast_m);
            if thrown_mps > 0.0 {
                car.rigid.velocity += apart.normalised().to_world(0.0) * thrown_mps;
                hop(car, BLAST_AIR_S2_PER_M * thrown_mps);
            }
        }
    }
}
