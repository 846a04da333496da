//! One bot: its parts, and the order in which they have their say.

use std::sync::Arc;

use super::course::{Course, Lane};
use super::drift::{self, Drift};
use super::learning::Learning;
use super::lookahead::{self, Pace};
use super::personality::PersonalitySpec;
use super::pilot::{Aim, Pilot};
use super::recovery::{Leg, Recovery};
use super::settings::Settings;
use super::sightseeing::{Sightseeing, Whim};
use super::traffic::Traffic;
use super::view::{Senses, View};
use crate::car::{Controls, Intent};
use crate::contract::{driver_mode, driver_output};
use crate::math::{Bounded, Random, Vec2, lerp};
use crate::route::{Grip, Place};

/// With no skill and with full skill: how often it thinks, and the share of the grip that it uses.
const THINKING_HZ: [f32; 2] = [20.0, 40.0];
const SKILL_SHARES: [f32; 2] = [0.6, 1.0];
/// Off the racing line it uses this share of that, since it may have to move over.
const OFF_LINE: f32 = 0.94;
/// On ground with less grip than this, it changes up early, and with none it keeps to this share.
const GRIPPY: f32 = 0.55;
const SLIPPERY: f32 = 0.65;
/// Each bot's form on the day takes up to this share from that.
const FORM: f32 = 0.015;

#[derive(Clone, Debug)]
pub(crate) struct Bot {
    pub personality: Arc<PersonalitySpec>,
    pub settings: Settings,
    pub place: Place,
    pub controls: Controls,
    random: Random,
    form: f32,
    since_s: f32,
    learning: Learning,
    habits: Habits,
}

/// What it forgets when its car is moved.
#[derive(Clone, Copy, Debug, Default)]
struct Habits {
    pilot: Pilot,
    traffic: Traffic,
    recovery: Recovery,
    drift: Drift,
    sightseeing: Sightseeing,
    mode: usize,
    target_mps: f32,
    aim: Vec2,
    believed_mps2: [f32; 2],
}

impl Bot {
    /// It has arrived this near the end of an open path.
    pub const ARRIVED_M: f64 = 2.0;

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
            personality,
            settings,
            random,
        }
    }

    /// Says that its car has been put down here.
    pub fn start_from(&mut self, place: Place) {
        self.place = place;
        self.habits = Habits { traffic: Traffic::at(place.offset_m as f32), ..Habits::default() };
    }

    pub fn wants_rescue(&self) -> bool {
        self.habits.recovery.wants_rescue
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
        (self.since_s, self.habits.mode) = (0.0, driver_mode::WAITING);
    }

    /// `pace` is the rules' own factor on its pace.
    pub fn think(&mut self, senses: Senses, course: &Course, pace: f32) {
        let before_m = self.place.distance_m;
        self.place = course.middle.follow(senses.body.position, before_m);
        let moved_m = course.middle.ahead_m(before_m, self.place.distance_m);
        let dt = std::mem::take(&mut self.since_s);
        let view = View::new(senses, course, &self.personality, self.place, dt);
        let habits = &mut self.habits;
        self.learning.observe(
            &view,
            self.controls.brake,
            habits.drift.turn == 0.0 && habits.recovery.leg.is_none(),
        );

        let settings = Settings { pace: pace * self.settings.pace, ..self.settings };
        let share = self.form
            * lerp(SKILL_SHARES[0], SKILL_SHARES[1], settings.skill)
            * settings.pace
            * settings.pace;
        let intent =
            habits.decide(&view, &settings, (&self.learning, share), moved_m, &mut self.random);
        self.controls = senses.car.operate(senses.model, &intent, &self.controls);
    }

    /// Fills the slots of a `driver_output` record that tell what it is doing.
    pub fn write(&self, out: &mut [f32; driver_output::STRIDE]) {
        let Habits { traffic, recovery, sightseeing, mode, aim, .. } = &self.habits;
        let (leader, gap_m) =
            traffic.leader.map_or((-1.0, -1.0), |(key, gap_m)| (key as f32, gap_m));
        out[driver_output::MODE] = *mode as f32;
        out[driver_output::HAZARD] =
            (sightseeing.whim != Whim::None || recovery.leg.is_some() || recovery.wants_rescue)
                .into();
        out[driver_output::TARGET_SPEED_MPS] = self.habits.target_mps;
        out[driver_output::AIM_X] = aim.x as f32;
        out[driver_output::AIM_Z] = -aim.y as f32;
        out[driver_output::DISTANCE_M] = self.place.distance_m as f32;
        out[driver_output::OFFSET_M] = self.place.offset_m as f32;
        out[driver_output::LEADER] = leader;
        out[driver_output::LEADER_GAP_M] = gap_m;
        out[driver_output::CORNERING_MPS2] = self.habits.believed_mps2[0];
        out[driver_output::BRAKING_MPS2] = self.habits.believed_mps2[1];
        out[driver_output::TRIES] = recovery.tries.into();
        out[driver_output::SKILL] = self.settings.skill;
        out[driver_output::PACE] = self.settings.pace;
        out[driver_output::THROTTLE] = self.controls.throttle;
        out[driver_output::BRAKE] = self.controls.brake;
        out[driver_output::STEER] = self.controls.steer;
        out[driver_output::HANDBRAKE] = self.controls.handbrake;
    }
}

