//! Boxes along the world's axes.

use super::Vec3;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Aabb {
    pub low: Vec3,
    pub high: Vec3,
}

/// It holds nothing.
impl Default for Aabb {
    fn default() -> Self {
        Self::around(Vec3::ZERO, Vec3::new(f32::MIN, f32::MIN, f32::MIN))
    }
}

impl Aabb {
    /// No point of it is further than this from the origin.
    #[inline]
    pub fn reach_m(&self) -> f32 {
        self.high.greatest(-self.low).length()
    }

    #[inline(always)]
    pub fn around(middle: Vec3, half_m: Vec3) -> Self {
        Self { low: middle - half_m, high: middle + half_m }
    }

    #[inline(always)]
    pub fn of(points: impl IntoIterator<Item = Vec3>) -> Self {
        points.into_iter().fold(Self::default(), |all, it| all.with(Self { low: it, high: it }))
    }

    #[inline(always)]
    pub fn with(self, other: Self) -> Self {
        Self { low: self.low.least(other.low), high: self.high.greatest(other.high) }
    }

    /// All that it passes through in a move.
    #[inline(always)]
    pub fn swept(self, step: Vec3) -> Self {
        Self { low: self.low + step.least(Vec3::ZERO), high: self.high + step.greatest(Vec3::ZERO) }
    }

    #[inline(always)]
    pub fn grown(self, by_m: f32) -> Self {
        Self { low: self.low.map(|it| it - by_m), high: self.high.map(|it| it + by_m) }
    }

    #[inline(always)]
    pub fn meets(&self, other: &Self) -> bool {
        is_in_order(self.low, other.high) & is_in_order(other.low, self.high)
    }

    #[inline(always)]
    pub fn holds(&self, other: &Self) -> bool {
        is_in_order(self.low, other.low) & is_in_order(other.high, self.high)
    }
}

#[inline(always)]
fn is_in_order(low: Vec3, high: Vec3) -> bool {
    (low.x <= high.x) & (low.y <= high.y) & (low.z <= high.z)
}
