//! Casting a ray into a world.

use super::{Body, MAX_SEATS, RigidBody, World};
use crate::contract::{padded, ray_output};
use crate::ground::{GroundHit, Ray};
use crate::math::{Basis, Bounded, Vec2, Vec3};

/// The first thing that a ray met.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RayHit {
    /// From where the ray began.
    pub distance_m: f32,
    /// In the world.
    pub position: Vec3,
    /// Of length one. It faces the ray.
    pub normal: Vec3,
    /// The id of the surface there. A wall is concrete, and a car is tarmac.
    pub surface: u8,
    /// `None` is the ground or a wall.
    pub body: Option<Body>,
}

impl RayHit {
    /// A hit or a miss as a [`ray_output`] record.
    pub fn record(hit: Option<Self>) -> [f32; ray_output::STRIDE] {
        let Some(Self { distance_m, position: at, normal, surface, body }) = hit else {
            return padded(&[-1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, -1.0, -1.0]);
        };
        let [seat, prop] = Body::seat_and_prop(body);
        padded(&[
            distance_m,
            at.x,
            at.y,
            at.z,
            normal.x,
            normal.y,
            normal.z,
            surface.into(),
            seat,
            prop,
        ])
    }
}

/// A way over the ground is felt in strides of this length, at this height. It may climb this slope, and drop this far.
const STRIDE_M: f64 = 3.0;
const BUMPER_M: f64 = 0.5;
const STEEPEST: f64 = 0.6;
const DROP_M: f64 = 3.0;

impl World {
    /// How far a car could drive from a point in a unit direction, up to `most_m`, and the height of the ground there.
    pub fn room_m(&self, from: Vec2, height_m: Option<f64>, way: Vec2, most_m: f64) -> (f64, f64) {
        let (mut at, mut gone_m) =
            (from.at_height(self.ground.height_m(from, height_m) + BUMPER_M), 0.0);
        while gone_m < most_m {
            let step_m = STRIDE_M.at_most(most_m - gone_m);
            let point = from + way * (gone_m + step_m);
            let Some(spot) = self.ground.within_reach(
                point.at_height(at.y + STEEPEST * step_m),
                BUMPER_M + DROP_M + STEEPEST * step_m,
            ) else {
                break;
            };
            // Down a drop, it is the way to the edge that must be clear.
            let span =
                point.at_height((spot.height_m + BUMPER_M).at_least(at.y - STEEPEST * step_m)) - at;
            if let Some(hit) =
                self.scenery.solids().cast(
                    &Ray { origin: at, direction: span.unit(), length_m: span.norm() },
                    |hit| hit.normal.y.abs() < 0.7,
                )
            {
                return (gone_m + hit.distance_m.at_most(step_m), at.y - BUMPER_M);
            }
            (at, gone_m) = (point.at_height(spot.height_m + BUMPER_M), gone_m + step_m);
        }
        (gone_m, at.y - BUMPER_M)
    }

    /// Among the ground and the walls alone.
    pub fn cast_at_statics(&self, ray: &Ray) -> Option<GroundHit> {
        let on_shapes = self.scenery.solids().cast(ray, |_| true);
        self.ground
            .sheet
            .cast(&Ray { length_m: on_shapes.map_or(ray.length_m, |it| it.distance_m), ..*ray })
            .or(on_shapes)
    }

    /// Bodies are where they are drawn, `blend` of the way through the last tick. One that the ray begins inside is not met.
    pub fn cast(&self, ray: &Ray, blend: f32, meets: impl Fn(Body) -> bool) -> Option<RayHit> {
        let hit = |distance_m: f64, normal, surface, body| RayHit {
            distance_m: distance_m as f32,
            position: ray.point(distance_m).single(),
            normal,
            surface,
            body,
        };
        let on_ground = self.cast_at_statics(ray).map(|it| {
            let patch = crate::ground::patch_at(&self.scenery.patches, ray.point(it.distance_m))
                .filter(|_| it.normal.y > 0.5);
            hit(it.distance_m, it.normal, patch.unwrap_or(it.surface), None)
        });
        let cars = self
            .vehicles
            .iter()
            .enumerate()
            .filter(|(_, it)| it.is_in_play())
            .map(|(seat, it)| (seat, &it.body.rigid, 0));
        let props = (MAX_SEATS..)
            .zip(&self.scenery.props)
            .filter_map(|(key, it)| it.as_ref().map(|it| (key, &it.rigid, it.surface)));
        let on_bodies = cars
            .chain(props)
            .chain(self.trailers().map(|(key, it)| (key, &it.rigid, 0)))
            .filter_map(|(key, rigid, surface)| {
                let body = Some(self.scenery.body(key)).filter(|it| meets(*it))?;
                meet(ray, rigid, blend)
                    .map(|(distance_m, normal)| hit(distance_m, normal, surface, Some(body)))
            });
        on_ground.into_iter().chain(on_bodies).min_by(|a, b| a.distance_m.total_cmp(&b.distance_m))
    }
}

fn meet(ray: &Ray, body: &RigidBody, blend: f32) -> Option<(f64, Vec3)> {
    let (pose, reach_m) = (body.drawn_pose(blend), f64::from(body.collider.reach_m()));
    let nearest_m = (pose.position - ray.origin).dot(ray.direction);
    let (nearest, direction) = (ray.point(nearest_m) - pose.position, ray.direction.single());
    let half_chord_m2 = Some(reach_m * reach_m - nearest.dot(nearest)).filter(|it| *it >= 0.0)?;
    // From the nearest point to its centre of mass, so that a long ray loses no precision.
    let (from_m, normal) = match body.collider.convex(&Basis::from(pose.orientation)) {
        None => (
            -half_chord_m2.sqrt() as f32,
            (nearest - ray.direction * half_chord_m2.sqrt()).unit().single(),
        ),
        Some(convex) => {
            let (mut entry, mut exit_m) = ((f32::MIN, -direction), f32::MAX);
            for face in &convex.faces {
                let (above_m, rate) =
                    (face.normal.dot(nearest.single()) - face.offset_m, face.normal.dot(direction));
                if rate < 0.0 && above_m / -rate > entry.0 {
                    entry = (above_m / -rate, face.normal);
                } else if rate >= 0.0 {
                    exit_m = exit_m.at_most(-above_m / rate.at_least(1e-12));
                }
            }
            Some(entry).filter(|it| it.0 <= exit_m)?
        }
    };
    Some((nearest_m + f64::from(from_m), normal)).filter(|it| (0.0..=ray.length_m).contains(&it.0))
}
