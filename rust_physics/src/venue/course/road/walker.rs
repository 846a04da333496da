//! Feeling a way over a mesh, whichever way up it is.

use crate::ground::{GroundHit, Ray, Shapes};
use crate::math::Vec3;

type Vector = Vec3<f64>;

/// Anything at either of these heights over a step is in the way.
const BARRIER_M: [f64; 2] = [0.3, 0.6];
/// A step may rise or fall by this slope, and land on ground that is within this cosine of the last.
const STEEPEST: f64 = 0.45;
const ALIGNED: f64 = 0.7;
/// A ledge higher than the first ends a road, and one higher than the second cannot be driven over.
const LEDGES_M: [f64; 2] = [0.06, 0.3];
/// So does a crease whose normals are this far apart, for each metre of the step.
const CREASE_PER_M: f64 = 0.22;
/// A step that finds nothing is tried again this much further on, in case it fell in a crack.
const CRACK_M: f64 = 0.11;

/// A place on the mesh.
#[derive(Clone, Copy, Debug)]
pub(super) struct Foothold {
    pub position: Vector,
    pub normal: Vector,
    pub surface: u8,
    /// Its surface, or for a material whose name says nothing, a number of that material's own.
    pub class: u16,
}

impl Foothold {
    /// The nearest unit direction in its own plane.
    pub fn along(&self, way: Vector) -> Vector {
        (way - self.normal * way.dot(self.normal)).unit()
    }

    /// How far another is above or below what the two normals explain.
    fn ledge_m(&self, other: &Self) -> f64 {
        let apart = other.position - self.position;
        0.5 * (apart.dot(self.normal + other.normal).abs()
            - apart.dot(self.normal - other.normal).abs())
    }

    /// Whether there is no ledge or sharp crease between the two, which are a step of this length apart.
    pub fn is_smooth_to(&self, other: &Self, step_m: f64) -> bool {
        self.ledge_m(other) < LEDGES_M[0]
            && (self.normal - other.normal).norm() < CREASE_PER_M * step_m
    }

    /// The same for a step towards a road's edge. Only the bend in the step's own direction counts, since a crease that runs
    /// across the road, as at the top of a ramp, is no edge however slantwise it is met.
    pub fn is_smooth_across_to(&self, other: &Self, step_m: f64) -> bool {
        let way = (other.position - self.position).unit();
        self.ledge_m(other) < LEDGES_M[0]
            && (self.normal - other.normal).dot(way).abs() < CREASE_PER_M * step_m
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Walker<'a> {
    pub shapes: &'a Shapes,
    pub class_of: &'a dyn Fn(&GroundHit) -> u16,
}

impl Walker<'_> {
    /// The first ground from `above_m` over a point to `below_m` under it.
    pub(super) fn land(
        &self,
        point: Vector,
        up: Vector,
        [above_m, below_m]: [f64; 2],
    ) -> Option<Foothold> {
        let cast = |point: Vector| {
            let ray =
                Ray { origin: point + up * above_m, direction: -up, length_m: above_m + below_m };
            let hit = self.shapes.cast(&ray, |hit| hit.normal.double().dot(up) > ALIGNED)?;
            Some(Foothold {
                position: ray.point(hit.distance_m),
                normal: hit.normal.double().unit(),
                surface: hit.surface,
                class: (self.class_of)(&hit),
            })
        };
        cast(point).or_else(|| cast(point + Vec3::new(1.0, 0.0, 0.7) * CRACK_M))
    }

    /// Whether nothing stands between two points on the ground.
    pub(super) fn is_clear(&self, from: &Foothold, to: Vector, up: Vector) -> bool {
        BARRIER_M.iter().all(|&height_m| {
            let origin = from.position + from.normal * height_m;
            let span = to + up * height_m - origin;
            self.shapes
                .cast(&Ray { origin, direction: span.unit(), length_m: span.norm() }, |_| true)
                .is_none()
        })
    }

    /// Where a car would get to, if it could.
    pub(super) fn step(&self, from: &Foothold, way: Vector, step_m: f64) -> Option<Foothold> {
        let to = self.land(
            from.position + from.along(way) * step_m,
            from.normal,
            [LEDGES_M[1] + STEEPEST * step_m; 2],
        )?;
        (from.ledge_m(&to) < LEDGES_M[1] && self.is_clear(from, to.position, to.normal))
            .then_some(to)
    }
}
