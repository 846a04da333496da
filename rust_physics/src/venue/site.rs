//! A venue as it is built for a match, with its weather. It stays the same throughout, so matches share it.

use std::path::Path as FilePath;
use std::sync::{Arc, OnceLock};

use serde_json::{Map, Value, json};

use super::{
    ArenaSpec, Circuit, CircuitSpec, Course, CourseSpec, FixtureKind, PitchSpec, RallySpec, Stage,
    StageSpec, Strip, StripKind, Venue, VenueSpec,
};
use crate::error::Error;
use crate::files::document::{ensure, to_value};
use crate::files::json;
use crate::ground::{Floor, Ground};
use crate::math::Vec2;
use crate::road::{PaceNote, Path, pace_notes};
use crate::vehicle::CarModel;
use crate::vehicle::specs::CarSpec;
use crate::world::{ContactKind, Outline, Prop, Scenery, World};

/// Everything in a match lies within this distance of its origin, on each axis.
pub(crate) const MAX_COORDINATE_M: f64 = 100_000.0;
/// A circuit that starts further out than this is moved to the origin, where an f32 is fine enough to draw with.
const FAR_M: f64 = 0.1 * MAX_COORDINATE_M;
/// A car is still on the course this far beyond the run-off.
const TOLERANCE_M: f32 = 1.0;
/// On a stage, it is this far beyond the road.
const STAGE_VERGE_M: f32 = 5.0;
const BALE_KG: f64 = 40.0;

/// The line that cars are followed along, on a circuit or a stage.
#[derive(Clone, Copy)]
pub(crate) struct Road<'a> {
    pub centre: &'a Path,
    /// How far the course reaches to the left and right of each point.
    pub limits_m: &'a [[f32; 2]],
}

/// The lines at which they are timed, there or on a course.
#[derive(Clone, Copy)]
pub(crate) struct TimingLines<'a> {
    /// Where each sector but the last ends, and where that does.
    pub sectors_m: &'a [f64],
    pub lap_m: f64,
    pub has_laps: bool,
    /// Whether a sector is told by its own time, and not by the time from the start.
    pub tells_sectors: bool,
}

#[derive(Debug)]
pub(crate) struct Site {
    pub venue: Venue,
    pub ground: Ground,
    /// The walls and props that it comes with.
    pub scenery: Scenery,
    /// A stage's are made when they are first read, since a server never draws them.
    strips: OnceLock<Vec<Strip>>,
    notes: OnceLock<Vec<PaceNote>>,
    /// How far the course reaches from each point of the centre line.
    limits_m: Vec<[f32; 2]>,
    /// The point of the circuit's own map that is the world's origin.
    pub origin: Vec2,
    /// A car with the match's surfaces, to look their names up in.
    pub surveyor: CarSpec,
    /// The `conditions` and `surfaces` that are laid over every car's.
    weather: Map<String, Value>,
    /// A set-up with no seats or rules that makes it again, and names no file and no built-in venue.
    pub source: Value,
}

