//! A course's height fields, as its file gives them.

use garde::Validate;
use serde::{Deserialize, Serialize};

use super::materials::Materials;
use crate::error::Error;
use crate::ground::HeightField;
use crate::math::Vec3;

/// Terrain as a grid of heights.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
#[non_exhaustive]
pub struct HeightFieldSpec {
    /// Where its first point would be at a height of 0, in the world.
    pub origin: [f32; 3],
    /// From each point to the next.
    #[garde(range(min = 0.01, max = 1000.0))]
    pub spacing_m: f32,
    /// The world's directions in which its columns, its heights and its rows go up. They may be scaled.
    pub axes: [[f32; 3]; 3],
    /// How many points each row has.
    pub columns: usize,
    /// Row by row. In Base64, one that is not a number makes a hole.
    #[serde(with = "crate::files::packed")]
    pub heights_m: Vec<f32>,
    /// For each cell, as [`CourseSpec::triangle_surfaces`](super::CourseSpec::triangle_surfaces) is for each triangle.
    #[serde(with = "crate::files::packed")]
    pub cell_surfaces: Vec<u8>,
}

impl Default for HeightFieldSpec {
    fn default() -> Self {
        let axes = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];
        Self {
            origin: [0.0; 3],
            spacing_m: 1.0,
            axes,
            columns: 0,
            heights_m: Vec::new(),
            cell_surfaces: Vec::new(),
        }
    }
}

impl HeightFieldSpec {
    pub(super) fn build(&self, materials: &mut Materials) -> Result<HeightField, Error> {
        let cells = self.columns.saturating_sub(1)
            * (self.heights_m.len() / self.columns.max(1)).saturating_sub(1);
        let surfaces: Option<Vec<u8>> =
            materials.take("cell_surfaces", &self.cell_surfaces, cells, 2)?.into_iter().collect();
        let surfaces = surfaces.ok_or_else(|| {
            Error::data("its material is decor, and a height field is always solid")
        })?;
        let [across, up, down] = self.axes.map(Vec3::from);
        HeightField::new(
            self.origin.into(),
            [across * self.spacing_m, up, down * self.spacing_m],
            self.columns,
            self.heights_m.clone(),
            surfaces,
        )
    }
}
