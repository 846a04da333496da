//! Trace ghosts of hosted cars. The host's own physics moved them, so they can be drawn but not verified.

use serde_json::{Map, Value, json};

use super::ghost::{File, Ghost, HOSTED};
use super::trace::{INTERVAL_US, Trace};
use crate::contract::input;
use crate::error::Error;
use crate::files::document;
use crate::game::Match;
use crate::hosted::tick::check_dt;
use crate::hosted::{PhysicsSim, inputs};
use crate::math::Bounded;
use crate::world::Pose;

/// Follows a hosted car from step to step.
#[derive(Clone, Debug)]
pub struct GhostRecorder {
    seat: Value,
    lock_rad: f32,
    trace: Trace,
    /// Of the next step's start.
    time_s: f64,
    distance_m: f64,
    /// The last step's time, pose and steer.
    last: Option<(f64, Pose, f32)>,
}

impl GhostRecorder {
    /// For this car, with its clock at 0.
    pub fn new(sim: &PhysicsSim, name: &str) -> Self {
        let (seat, lock_rad) = (
            json!({ "name": name, "car": document::to_value(sim.spec()) }),
            sim.spec().steering.lock_rad,
        );
        Self { seat, lock_rad, trace: Trace::default(), time_s: 0.0, distance_m: 0.0, last: None }
    }

    /// Takes the inputs and the `dt` of one step.
    ///
    /// # Errors
    /// As for [`PhysicsSim::step`], or once the run is two hours long.
    pub fn add(&mut self, inputs: &[f32], dt: f32) -> Result<(), Error> {
        let motion = inputs::motion(inputs)?;
        check_dt(dt)?;
        document::ensure(
            self.time_s * f64::from(Match::TICK_HZ) < Ghost::MAX_STEPS as f64,
            "a ghost is at most two hours long",
        )?;
        let pose =
            Pose { position: motion.position.map(f64::from), orientation: motion.orientation };
        let moved =
            self.last.map_or_else(Default::default, |(_, last, _)| pose.position - last.position);
        let steer_rad = inputs[input::STEER].within(-1.0, 1.0) * self.lock_rad;
        self.distance_m += moved.dot(moved).sqrt();
        if (self.time_s * 1e6) as i64 + 1 >= self.trace.0.len() as i64 * INTERVAL_US {
            self.trace.push(self.time_s, pose, self.distance_m, steer_rad);
        }
        (self.last, self.time_s) =
            (Some((self.time_s, pose, steer_rad)), self.time_s + f64::from(dt));
        Ok(())
    }

    /// The run so far.
    ///
    /// # Errors
    /// If no step has been added.
    pub fn ghost(&self) -> Result<Ghost, Error> {
        let (time_s, pose, steer_rad) =
            self.last.ok_or_else(|| Error::data("no step has been recorded"))?;
        let (mut trace, time_us) = (self.trace.clone(), (time_s * 1e6 + 0.5) as i64);
        if trace.0.last().is_some_and(|row| row[0] < time_us) {
            trace.push(time_s, pose, self.distance_m, steer_rad);
        }
        let setup = Map::from_iter([("seats".to_owned(), json!([self.seat]))]);
        Ok(Ghost(File::new(HOSTED, time_us as f64 / 1e6, setup, trace)))
    }
}
