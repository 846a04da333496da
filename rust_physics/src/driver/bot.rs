//! One bot: who it is, what it has learnt, and when it thinks.

use std::sync::Arc;

use serde::Serialize;

use super::derby::{Battlefield, Bout, Rammer, Rival};
use super::football::{Play, Striker};
use super::habits::{Habits, Nerve};
use super::learning::Learning;
use super::lorries::{self, GIVING_UP_S, long_trailer};
use super::personality::PersonalitySpec;
use super::pursuit::{Pursuit, is_close, is_nearest};
use super::restart::clear_spot;
use super::road_map::RoadMap;
use super::settings::Settings;
use super::streets::{Route, Streets};

use super::view::{Senses, View};
use crate::contract::{driver_mode, driver_output};
use crate::math::{Bounded, Random, Vec2, lerp, snap};
use crate::road::Place;
use crate::vehicle::towing::Towed;
use crate::vehicle::{Controls, Intent};
use crate::world::{Bodies, Footprint};

/// With no skill and with full skill: how often it thinks, and the share of the grip that it uses.
const THINKING_HZ: [f32; 2] = [20.0, 25.0];
const SKILL_SHARES: [f32; 2] = [0.6, 1.0];
/// Each bot's form on the day takes up to this share from that.
const FORM: f32 = 0.015;
/// In a pursuit it chooses its turns by where the other car will be, when it has got there at this speed, or after this long.
const CLOSING_MPS: f64 = 20.0;
const FORESIGHT_S: f64 = 8.0;
/// The share of its thoughts in which it looks whether that has left the streets.
const LOOKING: f32 = 0.15;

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
    /// Only on streets.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub route: Option<Route>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pursuit: Option<Pursuit>,
}

