//! Driving a car that has body assists: holding its drifts, and spending its boost.

use super::pilot::Target;
use super::road_map::Lane;
use super::view::View;
use crate::math::{Bounded, STANDARD_GRAVITY_MPS2};
use crate::vehicle::Intent;
use crate::vehicle::body_assists::BodyAssistsSpec;

/// It plans on this share of a drift's cornering, and keeps the rest for corrections.
const PLANNED_SHARE: f32 = 0.68;
/// It drifts from this speed, and through a bend no tighter than this, in which the drift could not turn faster.
const LEAST_MPS: f32 = 8.0;
const TIGHTEST_PER_M: f32 = 1.0 / 12.0;
/// It starts a drift once a bend this far ahead takes this share of its tyres' grip, and lets go at this share.
const ENTRY_S: f32 = 0.15;
const DEMAND: [f32; 2] = [0.6, 0.25];
/// In a drift it brakes this hard for each m/s too fast.
const BRAKING_PER_S: f32 = 6.0;
/// It boosts while its plan is this much faster than it goes.
const SPARE_MPS: f32 = 8.0;

/// The assists of a car that this bot would drift. They are no use to one that takes bends gently, or whose tyres corner harder.
fn drifting<'a>(view: &View<'a>) -> Option<&'a BodyAssistsSpec> {
    view.senses
        .model
        .body_assists
        .as_ref()
        .filter(|it| it.drift > 0.0 && view.personality.cornering > DEMAND[0])
        .filter(|it| PLANNED_SHARE * it.drift_cornering_g > view.feel.friction)
}

/// The cornering to plan on in a bend, given the tyres' own and the ground's factor on that.
#[inline]
pub(super) fn cornering_mps2(view: &View, tyres_mps2: f32, ground: f32, curvature: f32) -> f32 {
    match drifting(view) {
        Some(spec) if curvature.abs() < TIGHTEST_PER_M => {
            let drift_mps2 = PLANNED_SHARE
                * spec.drift_cornering_g
                * STANDARD_GRAVITY_MPS2
                * ground.at_most(1.0);
            tyres_mps2 + spec.drift * (drift_mps2 - tyres_mps2).at_least(0.0)
        }
        _ => tyres_mps2,
    }
}

/// Adds a drift and boost to what it would do on grip.
pub(super) fn exploit(view: &View, lane: &Lane, target: &Target, on_grip: Intent) -> Intent {
    let (model, state, speed_mps) = (view.senses.model, &view.senses.car.assists, view.speed_mps);
    let has_tank =
        model.body_assists.is_some_and(|it| it.boost_tank_s > 0.0) && state.boost.level > 0.0;
    let is_eager = view.personality.throttle == 1.0
        && target.pace.speed_mps > speed_mps + SPARE_MPS
        && target.aim.bearing_rad.abs() < 0.3;
    let on_grip =
        Intent { boost: f32::from(has_tank && is_eager && state.drift.turn == 0.0), ..on_grip };
    let Some(spec) = drifting(view) else { return on_grip };

    let tyres_mps2 = view.feel.friction * view.feel.ground * STANDARD_GRAVITY_MPS2;
    let demand =
        |curvature: f32| target.grip.sideways_mps2(speed_mps * speed_mps, curvature) / tyres_mps2;
    let soon = demand(
        lane.bend_at(view.station_ahead(ENTRY_S * speed_mps)).0 - target.aim.bend
            + target.aim.curvature,
    );
    let share = demand(target.aim.curvature) * tyres_mps2
        / spec.drift_mps2(speed_mps.at_least(1.0), view.feel.ground.at_most(1.0));
    let (turn, drift_steer) = (state.drift.turn, Some(state.drift.steer_for(share)));
    if turn == 0.0 {
        let starts =
            soon.abs() > DEMAND[0] && speed_mps > LEAST_MPS && soon * demand(target.aim.bend) > 0.0;
        return match starts {
            true => Intent { handbrake: 1.0, drift_steer: Some(-soon.signum()), ..on_grip },
            false => {
                Intent { drift_steer: drift_steer.filter(|_| state.drift.hold > 0.5), ..on_grip }
            }
        };
    }
    if turn * soon < DEMAND[1] {
        // A drift that the throttle holds needs that lifted too.
        return Intent {
            throttle: if spec.drift_on_throttle { 0.0 } else { on_grip.throttle },
            drift_steer: Some(0.0),
            ..on_grip
        };
    }
    let excess_mps = speed_mps - target.pace.speed_mps - target.pace.change_mps2 / BRAKING_PER_S;
    Intent {
        throttle: f32::from(excess_mps < 0.0),
        brake: ((BRAKING_PER_S * excess_mps) / view.feel.brakes_mps2.at_least(0.1))
            .within(0.0, 1.0),
        handbrake: 1.0,
        drift_steer,
        urgency: on_grip.urgency,
        ..Intent::default()
    }
}
