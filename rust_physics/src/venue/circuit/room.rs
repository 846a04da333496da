//! Shares out the ground between stretches of road, and between the two sides of a hairpin.
//!
//! Each side of each point owns the ground out to where some other point is as near. Road and
//! run-off are narrowed to fit inside that, so no edge folds and no wall stands on another road. It
//! also leaves each place between the walls one distance along the lap, which lap counting needs.

use super::crossing::{self, Crossing};
use super::spec::{CircuitSpec, LEAST_WIDTH_M};
use crate::error::Error;
use crate::math::{Bounded, Vec2};
use crate::road::Path;
use crate::venue::cells::Cells;
use crate::venue::strip::runs;

/// Half of the gap between two walls that stand back to back.
const BEHIND_WALL_M: f64 = 0.25;
/// The least that a wall stands from the road.
const VERGE_M: f64 = 0.25;
/// Round a tighter bend than this, there is no room for the inside wall.
const LEAST_RADIUS_M: f64 = 1.0;
/// Narrowing may leave no less road than this.
const LEAST_NARROWED_M: f32 = 2.5;
/// How far each of two given edges may reach into the other's ground, and be taken as touching.
const TOUCHING_M: f64 = 0.5;
/// Points within this many half-widths of each other, along the lap, belong to one bend.
const BEND_HALF_WIDTHS: f64 = 12.0;
/// How fast the road and the run-off narrow, in metres for each metre.
const TAPERS: [f64; 2] = [0.25, 0.3];
/// A narrowing is rounded off over this many points each way.
const ROUNDING_POINTS: [usize; 2] = [1, 3];

/// The offsets of the road's edges and of the walls, as `[left, right]` at each point.
pub(super) struct Room {
    pub widths_m: Vec<[f32; 2]>,
    pub limits_m: Vec<[f32; 2]>,
    /// How much more it owns behind each wall, up to what was asked for.
    pub behind_m: Vec<[f32; 2]>,
}

impl Room {
    pub fn narrowed_m(&self, given_m: &[[f64; 2]], spacing_m: f64) -> Vec<[f64; 2]> {
        let is_cut =
            |at: usize| (0..2).any(|side| self.widths_m[at][side] < given_m[at][side] as f32);
        let cuts = runs(given_m.len(), is_cut).into_iter().filter(|&(is_cut, _)| is_cut);
        cuts.map(|(_, ends)| ends.map(|index| index as f64 * spacing_m)).collect()
    }
}

/// How far one side of a point owns the ground, and the point that stops it.
#[derive(Clone, Copy)]
struct Claim {
    reach_m: f64,
    rival: usize,
}

struct Claims<'a> {
    spec: &'a CircuitSpec,
    centre: &'a Path,
    given_m: &'a [[f64; 2]],
    /// For each point, a bit for each crossing that it is at, on the first pass and the second.
    passes: Vec<[u64; 2]>,
    cells: Cells,
    search_m: f64,
}

pub(super) fn share_out(
    spec: &CircuitSpec,
    centre: &Path,
    given_m: &[[f64; 2]],
    crossings: &[Crossing],
    behind_m: f64,
) -> Result<Room, Error> {
    let (count, run_off_m) = (given_m.len(), spec.run_off_m.at_least(VERGE_M));
    let widest_m = given_m.iter().flatten().copied().fold(0.0, Bounded::at_least);
    let search_m = 2.0 * (widest_m + run_off_m + BEHIND_WALL_M + behind_m);
    let passes = |index: usize| {
        crossings.iter().fold([0, 0], |bits: [u64; 2], crossing| {
            let holds = crossing.holds(centre, index as f64 * centre.spacing_m());
            [0, 1].map(|pass| bits[pass] << 1 | u64::from(holds[pass]))
        })
    };
    let passes = (0..count).map(passes).collect();
    let cells = Cells::new(0.5 * search_m, centre.points().iter().map(|&point| [point; 2]));
    let ground = Claims { spec, centre, given_m, passes, cells, search_m };
    let claims = (0..count).map(|index| ground.claims(index)).collect::<Result<Vec<_>, _>>()?;

    let [left, right] = [0, 1].map(|side| {
        let (mut road_m, mut wall_m) = (Vec::new(), Vec::new());
        for index in 0..count {
            let free_m = claims[index][side].reach_m - BEHIND_WALL_M - given_m[index][side];
            let is_crossing = ground.passes[index] != [0, 0];
            let most_m = if is_crossing { free_m.at_most(crossing::RUN_OFF_M) } else { free_m };
            road_m.push((VERGE_M - free_m).at_least(0.0));
            wall_m.push((run_off_m - most_m).at_least(0.0));
        }
        let [road_m, wall_m] = [(road_m, 0), (wall_m, 1)].map(|(cuts_m, kind)| {
            taper(cuts_m, TAPERS[kind] * centre.spacing_m(), ROUNDING_POINTS[kind])
        });
        let edges = |index: usize| {
            let width_m = (given_m[index][side] - road_m[index]).at_least(0.0);
            let limit_m = given_m[index][side] + run_off_m - wall_m[index];
            let limit_m = limit_m.at_least(width_m + VERGE_M);
            [width_m, limit_m, (claims[index][side].reach_m - limit_m).within(0.0, behind_m)]
                .map(|metres| metres as f32)
        };
        (0..count).map(edges).collect::<Vec<_>>()
    });
    let pairs = |kind: usize| left.iter().zip(&right).map(|(l, r)| [l[kind], r[kind]]).collect();
    let room = Room { widths_m: pairs(0), limits_m: pairs(1), behind_m: pairs(2) };
    match room.widths_m.iter().position(|[left_m, right_m]| left_m + right_m < LEAST_NARROWED_M) {
        None => Ok(room),
        Some(index) => Err(Error::data(format!(
            "there is room for under {LEAST_NARROWED_M} m of road {}; open the bends out, or move \
             the stretches apart",
            centre.locate(index as f64 * centre.spacing_m())
        ))),
    }
}

