//! Courses in three dimensions: triangles, gates to pass in order, and the road that joins them.

mod blocks;
mod builder;
mod gate;
mod gltf;
mod materials;
mod ribbon;
mod road;
mod spec;
mod terrain;

use std::collections::BTreeMap;
use std::sync::Arc;

use blocks::Built;
pub use builder::CourseBuilder;
pub(crate) use gate::Gate;
use materials::{Material, Materials, surface_id};
use ribbon::Ribbon;
use road::{Doubts, Found, Walker};
use serde_json::{Value, json};
pub use spec::{BlockSpec, CourseSpec, GateSpec};
pub use terrain::HeightFieldSpec;

use crate::error::Error;
use crate::files::document::ensure;
use crate::ground::{Ground, GroundHit, Mesh, Shape, Shapes};
use crate::math::{Bounded, Vec3};
use crate::road::{Path, Road};

/// A course that has a path and no checkpoints is given this many.
const PATH_CHECKPOINTS: u32 = 7;

const NO_CHECKPOINT: &str =
    "there is no checkpoint; a course of laps needs one, such as a marker named checkpoint_1";

/// A [`CourseSpec`], checked and built.
#[derive(Clone, Debug)]
pub(crate) struct Course {
    name: String,
    pub hash: String,
    pub is_closed: bool,
    pub has_finish: bool,
    pub ground: Ground,
    /// The start, the checkpoints, and any finish. A closed course's is its start again.
    pub gates: Vec<Gate>,
    /// There is none if it has only a start.
    pub road: Option<Arc<Road>>,
    /// How far along that each checkpoint is.
    pub checkpoints_m: Vec<f64>,
    doubts: Doubts,
    materials: Vec<Material>,
    left_out: Vec<String>,
}

impl Course {
    /// The first gate to which no way was found, counted from the start.
    pub(crate) fn unreached_gate(&self) -> Option<usize> {
        self.doubts.unreached.first().copied()
    }

    /// `ids` has every surface by name.
    pub fn new(spec: &CourseSpec, ids: &BTreeMap<String, u8>) -> Result<Self, Error> {
        let has_markers = spec.start.is_some()
            || spec.finish.is_some()
            || !spec.checkpoints.is_empty()
            || !spec.path.is_empty();
        ensure(
            spec.blocks.is_empty() || (spec.vertices.is_empty() && !has_markers),
            "give blocks, or vertices and markers, but not both",
        )?;
        let built = (!spec.blocks.is_empty())
            .then(|| Built::new(spec, |name| surface_id(ids, name)))
            .transpose()?;
        let mut materials = Materials::new(spec, ids)?;
        let ribbon = ribbon(spec, &mut materials)?;
        let (mesh, numbers) = match &built {
            Some(it) => (Some(Mesh::new(&it.vertices, &it.indices, &it.surfaces)?), Vec::new()),
            None if spec.vertices.is_empty()
                && !(spec.height_fields.is_empty() && ribbon.is_none()) =>
            {
                (ribbon.as_ref().map(Ribbon::mesh), Vec::new())
            }
            None => {
                solid_part(spec, &mut materials).map(|(mesh, numbers)| (Some(mesh), numbers))?
            }
        };
        let mut shapes = Vec::from_iter(mesh.map(Shape::Mesh));
        for (index, field) in spec.height_fields.iter().enumerate() {
            shapes.push(Shape::HeightField(
                field
                    .build(&mut materials)
                    .map_err(|error| error.within(format_args!("height_fields[{index}]")))?,
            ));
        }
        let ground = Ground { shapes: Shapes::default().with(shapes), ..Ground::default() };
        let path = (!spec.path.is_empty()).then(|| own_path(spec)).transpose()?;
        let specs = built
            .as_ref()
            .map_or_else(|| gate_specs(spec, path.as_ref()), |it| Ok(it.gates.clone()))?;
        ensure(!spec.closed || specs.len() > 2, NO_CHECKPOINT)?;
        let mut gates: Vec<_> = specs.iter().map(|it| Gate::new(it, &ground)).collect();
        ensure(
            gates[0].ground_m.is_some(),
            "start has no ground within 11 m below it that a car could stand on",
        )?;

        let class_of = |hit: &GroundHit| match usize::try_from(hit.triangle)
            .ok()
            .and_then(|it| numbers.get(it))
        {
            Some(&number) if materials.is_unknown(number) => 256 + u16::from(number),
            _ => hit.surface.into(),
        };
        let walker = Walker { shapes: &ground.shapes, class_of: &class_of };
        let laid = built
            .map(|it| it.road(spec, &gates))
            .transpose()?
            .or_else(|| ribbon.map(|it| it.into_road(&gates)));
        let found = match (laid, &path) {
            (Some(road), _) => Some(Found { road, doubts: Doubts::default() }),
            (_, Some(path)) => Some(
                road::along_path(walker, path, spec.width_m, &gates)
                    .map_err(|error| error.within("path"))?,
            ),
            _ => (gates.len() > 1)
                .then(|| road::through_gates(walker, &gates, spec.closed))
                .transpose()?,
        };
        let (road, doubts) =
            found.map_or_else(Default::default, |it| (Some(Arc::new(it.road)), it.doubts));
        road.iter()
            .try_for_each(|road| place_gates(&mut gates, &road.centre, spec, path.is_some()))?;
        let has_finish =
            spec.closed || spec.finish.is_some() || !spec.blocks.is_empty() || path.is_some();
        Ok(Self {
            name: spec.name.clone(),
            hash: spec.hash(),
            is_closed: spec.closed,
            checkpoints_m: gates[1..gates.len() - usize::from(has_finish)]
                .iter()
                .map(|gate| gate.along_m)
                .collect(),
            materials: materials.listed(),
            left_out: spec.left_out.clone(),
            has_finish,
            ground,
            gates,
            road,
            doubts,
        })
    }

