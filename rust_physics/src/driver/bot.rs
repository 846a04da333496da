//! One bot: who it is, what it has learnt, and when it thinks.

use std::sync::Arc;

use serde::Serialize;

use super::derby::{Battlefield, Bout, Rammer, Rival};
use super::football::{Play, Striker};
use super::habits::{Habits, Nerve};
use super::learning::Learning;
use super::personality::PersonalitySpec;
use super::road_map::RoadMap;
use super::settings::Settings;

use super::view::{Senses, View};
use crate::contract::{driver_mode, driver_output};
use crate::math::{Bounded, Random, lerp, snap};
use crate::road::Place;
use crate::vehicle::{Controls, Intent};

/// With no skill and with full skill: how often it thinks, and the share of the grip that it uses.
const THINKING_HZ: [f32; 2] = [20.0, 40.0];
const SKILL_SHARES: [f32; 2] = [0.6, 1.0];
/// Each bot's form on the day takes up to this share from that.
const FORM: f32 = 0.015;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Bot {
    #[serde(skip)]
    pub personality: Arc<PersonalitySpec>,
    pub settings: Settings,
    pub place: Place,
    pub controls: Controls,

    pub random: Random,
    pub form: f32,
    pub since_s: f32,
    pub learning: Learning,
    pub habits: Habits,
    /// Only while it fights in a derby.
    pub rammer: Option<Rammer>,
    /// Only while it plays football.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub striker: Option<Striker>,
}

impl Bot {
    pub fn new(personality: Arc<PersonalitySpec>, settings: Settings, seed: u64) -> Self {
        let mut random = Random::new(seed);
        Self {
            form: random.between(1.0 - FORM, 1.0),
            // Bots think in different ticks, which evens out the load.
            since_s: random.between(0.0, 1.0 / THINKING_HZ[1]),
            place: Place::default(),
            controls: Controls::default(),
            learning: Learning::default(),
            habits: Habits::default(),
            rammer: None,
            striker: None,

            personality,
            settings,
            random,
        }
    }

    /// Says that its car has been put down here.
    pub fn start_from(&mut self, place: Place) {
        self.place = place;
        (self.habits, self.striker) = (Habits::at(snap(place.offset_m as f32)), None);
    }

    pub fn wants_rescue(&self) -> bool {
        self.striker.is_some_and(|it| it.wants_rescue())
            || self.rammer.map_or(self.habits.recovery.wants_rescue, |it| it.wants_rescue())
    }

    /// Lets `dt` pass, and says whether it is time to think.
    #[inline]
    pub fn is_due(&mut self, dt: f32) -> bool {
        self.since_s += dt;
        self.since_s * lerp(THINKING_HZ[0], THINKING_HZ[1], self.settings.skill) > 0.999
    }

    /// Stands still, as in a countdown or with no course.
    pub fn wait(&mut self, senses: Senses) {
        let intent = Intent { brake: 1.0, ..Intent::default() };
        self.controls = senses.car.operate(senses.model, &intent, &self.controls);
        (self.since_s, self.habits.mode, self.rammer) = (0.0, driver_mode::WAITING, None);
        (self.habits.recovery.wants_rescue, self.striker) = (false, None);
    }

    /// Goes for the other cars. `senses.others` begins with the `rivals`, among which it is number `own`.
    pub fn fight(&mut self, senses: Senses, field: Battlefield, rivals: &[Rival], own: usize) {
        let (personality, settings, dt) =
            (&*self.personality, &self.settings, std::mem::take(&mut self.since_s));
        let rammer = self.rammer.take_if(|it| !it.wants_rescue()).unwrap_or_default();
        let intent = self.rammer.insert(rammer).decide(
            &Bout { senses, field, rivals, own, personality, settings, dt },
            &mut self.random,
        );
        self.controls = senses.car.operate(senses.model, &intent, &self.controls);
    }

    /// Plays its part in a game of football.
    pub fn play(&mut self, senses: Senses, play: &Play) {
        let (dt, striker) = (
            std::mem::take(&mut self.since_s),
            self.striker.take().filter(|it| !it.wants_rescue()),
        );
        let striker = self.striker.insert(striker.unwrap_or_default());
        self.controls =
            striker.decide(senses, play, &self.settings, dt, &self.controls, &mut self.random);
        (self.habits.mode, self.habits.aim, self.habits.target_mps) = striker.shown();
    }

    /// `pace` is the rules' own factor on its pace.
    pub fn think(&mut self, senses: Senses, course: &RoadMap, pace: f32) {
        self.rammer = None;
        let before_m = self.place.distance_m;
        self.place = course.middle.track(senses.body.in_world(), before_m);
        let moved_m = course.middle.ahead_m(before_m, self.place.distance_m);
        let dt = std::mem::take(&mut self.since_s);
        let view = View::new(senses, course, &self.personality, self.place, dt);
        let habits = &mut self.habits;
        self.learning.observe(&view, self.controls.brake, habits.is_calm());

        let settings = Settings { pace: pace * self.settings.pace, ..self.settings };
        let share = self.form
            * lerp(SKILL_SHARES[0], SKILL_SHARES[1], settings.skill)
            * settings.pace
            * settings.pace;
        let intent = habits.decide(
            &view,
            &settings,
            Nerve { learning: &self.learning, share: share.at_most(1.0) },
            moved_m,
            &mut self.random,
        );
        self.controls = senses.car.operate(senses.model, &intent, &self.controls);
    }

    /// Fills the slots of a `driver_output` record that tell what it is doing.
    pub fn write(&self, out: &mut [f32; driver_output::STRIDE]) {
        let (mode, leader, aim, target_mps, tries) = match (&self.rammer, &self.habits) {
            (Some(it), _) => (it.mode(), it.target, it.aim, it.target_mps, it.tries),
            (_, it) => (it.mode, it.traffic.leader, it.aim, it.target_mps, it.recovery.tries),
        };
        let (leader, gap_m) = leader.map_or((-1.0, -1.0), |(key, gap_m)| (key as f32, gap_m));
        out[driver_output::MODE] = mode as f32;
        out[driver_output::HAZARD] =
            (driver_mode::REVERSING..=driver_mode::STRANDED).contains(&mode).into();
        out[driver_output::TARGET_SPEED_MPS] = target_mps;
        out[driver_output::AIM_X] = aim.x as f32;
        out[driver_output::AIM_Z] = -aim.y as f32;
        out[driver_output::DISTANCE_M] = self.place.distance_m as f32;
        out[driver_output::OFFSET_M] = self.place.offset_m as f32;
        out[driver_output::LEADER] = leader;
        out[driver_output::LEADER_GAP_M] = gap_m;
        out[driver_output::CORNERING_MPS2] = self.habits.believed_mps2[0];
        out[driver_output::BRAKING_MPS2] = self.habits.believed_mps2[1];
        out[driver_output::TRIES] = tries.into();
        out[driver_output::SKILL] = self.settings.skill;
        out[driver_output::PACE] = self.settings.pace;
        out[driver_output::THROTTLE] = self.controls.throttle;
        out[driver_output::BRAKE] = self.controls.brake;
        out[driver_output::STEER] = self.controls.steer;
        out[driver_output::HANDBRAKE] = self.controls.handbrake;
    }
}
