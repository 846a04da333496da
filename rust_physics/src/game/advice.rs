//! What a top bot would do in a seat: its keys as they are needed, and its time.

use std::sync::Arc;

use super::seat::{Entry, SeatSpec};
use super::{Match, Session};
use crate::contract::control_input;
use crate::driver::{Bot, PersonalitySpec, Settings};
use crate::error::Error;
use crate::math::{Bounded, STANDARD_GRAVITY_MPS2};
use crate::modes::{Contest, Mode, ModeExtras, Phase};
use crate::vehicle::{Controls, Fingers};
use crate::world::{TICK_HZ, TICK_S, VehicleBody};

/// Keys are rougher than pedals, and come late, so it leaves some grip in hand.
const PACE: f32 = 0.94;
/// A rider squeezes the brake slowly, so a tap of its key does little, and a motorcycle that runs wide falls.
const RIDING_PACE: f32 = 0.88;
/// It thinks more often than a bot does, to make up for the keys.
const THINKING_HZ: f32 = 40.0;
/// On ice every press of the key spins the wheels. It must not learn from that to leave the throttle alone.
const LEAST_THROTTLE: f32 = 0.2;
const MAX_PAR_TICKS: u64 = 7200 * TICK_HZ as u64;

#[derive(Clone, Debug)]
pub(crate) struct Adviser {
    pub bot: Bot,
    pub fingers: Fingers,
    pub keys: Controls,
}

impl Adviser {
    pub fn new() -> Box<Self> {
        let bot = Bot::new(Arc::default(), Settings { pace: PACE, ..Settings::default() }, 0);
        Box::new(Self { bot, fingers: Fingers::default(), keys: Controls::default() })
    }

    /// Lets a tick pass, and says whether it is time to think.
    pub fn is_due(&mut self) -> bool {
        self.bot.is_due_at(THINKING_HZ, TICK_S)
    }

    /// `given` is what drove the car in the last tick.
    pub fn press(&mut self, car: &VehicleBody, given: &Controls, phase: Phase) {
        self.bot.settings.pace = if car.model.motorcycle.is_some() { RIDING_PACE } else { PACE };
        self.bot.habits.pilot.throttle_ceiling =
            self.bot.habits.pilot.throttle_ceiling.at_least(LEAST_THROTTLE);
        // A key gives no more than the tyres can take, so on slippery ground it is held for longer.
        let feel = car.car.feel(&car.model);
        let longer = (feel.thrust_mps2
            / (feel.friction * feel.ground * STANDARD_GRAVITY_MPS2).at_least(0.1))
        .at_least(1.0);
        let wanted = Controls {
            throttle: (longer * self.bot.controls.throttle).at_most(1.0),
            ..self.bot.controls
        };
        self.keys = self.fingers.press((&car.model, &car.car), &wanted, given, TICK_S);
        self.keys.buttons |=
            u32::from(self.bot.wants_rescue() && phase == Phase::Running) * Controls::RECOVER;
    }
}

impl Match {
    /// The keys that a top bot would hold now in a seat that takes advice. Each control is on or off.
    pub fn advice(&self, seat: usize) -> Option<Controls> {
        Some(self.session.seating.seats.get(seat)?.adviser.as_ref()?.keys)
    }

    pub(super) fn advice_record(&self, seat: usize) -> [f32; control_input::STRIDE] {
        let (keys, mut out) = (self.advice(seat).unwrap_or_default(), [0.0; control_input::STRIDE]);
        let is_down = |button: u32| f32::from(keys.buttons & button != 0);
        out[..=control_input::DODGE].copy_from_slice(&[
            keys.throttle,
            keys.brake,
            keys.steer,
            keys.handbrake,
            keys.clutch,
            is_down(Controls::SHIFT_UP) - is_down(Controls::SHIFT_DOWN),
            keys.gear_lever.into(),
            keys.boost,
            is_down(Controls::RECOVER),
            is_down(Controls::DODGE),
        ]);
        out
    }

    /// The time that the autopilot takes, alone, in a new car like a seat's. It drives the whole run, which takes
    /// about a two-thousandth as long, and this match is not touched.
    ///
    /// # Errors
    /// If there is no such seat, the rules have no finish, or the autopilot does not reach it in two hours.
    pub fn par_s(&self, seat: usize) -> Result<f64, Error> {
        let Session { contest: Contest { site, rules, .. }, seating, .. } = &self.session;
        let own = seating.seats.get(seat).filter(|_| rules.laps.is_some());
        let own = own
            .ok_or_else(|| Error::data("a par time is for a seat in a match that has a finish"))?;
        let entry = Entry::new(own.entry.own.clone(), Some(Arc::new(PersonalitySpec::default())))?;
        let (contest, entrants) =
            (Contest::new(site.clone(), *rules, 0), [(SeatSpec::default(), entry)]);
        let mut world = site.world(rules.contact);
        let mode = Mode::new(
            &site.venue,
            rules,
            ModeExtras { count: 1, ..ModeExtras::default() },
            &mut world,
        )?;
        let mut run = Self::with_entrants(world, mode, contest, seating.grid_m, &entrants)?;
        while run.phase() != Phase::Over && run.ticks() < MAX_PAR_TICKS {
            run.step(&[]);
            run.events().for_each(drop);
        }
        run.standing(0)
            .finish_s
            .ok_or_else(|| Error::data("the autopilot did not finish in that car"))
    }
}
