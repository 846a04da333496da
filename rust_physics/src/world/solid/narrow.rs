//! Where two convex shapes will touch within a tick, by separating axes.
//!
//! Each axis is swept along the shapes' relative motion. So a pair that only passes close gives no contact however fast
//! it goes, and one that meets is never missed. Everything is in world axes, from the first shape's centre of mass.

use arrayvec::ArrayVec;

use crate::math::{Bounded, Vec3};
use crate::world::Convex;
use crate::world::convex::{Face, MAX_VERTICES};
use crate::world::impulses::ContactPoint;

/// An axis along which they overlap by less than this still parts them. So a seam is no edge to catch on.
const GRAZE_M: f32 = 0.06;
/// An axis across two edges must be this much better than a face's.
const EDGE_BIAS_M: f32 = 0.01;
/// Slower than this in a tick, faces that part them are enough.
const SLOW_M: f32 = 0.1;
/// A face reaches this far past its sides.
const SEAM_M: f32 = 0.002;
/// A ball is moved along its path at most this many times.
const MAX_ADVANCES: usize = 8;

/// How the first shape moves over the second in the tick.
#[derive(Clone, Copy)]
pub(super) struct Approach {
    pub step: Vec3,
    /// They count as touching from this near.
    pub margin_m: f32,
    /// The second's centre of mass.
    pub apart: Vec3,
}

impl Approach {
    #[inline]
    pub fn closes(&self, normal: Vec3, gap_m: f32) -> bool {
        gap_m + normal.dot(self.step).at_most(0.0) < self.margin_m
    }

    /// For a point on the first once `share` of the tick has passed, with the gap then.
    fn point(&self, point: Vec3, normal: Vec3, gap_m: f32, share: f32) -> Option<ContactPoint> {
        let (gap_m, arms) = (
            gap_m - share * normal.dot(self.step),
            [point, point + self.step * share - self.apart],
        );
        self.closes(normal, gap_m).then_some(ContactPoint { arms, normal, gap_m })
    }
}

/// What the axes so far say. Each share is of the tick.
struct Sweep<'a> {
    approach: &'a Approach,
    /// When they come within the margin, when they touch, and when they are past.
    near: f32,
    touch: f32,
    past: f32,
    /// The axis along which they touch last.
    last: Option<Vec3>,
    /// The axis that takes least to hold them apart, and its merit.
    normal: Vec3,
    merit: (bool, f32),
}

impl Sweep<'_> {
    /// Gives `None` once they are known to miss.
    #[inline]
    fn offer(&mut self, normal: Vec3, gap_m: f32, bias_m: f32) -> Option<()> {
        let (change_m, over_m) = (normal.dot(self.approach.step), gap_m - self.approach.margin_m);
        if change_m < 0.0 {
            if gap_m - bias_m > self.touch * -change_m {
                self.last = Some(normal);
            }
            (self.near, self.touch) =
                (self.near.at_least(over_m / -change_m), self.touch.at_least(gap_m / -change_m));
        } else if over_m + change_m > 0.0 {
            self.past = self.past.at_most(-over_m / change_m.at_least(1e-12));
        }
        let merit = if gap_m > -GRAZE_M {
            (true, gap_m + change_m.at_most(0.0) - bias_m)
        } else {
            (false, gap_m - bias_m)
        };
        if merit > self.merit {
            (self.normal, self.merit) = (normal, merit);
        }
        (self.near <= self.past).then_some(())
    }

    fn faces(&mut self, first: &Convex, second: &Convex) -> Option<()> {
        second.faces.iter().try_for_each(|it| {
            self.offer(it.normal, first.span_m(it.normal)[0] - it.offset_m, 0.0)
        })?;
        first.faces.iter().try_for_each(|it| {
            self.offer(-it.normal, second.span_m(it.normal)[0] - it.offset_m, 0.1 * EDGE_BIAS_M)
        })
    }

    fn edges(&mut self, first: &Convex, second: &Convex) -> Option<()> {
        let theirs = second.edge_directions();
        for own in first.edge_directions() {
            for normal in theirs
                .iter()
                .map(|it| own.cross(*it))
                .filter(|it| it.dot(*it) > 1e-4)
                .map(Vec3::normalised)
            {
                let (own, other) = (first.span_m(normal), second.span_m(normal));
                self.offer(normal, own[0] - other[1], EDGE_BIAS_M)?;
                self.offer(-normal, other[0] - own[1], EDGE_BIAS_M)?;
            }
        }
        Some(())
    }
}

