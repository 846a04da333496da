//! A venue as it is built for a match, with its weather. It stays the same throughout, so matches share it.

use std::path::Path as FilePath;
use std::sync::{Arc, OnceLock};

use serde_json::{Map, Value, json};

use super::pads::PadSpec;
use super::{
    ArenaSpec, Circuit, CircuitSpec, CourseSpec, PitchSpec, RallySpec, Stage, StageSpec, Strip,
    Venue, VenueSpec,
};
use crate::error::Error;
use crate::files::document::{ensure, to_value};
use crate::files::json;
use crate::ground::Ground;
use crate::math::Vec2;
use crate::road::{PaceNote, Road, Surroundings};
use crate::vehicle::CarModel;
use crate::vehicle::specs::CarSpec;
use crate::world::{ContactKind, Pad, Scenery, World};

/// Everything in a match lies within this distance of its origin, on each axis.
pub(crate) const MAX_COORDINATE_M: f64 = 100_000.0;

/// The lines at which cars are timed.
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
    /// A stage's and a circuit's are made when they are first read, since a server never draws them.
    pub(super) strips: OnceLock<Vec<Strip>>,
    notes: OnceLock<Vec<PaceNote>>,
    pub road: Option<Arc<Road>>,
    pads: Arc<[Pad]>,
    /// The point of the circuit's own map that is the world's origin.
    pub origin: Vec2,
    /// A car with the match's surfaces, to look their names up in.
    pub surveyor: CarSpec,
    /// The `conditions` and `surfaces` that are laid over every car's.
    pub(super) weather: Map<String, Value>,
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
            ground: Ground::floor(plain, Vec::new()),
            scenery: Scenery::default(),
            strips: OnceLock::new(),
            notes: OnceLock::new(),
            road: None,
            pads: Arc::default(),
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
        site.lay_pads(&spec.pads)?;
        spec.streets.iter().for_each(|it| site.source["venue"]["streets"] = it.clone());
        Ok(site)
    }

    fn lay_pads(&mut self, given: &[Value]) -> Result<(), Error> {
        let most = Pad::MAX_COUNT;
        ensure(
            given.len() <= most,
            &format!("venue.pads has {} entries; it must have at most {most}", given.len()),
        )?;
        ensure(
            given.is_empty() || self.venue.pitch().is_none(),
            "venue.pads is given, but a pitch has its own",
        )?;
        let read = |(index, it)| {
            let built = json::typed::<PadSpec>(it)
                .and_then(|spec| Ok((to_value(&spec), spec.build(self)?)));
            built.map_err(|error| error.within(format_args!("venue.pads[{index}]")))
        };
        let (specs, pads): (Vec<_>, Vec<_>) =
            given.iter().enumerate().map(read).collect::<Result<_, _>>()?;
        if !pads.is_empty() {
            (self.source["venue"]["pads"], self.pads) = (specs.into(), pads.into());
        }
        Ok(())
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

    /// With no vehicles.
    pub fn world(&self, contact: ContactKind) -> World {
        let mut world = World::new(self.ground.clone(), contact, self.scenery.clone());
        (world.pads, world.pad_ticks) = (self.pads.clone(), vec![0; self.pads.len()]);
        world
    }

    pub fn strips(&self) -> &[Strip] {
        self.strips.get_or_init(|| {
            self.venue
                .stage()
                .map(Stage::geometry)
                .or_else(|| self.venue.circuit().map(Circuit::geometry))
                .unwrap_or_default()
        })
    }

    pub fn notes(&self) -> &[PaceNote] {
        let Some(road) = self.road() else { return &[] };
        self.venue.stage().map_or_else(
            || {
                &self.notes.get_or_init(|| {
                    let finish_m = self.timing_lines().filter(|it| !it.has_laps).map(|it| it.lap_m);
                    let heights_m: Vec<_> =
                        road.centre.frames().iter().map(|it| it.position.y).collect();
                    Surroundings { finish_m, heights_m: &heights_m, ..Surroundings::default() }
                        .notes(&road.centre)
                })[..]
            },
            Stage::notes,
        )
    }

    #[inline]
    pub fn road(&self) -> Option<&Road> {
        self.road.as_deref()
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
        crate::files::document::ensure(
            car.trailer.is_none() || self.venue.pitch().is_none(),
            "nothing is towed on a pitch; give \"trailer\": null",
        )?;
        if self.weather.is_empty() {
            return Ok(car.shared());
        }
        CarModel::changed(&car.spec, &Value::Object(self.weather.clone()).to_string())
            .map(CarModel::shared)
    }
}
