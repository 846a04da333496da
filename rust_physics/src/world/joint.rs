//! Holding two bodies together: by a ball, a fifth wheel or a rope.

use arrayvec::ArrayVec;

use super::RigidBody;
use crate::math::{Basis, Bounded, Vec3};
use crate::vehicle::Wrench;
use crate::vehicle::specs::{Hitch, HitchKind};

const MAX_ROWS: usize = 5;
const ROUNDS: usize = 24;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Joint {
    /// The tow car's hitch, and the trailer's coupling.
    Hitch([Hitch; 2]),
    /// Each end in its own body's axes, and the length.
    Rope([Vec3; 2], f32),
}

/// One way in which the bodies may not move.
#[derive(Clone, Copy)]
struct Row {
    /// What a unit of it does to the towed body, about the joint.
    force: Vec3,
    torque: Vec3,
    /// How far they have moved that way.
    error: f32,
    /// Whether it only pushes, as a stop does.
    is_stop: bool,
}

/// A joint as its bodies lie now, in world axes. The tow car is first.
pub(super) struct Constraint {
    arms: [Vec3; 2],
    bases: [Basis; 2],
    rows: ArrayVec<Row, MAX_ROWS>,
}

impl Joint {
    pub fn points(&self) -> [Vec3; 2] {
        match self {
            Self::Hitch(ends) => ends.map(|it| it.position),
            Self::Rope(ends, _) => *ends,
        }
    }

    pub(super) fn between(&self, bodies: [&RigidBody; 2]) -> Constraint {
        let bases = bodies.map(|it| Basis::from(it.pose.orientation));
        let (arms, [tow, towed]) = ([0, 1].map(|it| bases[it].to_world(self.points()[it])), bases);
        let apart =
            (bodies[1].pose.position - bodies[0].pose.position).single() + arms[1] - arms[0];
        let pushing = |force: Vec3| Row {
            force,
            torque: Vec3::ZERO,
            error: apart.dot(force),
            is_stop: false,
        };
        let turning =
            |torque: Vec3, error: f32| Row { force: Vec3::ZERO, torque, error, is_stop: false };
        let mut rows = ArrayVec::new();
        match *self {
            Self::Rope(_, length_m) if apart.length() < length_m => {}
            Self::Rope(_, length_m) => rows.push(Row {
                error: length_m - apart.length(),
                is_stop: true,
                ..pushing(-apart.normalised())
            }),
            Self::Hitch([Hitch { kind, swing_rad, .. }, _]) => {
                rows.extend([towed.x, towed.y, towed.z].map(pushing));
                rows.extend(
                    (kind == HitchKind::FifthWheel)
                        .then(|| turning(towed.y.cross(tow.x), tow.x.dot(towed.y))),
                );
                let angle_rad = libm::atan2f(tow.z.cross(towed.z).dot(tow.y), tow.z.dot(towed.z));
                let stop = Row {
                    is_stop: true,
                    ..turning(tow.y * -angle_rad.signum(), swing_rad - angle_rad.abs())
                };
                rows.extend((stop.error < 0.0).then_some(stop));
            }
        }
        Constraint { arms, bases, rows }
    }
}

impl Constraint {
    /// What acts on each body, about its centre of mass, when this acts on the towed one at the joint.
    pub fn on_bodies(&self, Wrench { force, torque }: Wrench) -> [Wrench; 2] {
        let on = |arm: Vec3, sign: f32| Wrench {
            force: force * sign,
            torque: (torque + arm.cross(force)) * sign,
        };
        [on(self.arms[0], -1.0), on(self.arms[1], 1.0)]
    }

    /// The part of a torque that the joint can carry as it lies now.
    pub fn along_rows(&self, torque: Vec3) -> Vec3 {
        let axes = self.rows.iter().filter(|it| !it.is_stop).map(|it| it.torque);
        axes.fold(Vec3::ZERO, |sum, axis| {
            sum + axis * (axis.dot(torque) / axis.dot(axis).at_least(1e-6))
        })
        .snap()
    }