impl Site {
    pub fn new(
        spec: &VenueSpec,
        weather: Map<String, Value>,
        folder: Option<&FilePath>,
    ) -> Result<Self, Error> {
        let surveyor =
            CarSpec::new("hatchback")?.with(&Value::Object(weather.clone()).to_string())?;
        let surface = spec.surface.as_deref();
        let plain = surveyor
            .surface_id(surface.unwrap_or("tarmac"))
            .map_err(|error| error.within("venue.surface"))?;
        let mut site = Self {
            venue: Venue::Plain,
            ground: floor(plain, Vec::new()),
            scenery: Scenery::default(),
            strips: OnceLock::new(),
            notes: OnceLock::new(),
            limits_m: Vec::new(),
            origin: Vec2::ZERO,
            source: json!({ "version": 1, "venue": {} }),
            surveyor,
            weather,
        };
        json::overlay(&mut site.source, site.weather.clone().into());
        surface.into_iter().for_each(|surface| site.source["venue"]["surface"] = surface.into());
        let built = match spec {
            VenueSpec { circuit: Some(given), .. } => {
                CircuitSpec::from_value(given.clone(), folder)
                    .and_then(|it| site.build_circuit(it, surface.map(|_| plain)))
            }
            VenueSpec { arena: Some(given), .. } => ArenaSpec::from_value(given.clone(), folder)
                .and_then(|it| site.build_arena(it, surface)),
            VenueSpec { stage: Some(given), .. } => StageSpec::from_value(given.clone(), folder)
                .and_then(|it| site.build_stage(it, surface)),
            VenueSpec { rally: Some(given), .. } => RallySpec::from_value(given.clone(), folder)
                .and_then(|it| site.build_stage(it.stages[0].clone(), surface)),
            VenueSpec { pitch: Some(given), .. } => PitchSpec::from_value(given.clone(), folder)
                .and_then(|it| site.build_pitch(it, surface)),
            VenueSpec { course: Some(given), .. } => CourseSpec::from_value(given.clone(), folder)
                .and_then(|it| site.build_course(&it, surface)),
            _ => Ok(()),
        };
        built.map_err(|error| {
            error.within(format_args!("venue.{}", spec.kinds().next().unwrap_or_default()))
        })?;
        Ok(site)
    }

    /// Another stage, with the same weather.
    pub fn with_stage(&self, stage: &StageSpec) -> Result<Self, Error> {
        let surface = self.source["venue"]["surface"].as_str().map(str::to_owned);
        let given = |key: &str| Some((key.to_owned(), self.source.get(key)?.clone()));
        let weather = ["conditions", "surfaces"].into_iter().filter_map(given).collect();
        Self::new(
            &VenueSpec { stage: Some(to_value(stage)), surface, ..VenueSpec::default() },
            weather,
            None,
        )
    }

