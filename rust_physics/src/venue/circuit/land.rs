//! The country round a circuit that is not level, and what joins the road to it.

use super::Circuit;
use super::relief::DECK_M;
use crate::error::Error;
use crate::ground::{HeightField, Shape, Shapes};
use crate::math::{Bounded, Vec2, Vec3};
use crate::venue::cells::bounds;
use crate::venue::strip::{self, Strip, StripKind, runs};

/// The land is a grid of this size, or coarser if it would have more cells than this. It reaches this far past the road.
const CELL_M: f64 = 8.0;
const MAX_CELLS: f64 = 40_000.0;
const BORDER_M: f64 = 150.0;
/// It takes its heights from this many points of the road, and is about level within this distance of each.
const ANCHORS: usize = 256;
const ANCHOR_M: f64 = 25.0;
/// Where the road lies over it, it is at least this far below.
const SUNK_M: f64 = 0.4;
/// A bank slopes from the end of the run-off to the land over this width, if there is room.
pub(super) const BANK_M: f64 = 10.0;
/// The id of concrete.
const CONCRETE: u8 = 4;

/// Heights on a grid, in rows that run east, from the south.
#[derive(Clone, Debug)]
pub(super) struct Land {
    corner: Vec2,
    cell_m: f64,
    columns: usize,
    heights_m: Vec<f32>,
}

impl Land {
    pub fn new(circuit: &Circuit) -> Self {
        let (centre, border) = (circuit.centre(), Vec2::new(BORDER_M, BORDER_M));
        let [low, high] = bounds(centre.points());
        let size = high - low + border * 2.0;
        let cell_m = CELL_M.at_least((size.x * size.y / MAX_CELLS).sqrt());
        let [columns, rows] = [size.x, size.y].map(|it| (it / cell_m) as usize + 2);
        let mut land = Self { corner: low - border, cell_m, columns, heights_m: Vec::new() };
        let grounded =
            (0..centre.points().len()).filter(|&index| !circuit.ribs[index].is_on_bridge);
        let anchors: Vec<_> = grounded
            .step_by(centre.points().len().div_ceil(ANCHORS))
            .map(|it| (centre.points()[it], circuit.ribs[it].height_m))
            .collect();
        let height_m = |point: Vec2| {
            let weight = |at: Vec2| 1.0 / ((at - point).dot(at - point) + ANCHOR_M * ANCHOR_M);
            let weighted =
                anchors.iter().map(|&(at, height_m)| (weight(at) * weight(at), height_m));
            let (sum_m, sum) = weighted.fold((0.0, 0.0), |(sum_m, sum), (weight, height_m)| {
                (sum_m + weight * height_m, sum + weight)
            });
            (sum_m / sum - SUNK_M) as f32
        };
        land.heights_m = (0..columns * rows).map(|index| height_m(land.point(index))).collect();
        for (index, &[left_m, right_m]) in circuit.limits_m.iter().enumerate() {
            for step in 0..=(left_m + right_m) as u32 + 3 {
                let point = circuit.beside(index, left_m + 1.0 - step as f32);
                for corner in land.cell(Vec2::from_world(point)) {
                    land.heights_m[corner] =
                        land.heights_m[corner].at_most((point.y - SUNK_M) as f32);
                }
            }
        }
        land
    }

    fn point(&self, index: usize) -> Vec2 {
        self.corner
            + Vec2::new((index % self.columns) as f64, (index / self.columns) as f64) * self.cell_m
    }

    /// The corners of the cell that holds a point.
    fn cell(&self, point: Vec2) -> [usize; 4] {
        let Vec2 { x, y } = (point - self.corner) * (1.0 / self.cell_m);
        [0, 1, self.columns, self.columns + 1].map(|it| y as usize * self.columns + x as usize + it)
    }

    /// No part of that cell is lower.
    fn lowest_m(&self, point: Vec2) -> f64 {
        self.cell(point)
            .map(|it| self.heights_m[it])
            .into_iter()
            .fold(f32::MAX, Bounded::at_most)
            .into()
    }

    /// One for each row.
    pub fn strips(&self, surface: u8) -> impl Iterator<Item = Strip> {
        let corner = |index: usize| self.point(index).at_height(self.heights_m[index].into());
        (0..self.heights_m.len() - self.columns).step_by(self.columns).map(move |first| {
            Strip::raised(
                StripKind::Land,
                surface,
                (first..first + self.columns).map(|it| [corner(it + self.columns), corner(it)]),
            )
        })
    }

    /// The banks beside the run-off, and the bridges.
    pub fn earthworks(&self, circuit: &Circuit) -> Vec<Strip> {
        let (count, mut strips) = (circuit.ribs.len(), Vec::new());
        let lowered = |point: Vec3<f64>, most_m: f64| Vec3 {
            y: self.lowest_m(Vec2::from_world(point)).at_most(most_m - SUNK_M),
            ..point
        };
        let foot = |index: usize, side: usize| {
            let out_m =
                (circuit.limits_m[index][side] + circuit.behind_m[index][side]) * [1.0, -1.0][side];
            lowered(circuit.beside(index, out_m), circuit.rim(index)[side].y)
        };
        for (is_bridge, [from, to]) in runs(count, |index| circuit.ribs[index].is_on_bridge) {
            let along = || (from..to).step_by(2).chain([to]).map(|index| index % count);
            let under = |index: usize| circuit.rim(index).map(|it| it - Vec3::VERTICAL * DECK_M);
            let (kind, surface) = if is_bridge {
                (StripKind::Bridge, CONCRETE)
            } else {
                (StripKind::Land, circuit.run_off_surface)
            };
            let outer = |index: usize, side: usize| {
                if is_bridge { under(index)[side] } else { foot(index, side) }
            };
            strips.push(Strip::raised(
                kind,
                surface,
                along().map(|index| [outer(index, 0), circuit.rim(index)[0]]),
            ));
            strips.push(Strip::raised(
                kind,
                surface,
                along().map(|index| [circuit.rim(index)[1], outer(index, 1)]),
            ));
            if is_bridge {
                strips.push(Strip::raised(
                    kind,
                    surface,
                    along().map(under).map(|[left, right]| [right, left]),
                ));
                for end in [from, to % count] {
                    let [left, right] = under(end);
                    let tops = [foot(end, 0), left, right, foot(end, 1)];
                    strips.push(Strip::raised(
                        kind,
                        surface,
                        tops.into_iter().map(|top| [top, lowered(top, top.y)]),
                    ));
                }
            }
        }
        strips
    }

    pub fn shapes(&self, circuit: &Circuit) -> Result<Shapes, Error> {
        let cell_m = self.cell_m as f32;
        let axes = [Vec3::new(cell_m, 0.0, 0.0), Vec3::UP, Vec3::FORWARD * cell_m];
        let field = HeightField::new(
            self.corner.to_world(0.0),
            axes,
            self.columns,
            self.heights_m.clone(),
            vec![circuit.run_off_surface],
        )?;
        Ok(Shapes::default()
            .with([Shape::HeightField(field), Shape::Mesh(strip::mesh(&self.earthworks(circuit)))]))
    }
}
