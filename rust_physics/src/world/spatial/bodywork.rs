//! The bodywork against triangles: a convex hull, stopped by impulses with friction.

use super::{Facet, Nearby};
use crate::math::{Basis, Bounded, Vec3};
use crate::vehicle::CarModel;
use crate::vehicle::specs::CarSpec;
use crate::world::hull::corners;

const FRICTION: f32 = 0.45;
const BOUNCE: f32 = 0.15;
const LEAST_BOUNCE_MPS: f32 = 2.0;
/// It may rest this far in, and this share of any more is taken out in each step.
const SLOP_M: f32 = 0.004;
const CORRECTION: f32 = 0.7;
/// A face that the hull was no further through than this a step ago pushes along its own normal. So a seam in
/// a floor or a wall is no edge to catch on.
const SHALLOW_M: f32 = 0.06;
const SAME_WAY: f32 = 0.995;
const MAX_PATCHES: usize = 6;
const PASSES: usize = 8;
const FACES: usize = 10;

/// Three rectangles, one above another: the floor, the waist and the roof. In car axes.
pub(crate) struct Bodywork([[Vec3; 2]; 3]);

/// A body's motion, in its own axes.
pub(crate) struct Rigid {
    pub velocity: Vec3,
    pub spin: Vec3,
    /// How far it has been moved out of things.
    pub shift: Vec3,
}

/// What the bodywork met, in car axes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct HullHit {
    pub point: Vec3,
    /// The way that the car was pushed.
    pub normal: Vec3,
    pub closing_mps: f32,
    pub sliding_mps: f32,
    pub lost_j: f32,
}

/// Everything that pushes one way, as its four outermost points.
#[derive(Clone, Copy, Default)]
struct Manifold {
    normal: Vec3,
    depth_m: f32,
    points: [Vec3; 4],
}

impl HullHit {
    /// The harder of two in one tick, with the energy of both.
    pub fn and(self, earlier: Option<Self>) -> Self {
        let harder = earlier.filter(|it| it.closing_mps > self.closing_mps).unwrap_or(self);
        Self { lost_j: self.lost_j + earlier.map_or(0.0, |it| it.lost_j), ..harder }
    }
}

impl Bodywork {
    pub fn new(spec: &CarSpec) -> Self {
        let corners = corners(spec);
        Self(
            [0, 1, 2].map(|tier| [corners[tier], Vec3 { z: corners[3 + tier].z, ..corners[tier] }]),
        )
    }

    /// How far it reaches along a direction.
    #[inline]
    pub(super) fn support_m(&self, way: Vec3) -> f32 {
        let way = Vec3 { x: way.x.abs(), ..way };
        self.0.as_flattened().iter().fold(f32::MIN, |most, it| most.at_least(it.dot(way)))
    }

    pub(super) fn reach_m(&self) -> f32 {
        self.0.as_flattened().iter().fold(0.0, |most: f32, it| most.at_least(it.dot(*it))).sqrt()
    }

    /// Of a box in world axes round its centre of mass.
    pub(super) fn half_extents_m(&self, basis: &Basis) -> Vec3 {
        let axes =
            [Vec3::new(1.0, 0.0, 0.0), Vec3::UP, Vec3::FORWARD].map(|axis| basis.to_local(axis));
        axes.map(|axis| self.support_m(axis).at_least(self.support_m(-axis))).into()
    }

    /// Each outward normal, and how far out it is.
    fn faces(&self) -> [(Vec3, f32); FACES] {
        std::array::from_fn(|face| {
            let (low, high) = (self.0[face / 4 % 2], self.0[face / 4 % 2 + 1]);
            let [front, rear] = [0, 1].map(|end| high[end] - low[end]);
            let normal = match face {
                8 => -Vec3::UP,
                9 => Vec3::UP,
                _ => [
                    Vec3::new(front.y, -front.x, 0.0),
                    Vec3::new(-front.y, -front.x, 0.0),
                    Vec3::new(0.0, front.z, -front.y),
                    Vec3::new(0.0, -rear.z, rear.y),
                ][face % 4]
                    .normalised(),
            };
            (normal, self.support_m(normal))
        })
    }

    /// After a step of `dt` that has `moved` the body since the tick began.
    pub fn collide(
        model: &CarModel,
        nearby: &Nearby,
        (moved, basis): (Vec3, &Basis),
        body: &mut Rigid,
        dt: f32,
    ) -> Option<HullHit> {
        if nearby.body.is_empty() {
            return None;
        }
        let own = Self::new(&model.spec);
        let (mut patches, mut count, mut faces) = ([Manifold::default(); MAX_PATCHES], 0, None);
        for facet in &nearby.body {
            let above_m = facet.normal.dot(moved) - facet.offset_m;
            let normal = basis.to_local(facet.normal) * above_m.signum();
            let depth_m = own.support_m(-normal) - above_m.abs();
            if depth_m <= 0.0 {
                continue;
            }
            let faces = faces.get_or_insert_with(|| own.faces());
            let (polygon, corners) = clipped(facet, (moved, basis), faces);
            let Some(&first) = polygon[..corners].first() else { continue };
            let mut patch = Manifold { normal, depth_m, points: [first; 4] };
            let approach_mps = -body.velocity.dot(normal) + body.spin.length() * own.reach_m();
            if depth_m > SHALLOW_M + approach_mps.at_least(0.0) * dt {
                for &(outwards, out_m) in faces.iter() {
                    let depth_m = polygon[..corners]
                        .iter()
                        .fold(0.0, |most: f32, it| most.at_least(out_m - it.dot(outwards)));
                    if depth_m < patch.depth_m {
                        (patch.normal, patch.depth_m) = (-outwards, depth_m);
                    }
                }
            }
            let place = patches[..count]
                .iter()
                .position(|it| it.normal.dot(patch.normal) > SAME_WAY)
                .unwrap_or(count);
            if place == count && count < MAX_PATCHES {
                (patches[place], count) = (patch, count + 1);
            }
            patches
                .get_mut(place)
                .into_iter()
                .for_each(|it| it.take_in(&polygon[..corners], patch.depth_m));
        }
        body.solve(model, &patches[..count])
    }
}

