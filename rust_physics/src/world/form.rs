//! The shapes that a prop may have.

use std::f64::consts::TAU;
use std::sync::Arc;

use serde::Serialize;

use super::convex::MAX_VERTICES;
use super::{Collider, Convex};
use crate::error::Error;
use crate::files::document::ensure;
use crate::math::{Aabb, Bounded, Vec2, Vec3};

/// A prop is from this to that along each of its axes.
const SIZE_M: [f32; 2] = [0.02, 100.0];

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) enum Form {
    Cuboid {
        size_m: Vec3,
    },
    Ball {
        radius_m: f32,
    },
    /// Upright.
    Cylinder {
        radius_m: f32,
        height_m: f32,
    },
    /// At most [`MAX_VERTICES`].
    Hull {
        points: Vec<Vec3>,
    },
}

impl Form {
    /// Of many points, it keeps outermost ones that lie far apart.
    pub fn hull(given: &[Vec3]) -> Self {
        let mut outer = given.to_vec();
        if outer.len() > MAX_VERTICES {
            let ways = (0..343)
                .map(|it| Vec3::new(it % 7, it / 7 % 7, it / 49).map(|it: i16| f32::from(it - 3)));
            let furthest =
                |way: Vec3| given.iter().copied().max_by(|a, b| a.dot(way).total_cmp(&b.dot(way)));
            outer = ways.filter(|it| *it != Vec3::ZERO).filter_map(furthest).collect();
        }
        let mut points = Vec::from_iter(outer.first().copied());
        while points.len() < MAX_VERTICES {
            let apart_m = |point: &Vec3| {
                points.iter().map(|it| (*it - *point).length()).fold(f32::MAX, Bounded::at_most)
            };
            match outer
                .iter()
                .copied()
                .max_by(|a, b| apart_m(a).total_cmp(&apart_m(b)))
                .filter(|it| apart_m(it) > 1e-3)
            {
                Some(point) => points.push(point),
                None => break,
            }
        }
        Self::Hull { points }
    }

    /// Its collider, and its moments of inertia for each kilogram, if it is solid throughout.
    pub(super) fn build(&self) -> Result<(Collider, Vec3), Error> {
        let convex = |convex: Convex| {
            let (centroid, squares_m2) = convex.moments();
            let convex = convex.moved(-centroid);
            let bounds = Aabb::of(convex.vertices.iter().copied());
            (Collider::Convex(Arc::new((convex, bounds))), squares_m2)
        };
        let (collider, Vec3 { x, y, z }) = match *self {
            Self::Cuboid { size_m } => {
                (Collider::Cuboid(size_m * 0.5), size_m.scaled_by(size_m) * (1.0 / 12.0))
            }
            Self::Ball { radius_m } => {
                (Collider::Ball(radius_m), Vec3::new(1.0, 1.0, 1.0) * (0.2 * radius_m * radius_m))
            }
            Self::Cylinder { radius_m, height_m } => {
                const SIDES: u8 = MAX_VERTICES as u8 / 2;
                let corner = |index: u8| {
                    let rim = Vec2::from_heading(TAU * f64::from(index % SIDES) / f64::from(SIDES))
                        * f64::from(radius_m);
                    rim.to_world(f32::from(index / SIDES) * height_m).snap()
                };
                convex(Convex::from_rings((0..2 * SIDES).map(corner), SIDES))
            }
            Self::Hull { ref points } => {
                let hull = Some(points)
                    .filter(|it| (4..=MAX_VERTICES).contains(&it.len()))
                    .and_then(|it| Convex::around(it));
                convex(hull.ok_or_else(|| {
                    Error::data(
                        "points enclose no space; give four or more that do not lie in one plane",
                    )
                })?)
            }
        };
        let ([least_m, most_m], size_m) = (SIZE_M, collider.size_m().to_array());
        let is_sound = size_m.iter().all(|it| (0.99 * least_m..=1.01 * most_m).contains(it))
            && x.at_most(y).at_most(z) > 0.0;
        ensure(
            is_sound,
            &format!("its size is {size_m:?}; each must be from {least_m} to {most_m} m"),
        )?;
        Ok((collider, Vec3::new(y + z, x + z, x + y)))
    }
}
