//! One thought: the parts of a bot, and the order in which they have their say.

use serde::Serialize;

use super::assisted;
use super::drift::{self, Drift};
use super::learning::Learning;
use super::lookahead::{self, Pace, Waypoint};
use super::manners::{Manners, Restraint};
use super::pilot::{Aim, Pilot, Target};
use super::recovery::{Leg, Recovery};
use super::road_map::{Lane, RoadKind};
use super::settings::Settings;
use super::sightseeing::{Sightseeing, Whim};
use super::traffic::Traffic;
use super::view::View;
use crate::contract::driver_mode;
use crate::math::{Bounded, Random, Vec2, lerp};
use crate::road::GripLimits;
use crate::vehicle::Intent;

/// It has arrived this near the end of an open path.
pub(super) const ARRIVED_M: f64 = 2.0;
/// Off the racing line it uses this share of its nerve, since it may have to move over.
const OFF_LINE: f32 = 0.94;
/// A motorcycle cannot lean on a verge, so it takes only this share of the racing line.
const LEANING_LINE: f32 = 0.5;
/// On ground with less grip than the first, it changes up early. With none it would use the second share.
const GRIPPY: f32 = 0.55;
const SLIPPERY: f32 = 0.65;
/// With its lane further round than this, it goes no faster than this.
const FACING_AWAY_RAD: f32 = 1.3;
const TURNING_MPS: f32 = 2.5;
/// However slow its pace, it may give this much throttle.
const LEAST_THROTTLE: f32 = 0.3;
/// In the air, at over this speed, it gives this much.
const FLYING_MPS: f32 = 8.0;
const IN_AIR_THROTTLE: f32 = 0.15;

/// The share of the grip that it has learnt which it dares to plan on.
#[derive(Clone, Copy)]
pub(super) struct Nerve<'a> {
    pub learning: &'a Learning,
    pub share: f32,
}

impl Nerve<'_> {
    #[inline(always)]
    fn grip(&self, view: &View, ground: [f32; 2], curvature: f32) -> GripLimits {
        let (all, who) = (self.learning.grip(view, ground, curvature), view.personality);
        let share = self.share * lerp(SLIPPERY, 1.0, (ground[1] * (1.0 / GRIPPY)).at_most(1.0));
        GripLimits {
            cornering_mps2: all.cornering_mps2 * share * who.cornering,
            braking_mps2: all.braking_mps2 * share * who.braking,
            ..all
        }
    }

    fn pace(
        &self,
        view: &View,
        lane: &Lane,
        ahead_m: f32,
        waypoint: &mut Option<Waypoint>,
    ) -> Pace {
        lookahead::pace(view, lane, ahead_m, waypoint, |ground, curvature| {
            self.grip(view, ground, curvature)
        })
    }
}

/// What a bot forgets when its car is moved.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Habits {
    pub pilot: Pilot,
    pub drift: Drift,
    pub sightseeing: Sightseeing,
    pub traffic: Traffic,
    pub recovery: Recovery,
    #[serde(skip_serializing_if = "Manners::is_idle")]
    pub manners: Manners,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub waypoint: Option<Waypoint>,
    /// The rest are kept only to be shown.
    pub mode: usize,
    pub target_mps: f32,
    pub aim: Vec2,
    pub believed_mps2: [f32; 2],
    #[serde(skip)]
    pub quarry_gap_m: f32,
}

impl Habits {
    pub(super) fn at(offset_m: f32) -> Self {
        Self { traffic: Traffic::at(offset_m), ..Self::default() }
    }

    /// Whether it is driving on grip, and so can learn.
    pub(super) fn is_calm(&self) -> bool {
        self.drift.turn == 0.0 && self.recovery.leg.is_none()
    }