impl Habits {
    /// It plans on `share` of the grip that it has learnt, and of what its personality uses.
    fn decide(
        &mut self,
        view: &View,
        settings: &Settings,
        (learning, share): (&Learning, f32),
        moved_m: f64,
        random: &mut Random,
    ) -> Intent {
        let who = view.personality;
        let share = share * lerp(1.0, OFF_LINE, self.traffic.lane.share);
        let planned = |ground: [f32; 2], curvature: f32| {
            let all = learning.grip(view, ground, curvature);

            let share = share * lerp(SLIPPERY, 1.0, (ground[1] * (1.0 / GRIPPY)).at_most(1.0));
            Grip {
                cornering_mps2: all.cornering_mps2 * share * who.cornering,
                braking_mps2: all.braking_mps2 * share * who.braking,
                ..all
            }
        };
        let road = view.senses.model.grip_on(view.station.surface);
        let (ground, bend) = (
            road.map(|factor| factor.at_most(view.feel.ground)),
            self.traffic.lane.bend_at(view.station).0,
        );
        let (grip, usual) = (learning.grip(view, ground, bend), planned(ground, bend));
        let limit = Pace::steady(
            (who.cruise_mps * settings.pace).at_most(settings.speed_limit_mps.unwrap_or(f32::MAX)),
        );
        let mut free = lookahead::pace(view, &self.traffic.lane, 0.0, planned).at_most(limit);
        if drift::suits(view) {
            // It cannot brake in a slide, so it gets that done early.
            let early_m = drift::EARLY_S * view.speed_mps.at_most(20.0);
            free = free.at_most(lookahead::pace(view, &self.traffic.lane, early_m, planned));
        }
        let can_take = |lane: &Lane| {
            lookahead::pace(view, lane, 0.0, planned).speed_mps > view.speed_mps + 1.0
        };
        let home = self.home(view, settings);
        let eager_mps = if settings.lane_m.is_some() { 0.0 } else { free.speed_mps };
        let held = self.traffic.negotiate(view, home, (eager_mps, &usual), can_take);
        let lane = self.traffic.lane;
        let mut aim = Aim::new(view, &lane, &grip);

        // Running wide, or facing away from its lane, it slows.
        let squared = view.speed_mps * view.speed_mps;
        let turnable_mps = grip.fastest_squared(aim.curvature).at_least(0.9 * squared).sqrt();
        let facing_mps = if aim.bearing_rad.abs() > 1.3 { 2.5 } else { f32::MAX };
        let mut pace = free.at_most(held).at_most(Pace::steady(turnable_mps.at_most(facing_mps)));

        if who.wander_m + who.stops_per_km + who.missed_turns > 0.0
            && self.recovery.leg.is_none()
            && let Some(back_m) = self.sightseeing.update(view, &aim, random)
        {
            self.recovery.back_up(back_m);
        }
        let whim = self.sightseeing.whim;
        match whim {
            Whim::None => {}
            Whim::Stopping { .. } => {
                pace = pace.at_most(Pace::steady(
                    (view.speed_mps - 0.25 * usual.braking_mps2).at_least(0.0),
                ))
            }
            Whim::GoingStraightOn { .. } => aim.curvature = 0.0,
            Whim::Realising { .. } => (aim.curvature, pace) = (0.0, Pace::STOP),
        }

        let path = &view.course.middle;
        let has_arrived = !path.is_closed() && view.distance_m > path.length_m() - Bot::ARRIVED_M;
        let is_stopped = has_arrived || limit.speed_mps < 1.0;
        self.recovery.watch(
            view,
            (&aim, &grip),
            moved_m,
            is_stopped || whim != Whim::None || self.traffic.is_waiting,
        );

        self.target_mps = pace.speed_mps;
        self.believed_mps2 = [grip.cornering_mps2, grip.braking_mps2];
        let ahead_m = view.speed_mps.at_least(5.0);
        let aside_m = lane.offset_at(view.station_ahead(ahead_m), view.half_m[0]);
        self.aim = path.point(view.distance_m + f64::from(ahead_m), aside_m.into());

        let intent = self.act(
            view,
            &aim,
            pace,
            (&grip, learning.felt_mps2[1]),
            (who.throttle * settings.pace * settings.pace).at_least(0.3),
        );
        self.mode = match self.recovery.leg {
            _ if self.recovery.wants_rescue => driver_mode::STRANDED,
            Some(Leg { turning_round: true, .. }) => driver_mode::TURNING_ROUND,
            Some(_) => driver_mode::REVERSING,
            None if self.drift.turn != 0.0 => driver_mode::DRIFTING,
            None if matches!(whim, Whim::Stopping { .. }) => driver_mode::SIGHTSEEING,
            None if whim != Whim::None => driver_mode::MISSING_TURN,
            None if is_stopped => driver_mode::WAITING,
            None if self.traffic.passing.is_out() => driver_mode::PASSING,
            None if held.speed_mps < free.speed_mps => driver_mode::FOLLOWING,
            None => driver_mode::DRIVING,
        };
        intent
    }

