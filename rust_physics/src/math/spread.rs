//! Trying several wheels against four things each, in one vector.

use fearless_simd::prelude::*;
use fearless_simd::{f32x4, f32x16, u8x64};

use super::{FourCars, Lanes, OneCar, Vec3, Width};

/// Each four lanes are for one wheel.
pub(crate) trait Spread: Width {
    const WHEELS: usize;

    /// The same four for each wheel.
    fn repeat(self, values: Lanes) -> Lanes<Self>;

    /// Each wheel's own, in all of its lanes. `first` is the number of the first wheel.
    fn spread(self, values: Lanes, first: usize) -> Lanes<Self>;

    #[cfg_attr(optimised, inline(always))]
    fn repeats(self, &Vec3 { x, y, z }: &Vec3<Lanes>) -> Vec3<Lanes<Self>> {
        Vec3::new(self.repeat(x), self.repeat(y), self.repeat(z))
    }

    #[cfg_attr(optimised, inline(always))]
    fn spreads(self, Vec3 { x, y, z }: Vec3<Lanes>, first: usize) -> Vec3<Lanes<Self>> {
        Vec3::new(self.spread(x, first), self.spread(y, first), self.spread(z, first))
    }
}

impl Spread for OneCar {
    const WHEELS: usize = 1;

    #[cfg_attr(optimised, inline(always))]
    fn repeat(self, values: Lanes) -> Lanes {
        values
    }

    #[cfg_attr(optimised, inline(always))]
    fn spread(self, values: Lanes, first: usize) -> Lanes {
        values.lane(first).into()
    }
}

impl<S: Simd> Spread for FourCars<S> {
    const WHEELS: usize = 4;

    #[cfg_attr(optimised, inline(always))]
    fn repeat(self, values: Lanes) -> Lanes<Self> {
        Lanes(f32x16::block_splat(f32x4::simd_from(self.0, values.to_array())), self)
    }

    #[cfg_attr(optimised, inline(always))]
    fn spread(self, values: Lanes, _: usize) -> Lanes<Self> {
        const BYTES: [u8; 64] = {
            let (mut bytes, mut index) = ([0; 64], 0);
            while index < 64 {
                bytes[index] = (index / 16 * 4 + index % 4) as u8;
                index += 1;
            }
            bytes
        };
        Lanes(
            self.repeat(values).0.swizzle_dyn_within_blocks(u8x64::simd_from(self.0, BYTES)),
            self,
        )
    }
}
