//! What wheels stand on.

mod mesh;

use std::fmt::Debug;
use std::sync::Arc;

pub(crate) use mesh::Mesh;

use crate::math::{Vec2, Vec3};

/// On a mesh, ground is looked for from this far above where a car is put, or from the sky.
const HEADROOM_M: f64 = 1.0;
const SKY_M: f64 = 100_001.0;
/// Where a mesh has no ground, there is a floor this far below all of it.
const ABYSS_M: f64 = 50.0;

/// The ground at one point of the map.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spot {
    pub height_m: f64,
    pub normal: Vec3,
    pub surface: u8,
}

/// Level ground whose surface varies.
pub(crate) trait SurfaceMap: Debug + Send + Sync {
    fn surface_at(&self, point: Vec2) -> u8;
}

/// Ground that is laid along a road.
pub(crate) trait Ribbon: SurfaceMap {
    /// At a point that is about `near_m` along the road.
    fn spot(&self, point: Vec2, near_m: f64) -> Spot;
    /// How far along the road a point is, with no hint.
    fn distance_m(&self, point: Vec2) -> f64;
    /// Anywhere, however far from the road.
    fn height_at(&self, point: Vec2) -> f64;
}

/// One surface, with round patches of others. A later patch lies over an earlier.
#[derive(Debug)]
pub(crate) struct Floor {
    pub surface: u8,
    /// Each one's middle, radius and surface.
    pub patches: Vec<(Vec2, f64, u8)>,
}

impl SurfaceMap for Floor {
    fn surface_at(&self, point: Vec2) -> u8 {
        let holds = |&&(middle, radius_m, _): &&(Vec2, f64, u8)| {
            (point - middle).dot(point - middle) <= radius_m * radius_m
        };
        self.patches.iter().rfind(holds).map_or(self.surface, |patch| patch.2)
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Ground {
    /// At height zero. With no map, the world's owner tells each car what is under its wheels.
    Plane(Option<Arc<dyn SurfaceMap>>),
    Ribbon(Arc<dyn Ribbon>),
    Mesh(Arc<Mesh>),
}

impl Ground {
    #[inline]
    pub fn is_level(&self) -> bool {
        matches!(self, Self::Plane(_))
    }

    /// A mesh may have several layers, so it has no one surface at a point of the map.
    #[inline]
    pub fn surface_at(&self, point: Vec2) -> u8 {
        match self {
            Self::Plane(Some(map)) => map.surface_at(point),
            Self::Ribbon(ribbon) => ribbon.surface_at(point),
            Self::Plane(None) | Self::Mesh(_) => 0,
        }
    }

    /// The height and the normal at a point. On a mesh it is the first ground below `height_m`, if there is any.
    pub fn below(&self, point: Vec2, height_m: Option<f64>) -> Option<(f64, Vec3)> {
        match self {
            Self::Plane(_) => Some((0.0, Vec3::UP)),
            Self::Ribbon(ribbon) => {
                let spot = ribbon.spot(point, ribbon.distance_m(point));
                Some((spot.height_m, spot.normal))
            }
            Self::Mesh(mesh) => {
                let from_m = height_m.map_or(SKY_M, |it| it + HEADROOM_M);
                mesh.ground_below(Vec3::new(point.x, from_m, -point.y), 2.0 * SKY_M)
            }
        }
    }

    /// Under a point in the world.
    pub fn height_m(&self, point: Vec3<f64>) -> f64 {
        match self {
            Self::Plane(_) => 0.0,
            Self::Ribbon(ribbon) => ribbon.height_at(Vec2::from_world(point)),
            Self::Mesh(mesh) => self
                .below(Vec2::from_world(point), Some(point.y))
                .map_or(mesh.lowest_m - ABYSS_M, |it| it.0),
        }
    }
}
