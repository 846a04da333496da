//! What stays the same through a match: the ground, and what every car takes from it.

use std::path::Path;
use std::sync::Arc;

use serde_json::{Map, Value};

use super::setup::{MAX_COORDINATE_M, MatchSpec};
use crate::car::CarModel;
use crate::car::specs::CarSpec;
use crate::error::Error;
use crate::math::Vec2;
use crate::venue::{Circuit, CircuitSpec, Strip};

/// A circuit that starts further out than this is moved to the origin, where an f32 is fine enough to draw with.
const FAR_M: f64 = 0.1 * MAX_COORDINATE_M;
/// A car is still on the course this far beyond the run-off.
const TOLERANCE_M: f32 = 1.0;

#[derive(Debug)]
pub(super) struct Venue {
    pub circuit: Option<Circuit>,
    pub strips: Vec<Strip>,
    /// How far the course reaches from each point of the circuit's centre line.
    pub limits_m: Vec<[f32; 2]>,
    /// The point of the circuit's own map that is the world's origin.
    pub origin: Vec2,
    pub plain_surface: u8,
    /// A car with the match's surfaces, to look their names up in.
    pub surveyor: CarSpec,
    weather: Map<String, Value>,
}

impl Venue {
    pub fn new(spec: &MatchSpec, folder: Option<&Path>) -> Result<Self, Error> {
        let weather = spec.weather();
        let surveyor =
            CarSpec::new("hatchback")?.with(&Value::Object(weather.clone()).to_string())?;
        let surface = spec.venue.surface.as_deref();
        let plain_surface = surveyor
            .surface_id(surface.unwrap_or("tarmac"))
            .map_err(|error| error.within("venue.surface"))?;
        let mut venue = Self {
            circuit: None,
            strips: Vec::new(),
            limits_m: Vec::new(),
            origin: Vec2::ZERO,
            plain_surface,
            surveyor,
            weather,
        };
        if let Some(circuit) = &spec.venue.circuit {
            venue
                .lay(circuit.clone(), surface.is_some(), folder)
                .map_err(|error| error.within("venue.circuit"))?;
        }
        Ok(venue)
    }

    fn lay(
        &mut self,
        circuit: Value,
        resurfaced: bool,
        folder: Option<&Path>,
    ) -> Result<(), Error> {
        let (mut spec, ids) =
            (CircuitSpec::from_value(circuit, folder)?, self.surveyor.surface_ids());
        if let Some((name, _)) = ids.iter().find(|(_, id)| resurfaced && **id == self.plain_surface)
        {
            spec.surface.clone_from(name);
        }
        let start = [0, 1].map(|axis| spec.points[0][axis].floor());
        if start.iter().any(|part| part.abs() > FAR_M) {
            spec.points.iter_mut().for_each(|point| {
                (point[0], point[1]) = (point[0] - start[0], point[1] - start[1])
            });
            self.origin = Vec2::new(if spec.mirrored { -start[0] } else { start[0] }, start[1]);
        }
        let circuit = Circuit::with_surfaces(&spec, &ids)?;
        self.strips = circuit.geometry();
        self.limits_m =
            circuit.limits_m().iter().map(|pair| pair.map(|it| it + TOLERANCE_M)).collect();
        self.circuit = Some(circuit);
        Ok(())
    }

    #[inline]
    pub fn surface_at(&self, point: Vec2) -> u8 {
        self.circuit.as_ref().map_or(self.plain_surface, |circuit| circuit.surface_at(point))
    }

    /// A car, with the match's conditions and surfaces.
    pub fn admit(&self, car: CarModel) -> Result<Arc<CarModel>, Error> {
        if self.weather.is_empty() {
            return Ok(car.shared());
        }
        CarModel::changed(&car.spec, &Value::Object(self.weather.clone()).to_string())
            .map(CarModel::shared)
    }
}