    /// How far a hitch's two halves are from each other.
    pub fn gap_m(&self) -> f32 {
        self.rows.iter().take(3).map(|it| it.error * it.error).sum::<f32>().sqrt()
    }

    /// The velocity and spin that each body gains from an impulse. `ease` is a factor on each.
    fn gains(&self, impulse: Wrench, bodies: [&RigidBody; 2], ease: [f32; 2]) -> [[Vec3; 2]; 2] {
        let each = self.on_bodies(impulse);
        [0, 1].map(|it| {
            let (basis, inertia) = (self.bases[it], &bodies[it].inertia);
            [
                each[it].force * inertia.per_kg,
                basis.to_world(basis.to_local(each[it].torque).scaled_by(inertia.per_moment)),
            ]
            .map(|gain| gain * ease[it])
        })
    }

    fn rate(&self, row: &Row, motions: &[[Vec3; 2]; 2]) -> f32 {
        let [tow, towed] = [0, 1].map(|it| motions[it][0] + motions[it][1].cross(self.arms[it]));
        row.force.dot(towed - tow) + row.torque.dot(motions[1][1] - motions[0][1])
    }

    /// The impulse that cancels this much of each row, and the part of it that no stop gave.
    fn cancel(
        &self,
        amount: impl Fn(&Row) -> f32,
        bodies: [&RigidBody; 2],
        ease: [f32; 2],
    ) -> [Wrench; 2] {
        let (mut effects, mut left, mut sizes) =
            ([[0.0; MAX_ROWS]; MAX_ROWS], [0.0; MAX_ROWS], [0.0_f32; MAX_ROWS]);
        for (index, row) in self.rows.iter().enumerate() {
            let gains = self.gains(Wrench { force: row.force, torque: row.torque }, bodies, ease);
            effects[index]
                .iter_mut()
                .zip(&self.rows)
                .for_each(|(effect, it)| *effect = self.rate(it, &gains));
            left[index] = amount(row);
        }
        for (index, row) in self.rows.iter().enumerate().cycle().take(ROUNDS * self.rows.len()) {
            let change = (-left[index] / effects[index][index].at_least(1e-12))
                .at_least(if row.is_stop { -sizes[index] } else { f32::MIN });
            sizes[index] += change;
            left.iter_mut()
                .zip(effects[index])
                .for_each(|(left, effect)| *left = crate::math::snap(*left + effect * change));
        }
        [true, false].map(|has_stops| {
            let rows = self.rows.iter().zip(sizes).filter(|it| has_stops || !it.0.is_stop);
            rows.fold(Wrench::default(), |sum, (row, size)| {
                sum + Wrench { force: row.force * size, torque: row.torque * size }
            })
        })
    }

    /// Makes the bodies move as one at the joint, and puts them back together. `ease` says how readily each is moved.
    /// It gives the impulse that this took, and the part of it that no stop gave.
    pub fn enforce(&self, mut bodies: [&mut RigidBody; 2], ease: [f32; 2]) -> [Wrench; 2] {
        let (seen, motions) =
            ([&*bodies[0], &*bodies[1]], [0, 1].map(|it| [bodies[it].velocity, bodies[it].spin]));
        let impulses = self.cancel(|row| self.rate(row, &motions), seen, [1.0; 2]);
        let moves = self.gains(self.cancel(|row| row.error, seen, ease)[0], seen, ease);
        let gains = self.gains(impulses[0], seen, [1.0; 2]);
        for ((body, [velocity, spin]), [step, turn]) in bodies.iter_mut().zip(gains).zip(moves) {
            (body.velocity, body.spin, body.pose) = (
                (body.velocity + velocity).snap(),
                (body.spin + spin).snap(),
                body.pose.moved(step, turn, 1.0),
            );
            body.limit_motion();
        }
        impulses
    }
}