    /// To its last gate.
    pub fn length_m(&self) -> f64 {
        self.gates[self.gates.len() - 1].along_m
    }

    pub fn describe(&self) -> Value {
        let triangles: usize = self.ground.shapes.iter().map(Shape::triangle_count).sum();
        json!({
            "name": self.name,
            "hash": self.hash,
            "closed": self.is_closed,
            "length_m": self.length_m(),
            "checkpoints_m": self.checkpoints_m,
            "triangles": triangles,
            "materials": self.materials,
            "left_out": self.left_out,
            "unreached_gates": self.doubts.unreached,
            "off_road_gates": self.doubts.off_road,
            "jumps_m": self.road.iter().flat_map(|it| it.jumps_m()).filter(|it| it[0] < self.length_m()).collect::<Vec<_>>(),
        })
    }
}

/// The mesh without its decor, and the number of each of its triangles' materials.
fn solid_part(spec: &CourseSpec, materials: &mut Materials) -> Result<(Mesh, Vec<u8>), Error> {
    let count =
        if spec.triangles.is_empty() { spec.vertices.len() / 9 } else { spec.triangles.len() / 3 };
    let surfaces = materials.take("triangle_surfaces", &spec.triangle_surfaces, count, 1)?;
    let numbers = spec
        .triangle_surfaces
        .iter()
        .zip(&surfaces)
        .filter(|it| it.1.is_some())
        .map(|it| *it.0)
        .collect();
    Ok((Mesh::partly(&spec.vertices, &spec.triangles, &surfaces)?, numbers))
}

/// There is one if the course has a path and no ground.
fn ribbon(spec: &CourseSpec, materials: &mut Materials) -> Result<Option<Ribbon>, Error> {
    if spec.path.is_empty() || !spec.vertices.is_empty() || !spec.height_fields.is_empty() {
        let is_unused = spec.path_normals.is_empty()
            && spec.path_surfaces.is_empty()
            && spec.run_off_m.is_none();
        return ensure(is_unused, "path_normals, path_surfaces and run_off_m are for a course that has a path and no ground").map(|()| None);
    }
    ensure(
        spec.start.is_none(),
        "start is given, but a course that has a path and no ground starts at the path's first point",
    )?;
    Ribbon::new(spec, &path_points(spec)?, materials).map(Some)
}

