//! The controls for one tick: what people gave, and what bots decide.

use super::seating::usual_roads;
use super::{Seat, Seating};
use crate::driver::{Bot, Roads, Senses};
use crate::math::Vec3;
use crate::modes::{Contest, Mode, Phase, Respawn};
use crate::vehicle::Controls;
use crate::world::{Footprint, Placement, TICK_S, World};

/// Once the match is over, bots drive on at this pace.
const COOLING_DOWN: f32 = 0.7;

impl Seating {
    pub(super) fn take_controls(
        &mut self,
        given: &[Controls],
        phase: Phase,
        world: &mut World,
        mode: &mut Mode,
        contest: &mut Contest,
    ) {
        self.resurvey(world);
        mode.brief_bots(world);
        for place in 0..world.vehicle_footprints().len() {
            if contest.rules.slipstream {
                world.update_slipstream(place, contest.clock.ticks);
            }
            let (body, index) = (&world.footprints[place], world.footprints[place].key);
            let usual = usual_roads(&self.streets, &self.road_map, mode);
            let (Seat { bot, adviser, path, rescues, .. }, vehicle) =
                (&mut self.seats[index], &world.vehicles[index]);
            let (car, roads, lines) = (
                &vehicle.body,
                path.as_ref().map_or(usual, |it| Roads::One(&it.road.map)),
                &self.lines,
            );
            let think = |bot: &mut Bot| {
                let senses = Senses {
                    model: &car.model,
                    car: &car.car,
                    body,
                    up: car.rigid.pose.orientation.rotate(Vec3::UP),
                    spin: car.rigid.spin,
                    others: world.obstacles(),
                    lines,
                    quarry: bot.settings.quarry.and_then(|quarry| {
                        world
                            .vehicle_footprints()
                            .iter()
                            .find(|it| it.key == quarry.key && it.key != index)
                    }),
                };
                let has_way = !matches!(roads, Roads::None) || senses.quarry.is_some();
                match phase {
                    _ if car.damage.is_wrecked() => bot.wait(senses),
                    Phase::Running if has_way => bot.think(senses, roads, 1.0),
                    Phase::Over if has_way => bot.think(senses, roads, COOLING_DOWN),
                    Phase::Running => mode.direct(bot, senses, world, &contest.site.venue),
                    _ => bot.wait(senses),
                }
            };
            if let Some(adviser) = adviser {
                if adviser.is_due() {
                    think(&mut adviser.bot);
                }
                adviser.press(car, &vehicle.controls, phase);
            }
            let (controls, respawn) = match bot.as_mut().map(|bot| (bot.is_due(TICK_S), bot)) {
                Some((false, _)) => continue,
                Some((true, bot)) => {
                    think(bot);
                    *rescues += u32::from(bot.wants_rescue() && phase == Phase::Running);
                    (bot.controls, bot.wants_rescue().then_some(Respawn::Stuck))
                }
                None => {
                    let now = given.get(index).copied().unwrap_or_default().quantised();
                    let asks = now.buttons & !vehicle.controls.buttons & Controls::RECOVER != 0;
                    let may = || {
                        phase != Phase::Countdown
                            && !car.damage.is_wrecked()
                            && mode.may_recover(body.velocity.length())
                    };
                    (now, (asks && may()).then_some(Respawn::Asked))
                }
            };
            world.vehicles[index].set_controls(controls);
            respawn.into_iter().for_each(|why| self.respawn(index, why, world, mode, contest));
        }
    }

    /// A bit for each bot that is further than this from the first seat's car, and from every person's.
    pub(super) fn far_seats(&self, world: &World, detail_m: f32) -> u64 {
        let cars = world.vehicle_footprints();
        let watchers = cars.iter().filter(|it| it.key == 0 || self.seats[it.key].bot.is_none());
        watchers.fold(u64::MAX, |far, watcher| {
            let is_near = |it: &&Footprint| {
                let apart = it.position - watcher.position;
                it.key == watcher.key || apart.dot(apart) < f64::from(detail_m * detail_m)
            };
            cars.iter().filter(is_near).fold(far, |far, it| far & !(1 << it.key))
        })
    }

    /// While the world stands still, people's controls are still read.
    pub(super) fn hold_controls(&self, given: &[Controls], world: &mut World) {
        for seat in 0..self.seats.len() {
            if self.is_driven_by_hand(seat, world) {
                world.vehicles[seat]
                    .set_controls(given.get(seat).copied().unwrap_or_default().quantised());
            }
        }
    }

    /// Puts back any car that has fallen off the edge, or gone over the wall.
    #[inline]
    pub(super) fn fetch_lost(&mut self, world: &mut World, mode: &mut Mode, contest: &mut Contest) {
        for place in 0..world.vehicle_footprints().len() {
            if contest.has_lost(&world.footprints[place], world) {
                let index = world.footprints[place].key;
                self.seats[index].rescues +=
                    u32::from(self.seats[index].bot.is_some() && contest.phase() == Phase::Running);
                self.respawn(index, Respawn::Fell, world, mode, contest);
            }
        }
    }

    /// Puts a car back in the game.
    pub(super) fn respawn(
        &mut self,
        index: usize,
        why: Respawn,
        world: &mut World,
        mode: &mut Mode,
        contest: &mut Contest,
    ) {
        let seat = &self.seats[index];
        let roads = seat.roads(self.streets.as_deref().map_or(Roads::None, Roads::Streets));
        let on_path = seat.bot.as_ref().and_then(|bot| {
            let (map, car) = (bot.road(roads)?, world.vehicles[index].body.footprint(index));
            Some(Placement::on_road(
                &map.road.centre,
                bot.restart_place(
                    map,
                    &car,
                    world.vehicles[index].body.car.train.trailer,
                    world.obstacles(),
                ),
            ))
        });
        mode.respawn(index, on_path, why, world, contest);
        self.orient_moved(world, mode);
    }
}
