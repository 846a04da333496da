//! Watches a car tick by tick, and says when a sample is due.

use std::ops::RangeInclusive;

use super::sample::{BodyMotion, Journey, Sample, Sampled};
use crate::contract::{input, read_controls, state_output};
use crate::error::{Error, ErrorKind};
use crate::game::Match;
use crate::hosted::tick::check_dt;
use crate::hosted::{PhysicsSim, inputs};
use crate::math::{Bounded, Vec3};
use crate::world::TICK_S;

const RATE_RANGE_HZ: RangeInclusive<f64> = 1.0..=1000.0;
/// A car that has moved this much further than its speed explains was put there.
const JUMP_M: f64 = 1.0;

/// Watches one car, and gives a [`Sample`] at a steady rate. It changes nothing, and allocates nothing.
#[derive(Clone, Debug)]
pub struct Sampler {
    period_s: f64,
    due_s: f64,
    journey: Journey,
    last: Option<BodyMotion>,
    /// Of a hosted car: its inputs hold the motion before a tick, so that tick's length counts at the next.
    last_dt: f32,
    /// Of a match.
    last_tick: Option<u64>,
    /// The velocity gained since the last sample, and the time that it took, without any jump.
    gained: (Vec3, f64),
}

impl Sampler {
    /// Gives this many samples for each second of the car's time, or one a tick if that is fewer.
    ///
    /// # Errors
    /// If the rate is not from 1 to 1000.
    pub fn new(rate_hz: f64) -> Result<Self, Error> {
        if !RATE_RANGE_HZ.contains(&rate_hz) {
            let (least, most) = RATE_RANGE_HZ.into_inner();
            return Err(Error::data(format!(
                "rate_hz is {rate_hz}; it must be from {least} to {most}"
            )));
        }
        Ok(Self {
            period_s: 1.0 / rate_hz,
            due_s: 0.0,
            journey: Journey::default(),
            last: None,
            last_dt: 0.0,
            last_tick: None,
            gained: (Vec3::ZERO, 0.0),
        })
    }

    /// Call it after every [`PhysicsSim::step`], with what that was given.
    ///
    /// # Errors
    /// If a step would refuse the controls, the body's motion or `dt`. Nothing has then changed.
    pub fn hosted(
        &mut self,
        sim: &PhysicsSim,
        inputs: &[f32],
        dt: f32,
    ) -> Result<Option<Sample>, Error> {
        let Some(head) = inputs.first_chunk::<{ input::STRIDE }>() else {
            let (given, needed) = (inputs.len(), input::STRIDE);
            let message = format!("{given} inputs were given; telemetry needs {needed}");
            return Err(Error::new(ErrorKind::ShortInput, message));
        };
        let motion = inputs::motion(head)?;
        check_dt(dt)?;
        let body = BodyMotion {
            position: motion.position.map(f64::from),
            orientation: motion.orientation,
            velocity: motion.velocity,
            spin: motion.spin,
        };
        let elapsed_s = std::mem::replace(&mut self.last_dt, dt).into();
        let car = Sampled { model: &sim.model, car: &sim.hosted.car, damage: &sim.hosted.damage };
        let due = self.follow(body, elapsed_s);
        Ok(due.map(|journey| Sample::new(car, dt, read_controls(head), body, journey)))
    }

    /// Call it after every [`Match::tick`] or [`Match::advance`]. It gives nothing until the match has
    /// moved, or while the seat is [at rest](Sampler::is_at_rest).
    ///
    /// # Errors
    /// If there is no such seat.
    pub fn seat(&mut self, game: &Match, seat: usize) -> Result<Option<Sample>, Error> {
        let Some((vehicle, controls, _)) = game.seated(seat) else {
            let message = format!("seat is {seat}; the match has {}, from 0", game.seat_count());
            return Err(Error::new(ErrorKind::InvalidInput, message));
        };
        if Self::is_at_rest(game, seat) || self.last_tick == Some(game.ticks()) {
            return Ok(None);
        }
        // A rematch or a rewind counts as one tick, and as a jump.
        let before = self.last_tick.replace(game.ticks());
        let ticks = before.and_then(|before| game.ticks().checked_sub(before));
        if ticks.is_none() {
            self.last = None;
        }
        let elapsed_s = ticks.unwrap_or(before.is_some().into()) as f64 / f64::from(Match::TICK_HZ);
        let body = BodyMotion {
            position: vehicle.rigid.pose.position,
            orientation: vehicle.rigid.pose.orientation,
            velocity: vehicle.rigid.velocity,
            spin: vehicle.rigid.spin,
        };
        let car = Sampled { model: &vehicle.model, car: &vehicle.car, damage: &vehicle.damage };
        Ok(self.follow(body, elapsed_s).map(|journey| Sample {
            contest: Some((game.state()[state_output::TIME_S], game.standing(seat))),
            ..Sample::new(car, TICK_S, controls, body, journey)
        }))
    }

    /// Whether the match is paused, or the seat's car is removed or demolished.
    #[doc(hidden)]
    pub fn is_at_rest(game: &Match, seat: usize) -> bool {
        !game.seated(seat).is_some_and(|(.., is_driving)| is_driving)
    }

    fn follow(&mut self, body: BodyMotion, elapsed_s: f64) -> Option<Journey> {
        self.journey.time_s += elapsed_s;
        if let Some(last) = self.last.replace(body) {
            let moved = body.position - last.position;
            let moved_m = moved.dot(moved).sqrt();
            let fastest_mps = body.velocity.length().at_least(last.velocity.length());
            if moved_m <= f64::from(fastest_mps) * elapsed_s + JUMP_M {
                self.journey.distance_m += moved_m;
                self.gained.0 += body.velocity - last.velocity;
                self.gained.1 += elapsed_s;
            }
        }
        // The tick nearest to the due time takes the sample, so rounding never skips one.
        let time_s = self.journey.time_s;
        if time_s + 0.5 * elapsed_s < self.due_s {
            return None;
        }
        self.due_s = (self.due_s + self.period_s).at_least(time_s);
        let (gained, over_s) = std::mem::take(&mut self.gained);
        let acceleration = if over_s > 0.0 { gained * (1.0 / over_s) as f32 } else { Vec3::ZERO };
        Some(Journey { acceleration, ..self.journey })
    }
}