fn path_points(spec: &CourseSpec) -> Result<Vec<Vec3<f64>>, Error> {
    let (points, rest) = spec.path.as_chunks();
    ensure(
        rest.is_empty(),
        &format!("path has {} numbers; it needs three for each point", spec.path.len()),
    )?;
    ensure(
        spec.path.iter().all(|it| it.abs() <= Mesh::MAX_COORDINATE_M),
        "each point of path must be within 100 km of 0",
    )?;
    Ok(points.iter().map(|&it| Vec3::from(it).double()).collect())
}

fn own_path(spec: &CourseSpec) -> Result<Path, Error> {
    Path::through_controls(&path_points(spec)?, &[], spec.closed, 1.0)
        .map(|it| it.0)
        .map_err(|error| error.within("path"))
}

fn gate_name(index: usize, count: usize, spec: &CourseSpec) -> String {
    match index {
        0 => "start".to_owned(),
        _ if index + 1 == count && index > spec.checkpoints.len() => "finish".to_owned(),
        _ => format!("checkpoint {index}"),
    }
}

/// In order. A path gives any that are missing.
fn gate_specs(spec: &CourseSpec, path: Option<&Path>) -> Result<Vec<GateSpec>, Error> {
    let on_path = |distance_m: f64| {
        let frame = path?.frame(distance_m);
        Some(GateSpec {
            position: frame.position.single().to_array(),
            forward: frame.forward.single().to_array(),
            radius_m: spec::usual_radius_m().at_least(spec.width_m as f32),
        })
    };
    let start = spec
        .start
        .or_else(|| on_path(0.0))
        .ok_or_else(|| Error::data("start is missing; a course needs a marker of that name"))?;
    ensure(
        !spec.closed || spec.finish.is_none(),
        "finish is given, but a closed course finishes at its start",
    )?;
    let mut all = [&[start], &spec.checkpoints[..]].concat();
    if let Some(path) = path.filter(|_| spec.closed && spec.checkpoints.is_empty()) {
        let start_m = path.nearest_in_space(Vec3::from(start.position).double()).distance_m;
        let step_m = (path.length_m() / f64::from(PATH_CHECKPOINTS + 1))
            .copysign(path.frame(start_m).forward.dot(Vec3::from(start.forward).double()));
        all.extend(
            (1..=PATH_CHECKPOINTS).filter_map(|it| on_path(start_m + step_m * f64::from(it))),
        );
    }
    ensure(!spec.closed || all.len() > 1, NO_CHECKPOINT)?;
    all.extend(if spec.closed { Some(start) } else { spec.finish.or_else(|| on_path(f64::MAX)) });
    for (index, gate) in all.iter().enumerate() {
        let name = gate_name(index, all.len(), spec);
        ensure(
            Vec3::from(gate.forward).length() > 1e-6,
            &format!("{name}: forward has no length"),
        )?;
        let is_apart = index == 0
            || (Vec3::from(gate.position) - all[index - 1].position.into()).length() >= 1.0;
        ensure(is_apart, &format!("{name} is within a metre of the gate before it"))?;
    }
    Ok(all)
}

/// Gives each gate its distance, which is past that of the one before.
fn place_gates(
    gates: &mut [Gate],
    centre: &Path,
    spec: &CourseSpec,
    is_given: bool,
) -> Result<(), Error> {
    const LEAST_M: f64 = 0.01;
    for (index, place) in Gate::places(gates, centre).into_iter().enumerate().skip(1) {
        let apart_m = (centre.position(place.distance_m, 0.0) - gates[index].position).norm();
        let name = gate_name(index, gates.len(), spec);
        ensure(
            !is_given || apart_m < gates[index].radius_m.into(),
            &format!(
                "path does not pass through {name} in its turn; it comes no nearer than {apart_m:.0} m"
            ),
        )?;
        gates[index].along_m = place.distance_m.at_least(gates[index - 1].along_m + LEAST_M);
    }
    Ok(())
}