    /// The lane that it takes on an empty road.
    fn home(&self, view: &View, settings: &Settings) -> Lane {
        let (who, aim_m) = (view.personality, settings.aim_m + self.sightseeing.wander_m);
        match settings.lane_m {
            Some(offset_m) => Lane { aim_m, ..Lane::at(offset_m) },
            None => {
                let offset_m = who.lane * view.station.road_m[usize::from(who.lane < 0.0)];
                Lane { share: 1.0 - who.racing_line, aim_m, ..Lane::at(offset_m) }
            }
        }
    }

    fn act(
        &mut self,
        view: &View,
        aim: &Aim,
        pace: Pace,
        (grip, felt_mps2): (&Grip, f32),
        most_throttle: f32,
    ) -> Intent {
        if let Some(intent) = self.recovery.manoeuvre(view, aim, grip) {
            self.drift = Drift::default();
            if !self.traffic.passing.is_out() {
                self.traffic =
                    Traffic::at(view.station.keep_on(view.offset_m, view.half_m[0], false));
            }
            return intent;
        }
        if drift::suits(view) {
            let is_clear =
                self.traffic.leader.is_none_or(|(_, gap_m)| gap_m > 0.7 * view.speed_mps)
                    && !self.traffic.passing.is_out();
            if let Some(intent) =
                self.drift.slide(view, &self.traffic.lane, (aim, pace), (grip, felt_mps2), is_clear)
            {
                return intent;
            }
        }
        let pedals = self.pilot.pedals(view, pace, aim.curvature, grip);
        let steer_rad = self.pilot.steer_rad(view, aim.curvature, grip);
        Intent {
            steer_rad,
            throttle: pedals.throttle.at_most(most_throttle),
            urgency: most_throttle.at_most(view.feel.ground / GRIPPY).at_most(1.0),
            ..pedals
        }
    }
}
