//! One wheel among triangles: the face that it stands on, and whether that is all that it meets.

use std::hint::select_unpredictable;

use super::nearby::Block;
use super::tyre::{APART_M, SEAM_M, TyreContact};
use super::{Facet, Nearby};
use crate::math::{Aabb, Bounded, Lanes, Mask, Vec3};

/// A face is one to stand on if it is within these cosines of the car's up, and of square to the axle.
const UPRIGHT: f32 = 0.25;
const MOST_LEAN: f32 = 0.5;
/// Beside that face, one that is tilted by less than this cosine, and meets it at a crease, is the same road.
const SMOOTH: f32 = 0.99;
const CREASE_SLACK: f32 = 1.5;

/// A wheel where it will be half way through the time that is surveyed, in world axes.
pub(super) struct Wheel {
    pub hub: Vec3<f64>,
    /// The same, rounded.
    pub near_hub: Vec3,
    pub axle: Vec3,
    pub up: Vec3,
    pub radius_m: f32,
    pub width_m: f32,
    /// That time, and how far it moves in it.
    pub span_s: f32,
    pub sweep: Vec3,
    /// All that it may touch meanwhile.
    pub bounds: Aabb,
    pub reach_m: f32,
}

/// Workspace for the wheel query.
#[derive(Debug, Default)]
pub(crate) struct Sightings {
    blocks: Vec<Sighting>,
    pub(super) facets: Vec<Facet>,
}

impl Sightings {
    /// So that a tick allocates nothing, on any but the finest mesh.
    pub fn with_room(facets: usize) -> Self {
        Self { blocks: Vec::with_capacity(facets / 2), facets: Vec::with_capacity(facets) }
    }
}

/// One block, as a wheel sees it. See [`Wheel::beside`].
#[derive(Clone, Copy, Debug)]
struct Sighting {
    block: usize,
    above_m: Lanes,
    outside_m: Lanes,
    meets: Mask,
}

impl Wheel {
    /// The highest face that it stands over, unless `best` is higher, and whether all else near it is more of the same road, or
    /// lies under that face.
    #[inline(always)]
    pub fn meet(
        &self,
        nearby: &Nearby,
        mut best: Option<TyreContact>,
        sightings: &mut Sightings,
    ) -> (Option<TyreContact>, bool) {
        let (seen, mut first, mut end) = (&mut sightings.blocks, usize::MAX, 0);
        seen.clear();
        let mut blocks = nearby.blocks(&self.bounds);
        while let Some(index) = blocks.next_index() {
            let block = nearby.block(index);
            let (meets, (above_m, outside_m)) = (block.meets(&self.bounds), self.beside(block));
            seen.push(Sighting { block: index, above_m, outside_m, meets });
            // Which block it is over cannot be foretold, so that is noted with no branch.
            let is_over = (meets & outside_m.below(SEAM_M)).any();
            first = first.min(select_unpredictable(is_over, seen.len() - 1, usize::MAX));
            end = select_unpredictable(is_over, seen.len(), end);
        }
        for sighting in seen.get(first..end).unwrap_or_default() {
            self.stand(nearby.block(sighting.block), sighting, &mut best);
        }
        let is_smooth = |it: &Sighting| self.is_smooth(nearby.block(it.block), it, best.as_ref());
        (best, seen.iter().all(is_smooth))
    }

    #[inline(always)]
    fn stand(&self, block: &Block, seen: &Sighting, best: &mut Option<TyreContact>) {
        let facing = block.normal.dot(self.up.splat());
        // Judged from above the hub, so that a wheel which is driven in past its middle is still pushed back.
        let side = seen.above_m + facing * (0.5 * self.radius_m);
        let is_face = seen.meets
            & seen.outside_m.below(SEAM_M)
            & facing.times_sign_of(side).above(UPRIGHT)
            & block.normal.dot(self.axle.splat()).abs().below(MOST_LEAN);
        for lane in is_face.lanes() {
            let (normal, tag) =
                (block.normal.lane(lane) * 1_f32.copysign(side.lane(lane)), block.tag(lane));
            let above_m = normal.dot((self.hub - block.corners[0].lane(lane).double()).single());
            let depth_m = self.radius_m - above_m;
            if best.is_none_or(|it| (depth_m, tag.id) > (it.depth_m, it.tag.id)) {
                *best = Some(TyreContact { normal, depth_m, point: normal * -above_m, tag });
            }
        }
    }

    #[inline(always)]
    fn is_smooth(&self, block: &Block, seen: &Sighting, face: Option<&TyreContact>) -> bool {
        let &Sighting { above_m, outside_m, meets, .. } = seen;
        let is_near = meets & outside_m.below(self.reach_m) & above_m.abs().below(self.reach_m);
        let Some(face) = face else { return !is_near.any() };
        let lean = block.normal.dot(face.normal.splat());
        let higher_m = -(above_m + block.normal.dot(face.point.splat())).times_sign_of(lean);
        // Both sides are squared, which saves the root in the sine of the crease.
        let (step_m, run_m) =
            ((higher_m - APART_M).at_least(0.0), outside_m.at_least(0.0) * CREASE_SLACK);
        let is_step =
            step_m.squared().above((1.0 - lean.squared()).at_least(0.0) * run_m.squared());
        let is_other = is_near & (lean.abs().below(SMOOTH) | is_step);
        !is_other.any() || !(is_other & self.rises_over(block, face)).any()
    }

    /// How far the hub is over each triangle's plane, and at least how far to one side of the triangle.
    #[inline(always)]
    pub fn beside(&self, block: &Block) -> (Lanes, Lanes) {
        let hub = self.near_hub.splat();
        let (from_first, from_second) = (hub - block.corners[0], hub - block.corners[1]);
        let outside_m = block.sides[0]
            .dot(from_first)
            .at_least(block.sides[1].dot(from_second))
            .at_least(block.sides[2].dot(from_first));
        (block.normal.dot(from_first), outside_m)
    }

    /// Which triangles have a corner above a face's plane.
    #[inline(always)]
    fn rises_over(&self, block: &Block, face: &TyreContact) -> Mask {
        let hub = self.near_hub.splat();
        let [a, b, c] = block.corners.map(|corner| (corner - hub).dot(face.normal.splat()));
        a.at_least(b).at_least(c).above(face.point.dot(face.normal) + 0.1 * APART_M)
    }
}
