//! A body among triangles: which of them it may touch as it moves.

use super::nearby::Block;
use super::quad::Boxes;
use super::{Facet, Nearby};
use crate::math::{Aabb, Basis, Bounded, Lanes, Mask, Vec3};

/// A convex body's move, in world axes.
pub(crate) struct HullSweep<'a, Support> {
    /// The box round it, and how far it reaches along directions, both in its own axes.
    pub own: Aabb,
    pub support_m: Support,
    pub origin: Vec3<f64>,
    pub basis: &'a Basis,
    pub step: Vec3,
    /// It counts as touching from this near.
    pub margin_m: f32,
}

impl<Support: Fn(Vec3<Lanes>) -> Lanes> HullSweep<'_, Support> {
    /// Whether it stays clear of each triangle that `nearby` is pointed at. `depths_m` are how far it reaches against the
    /// `normals` of the ground at its wheels. By their mean, most triangles lie wholly under it, and need no other test.
    #[inline(always)]
    pub fn is_clear_of(&self, nearby: &Nearby, normals: &Vec3<Lanes>, depths_m: Lanes) -> bool {
        let [x, y, z, depth_m] =
            (Lanes::sums([normals.x, normals.y, normals.z, depths_m]) * 0.25).to_array();
        let up = Vec3::new(x, y, z);
        let floor_m = up.dot(self.origin.single()) + up.dot(self.step).at_most(0.0)
            - (depth_m + self.margin_m);
        for block in nearby.blocks() {
            let height_m = |corner: usize| block.corners[corner].dot(up.splat());
            let rises = !height_m(0).at_least(height_m(1)).at_least(height_m(2)).below(floor_m);
            if rises.any() && (rises & self.reaches(block, &nearby.focus)).any() {
                return false;
            }
        }
        true
    }

    /// Adds the facets that stand still and that it may touch, placed from its origin. `bounds` hold its whole move,
    /// and `nearby` is pointed at a box that holds them.
    #[inline]
    pub fn gather(&self, nearby: &Nearby, bounds: &Aabb, facets: &mut Vec<Facet>) {
        for block in nearby.blocks().filter(|it| it.is_fixed() && it.meets(bounds).any()) {
            facets
                .extend(self.reaches(block, bounds).lanes().map(|it| block.facet(it, self.origin)));
        }
    }

    /// A triangle is out of reach if its own plane parts them, or one of the box's does.
    #[inline(always)]
    fn reaches(&self, block: &Block, bounds: &Aabb) -> Mask {
        let (Aabb { low, high }, origin) = (self.own, self.origin.single().splat());
        let ahead_m = block.normal.dot(block.corners[0] - origin);
        let towards = block.normal.map(|it| it.times_sign_of(ahead_m));
        let room_m = ahead_m.abs() - towards.dot(self.step.splat()).at_least(0.0) - self.margin_m;
        let way = self.basis.to_local_lanes(towards);
        let (middle, half_m) = (((low + high) * 0.5).splat(), ((high - low) * 0.5).splat());
        let is_near =
            block.meets(bounds) & room_m.below(way.dot(middle) + way.map(Lanes::abs).dot(half_m));
        if !is_near.any() {
            return is_near;
        }
        let corners = block.corners.map(|it| self.basis.to_local_lanes(it - origin));
        let swept = self.own.swept(self.basis.to_local(self.step)).grown(self.margin_m);
        is_near & Boxes::of(corners).meet(&swept) & room_m.below((self.support_m)(way))
    }
}