/// What a bot has to drive on.
#[derive(Clone, Copy)]
pub(crate) enum Roads<'a> {
    None,
    One(&'a RoadMap),
    Streets(&'a Streets),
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
            route: None,
            pursuit: None,
            personality,
            settings,
            random,
        }
    }

    /// Says that its car has been put down here.
    pub fn start_from(&mut self, place: Place) {
        self.place = place;
        (self.habits, self.striker, self.pursuit) =
            (Habits::at(snap(place.offset_m as f32)), None, None);
    }

    /// The same, with nothing to go on but where its car is.
    pub fn find_road(&mut self, roads: Roads, car: &Footprint) {
        let (route, place) = match roads {
            Roads::None => (None, self.place),
            Roads::One(map) => (None, map.find(car)),
            Roads::Streets(streets) => {
                let (way, place) = streets.find(car);
                (Some(Route { way, ..Route::default() }), place)
            }
        };
        self.route = route;
        self.start_from(place);
    }

    /// The road that it is following.
    pub fn road<'a>(&self, roads: Roads<'a>) -> Option<&'a RoadMap> {
        match roads {
            Roads::None => None,
            Roads::One(map) => Some(map),
            Roads::Streets(streets) => streets.map(self.route?.way),
        }
    }

    /// Where to put its car back, clear of `others`.
    pub fn restart_place(
        &self,
        road: &RoadMap,
        car: &Footprint,
        trailer: Option<Towed>,
        others: &[Footprint],
    ) -> Place {
        let lane_m = if self.route.is_some() {
            road.lane_m(self.place.distance_m, self.personality.lane)
        } else {
            0.0
        };
        let at_m = self.place.distance_m;
        let (from_m, outline) = long_trailer(trailer)
            .filter(|_| self.route.is_some())
            .map_or((at_m, car.outline), |it| lorries::restart(road, at_m, car.outline, &it));
        clear_spot(&road.road, from_m, &[lane_m.into()], &Footprint { outline, ..*car }, others)
    }

    pub fn wants_rescue(&self) -> bool {
        self.striker.is_some_and(|it| it.wants_rescue())
            || self.pursuit.is_some_and(|it| it.wants_rescue())
            || self.rammer.map_or(self.habits.recovery.wants_rescue, |it| it.wants_rescue())
    }

    /// Lets `dt` pass, and says whether this is the nearest tick to its time to think.
    #[inline]
    pub fn is_due(&mut self, dt: f32) -> bool {
        self.is_due_at(lerp(THINKING_HZ[0], THINKING_HZ[1], self.settings.skill), dt)
    }

    /// The same, for one that thinks this often.
    #[inline]
    pub fn is_due_at(&mut self, rate_hz: f32, dt: f32) -> bool {
        self.since_s += dt;
        (self.since_s + 0.5 * dt) * rate_hz > 1.001
    }

    /// Stands still, as in a countdown or with no course.
    pub fn wait(&mut self, senses: Senses) {
        let intent = Intent { brake: 1.0, ..Intent::default() };
        self.controls = senses.car.operate(senses.model, &intent, &self.controls);
        (self.since_s, self.habits.mode, self.rammer) = (0.0, driver_mode::WAITING, None);
        (self.habits.recovery.wants_rescue, self.striker, self.pursuit) = (false, None, None);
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
    pub fn think(&mut self, senses: Senses, roads: Roads, pace: f32) {
        self.rammer = None;
        // A turn that it chose by chance is chosen again when a pursuit begins.
        let is_alerted = senses.quarry.is_some() && self.route.is_some_and(|it| it.is_by_chance);
        if matches!(roads, Roads::Streets(_)) && (is_alerted || self.road(roads).is_none()) {
            self.find_road(roads, senses.body);
        }
        let mut moved_m = 0.0;
        if let Some(road) = self.road(roads) {
            let before_m = self.place.distance_m;
            self.place = road.middle.track(senses.body.in_world(), before_m);
            moved_m = road.middle.ahead_m(before_m, self.place.distance_m);
        }
        self.navigate(senses, roads);
        let waited_s = self.habits.manners.waited_s;
        if !self.pursue(senses, roads, pace) {
            match self.road(roads) {
                Some(road) => self.follow(senses, road, pace, moved_m),
                None => self.wait(senses),
            }
        }
        if (self.habits.manners.waited_s / GIVING_UP_S) as u32 > (waited_s / GIVING_UP_S) as u32 {
            self.choose_again(senses, roads);
        }
        self.habits.quarry_gap_m =
            senses.quarry.map_or(0.0, |it| senses.body.gap_m(it).at_least(0.0) as f32);
    }

    /// A lorry that is kept waiting outside a junction may not fit the way that it chose.
    fn choose_again(&mut self, senses: Senses, roads: Roads) {
        let (Roads::Streets(streets), Some(road)) = (roads, self.road(roads)) else { return };
        let is_outside = road.junctions.iter().all(|it| {
            road.middle.ahead_m(self.place.distance_m, it.distance_m).abs() > it.radius_m.into()
        });
        if is_outside && long_trailer(senses.car.train.trailer).is_some() && !self.wants_rescue() {
            let (way, place) = streets.find(senses.body);
            (self.route, self.place) = (Some(Route { way, ..Route::default() }), place);
        }
    }

    fn follow(&mut self, senses: Senses, course: &RoadMap, pace: f32, moved_m: f64) {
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
        if senses.quarry.is_some() && self.habits.mode == driver_mode::DRIVING {
            self.habits.mode = self.pursuit_mode();
        }
    }

    fn is_fleeing(&self) -> bool {
        self.settings.quarry.is_some_and(|it| it.is_fled)
    }

    fn pursuit_mode(&self) -> usize {
        if self.is_fleeing() { driver_mode::FLEEING } else { driver_mode::CHASING }
    }

    /// On streets, takes the next way when it is time: by chance, towards its quarry, or away from that.
    fn navigate(&mut self, senses: Senses, roads: Roads) {
        let sign = if self.is_fleeing() { 1.0 } else { -1.0 };
        if let (Roads::Streets(streets), Some(route)) = (roads, &mut self.route) {
            let appeal = senses.quarry.map(|it| {
                let ahead_s = ((it.position - senses.body.position).length() / CLOSING_MPS)
                    .at_most(FORESIGHT_S);
                move |point: Vec2| sign * (it.position + it.velocity * ahead_s - point).length()
            });
            self.place = route.go_on(
                streets,
                self.place,
                senses.body,
                appeal.as_ref().map(|it| it as _),
                &mut self.random,
            );
        }
    }

    /// Goes straight for its quarry or away from it, if it has no road or is close enough to leave that. It says whether it did.
    fn pursue(&mut self, senses: Senses, roads: Roads, pace: f32) -> bool {
        // Searching the streets is slow, so a chaser on one does that only now and then.
        let looks =
            senses.quarry.is_some() && (self.pursuit.is_some() || self.random.chance(LOOKING));
        let is_off_street = |quarry: &Footprint| match roads {
            Roads::Streets(streets) if looks => {
                is_nearest(senses.body, quarry, streets.distance_m(quarry), self.pursuit.is_some())
            }
            _ => false,
        };
        let is_direct = |quarry: &&Footprint| {
            self.road(roads).is_none_or(|road| {
                !self.is_fleeing()
                    && (is_close(
                        senses.body,
                        quarry,
                        road,
                        self.place.distance_m,
                        self.pursuit.is_some(),
                    ) || is_off_street(quarry))
            })
        };
        let Some(quarry) = senses.quarry.filter(is_direct) else {
            if self.pursuit.is_some() {
                self.find_road(roads, senses.body);
            }
            return false;
        };
        let (settings, dt) = (&self.settings, std::mem::take(&mut self.since_s));
        let most_mps = (self.personality.cruise_mps * settings.pace * pace)
            .at_most(settings.speed_limit_mps.unwrap_or(f32::MAX));
        let (tactic, mode) = (
            (!self.is_fleeing()).then(|| settings.tactic.unwrap_or_default()),
            self.pursuit_mode(),
        );
        let pursuit = self.pursuit.get_or_insert_default();
        let intent = pursuit.decide(senses, quarry, tactic, most_mps, dt);
        self.habits =
            Habits { mode, aim: pursuit.aim, target_mps: pursuit.target_mps, ..Habits::default() };

        self.controls = senses.car.operate(senses.model, &intent, &self.controls);
        true
    }

    /// Fills the slots of a `driver_output` record that tell what it is doing.
    pub fn write(&self, out: &mut [f32; driver_output::STRIDE]) {
        let (mode, leader, aim, target_mps, tries) = match (&self.rammer, &self.habits) {
            (Some(it), _) => (it.mode(), it.target, it.aim, it.target_mps, it.tries),
            (_, it) => (it.mode, it.traffic.leader, it.aim, it.target_mps, it.recovery.tries),
        };
        let (leader, gap_m) =
            leader.map_or((-1.0, -1.0), |(key, gap_m)| (Bodies::seat(key) as f32, gap_m));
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
        out[driver_output::QUARRY_GAP_M] = self.habits.quarry_gap_m;
        out[driver_output::TRIES] = tries.into();
        out[driver_output::SKILL] = self.settings.skill;
        out[driver_output::PACE] = self.settings.pace;
        out[driver_output::THROTTLE] = self.controls.throttle;
        out[driver_output::BRAKE] = self.controls.brake;
        out[driver_output::STEER] = self.controls.steer;
        out[driver_output::HANDBRAKE] = self.controls.handbrake;
    }
}
