//! Courses in three dimensions: a triangle mesh, and gates to pass in order.

mod blocks;
mod gltf;

mod spec;

use std::collections::BTreeMap;
use std::sync::Arc;

use blocks::Built;
pub use spec::{BlockSpec, CourseSpec, GateSpec};

use crate::error::Error;
use crate::files::document::ensure;
use crate::files::text::excerpt;
use crate::ground::Mesh;
use crate::math::{Bounded, Vec3};

/// Ground is looked for from this far above a gate, to this far below that.
const GATE_REACH_M: [f64; 2] = [1.0, 12.0];
/// A line from gate to gate has about this many marks at most.
const MAX_MARKS: f32 = 30_000.0;
/// A mark's bend is measured over this many marks to each side.
const BEND_MARKS: usize = 4;
const MAX_FOLLOW_STEPS: usize = 32;

/// A gate, with its place among the marks.
type PlacedGate = (GateSpec, usize);

/// One point of the line through a course, about a metre from the next.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mark {
    pub position: Vec3,
    pub forward: Vec3,
    /// The road's normal.
    pub up: Vec3,
    /// How `forward` changes for each metre.
    pub bend: Vec3,
    pub along_m: f64,
    pub surface: u8,
    pub most_mps: f32,
}

impl Mark {
    fn new(position: Vec3, up: Vec3, surface: u8, most_mps: Option<f32>) -> Self {
        Self {
            position,
            up,
            surface,
            most_mps: most_mps.unwrap_or(300.0),
            forward: Vec3::FORWARD,
            bend: Vec3::ZERO,
            along_m: 0.0,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Gate {
    pub position: Vec3<f64>,
    pub forward: Vec3,
    pub radius_m: f32,
    /// Its place among the marks.
    pub mark: usize,
    /// The height and the normal of the ground under it, if a car could stand there.
    pub ground: Option<(f64, Vec3)>,
}

impl Gate {
    /// If a move passes through it, either way, the share of the move at which it does.
    #[inline]
    pub fn crossed(&self, from: Vec3<f64>, to: Vec3<f64>) -> Option<f64> {
        let [before_m, after_m] =
            [from, to].map(|it| (it - self.position).dot(self.forward.map(f64::from)));
        let share =
            ((before_m < 0.0) != (after_m < 0.0)).then(|| before_m / (before_m - after_m))?;
        let apart = from + (to - from) * share - self.position;
        (apart.dot(apart) <= f64::from(self.radius_m * self.radius_m)).then_some(share)
    }
}

/// A [`CourseSpec`], checked and built.
#[derive(Clone, Debug)]
pub(crate) struct Course {
    pub name: String,
    pub hash: String,
    pub is_closed: bool,
    pub has_finish: bool,
    pub mesh: Arc<Mesh>,
    /// The start, the checkpoints, and any finish. A closed course's is its start again.
    pub gates: Vec<Gate>,
    pub marks: Vec<Mark>,
    /// How far along the marks each checkpoint is.
    pub checkpoints_m: Vec<f64>,
}

impl Course {
    /// `ids` has every surface by name.
    pub fn new(spec: &CourseSpec, ids: &BTreeMap<String, u8>) -> Result<Self, Error> {
        let id = |name: &str| {
            ids.get(&name.trim().to_ascii_lowercase()).copied().ok_or_else(|| {
                let known = ids.keys().map(String::as_str).collect::<Vec<_>>().join(", ");
                Error::data(format!("\"{}\" is not a surface; give one of {known}", excerpt(name)))
            })
        };
        let has_mesh = !spec.vertices.is_empty()
            || spec.start.is_some()
            || spec.finish.is_some()
            || !spec.checkpoints.is_empty();
        ensure(
            spec.blocks.is_empty() || !has_mesh,
            "give blocks, or vertices and markers, but not both",
        )?;
        let (mesh, gates, marks) = match spec.blocks.is_empty() {
            true => {
                let mesh = Mesh::new(&spec.vertices, &spec.triangles, &surfaces(spec, ids, id)?)?;
                let (gates, marks) = join_gates(spec)?;
                (mesh, gates, marks)
            }
            false => {
                let Built { vertices, indices, surfaces, gates, marks } = Built::new(spec, id)?;
                (Mesh::new(&vertices, &indices, &surfaces)?, gates, marks)
            }
        };
        let gate = |(gate, mark): PlacedGate| {
            let position = gate.position.map(f64::from).into();
            let ground =
                mesh.ground_below(position + Vec3::new(0.0, GATE_REACH_M[0], 0.0), GATE_REACH_M[1]);
            Gate {
                position,
                forward: Vec3::from(gate.forward).normalised(),
                radius_m: gate.radius_m,
                mark,
                ground,
            }
        };
        let (gates, marks): (Vec<Gate>, _) =
            (gates.into_iter().map(gate).collect(), measured(marks));
        ensure(
            gates[0].ground.is_some(),
            "start has no ground within 11 m below it that a car could stand on",
        )?;
        let has_finish = spec.closed || spec.finish.is_some() || !spec.blocks.is_empty();
        let checkpoints_m: Vec<_> = gates[1..gates.len() - usize::from(has_finish)]
            .iter()
            .map(|gate| marks[gate.mark].along_m)
            .collect();
        ensure(
            !spec.closed || !checkpoints_m.is_empty(),
            "there is no checkpoint; a course of laps needs one, such as a marker named checkpoint_1",
        )?;
        Ok(Self {
            name: spec.name.clone(),
            hash: spec.hash(),
            is_closed: spec.closed,
            has_finish,
            mesh: Arc::new(mesh),
            gates,
            marks,
            checkpoints_m,
        })
    }

    pub fn length_m(&self) -> f64 {
        self.marks[self.marks.len() - 1].along_m
    }

    /// The mark this many further on. A lap goes round, and any other course stops at its end.
    #[inline]
    pub fn mark(&self, index: usize) -> &Mark {
        let last = self.marks.len() - 1;
        &self.marks[if self.is_closed { index % last } else { index.min(last) }]
    }

    /// The last mark that a point has passed, looking from `from` and only among `within`.
    #[inline]
    pub fn follow(&self, point: Vec3, from: usize, [first, last]: [usize; 2]) -> usize {
        let is_past =
            |index: usize| (point - self.mark(index).position).dot(self.mark(index).forward) >= 0.0;
        let mut index = from.clamp(first, last);
        for _ in 0..MAX_FOLLOW_STEPS {
            match (index > first && !is_past(index), index < last && is_past(index + 1)) {
                (true, _) => index -= 1,
                (_, true) => index += 1,
                _ => break,
            }
        }
        index
    }
}

/// An id for each triangle, or one for all.
fn surfaces(
    spec: &CourseSpec,
    ids: &BTreeMap<String, u8>,
    id: impl Fn(&str) -> Result<u8, Error>,
) -> Result<Vec<u8>, Error> {
    let mut known = [None; 256];
    if spec.surfaces.is_empty() {
        ids.values().for_each(|&id| known[usize::from(id)] = Some(id));
    }
    for (index, name) in spec.surfaces.iter().enumerate() {
        let advice = "From a model it is a material's name: rename that, or begin it with decor to leave it out";
        let found = id(name).map_err(|error| format!("surfaces[{index}]: {error}. {advice}"));
        known[index] = Some(found.map_err(Error::data)?);
    }
    let given: &[u8] =
        if spec.triangle_surfaces.is_empty() { &[0] } else { &spec.triangle_surfaces };
    let find = |(index, &it): (usize, &u8)| {
        known[usize::from(it)].ok_or_else(|| {
            Error::data(format!("triangle_surfaces[{index}] is {it}, which is no surface"))
        })
    };
    given.iter().enumerate().map(find).collect()
}

/// The gates, and straight lines from each to the next.
fn join_gates(spec: &CourseSpec) -> Result<(Vec<PlacedGate>, Vec<Mark>), Error> {
    let start = spec
        .start
        .ok_or_else(|| Error::data("start is missing; a course needs a marker of that name"))?;
    ensure(
        !spec.closed || spec.finish.is_none(),
        "finish is given, but a closed course finishes at its start",
    )?;
    let all: Vec<_> = [start]
        .into_iter()
        .chain(spec.checkpoints.iter().copied())
        .chain(if spec.closed { spec.start } else { spec.finish })
        .collect();
    let name = |index: usize| match index {
        0 => "start".to_owned(),
        _ if index > spec.checkpoints.len() => "finish".to_owned(),
        _ => format!("checkpoint {index}"),
    };
    let leg = |index: usize| {
        Vec3::from(all[index].position) - all[index.saturating_sub(1)].position.into()
    };
    let step_m =
        ((0..all.len()).map(|index| leg(index).length()).sum::<f32>() / MAX_MARKS).at_least(1.0);
    let (mut gates, mut marks) = (Vec::new(), Vec::new());
    for (index, gate) in all.iter().enumerate() {
        ensure(
            Vec3::from(gate.forward).length() > 1e-6,
            &format!("{}: forward has no length", name(index)),
        )?;
        ensure(
            index == 0 || leg(index).length() >= 1.0,
            &format!("{} is within a metre of the gate before it", name(index)),
        )?;
        let steps = (leg(index).length() / step_m) as u32 + 1;
        let mark = |step: u32| {
            Mark::new(
                Vec3::from(gate.position) - leg(index) * (step as f32 / steps as f32),
                Vec3::UP,
                0,
                None,
            )
        };
        marks.extend((0..steps).rev().map(mark));
        gates.push((*gate, marks.len() - 1));
    }
    Ok((gates, marks))
}

/// Gives each mark its distance, direction and bend.
fn measured(mut marks: Vec<Mark>) -> Vec<Mark> {
    for index in 1..marks.len() {
        let step = marks[index].position - marks[index - 1].position;
        (marks[index - 1].forward, marks[index].forward) = (step.normalised(), step.normalised());
        marks[index].along_m = marks[index - 1].along_m + f64::from(step.length());
    }
    for index in 0..marks.len() {
        let [from, to] =
            [index.saturating_sub(BEND_MARKS), (index + BEND_MARKS).min(marks.len() - 1)]
                .map(|it| marks[it]);
        marks[index].bend = ((to.forward - from.forward)
            * (1.0 / ((to.along_m - from.along_m) as f32).at_least(1.0)))
        .snap();
    }
    marks
}
