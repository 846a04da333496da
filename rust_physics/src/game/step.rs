//! One tick of a match.

use super::MAX_SEATS;
use super::events::{Events, MatchEvent};
use super::game::{Match, Phase};
use super::scenery::{Loose, Scenery};
use super::seat::Seat;
use super::venue::Venue;
use crate::contract::event_kind;
use crate::contract::gauges::kind_and_value;
use crate::math::{Lanes, Vec2, Vec3};
use crate::vehicle::Controls;
use crate::venue::Spot;
use crate::world::planar::{Footprint, Prop, TICK_HZ, Terrain, VehicleBody};
use crate::world::spatial::HullHit;

/// A wreck has its brakes on this much.
const WRECK_BRAKE: f32 = 0.4;
/// On a stage, a prop at rest is left alone until a car is this near to touching it.
const WAKING_M: f64 = 4.0;

impl Match {
    pub(super) fn step(&mut self, given: &[Controls]) {
        let (phase, rescues) = (self.phase(), self.seats.first().map(|seat| seat.rescues));
        self.events.tick = self.ticks + 1;
        self.count_down();
        match self.whistle(given, phase) {
            Some(phase) => self.step_world(given, phase),
            None => self.ticks += 1,
        }
        if self.football.is_some() {
            self.keep_period();
        }
        if !self.venue.is_level() {
            self.events.lift(
                |seat| self.seats[seat].body.pose.position.y as f32,
                |point| self.venue.height_m(Vec3::new(point.x, 0.0, -point.y)) as f32,
            );
        }
        self.events.cancel_the_rest();
        if self.tape.is_some() {
            self.tape_tick(
                phase == Phase::Over,
                self.seats.first().map(|seat| seat.rescues) != rescues,
            );
        }
    }

    /// `phase` is as the cars find it, so it is a countdown at every kickoff.
    fn step_world(&mut self, given: &[Controls], phase: Phase) {
        self.gather_bodies();
        self.take_controls(given, phase);
        self.boost_and_dodge(phase);
        if self.venue.course.is_some() {
            self.move_on_course(phase)
        } else {
            self.move_bodies(phase)
        }
        self.ticks += 1;
        self.take_damage(phase);
        self.move_debris();
        self.scenery.trip_triggers(&self.bodies, &self.seats, &mut self.events);
        self.keep_time(phase);
        if self.rally.is_some() {
            self.marshal_stage(phase);
        } else if self.venue.course.is_some() {
            self.catch_fallers();
        } else if self.football.is_some() {
            self.referee();
        } else if phase == Phase::Running && self.venue.arena.is_some() {
            self.judge_derby();
        }
    }

    fn count_down(&mut self) {
        let second = u64::from(TICK_HZ);
        let go_tick = self.football.as_ref().map_or(self.rules.countdown_ticks, |it| it.go_tick);
        match go_tick.checked_sub(self.ticks) {
            Some(0) => self.events.push(MatchEvent::new(event_kind::GO)),
            Some(left) if left % second == 0 => {
                self.events
                    .push(MatchEvent::new(event_kind::COUNTDOWN).with((left / second) as u32, 0.0));
            }
            _ => {}
        }
    }

    pub(super) fn gather_bodies(&mut self) {
        self.bodies.clear();
        let cars = self.seats.iter().enumerate().filter(|(_, seat)| seat.is_there());
        self.bodies.extend(cars.map(|(index, seat)| seat.body.footprint(index)));
        let (cars, can_sleep) = (self.bodies.len(), self.venue.stage.is_some());
        for Loose { prop: Prop { body, .. }, before, .. } in self.scenery.props.iter().flatten() {
            let is_near = |car: &Footprint| {
                let (apart, reach_m) = (
                    car.position - body.position,
                    car.outline.half_m[1]
                        + body.outline.half_m[0]
                        + body.outline.half_m[1]
                        + WAKING_M,
                );
                apart.dot(apart) < reach_m * reach_m
            };
            let is_moving = || {
                body.velocity != Vec2::ZERO
                    || body.spin_radps != 0.0
                    || before.position != body.position
            };
            if !can_sleep || is_moving() || self.bodies[..cars].iter().any(is_near) {
                self.bodies.push(*body);
            }
        }
    }

