//! From the solver's impulses to one hit for each pair of bodies.

use serde::Serialize;

use crate::math::{Bounded, Vec2, Vec3};
use crate::vehicle::damage::Collision;
use crate::world::{Footprint, Hit};

/// The impulses between two things, and how they moved before any.
#[derive(Clone, Copy, Debug)]
struct Pressure {
    first: Footprint,
    second: Option<Footprint>,
    bounce: f64,
    /// The points furthest to the right and to the left of the normal.
    ends: [Vec2; 2],
    /// The point with the greatest impulse, and that.
    hardest: (Vec2, f64),
    /// Each times its impulse.
    normals: Vec2,
}

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct HitTracker {
    #[serde(skip)]
    pub done: Vec<Hit>,
    #[serde(skip)]
    pressures: Vec<Pressure>,
    /// The pairs that pressed on each other in the last tick.
    pub touching: Vec<(usize, Option<usize>)>,
}

impl HitTracker {
    /// So that a tick allocates nothing, unless each body is hit by many at once.
    pub fn make_room(&mut self, bodies: usize) {
        let room = |len: usize| (4 * bodies).saturating_sub(len);
        self.done.reserve(room(self.done.len()));
        self.pressures.reserve(room(self.pressures.len()));
        self.touching.reserve(room(self.touching.len()));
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
                self.pressures.push(fresh);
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

    /// `lost_j` is the kinetic energy that the solver took from all.
    pub fn end_tick(&mut self, lost_j: f64) {
        let Self { pressures, done, touching } = self;
        pressures.sort_unstable_by_key(Pressure::pair);
        done.clear();
        done.extend(pressures.drain(..).map(|it| it.hit(!touching.contains(&it.pair()))));
        touching.clear();
        touching.extend(done.iter().map(|hit| (hit.key, hit.other)));

        // A car that hits two things at once does not lose the energy of both hits.
        let (budget_j, asked_j) =
            (lost_j.at_least(0.0), done.iter().map(|hit| f64::from(hit.energy_j)).sum::<f64>());
        if asked_j > budget_j {
            done.iter_mut().for_each(|hit| hit.energy_j *= (budget_j / asked_j) as f32);
        }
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
