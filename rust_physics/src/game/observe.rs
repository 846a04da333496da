//! What ghosts, their verifier and telemetry ask of a match.

use super::Match;
use crate::contract::{output, wheel_output};
use crate::math::{OutputHash, Vec2};
use crate::vehicle::Controls;
use crate::world::{Pose, TICK_S, VehicleBody};

impl Match {
    /// A seat's car, what its driver is doing, and whether it is there and time is passing.
    pub(crate) fn seated(&self, seat: usize) -> Option<(&VehicleBody, Controls, bool)> {
        self.world
            .vehicles
            .get(seat)
            .map(|it| (&it.body, it.controls, it.is_in_play() && !self.session.frames.is_paused))
    }

    /// Adds what can be seen of one car: its motion, gauges, wheels and distance. Unlike [`Match::hash`], this stays
    /// the same when only the layout of the state changes, so ghosts are judged by it.
    pub(crate) fn hash_car(&self, index: usize, hash: &mut OutputHash) {
        let (body, distance_m) =
            (&self.world.vehicles[index].body, self.standing(index).distance_m);
        hash.add_words(
            body.rigid.pose.position.to_array().into_iter().chain([distance_m]).map(f64::to_bits),
        );
        hash.add(&body.rigid.pose.orientation.to_array());
        hash.add(&body.rigid.velocity.to_array());
        hash.add(&body.rigid.spin.to_array());
        // Reserved slots are left out, so that filling one refutes no ghost.
        let gauges = body.gauges();
        hash.add(&gauges[..=output::IGNITION_CUT]);
        hash.add(&gauges[output::HEALTH_FRONT_LEFT..=output::HEALTH_SUSPENSION]);
        hash.add(&gauges[output::SMOKE..=output::ABSORBED_J]);
        body.wheel_records().for_each(|wheel| hash.add(&wheel[..=wheel_output::COOLING_W]));
    }

    /// A seat's pose after the last tick, and its steer as an angle of the road wheels.
    pub(crate) fn car_pose(&self, index: usize) -> (Pose, f32) {
        let body = &self.world.vehicles[index].body;
        (body.rigid.pose, body.car.steer_rad(&body.model))
    }

    /// Whether cars race to a line, and so can set a time.
    pub fn has_finish(&self) -> bool {
        self.session.contest.rules.laps.is_some()
    }

    pub(crate) fn is_driven_by_hand(&self, index: usize) -> bool {
        self.session.seating.is_driven_by_hand(index, &self.world)
    }

    /// Whether a tick steps it with the controls that it is given.
    pub(crate) fn is_live(&self) -> bool {
        !self.session.frames.is_paused && self.session.playback.is_none()
    }

    /// Along the circuit. Unlike a standing's, it goes on past the finish.
    pub(crate) fn distance_driven_m(&self, index: usize) -> f64 {
        self.mode
            .timing()
            .and_then(|it| it.runners.get(index))
            .map_or(0.0, |runner| runner.progress.total_m)
    }

    /// The clock and a seat's distance as they are drawn, between the last two ticks.
    pub(crate) fn drawn_progress(&self, index: usize) -> Option<(f64, f64)> {
        let (seat, standing) = (self.world.vehicles.get(index)?, self.standing(index));
        let lag_s = f64::from((1.0 - self.session.frames.blend) * TICK_S);
        let clock_s = (self.ticks() as f64 - self.session.contest.rules.countdown_ticks as f64)
            / f64::from(Self::TICK_HZ);
        let along_mps = self.site().road().map_or(seat.body.rigid.velocity.length().into(), |it| {
            it.centre.direction(standing.distance_m).dot(Vec2::from_world(seat.body.rigid.velocity))
        });
        Some((
            clock_s - lag_s,
            standing.distance_m - if standing.finish_s.is_some() { 0.0 } else { along_mps * lag_s },
        ))
    }
}
