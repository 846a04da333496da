//! Closed circuits: their files, and the road, kerbs, run-off and walls that are built from them.

mod crossing;
mod file;
mod geojson;
mod geometry;
mod gpx;
mod kerbs;
mod land;
mod lap;
mod profile;
mod relief;
mod room;
mod sheet;
mod spec;
mod survey;
mod walls;

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use crossing::Crossing;
use land::Land;
use relief::Rib;
use room::Room;
pub use spec::{CircuitSpec, StretchSpec};

use super::cells::{self, Cells};
use crate::error::Error;
use crate::files::catalogue::Shelf;
use crate::ground::{Ground, Sheet, SurfaceMap, WallLine};
use crate::math::{Vec2, lerp};
use crate::road::{Between, Frame, Junction, Path, Place, Road, Section};

/// The size of the cells in which [`Circuit::surface_at`] finds the road.
const CELL_M: f64 = 3.0;
const WALL_HEIGHT_M: f32 = 1.2;
/// A car is still on the course this far beyond the run-off.
const TOLERANCE_M: f32 = 1.0;

/// A circuit that can be driven: a [`CircuitSpec`], checked and built.
#[derive(Clone, Debug)]
pub struct Circuit {
    name: String,
    road: Arc<Road>,
    ribs: Vec<Rib>,
    /// It is made when it is first needed.
    land: OnceLock<Land>,
    behind_m: Vec<[f32; 2]>,

    widths_m: Vec<[f32; 2]>,
    kerbs_m: Vec<[f32; 2]>,
    limits_m: Vec<[f32; 2]>,
    narrowed_m: Vec<[f64; 2]>,
    road_surfaces: Vec<u8>,
    kerb_surface: u8,
    run_off_surface: u8,
    walls: Vec<Vec<Vec2>>,
    wall_lines: Vec<WallLine>,
    crossings: Vec<[f64; 2]>,
    bridges: Vec<[f64; 2]>,
    sectors_m: Vec<f64>,
    /// Each metre of road, with its kerbs, and unless it is level its run-off.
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
        let lap = lap::new(spec)?;
        let road_surfaces = lap::surfaces(spec, &lap.centre, ids)?;
        let run_off_surface = lap::surface_id(ids, &spec.run_off_surface)
            .map_err(|error| error.within("run_off_surface"))?;
        let crossings = crossing::find(&lap.centre, &lap.widths_m)?;
        let (centre, ribs) = relief::build(&lap, &crossings)?;
        let room = room::share_out(
            spec,
            &centre,
            &lap.widths_m,
            &crossings,
            if ribs.is_empty() { 0.0 } else { land::BANK_M },
        )?;
        let kerbs_m = match spec.kerbs {
            true => kerbs::widths_m(&centre, &room, &crossings),
            false => vec![[0.0; 2]; lap.widths_m.len()],
        };
        let reach_m = |index: usize, side: usize| {
            if ribs.is_empty() {
                room.widths_m[index][side] + kerbs_m[index][side]
            } else {
                room.limits_m[index][side]
            }
        };
        let of_kind = |is_bridge: bool| {
            crossings
                .iter()
                .filter(move |it| it.upper.is_some() == is_bridge)
                .map(|it| it.distances_m)
        };
        let mut circuit = Self {
            name: spec.name.clone(),
            kerb_surface: lap::surface_id(ids, "kerb")?,
            sectors_m: lap::sectors_m(spec, centre.length_m())?,
            crossings: of_kind(false).collect(),
            bridges: of_kind(true).collect(),
            pieces: pieces(&centre, reach_m),
            narrowed_m: room.narrowed_m(&lap.widths_m, centre.spacing_m()),
            road: Arc::new(road(centre, &room, &road_surfaces, &crossings)),
            widths_m: room.widths_m,
            limits_m: room.limits_m,
            behind_m: room.behind_m,
            walls: Vec::new(),
            wall_lines: Vec::new(),
            land: OnceLock::new(),
            ribs,
            kerbs_m,
            road_surfaces,
            run_off_surface,
        };
        circuit.road.check_grid()?;
        let feet = spec
            .walls
            .then(|| walls::build(circuit.centre(), |index| circuit.rim(index), &crossings));
        for foot in feet.unwrap_or_default() {
            circuit.walls.push(foot.iter().copied().map(Vec2::from_world).collect());
            circuit.wall_lines.push(WallLine {
                foot: foot.into(),
                height_m: spec.wall_height_m.unwrap_or(WALL_HEIGHT_M),
                has_lid: false,
            });
        }
        Ok(circuit)
    }

    /// What it is called.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The centre line, about every metre, in the file's own frame. Distance 0 is the start line.
    #[inline]
    pub fn centre(&self) -> &Path {
        &self.road.centre
    }

    /// From each point of the centre line to the road's `[left, right]` edges, as seen from above, after any narrowing.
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
        let mut surface = self.run_off_surface;
        for between @ Between { indices: [from, to], share } in self.pieces_at(point) {
            let left_m = self.centre().beside(point, between).1 as f32;
            let side = usize::from(left_m < 0.0);
            let here_m = |all: &[[f32; 2]]| lerp(all[from][side], all[to][side], share as f32);
            let outside_m = left_m.abs() - here_m(&self.widths_m);
            if outside_m <= 0.0 {
                return self.road_surfaces[from];
            } else if outside_m < here_m(&self.kerbs_m) {
                surface = self.kerb_surface;
            }
        }
        surface
    }

    /// Each place along the centre line that a point near it is abreast of.
    #[inline]
    fn pieces_at(&self, point: Vec2) -> impl Iterator<Item = Between> {
        self.pieces.at(point).filter_map(move |from| {
            let to = if from + 1 == self.widths_m.len() { 0 } else { from + 1 };
            let [after_m, before_m] = [from, to].map(|index| self.centre().past_m(point, index));
            (after_m >= 0.0 && before_m < 0.0)
                .then(|| Between { indices: [from, to], share: after_m / (after_m - before_m) })
        })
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

    /// The same for each bridge.
    pub fn bridges_m(&self) -> &[[f64; 2]] {
        &self.bridges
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
        self.road.racing_line(car_width_m)
    }

    /// The most cars that a grid holds.
    pub const MAX_SLOTS: usize = Road::MAX_SLOTS;

    /// Where the middle of a car starts, with slot 0 on pole. The distance is negative. Slots are spaced for the longest car, and leave
    /// crossings clear. Those from [`Circuit::grid_slots`] on may lie on others.
    pub fn grid(&self, slot: usize, car_length_m: f64) -> Place {
        self.road.grid(slot, 0, car_length_m)
    }

    /// How many cars of a length fit on the grid, up to [`Circuit::MAX_SLOTS`].
    pub fn grid_slots(&self, car_length_m: f64) -> usize {
        self.road.grid_slots(car_length_m)
    }

    /// Its road, as a match has it.
    pub fn road(&self) -> &Arc<Road> {
        &self.road
    }

    pub(crate) fn wall_lines(&self) -> &[WallLine] {
        &self.wall_lines
    }

    fn land(&self) -> Option<&Land> {
        (!self.is_level()).then(|| self.land.get_or_init(|| Land::new(self)))
    }

    pub(crate) fn ground(self: &Arc<Self>) -> Result<Ground, Error> {
        Ok(match self.land() {
            Some(land) => Ground { sheet: Sheet::Ribbon(self.clone()), shapes: land.shapes(self)? },
            None => Ground { sheet: Sheet::Plane(self.clone()), ..Ground::default() },
        })
    }
}

