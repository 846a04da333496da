//! From the solver's impulses to one hit for each pair of bodies.

use crate::math::{Basis, Bounded, Vec3};
use crate::vehicle::damage::Collision;
use crate::world::impulses::{CachedImpulse, Contact, LEAST_BOUNCE_MPS, SolverBody};
use crate::world::{Bodies, Hit};

/// `contacts` and `last` are in order of pair.
pub(super) fn report(
    contacts: &[Contact],
    solved: &[SolverBody],
    bodies: &Bodies,
    last: &[CachedImpulse],
    hits: &mut Vec<Hit>,
) {
    for own in contacts.chunk_by(|a, b| a.pair == b.pair) {
        let (key, other) = own[0].pair;
        let pressing = |face: &[Contact]| face.iter().map(|it| it.impulses_ns[0]).sum::<f32>();
        let hardest = own
            .chunk_by(|a, b| a.manifold == b.manifold)
            .max_by(|a, b| pressing(a).total_cmp(&pressing(b)));
        let Some(face) =
            hardest.filter(|it| pressing(it) > 0.0 && !Bodies::is_debris(other.unwrap_or(key)))
        else {
            continue;
        };
        // The hit is where the impulses balance, so a car that cannot turn away from a face meets it with its whole mass.
        let arms = [0, 1].map(|side| {
            face.iter().fold(Vec3::ZERO, |sum, it| {
                sum + it.point.arms[side] * (it.impulses_ns[0] / pressing(face))
            })
        });
        let (pair, normal) = (face[0].bodies.map(|place| &solved[place]), -face[0].point.normal);
        let velocities = [0, 1].map(|side| pair[side].first.at(arms[side]));
        let relative = velocities[0] - velocities[1];
        let collision = Collision {
            closing_mps: relative.dot(normal).at_least(0.0),
            bounce: face[0].bounce,
            per_kg: [0, 1].map(|side| pair[side].per_kg_at(arms[side], normal)),
        };
        // An impulse's work is itself times the mean of the velocities before and after.
        let work_j = |it: &Contact| {
            0.5 * it
                .impulse_ns()
                .dot(it.relative(solved, |it| &it.first) + it.relative(solved, |it| &it.now))
        };
        let on_body = |side: usize, key: usize| {
            let basis = Basis::from(bodies.get(key).before.orientation);
            [arms[side], normal * [-1.0, 1.0][side]].map(|it| basis.to_local(it).snap())
        };
        hits.push(Hit {
            key,
            other,
            point: bodies.get(key).pose.position + arms[0].double(),
            normal,
            on_body: [on_body(0, key), other.map_or([Vec3::ZERO; 2], |key| on_body(1, key))],
            collision,
            energy_j: collision
                .energy_j()
                .at_most(-own.iter().map(work_j).sum::<f32>())
                .at_least(0.0),
            approach_mps: [velocities[0].dot(normal), -velocities[1].dot(normal)],
            sliding_mps: relative.cross(normal).length(),
            is_new: last.binary_search_by_key(&(key, other), |it| (it.key, it.other)).is_err(),
        });
    }
}

/// Keeps the impulses for the next tick. That of a blow would be a bad guess, so only its place is kept.
pub(super) fn remember(
    contacts: &[Contact],
    solved: &[SolverBody],
    cache: &mut Vec<CachedImpulse>,
) {
    cache.clear();
    cache.extend(contacts.iter().filter(|it| it.impulses_ns[0] > 0.0).map(|it| CachedImpulse {
        key: it.pair.0,
        other: it.pair.1,
        point: it.own_point,
        normal: it.point.normal,
        impulse_ns: if it.closing_mps(solved) > LEAST_BOUNCE_MPS {
            Vec3::ZERO
        } else {
            it.impulse_ns().snap()
        },
    }));
}
