//! Terrain as a grid of heights.

use std::sync::Arc;

use super::Triangle;
use crate::error::Error;
use crate::files::document::ensure;
use crate::math::{Aabb, Affine, Bounded, Vec3};

const MAX_COORDINATE_M: f32 = super::Mesh::MAX_COORDINATE_M;

/// Each cell is two triangles, which share the diagonal from its second column to its second row.
#[derive(Clone, Debug)]
pub(crate) struct HeightField {
    origin: Vec3,
    /// From one column to the next, for one unit of height, and from one row to the next.
    axes: [Vec3; 3],
    /// What a move from the origin is multiplied by to give columns, and rows.
    to_grid: [Vec3; 2],
    columns: usize,
    /// Row by row. A cell with a corner that is not a number is a hole.
    heights: Arc<Vec<f32>>,
    /// One for each cell, or one for all.
    surfaces: Arc<Vec<u8>>,
    pub bounds: Aabb,
}

impl HeightField {
    pub const MAX_SAMPLES: usize = 4097 * 4097;

    pub fn new(
        origin: Vec3,
        axes: [Vec3; 3],
        columns: usize,
        heights: Vec<f32>,
        surfaces: Vec<u8>,
    ) -> Result<Self, Error> {
        let (count, most) = (heights.len(), Self::MAX_SAMPLES);
        ensure(count <= most, &format!("heights_m has {count} numbers; the limit is {most}"))?;
        ensure(
            columns >= 2 && count / 2 >= columns && count.is_multiple_of(columns),
            &format!(
                "heights_m has {count} numbers; it needs two or more whole rows of {columns} columns, and two or more of those"
            ),
        )?;
        let cells = (columns - 1) * (count / columns - 1);
        ensure(
            [1, cells].contains(&surfaces.len()),
            &format!("cell_surfaces has {} entries; there are {cells} cells", surfaces.len()),
        )?;
        ensure(Affine { axes, origin }.determinant().abs() > 1e-6, "its cells have no size")?;
        let (heights, surfaces) = (Arc::new(heights), Arc::new(surfaces));
        let mut field = Self {
            origin,
            axes,
            to_grid: to_grid(axes),
            columns,
            heights,
            surfaces,
            bounds: Aabb::default(),
        };
        field.bounds = Aabb::of(
            (0..count)
                .filter(|&it| !field.heights[it].is_nan())
                .map(|it| field.point(it % columns, it / columns)),
        );
        let world = Aabb::around(Vec3::ZERO, Vec3::new(1.0, 1.0, 1.0) * MAX_COORDINATE_M);
        let is_inside =
            world.holds(&field.bounds) && !field.heights.iter().any(|it| it.is_infinite());
        ensure(is_inside, &format!("each of its points must be within {MAX_COORDINATE_M} m of 0"))
            .map(|()| field)
    }

    /// A copy that has been moved, turned or scaled. It shares the heights.
    pub fn placed(&self, affine: &Affine) -> Self {
        let axes = self.axes.map(|it| affine.vector(it));
        let bounds =
            if self.bounds.meets(&self.bounds) { affine.bounds(&self.bounds) } else { self.bounds };
        Self {
            origin: affine.point(self.origin),
            axes,
            to_grid: to_grid(axes),
            bounds,
            ..self.clone()
        }
    }

    #[inline]
    fn point(&self, column: usize, row: usize) -> Vec3 {
        self.origin
            + self.axes[0] * column as f32
            + self.axes[2] * row as f32
            + self.axes[1] * self.heights[row * self.columns + column]
    }

    /// Every triangle whose box touches this one, in order.
    #[inline]
    pub fn near(&self, bounds: &Aabb, mut visit: impl FnMut(u32, Triangle)) {
        let (low, high) =
            (bounds.low.greatest(self.bounds.low), bounds.high.least(self.bounds.high));
        let (middle, half_m) = ((low + high) * 0.5 - self.origin, (high - low) * 0.5);
        // The box of a turned cell reaches past the cell.
        let slack_m = self.axes[0].map(f32::abs) + self.axes[2].map(f32::abs);
        let is_square = self.axes[0].z == 0.0 && self.axes[2].x == 0.0;
        let half_m = half_m + slack_m * if is_square { 0.05 } else { 1.0 };
        let [columns, rows] =
            [(0, self.columns), (1, self.heights.len() / self.columns)].map(|(axis, count)| {
                let (at, reach) =
                    (self.to_grid[axis].dot(middle), self.to_grid[axis].map(f32::abs).dot(half_m));
                (at - reach).at_least(0.0) as usize..((at + reach + 1.0) as usize).min(count - 1)
            });
        for (row, column) in rows.flat_map(|row| columns.clone().map(move |column| (row, column))) {
            let [a, b, c, d] = [(0, 0), (1, 0), (0, 1), (1, 1)]
                .map(|(across, down)| self.point(column + across, row + down));
            let cell = row * (self.columns - 1) + column;
            let surface = *self.surfaces.get(cell).unwrap_or(&self.surfaces[0]);
            for (half, corners) in [[a, b, c], [b, d, c]].into_iter().enumerate() {
                if corners.iter().all(|it| !it.y.is_nan()) && Aabb::of(corners).meets(bounds) {
                    visit((2 * cell + half) as u32, Triangle { corners, surface });
                }
            }
        }
    }
}

fn to_grid([across, up, down]: [Vec3; 3]) -> [Vec3; 2] {
    [up.cross(down), across.cross(up)].map(|it| it * (1.0 / across.dot(up.cross(down))))
}
