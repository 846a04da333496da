//! The controls for one tick: what people gave, and what bots decide.

use super::game::{Match, Phase};
use super::seat::Seat;
use super::{MAX_SEATS, slipstream};
use crate::contract::event_kind;
use crate::driver::{Aloft, Bot, Play, Rival, RoadMap, Senses};
use crate::vehicle::Controls;
use crate::venue::ArenaSpec;
use crate::world::planar::{Footprint, TICK_S, VehicleBody};

/// Each car's slipstream is looked at once in this many ticks.
const SLIPSTREAM_TICKS: u64 = 4;
/// In a derby or football, a car that goes faster than this cannot be recovered out of harm's way.
const RECOVERING_MPS: f64 = 1.0;
/// Once the match is over, bots drive on at this pace.
const COOLING_DOWN: f32 = 0.7;

/// What a bot in one car has to go on.
struct Outlook<'a> {
    phase: Phase,
    car: &'a VehicleBody,
    body: &'a Footprint,
    others: &'a [Footprint],
    course: Option<&'a RoadMap>,
    /// With every car in it, and which of those is this one.
    arena: Option<(&'a ArenaSpec, &'a [Rival], usize)>,
    play: Option<&'a Play<'a>>,
    aloft: Option<Aloft<'a>>,
}

impl Outlook<'_> {
    /// Lets a tick pass, and says whether the bot thought in it.
    #[inline]
    fn prompt(&self, bot: &mut Bot) -> bool {
        if !bot.is_due(TICK_S) {
            return false;
        }
        let Self { car, body, others, .. } = *self;
        let senses =
            Senses { model: &car.model, car: &car.car, body, upright: car.upright(), others };
        match (self.course, self.arena, self.phase) {
            _ if car.damage.is_wrecked() => bot.wait(senses),
            (Some(course), _, Phase::Running) => bot.think(senses, course, 1.0),
            (Some(course), _, Phase::Over) => bot.think(senses, course, COOLING_DOWN),
            (_, Some((arena, rivals, own)), Phase::Running) => {
                bot.fight(senses, arena, rivals, own)
            }
            (_, _, Phase::Running) => match (self.play, self.aloft) {
                (Some(play), _) => bot.play(senses, play),
                (_, Some(aloft)) => bot.fly(senses, aloft),
                _ => bot.wait(senses),
            },
            _ => bot.wait(senses),
        }
        true
    }
}

impl Match {
    pub(super) fn take_controls(&mut self, given: &[Controls], phase: Phase) {
        let cars = self.bodies.partition_point(|body| body.key < MAX_SEATS);
        self.rivals.clear();
        if self.venue.arena.is_some() {
            let rival = |car: &Footprint| {
                Rival::new(car, &self.seats[car.key].body.model, &self.seats[car.key].body.damage)
            };
            self.rivals.extend(self.bodies[..cars].iter().map(rival));
        }
        let sheet = self.team_sheet();
        for place in 0..cars {
            let (body, index) = (&self.bodies[place], self.bodies[place].key);
            let Seat { bot, adviser, path, body: car, controls, .. } = &mut self.seats[index];
            if self.rules.slipstream && (self.ticks + index as u64).is_multiple_of(SLIPSTREAM_TICKS)
            {
                car.car.slipstream = slipstream::shelter(body, &self.bodies[..cars]);
            }
            let play = sheet.as_ref().zip(self.venue.pitch.as_ref()).map(|(sheet, pitch)| Play {
                pitch,
                sheet,
                own: index,
            });
            let outlook = Outlook {
                play: play.as_ref(),
                aloft: self.venue.course.as_ref().and_then(|course| {
                    let runner = Some(&self.race.runners[index]).filter(|it| {
                        it.finish_us.is_none() && (course.is_closed || it.laps.done == 0)
                    })?;
                    Some(Aloft { course, car, mark: runner.on_course?.0 })
                }),
                phase,
                car,
                body,
                others: if self.venue.keeps_cars_apart() { &[] } else { &self.bodies },
                course: path.as_deref().or(self.road_map.as_deref()),
                arena: self.venue.arena.as_ref().map(|arena| (arena, &self.rivals[..], place)),
            };
            if let Some(adviser) = adviser {
                outlook.prompt(&mut adviser.bot);
                adviser.press(car, controls, phase);
            }
            if let Some(bot) = bot {
                if outlook.prompt(bot) {
                    *controls = bot.controls;
                    if bot.wants_rescue() {
                        self.seats[index].rescues += u32::from(phase == Phase::Running);
                        self.respawn(index, event_kind::RESCUE);
                    }
                }
                continue;
            }
            let now = given.get(index).copied().unwrap_or_default().quantised();
            let pressed = now.buttons & !std::mem::replace(controls, now).buttons;
            let is_barred = car.damage.is_wrecked()
                || ((self.rules.is_derby() || self.football.is_some())
                    && body.velocity.length() > RECOVERING_MPS);
            if pressed & Controls::RECOVER != 0 && phase != Phase::Countdown && !is_barred {
                self.respawn(index, event_kind::RESPAWN);
            }
        }
    }
}