fn road(centre: Path, room: &Room, surfaces: &[u8], crossings: &[Crossing]) -> Road {
    let section = |(index, frame): (usize, &Frame)| {
        let along_surface = |widths_m: [f32; 2]| {
            widths_m.map(|it| it / (1.0 - frame.left.y * frame.left.y).sqrt() as f32)
        };
        Section::new(
            along_surface(room.widths_m[index]),
            along_surface(room.limits_m[index]),
            surfaces[index],
        )
    };
    let level = crossings.iter().filter(|it| it.upper.is_none());
    Road {
        sections: centre.frames().iter().enumerate().map(section).collect(),
        junctions: level
            .flat_map(|it| {
                it.distances_m.map(|distance_m| Junction { distance_m, shared_m: it.shared_m })
            })
            .collect(),
        has_heights: true,
        tolerance_m: TOLERANCE_M,
        centre,
    }
}

/// `reach_m` is given a point and a side.
fn pieces(centre: &Path, reach_m: impl Fn(usize, usize) -> f32) -> Cells {
    let count = centre.points().len();
    let edge = |index: usize, side: usize| {
        centre.points()[index]
            + centre.directions()[index].left()
                * (f64::from(reach_m(index, side)) * [1.0, -1.0][side])
    };
    let piece = |from: usize| {
        let to = (from + 1) % count;
        // Between two points the edge bulges a little.
        let ([low, high], slack) = (
            cells::bounds(&[edge(from, 0), edge(from, 1), edge(to, 0), edge(to, 1)]),
            Vec2::new(0.2, 0.2),
        );
        [low - slack, high + slack]
    };
    Cells::new(CELL_M, (0..count).map(piece))
}

impl SurfaceMap for Circuit {
    fn surface_at(&self, point: Vec2) -> u8 {
        self.surface_at(point)
    }
}
