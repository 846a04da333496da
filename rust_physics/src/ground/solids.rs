//! Boxes, round shapes and convex hulls, as triangles that turn left as seen from outside.

use std::f64::consts::TAU;

use super::Mesh;
use crate::math::{Bounded, Vec2, Vec3};

/// A round shape has this many sides, so it is at most 0.5 % of its radius too thin.
const SIDES: u32 = 32;
/// A point must be further than this outside a hull's face to count, as a share of the hull's size.
const TOLERANCE: f64 = 1e-6;

/// From rings of `count` points, each above the last, that turn left as seen from above.
fn from_rings(vertices: Vec<Vec3>, count: u32) -> Mesh {
    let top = vertices.len() as u32 - count;
    let walls = (0..top).flat_map(|low| {
        let next = low / count * count + (low + 1) % count;
        [[low, next, next + count], [low, next + count, low + count]]
    });
    let lids = (2..count).flat_map(|it| [[0, it, it - 1], [top, top + it - 1, top + it]]);
    Mesh::of(vertices, walls.chain(lids).collect(), &[0])
}

pub(crate) fn cuboid(half_m: Vec3) -> Mesh {
    let ring = |y: f32| {
        [(1.0, 1.0), (1.0, -1.0), (-1.0, -1.0), (-1.0, 1.0)]
            .map(|(x, z)| Vec3::new(x, y, z).scaled_by(half_m))
    };
    from_rings([ring(-1.0), ring(1.0)].concat(), 4)
}

fn around(step: u32) -> Vec2 {
    Vec2::from_heading(TAU * f64::from(step) / f64::from(SIDES))
}

/// `profile` gives each ring's radius and height.
fn lathed(profile: impl Iterator<Item = [f32; 2]>) -> Mesh {
    let ring = |[radius_m, y]: [f32; 2]| {
        (0..SIDES).map(move |it| (around(it) * radius_m.into()).to_world(y).snap())
    };
    from_rings(profile.flat_map(ring).collect(), SIDES)
}

pub(crate) fn cylinder(radius_m: f32, height_m: f32) -> Mesh {
    lathed([[radius_m, -0.5 * height_m], [radius_m, 0.5 * height_m]].into_iter())
}

/// `height_m` includes its ends. With none to spare it is a ball.
pub(crate) fn capsule(radius_m: f32, height_m: f32) -> Mesh {
    let straight_m = (0.5 * height_m - radius_m).at_least(0.0);
    let upper = (0..=SIDES / 4)
        .map(around)
        .map(|it| [radius_m * it.y as f32, straight_m + radius_m * it.x.abs() as f32]);
    lathed(upper.clone().rev().map(|[radius_m, y]| [radius_m, -y]).chain(upper))
}

/// It begins with both sides of one triangle. Each point in turn, furthest first, takes the place of the faces that it can
/// see, and is joined to the rim of the hole that they leave. There must be a point. Points in one plane give a sheet.
pub(crate) fn convex_hull(given: Vec<Vec3>) -> Mesh {
    let mut points = Vec::from_iter(given.iter().map(|it| it.double()));
    let furthest = |points: &[Vec3<f64>], apart: &dyn Fn(Vec3<f64>) -> f64| {
        (0..points.len())
            .max_by(|&a, &b| apart(points[a]).total_cmp(&apart(points[b])))
            .unwrap_or(0)
    };
    let a = furthest(&points, &|it| (it - points[0]).norm());
    let b = furthest(&points, &|it| (it - points[a]).norm());
    let area = |it: Vec3<f64>| (points[b] - points[a]).cross(it - points[a]);
    let c = furthest(&points, &|it| area(it).norm());
    let (normal, slack_m) = (area(points[c]).unit(), TOLERANCE * (points[b] - points[a]).norm());
    let middle = (points[a] + points[b] + points[c]) * (1.0 / 3.0);
    let mut apex = furthest(&points, &|it| (it - middle).dot(normal).abs());
    if (points[apex] - middle).dot(normal).abs() < 100.0 * slack_m {
        apex = points.len();
        points.push(middle + normal * (100.0 * slack_m));
    }
    let mut order = Vec::from_iter(0..points.len());
    order.sort_by(|&a, &b| (points[b] - middle).norm().total_cmp(&(points[a] - middle).norm()));
    let face = |corners @ [a, b, c]: [usize; 3]| {
        (corners, (points[b] - points[a]).cross(points[c] - points[a]).unit())
    };
    let mut faces = vec![face([a, b, c]), face([a, c, b])];
    for point in std::iter::once(apex).chain(order) {
        let seen = faces.extract_if(.., |(corners, normal)| {
            (points[point] - points[corners[0]]).dot(*normal) > slack_m
        });
        let edges = std::collections::BTreeSet::from_iter(
            seen.flat_map(|([a, b, c], _)| [(a, b), (b, c), (c, a)]),
        );
        let rim = edges.iter().filter(|&&(from, to)| !edges.contains(&(to, from)));
        // Rounding could otherwise let the faces of nearly flat points multiply without end.
        faces.extend(
            rim.map(|&(from, to)| face([from, to, point]))
                .take((4 * points.len()).saturating_sub(faces.len())),
        );
    }
    let triangles = faces.iter().map(|it| it.0.map(|corner| corner as u32)).collect();
    Mesh::of(points.iter().map(|it| it.single()).collect(), triangles, &[0])
}