    fn build_circuit(&mut self, mut spec: CircuitSpec, road: Option<u8>) -> Result<(), Error> {
        let ids = self.surveyor.surface_ids();
        if let Some((name, _)) = ids.iter().find(|(_, id)| Some(**id) == road) {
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
        let circuit = Arc::new(Circuit::with_surfaces(&spec, &ids)?);
        self.set_strips(circuit.geometry());
        self.limits_m =
            circuit.limits_m().iter().map(|pair| pair.map(|it| it + TOLERANCE_M)).collect();
        (self.ground, self.venue) = (Ground::Plane(Some(circuit.clone())), Venue::Circuit(circuit));
        Ok(())
    }

    fn build_arena(&mut self, mut arena: ArenaSpec, surface: Option<&str>) -> Result<(), Error> {
        arena.surface = surface.map_or(arena.surface, str::to_owned);
        let surface =
            self.surveyor.surface_id(&arena.surface).map_err(|error| error.within("surface"))?;
        let mut patches = Vec::new();
        for (index, patch) in arena.patches.iter().enumerate() {
            let id = self
                .surveyor
                .surface_id(&patch.surface)
                .map_err(|error| error.within(format_args!("patches[{index}].surface")))?;
            patches.push((patch.position, patch.radius_m, id));
        }
        self.set_strips(arena.geometry(surface, &Vec::from_iter(patches.iter().map(|it| it.2))));
        arena
            .tyre_stacks
            .iter()
            .for_each(|it| self.add_round_prop(it.position, it.radius_m, it.mass_kg));
        self.source["venue"]["arena"] = to_value(&arena);
        (self.ground, self.venue) = (floor(surface, patches), Venue::Arena(arena));
        Ok(())
    }

    fn build_stage(&mut self, mut spec: StageSpec, road: Option<&str>) -> Result<(), Error> {
        road.into_iter().for_each(|road| spec.theme.road = [(road.to_owned(), 1.0)].into());
        let stage = Arc::new(Stage::with_surfaces(&spec, &self.surveyor.surface_ids())?);
        let mut weather =
            json!({ "conditions": { "air_c": spec.theme.air_c, "road_c": spec.theme.air_c } });
        json::overlay(&mut weather, std::mem::take(&mut self.weather).into());
        self.weather = weather.as_object().cloned().unwrap_or_default();
        self.limits_m =
            vec![[stage.half_width_m() as f32 + STAGE_VERGE_M; 2]; stage.centre().points().len()];
        self.scenery = Scenery::new(stage.solids());
        let bales = stage.fixtures().iter().filter(|it| it.kind == FixtureKind::Bale);
        bales
            .take(Scenery::MAX_EACH)
            .for_each(|it| self.add_round_prop(it.position, it.radius_m, BALE_KG));
        self.source["venue"]["stage"] = to_value(&spec);
        (self.ground, self.venue) = (Ground::Ribbon(stage.clone()), Venue::Stage(stage));
        Ok(())
    }

    fn build_pitch(&mut self, mut pitch: PitchSpec, surface: Option<&str>) -> Result<(), Error> {
        pitch.surface = surface.map_or(pitch.surface, str::to_owned);
        let surface =
            self.surveyor.surface_id(&pitch.surface).map_err(|error| error.within("surface"))?;
        self.set_strips(pitch.geometry(surface));
        self.source["venue"]["pitch"] = to_value(&pitch);
        (self.ground, self.venue) = (floor(surface, Vec::new()), Venue::Pitch(pitch));
        Ok(())
    }

    fn build_course(&mut self, spec: &CourseSpec, surface: Option<&str>) -> Result<(), Error> {
        ensure(surface.is_none(), "a course has its own surfaces; leave venue.surface out")?;
        let course = Course::new(spec, &self.surveyor.surface_ids())?;
        self.source["venue"]["course"] = to_value(spec);
        (self.ground, self.venue) = (Ground::Mesh(course.mesh.clone()), Venue::Course(course));
        Ok(())
    }

    /// Walls and pillars among them become solid.
    fn set_strips(&mut self, strips: Vec<Strip>) {
        let solid =
            strips.iter().filter(|it| matches!(it.kind, StripKind::Wall | StripKind::Pillar));
        self.scenery = Scenery::new(solid.map(|it| it.left.clone()).collect());
        self.strips = strips.into();
    }

    fn add_round_prop(&mut self, position: Vec2, radius_m: f64, mass_kg: f64) {
        self.scenery.last_id += 1;
        self.scenery.add_prop(
            self.scenery.last_id,
            Prop::new(Outline::circle(radius_m), mass_kg, position),
        );
    }

    /// With no vehicles.
    pub fn world(&self) -> World {
        let contact = if self.ground.is_level() { ContactKind::Flat } else { ContactKind::None };
        World::new(self.ground.clone(), contact, self.scenery.clone())
    }

    pub fn strips(&self) -> &[Strip] {
        self.strips.get_or_init(|| self.venue.stage().map(Stage::geometry).unwrap_or_default())
    }

    pub fn notes(&self) -> &[PaceNote] {
        match &self.venue {
            Venue::Stage(stage) => stage.notes(),
            Venue::Circuit(circuit) => self.notes.get_or_init(|| pace_notes(circuit.centre())),
            _ => &[],
        }
    }

    #[inline]
    pub fn road(&self) -> Option<Road<'_>> {
        let centre = match &self.venue {
            Venue::Circuit(circuit) => circuit.centre(),
            Venue::Stage(stage) => stage.centre(),
            _ => return None,
        };
        Some(Road { centre, limits_m: &self.limits_m })
    }

    #[inline]
    pub fn timing_lines(&self) -> Option<TimingLines<'_>> {
        let (sectors_m, lap_m, has_laps) = match &self.venue {
            Venue::Circuit(it) => (it.sectors_m(), it.centre().length_m(), true),
            Venue::Stage(it) => (it.splits_m(), it.length_m(), false),
            // With no finish, the end is never reached.
            Venue::Course(it) => (
                &it.checkpoints_m[..],
                it.length_m() + f64::from(u8::from(!it.has_finish)),
                it.is_closed,
            ),
            _ => return None,
        };
        Some(TimingLines {
            sectors_m,
            lap_m,
            has_laps,
            tells_sectors: self.venue.circuit().is_some(),
        })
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

fn floor(surface: u8, patches: Vec<(Vec2, f64, u8)>) -> Ground {
    Ground::Plane(Some(Arc::new(Floor { surface, patches })))
}