impl Claims<'_> {
    fn claims(&self, index: usize) -> Result<[Claim; 2], Error> {
        let (points, directions) = (self.centre.points(), self.centre.directions());
        let (here, corner) = (points[index], Vec2::new(self.search_m, self.search_m));
        let [first, second] = self.passes[index];
        let mut claims = [Claim { reach_m: f64::MAX, rival: index }; 2];
        for rival in self.cells.near([here - corner, here + corner]) {
            let apart = points[rival] - here;
            let squared = apart.dot(apart);
            let crosses = first & self.passes[rival][1] | second & self.passes[rival][0] != 0;
            if rival == index || crosses || squared > self.search_m * self.search_m {
                continue;
            }
            let left_m = directions[index].cross(apart);
            let side = usize::from(left_m < 0.0);
            // Between two stretches, the border is half way from edge to edge.
            let facing = usize::from(directions[rival].cross(apart) > 0.0);
            let wider_m = match self.is_one_bend(index, rival) {
                true => 0.0,
                false => self.given_m[rival][facing] - self.given_m[index][side],
            };
            let towards_m = left_m.abs() + wider_m;
            let reach_m = match squared - wider_m * wider_m {
                excess if excess <= 0.0 => 0.0,
                excess => excess / (2.0 * towards_m).at_least(1e-9),
            };
            if reach_m < claims[side].reach_m {
                claims[side] = Claim { reach_m, rival };
            }
        }
        (0..2).try_for_each(|side| self.check(index, side, claims[side]))?;
        Ok(claims)
    }

    fn is_one_bend(&self, index: usize, rival: usize) -> bool {
        let steps = index.abs_diff(rival).min(self.given_m.len() - index.abs_diff(rival));
        let [left_m, right_m] = self.given_m[index];
        steps as f64 * self.centre.spacing_m() <= BEND_HALF_WIDTHS * 0.5 * (left_m + right_m)
    }

    fn check(
        &self,
        index: usize,
        side: usize,
        Claim { reach_m, rival }: Claim,
    ) -> Result<(), Error> {
        let (given_m, is_bend) = (self.given_m[index][side], self.is_one_bend(index, rival));
        let least_m = match (is_bend, self.spec.narrow_to_fit) {
            (true, _) => LEAST_RADIUS_M,
            (false, true) => (given_m - TOUCHING_M).at_most(0.5 * LEAST_WIDTH_M),
            (false, false) => given_m - TOUCHING_M,
        };
        if reach_m >= least_m.at_least(BEHIND_WALL_M) {
            return Ok(());
        }
        let [here_m, there_m] = [index, rival].map(|it| it as f64 * self.centre.spacing_m());
        let (place, side) = (self.centre.locate(here_m), ["left", "right"][side]);
        let apart_m = (self.centre.points()[rival] - self.centre.points()[index]).length();
        Err(Error::data(match is_bend {
            true => format!(
                "the {side} wall folds over itself {place}: the road turns back within a radius of \
                 {LEAST_RADIUS_M} m; open the bend out"
            ),
            false => format!(
                "two stretches overlap {place}, and at {there_m:.0} m: their centres are \
                 {apart_m:.1} m apart; move one{}",
                if self.spec.narrow_to_fit { "" } else { ", narrow them, or set narrow_to_fit" }
            ),
        }))
    }
}

/// Spreads cuts round the lap so that none is less than it was, and they change gently.
fn taper(mut cuts_m: Vec<f64>, step_m: f64, rounding: usize) -> Vec<f64> {
    let count = cuts_m.len();
    for step in 0..2 * count {
        let (from, to) = (step % count, (step + 1) % count);
        cuts_m[to] = cuts_m[to].at_least(cuts_m[from] - step_m);
        cuts_m[count - 1 - to] = cuts_m[count - 1 - to].at_least(cuts_m[count - 1 - from] - step_m);
    }
    let window =
        |index: usize| (count + index - rounding..=count + index + rounding).map(|it| it % count);
    let widened_m: Vec<f64> =
        (0..count).map(|at| window(at).map(|it| cuts_m[it]).fold(0.0, Bounded::at_least)).collect();
    let points = (2 * rounding + 1) as f64;
    (0..count).map(|at| window(at).map(|it| widened_m[it]).sum::<f64>() / points).collect()
}
