//! How a part leaves a hosted car. The host's own physics moves it from there.

use super::{Before, PhysicsSim};
use crate::contract::throw_output;
use crate::error::{Error, ErrorKind};
use crate::vehicle::damage::{Part, SOLID_PARTS, Shell};
use crate::world::Debris;

impl PhysicsSim {
    /// Where to start the body of a part that fell off in the last step, and how it moves: a [`throw_output`] record. It is
    /// turned as the car is, and [`PhysicsSim::describe`] has its size and its mass.
    ///
    /// # Errors
    /// If the part has no shape, or the car has not stepped since it was made or reset.
    pub fn throw_part(&self, part: Part) -> Result<[f32; throw_output::STRIDE], Error> {
        let refuse = |message: String| Err(Error::new(ErrorKind::InvalidInput, message));
        if part as usize >= SOLID_PARTS {
            return refuse(format!("{} is no piece that can be thrown", part.name()));
        }
        let Before::Tick(tick) = &self.hosted.before else {
            return refuse("the car has not stepped yet, so it is nowhere".into());
        };
        let (car, spec) = (&tick.start, self.spec());
        let arm = car.orientation.rotate(Shell::of(spec).piece(spec, part).position);
        let [outwards, tumble] = Debris::kick(arm);
        let mut record = [Debris::LOOSE_S; throw_output::STRIDE];
        for (slot, vector) in [
            (throw_output::POSITION_X, car.position + arm),
            (throw_output::VELOCITY_X, car.velocity + car.spin.cross(arm) + outwards),
            (throw_output::ANGULAR_VELOCITY_X, car.spin + tumble),
        ] {
            record[slot..][..3].copy_from_slice(&vector.to_array());
        }
        Ok(record)
    }
}
