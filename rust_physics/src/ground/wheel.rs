//! Four wheels among triangles: the face that each stands on, and whether that is all that it meets.

use arrayvec::ArrayVec;
use multiversion::multiversion;

use super::nearby::Block;
use super::quad::Boxes;
use super::tyre::{APART_M, SEAM_M, TyreContact};
use super::{Facet, Nearby};
use crate::math::{Bounded, Lanes, Mask, Vec3, each, inlined};

/// A face is one to stand on if it is within these cosines of the car's up, and of square to the axle.
const UPRIGHT: f32 = 0.25;
const MOST_LEAN: f32 = 0.5;
/// Beside that face, one that is tilted by less than this cosine, and meets it at a crease, is the same road.
const SMOOTH: f32 = 0.99;
const CREASE_SLACK: f32 = 1.5;
/// So many trials are kept from finding the faces until judging the ground. Any more are made twice.
const KEPT: usize = 32;

/// What each wheel stands on.
pub(crate) type Found = [Option<TyreContact>; 4];

/// A group of wheels where they will be half way through the time that is surveyed, in world axes.
pub(super) struct Wheels {
    /// The hubs are from this.
    pub origin: Vec3<f64>,
    pub hubs: Vec3<Lanes>,
    /// The same in the world, and so rounded.
    pub near_hubs: Vec3<Lanes>,
    pub axles: Vec3<Lanes>,
    pub up: Vec3,
    pub radius_m: Lanes,
    /// All that each may touch meanwhile.
    pub bounds: Boxes,
    pub reach_m: Lanes,
}

/// One wheel beside the triangles of one block.
#[derive(Clone, Copy)]
struct Trial<'a> {
    wheel: usize,
    block: &'a Block,
    /// How far the hub is over each triangle's plane, and at least how far to one side of the triangle.
    above_m: Lanes,
    outside_m: Lanes,
    /// Whether each triangle's box meets the wheel's.
    meets: Mask,
}

/// The face that each wheel stands on.
struct Faces {
    /// It is zero where there is none.
    normal: Vec3<Lanes>,
    /// From the hub.
    point: Vec3<Lanes>,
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
    #[inline(always)]
    pub fn meet(&self, nearby: &Nearby, found: &mut Found) -> u32 {
        meet(self, nearby, found)
    }

    #[inline(always)]
    fn try_block<'a>(&self, wheel: usize, block: &'a Block) -> Trial<'a> {
        let (Block { corners, sides, normal, .. }, hub) =
            (block, self.near_hubs.lane(wheel).splat());
        let (from_first, from_second) = (hub - corners[0], hub - corners[1]);
        let outside_m = (sides[0].dot(from_first))
            .at_least(sides[1].dot(from_second))
            .at_least(sides[2].dot(from_first));
        let meets = block.meets(&self.bounds.lane(wheel));
        Trial { wheel, block, above_m: normal.dot(from_first), outside_m, meets }
    }

    #[inline(always)]
    fn is_face(&self, &Trial { wheel, block, above_m, outside_m, meets }: &Trial) -> Mask {
        let facing = block.normal.dot(self.up.splat());
        // Judged from above the hub, so that a wheel which is driven in past its middle is still pushed back.
        let side = above_m + facing * (0.5 * self.radius_m.lane(wheel));
        meets
            & outside_m.below(SEAM_M)
            & facing.times_sign_of(side).above(UPRIGHT)
            & block.normal.dot(self.axles.lane(wheel).splat()).abs().below(MOST_LEAN)
    }

    #[inline(always)]
    fn is_near(&self, &Trial { wheel, above_m, outside_m, meets, .. }: &Trial) -> Mask {
        meets & outside_m.at_least(above_m.abs()).below(self.reach_m.lane(wheel))
    }

    /// Whether any of the triangles makes the wheel's ground rough.
    #[inline(always)]
    fn is_rough(&self, trial: &Trial, faces: &Faces) -> bool {
        let &Trial { wheel, block, above_m, outside_m, .. } = trial;
        let (normal, point) = (faces.normal.lane(wheel), faces.point.lane(wheel));
        let lean = block.normal.dot(normal.splat());
        let higher_m = -(above_m + block.normal.dot(point.splat())).times_sign_of(lean);
        // Both sides are squared, which saves the root in the sine of the crease.
        let (step_m, run_m) =
            ((higher_m - APART_M).at_least(0.0), outside_m.at_least(0.0) * CREASE_SLACK);
        let is_step =
            step_m.squared().above((1.0 - lean.squared()).at_least(0.0) * run_m.squared());
        let is_other = self.is_near(trial) & (lean.abs().below(SMOOTH) | is_step);
        is_other.any() && {
            let hub = self.near_hubs.lane(wheel).splat();
            let [a, b, c] = block.corners.map(|it| (it - hub).dot(normal.splat()));
            let rises = a.at_least(b).at_least(c).above(point.dot(normal) + 0.1 * APART_M);
            normal.dot(normal) < 0.5 || (is_other & rises).any()
        }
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
        for block in nearby.blocks().filter(|it| it.meets(&self.bounds.lane(wheel)).any()) {
            let is_near = self.is_near(&self.try_block(wheel, block));
            facets.extend(is_near.lanes().map(|lane| block.facet(lane, self.hub(wheel))));
        }
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn meet(wheels: &Wheels, nearby: &Nearby, found: &mut Found) -> u32 {
    // Which triangles a wheel is near cannot be foretold, so trials are dropped, and faces noted, with no branch.
    let (mut trials, mut has_all) = (ArrayVec::<_, KEPT>::new(), true);
    let mut stand = inlined(
        #[inline(always)]
        |trials: &[Trial]| {
            let mut faces = 0_u128;
            for trial in trials {
                faces = faces << 4 | u128::from(wheels.is_face(trial).bits());
            }
            while faces != 0 {
                let bit = faces.trailing_zeros() as usize;
                let Trial { wheel, block, .. } = trials[trials.len() - 1 - bit / 4];
                wheels.stand(wheel % 4, block, bit % 4, &mut found[wheel % 4]);
                faces &= faces - 1;
            }
        },
    );
    for (wheel, block) in nearby.pairs(&wheels.bounds) {
        if trials.is_full() {
            stand(&trials);
            trials.clear();
            has_all = false;
        }
        let (trial, count) = (wheels.try_block(wheel, block), trials.len());
        let is_within_reach = trial.meets & trial.outside_m.below(wheels.reach_m.lane(wheel));
        trials.push(trial);
        trials.truncate(count + usize::from(is_within_reach.any()));
    }
    stand(&trials);

    let (normal, depth_m) = normals_and_depths(found);
    let (faces, mut rough) = (Faces { normal, point: normal * (depth_m - wheels.radius_m) }, 0);
    if has_all {
        for trial in &trials {
            rough |= u32::from(wheels.is_rough(trial, &faces)) << trial.wheel;
        }
    } else {
        for (wheel, block) in nearby.pairs(&wheels.bounds) {
            rough |= u32::from(wheels.is_rough(&wheels.try_block(wheel, block), &faces)) << wheel;
        }
    }
    rough
}