    /// `moved_m` is along the course since its last thought.
    pub(super) fn decide(
        &mut self,
        view: &View,
        settings: &Settings,
        nerve: Nerve,
        moved_m: f64,
        random: &mut Random,
    ) -> Intent {
        let (who, path) = (view.personality, &view.course.middle);
        let nerve =
            Nerve { share: nerve.share * lerp(1.0, OFF_LINE, self.traffic.lane.share), ..nerve };
        let ground = view
            .senses
            .model
            .grip_on(view.station.surface)
            .map(|factor| factor.at_most(view.feel.ground));
        let bend = self.traffic.lane.bend_at(view.station).0;
        let (grip, usual) =
            (nerve.learning.grip(view, ground, bend), nerve.grip(view, ground, bend));

        let limit_mps =
            (who.cruise_mps * settings.pace).at_most(settings.speed_limit_mps.unwrap_or(f32::MAX));
        let free = self.free_pace(view, nerve, limit_mps);
        let eager_mps = if settings.lane_m.is_some() { 0.0 } else { free.speed_mps };
        let can_take =
            |lane: &Lane| nerve.pace(view, lane, 0.0, &mut None).speed_mps > view.speed_mps + 1.0;
        // A pursuit stops for nothing that it can get round.
        let restraint = match view.senses.quarry {
            Some(_) => Restraint::NONE,
            None => self.manners.restrain(view, &self.traffic, &usual, limit_mps, random),
        };
        let held = self.traffic.negotiate(
            view,
            self.home(view, settings),
            restraint.may_pass.then_some(eager_mps),
            &usual,
            can_take,
        );
        let mut aim = Aim::new(view, &self.traffic.lane, &grip);
        let pace =
            free.at_most(held).at_most(restraint.pace).at_most(turning_pace(view, &aim, &grip));
        let pace = pace.at_most(self.indulge(view, &mut aim, &usual, random));

        let is_parked = limit_mps < 1.0
            || (free.speed_mps < 1.0 && view.is_closed_ahead())
            || (view.course.has_end() && view.distance_m > path.length_m() - ARRIVED_M);
        let means_to_stand = is_parked
            || self.sightseeing.whim != Whim::None
            || self.traffic.is_waiting
            || restraint.pace.speed_mps < 1.0;
        let target = Target { aim: &aim, pace, grip: &grip };
        self.recovery.watch(view, &target, moved_m, means_to_stand);
        self.recovery.wants_rescue |= restraint.is_trapped;

        let most_throttle = (who.throttle * settings.pace * settings.pace).at_least(LEAST_THROTTLE);
        let intent = self.act(view, &target, nerve.learning.felt_mps2[1], most_throttle);
        self.mode = self.mode(
            view,
            is_parked,
            held.speed_mps < free.speed_mps.at_most(view.speed_mps + 2.0),
        );
        if restraint.pace.speed_mps <= pace.speed_mps.at_most(view.speed_mps + 1.0)
            && self.recovery.leg.is_none()
        {
            self.mode = restraint.mode.unwrap_or(self.mode);
        }
        (self.target_mps, self.believed_mps2) =
            (pace.speed_mps, [grip.cornering_mps2, grip.braking_mps2]);
        let ahead_m = view.speed_mps.at_least(5.0);
        let aside_m = self.traffic.lane.offset_at(view.station_ahead(ahead_m), view.half_m[0]);
        self.aim = path.point(view.distance_m + f64::from(ahead_m), aside_m.into());
        intent
    }

    /// The lane that it takes on an empty road.
    fn home(&self, view: &View, settings: &Settings) -> Lane {
        let (who, aim_m) = (view.personality, settings.aim_m + self.sightseeing.wander_m);
        if let Some(lane_m) = settings.lane_m {
            return Lane::at(lane_m + aim_m);
        }
        if matches!(view.course.kind, RoadKind::Street { .. }) {
            return Lane::at(view.course.lane_m(view.distance_m, who.lane) + aim_m);
        }
        let line_share = if view.senses.model.motorcycle.is_some() { LEANING_LINE } else { 1.0 };
        let (road_m, own_share) = (view.station.road_m, 1.0 - who.racing_line * line_share);
        let shift_m = own_share * who.lane * road_m[usize::from(who.lane < 0.0)] + aim_m;
        // The racing line uses all the road, so it must be narrowed to be moved.
        let room_m = (road_m[usize::from(shift_m < 0.0)] - view.half_m[0]).at_least(0.1);
        let share = (shift_m.abs() / room_m).within(own_share, 1.0);
        Lane { share, ..Lane::at(shift_m / share.at_least(1e-3)) }
    }

    /// The pace that it takes on an empty road.
    fn free_pace(&mut self, view: &View, nerve: Nerve, limit_mps: f32) -> Pace {
        let pace = nerve
            .pace(view, &self.traffic.lane, 0.0, &mut self.waypoint)
            .at_most(Pace::steady(limit_mps));
        if !drift::suits(view) {
            return pace;
        }
        // It cannot brake in a slide, so it gets that done early.
        pace.at_most(nerve.pace(
            view,
            &self.traffic.lane,
            drift::EARLY_S * view.speed_mps.at_most(20.0),
            &mut None,
        ))
    }

