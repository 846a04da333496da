//! Finding the points at which a body meets the ground, and another body.

use super::narrow::{self, Approach};
use crate::ground::{Facet, Nearby, Shapes, Sheet};
use crate::math::{Basis, Bounded, Vec3};
use crate::world::collider::in_world;
use crate::world::impulses::{ContactPoint, MARGIN_M};
use crate::world::{Collider, Convex, RigidBody, TICK_S};

/// No body is tested against more facets than this in a tick.
const MAX_FACETS: usize = 2048;

/// How much further its turning may carry its skin in a tick.
#[inline]
fn swing_m(body: &RigidBody) -> f32 {
    body.spin.length() * body.collider.swing_m() * TICK_S
}

#[inline]
fn over_ground(body: &RigidBody) -> Approach {
    Approach { step: body.velocity * TICK_S, margin_m: MARGIN_M + swing_m(body), apart: Vec3::ZERO }
}

pub(super) fn on_sheet(body: &RigidBody, sheet: &Sheet, points: &mut Vec<ContactPoint>) {
    if matches!(sheet, Sheet::None) {
        return;
    }
    let (approach, basis, mut near_m) =
        (over_ground(body), Basis::from(body.before.orientation), None);
    let lowest_m = body.collider.support_m(basis.to_local(-Vec3::UP).splat()).lane(0);
    if matches!(sheet, Sheet::Plane(_))
        && !approach.closes(Vec3::UP, body.before.position.y as f32 - lowest_m)
    {
        return;
    }
    // The ground is found where the point will be half way through the tick, at the height of the centre of mass.
    let mut add = |arm: Vec3, radius_m: f32| {
        let point = body.before.position + (arm + approach.step * 0.5).double();
        let (normal, above_m) = match sheet {
            Sheet::Plane(_) => (Vec3::UP, point.y as f32),
            _ => sheet
                .spot(Vec3 { y: body.before.position.y, ..point }, &mut near_m)
                .map(|it| (it.normal, it.clearance_m(point.y)))?,
        };
        let gap_m = above_m - radius_m - 0.5 * normal.dot(approach.step);
        approach.closes(normal, gap_m).then_some(ContactPoint {
            arms: [arm - normal * radius_m, Vec3::ZERO],
            normal,
            gap_m,
        })
    };
    if let Collider::Hull(hull) = body.collider {
        return points.extend(hull.corners().filter_map(|it| add(basis.to_world(it), 0.0)));
    }
    match body.collider.convex(&basis) {
        Some(convex) => points.extend(convex.vertices.iter().filter_map(|&arm| add(arm, 0.0))),
        None => points.extend(add(Vec3::ZERO, lowest_m)),
    }
}

/// `facets` is workspace.
#[inline]
pub(super) fn on_shapes(
    body: &RigidBody,
    shapes: &Shapes,
    nearby: &mut Nearby,
    facets: &mut Vec<Facet>,
    points: &mut Vec<ContactPoint>,
) {
    let (approach, basis) = (over_ground(body), Basis::from(body.before.orientation));
    let bounds = in_world(&body.collider.bounds(), body.before.position, &basis)
        .swept(approach.step)
        .grown(approach.margin_m);
    nearby.cover(shapes, &bounds);
    facets.clear();
    body.sweep(body.before.position, &basis, approach.step, approach.margin_m)
        .gather(nearby, &bounds, facets);
    if facets.is_empty() {
        return;
    }
    facets.sort_unstable_by_key(Facet::id);
    let convex = body.collider.convex(&basis);
    for facet in facets.iter().take(MAX_FACETS) {
        let (triangle, ahead_m) =
            (Convex::triangle(facet.corners, facet.normal), facet.normal.dot(facet.corners[0]));
        let face = facet.normal * -ahead_m.signum();
        match &convex {
            Some(convex) => _ = narrow::between(convex, &triangle, Some(face), &approach, points),
            None => points.extend(narrow::of_ball(
                body.collider.reach_m(),
                |it| triangle.distance_m(it),
                Some((face, ahead_m.abs())),
                &approach,
            )),
        }
    }
}

pub(super) fn between(first: &RigidBody, second: &RigidBody, points: &mut Vec<ContactPoint>) {
    if matches!(second.collider, Collider::Ball(_)) && !matches!(first.collider, Collider::Ball(_))
    {
        let from = points.len();
        between(second, first, points);
        return points[from..]
            .iter_mut()
            .for_each(|it| (it.arms, it.normal) = ([it.arms[1], it.arms[0]], -it.normal));
    }
    let approach = Approach {
        step: (first.velocity - second.velocity) * TICK_S,
        margin_m: MARGIN_M + swing_m(first) + swing_m(second),
        apart: (second.before.position - first.before.position).single(),
    };
    let bases = [first, second].map(|it| Basis::from(it.before.orientation));
    // Most pairs are apart along one of their own axes.
    for basis in &bases {
        let axes = Vec3::from_lanes([basis.x, basis.y, basis.z, basis.x]);
        let ahead_m = axes.dot(approach.apart.splat());
        let towards = axes.map(|it| it.times_sign_of(ahead_m));
        let reach_m = first.collider.support_m(bases[0].to_local_lanes(towards))
            + second.collider.support_m(bases[1].to_local_lanes(-towards));
        if (ahead_m.abs() - reach_m - towards.dot(approach.step.splat()).at_least(0.0))
            .above(approach.margin_m)
            .any()
        {
            return;
        }
    }
    let (radius_m, other_m) = (first.collider.reach_m(), second.collider.reach_m());
    match (
        first.collider.convex(&bases[0]),
        second.collider.convex(&bases[1]).map(|it| it.moved(approach.apart)),
    ) {
        (Some(own), Some(other)) => _ = narrow::between(&own, &other, None, &approach, points),
        (_, Some(other)) => {
            points.extend(narrow::of_ball(radius_m, |it| other.distance_m(it), None, &approach))
        }
        _ => {
            let distance_m = |point: Vec3| {
                let apart = point - approach.apart;
                (
                    apart.length() - other_m,
                    if apart.length() > 1e-6 { apart.normalised() } else { Vec3::UP },
                )
            };
            points.extend(narrow::of_ball(radius_m, distance_m, None, &approach));
        }
    }
}
