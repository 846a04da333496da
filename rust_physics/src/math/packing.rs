//! Putting four cars' values side by side in wider lanes, and taking them out again.

use fearless_simd::prelude::*;
use fearless_simd::{f32x4, mask32x16};

use super::{FourCars, Lanes, Mask, Vec3};

/// One for each car of a pack.
pub(crate) type Four<'a, T> = [&'a T; 4];

pub(crate) trait Pack {
    type Packed<S: Simd>;

    /// All must have the same [`Pack::form`].
    fn pack<S: Simd>(simd: S, cars: Four<Self>) -> Self::Packed<S>;

    fn unpack<S: Simd>(packed: &Self::Packed<S>, car: usize) -> Self;

    /// Shifts in a bit for each part that it may or may not have.
    fn form(&self, bits: u32) -> u32 {
        bits
    }
}

impl Pack for Lanes {
    type Packed<S: Simd> = Lanes<FourCars<S>>;

    #[cfg_attr(optimised, inline(always))]
    fn pack<S: Simd>(simd: S, [a, b, c, d]: Four<Self>) -> Self::Packed<S> {
        let low = f32x4::simd_from(simd, a.to_array()).combine(b.to_array());
        let high = f32x4::simd_from(simd, c.to_array()).combine(d.to_array());
        Lanes(low.combine(high), FourCars(simd))
    }

    #[cfg_attr(optimised, inline(always))]
    fn unpack<S: Simd>(packed: &Self::Packed<S>, car: usize) -> Self {
        Self::new(packed.0.as_slice().as_chunks().0[car & 3])
    }
}

impl Pack for Mask {
    type Packed<S: Simd> = Mask<FourCars<S>>;

    #[cfg_attr(optimised, inline(always))]
    fn pack<S: Simd>(simd: S, [a, b, c, d]: Four<Self>) -> Self::Packed<S> {
        let bits = a.bits() | b.bits() << 4 | c.bits() << 8 | d.bits() << 12;
        Mask(mask32x16::from_bitmask(simd, bits.into()), FourCars(simd))
    }

    #[cfg_attr(optimised, inline(always))]
    fn unpack<S: Simd>(packed: &Self::Packed<S>, car: usize) -> Self {
        Self::from_fn(|lane| packed.bits() >> (4 * car + lane) & 1 == 1)
    }
}

impl Pack for bool {
    type Packed<S: Simd> = Self;

    #[cfg_attr(optimised, inline(always))]
    fn pack<S: Simd>(_: S, cars: Four<Self>) -> Self {
        *cars[0]
    }

    #[cfg_attr(optimised, inline(always))]
    fn unpack<S: Simd>(packed: &Self, _: usize) -> Self {
        *packed
    }

    fn form(&self, bits: u32) -> u32 {
        bits << 1 | u32::from(*self)
    }
}

impl<T: Pack> Pack for Option<T> {
    type Packed<S: Simd> = Option<T::Packed<S>>;

    #[cfg_attr(optimised, inline(always))]
    fn pack<S: Simd>(simd: S, cars: Four<Self>) -> Self::Packed<S> {
        let [Some(a), Some(b), Some(c), Some(d)] = cars else { return None };
        Some(T::pack(simd, [a, b, c, d]))
    }

    #[cfg_attr(optimised, inline(always))]
    fn unpack<S: Simd>(packed: &Self::Packed<S>, car: usize) -> Self {
        Some(T::unpack(packed.as_ref()?, car))
    }

    fn form(&self, bits: u32) -> u32 {
        self.as_ref().map_or(bits << 1, |it| it.form(bits << 1 | 1))
    }
}

impl<const N: usize> Pack for [Lanes; N] {
    type Packed<S: Simd> = [Lanes<FourCars<S>>; N];

    #[cfg_attr(optimised, inline(always))]
    fn pack<S: Simd>(simd: S, [a, b, c, d]: Four<Self>) -> Self::Packed<S> {
        super::each(
            #[cfg_attr(optimised, inline(always))]
            |index| Lanes::pack(simd, [&a[index], &b[index], &c[index], &d[index]]),
        )
    }

    #[cfg_attr(optimised, inline(always))]
    fn unpack<S: Simd>(packed: &Self::Packed<S>, car: usize) -> Self {
        super::each(|index| Lanes::unpack(&packed[index], car))
    }
}

/// Implements [`Pack`] for a struct that is generic over its width, field by field.
macro_rules! pack {
    ($name:ident { $($field:ident),* $(,)? }) => {
        $crate::math::pack!($name => $name<$crate::math::FourCars<S>>, $name { $($field),* });
    };
    ($narrow:ty => $packed:ty, $name:ident { $($field:ident),* }) => {
        impl $crate::math::Pack for $narrow {
            type Packed<S: fearless_simd::Simd> = $packed;

            #[cfg_attr(optimised, inline(always))]
            fn pack<S: fearless_simd::Simd>(simd: S, [a, b, c, d]: [&Self; 4]) -> $packed {
                $name {
                    $($field: $crate::math::Pack::pack(simd, [&a.$field, &b.$field, &c.$field, &d.$field])),*
                }
            }

            #[cfg_attr(optimised, inline(always))]
            fn unpack<S: fearless_simd::Simd>(packed: &$packed, car: usize) -> Self {
                Self { $($field: $crate::math::Pack::unpack::<S>(&packed.$field, car)),* }
            }

            fn form(&self, bits: u32) -> u32 {
                $(let bits = $crate::math::Pack::form(&self.$field, bits);)*
                bits
            }
        }
    };
}
pub(crate) use pack;

pack!(Vec3<Lanes> => Vec3<Lanes<FourCars<S>>>, Vec3 { x, y, z });
