//! Towing between hosted vehicles. The host's own joint holds a hitch together.

use super::Before;
use super::{GroundPush, PhysicsSim};
use crate::error::{Error, ErrorKind};
use crate::math::{Bounded, Vec3};

/// A taut rope rings at this rate between the two masses, with this share of critical damping, and pulls no harder than this.
const ROPE_RADPS: f32 = 7.0;
const ROPE_DAMPING: f32 = 0.5;
const ROPE_MPS2: f32 = 40.0;

impl PhysicsSim {
    /// Says that it tows this trailer. Call it in each tick, before they step: it passes the brakes on, with the `handbrake` that this
    /// car is being given. The trailer's stand comes up, and a [`Driver`](crate::Driver) of this car allows for it.
    ///
    /// # Errors
    /// If the trailer has no coupling, or has one of another kind than this car's hitch.
    pub fn tow(&mut self, trailer: &mut Self, handbrake: f32) -> Result<(), Error> {
        self.model.joint_with(&trailer.model)?;
        self.hosted.car.train.trailer = Some(trailer.model.as_towed());
        trailer.hosted.car.train.brake =
            Some(self.hosted.car.trailer_brake(crate::math::snap(handbrake.within(0.0, 1.0))));
        Ok(())
    }

    /// Says that it no longer does. The trailer puts down its stand, and holds its brakes on.
    pub fn uncouple(&mut self, trailer: &mut Self) {
        (self.hosted.car.train.trailer, trailer.hosted.car.train.brake) = (None, None);
    }

    /// What a rope from its hitch to another's nose does to each of them, once both have stepped. Hold each over the tick, as
    /// the car's own force is held. A slack rope gives no force, but still says where its ends are.
    ///
    /// # Errors
    /// If the length is not from 0.1 to 100 m.
    pub fn rope_pull(&self, towed: &Self, length_m: f32) -> Result<[GroundPush; 2], Error> {
        if !(0.1..=100.0).contains(&length_m) {
            return Err(Error::new(
                ErrorKind::InvalidInput,
                format!("length_m is {length_m}; it must be from 0.1 to 100"),
            ));
        }
        let end = |sim: &Self, point: Vec3| match &sim.hosted.before {
            Before::Tick(tick) => {
                let arm = tick.start.orientation.rotate(point);
                Some((
                    tick.start.position + arm,
                    tick.start.velocity + tick.start.spin.cross(arm),
                    tick.dt,
                ))
            }
            _ => None,
        };
        let Some((from, to)) =
            end(self, self.model.hitch.position).zip(end(towed, towed.model.towing_eye()))
        else {
            return Ok(Default::default());
        };
        let (apart_m, mass_kg) =
            ((to.0 - from.0).length(), 1.0 / (self.model.per_mass + towed.model.per_mass));
        // Any stiffer, and a long tick could not follow it.
        let (way, radps) =
            ((to.0 - from.0) * (1.0 / apart_m.at_least(1e-3)), ROPE_RADPS.at_most(0.25 / from.2));
        let mps2 =
            radps * (radps * (apart_m - length_m) + 2.0 * ROPE_DAMPING * (to.1 - from.1).dot(way));
        let force =
            way * if apart_m > length_m { mass_kg * mps2.within(0.0, ROPE_MPS2) } else { 0.0 };
        Ok([(force, from.0), (-force, to.0)]
            .map(|(force, at)| GroundPush { force_n: force.to_array(), position: at.to_array() }))
    }
}