/// `face` is the second's normal on the first's side, if it is one triangle of many.
pub(super) fn between(
    first: &Convex,
    second: &Convex,
    face: Option<Vec3>,
    approach: &Approach,
    points: &mut Vec<ContactPoint>,
) -> Option<()> {
    let mut sweep = Sweep {
        approach,
        near: 0.0,
        touch: 0.0,
        past: 1.0,
        last: None,
        normal: Vec3::UP,
        merit: (false, f32::MIN),
    };
    // What has not sunk through a triangle's plane is pushed straight out of it.
    let face =
        face.filter(|&normal| first.span_m(normal)[0] - normal.dot(second.vertices[0]) > -GRAZE_M);
    sweep.faces(first, second)?;
    if face.is_none() && !(sweep.merit.0 && approach.step.length() < SLOW_M) {
        sweep.edges(first, second)?;
    }
    // What would go deep is stopped by the faces that meet, though it might take less to turn it aside.
    let is_square = sweep.merit.1 < -GRAZE_M;
    let normal = face.or(sweep.last.filter(|_| is_square)).unwrap_or(sweep.normal);
    let share = sweep.touch.at_most(sweep.past);
    // The face that is squarer to the normal cuts the other down.
    let (own, other, moved) = (first.facing(-normal), second.facing(normal), approach.step * share);
    if -own.normal.dot(normal) > other.normal.dot(normal) + 1e-3 {
        let cut = clipped(second.outline(other).map(|it| it - moved), first, own, -normal);
        points.extend(cut.filter_map(|(point, gap_m)| approach.point(point, normal, gap_m, share)));
    } else {
        let cut = clipped(first.outline(own).map(|it| it + moved), second, other, normal);
        points.extend(
            cut.filter_map(|(point, gap_m)| approach.point(point - moved, normal, gap_m, share)),
        );
    }
    Some(())
}

/// The corners of the part of a polygon that lies over a face, as seen along `outwards`, each with its height over it.
fn clipped(
    polygon: impl Iterator<Item = Vec3>,
    convex: &Convex,
    face: &Face,
    outwards: Vec3,
) -> impl Iterator<Item = (Vec3, f32)> {
    let mut kept: ArrayVec<Vec3, { 2 * MAX_VERTICES }> = polygon.collect();
    for (start, end) in convex.sides(face) {
        let (aside, old) = ((end - start).cross(outwards), kept.take());
        let slack = SEAM_M * aside.length();
        for (&from, &to) in old.iter().zip(old.iter().cycle().skip(1)) {
            let [from_out, to_out] = [from, to].map(|it| (it - start).dot(aside) - slack);
            if from_out <= 0.0 {
                _ = kept.try_push(from);
            }
            if (from_out <= 0.0) != (to_out <= 0.0) {
                _ = kept.try_push(from + (to - from) * (from_out / (from_out - to_out)));
            }
        }
    }
    let (face, per_lean) = (*face, 1.0 / face.normal.dot(outwards).at_least(0.1));
    kept.into_iter().map(move |point| (point, (face.normal.dot(point) - face.offset_m) * per_lean))
}

/// For a first shape that is a ball. `distance_m` is as [`Convex::distance_m`], for the second, and `face` as above.
pub(super) fn of_ball(
    radius_m: f32,
    distance_m: impl Fn(Vec3) -> (f32, Vec3),
    face: Option<(Vec3, f32)>,
    approach: &Approach,
) -> Option<ContactPoint> {
    let mut share = 0.0;
    for _ in 0..MAX_ADVANCES {
        let (apart_m, normal) = distance_m(approach.step * share);
        let (gap_m, closing_m) = (apart_m - radius_m, -normal.dot(approach.step));
        if gap_m < approach.margin_m {
            // Rolling on to the next triangle, it meets that one's face and not its edge.
            let face = face.filter(|&(_, above_m)| {
                above_m - radius_m > -GRAZE_M.at_most(0.2 * radius_m) && closing_m > 0.0
            });
            let (normal, gap_m) = face.map_or((normal, gap_m), |(normal, above_m)| {
                (normal, above_m - radius_m + share * normal.dot(approach.step))
            });
            return approach.point(normal * -radius_m, normal, gap_m, share);
        }
        share = Some(share + gap_m / closing_m.at_least(1e-12))
            .filter(|_| gap_m - approach.margin_m < (1.0 - share) * closing_m)?
            .at_most(1.0);
    }
    None
}

/// Cuts points that push one way down to four that span them, the deepest among them.
pub(super) fn reduced(points: &[ContactPoint]) -> ArrayVec<ContactPoint, 4> {
    /// Points that are this far apart are not one, and a gap counts this many times as much as a distance.
    const APART_M: f32 = 0.005;
    const DEPTH_WEIGHT: f32 = 4.0;
    let best = |merit: &dyn Fn(&ContactPoint) -> f32| {
        points.iter().copied().reduce(|a, b| if merit(&b) > merit(&a) { b } else { a })
    };
    let mut kept = ArrayVec::<ContactPoint, 4>::new();
    let Some(normal) = points.first().map(|it| it.normal) else { return kept };
    // The slant settles a tie, as on a level floor, the same way in every tick.
    let slant = Vec3::new(0.0057, 0.0055, 0.0061);
    kept.extend(best(&|it| it.arms[0].dot(slant) - it.gap_m));
    let first = kept[0].arms[0];
    let furthest = best(&|it| (it.arms[0] - first).length() - DEPTH_WEIGHT * it.gap_m);
    let aside = furthest.map_or(Vec3::ZERO, |it| normal.cross(it.arms[0] - first));
    let aside = aside * (1.0 / aside.length().at_least(1e-6));
    let [left, right] =
        [aside, -aside].map(|aside| best(&|it| it.arms[0].dot(aside) - DEPTH_WEIGHT * it.gap_m));
    for point in [furthest, left, right].into_iter().flatten() {
        if kept.iter().all(|it| (it.arms[0] - point.arms[0]).length() > APART_M) {
            kept.push(point);
        }
    }
    kept
}
