//! Four wheels among triangles: the face that each stands on, and whether that is all that it meets.
//!
//! Where the processor has wide lanes, all four are tried against a block of triangles at once, to the same bits as one by one.

use fearless_simd::Simd;

use super::nearby::Block;
use super::quad::Boxes;
use super::tyre::{APART_M, SEAM_M, TyreContact};
use super::{Facet, Nearby};
use crate::math::{Bounded, FourCars, Lanes, Mask, OneCar, Spread, Vec3, each};

/// A face is one to stand on if it is within these cosines of the car's up, and of square to the axle.
const UPRIGHT: f32 = 0.25;
const MOST_LEAN: f32 = 0.5;
/// Beside that face, one that is tilted by less than this cosine, and meets it at a crease, is the same road.
const SMOOTH: f32 = 0.99;
const CREASE_SLACK: f32 = 1.5;

/// What each wheel stands on.
pub(crate) type Found = [Option<TyreContact>; 4];

/// A group of wheels where they will be half way through the time that is surveyed, in world axes.
pub(super) struct Wheels {
    /// The hubs are from this.
    pub origin: Vec3<f64>,
    pub hubs: Vec3<Lanes>,
    pub axles: Vec3<Lanes>,
    pub up: Vec3,
    pub radius_m: Lanes,
    /// All that each may touch meanwhile.
    pub bounds: Boxes,
    pub reach_m: Lanes,
}

/// As many of them as fit in the lanes.
struct Probe<W: Spread> {
    width: W,
    /// In the world, and so rounded.
    hub: Vec3<Lanes<W>>,
    bounds: Boxes<W>,
    reach_m: Lanes<W>,
}

/// The face that each of those stands on.
struct Faces<W: Spread> {
    /// It is zero where there is none.
    normal: Vec3<Lanes<W>>,
    /// From the hub.
    point: Vec3<Lanes<W>>,
    is_missing: Mask<W>,
}

/// Each one's normal and depth, or zeros.
#[inline(always)]
pub(super) fn normals_and_depths(found: &Found) -> (Vec3<Lanes>, Lanes) {
    let [x, y, z, depth_m] = Lanes::transpose(each(
        #[inline(always)]
        |lane| {
            found[lane].map_or(Lanes::ZERO, |TyreContact { normal, depth_m, .. }| {
                [normal.x, normal.y, normal.z, depth_m].into()
            })
        },
    ));
    (Vec3::new(x, y, z), depth_m)
}

impl Wheels {
    #[inline(always)]
    pub fn hub(&self, wheel: usize) -> Vec3<f64> {
        self.origin + self.hubs.lane(wheel).double()
    }

    /// Gives each the highest face that it stands over, unless what it has is higher. It returns a bit for each that has rough
    /// ground: something near it which is not more of the same road, and does not lie under that face.
    #[inline(never)]
    pub fn meet(&self, nearby: &Nearby, found: &mut Found) -> u32 {
        #[cfg(target_arch = "x86_64")]
        {
            let level = fearless_simd::Level::new();
            if let Some(simd) = level.as_avx512() {
                return self.meet_together(simd, nearby, found);
            } else if let Some(simd) = level.as_avx2() {
                return self.meet_together(simd, nearby, found);
            }
        }
        self.meet_in_turn(nearby, found)
    }

    #[inline(never)]
    fn meet_in_turn(&self, nearby: &Nearby, found: &mut Found) -> u32 {
        (0..4).fold(0, |bits, wheel| bits | self.meet_from(OneCar, wheel, nearby, found) << wheel)
    }

    #[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
    #[inline(always)]
    fn meet_together(&self, simd: impl Simd, nearby: &Nearby, found: &mut Found) -> u32 {
        simd.vectorize(
            #[inline(always)]
            || self.meet_from(FourCars(simd), 0, nearby, found),
        )
    }

    #[inline(always)]
    fn meet_from<W: Spread>(
        &self,
        width: W,
        first: usize,
        nearby: &Nearby,
        found: &mut Found,
    ) -> u32 {
        let (probe, lanes) = (self.probe(width, first), 4 * W::WHEELS);
        let blocks = nearby.blocks_in(width, &probe.bounds);
        let (axle, up) = (width.spreads(self.axles, first), width.repeats(&self.up.splat()));
        let half_radius_m = width.spread(0.5 * self.radius_m, first);
        // Which triangle a wheel is over cannot be foretold, so those of eight blocks are noted with no branch.
        let mut waiting = blocks;
        loop {
            let (mut seen, mut count, mut faces) = ([None; 8], 0, 0_u128);
            while count < seen.len()
                && let Some(block) = waiting.next()
            {
                let (normal, (above_m, outside_m)) =
                    (width.repeats(&block.normal), probe.beside(block));
                let facing = normal.dot(up);
                // Judged from above the hub, so that a wheel which is driven in past its middle is still pushed back.
                let is_face = probe.meets(block)
                    & outside_m.below(SEAM_M)
                    & facing.times_sign_of(above_m + facing * half_radius_m).above(UPRIGHT)
                    & normal.dot(axle).abs().below(MOST_LEAN);
                faces |= u128::from(is_face.bits()) << (lanes * count);
                (seen[count], count) = (Some(block), count + 1);
            }
            while faces != 0 {
                let bit = faces.trailing_zeros() as usize;
                let wheel = (first + bit % lanes / 4) % 4;
                if let Some(block) = seen[bit / lanes % 8] {
                    self.stand(wheel, block, bit % 4, &mut found[wheel]);
                }
                faces &= faces - 1;
            }
            if count < seen.len() {
                break;
            }
        }

        let (normal, depth_m) = normals_and_depths(found);
        let (point, normal) = (
            width.spreads(normal * (depth_m - self.radius_m), first),
            width.spreads(normal, first),
        );
        let (faces, mut rough) =
            (Faces { normal, point, is_missing: normal.dot(normal).below(0.5) }, 0);
        for block in blocks {
            rough |= probe.rough(block, &faces);
        }
        if rough == 0 {
            return 0;
        }
        (0..W::WHEELS).map(|wheel| u32::from(rough >> (4 * wheel) & 15 != 0) << wheel).sum()
    }

