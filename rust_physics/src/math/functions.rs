//! Trigonometry, `exp` and `ln` as minimax polynomials.
//!
//! Each states its error bound, and the tests below hold it to that against `f64`.

use std::f32::consts::{FRAC_1_PI, FRAC_PI_2, LN_2, LOG2_E, PI, SQRT_2};

use super::{Bounded, Lanes, Width, each};

/// Adding this rounds a float to a whole number, and leaves that number in the low bits.
const ROUNDER: f32 = 12_582_912.0;
const MANTISSA_BITS: u32 = 23;

impl<W: Width> Lanes<W> {
    /// Within 5e-7 for any input, and within 3e-6 of the result.
    #[cfg_attr(optimised, inline(always))]
    pub fn atan(self) -> Self {
        Self::atans([self])[0]
    }

    /// The angle of the point (`x`, this) from the X axis, from -pi to pi.
    #[cfg_attr(optimised, inline(always))]
    pub fn atan2(self, x: Self) -> Self {
        let angle = (self.abs() / x.abs().at_least(1e-9)).atan().at_most(FRAC_PI_2);
        x.below(0.0).select(PI - angle, angle).times_sign_of(self)
    }

    /// The [`Lanes::atan`] of each. One is a long chain of operations that wait for each other, so
    /// several, taken stage by stage, cost little more.
    #[cfg_attr(optimised, inline(always))]
    pub fn atans<const N: usize>(x: [Self; N]) -> [Self; N] {
        let t: [_; N] = each(
            #[cfg_attr(optimised, inline(always))]
            |i| x[i].abs().at_most(1.0) / x[i].abs().at_least(1.0),
        );
        let z: [_; N] = each(
            #[cfg_attr(optimised, inline(always))]
            |i| t[i] * t[i],
        );
        let high: [_; N] = each(
            #[cfg_attr(optimised, inline(always))]
            |i| {
                (-0.133_987_8 + 0.082_167_34 * z[i])
                    + z[i] * z[i] * (-0.035_519_484 + 0.007_373_865 * z[i])
            },
        );
        let series: [_; N] = each(
            #[cfg_attr(optimised, inline(always))]
            |i| (-0.333_253_95 + 0.198_618_52 * z[i]) + z[i] * z[i] * high[i],
        );
        let angle: [_; N] = each(
            #[cfg_attr(optimised, inline(always))]
            |i| t[i] + t[i] * z[i] * series[i],
        );
        each(
            #[cfg_attr(optimised, inline(always))]
            |i| x[i].abs().above(1.0).select(FRAC_PI_2 - angle[i], angle[i]).times_sign_of(x[i]),
        )
    }

    /// Within 3e-7 for inputs up to 100 in size.
    #[cfg_attr(optimised, inline(always))]
    pub fn sin(self) -> Self {
        Self::sins([self])[0]
    }

    /// The [`Lanes::sin`] of each, stage by stage.
    #[cfg_attr(optimised, inline(always))]
    pub fn sins<const N: usize>(x: [Self; N]) -> [Self; N] {
        // Pi in two parts, the first short enough to multiply exactly.
        const PI_HEAD: f32 = 3.140_625;
        const PI_TAIL: f32 = 9.676_536e-4;
        let shifted: [_; N] = each(
            #[cfg_attr(optimised, inline(always))]
            |i| x[i] * FRAC_1_PI + ROUNDER,
        );
        let rest: [_; N] = each(
            #[cfg_attr(optimised, inline(always))]
            |i| {
                let half_turns = shifted[i] - ROUNDER;
                x[i] - half_turns * PI_HEAD - half_turns * PI_TAIL
            },
        );
        let sin: [_; N] = each(
            #[cfg_attr(optimised, inline(always))]
            |i| rest[i].sin_within_quarter_turn(),
        );
        each(
            #[cfg_attr(optimised, inline(always))]
            |i| sin[i].with_bits(sin[i].to_bits() ^ (shifted[i].to_bits() << 31u32)),
        )
    }

    /// Within 4e-7 for inputs up to 6 in size.
    #[cfg_attr(optimised, inline(always))]
    pub fn cos(self) -> Self {
        (FRAC_PI_2 - self.abs()).sin()
    }

    /// [`Lanes::sin`] for inputs up to pi / 2 in size.
    #[cfg_attr(optimised, inline(always))]
    pub fn sin_within_quarter_turn(self) -> Self {
        let z = self * self;
        let series =
            (-0.166_666_57 + 0.008_333_017 * z) + z * z * (-0.000_198_066_13 + 2.600_051_6e-6 * z);
        self + self * z * series
    }