    /// Lets a whim turn its aim, and gives the pace that the whim allows.
    fn indulge(
        &mut self,
        view: &View,
        aim: &mut Aim,
        usual: &GripLimits,
        random: &mut Random,
    ) -> Pace {
        let who = view.personality;
        if who.wander_m + who.stops_per_km + who.missed_turns > 0.0
            && self.recovery.leg.is_none()
            && let Some(back_m) = self.sightseeing.update(view, aim, random)
        {
            self.recovery.back_up(back_m);
        }
        let pace;
        (aim.curvature, pace) = match self.sightseeing.whim {
            Whim::None => (aim.curvature, Pace::FREE),
            Whim::Stopping { .. } => (
                aim.curvature,
                Pace::steady((view.speed_mps - 0.25 * usual.braking_mps2).at_least(0.0)),
            ),
            Whim::GoingStraightOn { .. } => (0.0, Pace::FREE),
            Whim::Realising { .. } => (0.0, Pace::STOP),
        };
        pace
    }

    fn act(&mut self, view: &View, target: &Target, felt_mps2: f32, most_throttle: f32) -> Intent {
        let Target { aim, pace, grip } = *target;
        if let Some(intent) = self.recovery.manoeuvre(view, aim, grip) {
            self.drift = Drift::default();
            if !self.traffic.passing.is_out() {
                self.traffic =
                    Traffic::at(view.station.keep_on(view.offset_m, view.half_m[0], false));
            }
            return intent;
        }
        let is_hopping = view.senses.model.body_assists.is_some()
            && (view.senses.car.assists.drift.turn != 0.0
                || !view.senses.car.assists.flight.is_jumping());
        if !view.senses.car.progress.grounded && view.speed_mps > FLYING_MPS && !is_hopping {
            // It lands with its wheels straight, and rolling.
            return Intent { throttle: IN_AIR_THROTTLE, urgency: 1.0, ..Intent::default() };
        }
        if drift::suits(view) {
            let has_room =
                self.traffic.leader.is_none_or(|(_, gap_m)| gap_m > 0.7 * view.speed_mps);
            let is_clear = has_room && !self.traffic.passing.is_out();
            if let Some(intent) =
                self.drift.slide(view, &self.traffic.lane, target, felt_mps2, is_clear)
            {
                return intent;
            }
        }
        let pedals = self.pilot.pedals(view, pace, aim.curvature, grip);
        let on_grip = Intent {
            steer_rad: self.pilot.steer_rad(view, aim.curvature, grip),
            throttle: pedals.throttle.at_most(most_throttle),
            urgency: most_throttle.at_most(view.feel.ground / GRIPPY).at_most(1.0),
            ..pedals
        };
        match view.senses.model.body_assists {
            Some(_) => assisted::exploit(view, &self.traffic.lane, target, on_grip),
            None => on_grip,
        }
    }

    fn mode(&self, view: &View, is_parked: bool, is_held: bool) -> usize {
        match (self.recovery.leg, self.sightseeing.whim) {
            _ if self.recovery.wants_rescue => driver_mode::STRANDED,
            (Some(Leg { turning_round: true, .. }), _) => driver_mode::TURNING_ROUND,
            (Some(_), _) => driver_mode::REVERSING,
            (_, Whim::Stopping { .. }) => driver_mode::SIGHTSEEING,
            (_, Whim::GoingStraightOn { .. } | Whim::Realising { .. }) => driver_mode::MISSING_TURN,
            _ if self.drift.turn != 0.0 || view.senses.car.assists.drift.turn != 0.0 => {
                driver_mode::DRIFTING
            }
            _ if is_parked => driver_mode::WAITING,
            _ if self.traffic.passing.is_out() => driver_mode::PASSING,
            _ if is_held => driver_mode::FOLLOWING,
            _ => driver_mode::DRIVING,
        }
    }
}

/// Running wide, or facing away from its lane, it slows.
fn turning_pace(view: &View, aim: &Aim, grip: &GripLimits) -> Pace {
    let squared = view.speed_mps * view.speed_mps;
    let turnable_mps = lookahead::fastest_squared(view.station, grip, aim.curvature)
        .at_least(0.9 * squared)
        .at_least(view.station.least_m2ps2)
        .sqrt();
    let facing_mps = if aim.bearing_rad.abs() > FACING_AWAY_RAD { TURNING_MPS } else { f32::MAX };
    Pace::steady(turnable_mps.at_most(facing_mps))
}
