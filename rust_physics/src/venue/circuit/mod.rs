//! Closed circuits: their files, and the road, kerbs, run-off and walls that are built from them.

mod crossing;
mod file;
mod geojson;
mod geometry;
mod grid;
mod kerbs;
mod lap;
mod room;
mod sheet;
mod spec;
mod survey;
mod walls;

use std::collections::BTreeMap;

use crossing::Crossing;
pub use spec::{CircuitSpec, StretchSpec};

use super::cells::{self, Cells};
use crate::error::Error;
use crate::files::catalogue::Shelf;
use crate::ground::SurfaceMap;
use crate::math::{Vec2, lerp};
use crate::road::Path;

/// The size of the cells in which [`Circuit::surface_at`] finds the road.
const CELL_M: f64 = 3.0;

/// A circuit that can be driven: a [`CircuitSpec`], checked and built.
#[derive(Clone, Debug)]
pub struct Circuit {
    name: String,
    centre: Path,
    widths_m: Vec<[f32; 2]>,
    kerbs_m: Vec<[f32; 2]>,
    limits_m: Vec<[f32; 2]>,
    narrowed_m: Vec<[f64; 2]>,
    road_surfaces: Vec<u8>,
    kerb_surface: u8,
    run_off_surface: u8,
    walls: Vec<Vec<Vec2>>,
    junctions: Vec<Crossing>,
    crossings: Vec<[f64; 2]>,
    sectors_m: Vec<f64>,
    /// Each metre of road, with its kerbs.
    pieces: Cells,
}

impl Circuit {
    /// Builds a circuit whose surfaces are all built in.
    ///
    /// # Errors
    /// If a field is not valid, or the circuit cannot be driven. The message names the field, or
    /// the distance along the lap and the point on the map.
    pub fn new(spec: &CircuitSpec) -> Result<Self, Error> {
        let ids = Shelf::Surfaces.names().map(str::to_owned).zip(0..).collect();
        Self::with_surfaces(spec, &ids)
    }

    /// As [`Circuit::new`], given the id of every surface by name.
    pub(crate) fn with_surfaces(
        spec: &CircuitSpec,
        ids: &BTreeMap<String, u8>,
    ) -> Result<Self, Error> {
        spec.check()?;
        let (centre, given_m) = lap::centre(spec)?;
        let road_surfaces = lap::surfaces(spec, &centre, ids)?;
        let run_off_surface = lap::surface_id(ids, &spec.run_off_surface)
            .map_err(|error| error.within("run_off_surface"))?;
        let sectors_m = lap::sectors_m(spec, centre.length_m())?;
        let junctions = crossing::find(&centre, &given_m)?;
        let room = room::share_out(spec, &centre, &given_m, &junctions)?;
        let kerbs_m = match spec.kerbs {
            true => kerbs::widths_m(&centre, &room, &junctions),
            false => vec![[0.0; 2]; given_m.len()],
        };
        let walls = spec.walls.then(|| walls::build(&centre, &room.limits_m, &junctions));
        let circuit = Self {
            name: spec.name.clone(),
            kerb_surface: lap::surface_id(ids, "kerb")?,
            walls: walls.unwrap_or_default(),
            crossings: junctions.iter().map(|crossing| crossing.distances_m).collect(),
            pieces: pieces(&centre, &room.widths_m, &kerbs_m),
            narrowed_m: room.narrowed_m(&given_m, centre.spacing_m()),
            widths_m: room.widths_m,
            limits_m: room.limits_m,
            centre,
            kerbs_m,
            road_surfaces,
            run_off_surface,
            junctions,
            sectors_m,
        };
        circuit.check_grid()?;
        Ok(circuit)
    }

    /// What it is called.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The centre line, about every metre, in the file's own frame. Distance 0 is the start line.
    pub fn centre(&self) -> &Path {
        &self.centre
    }

    /// From each point of the centre line to the road's `[left, right]` edges, after any narrowing.
    pub fn widths_m(&self) -> &[[f32; 2]] {
        &self.widths_m
    }

    /// The same out to the end of the run-off, where the wall stands. It runs on through the gap at
    /// a crossing.
    pub fn limits_m(&self) -> &[[f32; 2]] {
        &self.limits_m
    }

    /// Where each length of road that had to be narrowed starts and ends.
    pub fn narrowed_m(&self) -> &[[f64; 2]] {
        &self.narrowed_m
    }

    /// The id of the road's surface from each point of the centre line to the next.
    pub fn road_surfaces(&self) -> &[u8] {
        &self.road_surfaces
    }

    /// The id of the surface anywhere on the map. It takes constant time and allocates nothing.
    #[inline]
    pub fn surface_at(&self, point: Vec2) -> u8 {
        let (points, directions) = (self.centre.points(), self.centre.directions());
        let past_m = |index: usize| (point - points[index]).dot(directions[index]);
        let mut surface = self.run_off_surface;
        for from in self.pieces.at(point) {
            let to = if from + 1 == points.len() { 0 } else { from + 1 };
            let (after_m, before_m) = (past_m(from), -past_m(to));
            if after_m >= 0.0 && before_m > 0.0 {
                let share = after_m / (after_m + before_m);
                let direction = directions[from].lerp(directions[to], share);
                let left_m = direction.cross(point - points[from].lerp(points[to], share)) as f32;
                let side = usize::from(left_m < 0.0);
                let here_m = |all: &[[f32; 2]]| lerp(all[from][side], all[to][side], share as f32);
                let outside_m = left_m.abs() - here_m(&self.widths_m);
                if outside_m <= 0.0 {
                    return self.road_surfaces[from];
                } else if outside_m < here_m(&self.kerbs_m) {
                    surface = self.kerb_surface;
                }
            }
        }
        surface
    }

    /// The walls, each a closed polyline that repeats its first point, with the circuit on its left.
    /// Pieces are 0.25 to 8 m long.
    pub fn walls(&self) -> &[Vec<Vec2>] {
        &self.walls
    }

    /// The two distances along the centre line at which each level crossing lies.
    pub fn crossings_m(&self) -> &[[f64; 2]] {
        &self.crossings
    }

    /// Where each sector but the last ends.
    pub fn sectors_m(&self) -> &[f64] {
        &self.sectors_m
    }

    /// The line of least curvature for a car of this width. See [`racing_line`](crate::route::racing_line).
    ///
    /// # Errors
    /// If the car is wider than the road. The message says where.
    pub fn racing_line(&self, car_width_m: f32) -> Result<Path, Error> {
        crate::road::racing_line(&self.centre, &self.widths_m, car_width_m)
    }
}

fn pieces(centre: &Path, widths_m: &[[f32; 2]], kerbs_m: &[[f32; 2]]) -> Cells {
    let edge = |index: usize, side: usize| {
        let offset_m = f64::from(widths_m[index][side] + kerbs_m[index][side]) * [1.0, -1.0][side];
        centre.points()[index] + centre.directions()[index].left() * offset_m
    };
    let piece = |from: usize| {
        let to = (from + 1) % widths_m.len();
        cells::bounds(&[edge(from, 0), edge(from, 1), edge(to, 0), edge(to, 1)])
    };
    Cells::new(CELL_M, (0..widths_m.len()).map(piece))
}

impl SurfaceMap for Circuit {
    fn surface_at(&self, point: Vec2) -> u8 {
        self.surface_at(point)
    }
}
