//! A hosted car's checkpoints, saves and hash.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::HostedCar;
use super::sim::PhysicsSim;
use crate::error::Error;
use crate::files::document;
use crate::math::OutputHash;
use crate::vehicle::CarModel;

const FORMAT: &str = "car_save";
const VERSION: u32 = 1;

/// A [`PhysicsSim`] as it was, in memory, to the last bit.
#[derive(Clone, Debug)]
pub struct SimCheckpoint(PhysicsSim);

#[derive(Serialize, Deserialize)]
struct Save<Model, State> {
    format: String,
    version: u32,
    model: Model,
    state: State,
}

impl PhysicsSim {
    /// Its whole state. The host keeps its own body's beside it.
    pub fn checkpoint(&self) -> SimCheckpoint {
        SimCheckpoint(self.clone())
    }

    /// Goes back to a checkpoint, and to the car that it was then.
    pub fn restore(&mut self, checkpoint: &SimCheckpoint) {
        self.turn_into(checkpoint.0.clone());
    }

    /// The car and its whole state, as versioned JSON to store or send.
    pub fn save(&self) -> String {
        let save = Save {
            format: FORMAT.into(),
            version: VERSION,
            model: &*self.model,
            state: &self.hosted,
        };
        serde_json::to_string(&save).unwrap_or_default()
    }

    /// Becomes the car in a save. Read [`PhysicsSim::describe`] again, since it may be another kind.
    ///
    /// # Errors
    /// If the text is no sound save. The message names the field, and the car is as it was.
    pub fn load_save(&mut self, save: &str) -> Result<(), Error> {
        let fields = document::object(save)?;
        fields.get("state").map_or(Ok(()), |state| document::check_sizes(state, "state"))?;
        let Save::<CarModel, HostedCar> { model, state, .. } =
            document::read(fields, FORMAT, VERSION)?;
        state.check(&model).map_err(|error| error.within("state"))?;
        self.turn_into(Self { model: model.shared(), hosted: state });
        Ok(())
    }

    /// A hash of its whole state.
    pub fn hash(&self) -> OutputHash {
        let mut hash = OutputHash::default();
        hash.add_state(&self.hosted);
        hash
    }

    fn turn_into(&mut self, other: Self) {
        let (old, is_same_car) = (self.hosted.damage.dents, Arc::ptr_eq(&self.model, &other.model));
        *self = other;
        self.hosted.damage.dents.follow(&old, is_same_car);
    }
}
