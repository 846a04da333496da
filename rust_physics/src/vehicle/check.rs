//! Checking and hashing a car's state.

use super::Handover;
use super::model::CarModel;
use super::state::Car;
use crate::error::Error;
use crate::files::document;
use crate::math::OutputHash;

impl Car {
    /// Adds the parts that this car has in use, and so for those that it is fading from.
    pub fn hash_optional(&self, handover: &Handover, hash: &mut OutputHash) {
        for car in handover.fading.iter().map(|it| &it.car).chain([self]) {
            hash.add_state(&car.wheels);
            if (car.motorcycle, car.train) != Default::default() {
                hash.add_state(&(car.motorcycle, car.train));
            }
            if car.assists != Default::default() {
                hash.add_state(&car.assists);
            }
        }
    }

    /// Whether loaded state can be stepped under this model.
    pub fn check(&self, model: &CarModel) -> Result<(), Error> {
        let (gearbox, gears) = (&self.powertrain.gearbox, -1..=model.spec.gearbox.gears() as i8);
        document::ensure(
            gears.contains(&gearbox.gear) && gears.contains(&gearbox.left),
            "gearbox is in a gear that the car does not have",
        )
    }
}
