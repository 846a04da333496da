//! Casting a ray at the ground.

use super::{Shapes, Sheet, Triangle};
use crate::error::{Error, ErrorKind};
use crate::math::{Aabb, Bounded, Vec3};

/// A ray is taken in pieces that cross this much of the map, so that a long one meets few triangles.
const PIECE_M: f64 = 6.0;
/// A triangle reaches this share past its sides, so that rounding leaves no crack.
const SEAM: f64 = 1e-7;
/// A ray steps over a ribbon by at least this, and at most that.
const STEP_M: [f64; 2] = [0.25, 2.0];
const HALVINGS: u32 = 14;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Ray {
    pub origin: Vec3<f64>,
    /// Of length one.
    pub direction: Vec3<f64>,
    pub length_m: f64,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct GroundHit {
    pub distance_m: f64,
    /// It faces the ray.
    pub normal: Vec3,
    pub surface: u8,
    /// The number of the triangle, if it was one.
    pub triangle: u64,
}

impl Ray {
    /// As a host gives it. There is none between two points that are the same.
    pub fn between(from: [f32; 3], to: [f32; 3]) -> Result<Option<Self>, Error> {
        const MOST_M: [f64; 2] = [1e6, 1e4];
        let (origin, span) =
            (Vec3::from(from).double(), Vec3::from(to).double() - Vec3::from(from).double());
        match origin.norm() <= MOST_M[0] && span.norm() <= MOST_M[1] {
            true => Ok((span.norm() > 0.0).then(|| Self {
                origin,
                direction: span.unit(),
                length_m: span.norm(),
            })),
            false => Err(Error::new(
                ErrorKind::InvalidInput,
                format!(
                    "the ray is from {from:?} to {to:?}; it must begin within 1,000 km of 0, and be at most 10 km long"
                ),
            )),
        }
    }

    #[inline]
    pub fn point(&self, distance_m: f64) -> Vec3<f64> {
        self.origin + self.direction * distance_m
    }

    /// The part of it that is inside a box.
    fn span_m(&self, bounds: &Aabb) -> [f64; 2] {
        let [origin, direction, low, high] =
            [self.origin, self.direction, bounds.low.double(), bounds.high.double()]
                .map(Vec3::to_array);
        (0..3).filter(|&axis| direction[axis] != 0.0).fold(
            [0.0, self.length_m],
            |[from_m, to_m], axis| {
                let [a, b] = [low, high].map(|side| (side[axis] - origin[axis]) / direction[axis]);
                [from_m.at_least(a.at_most(b)), to_m.at_most(a.at_least(b))]
            },
        )
    }

    /// By the method of Möller and Trumbore.
    #[inline]
    pub fn meet(&self, corners: [Vec3; 3]) -> Option<(f64, Vec3)> {
        let [a, b, c] = corners.map(Vec3::double);
        let (normal, to_origin) = ((b - a).cross(c - a), self.origin - a);
        let (per_facing, swept) =
            (1.0 / -self.direction.dot(normal), to_origin.cross(self.direction));
        let (u, v) = ((c - a).dot(swept) * per_facing, -(b - a).dot(swept) * per_facing);
        let distance_m = to_origin.dot(normal) * per_facing;
        (u >= -SEAM
            && v >= -SEAM
            && u + v <= 1.0 + SEAM
            && (0.0..=self.length_m).contains(&distance_m))
        .then(|| {
            (distance_m, (normal * (1.0 / normal.norm()).copysign(per_facing)).single().snap())
        })
    }
}

impl Shapes {
    /// The nearest hit that `counts`.
    pub fn cast(&self, ray: &Ray, counts: impl Fn(&GroundHit) -> bool) -> Option<GroundHit> {
        const SLACK_M: f32 = 0.02;
        let [mut from_m, end_m] = ray.span_m(&self.bounds().grown(SLACK_M));
        let piece_m = PIECE_M / (1.0 - ray.direction.y * ray.direction.y).at_least(1e-12).sqrt();
        let mut nearest = None::<GroundHit>;
        while !self.is_empty() && from_m <= end_m && nearest.is_none_or(|it| it.distance_m > from_m)
        {
            let ends = [from_m, end_m.at_most(from_m + piece_m)].map(|it| ray.point(it).single());
            self.near(&Aabb::of(ends).grown(SLACK_M), |triangle, Triangle { corners, surface }| {
                let hit = ray.meet(corners).map(|(distance_m, normal)| GroundHit {
                    distance_m,
                    normal,
                    surface,
                    triangle,
                });
                let order = |it: &GroundHit| (it.distance_m, it.triangle);
                nearest = hit
                    .filter(|hit| nearest.is_none_or(|it| order(hit) < order(&it)) && counts(hit))
                    .or(nearest);
            });
            from_m += piece_m;
        }
        nearest
    }
}

impl Sheet {
    /// A sheet is met only from above.
    pub fn cast(&self, ray: &Ray) -> Option<GroundHit> {
        let mut near_m = None;
        let mut above_m = |distance_m: f64| {
            let point = ray.point(distance_m);
            self.spot(point, &mut near_m).map(|spot| point.y - spot.height_m)
        };
        let distance_m = match self {
            Self::None => return None,
            Self::Plane(_) => Some(ray.origin.y / -ray.direction.y)
                .filter(|it| ray.origin.y >= 0.0 && (0.0..=ray.length_m).contains(it))?,
            Self::Ribbon(_) => {
                let (mut from_m, mut clear_m) = (0.0, above_m(0.0));
                loop {
                    let step_m = clear_m
                        .map_or(2.0 * STEP_M[0], |it| (0.5 * it).within(STEP_M[0], STEP_M[1]));
                    let mut to_m =
                        Some(ray.length_m.at_most(from_m + step_m)).filter(|&it| it > from_m)?;
                    let was_above =
                        std::mem::replace(&mut clear_m, above_m(to_m)).is_some_and(|it| it >= 0.0);
                    if was_above && clear_m.is_some_and(|it| it < 0.0) {
                        for _ in 0..HALVINGS {
                            let middle_m = 0.5 * (from_m + to_m);
                            *if above_m(middle_m).is_some_and(|it| it < 0.0) {
                                &mut to_m
                            } else {
                                &mut from_m
                            } = middle_m;
                        }
                        break to_m;
                    }
                    from_m = to_m;
                }
            }
        };
        let spot = self.spot(ray.point(distance_m), &mut None)?;
        Some(GroundHit { distance_m, normal: spot.normal, surface: spot.surface, triangle: 0 })
    }
}
