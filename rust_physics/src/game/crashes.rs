//! What hits do in a match: damage, credit for it, debris and events.

use super::MAX_SEATS;
use super::derby::credit;
use super::events::{Body, MatchEvent};
use super::game::{Match, Phase};
use super::seat::{Seat, Wreck};
use crate::contract::event_kind;
use crate::contract::gauges::kind_and_part;
use crate::math::{Bounded, Vec2, Vec3};
use crate::vehicle::damage::{Blow, Collision, Mishap, Shell};
use crate::world::planar::{Debris, Hit, TICK_S};
use crate::world::spatial::HullHit;

impl Seat {
    /// Whether to tell of a scrape now. One that goes on is told only now and then.
    fn tells_scrape(&mut self, sliding_mps: f32) -> bool {
        let is_due = sliding_mps > Collision::SCRAPING_MPS && self.scraped_s == 0.0;
        if is_due {
            self.scraped_s = Collision::SCRAPE_EVERY_S;
        }
        is_due
    }
}

impl Match {
    /// Nothing is hurt before the start, and the results stand after the end.
    fn damage_scale(&self, phase: Phase) -> f32 {
        if phase == Phase::Running { self.rules.damage } else { 0.0 }
    }

    pub(super) fn take_damage(&mut self, phase: Phase) {
        let scale = self.damage_scale(phase);
        for index in 0..self.contacts.hits().len() {
            self.take_hit(&{ self.contacts.hits()[index] }, scale);
        }
        for index in 0..self.seats.len() {
            let seat = &mut self.seats[index];
            let body = &mut seat.body;
            seat.scraped_s = (seat.scraped_s - TICK_S).at_least(0.0);
            if phase == Phase::Running && seat.is_present {
                body.damage.age(TICK_S);
                if let Some(speed_mps) = body.car.events.landing_mps() {
                    body.damage.land(&body.model.spec, speed_mps, scale);
                }
            }
            if body.damage.has_news() {
                self.tell_mishaps(index);
            }
        }
    }

    fn take_hit(&mut self, hit: &Hit, scale: f32) {
        let keys = [Some(hit.key), hit.other];
        let seats = keys.map(|key| key.filter(|&key| key < MAX_SEATS));
        let were_running = seats.map(|seat| seat.filter(|&seat| self.seats[seat].is_running()));
        let damage = [0, 1].map(|side| {
            let Some(body) = seats[side].map(|seat| &mut self.seats[seat].body) else { return 0.0 };
            let earned = credit(hit.approach_mps[1 - side], hit.approach_mps[side]);
            let dealer = were_running[1 - side].filter(|_| earned > 0.0);
            let [point, inwards] = hit.on_body[side].map(|it| it.to_world(0.0).snap());
            let blow = Blow {
                point,
                inwards,
                energy_j: hit.energy_j * hit.collision.share(side),
                by: dealer.map(|seat| seat as u32),
            };
            let worth = body.damage.strike(&body.model.spec, &blow, scale);
            if let Some(dealer) =
                dealer.filter(|_| self.rules.is_derby() && were_running[side].is_some())
            {
                self.seats[dealer].tally.dealt += earned * worth;
            }
            worth
        });

        let [body, other] = keys.map(|key| key.map(|key| self.scenery.body(key)));
        let event = |kind, value| MatchEvent {
            value,
            body,
            other,
            point: hit.point,
            ..MatchEvent::new(kind)
        };
        let closing_mps = hit.collision.closing_mps;
        if hit.energy_j > 0.0 || (hit.is_new && closing_mps > Collision::SILENT_MPS) {
            self.events.push(MatchEvent {
                damage,
                energy_j: hit.energy_j,
                ..event(event_kind::IMPACT, closing_mps)
            });
        }
        if seats[0].is_some_and(|seat| self.seats[seat].tells_scrape(hit.sliding_mps)) {
            self.events.push(event(event_kind::SCRAPE, hit.sliding_mps));
        }
    }

    /// What the bodywork met on a course.
    pub(super) fn take_knock(&mut self, index: usize, knock: &HullHit, phase: Phase) {
        let (scale, body) = (self.damage_scale(phase), &mut self.seats[index].body);
        let point = body.point() + Vec2::from_world(body.pose.orientation.rotate(knock.point));
        if knock.closing_mps >= Collision::HARMLESS_MPS {
            let per_kg = [body.model.per_mass_at(knock.point, knock.normal), 0.0];
            let energy_j = Collision { closing_mps: knock.closing_mps, bounce: 0.0, per_kg }
                .energy_j()
                .at_most(knock.lost_j);
            let worth = body.damage.strike(
                &body.model.spec,
                &Blow { point: knock.point, inwards: knock.normal, energy_j, by: None },
                scale,
            );
            let event =
                MatchEvent::of_car(event_kind::IMPACT, index, point).with(0, knock.closing_mps);
            self.events.push(MatchEvent { damage: [worth, 0.0], energy_j, ..event });
        }
        if self.seats[index].tells_scrape(knock.sliding_mps) {
            self.events.push(
                MatchEvent::of_car(event_kind::SCRAPE, index, point).with(0, knock.sliding_mps),
            );
        }
    }

    /// Acts on whatever has become of a car's health, by a hit or by a command.
    pub(super) fn tell_mishaps(&mut self, index: usize) {
        let (time_us, is_over) = (self.time_us(), self.ended_us.is_some());
        let seat = &mut self.seats[index];
        for (debris, health) in seat.debris.iter_mut().zip(seat.body.damage.health) {
            debris.take_if(|_| health > 0.0);
        }
        seat.wreck.take_if(|_| !is_over && !seat.body.damage.is_wrecked());
        while let Some(mishap) = self.seats[index].body.damage.news() {
            let (seat, (kind, part)) = (&mut self.seats[index], kind_and_part(mishap));
            let mut event =
                MatchEvent::of_car(kind, index, seat.body.point()).with(part as u32, 0.0);
            match mishap {
                Mishap::PartOff(part) => {
                    let spec = &seat.body.model.spec;
                    let piece = Shell::of(spec).piece(spec, part);
                    seat.debris[part as usize] =
                        Some(Debris::new(&seat.body, &piece, &self.scenery.walls));
                }
                Mishap::Wrecked { by } if !is_over => {
                    let by = by.map(|seat| seat as usize);
                    (seat.wreck, event.other) = (Some(Wreck { time_us, by }), by.map(Body::Car));
                    by.into_iter().for_each(|by| {
                        self.seats[by].tally.wrecks += u32::from(self.rules.is_derby())
                    });
                }
                _ => {}
            }
            self.events.push(event);
        }
        let seat = &mut self.seats[index];
        seat.has_debris = seat.debris.iter().any(Option::is_some);
    }

    pub(super) fn move_debris(&mut self) {
        let cars = &self.bodies[..self.bodies.partition_point(|body| body.key < MAX_SEATS)];
        for index in 0..self.seats.len() {
            for part in
                0..if self.seats[index].has_debris { self.seats[index].debris.len() } else { 0 }
            {
                let Some(mut debris) = self.seats[index].debris[part] else { continue };
                debris.fly(&self.scenery.walls, |point| self.venue.height_m(point));
                let mut near =
                    cars.iter().filter(|car| car.key == index || !self.venue.keeps_cars_apart());
                let kick = near.find_map(|car| {
                    Some((car.key, debris.meet(car, self.seats[car.key].body.pose.position.y)?))
                });
                if let Some((car, impulse_ns)) = kick {
                    self.seats[car].body.strike(impulse_ns, Vec3::ZERO);
                }
                self.seats[index].debris[part] = Some(debris);
            }
        }
    }
}