/// The part of a triangle that is inside the hull, in car axes, and how many corners that has.
fn clipped(
    facet: &Facet,
    (moved, basis): (Vec3, &Basis),
    faces: &[(Vec3, f32); FACES],
) -> ([Vec3; 2 * FACES], usize) {
    let (mut polygon, mut count) = ([Vec3::ZERO; 2 * FACES], 3);
    polygon[..3].copy_from_slice(&facet.corners.map(|it| basis.to_local(it - moved)));
    for &(normal, out_m) in faces {
        let (old, corners) = (polygon, std::mem::take(&mut count));
        for index in 0..corners {
            let [from, to] = [old[index], old[(index + 1) % corners]];
            let [from_m, to_m] = [from, to].map(|it| it.dot(normal) - out_m);
            let crossing = ((from_m <= 0.0) != (to_m <= 0.0))
                .then(|| from + (to - from) * (from_m / (from_m - to_m)));
            for point in (from_m <= 0.0)
                .then_some(from)
                .into_iter()
                .chain(crossing)
                .take(polygon.len() - count)
            {
                (polygon[count], count) = (point, count + 1);
            }
        }
    }
    (polygon, count)
}

impl Manifold {
    fn take_in(&mut self, points: &[Vec3], depth_m: f32) {
        // Along diagonals, which find the corners of a roof or a flank.
        let first = self.normal.cross(Vec3::new(0.58, 0.55, 0.6));
        let second = self.normal.cross(first);
        for (kept, way) in self.points.iter_mut().zip([first, second, -first, -second]) {
            *kept = points
                .iter()
                .fold(*kept, |kept, &it| if it.dot(way) > kept.dot(way) { it } else { kept });
        }
        self.depth_m = self.depth_m.at_least(depth_m);
    }
}

impl Rigid {
    fn velocity_at(&self, point: Vec3) -> Vec3 {
        self.velocity + self.spin.cross(point)
    }

    fn push(&mut self, model: &CarModel, point: Vec3, impulse_ns: Vec3) {
        self.velocity += impulse_ns * model.per_mass;
        self.spin += point.cross(impulse_ns).scaled_by(model.per_inertia);
    }

    fn energy_j(&self, model: &CarModel) -> f32 {
        0.5 * (self.velocity.dot(self.velocity) / model.per_mass
            + self.spin.dot(self.spin.scaled_by(model.inertia_kgm2)))
    }

    /// Sequential impulses: each point in turn is stopped, and held by friction up to its share.
    fn solve(&mut self, model: &CarModel, patches: &[Manifold]) -> Option<HullHit> {
        let per_kg = |point: Vec3, way: Vec3| {
            model.per_mass + point.cross(way).dot(point.cross(way).scaled_by(model.per_inertia))
        };
        let contacts =
            || patches.iter().flat_map(|patch| patch.points.map(|point| (point, patch.normal)));
        let knock = |patch: &Manifold| {
            let point = patch.points.iter().fold(Vec3::ZERO, |sum, &it| sum + it * 0.25);
            let (velocity, normal) = (self.velocity_at(point), patch.normal);
            HullHit {
                point,
                normal,
                closing_mps: -velocity.dot(normal),
                sliding_mps: velocity.cross(normal).length(),
                lost_j: 0.0,
            }
        };
        let hardest = patches.iter().map(knock).reduce(|a, b| b.and(Some(a)))?;
        // For each point: the speed to part at, and the push and the friction so far.
        let (mut sums, before_j) =
            ([(0.0, 0.0, Vec3::ZERO); 4 * MAX_PATCHES], self.energy_j(model));
        for ((point, normal), sum) in contacts().zip(&mut sums) {
            sum.0 =
                BOUNCE * (-self.velocity_at(point).dot(normal) - LEAST_BOUNCE_MPS).at_least(0.0);
        }
        for _ in 0..PASSES {
            for ((point, normal), (parting_mps, push_ns, friction_ns)) in contacts().zip(&mut sums)
            {
                let more_ns = ((*parting_mps - self.velocity_at(point).dot(normal))
                    / per_kg(point, normal))
                .at_least(-*push_ns);
                *push_ns += more_ns;
                self.push(model, point, normal * more_ns);

                let velocity = self.velocity_at(point);
                let sliding = velocity - normal * velocity.dot(normal);
                let way = sliding * (1.0 / sliding.length().at_least(1e-6));
                let wanted_ns = *friction_ns - sliding * (1.0 / per_kg(point, way));
                let held_ns = (wanted_ns
                    * (FRICTION * *push_ns / wanted_ns.length().at_least(1e-6)).at_most(1.0))
                .snap();
                self.push(model, point, held_ns - std::mem::replace(friction_ns, held_ns));
            }
        }
        for patch in patches {
            self.shift += patch.normal
                * (CORRECTION * (patch.depth_m - SLOP_M) - self.shift.dot(patch.normal))
                    .at_least(0.0);
        }
        Some(HullHit { lost_j: (before_j - self.energy_j(model)).at_least(0.0), ..hardest })
    }
}
