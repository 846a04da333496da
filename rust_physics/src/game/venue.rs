//! What stays the same through a match: the ground, and what every car takes from it.

use std::path::Path;
use std::sync::{Arc, OnceLock};

use serde_json::{Map, Value, json};

use super::setup::{MAX_COORDINATE_M, MatchSpec};
use crate::error::Error;
use crate::files::document::to_value;
use crate::math::Vec2;
use crate::road::{PaceNote, pace_notes};
use crate::vehicle::CarModel;
use crate::vehicle::specs::CarSpec;
use crate::venue::{
    ArenaSpec, Circuit, CircuitSpec, Course, CourseSpec, PitchSpec, RallySpec, Stage, StageSpec,
    Strip,
};

/// A circuit that starts further out than this is moved to the origin, where an f32 is fine enough to draw with.
const FAR_M: f64 = 0.1 * MAX_COORDINATE_M;
/// A car is still on the course this far beyond the run-off.
const TOLERANCE_M: f32 = 1.0;
/// On a stage, it is this far beyond the road.
const STAGE_VERGE_M: f32 = 5.0;

#[derive(Debug)]
pub(super) struct Venue {
    pub circuit: Option<Circuit>,
    pub arena: Option<ArenaSpec>,
    pub stage: Option<Stage>,
    pub pitch: Option<PitchSpec>,
    pub course: Option<Course>,
    /// The id of the surface of each of its patches.
    pub patch_surfaces: Vec<u8>,
    /// A stage's are made when they are first read, since a server never draws them.
    strips: OnceLock<Vec<Strip>>,
    notes: OnceLock<Vec<PaceNote>>,
    /// How far the course reaches from each point of the centre line.
    pub limits_m: Vec<[f32; 2]>,
    /// The point of the circuit's own map that is the world's origin.
    pub origin: Vec2,
    /// The plain's, or the arena's floor's.
    pub plain_surface: u8,
    /// A car with the match's surfaces, to look their names up in.
    pub surveyor: CarSpec,
    weather: Map<String, Value>,
    /// A set-up with no seats or rules that makes it again, and names no file and no built-in venue.
    pub source: Value,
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
            arena: None,
            patch_surfaces: Vec::new(),
            stage: None,
            pitch: None,
            course: None,
            notes: OnceLock::new(),
            strips: OnceLock::new(),
            limits_m: Vec::new(),
            origin: Vec2::ZERO,
            plain_surface,
            surveyor,
            source: Value::Null,
            weather,
        };
        venue.source = json!({ "version": super::setup::VERSION, "venue": {} });
        crate::files::json::overlay(&mut venue.source, venue.weather.clone().into());
        surface.into_iter().for_each(|surface| venue.source["venue"]["surface"] = surface.into());
        if let Some(circuit) = &spec.venue.circuit {
            venue
                .lay(circuit.clone(), surface.is_some(), folder)
                .map_err(|error| error.within("venue.circuit"))?;
        } else if let Some(arena) = &spec.venue.arena {
            venue
                .dig(arena.clone(), surface, folder)
                .map_err(|error| error.within("venue.arena"))?;
        } else if let Some(stage) = &spec.venue.stage {
            StageSpec::from_value(stage.clone(), folder)
                .and_then(|stage| venue.cut(stage, surface))
                .map_err(|error| error.within("venue.stage"))?;
        } else if let Some(pitch) = &spec.venue.pitch {
            PitchSpec::from_value(pitch.clone(), folder)
                .and_then(|pitch| venue.mark_out(pitch, surface))
                .map_err(|error| error.within("venue.pitch"))?;
        } else if let Some(course) = &spec.venue.course {
            CourseSpec::from_value(course.clone(), folder)
                .and_then(|course| venue.raise(course, surface))
                .map_err(|error| error.within("venue.course"))?;
        } else if let Some(rally) = &spec.venue.rally {
            RallySpec::from_value(rally.clone(), folder)
                .and_then(|rally| venue.cut(rally.stages[0].clone(), surface))
                .map_err(|error| error.within("venue.rally"))?;
        }
        Ok(venue)
    }

    fn raise(&mut self, spec: CourseSpec, surface: Option<&str>) -> Result<(), Error> {
        crate::files::document::ensure(
            surface.is_none(),
            "a course has its own surfaces; leave venue.surface out",
        )?;
        self.course = Some(Course::new(&spec, &self.surveyor.surface_ids())?);
        self.source["venue"]["course"] = to_value(&spec);
        Ok(())
    }

    fn mark_out(&mut self, mut pitch: PitchSpec, floor: Option<&str>) -> Result<(), Error> {
        pitch.surface = floor.map_or(pitch.surface, str::to_owned);
        self.plain_surface =
            self.surveyor.surface_id(&pitch.surface).map_err(|error| error.within("surface"))?;
        self.strips = pitch.geometry(self.plain_surface).into();
        self.source["venue"]["pitch"] = to_value(&pitch);
        self.pitch = Some(pitch);
        Ok(())
    }

    fn cut(&mut self, mut spec: StageSpec, road: Option<&str>) -> Result<(), Error> {
        road.into_iter().for_each(|road| spec.theme.road = [(road.to_owned(), 1.0)].into());
        let stage = Stage::with_surfaces(&spec, &self.surveyor.surface_ids())?;
        let mut weather =
            json!({ "conditions": { "air_c": spec.theme.air_c, "road_c": spec.theme.air_c } });
        crate::files::json::overlay(&mut weather, std::mem::take(&mut self.weather).into());
        self.weather = weather.as_object().cloned().unwrap_or_default();
        self.limits_m =
            vec![[stage.half_width_m() as f32 + STAGE_VERGE_M; 2]; stage.centre().points().len()];
        self.source["venue"]["stage"] = to_value(&spec);
        self.stage = Some(stage);
        Ok(())
    }

    pub fn strips(&self) -> &[Strip] {
        self.strips.get_or_init(|| self.stage.as_ref().map(Stage::geometry).unwrap_or_default())
    }

    /// For a seat that names none.
    pub fn usual_car(&self) -> Value {
        match &self.stage {
            Some(stage) => {
                json!({ "base": "rally", "tyres": stage.spec().theme.tyres, "assists": "sport" })
            }
            None if self.course.is_some() => json!({ "base": "rally", "assists": "sport" }),
            None if self.pitch.is_some() => "striker".into(),
            None => "coupe".into(),
        }
    }

    pub fn notes(&self) -> &[PaceNote] {
        match (&self.stage, &self.circuit) {
            (Some(stage), _) => stage.notes(),
            (_, circuit) => self
                .notes
                .get_or_init(|| circuit.iter().flat_map(|it| pace_notes(it.centre())).collect()),
        }
    }

    fn dig(
        &mut self,
        arena: Value,
        floor: Option<&str>,
        folder: Option<&Path>,
    ) -> Result<(), Error> {
        let mut arena = ArenaSpec::from_value(arena, folder)?;
        arena.surface = floor.map_or(arena.surface, str::to_owned);
        self.plain_surface =
            self.surveyor.surface_id(&arena.surface).map_err(|error| error.within("surface"))?;
        for (index, patch) in arena.patches.iter().enumerate() {
            let id = self.surveyor.surface_id(&patch.surface);
            self.patch_surfaces
                .push(id.map_err(|error| error.within(format_args!("patches[{index}].surface")))?);
        }
        self.strips = arena.geometry(self.plain_surface, &self.patch_surfaces).into();
        self.source["venue"]["arena"] = to_value(&arena);
        self.arena = Some(arena);
        Ok(())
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
        self.source["venue"]["circuit"] = to_value(&spec);
        let start = [0, 1].map(|axis| spec.points[0][axis].floor());
        if start.iter().any(|part| part.abs() > FAR_M) {
            spec.points.iter_mut().for_each(|point| {
                (point[0], point[1]) = (point[0] - start[0], point[1] - start[1])
            });
            self.origin = Vec2::new(if spec.mirrored { -start[0] } else { start[0] }, start[1]);
        }
        let circuit = Circuit::with_surfaces(&spec, &ids)?;
        self.strips = circuit.geometry().into();
        self.limits_m =
            circuit.limits_m().iter().map(|pair| pair.map(|it| it + TOLERANCE_M)).collect();
        self.circuit = Some(circuit);
        Ok(())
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
