//! The triangles round one vehicle, four to a block. It goes back to the shapes only when the vehicle leaves them.
//!
//! It is only a cache: nothing that is worked out from it depends on what else it holds, or on their order.

use multiversion::multiversion;

use super::quad::Boxes;
use super::{Quad, Shapes, Triangle};
use crate::math::{Aabb, Bounded, Lanes, Mask, Vec3, prefetch};

/// It holds what the vehicle will reach in this time, and this much more all round.
const FORESIGHT_S: f32 = 0.25;
const SPARE_M: f32 = 0.2;
/// On a mesh so fine that it would hold more blocks than this, it looks less far.
const USUAL_BLOCKS: usize = 32;
/// A triangle whose area is under half of this is passed over.
const LEAST_AREA_M2: f32 = 1e-8;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tag {
    /// No two of one vehicle's are the same.
    pub id: u64,
    pub surface: u8,
    /// The index of the mover that it belongs to.
    pub mover: Option<u8>,
}

/// One triangle, placed from some point near it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Facet {
    pub corners: [Vec3; 3],
    pub normal: Vec3,
    pub(super) tag: Tag,
}

impl Facet {
    pub fn id(&self) -> u64 {
        self.tag.id
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Block {
    pub(super) boxes: Boxes,
    pub normal: Vec3<Lanes>,
    /// The outward normal of the side that begins at each corner.
    pub sides: [Vec3<Lanes>; 3],
    pub corners: [Vec3<Lanes>; 3],
    numbers: [u32; 4],
    surfaces: [u8; 4],
    /// The number of the shape that they are of.
    shape: u32,
    mover: Option<u8>,
}

impl Block {
    /// Triangles with no area are given a box that meets nothing.
    #[inline(always)]
    fn new(quad: &Quad, shape: u32, mover: Option<u8>) -> Self {
        let &Quad { corners: corners @ [a, b, c], numbers, surfaces, .. } = quad;
        let unit = |vector: Vec3<Lanes>| vector * (1.0 / vector.dot(vector).at_least(1e-30).sqrt());
        let (area, Boxes { low, high }) = ((b - a).cross(c - a), quad.boxes());
        let (is_real, normal) =
            (area.dot(area).above(LEAST_AREA_M2 * LEAST_AREA_M2), unit(area).map(Lanes::snap));
        Self {
            boxes: Boxes {
                low: low.map(|it| is_real.select(it, f32::MAX)),
                high: high.map(|it| is_real.select(it, f32::MIN)),
            },
            corners,
            normal,
            sides: [
                unit((b - a).cross(normal)),
                unit((c - b).cross(normal)),
                unit((a - c).cross(normal)),
            ],
            numbers,
            surfaces,
            shape,
            mover,
        }
    }

    #[inline(always)]
    pub fn tag(&self, lane: usize) -> Tag {
        let id = u64::from(self.shape) << 32 | u64::from(self.numbers[lane]);
        Tag { id, surface: self.surfaces[lane], mover: self.mover }
    }

    #[inline(always)]
    pub fn is_fixed(&self) -> bool {
        self.mover.is_none()
    }

    /// Which of its triangles' boxes touch this one.
    #[inline(always)]
    pub fn meets(&self, bounds: &Aabb) -> Mask {
        self.boxes.meet(bounds)
    }

    #[inline]
    pub fn facet(&self, lane: usize, origin: Vec3<f64>) -> Facet {
        Facet {
            corners: self.corners.each_ref().map(|it| (it.lane(lane).double() - origin).single()),
            normal: self.normal.lane(lane),
            tag: self.tag(lane),
        }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Nearby {
    shapes: Shapes,
    /// It has every triangle whose box touches this.
    bounds: Aabb,
    /// How many times it has halved its foresight.
    halvings: u8,
    /// Those of the shapes, and then any that are for this tick alone.
    blocks: Vec<Block>,
    lasting: usize,
    /// The boxes round the blocks, four to each.
    outlines: Vec<Boxes>,
    /// What it was last pointed at, the blocks whose outlines touch that, and whether any triangle does.
    pub focus: Aabb,
    focused: Vec<u32>,
    has_any: bool,
}

impl Nearby {
    /// Points it at a box that moves at this velocity.
    #[inline]
    pub fn focus(&mut self, shapes: &Shapes, bounds: &Aabb, velocity: Vec3) {
        let is_current = self.shapes.is(shapes);
        if !is_current {
            self.shapes = shapes.clone();
        }
        self.focus_with(is_current, bounds, velocity, |bounds, add| shapes.quads_near(bounds, add));
    }

    /// The same among other triangles, which `near` gives. `is_current` says whether they are as they were.
    #[inline(always)]
    pub fn focus_with(
        &mut self,
        is_current: bool,
        bounds: &Aabb,
        velocity: Vec3,
        near: impl FnOnce(&Aabb, &mut dyn FnMut(u32, &Quad)),
    ) {
        self.forget_movers();
        if !(is_current && self.bounds.holds(bounds)) {
            self.refill(bounds, velocity, near);
        }
        self.focus = *bounds;
        self.sift();
        let has_any = self.blocks().any(|it| it.meets(bounds).any());
        self.has_any = has_any;
    }

    /// The same, unless it is pointed at a box that holds this one.
    #[inline]
    pub fn cover(&mut self, shapes: &Shapes, bounds: &Aabb) {
        if !(self.focus.holds(bounds) && self.shapes.is(shapes)) {
            self.focus(shapes, bounds, Vec3::ZERO);
        }
    }

    /// The parts of boxes that it is pointed at.
    #[inline(always)]
    pub(super) fn clipped(&self, Boxes { low, high }: Boxes) -> Boxes {
        let Aabb { low: least, high: most } = self.focus;
        Boxes {
            low: Vec3::new(
                low.x.at_least(least.x),
                low.y.at_least(least.y),
                low.z.at_least(least.z),
            ),
            high: Vec3::new(high.x.at_most(most.x), high.y.at_most(most.y), high.z.at_most(most.z)),
        }
    }

    #[inline(never)]
    fn refill(
        &mut self,
        bounds: &Aabb,
        velocity: Vec3,
        near: impl FnOnce(&Aabb, &mut dyn FnMut(u32, &Quad)),
    ) {
        self.halvings = match self.lasting {
            count if count > USUAL_BLOCKS => (self.halvings + 1).min(3),
            count => self.halvings.saturating_sub(u8::from(2 * count < USUAL_BLOCKS)),
        };
        let share = 1.0 / f32::from(1_u8 << self.halvings);
        self.bounds = bounds.swept(velocity * (share * FORESIGHT_S)).grown(share * SPARE_M);
        self.blocks.clear();
        self.outlines.clear();
        self.blocks.reserve(4 * USUAL_BLOCKS);
        self.outlines.reserve(USUAL_BLOCKS);
        self.focused.clear();
        self.focused.reserve(4 * USUAL_BLOCKS);
        near(&self.bounds, &mut |shape, quad| add(&mut self.blocks, quad, shape, None));
        self.lasting = self.blocks.len();
        self.outline_from(0);
    }

    /// Adds the triangles of a mover, until it is next pointed.
    pub fn add_mover(&mut self, mover: u8, triangles: impl FnOnce(&mut dyn FnMut(Triangle))) {
        let (first, mut number) = (self.blocks.len(), 0_u32);
        let numbered = |add: &mut dyn FnMut(u32, Triangle)| {
            triangles(&mut |triangle| {
                number = number.wrapping_sub(1);
                add(number, triangle);
            });
        };
        Quad::batch(numbered, |quad| add(&mut self.blocks, quad, !u32::from(mover), Some(mover)));
        self.outline_from(first);
        self.sift();
    }

    #[inline(always)]
    pub fn forget_movers(&mut self) {
        if self.blocks.len() > self.lasting {
            self.blocks.truncate(self.lasting);
            self.outline_from(self.lasting);
            self.sift();
        }
    }

    #[inline(never)]
    fn outline_from(&mut self, block: usize) {
        self.outlines.truncate(block / 4);
        let fours = self.blocks.chunks(4).skip(block / 4);
        self.outlines.extend(fours.map(|it| Boxes::round(it.iter().map(|it| it.boxes))));
    }

    /// Lists the blocks in focus, with no branch for each.
    fn sift(&mut self) {
        /// The lanes that are set in each mask, lowest first.
        const LANES: [[u32; 4]; 16] = {
            let (mut all, mut bits) = ([[0; 4]; 16], 1_usize);
            while bits < 16 {
                let [a, b, c, _] = all[bits & (bits - 1)];
                all[bits] = [bits.trailing_zeros(), a, b, c];
                bits += 1;
            }
            all
        };
        self.focused.clear();
        for (first, outline) in (0..).step_by(4).zip(&self.outlines) {
            let (bits, known) = (outline.meet(&self.focus).bits(), self.focused.len());
            self.focused.extend(LANES[bits as usize].map(|lane| first + lane));
            self.focused.truncate(known + bits.count_ones() as usize);
        }
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        !self.has_any && self.blocks.len() == self.lasting
    }

    #[inline]
    pub fn prefetch(&self) {
        prefetch(&self.outlines[..]);
        self.blocks().take(USUAL_BLOCKS).for_each(prefetch);
    }

    /// Those with a triangle whose box touches its focus, and perhaps a few more.
    #[inline(always)]
    pub fn blocks(&self) -> impl Iterator<Item = &Block> {
        self.focused.iter().map(|&it| &self.blocks[it as usize])
    }

    /// Each block in focus, with the lane of each of four boxes that is over or under it.
    #[inline(always)]
    pub(super) fn pairs<'a>(&'a self, boxes: &'a Boxes) -> Pairs<'a> {
        Pairs { nearby: self, boxes, chosen: &[], waiting: &self.focused, bits: 0 }
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn add(blocks: &mut Vec<Block>, quad: &Quad, shape: u32, mover: Option<u8>) {
    blocks.push(Block::new(quad, shape, mover));
}

/// They are found for 16 blocks at a time, with no branch for each.
pub(super) struct Pairs<'a> {
    nearby: &'a Nearby,
    boxes: &'a Boxes,
    chosen: &'a [u32],
    waiting: &'a [u32],
    /// Four for each block that is chosen.
    bits: u64,
}

impl<'a> Iterator for Pairs<'a> {
    type Item = (usize, &'a Block);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        while self.bits == 0 {
            if self.waiting.is_empty() {
                return None;
            }
            (self.chosen, self.waiting) = self.waiting.split_at(self.waiting.len().min(16));
            for &index in self.chosen.iter().rev() {
                let outline = self.nearby.outlines[index as usize / 4].lane(index as usize % 4);
                self.bits = self.bits << 4 | u64::from(self.boxes.meet_on_map(&outline).bits());
            }
        }
        let bit = self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some((bit % 4, &self.nearby.blocks[self.chosen[bit / 4] as usize]))
    }
}
