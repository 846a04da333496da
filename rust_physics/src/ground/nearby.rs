//! The triangles round one vehicle, four to a block. It goes back to the shapes only when the vehicle leaves them.
//!
//! It is only a cache: nothing that is worked out from it depends on what else it holds, or on their order.

use arrayvec::ArrayVec;

use super::{Shapes, Triangle};
use crate::math::{Aabb, Bounded, Lanes, Mask, Vec3};

/// It holds what the vehicle will reach in this time, and this much more all round.
const FORESIGHT_S: f32 = 0.25;
const SPARE_M: f32 = 0.4;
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

/// Four boxes. One whose low corner is at `f32::MAX` meets nothing.
#[derive(Clone, Copy, Debug)]
struct Boxes {
    low: Vec3<Lanes>,
    high: Vec3<Lanes>,
}

impl Boxes {
    #[inline(always)]
    fn meet(&self, Aabb { low, high }: &Aabb) -> Mask {
        !(self.low.x.above(high.x)
            | self.low.z.above(high.z)
            | self.low.y.above(high.y)
            | self.high.x.below(low.x)
            | self.high.z.below(low.z)
            | self.high.y.below(low.y))
    }

    /// One round each of up to four blocks.
    fn round(blocks: &[Block]) -> Self {
        let all = |corner: fn(&Self) -> Lanes, or: f32| {
            Lanes::transpose(std::array::from_fn(|index| {
                blocks.get(index).map_or(or.into(), |it| corner(&it.boxes))
            }))
        };
        let least =
            |corner| all(corner, f32::MAX).into_iter().fold(f32::MAX.into(), Lanes::at_most);
        let most =
            |corner| all(corner, f32::MIN).into_iter().fold(f32::MIN.into(), Lanes::at_least);
        Self {
            low: Vec3::new(least(|it| it.low.x), least(|it| it.low.y), least(|it| it.low.z)),
            high: Vec3::new(most(|it| it.high.x), most(|it| it.high.y), most(|it| it.high.z)),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Block {
    boxes: Boxes,
    pub corners: [Vec3<Lanes>; 3],
    pub normal: Vec3<Lanes>,
    /// The outward normal of the side that begins at each corner.
    pub sides: [Vec3<Lanes>; 3],
    pub tags: [Tag; 4],
}

type Pending = ArrayVec<([Vec3; 3], Tag), 4>;

impl Block {
    /// Spare lanes, and triangles with no area, are given a box that meets nothing.
    fn new(triangles: &Pending) -> Self {
        let all: [_; 4] =
            std::array::from_fn(|lane| triangles.get(lane).copied().unwrap_or_default());
        let corners @ [a, b, c] =
            [0, 1, 2].map(|corner| Vec3::from_lanes(all.map(|it| it.0[corner])));
        let unit = |vector: Vec3<Lanes>| vector * (1.0 / vector.dot(vector).at_least(1e-30).sqrt());
        let area = (b - a).cross(c - a);
        let (is_real, normal) =
            (area.dot(area).above(LEAST_AREA_M2 * LEAST_AREA_M2), unit(area).map(Lanes::snap));
        let each = |pick: &dyn Fn(Lanes, Lanes, Lanes) -> Lanes| {
            Vec3::new(pick(a.x, b.x, c.x), pick(a.y, b.y, c.y), pick(a.z, b.z, c.z))
        };
        Self {
            boxes: Boxes {
                low: each(&|a, b, c| is_real.select(a.at_most(b).at_most(c), f32::MAX)),
                high: each(&|a, b, c| is_real.select(a.at_least(b).at_least(c), f32::MIN)),
            },
            corners,
            normal,
            sides: [b - a, c - b, a - c].map(|side| unit(side.cross(normal))),
            tags: all.map(|it| it.1),
        }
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
            tag: self.tags[lane],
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
    /// What it was last pointed at, and whether any triangle touches that.
    pub focus: Aabb,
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
        self.focus_with(is_current, bounds, velocity, |bounds, add| {
            shapes.near(bounds, |id, Triangle { corners, surface }| {
                add(corners, Tag { id, surface, mover: None })
            });
        });
    }

    /// The same among other triangles, which `near` gives. `is_current` says whether they are as they were.
    #[inline(always)]
    pub fn focus_with(
        &mut self,
        is_current: bool,
        bounds: &Aabb,
        velocity: Vec3,
        near: impl FnOnce(&Aabb, &mut dyn FnMut([Vec3; 3], Tag)),
    ) {
        self.forget_movers();
        if !(is_current && self.bounds.holds(bounds)) {
            self.refill(bounds, velocity, near);
        }
        self.focus = *bounds;
        self.has_any = self.blocks(bounds).any(|it| it.meets(bounds).any());
    }

    /// The same, unless it is pointed at a box that holds this one.
    #[inline]
    pub fn cover(&mut self, shapes: &Shapes, bounds: &Aabb) {
        if !(self.focus.holds(bounds) && self.shapes.is(shapes)) {
            self.focus(shapes, bounds, Vec3::ZERO);
        }
    }

    /// The part of a box that it is pointed at.
    #[inline(always)]
    pub(super) fn clipped(&self, bounds: Aabb) -> Aabb {
        Aabb { low: bounds.low.greatest(self.focus.low), high: bounds.high.least(self.focus.high) }
    }

    #[inline(never)]
    fn refill(
        &mut self,
        bounds: &Aabb,
        velocity: Vec3,
        near: impl FnOnce(&Aabb, &mut dyn FnMut([Vec3; 3], Tag)),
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
        let (mut pending, bounds) = (Pending::new(), self.bounds);
        near(&bounds, &mut |corners, tag| self.add(&mut pending, corners, tag));
        self.blocks.extend((!pending.is_empty()).then(|| Block::new(&pending)));
        self.lasting = self.blocks.len();
        self.outline_from(0);
    }

    #[inline]
    fn add(&mut self, pending: &mut Pending, corners: [Vec3; 3], tag: Tag) {
        pending.push((corners, tag));
        if pending.is_full() {
            self.blocks.push(Block::new(&pending.take()));
        }
    }

    /// Adds the triangles of a mover, until it is next pointed.
    pub fn add_mover(&mut self, mover: u8, triangles: impl FnOnce(&mut dyn FnMut(Triangle))) {
        let (first, mut pending, mut id) =
            (self.blocks.len(), Pending::new(), !(u64::from(mover) << 32));
        triangles(&mut |Triangle { corners, surface }| {
            self.add(&mut pending, corners, Tag { id, surface, mover: Some(mover) });
            id -= 1;
        });
        self.blocks.extend((!pending.is_empty()).then(|| Block::new(&pending)));
        self.outline_from(first);
    }

    #[inline(always)]
    pub fn forget_movers(&mut self) {
        if self.blocks.len() > self.lasting {
            self.blocks.truncate(self.lasting);
            self.outline_from(self.lasting);
        }
    }

    #[inline(never)]
    fn outline_from(&mut self, block: usize) {
        self.outlines.truncate(block / 4);
        self.outlines.extend(self.blocks.chunks(4).skip(block / 4).map(Boxes::round));
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        !self.has_any && self.blocks.len() == self.lasting
    }

    /// Those with a triangle whose box touches this one, and perhaps a few more.
    #[inline(always)]
    pub fn blocks<'a>(&'a self, bounds: &'a Aabb) -> Blocks<'a> {
        let mut blocks = Blocks { nearby: self, bounds, first: 0, bits: 0 };
        blocks.look();
        blocks
    }

    /// Adds the facets that stand still, touch `bounds`, and have a plane that `is_reached`, placed from `origin`. That is
    /// given four unit normals that point from `origin` at their planes, and how far off those are.
    #[inline]
    pub fn gather(
        &self,
        bounds: &Aabb,
        origin: Vec3<f64>,
        is_reached: impl Fn(Vec3<Lanes>, Lanes) -> Mask,
        facets: &mut Vec<Facet>,
    ) {
        let from = origin.single().splat();
        for block in self.blocks(bounds) {
            let meets = block.meets(bounds);
            if meets.any() {
                let ahead_m = block.normal.dot(block.corners[0] - from);
                let reached = meets
                    & is_reached(block.normal.map(|it| it.times_sign_of(ahead_m)), ahead_m.abs());
                facets.extend(
                    reached
                        .lanes()
                        .filter(|&lane| block.tags[lane].mover.is_none())
                        .map(|lane| block.facet(lane, origin)),
                );
            }
        }
    }
}

/// They are sifted 64 at a time, with no branch for each.
#[derive(Clone, Copy)]
pub(crate) struct Blocks<'a> {
    nearby: &'a Nearby,
    bounds: &'a Aabb,
    /// A bit for each that is still to come, counted from `first`.
    first: usize,
    bits: u64,
}

impl Blocks<'_> {
    #[inline(always)]
    fn look(&mut self) {
        let outlines = self.nearby.outlines.iter().skip(self.first / 4).take(16);
        self.bits = outlines.enumerate().fold(0, |bits, (index, it)| {
            bits | u64::from(it.meet(self.bounds).bits()) << (4 * index)
        });
    }
}

impl<'a> Iterator for Blocks<'a> {
    type Item = &'a Block;

    #[inline(always)]
    fn next(&mut self) -> Option<&'a Block> {
        while self.bits == 0 {
            self.first += 64;
            if self.first >= self.nearby.blocks.len() {
                return None;
            }
            self.look();
        }
        let index = self.first + self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        self.nearby.blocks.get(index)
    }
}
