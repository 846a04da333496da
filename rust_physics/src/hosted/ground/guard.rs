//! Keeping a fast car's body from passing through shared ground between two of the host's ticks.
//!
//! An engine finds a contact only once a body is in it, and pushes it out of a thin wall on whichever side it is then
//! mostly on. So the car takes out any speed that would carry its hull more than half way through, and leaves the rest
//! of the collision to the engine.

use super::View;
use crate::hosted::Motion;
use crate::hosted::impacts::HostContact;
use crate::math::{Aabb, Basis, Bounded, Lanes, Vec3};
use crate::vehicle::CarModel;
use crate::world::cuts_box;

/// How much of the way from its surface to its centre of mass the hull may go in.
const DEEPEST_SHARE: f32 = 0.5;
/// A triangle is in the way if it cuts this share of the hull's box. A graze is left to the engine.
const CORE_SHARE: f32 = 0.8;
/// So is anything that is closing more slowly than this.
const LEAST_MPS: f32 = 1.0;
/// It takes this many triangles in a tick, as in a corner between a floor and two walls.
pub(in crate::hosted) const MAX_STOPS: usize = 3;

/// A triangle that is in the way, from the centre of mass.
struct Obstacle {
    /// Towards the car.
    normal: Vec3,
    /// Its nearest point to the car's path, less the part of that along the normal.
    arm: Vec3,
    /// How far the car may yet go towards it.
    room_m: f32,
    support_m: f32,
    body: u32,
}

impl View<'_> {
    /// Changes `body`'s motion so that it stops in time, and tells of each hit.
    #[inline(always)]
    pub fn guard(
        &self,
        model: &CarModel,
        body: &mut Motion,
        dt: f32,
        mut tell: impl FnMut(HostContact),
    ) {
        let basis = Basis::from(body.orientation);
        for _ in 0..MAX_STOPS {
            let Some(Obstacle { normal, arm, room_m, support_m, body: other }) =
                self.obstacle(body, &basis, dt)
            else {
                return;
            };
            let velocity = body.velocity + body.spin.cross(arm);
            let closing_mps = -velocity.dot(normal);
            let (own_arm, own_normal) = (basis.to_local(arm), basis.to_local(normal));
            let impulse_ns =
                (closing_mps - room_m / dt).at_least(0.0) / model.per_mass_at(own_arm, own_normal);
            body.velocity += normal * (impulse_ns * model.per_mass);
            body.spin +=
                basis.to_world(own_arm.cross(own_normal).scaled_by(model.per_inertia)) * impulse_ns;
            let sliding_mps = (velocity + normal * closing_mps).length();
            let point = body.position + arm - normal * support_m;
            tell(HostContact {
                point,
                normal,
                closing_mps,
                sliding_mps,
                other,
                other_per_kg: 0.0,
                bounce: 0.0,
            });
        }
    }

    /// Of the triangles that are in the way, the one that is most squarely so.
    #[inline(always)]
    fn obstacle(&self, body: &Motion, basis: &Basis, dt: f32) -> Option<Obstacle> {
        let (mut best, position, velocity) =
            (None::<Obstacle>, body.position.splat(), body.velocity.splat());
        let nearby = &self.cache.nearby;
        for block in nearby.blocks() {
            let above_m = block.normal.dot(position - block.corners[0]);
            let closing_mps = -block.normal.dot(velocity).times_sign_of(above_m);
            let is_closing = closing_mps.above(LEAST_MPS);
            if !is_closing.any() {
                continue;
            }
            let inwards = basis.to_local_lanes(block.normal.map(|it| -it.times_sign_of(above_m)));
            let support_m = self.cache.hull.support_m(inwards);
            let room_m = (above_m.abs() - support_m * (1.0 - DEEPEST_SHARE)).at_least(Lanes::ZERO);
            for lane in (is_closing & (closing_mps * dt).above(room_m + LEAST_MPS * dt)).lanes() {
                let (facet, above_m) =
                    (block.facet(lane, body.position.double()), above_m.lane(lane));
                let Some(piece) = self.pieces.get((facet.id() >> 32) as u32) else { continue };
                let reached = body.velocity * (above_m.abs() / closing_mps.lane(lane)).at_most(dt);
                let corners = facet.corners.map(|it| it - reached);
                if piece.spec.layers & self.filter.hull_layers == 0
                    || !piece.stops(above_m > 0.0)
                    || !cuts_box(corners.map(|it| basis.to_local(it)), &self.core())
                {
                    continue;
                }
                let arm = offset(corners, facet.normal);
                let (normal, room_m) = (facet.normal * above_m.signum(), room_m.lane(lane));
                let is_stopped =
                    -(body.velocity + body.spin.cross(arm)).dot(normal) < room_m / dt + LEAST_MPS;
                let rank = |arm: Vec3, room_m: f32| arm.length() + room_m;
                if !is_stopped
                    && best.as_ref().is_none_or(|it| rank(arm, room_m) < rank(it.arm, it.room_m))
                {
                    best = Some(Obstacle {
                        normal,
                        arm,
                        room_m,
                        support_m: support_m.lane(lane),
                        body: piece.spec.body,
                    });
                }
            }
        }
        best
    }

    fn core(&self) -> Aabb {
        let Aabb { low, high } = self.cache.hull.bounds();
        Aabb::of([low * CORE_SHARE, high * CORE_SHARE, Vec3::ZERO])
    }
}

/// Seen along its normal, the way from the origin to the nearest point of a triangle.
fn offset(corners: [Vec3; 3], normal: Vec3) -> Vec3 {
    let [a, b, c] = corners.map(|it| it - normal * it.dot(normal));
    let sides = [(a, b), (b, c), (c, a)];
    if sides.iter().all(|(from, to)| from.cross(*to).dot(normal) >= 0.0) {
        return Vec3::ZERO;
    }
    let nearest = sides.map(|(from, to)| {
        from + (to - from)
            * (-from.dot(to - from) / (to - from).dot(to - from).at_least(1e-12)).within(0.0, 1.0)
    });
    nearest.into_iter().min_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or_default()
}
