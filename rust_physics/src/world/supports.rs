//! Wheels that stand on other bodies.

use super::{Bodies, Collider, Convex, MAX_SEATS, Prop, RigidBody, TICK_S, Vehicle, VehicleBody};
use crate::ground::{Mover, Nearby, Push, Stance, Triangle, stands_on_vehicle};
use crate::math::{Affine, Basis, Bounded, Vec3};

const MAX_MOVERS: usize = 16;
/// In one step a wheel changes the speed of a prop by no more than this. A tyre is a stiff spring, and would
/// otherwise shoot a light thing out from under itself.
const MOST_KICK_MPS: f32 = 1.0;

#[derive(Debug, Default)]
pub(super) struct Supports {
    /// Those near the vehicle that is being driven, and their keys.
    pub movers: Vec<Mover>,
    keys: Vec<usize>,
    /// What all have done in this tick, with the key of what it was done to.
    owed: Vec<(usize, Push)>,
    /// Each vehicle's velocity and spin as the tick began. One that has been driven since has yet to meet what holds it up.
    motions: Vec<[Vec3; 2]>,
}

impl Supports {
    pub fn begin_tick(&mut self, vehicles: &[Vehicle]) {
        self.motions.clear();
        self.motions.extend(vehicles.iter().map(|it| [it.body.rigid.velocity, it.body.rigid.spin]));
        self.movers.clear();
        self.keys.clear();
        self.movers.reserve(MAX_MOVERS);
        self.keys.reserve(MAX_MOVERS);
        self.owed.reserve(4 * MAX_SEATS);
    }

    /// Gives a vehicle's wheels the triangles of the bodies that they may touch.
    #[inline]
    pub fn find(
        &mut self,
        (own, body): (usize, &VehicleBody),
        pairs: &[[usize; 2]],
        vehicles: &[Vehicle],
        props: &[Option<Prop>],
        nearby: &mut Nearby,
    ) {
        self.movers.clear();
        self.keys.clear();
        for &[first, second] in pairs
            .iter()
            .take_while(|it| it[0] <= own)
            .filter(|it| it.contains(&own) && !Bodies::is_debris(it[1]))
        {
            let key = first + second - own;
            let found = match Bodies::vehicle(vehicles, key) {
                Some(other) => Some((&other.rigid, 0)),
                None => props[key - MAX_SEATS].as_ref().map(|it| (&it.rigid, it.surface)),
            };
            if let Some((other, surface)) =
                found.filter(|it| self.keys.len() < MAX_MOVERS && is_near(body, it.0))
            {
                self.add(key, other, surface, body.rigid.pose.orientation.rotate(Vec3::UP), nearby);
            }
        }
    }

    #[inline(never)]
    fn add(&mut self, key: usize, other: &RigidBody, surface: u8, up: Vec3, nearby: &mut Nearby) {
        let [velocity, spin] =
            self.motions.get(key).copied().unwrap_or([other.velocity, other.spin]);
        let pose = other.before.moved(velocity, spin, 0.5 * TICK_S);
        let basis = Basis::from(pose.orientation);
        let convex =
            other.collider.convex(&basis).unwrap_or_else(|| Convex::ball(other.collider.reach_m()));
        let faces = convex
            .faces
            .iter()
            .filter(|it| !Bodies::is_vehicle(key) || stands_on_vehicle(it.normal, up));
        let triangles = faces.flat_map(|face| convex.triangles(face));
        nearby.add_mover(self.keys.len() as u8, |add| {
            triangles
                .map(|corners| Triangle {
                    corners: corners.map(|it| (pose.position + it.double()).single()),
                    surface,
                })
                .for_each(add)
        });
        self.movers.push(Mover { position: pose.position, velocity, spin });
        self.keys.push(key);
    }

    /// After a vehicle has been driven. It says whether that stood on anything.
    #[inline]
    pub fn keep_pushes(&mut self, pushes: &mut Vec<Push>) -> bool {
        let has_stood = !pushes.is_empty();
        self.owed.extend(pushes.drain(..).map(|it| (self.keys[it.support.mover], it)));
        has_stood
    }

    /// After all have been.
    pub fn push(&mut self, bodies: &mut Bodies) {
        for (key, Push { support, impulse_ns }) in
            self.owed.drain(..).filter(|it| it.1.impulse_ns.length() > 1e-6)
        {
            let body = bodies.get_mut(key);
            let arm = (support.point - body.before.position).single();
            let kick_mps = impulse_ns.length() * body.per_kg_at(arm, impulse_ns.normalised());
            let share = if Bodies::is_vehicle(key) {
                1.0
            } else {
                MOST_KICK_MPS / kick_mps.at_least(MOST_KICK_MPS)
            };
            body.strike(impulse_ns * share, arm);
        }
    }
}

/// Whether any wheel is near the box round another body.
#[inline]
fn is_near(body: &VehicleBody, other: &RigidBody) -> bool {
    let ([basis, Basis { x, y, z }], RigidBody { pose, velocity, spin, .. }) =
        ([body.rigid.pose, other.before].map(|it| Basis::from(it.orientation)), &body.rigid);
    let stance = Stance {
        model: &body.model,
        car: &body.car,
        body: Mover { position: pose.position, velocity: *velocity, spin: *spin },
        basis: &basis,
        above_m: body.handover.above_m(),
    };
    let frame = Affine { axes: [x, y, z], origin: other.before.position.single() };
    match other.collider {
        Collider::Hull(_) => {
            stance.treads_are_near(&frame, &other.collider.bounds(), other.velocity)
        }
        _ => stance.wheels_are_near(&frame, &other.collider.bounds(), other.velocity),
    }
}