    fn move_bodies(&mut self, phase: Phase) {
        for body in &mut self.bodies {
            let key = body.key;
            let Some(seat) = self.seats.get_mut(key) else {
                if let Some(loose) = &mut self.scenery.props[key - MAX_SEATS] {
                    (loose.before, *body) = (loose.prop.body, loose.prop.slide());
                }
                continue;
            };
            let planar = &mut seat.body;
            let relief = self.venue.stage.as_ref().map(|stage| {
                let near_m = self.race.runners[key].progress.place.distance_m;
                planar.survey(|point| {
                    let spot = stage.spot(point, near_m);
                    Spot { surface: self.scenery.patch_at(point).unwrap_or(spot.surface), ..spot }
                })
            });
            if relief.is_none() {
                find_surfaces(planar, body, &self.venue, &self.scenery);
            }
            let terrain = relief.as_ref().map_or(Terrain::Level, Terrain::Relief);
            seat.drive(
                (phase, self.football.is_some() || !self.rules.boost),
                terrain,
                body,
                &mut self.events,
            );
        }

        let (seats, props, bodies) = (&mut self.seats, &mut self.scenery.props, &self.bodies);
        let apart = if self.venue.keeps_cars_apart() { MAX_SEATS } else { 0 };
        self.contacts.solve((bodies, apart), &self.scenery.walls, |place, solved| {
            match seats.get_mut(solved.key) {
                Some(seat) => seat.body.push_to(solved, &bodies[place]),
                None => {
                    props[solved.key - MAX_SEATS].iter_mut().for_each(|it| it.prop.body = *solved)
                }
            }
        });
        self.gather_bodies();
    }

    fn keep_time(&mut self, phase: Phase) {
        let Some(timing) = self.venue.timing() else { return };
        let running_ticks = self.ticks.saturating_sub(self.rules.countdown_ticks) as f64;
        let span_us = (phase == Phase::Running)
            .then(|| [running_ticks - 1.0, running_ticks].map(|it| it * 1e6 / f64::from(TICK_HZ)));
        for car in self.bodies.iter().take_while(|body| body.key < MAX_SEATS) {
            let total_m = match (self.venue.road(), &self.venue.course) {
                (Some(road), _) => self.race.follow(car, road, &mut self.events),
                (_, Some(course)) => self.race.runners[car.key].pass_gates(
                    course,
                    &self.seats[car.key],
                    span_us.is_some(),
                ),
                _ => continue,
            };
            self.race.time(
                (car.key, car.position, total_m),
                timing,
                &self.rules,
                span_us,
                &mut self.events,
            );
        }
        let time_us = self.time_us();
        if phase == Phase::Running
            && self.race.settle(&self.rules, (time_us, &self.seats), &mut self.events)
        {
            self.ended_us = Some(time_us);
            self.race.freeze();
            let body = self.race.winner().map(|winner| self.scenery.body(winner));
            self.events.push(MatchEvent { body, ..MatchEvent::new(event_kind::OVER) });
        }
    }
}

/// Tells a car on level ground what is under each wheel.
#[inline]
fn find_surfaces(car: &mut VehicleBody, body: &Footprint, venue: &Venue, scenery: &Scenery) {
    for (surfaces, wheels) in car.surfaces.iter_mut().zip(&car.model.wheels) {
        let [right_m, back_m] = [wheels.rest.x, wheels.rest.z].map(Lanes::to_array);
        let points: [Vec2; 4] = std::array::from_fn(|lane| {
            body.position
                - body.nose.left() * f64::from(right_m[lane])
                - body.nose * f64::from(back_m[lane])
        });
        let reach_m = 2.0 * (body.outline.half_m[0] + body.outline.half_m[1]);
        *surfaces = Lanes::new(scenery.surfaces_at(venue, points, reach_m).map(f32::from));
    }
}

impl Seat {
    /// Drives its car through a tick. `is_fuelled` says that the rules give the thrust of boost, from a tank.
    #[inline]
    pub(super) fn drive(
        &mut self,
        (phase, is_fuelled): (Phase, bool),
        terrain: Terrain,
        body: &mut Footprint,
        events: &mut Events,
    ) -> Option<HullHit> {
        let controls = match phase {
            Phase::Countdown => {
                Controls { brake: 1.0, handbrake: 1.0, clutch: 1.0, boost: 0.0, ..self.controls }
            }
            _ if self.body.damage.is_wrecked() => Controls {
                brake: WRECK_BRAKE,
                handbrake: WRECK_BRAKE,
                steer: self.controls.steer,
                ..Controls::default()
            },
            _ if is_fuelled => Controls { boost: 0.0, ..self.controls },
            _ => self.controls,
        };
        let was_flying = self.body.car.is_flying();
        self.before = self.body.pose;
        let knock = self.body.drive(&controls, terrain, body);
        let takes_off =
            !was_flying && self.body.car.is_flying() && !matches!(terrain, Terrain::Level);
        let own = self.body.car.events.as_slice().iter().map(kind_and_value);
        for (kind, value) in
            own.chain(takes_off.then(|| (event_kind::TAKE_OFF, self.body.velocity.length())))
        {
            events.push(MatchEvent::of_car(kind, body.key, body.position).with(0, value));
        }
        knock
    }
}
