//! The geometry of a piece of shared ground.

use std::sync::{Arc, LazyLock};

use garde::Validate;
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::error::Error;
use crate::files::document::ensure;
use crate::files::json;
use crate::ground::{HeightField, Mesh, solids};
use crate::math::{Aabb, Affine, Vec3};

const MAX_HULL_POINTS: usize = 4096;
/// A plane is this many squares across, each of this size. Larger ones would be rounded too coarsely.
const PLANE_CELLS: usize = 64;
const PLANE_CELL_M: f32 = 2000.0;

#[derive(Debug)]
pub(super) enum Geometry {
    Mesh(Mesh),
    HeightField(HeightField),
}

/// Triangles in axes of their own, each with the number of a material. A clone shares them.
///
/// Making a large one takes a while, and may be done on any thread. The solids are about their own middles, with
/// their axes on Y, and are all of material 0.
#[derive(Clone, Debug)]
pub struct GroundShape {
    pub(super) geometry: Arc<Geometry>,
    pub(super) last_material: u8,
}

fn check_size(name: &str, size_m: f32) -> Result<f32, Error> {
    let most_m = Mesh::MAX_COORDINATE_M;
    ensure(
        size_m > 0.0 && size_m <= most_m,
        &format!("{name} is {size_m}; it must be over 0, and at most {most_m}"),
    )
    .map(|()| size_m)
}

fn or_first(materials: &[u8]) -> &[u8] {
    if materials.is_empty() { &[0] } else { materials }
}

impl GroundShape {
    fn of(geometry: Geometry, materials: &[u8]) -> Self {
        Self {
            geometry: Arc::new(geometry),
            last_material: materials.iter().copied().max().unwrap_or(0),
        }
    }

    fn solid(mesh: Mesh) -> Self {
        Self::of(Geometry::Mesh(mesh), &[])
    }

    /// `vertices` has x, y and z for each. `triangles` has three indices for each, or is empty if each three vertices are
    /// one. `materials` has a number for each triangle, one for all, or none.
    ///
    /// # Errors
    /// If the arrays do not fit each other, or there are over 2,000,000 triangles.
    pub fn mesh(vertices: &[f32], triangles: &[u32], materials: &[u8]) -> Result<Self, Error> {
        ensure(!vertices.is_empty(), "the mesh has no vertices")?;
        Ok(Self::of(
            Geometry::Mesh(Mesh::new(vertices, triangles, or_first(materials))?),
            materials,
        ))
    }

    /// Rows of heights, one unit apart. The first is over the origin, columns go along X and rows along Z. One that is not
    /// a number makes a hole. `materials` has a number for each cell, one for all, or none.
    ///
    /// # Errors
    /// If the rows are not whole, or there are over 4097 by 4097 heights.
    pub fn height_field(
        columns: usize,
        heights: Vec<f32>,
        materials: &[u8],
    ) -> Result<Self, Error> {
        let field = HeightField::new(
            Vec3::ZERO,
            Affine::IDENTITY.axes,
            columns,
            heights,
            or_first(materials).into(),
        )?;
        Ok(Self::of(Geometry::HeightField(field), materials))
    }

    /// Level, through the origin, and 128 km across.
    pub fn plane() -> Self {
        static PLANE: LazyLock<GroundShape> = LazyLock::new(|| {
            let (corner, count) = (
                Vec3::new(1.0, 0.0, 1.0) * (-0.5 * PLANE_CELLS as f32 * PLANE_CELL_M),
                PLANE_CELLS + 1,
            );
            let field = HeightField::new(
                corner,
                Affine::IDENTITY.axes.map(|it| it * PLANE_CELL_M),
                count,
                vec![0.0; count * count],
                vec![0],
            );
            GroundShape::of(
                Geometry::HeightField(field.expect("its size is within the limits")),
                &[],
            )
        });
        PLANE.clone()
    }

    /// A box.
    ///
    /// # Errors
    /// If a size is negative or over 100 km, or all are 0.
    pub fn cuboid(size_m: [f32; 3]) -> Result<Self, Error> {
        check_size("size_m", Vec3::from(size_m).length())?;
        ensure(size_m.iter().all(|it| *it >= 0.0), "size_m is negative")?;
        Ok(Self::solid(solids::cuboid(Vec3::from(size_m) * 0.5)))
    }

    /// A ball.
    ///
    /// # Errors
    /// If the radius is not over 0, or is over 100 km.
    pub fn sphere(radius_m: f32) -> Result<Self, Error> {
        Self::capsule(radius_m, radius_m)
    }

