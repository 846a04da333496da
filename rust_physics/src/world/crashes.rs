//! What hits do: damage, credit for it, debris and events.

use super::{
    Bodies, Body, Conditions, ContactKind, Debris, Events, Hit, MatchEvent, TICK_S, Vehicle, World,
    Wreck,
};
use crate::contract::event_kind;
use crate::contract::gauges::kind_and_part;
use crate::math::Bounded;
use crate::vehicle::body_assists::WallHit;
use crate::vehicle::damage::{Blow, Collision, Mishap, Shell};

/// Harm that one running vehicle did to another.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Credit {
    /// `worth` is in whole parts.
    Damage {
        by: usize,
        worth: f32,
    },
    Wreck {
        by: usize,
    },
}

/// The share of the damage to the other car that one earns, from how fast each moved into the other. A car
/// that stands or flees earns none, and two that meet head on each earn all.
fn share_earned(own_mps: f32, other_mps: f32) -> f32 {
    let own_mps = if own_mps < Collision::SILENT_MPS { 0.0 } else { own_mps };
    (2.0 * own_mps / (own_mps + other_mps.at_least(0.0)).at_least(1e-6)).at_most(1.0)
}

impl Vehicle {
    /// Whether to tell of a scrape now. One that goes on is told only now and then.
    fn tells_scrape(&mut self, sliding_mps: f32) -> bool {
        let is_due = sliding_mps > Collision::SCRAPING_MPS && self.scraped_s == 0.0;
        if is_due {
            self.scraped_s = Collision::SCRAPE_EVERY_S;
        }
        is_due
    }
}

impl World {
    pub(super) fn take_damage(&mut self, conditions: &Conditions, events: &mut Events) {
        for index in 0..self.hits.len() {
            let hit = self.hits[index];
            let hit =
                if hit.is_bottoming() { Hit { energy_j: 0.0, is_new: false, ..hit } } else { hit };
            self.take_hit(&hit, conditions.damage.unwrap_or(0.0), events);
        }
        for seat in 0..self.vehicles.len() {
            let vehicle = &mut self.vehicles[seat];
            vehicle.scraped_s = (vehicle.scraped_s - TICK_S).at_least(0.0);
            if let Some(scale) = conditions.damage.filter(|_| vehicle.is_seated()) {
                let body = &mut vehicle.body;
                body.damage.age(TICK_S);
                if let Some(speed_mps) = body.car.events.landing_mps() {
                    body.damage.land(&body.model.spec, speed_mps, scale);
                }
            }
            if vehicle.body.damage.has_news() {
                self.tell_mishaps(seat, conditions.time_us, events);
            }
        }
    }

    fn take_hit(&mut self, hit: &Hit, scale: f32, events: &mut Events) {
        let keys = [Some(hit.key), hit.other];
        let seats = keys.map(|key| key.filter(|&key| Bodies::is_vehicle(key)).map(Bodies::seat));
        let were_running = seats.map(|seat| seat.filter(|&seat| self.vehicles[seat].is_running()));
        let damage = [0, 1].map(|side| {
            let Some(body) =
                seats[side].zip(keys[side]).map(|(seat, key)| self.vehicles[seat].part_mut(key).0)
            else {
                return 0.0;
            };
            let earned = share_earned(hit.approach_mps[1 - side], hit.approach_mps[side]);
            let dealer = were_running[1 - side].filter(|_| earned > 0.0);
            let [point, inwards] = hit.on_body[side];
            let blow = Blow {
                point,
                inwards,
                energy_j: hit.energy_j * hit.collision.share(side),
                by: dealer.map(|seat| seat as u32),
            };
            let wall = WallHit {
                normal: -hit.normal,
                slope: inwards.y,
                closing_mps: hit.collision.closing_mps,
                sliding_mps: hit.sliding_mps,
            };
            let unforgiven = if hit.other.is_none() {
                body.car.assists.hit_wall(&body.model, &wall)
            } else {
                1.0
            };
            let worth = body.damage.strike(&body.model.spec, &blow, scale * unforgiven);
            if let Some(by) = dealer.filter(|_| were_running[side].is_some() && worth > 0.0) {
                self.credits.push(Credit::Damage { by, worth: earned * worth });
            }
            worth
        });

        let [body, other] = keys.map(|key| key.map(|key| self.scenery.body(key)));
        let event =
            |kind, value| MatchEvent { value, body, other, ..MatchEvent::at(kind, hit.point) };
        let closing_mps = hit.collision.closing_mps;
        if hit.energy_j > 0.0 || (hit.is_new && closing_mps > Collision::SILENT_MPS) {
            events.push(MatchEvent {
                damage,
                energy_j: hit.energy_j,
                ..event(event_kind::IMPACT, closing_mps)
            });
        }
        if seats[0].is_some_and(|seat| self.vehicles[seat].tells_scrape(hit.sliding_mps)) {
            events.push(event(event_kind::SCRAPE, hit.sliding_mps));
        }
    }

    /// Acts on whatever has become of a vehicle's health. `time_us` is the time, for as long as a wreck counts.
    pub fn tell_mishaps(&mut self, seat: usize, time_us: Option<u64>, events: &mut Events) {
        let vehicle = &mut self.vehicles[seat];
        self.debris.retain(|it| it.seat != seat || vehicle.body.damage.health[it.part] == 0.0);
        vehicle.wreck.take_if(|_| time_us.is_some() && !vehicle.body.damage.is_wrecked());
        while let Some(mishap) = vehicle.body.damage.news() {
            let (kind, part) = kind_and_part(mishap);
            let mut event =
                MatchEvent::of_car(kind, seat, vehicle.body.point()).with(part as u32, 0.0);
            match (mishap, time_us) {
                (Mishap::PartOff(part), _) if self.contact != ContactKind::Hosted => {
                    let spec = &vehicle.body.model.spec;
                    let piece = Shell::of(spec).piece(spec, part);
                    let debris = Debris::thrown(
                        seat,
                        part as usize,
                        &vehicle.body.rigid,
                        &piece,
                        self.scenery.solids(),
                    );
                    match self.debris.binary_search_by_key(&debris.key(), Debris::key) {
                        Ok(place) => self.debris[place] = debris,
                        Err(place) => self.debris.insert(place, debris),
                    }
                }
                (Mishap::Wrecked { by }, Some(time_us)) => {
                    let by = by.map(|seat| seat as usize);
                    (vehicle.wreck, event.other) = (Some(Wreck { time_us, by }), by.map(Body::Car));
                    self.credits.extend(by.map(|by| Credit::Wreck { by }));
                }
                _ => {}
            }
            events.push(event);
        }
    }
}
