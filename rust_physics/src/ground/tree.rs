//! A mesh's triangles in fours, under a tree of boxes that has four branches at each node.
//!
//! A vehicle takes whole leaves, with no look at a vertex or an index. The tree is complete, so it needs no links either.

use arrayvec::ArrayVec;

use super::Triangle;
use super::quad::{Boxes, Quad};
use crate::math::{Aabb, Mask, Vec3, prefetch};

/// A search takes this many of a level's boxes at a time.
const AT_ONCE: usize = 64;

#[derive(Clone, Debug)]
pub(super) struct Tree {
    leaves: Vec<Quad>,
    /// The first has a box for each leaf, and each after it one for each node of the one before.
    levels: Vec<Vec<Boxes>>,
}

impl Tree {
    pub fn new(count: usize, triangle: impl Fn(usize) -> Triangle) -> Self {
        let middle = |index: usize| {
            let Aabb { low, high } = Aabb::of(triangle(index).corners);
            ((low + high).to_array(), index as u32)
        };
        let mut order = Vec::from_iter((0..count).map(middle));
        sort(&mut order);
        let leaf = |four: &[([f32; 3], u32)]| {
            Quad::new(
                &four.iter().map(|it| (it.1, triangle(it.1 as usize))).collect::<ArrayVec<_, 4>>(),
            )
        };
        let leaves = Vec::from_iter(order.chunks(4).map(leaf));
        let first =
            Vec::from_iter(leaves.chunks(4).map(|it| Boxes::round(it.iter().map(Quad::boxes))));
        let above = |level: &Vec<Boxes>| {
            (level.len() > 1)
                .then(|| level.chunks(4).map(|it| Boxes::round(it.iter().copied())).collect())
        };
        Self { levels: std::iter::successors(Some(first), above).collect(), leaves }
    }

    /// Every leaf whose box `is_near`, and perhaps a few more.
    #[inline]
    pub fn search(&self, is_near: impl Fn(&Boxes) -> Mask, mut visit: impl FnMut(&Quad)) {
        self.descend(self.levels.len() - 1, &[0], &is_near, &mut visit);
    }

    /// It goes level by level, with no branch for each box, so that the processor can wait for many reads from memory at once.
    fn descend(
        &self,
        level: usize,
        nodes: &[u32],
        is_near: &impl Fn(&Boxes) -> Mask,
        visit: &mut impl FnMut(&Quad),
    ) {
        for nodes in nodes.chunks(AT_ONCE / 4) {
            let (mut children, mut count) = ([0; AT_ONCE], 0);
            for &node in nodes {
                let bits = self.levels[level].get(node as usize).map_or(0, |it| is_near(it).bits());
                for lane in 0..4 {
                    children[count % AT_ONCE] = 4 * node + lane;
                    count += (bits >> lane & 1) as usize;
                }
            }
            if level > 0 {
                self.descend(level - 1, &children[..count], is_near, visit);
            } else {
                let leaves =
                    children[..count].iter().filter_map(|&it| self.leaves.get(it as usize));
                leaves.clone().for_each(prefetch);
                leaves.for_each(&mut *visit);
            }
        }
    }
}

/// Halves them across their longest side, again and again, so that each run of a power of two lies together. No two tie, so the
/// order is the same on every machine.
fn sort(middles: &mut [([f32; 3], u32)]) {
    if middles.len() <= 4 {
        return middles.sort_unstable_by_key(|it| it.1);
    }
    let Aabb { low, high } = Aabb::of(middles.iter().map(|it| Vec3::from(it.0)));
    let size = (high - low).to_array();
    let axis = (1..3).fold(0, |best, axis| if size[axis] > size[best] { axis } else { best });
    let half = middles.len().next_power_of_two() / 2;
    middles.select_nth_unstable_by_key(half, |(middle, index)| {
        // These bits are in the order of the floats.
        let bits = middle[axis].to_bits().cast_signed();
        i64::from(bits ^ (bits >> 31 & i32::MAX)) << 32 | i64::from(*index)
    });
    let (first, second) = middles.split_at_mut(half);
    sort(first);
    sort(second);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Random;

    #[test]
    fn a_search_finds_just_the_triangles_that_a_look_at_each_does() {
        let mut random = Random::new(3);
        let mut point = |size_m: f32| Vec3::from([(); 3].map(|()| random.between(-size_m, size_m)));
        for count in [0, 1, 3, 4, 5, 16, 17, 64, 65, 1000] {
            let triangles = Vec::from_iter((0..count).map(|index| {
                let (middle, size_m) = (point(20.0), if index % 50 == 0 { 30.0 } else { 2.0 });
                Triangle { corners: [(); 3].map(|()| middle + point(size_m)), surface: 0 }
            }));
            let tree = Tree::new(count, |index| triangles[index]);
            for _ in 0..50 {
                let (bounds, mut found) = (Aabb::of([point(25.0), point(25.0)]), Vec::new());
                tree.search(
                    |it| it.meet(&bounds),
                    |quad| quad.each_near(&bounds, |number, _| found.push(number as usize)),
                );
                found.sort_unstable();
                let meets = |index: &usize| Aabb::of(triangles[*index].corners).meets(&bounds);
                assert_eq!(found, Vec::from_iter((0..count).filter(meets)));
            }
        }
    }
}
