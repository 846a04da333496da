//! Triangles and boxes, four at a time.

use arrayvec::ArrayVec;

use super::Triangle;
use crate::math::{Aabb, Affine, Bounded, Lanes, Mask, Vec3};

/// Four triangles that lie near each other. A spare lane holds a point.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Quad {
    pub corners: [Vec3<Lanes>; 3],
    /// The number that each has in its shape.
    pub numbers: [u32; 4],
    pub surfaces: [u8; 4],
    count: u8,
}

impl Quad {
    /// Of one to four.
    pub fn new(triangles: &[(u32, Triangle)]) -> Self {
        let point = Triangle { corners: [triangles[0].1.corners[0]; 3], surface: 0 };
        let all: [_; 4] =
            std::array::from_fn(|lane| triangles.get(lane).copied().unwrap_or((0, point)));
        Self {
            corners: [0, 1, 2].map(|corner| Vec3::from_lanes(all.map(|it| it.1.corners[corner]))),
            numbers: all.map(|it| it.0),
            surfaces: all.map(|it| it.1.surface),
            count: triangles.len() as u8,
        }
    }

    /// Gives `visit` all that `triangles` gives, in fours.
    #[inline]
    pub fn batch(
        triangles: impl FnOnce(&mut dyn FnMut(u32, Triangle)),
        mut visit: impl FnMut(&Self),
    ) {
        let mut pending = ArrayVec::<_, 4>::new();
        triangles(&mut |number, triangle| {
            pending.push((number, triangle));
            if pending.is_full() {
                visit(&Self::new(&pending.take()));
            }
        });
        if !pending.is_empty() {
            visit(&Self::new(&pending));
        }
    }

    #[inline(always)]
    pub fn boxes(&self) -> Boxes {
        Boxes::of(self.corners)
    }

    /// Those whose boxes touch this one.
    #[inline]
    pub fn each_near(&self, bounds: &Aabb, mut visit: impl FnMut(u32, Triangle)) {
        for lane in self.boxes().meet(bounds).lanes().filter(|&it| it < self.count.into()) {
            let corners = self.corners.each_ref().map(|it| it.lane(lane));
            visit(self.numbers[lane], Triangle { corners, surface: self.surfaces[lane] });
        }
    }

    #[inline]
    pub fn placed(&self, affine: &Affine) -> Self {
        let [a, b, c] = self.corners;
        Self { corners: [affine.points(a), affine.points(b), affine.points(c)], ..*self }
    }
}

/// Four boxes. One whose low corner is at `f32::MAX` meets nothing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Boxes {
    pub low: Vec3<Lanes>,
    pub high: Vec3<Lanes>,
}

impl Boxes {
    /// Round four triangles.
    #[inline(always)]
    pub fn of([a, b, c]: [Vec3<Lanes>; 3]) -> Self {
        let least = |a: Lanes, b: Lanes, c: Lanes| a.at_most(b).at_most(c);
        let most = |a: Lanes, b: Lanes, c: Lanes| a.at_least(b).at_least(c);
        Self {
            low: Vec3::new(least(a.x, b.x, c.x), least(a.y, b.y, c.y), least(a.z, b.z, c.z)),
            high: Vec3::new(most(a.x, b.x, c.x), most(a.y, b.y, c.y), most(a.z, b.z, c.z)),
        }
    }

    /// One round each of up to four sets of boxes.
    #[inline]
    pub fn round(sets: impl Iterator<Item = Self>) -> Self {
        let none = Self {
            low: Vec3::from([f32::MAX; 3]).splat(),
            high: Vec3::from([f32::MIN; 3]).splat(),
        };
        let mut all = [none; 4];
        all.iter_mut().zip(sets).for_each(|(room, it)| *room = it);
        let [a, b, c, d] = all;
        let least = |rows| Lanes::transpose(rows).into_iter().fold(f32::MAX.into(), Lanes::at_most);
        let most = |rows| Lanes::transpose(rows).into_iter().fold(f32::MIN.into(), Lanes::at_least);
        let rows = |a: Vec3<Lanes>, b: Vec3<Lanes>, c: Vec3<Lanes>, d: Vec3<Lanes>| {
            Vec3::new([a.x, b.x, c.x, d.x], [a.y, b.y, c.y, d.y], [a.z, b.z, c.z, d.z])
        };
        Self {
            low: rows(a.low, b.low, c.low, d.low).map(least),
            high: rows(a.high, b.high, c.high, d.high).map(most),
        }
    }

    #[inline(always)]
    pub fn lane(&self, lane: usize) -> Aabb {
        Aabb { low: self.low.lane(lane), high: self.high.lane(lane) }
    }

    #[inline(always)]
    pub fn meet(&self, bounds: &Aabb) -> Mask {
        self.meet_on_map(bounds)
            & !(self.low.y.above(bounds.high.y) | self.high.y.below(bounds.low.y))
    }

    /// The same, as seen from above.
    #[inline(always)]
    pub fn meet_on_map(&self, Aabb { low, high }: &Aabb) -> Mask {
        !(self.low.x.above(high.x)
            | self.low.z.above(high.z)
            | self.high.x.below(low.x)
            | self.high.z.below(low.z))
    }

    /// Boxes round these, once they have been moved, turned or scaled.
    #[inline]
    pub fn placed(&self, affine: &Affine) -> Self {
        let sizes = Affine { axes: affine.axes.map(|it| it.map(f32::abs)), origin: Vec3::ZERO };
        let middle = affine.points((self.low + self.high) * Lanes::splat(0.5));
        let half_m = sizes.points((self.high - self.low) * Lanes::splat(0.5));
        Self { low: middle - half_m, high: middle + half_m }
    }
}