    /// Within 4e-7 of the result. Inputs are held within -80 to 80.
    #[cfg_attr(optimised, inline(always))]
    pub fn exp(self) -> Self {
        const LN_2_HEAD: f32 = 0.693_359_4;
        const LN_2_TAIL: f32 = -2.121_944_4e-4;
        let x = self.within(-80.0, 80.0);
        let shifted = x * LOG2_E + ROUNDER;
        let doublings = shifted - ROUNDER;
        let r = x - doublings * LN_2_HEAD - doublings * LN_2_TAIL;
        let z = r * r;
        let series = (0.499_992_3 + 0.166_671_14 * r) + z * (0.041_890_163 + 0.008_312_53 * r);
        self.with_bits(((1.0 + r) + z * series).to_bits() + (shifted.to_bits() << MANTISSA_BITS))
    }

    /// Within 2e-7, plus 2e-7 of the result, for positive normal inputs.
    #[cfg_attr(optimised, inline(always))]
    pub fn ln(self) -> Self {
        let bits = self.to_bits();
        let biased_exponent =
            self.with_bits((bits >> MANTISSA_BITS) | self.filled(ROUNDER).to_bits());
        let fraction = bits & self.filled(f32::from_bits((1 << MANTISSA_BITS) - 1)).to_bits();
        let mantissa = self.with_bits(fraction | self.filled(1.0).to_bits());
        let high = mantissa.above(SQRT_2);
        let exponent = biased_exponent - (ROUNDER + 127.0) + high.keep(1.0);
        let mantissa = high.select(mantissa * 0.5, mantissa);
        // ln m = 2 artanh((m - 1) / (m + 1))
        let s = (mantissa - 1.0) / (mantissa + 1.0);
        let z = s * s;
        exponent * LN_2 + s * (2.0 + z * (2.0 / 3.0 + z * (2.0 / 5.0 + z * (2.0 / 7.0))))
    }

    /// For a positive base. Within 2e-6 of the result, for results from 0.001 to 1000.
    #[cfg_attr(optimised, inline(always))]
    pub fn pow(self, exponent: Self) -> Self {
        (self.ln() * exponent).exp()
    }

    /// For inputs up to four million in size.
    #[cfg_attr(optimised, inline(always))]
    pub fn floor(self) -> Self {
        let nearest = (self + ROUNDER) - ROUNDER;
        nearest - nearest.above(self).keep(1.0)
    }

    /// Less the nearest whole number of periods, so within half a period of zero.
    #[cfg_attr(optimised, inline(always))]
    pub fn wrapped(self, period: f32) -> Self {
        self - ((self * (1.0 / period) + ROUNDER) - ROUNDER) * period
    }

    /// `cos(atan(x))`, which needs no trigonometry.
    #[cfg_attr(optimised, inline(always))]
    pub fn cos_atan(self) -> Self {
        1.0 / (1.0 + self * self).sqrt()
    }
}

#[cfg(test)]
#[allow(clippy::disallowed_methods)]
mod tests {
    use super::*;

    /// Checks `ours` against `exact` at 200,001 points, spread by `spread` from -1 to 1.
    fn check(
        ours: impl Fn(Lanes) -> Lanes,
        exact: impl Fn(f64) -> f64,
        spread: impl Fn(f64) -> f64,
        (absolute, relative): (f64, f64),
    ) {
        for step in -100_000..=100_000 {
            let x = spread(f64::from(step) / 100_000.0) as f32;
            let (got, want) = (f64::from(ours(x.into()).lane(0)), exact(x.into()));
            let bound = absolute + relative * want.abs();
            assert!((got - want).abs() <= bound, "at {x}: {got}, not {want}");
        }
    }

    #[test]
    fn atan_keeps_its_bounds() {
        for bound in [(5e-7, 0.0), (0.0, 3e-6)] {
            check(Lanes::atan, f64::atan, |u| u * 4.0, bound);
            check(Lanes::atan, f64::atan, |u| (u * 40.0).exp(), bound);
        }
        assert_eq!(Lanes::splat(f32::NEG_INFINITY).atan().lane(0), -FRAC_PI_2);
    }

    #[test]
    fn sin_and_cos_keep_their_bounds() {
        check(Lanes::sin, f64::sin, |u| u * 100.0, (3e-7, 0.0));
        check(Lanes::sin, f64::sin, |u| u * u * u, (0.0, 3e-7));
        check(Lanes::cos, f64::cos, |u| u * 6.0, (4e-7, 0.0));
        check(Lanes::cos_atan, |x| x.atan().cos(), |u| u * 50.0, (0.0, 2e-7));
    }

    #[test]
    fn floor_is_exact() {
        check(Lanes::floor, f64::floor, |u| u * 25_000.0, (0.0, 0.0));
        check(Lanes::floor, f64::floor, |u| u * u * u * 4e6, (0.0, 0.0));
    }

    #[test]
    fn exp_ln_and_pow_keep_their_bounds() {
        check(Lanes::exp, f64::exp, |u| u * 80.0, (0.0, 4e-7));
        check(Lanes::ln, f64::ln, |u| (u * 80.0).exp(), (2e-7, 2e-7));
        check(Lanes::ln, f64::ln, |u| u.exp(), (2e-7, 2e-7));
        check(|x| x.pow(1.5.into()), |x| x.powf(1.5), |u| (u * 4.6).exp(), (0.0, 2e-6));
    }
}
