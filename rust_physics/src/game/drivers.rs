//! The controls for one tick: what people gave, and what bots decide.

use super::{Seat, Seating};
use crate::contract::event_kind;
use crate::driver::{Bot, Senses, clear_spot};
use crate::modes::{Contest, Mode, Phase};
use crate::vehicle::Controls;
use crate::world::{Placement, TICK_S, World};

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
        mode.brief_bots(world);
        for place in 0..world.vehicle_footprints().len() {
            if contest.rules.slipstream {
                world.update_slipstream(place, contest.clock.ticks);
            }
            let (body, index) = (&world.footprints[place], world.footprints[place].key);
            let (Seat { bot, adviser, path, rescues, .. }, vehicle) =
                (&mut self.seats[index], &world.vehicles[index]);
            let (car, road_map) =
                (&vehicle.body, path.as_ref().map(|it| &*it.map).or(self.road_map.as_deref()));
            // Lets a tick pass, and says whether the bot thought in it.
            let prompt = |bot: &mut Bot| {
                let is_due = bot.is_due(TICK_S);
                if is_due {
                    let senses = Senses {
                        model: &car.model,
                        car: &car.car,
                        body,
                        upright: car.upright(),
                        others: world.obstacles(),
                    };
                    match (road_map, phase) {
                        _ if car.damage.is_wrecked() => bot.wait(senses),
                        (Some(map), Phase::Running) => bot.think(senses, map, 1.0),
                        (Some(map), Phase::Over) => bot.think(senses, map, COOLING_DOWN),
                        (None, Phase::Running) => {
                            mode.direct(bot, senses, world, &contest.site.venue)
                        }
                        _ => bot.wait(senses),
                    }
                }
                is_due
            };
            if let Some(adviser) = adviser {
                prompt(&mut adviser.bot);
                adviser.press(car, &vehicle.controls, phase);
            }
            let (controls, respawn) = match bot.as_mut().map(|bot| (prompt(bot), bot)) {
                Some((false, _)) => continue,
                Some((true, bot)) => {
                    *rescues += u32::from(bot.wants_rescue() && phase == Phase::Running);
                    (bot.controls, bot.wants_rescue().then_some(event_kind::RESCUE))
                }
                None => {
                    let now = given.get(index).copied().unwrap_or_default().quantised();
                    let asks = now.buttons & !vehicle.controls.buttons & Controls::RECOVER != 0;
                    let may = || {
                        phase != Phase::Countdown
                            && !car.damage.is_wrecked()
                            && mode.may_recover(body.velocity.length())
                    };
                    (now, (asks && may()).then_some(event_kind::RESPAWN))
                }
            };
            world.vehicles[index].controls = controls;
            respawn.into_iter().for_each(|kind| self.respawn(index, kind, world, mode, contest));
        }
    }

    /// While the world stands still, people's controls are still read.
    pub(super) fn hold_controls(&self, given: &[Controls], world: &mut World) {
        for seat in 0..self.seats.len() {
            if self.is_driven_by_hand(seat, world) {
                world.vehicles[seat].controls =
                    given.get(seat).copied().unwrap_or_default().quantised();
            }
        }
    }

    /// Puts a car back in the game. `kind` is the event's.
    pub(super) fn respawn(
        &mut self,
        index: usize,
        kind: usize,
        world: &mut World,
        mode: &mut Mode,
        contest: &mut Contest,
    ) {
        let seat = &self.seats[index];
        let on_path = seat.path.as_ref().zip(seat.bot.as_ref()).map(|(path, bot)| {
            let (middle, car) = (&path.map.middle, world.vehicles[index].body.footprint(index));
            let spot = clear_spot(middle, bot.place.distance_m, 0.0, &car, &world.footprints);
            Placement::at_rest(
                middle.point(spot.distance_m, spot.offset_m),
                middle.direction(spot.distance_m),
            )
        });
        mode.respawn(index, on_path, kind, world, contest);
        self.orient_moved(world, mode, &contest.site);
    }
}
