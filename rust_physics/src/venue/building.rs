//! Building each kind of venue on a site.

use std::sync::Arc;

use serde_json::json;

use super::{
    ArenaSpec, Circuit, CircuitSpec, Course, CourseSpec, FixtureKind, PitchSpec, Site, Stage,
    StageSpec, Strip, Venue, strip,
};
use crate::error::Error;
use crate::files::document::{ensure, to_value};
use crate::files::json;
use crate::ground::{Ground, Shape, Sheet, WallLine};
use crate::math::Vec2;
use crate::world::{Form, Prop, Scenery};

/// A circuit that starts further out than this is moved to the origin, where an f32 is fine enough to draw with.
const FAR_M: f64 = 0.1 * super::MAX_COORDINATE_M;
const BALE_KG: f32 = 40.0;
/// A stack of tyres is this many times as tall as its radius.
const STACK_TALLNESS: f64 = 1.5;

impl Site {
    pub(super) fn build_circuit(
        &mut self,
        mut spec: CircuitSpec,
        road: Option<u8>,
    ) -> Result<(), Error> {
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
        self.set_ground(circuit.ground()?, circuit.wall_lines().to_vec());
        (self.road, self.venue) = (Some(circuit.road().clone()), Venue::Circuit(circuit));
        Ok(())
    }

    pub(super) fn build_arena(
        &mut self,
        mut arena: ArenaSpec,
        surface: Option<&str>,
    ) -> Result<(), Error> {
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
        let mut ramps = Vec::new();
        for (index, ramp) in arena.ramps.iter().enumerate() {
            let id = ramp.surface.as_deref().map_or(Ok(surface), |it| self.surveyor.surface_id(it));
            ramps.extend(
                ramp.strips(
                    id.map_err(|error| error.within(format_args!("ramps[{index}].surface")))?,
                ),
            );
        }
        let strips = arena.geometry(surface, &Vec::from_iter(patches.iter().map(|it| it.2)));
        let mut ground = Ground::floor(surface, patches);
        ground.shapes = ground.shapes.with([Shape::Mesh(strip::mesh(&ramps))]);
        self.set_floor(ground, [strips, ramps].concat(), arena.walls());
        for it in &arena.tyre_stacks {
            self.add_round_prop(
                it.position,
                [it.radius_m, STACK_TALLNESS * it.radius_m],
                it.mass_kg as f32,
            )?;
        }
        self.source["venue"]["arena"] = to_value(&arena);
        self.venue = Venue::Arena(arena);
        Ok(())
    }

    pub(super) fn build_stage(
        &mut self,
        mut spec: StageSpec,
        road: Option<&str>,
    ) -> Result<(), Error> {
        road.into_iter().for_each(|road| spec.theme.road = [(road.to_owned(), 1.0)].into());
        let stage = Arc::new(Stage::with_surfaces(&spec, &self.surveyor.surface_ids())?);
        let mut weather =
            json!({ "conditions": { "air_c": spec.theme.air_c, "road_c": spec.theme.air_c } });
        json::overlay(&mut weather, std::mem::take(&mut self.weather).into());
        self.weather = weather.as_object().cloned().unwrap_or_default();
        self.set_ground(
            Ground { sheet: Sheet::Ribbon(stage.clone()), ..Ground::default() },
            stage.solids(),
        );
        for bale in stage
            .fixtures()
            .iter()
            .filter(|it| it.kind == FixtureKind::Bale)
            .take(Scenery::MAX_EACH)
        {
            self.add_round_prop(bale.position, [bale.radius_m, bale.height_m], BALE_KG)?;
        }
        self.source["venue"]["stage"] = to_value(&spec);
        (self.road, self.venue) = (Some(Arc::new(stage.road())), Venue::Stage(stage));
        Ok(())
    }

    pub(super) fn build_pitch(
        &mut self,
        mut pitch: PitchSpec,
        surface: Option<&str>,
    ) -> Result<(), Error> {
        pitch.surface = surface.map_or(pitch.surface, str::to_owned);
        let surface =
            self.surveyor.surface_id(&pitch.surface).map_err(|error| error.within("surface"))?;
        let (strips, wall) = pitch.geometry(surface);
        self.set_floor(Ground::floor(surface, Vec::new()), strips, vec![wall]);
        self.source["venue"]["pitch"] = to_value(&pitch);
        self.venue = Venue::Pitch(pitch);
        Ok(())
    }

    pub(super) fn build_course(
        &mut self,
        spec: &CourseSpec,
        surface: Option<&str>,
    ) -> Result<(), Error> {
        ensure(
            surface.is_none(),
            "a course has its own surfaces; leave venue.surface out, and map its materials",
        )?;
        let course = Course::new(spec, &self.surveyor.surface_ids())?;
        self.source["venue"]["course"] = to_value(spec);
        self.set_ground(course.ground.clone(), Vec::new());
        (self.road, self.venue) = (course.road.clone(), Venue::Course(course));
        Ok(())
    }

    /// On a level floor, the walls are drawn after all else.
    fn set_floor(&mut self, ground: Ground, mut strips: Vec<Strip>, walls: Vec<WallLine>) {
        let surface = strips[0].surface;
        strips.extend(walls.iter().map(|it| Strip::wall(surface, it)));
        self.strips = strips.into();
        self.set_ground(ground, walls);
    }

    fn set_ground(&mut self, ground: Ground, walls: Vec<WallLine>) {
        (self.scenery, self.ground) = (Scenery::new(&ground, walls), ground);
    }

    /// An upright cylinder on the ground.
    fn add_round_prop(
        &mut self,
        position: Vec2,
        [radius_m, height_m]: [f64; 2],
        mass_kg: f32,
    ) -> Result<(), Error> {
        let form = Form::Cylinder { radius_m: radius_m as f32, height_m: height_m as f32 };
        let prop = Prop::new(
            form,
            Some(mass_kg),
            position.at_height(self.ground.height_m(position, None)),
            Vec2::NORTH,
        )?;
        self.scenery.last_id += 1;
        self.scenery.add_prop(self.scenery.last_id, prop);
        Ok(())
    }
}