    #[inline(always)]
    fn stand(&self, wheel: usize, block: &Block, lane: usize, best: &mut Option<TyreContact>) {
        let (normal, tag, radius_m) =
            (block.normal.lane(lane), block.tag(lane), self.radius_m.lane(wheel));
        // A face is one only if it faces up on the wheel's side.
        let normal = normal * 1_f32.copysign(normal.dot(self.up));
        let above_m = normal.dot((self.hub(wheel) - block.corners[0].lane(lane).double()).single());
        let depth_m = radius_m - above_m;
        if best.is_none_or(|it| (depth_m, tag.id) > (it.depth_m, it.tag.id)) {
            *best = Some(TyreContact { normal, depth_m, point: normal * -above_m, tag });
        }
    }

    /// Adds those that one wheel may touch, placed from its hub.
    pub fn gather(&self, wheel: usize, nearby: &Nearby, facets: &mut Vec<Facet>) {
        let probe = self.probe(OneCar, wheel);
        for block in nearby.blocks_in(OneCar, &probe.bounds) {
            let is_near = probe.is_near(block, probe.beside(block));
            facets.extend(is_near.lanes().map(|lane| block.facet(lane, self.hub(wheel))));
        }
    }

    #[inline(always)]
    fn probe<W: Spread>(&self, width: W, first: usize) -> Probe<W> {
        let Boxes { low, high } = self.bounds;
        Probe {
            width,
            hub: width.spreads(self.origin.single().splat() + self.hubs, first),
            bounds: Boxes { low: width.spreads(low, first), high: width.spreads(high, first) },
            reach_m: width.spread(self.reach_m, first),
        }
    }
}

impl<W: Spread> Probe<W> {
    #[inline(always)]
    fn meets(&self, block: &Block) -> Mask<W> {
        block.boxes.meet_each(self.width, &self.bounds)
    }

    /// How far the hub is over each triangle's plane, and at least how far to one side of the triangle.
    #[inline(always)]
    fn beside(&self, Block { corners, sides, normal, .. }: &Block) -> (Lanes<W>, Lanes<W>) {
        let Self { width, hub, .. } = *self;
        let (from_first, from_second) =
            (hub - width.repeats(&corners[0]), hub - width.repeats(&corners[1]));
        let outside_m = width
            .repeats(&sides[0])
            .dot(from_first)
            .at_least(width.repeats(&sides[1]).dot(from_second))
            .at_least(width.repeats(&sides[2]).dot(from_first));
        (width.repeats(normal).dot(from_first), outside_m)
    }

    #[inline(always)]
    fn is_near(&self, block: &Block, (above_m, outside_m): (Lanes<W>, Lanes<W>)) -> Mask<W> {
        self.meets(block) & outside_m.below(self.reach_m) & above_m.abs().below(self.reach_m)
    }

    /// A bit for each lane whose triangle makes its wheel's ground rough.
    #[inline(always)]
    fn rough(&self, block: &Block, face: &Faces<W>) -> u32 {
        let (normal, (above_m, outside_m)) =
            (self.width.repeats(&block.normal), self.beside(block));
        let lean = normal.dot(face.normal);
        let higher_m = -(above_m + normal.dot(face.point)).times_sign_of(lean);
        // Both sides are squared, which saves the root in the sine of the crease.
        let (step_m, run_m) =
            ((higher_m - APART_M).at_least(0.0), outside_m.at_least(0.0) * CREASE_SLACK);
        let is_step =
            step_m.squared().above((1.0 - lean.squared()).at_least(0.0) * run_m.squared());
        let is_other =
            self.is_near(block, (above_m, outside_m)) & (lean.abs().below(SMOOTH) | is_step);
        if !is_other.any() {
            return 0;
        }
        let [a, b, c] = each(
            #[inline(always)]
            |corner| (self.width.repeats(&block.corners[corner]) - self.hub).dot(face.normal),
        );
        let rises = a.at_least(b).at_least(c).above(face.point.dot(face.normal) + 0.1 * APART_M);
        (is_other & (rises | face.is_missing)).bits()
    }
}
