//! The shape of a body, in its own axes, from its centre of mass.

use std::sync::Arc;

use super::{Convex, Hull};
use crate::math::{Aabb, Affine, Basis, Bounded, Lanes, Vec3};

#[derive(Clone, Debug)]
pub(crate) enum Collider {
    Hull(Hull),
    /// Half its size.
    Cuboid(Vec3),
    /// Its radius.
    Ball(f32),
    /// With the box round it.
    Convex(Arc<(Convex, Aabb)>),
}

impl Collider {
    #[inline]
    pub fn bounds(&self) -> Aabb {
        match self {
            Self::Hull(hull) => hull.bounds(),
            Self::Cuboid(half_m) => Aabb::around(Vec3::ZERO, *half_m),
            &Self::Ball(radius_m) => {
                Aabb::around(Vec3::ZERO, Vec3::new(radius_m, radius_m, radius_m))
            }
            Self::Convex(shape) => shape.1,
        }
    }

    pub fn size_m(&self) -> Vec3 {
        self.bounds().high - self.bounds().low
    }

    /// No part is further than this from the centre of mass.
    #[inline]
    pub fn reach_m(&self) -> f32 {
        match self {
            Self::Hull(hull) => hull.reach_m,
            &Self::Ball(radius_m) => radius_m,
            _ => self.bounds().reach_m(),
        }
    }

    /// How far a turn of one radian can move its skin outwards.
    #[inline]
    pub fn swing_m(&self) -> f32 {
        if matches!(self, Self::Ball(_)) { 0.0 } else { self.reach_m() }
    }

    /// A factor on the fastest that a body may turn.
    #[inline(always)]
    pub(super) fn spin_allowance(&self) -> f32 {
        match self {
            Self::Hull(_) => 0.5,
            Self::Ball(_) => 5.0,
            _ => 1.0,
        }
    }

    /// It reaches no further than this along each of four unit directions.
    #[inline(always)]
    pub fn support_m(&self, way: Vec3<Lanes>) -> Lanes {
        match (self, self.bounds()) {
            (Self::Hull(hull), _) => hull.support_m(way),
            (&Self::Ball(radius_m), _) => radius_m.into(),
            (_, Aabb { low, high }) => {
                let [x, y, z] =
                    [(way.x, low.x, high.x), (way.y, low.y, high.y), (way.z, low.z, high.z)]
                        .map(|(way, low, high)| (way * low).at_least(way * high));
                x + y + z
            }
        }
    }

    /// Turned into the world's axes. A ball has no corners.
    pub fn convex(&self, basis: &Basis) -> Option<Convex> {
        let ring =
            |half_m: Vec3, y: f32| Hull::ring([-half_m.x, half_m.x], y, [-half_m.z, half_m.z]);
        Some(match self {
            Self::Hull(hull) => Convex::from_rings(hull.corners().map(|it| basis.to_world(it)), 4),
            &Self::Cuboid(half_m) => Convex::from_rings(
                [-half_m.y, half_m.y]
                    .into_iter()
                    .flat_map(|y| ring(half_m, y))
                    .map(|it| basis.to_world(it)),
                4,
            ),
            Self::Convex(shape) => shape.0.turned(basis),
            Self::Ball(_) => return None,
        })
    }
}

/// The box in world axes round one in a body's own.
#[inline(always)]
pub(super) fn in_world(own: &Aabb, position: Vec3<f64>, basis: &Basis) -> Aabb {
    Affine { axes: [basis.x, basis.y, basis.z], origin: position.single() }.bounds(own)
}