    /// Its height includes its round ends.
    ///
    /// # Errors
    /// As for [`GroundShape::sphere`].
    pub fn capsule(radius_m: f32, height_m: f32) -> Result<Self, Error> {
        Ok(Self::solid(solids::capsule(
            check_size("radius_m", radius_m)?,
            check_size("height_m", height_m)?,
        )))
    }

    /// With flat ends.
    ///
    /// # Errors
    /// As for [`GroundShape::sphere`].
    pub fn cylinder(radius_m: f32, height_m: f32) -> Result<Self, Error> {
        Ok(Self::solid(solids::cylinder(
            check_size("radius_m", radius_m)?,
            check_size("height_m", height_m)?,
        )))
    }

    /// The convex hull of points, each given as x, y and z.
    ///
    /// # Errors
    /// If there are not from 3 to 4096, or one is over 100 km out.
    pub fn convex(points: &[f32]) -> Result<Self, Error> {
        let (whole, rest) = points.as_chunks();
        ensure(
            rest.is_empty() && (3..=MAX_HULL_POINTS).contains(&whole.len()),
            &format!(
                "a convex shape has {} numbers; it needs three for each of 3 to {MAX_HULL_POINTS} points",
                points.len()
            ),
        )?;
        ensure(
            points.iter().all(|it| it.abs() <= Mesh::MAX_COORDINATE_M),
            "each point of a convex shape must be within 100 km of 0",
        )?;
        Ok(Self::solid(solids::convex_hull(
            whole.iter().map(|&it| Vec3::from(it).snap()).collect(),
        )))
    }

    /// For a collider that stands in for a model: each triangle takes the material of the part of `model` that lies
    /// nearest to it, within half a metre, or else material 0. A height field is left as it is.
    #[must_use]
    pub fn with_materials_of(&self, model: &Self) -> Self {
        match (&*self.geometry, &*model.geometry) {
            (Geometry::Mesh(own), Geometry::Mesh(theirs)) => {
                Self::of(Geometry::Mesh(own.with_surfaces_of(theirs)), &[model.last_material])
            }
            _ => self.clone(),
        }
    }

    /// The corners of each of its triangles.
    pub fn triangles(&self) -> Vec<[[f32; 3]; 3]> {
        let mut all = Vec::new();
        let mut add = |it: crate::ground::Triangle| all.push(it.corners.map(Vec3::to_array));
        match &*self.geometry {
            Geometry::Mesh(mesh) => mesh.triangles().for_each(add),
            Geometry::HeightField(field) => field.near(&field.bounds, |_, it| add(it)),
        }
        all
    }

    /// Its least and its greatest corner.
    pub fn bounds(&self) -> [[f32; 3]; 2] {
        let Aabb { low, high } = match &*self.geometry {
            Geometry::Mesh(mesh) => mesh.bounds,
            Geometry::HeightField(field) => field.bounds,
        };
        [low, high].map(Vec3::to_array)
    }

    /// Takes its own fields out of a piece's JSON. `like` gives the shape of a piece that there already is.
    pub(super) fn take(
        fields: &mut Map<String, Value>,
        values: &[f32],
        triangles: &[u32],
        materials: &[u8],
        like: impl Fn(u32) -> Result<Self, Error>,
    ) -> Result<Self, Error> {
        #[derive(Deserialize, Validate)]
        #[serde(tag = "shape", rename_all = "snake_case", deny_unknown_fields)]
        #[garde(allow_unvalidated)]
        enum Given {
            Mesh {},
            HeightField { columns: usize },
            Plane {},
            Box { size_m: [f32; 3] },
            Sphere { radius_m: f32 },
            Capsule { radius_m: f32, height_m: f32 },
            Cylinder { radius_m: f32, height_m: f32 },
            Convex {},
            Copy { of: u32 },
        }
        let names = ["shape", "columns", "size_m", "radius_m", "height_m", "of"];
        let own = Map::from_iter(names.iter().filter_map(|name| fields.shift_remove_entry(*name)));
        match json::tidied(own.into())? {
            Given::Mesh {} => Self::mesh(values, triangles, materials),
            Given::HeightField { columns } => Self::height_field(columns, values.into(), materials),
            Given::Plane {} => Ok(Self::plane()),
            Given::Box { size_m } => Self::cuboid(size_m),
            Given::Sphere { radius_m } => Self::sphere(radius_m),
            Given::Capsule { radius_m, height_m } => Self::capsule(radius_m, height_m),
            Given::Cylinder { radius_m, height_m } => Self::cylinder(radius_m, height_m),
            Given::Convex {} => Self::convex(values),
            Given::Copy { of } => like(of),
        }
    }
}
