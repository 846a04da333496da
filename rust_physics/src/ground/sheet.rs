//! Ground that is worked out point by point. It is smooth, and cheaper than triangles.

use std::fmt::Debug;
use std::sync::Arc;

use crate::math::{Vec2, Vec3};

/// The ground at one point of the map.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spot {
    pub height_m: f64,
    pub normal: Vec3,
    pub surface: u8,
}

impl Spot {
    /// How far a point straight above it is from its plane.
    #[inline(always)]
    pub fn clearance_m(&self, height_m: f64) -> f32 {
        (height_m - self.height_m) as f32 * self.normal.y
    }
}

/// Level ground whose surface varies.
pub(crate) trait SurfaceMap: Debug + Send + Sync {
    fn surface_at(&self, point: Vec2) -> u8;
}

/// Ground that is laid along a road.
pub(crate) trait Ribbon: Debug + Send + Sync {
    /// The layer that a point in the world stands over, or is a little under. `near_m` is about how far along the road
    /// that is, if it is known. It only saves time, and is brought up to date.
    fn spot(&self, point: Vec3<f64>, near_m: &mut Option<f64>) -> Option<Spot>;

    /// Whether it covers the whole map.
    fn is_endless(&self) -> bool;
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

#[derive(Clone, Debug, Default)]
pub(crate) enum Sheet {
    #[default]
    None,
    /// At height zero.
    Plane(Arc<dyn SurfaceMap>),
    Ribbon(Arc<dyn Ribbon>),
}

impl Sheet {
    /// As [`Ribbon::spot`].
    #[inline]
    pub fn spot(&self, point: Vec3<f64>, near_m: &mut Option<f64>) -> Option<Spot> {
        match self {
            Self::None => None,
            Self::Plane(map) => Some(Spot {
                height_m: 0.0,
                normal: Vec3::UP,
                surface: map.surface_at(Vec2::from_world(point)),
            }),
            Self::Ribbon(ribbon) => ribbon.spot(point, near_m),
        }
    }

    pub(super) fn is_endless(&self) -> bool {
        match self {
            Self::None => false,
            Self::Plane(_) => true,
            Self::Ribbon(ribbon) => ribbon.is_endless(),
        }
    }
}
