//! Triangles that stand still, whatever they are made from.

use std::sync::{Arc, OnceLock};

use serde::Serialize;

use super::{Ground, HeightField, Mesh, Quad};
use crate::math::{Aabb, Bounded, Vec2, Vec3};

/// Both its faces are solid.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Triangle {
    pub corners: [Vec3; 3],
    pub surface: u8,
}

/// A wall of no thickness.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct WallLine {
    /// Its foot. If the last point is the first, it is closed.
    pub foot: Arc<[Vec3<f64>]>,
    pub height_m: f32,
    /// Whether it is the side of something convex that has a top.
    pub has_lid: bool,
}

impl WallLine {
    /// It goes this far below its foot, so that uneven ground leaves no gap.
    const FOUNDATION_M: f32 = 0.5;
    /// The id of concrete.
    const SURFACE: u8 = 4;
    /// Of one that a game adds.
    pub const USUAL_HEIGHT_M: f32 = 2.0;

    /// Through two or more points, on the first ground below each one's height. Where that is not level it is given more points.
    pub fn draped(points: &[(Vec2, Option<f64>)], height_m: f32, ground: &Ground) -> Self {
        const STEP_M: f64 = 3.0;
        const MOST_STEPS: f64 = 10_000.0;
        let length_m: f64 = points.windows(2).map(|it| (it[1].0 - it[0].0).length()).sum();
        let step_m =
            if ground.is_level() { f64::MAX } else { STEP_M.at_least(length_m / MOST_STEPS) };
        let on_ground =
            |point: Vec2, below_m: Option<f64>| point.at_height(ground.height_m(point, below_m));
        let mut foot = vec![on_ground(points[0].0, points[0].1)];
        for [(from, from_m), (to, to_m)] in points.windows(2).map(|it| [it[0], it[1]]) {
            let steps = ((to - from).length() / step_m) as u32 + 1;
            let shares = (1..steps).map(|step| f64::from(step) / f64::from(steps));
            foot.extend(shares.map(|share| {
                on_ground(
                    from.lerp(to, share),
                    from_m.zip(to_m).map(|(from_m, to_m)| from_m + (to_m - from_m) * share),
                )
            }));
            foot.push(on_ground(to, to_m));
        }
        Self { foot: foot.into(), height_m, has_lid: false }
    }

    fn vertices(&self) -> impl Iterator<Item = Vec3> {
        self.foot.iter().flat_map(|point| {
            [-Self::FOUNDATION_M, self.height_m].map(|up_m| point.single() + Vec3::UP * up_m)
        })
    }

    fn mesh(walls: &[Self]) -> Mesh {
        let (mut vertices, mut triangles) = (Vec::new(), Vec::new());
        for wall in walls {
            let first = vertices.len() as u32;
            vertices.extend(wall.vertices());
            for foot in (first..vertices.len() as u32 - 2).step_by(2) {
                triangles.extend([[foot, foot + 1, foot + 2], [foot + 1, foot + 3, foot + 2]]);
                triangles.extend(wall.has_lid.then_some([first + 1, foot + 1, foot + 3]));
            }
        }
        Mesh::of(vertices, triangles, &[Self::SURFACE])
    }
}

#[derive(Debug)]
pub(crate) enum Shape {
    Mesh(Mesh),
    HeightField(HeightField),
    /// Their triangles are made when something first comes near, which under flat contact may be never.
    Walls(Arc<[WallLine]>, OnceLock<Mesh>),
}

impl From<Arc<[WallLine]>> for Shape {
    fn from(walls: Arc<[WallLine]>) -> Self {
        Self::Walls(walls, OnceLock::new())
    }
}

impl Shape {
    fn bounds(&self) -> Aabb {
        match self {
            Self::Mesh(mesh) => mesh.bounds,
            Self::HeightField(field) => field.bounds,
            Self::Walls(walls, _) => Aabb::of(walls.iter().flat_map(WallLine::vertices)),
        }
    }

    #[inline]
    fn near(&self, bounds: &Aabb, visit: impl FnMut(&Quad)) {
        match self {
            Self::Mesh(mesh) => mesh.near(bounds, visit),
            Self::HeightField(field) => Quad::batch(|add| field.near(bounds, add), visit),
            Self::Walls(walls, mesh) => {
                mesh.get_or_init(|| WallLine::mesh(walls)).near(bounds, visit)
            }
        }
    }

    pub fn triangle_count(&self) -> usize {
        let mut count = 0;
        match self {
            Self::Mesh(mesh) => count = mesh.triangles().len(),
            _ => self.each(|_| count += 1),
        }
        count
    }

    /// Every one of its triangles.
    pub fn each(&self, mut visit: impl FnMut(Triangle)) {
        match self {
            Self::Mesh(mesh) => mesh.triangles().for_each(visit),
            Self::HeightField(field) => field.near(&field.bounds, |_, triangle| visit(triangle)),
            Self::Walls(walls, mesh) => {
                mesh.get_or_init(|| WallLine::mesh(walls)).triangles().for_each(visit)
            }
        }
    }
}

/// A list that never changes, so copies share it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Shapes(Arc<[(Aabb, Arc<Shape>)]>);

impl Shapes {
    #[must_use]
    pub fn with(&self, more: impl IntoIterator<Item = Shape>) -> Self {
        let more =
            more.into_iter().map(|it| (it.bounds(), Arc::new(it))).filter(|it| it.0.meets(&it.0));
        Self(self.0.iter().cloned().chain(more).collect())
    }

    /// Without the one that is this far from the end, where 0 is the last.
    #[must_use]
    pub fn without(&self, from_end: usize) -> Self {
        let index = self.0.len() - 1 - from_end;
        Self([&self.0[..index], &self.0[index + 1..]].concat().into())
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[inline]
    pub(super) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Shape> {
        self.0.iter().map(|it| &*it.1)
    }

    pub fn bounds(&self) -> Aabb {
        self.0.iter().fold(Aabb::default(), |all, it| all.with(it.0))
    }

    /// Every triangle whose box touches this one, each with a number of its own.
    #[inline]
    pub fn near(&self, bounds: &Aabb, mut visit: impl FnMut(u64, Triangle)) {
        self.quads_near(bounds, |shape, quad| {
            quad.each_near(bounds, |number, it| {
                visit(u64::from(shape) << 32 | u64::from(number), it)
            });
        });
    }

    /// Those and some more, in fours, with the number of their shape.
    #[inline]
    pub(super) fn quads_near(&self, bounds: &Aabb, mut visit: impl FnMut(u32, &Quad)) {
        for (index, (_, shape)) in (0..).zip(self.0.iter()).filter(|it| it.1.0.meets(bounds)) {
            shape.near(bounds, |quad| visit(index, quad));
        }
    }
}
