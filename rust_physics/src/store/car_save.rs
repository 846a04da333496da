//! A hosted car's save.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::parts::Damage;
use super::stored::{Stored, Trimmed, stored};
use super::vehicle::{Car, Handover, load_model};
use crate::contract::input;
use crate::error::Error;
use crate::files::document;
use crate::files::document::to_value;
use crate::hosted;
use crate::hosted::impacts::Impacts;
use crate::hosted::{HostedCar, PhysicsSim};
use crate::math::{Lanes, Quat, Vec3};
use crate::vehicle::CarModel;

pub(super) const FORMAT: &str = "car_save";
const VERSION: u32 = 2;

stored! {
    struct Motion for hosted::Motion {
        position: Vec3, orientation: Quat, velocity: Vec3, spin: Vec3,
    };
    struct Tick for hosted::Tick {
        start: Motion, velocity_gain: Vec3, spin_gain: Vec3, dt: f32, corrected: bool,
    };
    struct Carrier for hosted::carrier::Carrier { velocity: Trimmed<Vec3<Lanes>>, mps2: Trimmed<Vec3<Lanes>> };
    struct Inferred for hosted::external::Inferred { estimate: Lanes, recent: [Lanes; 2] };
    struct Impact for hosted::impacts::Impact {
        other: u32, point: Vec3, own_point: Vec3, inwards: Vec3, can_move: bool, square_j: f32,
        is_impact: bool, is_scrape: bool, closing_mps: f32, sliding_mps: f32, damage: f32,
        energy_j: f32, new_j: f32,
    };
}

#[derive(Serialize, Deserialize)]
enum Before {
    Created,
    Reset,
    Tick(Tick),
}

#[derive(Serialize, Deserialize)]
struct State {
    car: Car,
    handover: Handover,
    damage: Damage,
    before: Before,
    external_mps2: Inferred,
    external_radps2: Inferred,
    /// Those of the last tick, and how long until a scrape is told again.
    impacts: Vec<Impact>,
    quiet_s: f32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    carrier: Option<Carrier>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lead: Option<[Vec3; 2]>,
}

#[derive(Serialize, Deserialize)]
struct Save {
    format: String,
    version: u32,
    model: Value,
    state: State,
    /// The host's body, if it gave that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    body: Option<Motion>,
}

impl State {
    fn store(live: &HostedCar, model: &CarModel) -> Self {
        Self {
            car: Car::store(&live.car, model, &live.damage),
            handover: Handover::store(&live.handover, &live.damage),
            damage: Stored::store(&live.damage),
            before: match &live.before {
                hosted::Before::Created => Before::Created,
                hosted::Before::Reset => Before::Reset,
                hosted::Before::Tick(tick) => Before::Tick(Stored::store(tick)),
            },
            external_mps2: Stored::store(&live.external_mps2),
            external_radps2: Stored::store(&live.external_radps2),
            impacts: live.impacts.as_slice().iter().map(Stored::store).collect(),
            quiet_s: live.impacts.quiet_s,
            carrier: Stored::store(&live.carrier),
            lead: live.lead,
        }
    }

    fn load(self, model: &CarModel) -> Result<HostedCar, Error> {
        let (damage, mut impacts) = (
            self.damage.load(),
            Impacts { count: self.impacts.len(), quiet_s: self.quiet_s, ..Impacts::default() },
        );
        impacts.list.iter_mut().zip(self.impacts).for_each(|(live, stored)| *live = stored.load());
        let live = HostedCar {
            car: self.car.load(model, &damage)?,
            handover: self.handover.load(&damage)?,
            before: match self.before {
                Before::Created => hosted::Before::Created,
                Before::Reset => hosted::Before::Reset,
                Before::Tick(tick) => hosted::Before::Tick(tick.load()),
            },
            external_mps2: self.external_mps2.load(),
            external_radps2: self.external_radps2.load(),
            damage,
            impacts,
            carrier: self.carrier.load(),
            lead: self.lead,
        };
        live.check(model).map(|()| live)
    }
}

impl PhysicsSim {
    /// The car and its whole state, as versioned JSON to store or send.
    pub fn save(&self) -> String {
        self.save_with(None)
    }

    /// The same, with the body's motion as `inputs` holds it.
    ///
    /// # Errors
    /// If that is not valid, as for a step.
    pub fn save_with_body(&self, inputs: &[f32]) -> Result<String, Error> {
        Ok(self.save_with(Some(&hosted::inputs::motion(inputs)?)))
    }

    fn save_with(&self, body: Option<&hosted::Motion>) -> String {
        let body = body.map(Stored::store);
        let (model, state) = (to_value(&self.model.spec), State::store(&self.hosted, &self.model));
        serde_json::to_string(&Save { format: FORMAT.into(), version: VERSION, model, state, body })
            .unwrap_or_default()
    }

    /// Becomes the car in a save. Read [`PhysicsSim::describe`] again, since it may be another kind.
    ///
    /// # Errors
    /// If the text is no sound save. The message names the field, and the car is as it was.
    pub fn load_save(&mut self, save: &str) -> Result<(), Error> {
        self.load_save_with_body(save, &mut [0.0; input::STRIDE]).map(drop)
    }

    /// The same. If the save has a body, it writes that body's motion in `inputs`, and gives true.
    ///
    /// # Errors
    /// As for [`PhysicsSim::load_save`].
    pub fn load_save_with_body(
        &mut self,
        save: &str,
        inputs: &mut [f32; input::STRIDE],
    ) -> Result<bool, Error> {
        let ((sim, body), mut written) = (read(document::object(save)?)?, *inputs);
        if let Some(body) = &body {
            hosted::inputs::write_motion(body, &mut written);
            hosted::inputs::motion(&written)
                .map_err(|error| Error::data(format!("body: {error}")))?;
        }
        self.turn_into(sim);
        *inputs = written;
        Ok(body.is_some())
    }
}

pub(super) fn upgrade(fields: Map<String, Value>) -> Result<String, Error> {
    read(fields).map(|(sim, body)| sim.save_with(body.as_ref()))
}

fn read(fields: Map<String, Value>) -> Result<(PhysicsSim, Option<hosted::Motion>), Error> {
    let (version, mut save) = (document::version(&fields, FORMAT, VERSION)?, Value::Object(fields));
    if version == 1 {
        super::version_1::car_save(&mut save);
    }
    document::check_sizes(&save["state"], "state")?;
    let Save { model, state, body, .. } = document::parse(save)?;
    let model = load_model(model)?;
    Ok((
        PhysicsSim::of(state.load(&model).map_err(|error| error.within("state"))?, model),
        body.load(),
    ))
}
