//! Triangles, and finding those near a place.

use parry2d_f64::bounding_volume::Aabb;
use parry2d_f64::math::Vector;
use parry2d_f64::partitioning::{Bvh, BvhBuildStrategy};

use crate::error::Error;
use crate::files::document::ensure;
use crate::math::{Bounded, Vec3};

const MAX_COORDINATE_M: f32 = 100_000.0;

/// A course is mostly one layer, so its tree is of the map, and heights are compared one by one.
#[derive(Clone, Debug)]
pub(crate) struct Mesh {
    vertices: Vec<Vec3>,
    triangles: Vec<[u32; 3]>,
    pub surfaces: Vec<u8>,
    tree: Bvh,
    pub lowest_m: f64,
}

fn span(values: [f32; 3]) -> [f64; 2] {
    let [a, b, c] = values;
    [a.at_most(b).at_most(c), a.at_least(b).at_least(c)].map(f64::from)
}

impl Mesh {
    /// There may be three times as many vertices.
    pub const MAX_TRIANGLES: usize = 2_000_000;

    /// `surfaces` has an id for each triangle, or one for all.
    pub fn new(vertices: &[f32], indices: &[u32], surfaces: &[u8]) -> Result<Self, Error> {
        let most = Self::MAX_TRIANGLES;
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
        if let Some(place) =
            vertices.iter().position(|it| it.is_nan() || it.abs() > MAX_COORDINATE_M)
        {
            return Err(Error::data(format!(
                "vertex {} holds {}; each number must be within {MAX_COORDINATE_M} of 0",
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
        let mut mesh = Self {
            vertices: vertices.as_chunks().0.iter().map(|&it| Vec3::from(it).snap()).collect(),
            triangles: (0..listed / 3)
                .map(|index| [0, 1, 2].map(|part| corner(3 * index + part)))
                .collect(),
            surfaces: surfaces.iter().copied().cycle().take(listed / 3).collect(),
            lowest_m: vertices
                .iter()
                .skip(1)
                .step_by(3)
                .copied()
                .fold(f32::MAX, Bounded::at_most)
                .into(),
            tree: Bvh::default(),
        };
        let bounds = |index: usize| {
            let corners = mesh.corners(index);
            let ([west, east], [north, south]) =
                (span(corners.map(|it| it.x)), span(corners.map(|it| it.z)));
            Aabb::new(Vector::new(west, north), Vector::new(east, south))
        };
        mesh.tree = Bvh::from_leaves(
            BvhBuildStrategy::Binned,
            &(0..listed / 3).map(bounds).collect::<Vec<_>>(),
        );
        Ok(mesh)
    }

    #[inline]
    pub fn corners(&self, index: usize) -> [Vec3; 3] {
        self.triangles[index].map(|corner| self.vertices[corner as usize])
    }

    /// Every triangle whose box touches this one.
    #[inline]
    pub fn near(
        &self,
        middle: Vec3<f64>,
        half_m: Vec3<f64>,
        mut visit: impl FnMut(usize, [Vec3; 3]),
    ) {
        let square = Aabb::from_half_extents(
            Vector::new(middle.x, middle.z),
            Vector::new(half_m.x, half_m.z),
        );
        for index in self.tree.intersect_aabb(&square).map(|index| index as usize) {
            let corners = self.corners(index);
            let [low_m, high_m] = span(corners.map(|it| it.y));
            if low_m <= middle.y + half_m.y && high_m >= middle.y - half_m.y {
                visit(index, corners);
            }
        }
    }

    /// The height and the normal of the first ground that a car could stand on, at most `reach_m` below a point.
    pub fn ground_below(&self, point: Vec3<f64>, reach_m: f64) -> Option<(f64, Vec3)> {
        const STEEPEST: f64 = 0.3;
        const EDGE: f64 = -1e-9;
        let (mut found, half_m) = (None::<(f64, Vec3)>, Vec3::new(0.0, 0.5 * reach_m, 0.0));
        self.near(point - half_m, half_m, |_, corners| {
            let [a, b, c] = corners.map(|it| it.map(f64::from) - point);
            let normal = (b - a).cross(c - a);
            let normal = normal * (normal.y.signum() / normal.dot(normal).sqrt().at_least(1e-30));
            let sides = [(a, b), (b, c), (c, a)].map(|(from, to)| from.cross(to).y);
            let is_over = sides.iter().all(|it| *it >= EDGE) || sides.iter().all(|it| -*it >= EDGE);
            let below_m = -normal.dot(a) / normal.y;
            if is_over
                && normal.y > STEEPEST
                && (0.0..=reach_m).contains(&below_m)
                && found.is_none_or(|it| point.y - below_m > it.0)
            {
                found = Some((point.y - below_m, normal.map(|it| it as f32).snap()));
            }
        });
        found
    }
}
