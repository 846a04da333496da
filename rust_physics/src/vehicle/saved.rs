//! A car in a save: its constants as its spec, and checks of its state.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::model::CarModel;
use super::state::Car;
use crate::error::Error;
use crate::files::document;

impl Serialize for CarModel {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        document::unhashed(&self.spec, serializer)
    }
}

impl<'de> Deserialize<'de> for CarModel {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let spec = super::file::checked(Deserialize::deserialize(deserializer)?, None);
        spec.and_then(Self::new).map_err(D::Error::custom)
    }
}

impl Car {
    /// Whether loaded state can be stepped under this model.
    pub fn check(&self, model: &CarModel) -> Result<(), Error> {
        let (gearbox, gears) =
            (&self.powertrain.gearbox, -1..=model.spec.gearbox.ratios.len() as i8);
        document::ensure(
            gears.contains(&gearbox.gear) && gears.contains(&gearbox.left),
            "gearbox is in a gear that the car does not have",
        )
    }
}
