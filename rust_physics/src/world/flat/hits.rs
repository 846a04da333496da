//! From the solver's impulses to one hit for each pair of bodies.

use serde::Serialize;

use crate::math::{Bounded, Vec2, Vec3};
use crate::vehicle::damage::Collision;
use crate::world::{Footprint, Hit};

/// The impulses between two things, and how they moved before any.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Pressure {
    pub first: Footprint,
    pub second: Option<Footprint>,
    pub bounce: f64,
    /// The points furthest to the right and to the left of the normal.
    pub ends: [Vec2; 2],
    /// The point with the greatest impulse, and that.
    pub hardest: (Vec2, f64),
    /// Each times its impulse.
    pub normals: Vec2,
}

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct HitTracker {
    #[serde(skip)]
    pub done: Vec<Hit>,
    #[serde(skip)]
    pub pressures: Vec<Pressure>,
    /// The solver looks ahead. It may slow a pair in one tick so that they just meet, and stop them in the
    /// next. That is one hit, at the first speed.
    pub begun: Vec<Pressure>,
    /// The pairs that pressed on each other in the last tick.
    pub touching: Vec<(usize, Option<usize>)>,
    /// The kinetic energy that the solver took in the last tick, and that no hit accounted for.
    pub unspent_j: f64,
}

impl HitTracker {
    pub fn has_begun(&self, key: usize) -> bool {
        self.begun.iter().map(Pressure::pair).any(|pair| pair.0 == key || pair.1 == Some(key))
    }

    /// `normal` points from the first into the second.
    pub fn press(
        &mut self,
        first: &Footprint,
        second: Option<&Footprint>,
        point: Vec2,
        normal: Vec2,
        impulse_ns: f64,
        bounce: f64,
    ) {
        let fresh = Pressure {
            first: *first,
            second: second.copied(),
            bounce,
            ends: [point; 2],
            hardest: (point, 0.0),
            normals: Vec2::ZERO,
        };
        let index =
            self.pressures.iter().position(|it| it.pair() == fresh.pair()).unwrap_or_else(|| {
                self.pressures.push(
                    *self.begun.iter().find(|it| it.pair() == fresh.pair()).unwrap_or(&fresh),
                );
                self.pressures.len() - 1
            });
        let pressure = &mut self.pressures[index];
        for (end, side) in pressure.ends.iter_mut().zip([-1.0, 1.0]) {
            if side * normal.cross(point - *end) > 0.0 {
                *end = point;
            }
        }
        if impulse_ns > pressure.hardest.1 {
            pressure.hardest = (point, impulse_ns);
        }
        pressure.normals += normal * impulse_ns;
    }

    /// `solved` gives a body as the solver left it, and `lost_j` is the kinetic energy that it took from all.
    pub fn end_tick(&mut self, solved: impl Fn(&Footprint) -> Footprint, lost_j: f64) {
        self.pressures.sort_unstable_by_key(Pressure::pair);
        let Self { pressures, begun, done, touching, .. } = self;
        done.clear();
        pressures.retain(|pressure| {
            let hit = pressure.hit(!touching.contains(&pressure.pair()));
            let speed_mps = |body: &Footprint| {
                Footprint { position: body.position, ..solved(body) }
                    .velocity_at(Vec2::from_world(hit.point))
                    .dot(Vec2::from_world(hit.normal))
            };
            let after_mps =
                speed_mps(&pressure.first) - pressure.second.as_ref().map_or(0.0, speed_mps);
            let waits = after_mps > Collision::SILENT_MPS.into()
                && !begun.iter().any(|it| it.pair() == pressure.pair());
            if !waits {
                done.push(hit);
            }
            waits
        });
        std::mem::swap(pressures, begun);
        pressures.clear();
        touching.clear();
        touching.extend(done.iter().map(|hit| (hit.key, hit.other)));

        // A car that hits two things at once does not lose the energy of both hits.
        let (budget_j, asked_j) = (
            (lost_j + self.unspent_j).at_least(0.0),
            done.iter().map(|hit| f64::from(hit.energy_j)).sum::<f64>(),
        );
        if asked_j > budget_j {
            done.iter_mut().for_each(|hit| hit.energy_j *= (budget_j / asked_j) as f32);
        }
        self.unspent_j = if begun.is_empty() { 0.0 } else { (lost_j - asked_j).at_least(0.0) };
    }
}

impl Pressure {
    fn pair(&self) -> (usize, Option<usize>) {
        (self.first.key, self.second.map(|it| it.key))
    }

    /// Bodies that meet along a face cannot turn away from it. They meet as if at the point of that face where
    /// their effective mass is greatest.
    fn middle(&self, normal: Vec2) -> Vec2 {
        let ([from, to], mut sums) = (self.ends, [0.0; 2]);
        for body in [Some(self.first), self.second].into_iter().flatten() {
            sums[0] += normal.cross(body.position - from) / body.inertia_kgm2;
            sums[1] += normal.cross(to - from) / body.inertia_kgm2;
        }
        from.lerp(to, if sums[1] > 0.0 { (sums[0] / sums[1]).within(0.0, 1.0) } else { 0.0 })
    }

    /// A car that swings its other end in, while the first still touches, hits hardest at that end.
    fn hit(&self, is_new: bool) -> Hit {
        let normal = self.normals.normalised();
        let [face, end] =
            [self.middle(normal), self.hardest.0].map(|point| self.hit_at(point, normal, is_new));
        if face.energy_j > 0.0 && end.energy_j > face.energy_j { end } else { face }
    }

    fn hit_at(&self, point: Vec2, normal: Vec2, is_new: bool) -> Hit {
        let bodies = [(Some(self.first), normal), (self.second, -normal)];
        let velocities =
            bodies.map(|(body, _)| body.map_or(Vec2::ZERO, |it| it.velocity_at(point)));
        let relative = velocities[0] - velocities[1];
        let per_kg = |body: Footprint| {
            let arm_m = (point - body.position).cross(normal);
            1.0 / body.mass_kg + arm_m * arm_m / body.inertia_kgm2
        };
        let collision = Collision {
            closing_mps: relative.dot(normal).at_least(0.0) as f32,
            bounce: self.bounce as f32,
            per_kg: bodies.map(|(body, _)| body.map_or(0.0, per_kg) as f32),
        };
        let own = |body: Footprint, it: Vec2| {
            Vec2::new(it.cross(body.nose), it.dot(body.nose)).to_world(0.0).snap()
        };
        let (key, other) = self.pair();
        Hit {
            key,
            other,
            point: point.at_height(self.first.height_m),
            normal: normal.to_world(0.0),
            on_body: bodies.map(|(body, outwards)| {
                body.map_or([Vec3::ZERO; 2], |it| {
                    [own(it, point - it.position), own(it, -outwards)]
                })
            }),
            collision,
            energy_j: collision.energy_j(),
            approach_mps: [0, 1].map(|side| velocities[side].dot(bodies[side].1) as f32),
            sliding_mps: relative.cross(normal).abs() as f32,
            is_new,
        }
    }
}
