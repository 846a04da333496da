//! Triangles, and finding those near a place.

use super::tree::Tree;
use super::{Quad, Ray, Triangle};
use crate::error::Error;
use crate::files::document::ensure;
use crate::math::{Aabb, Affine, Vec3};

#[derive(Clone, Debug)]
pub(crate) struct Mesh {
    vertices: Vec<Vec3>,
    triangles: Vec<[u32; 3]>,
    surfaces: Vec<u8>,
    tree: Tree,
    pub bounds: Aabb,
}

impl Mesh {
    pub const MAX_COORDINATE_M: f32 = 100_000.0;
    /// There may be three times as many vertices.
    pub const MAX_TRIANGLES: usize = 2_000_000;

    /// `surfaces` has an id for each triangle, or one for all.
    pub fn new(vertices: &[f32], indices: &[u32], surfaces: &[u8]) -> Result<Self, Error> {
        Self::partly(vertices, indices, &Vec::from_iter(surfaces.iter().copied().map(Some)))
    }

    /// The same, without the triangles that have no surface.
    pub fn partly(
        vertices: &[f32],
        indices: &[u32],
        surfaces: &[Option<u8>],
    ) -> Result<Self, Error> {
        let (most, furthest_m) = (Self::MAX_TRIANGLES, Self::MAX_COORDINATE_M);
        ensure(!vertices.is_empty(), "there is no mesh; give vertices, or blocks")?;
        ensure(
            vertices.len().is_multiple_of(3),
            &format!("vertices has {} numbers; it needs three for each", vertices.len()),
        )?;
        let (count, listed) = (
            vertices.len() / 3,
            if indices.is_empty() { vertices.len() / 3 } else { indices.len() },
        );
        ensure(
            listed.is_multiple_of(3),
            &format!("triangles has {listed} corners; it needs three for each"),
        )?;
        ensure(
            listed / 3 <= most && count <= 3 * most,
            &format!(
                "there are {} triangles of {count} vertices; the limit is {most} triangles, of three times as many",
                listed / 3
            ),
        )?;
        if let Some(place) = vertices.iter().position(|it| it.is_nan() || it.abs() > furthest_m) {
            return Err(Error::data(format!(
                "vertex {} holds {}; each number must be within {furthest_m} of 0",
                place / 3,
                vertices[place]
            )));
        } else if let Some(place) = indices.iter().position(|&it| it as usize >= count) {
            return Err(Error::data(format!(
                "triangle {} names vertex {}; there are {count}, counted from 0",
                place / 3,
                indices[place]
            )));
        }
        ensure(
            [1, listed / 3].contains(&surfaces.len()),
            &format!(
                "triangle_surfaces has {} entries; there are {} triangles",
                surfaces.len(),
                listed / 3
            ),
        )?;

        let corner = |place: usize| indices.get(place).copied().unwrap_or(place as u32);
        let vertices = vertices.as_chunks().0.iter().map(|&it| Vec3::from(it).snap()).collect();
        let solid = (0..listed / 3).zip(surfaces.iter().cycle()).filter_map(|(index, surface)| {
            Some(([0, 1, 2].map(|part| corner(3 * index + part)), (*surface)?))
        });
        let (triangles, surfaces): (_, Vec<_>) = solid.unzip();
        Ok(Self::of(vertices, triangles, &surfaces))
    }

    /// As [`Mesh::new`], from parts that are known to be sound.
    pub fn of(vertices: Vec<Vec3>, triangles: Vec<[u32; 3]>, surfaces: &[u8]) -> Self {
        let surfaces = Vec::from_iter(surfaces.iter().copied().cycle().take(triangles.len()));
        let triangle = |index: usize| Triangle {
            corners: triangles[index].map(|corner| vertices[corner as usize]),
            surface: surfaces[index],
        };
        Self {
            tree: Tree::new(triangles.len(), triangle),
            bounds: Aabb::of((0..triangles.len()).flat_map(|it| triangle(it).corners)),
            surfaces,
            vertices,
            triangles,
        }
    }

    #[inline]
    fn triangle(&self, index: usize) -> Triangle {
        Triangle {
            corners: self.triangles[index].map(|corner| self.vertices[corner as usize]),
            surface: self.surfaces[index],
        }
    }

    pub fn triangles(&self) -> impl ExactSizeIterator<Item = Triangle> {
        (0..self.triangles.len()).map(|index| self.triangle(index))
    }

    /// As [`Mesh::near`], for a copy that has been moved, turned or scaled. The triangles are given as they then lie.
    #[inline]
    pub fn near_when_placed(&self, affine: &Affine, bounds: &Aabb, mut visit: impl FnMut(&Quad)) {
        const ROUNDING_M: f32 = 0.01;
        let reach = bounds.grown(ROUNDING_M);
        let own = (affine.axes == Affine::IDENTITY.axes)
            .then(|| Aabb { low: reach.low - affine.origin, high: reach.high - affine.origin });
        self.tree.search(
            |boxes| own.map_or_else(|| boxes.placed(affine).meet(&reach), |own| boxes.meet(&own)),
            |quad| visit(&quad.placed(affine)),
        );
    }

    /// With each triangle's surface taken from whatever of `model` is nearest along its normal, or else 0.
    pub fn with_surfaces_of(&self, model: &Self) -> Self {
        const REACH_M: f64 = 0.5;
        let surface = |Triangle { corners: [a, b, c], .. }| {
            let (middle, direction) = (
                (a + b + c).double() * (1.0 / 3.0),
                (b - a).double().cross((c - a).double()).unit(),
            );
            let (ray, mut nearest) = (
                Ray { origin: middle - direction * REACH_M, direction, length_m: 2.0 * REACH_M },
                (f64::MAX, 0),
            );
            let bounds = Aabb::of([0.0, ray.length_m].map(|it| ray.point(it).single()));
            model.near(&bounds, |quad| {
                quad.each_near(&bounds, |_, it| {
                    let apart_m = ray
                        .meet(it.corners)
                        .map_or(f64::MAX, |(along_m, _)| (along_m - REACH_M).abs());
                    nearest = if apart_m < nearest.0 { (apart_m, it.surface) } else { nearest };
                })
            });
            nearest.1
        };
        let surfaces = Vec::from_iter(self.triangles().map(surface));
        Self::of(self.vertices.clone(), self.triangles.clone(), &surfaces)
    }

    /// Every triangle whose box touches this one, and some more.
    #[inline]
    pub(super) fn near(&self, bounds: &Aabb, visit: impl FnMut(&Quad)) {
        self.tree.search(|boxes| boxes.meet(bounds), visit);
    }
}
