//! Seeded random numbers.

/// A SplitMix64 generator: the same seed gives the same numbers on every machine.
#[derive(Clone, Debug, serde::Serialize)]
#[doc(hidden)]
pub struct Random(pub(crate) u64);

impl Random {
    /// A generator that starts from `seed`.
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// The next 64 random bits.
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ (mixed >> 31)
    }

    /// A number spread evenly between `low` and `high`.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        super::lerp(low, high, (self.bits() >> 40) as f32 / (1 << 24) as f32)
    }

    /// As [`Random::between`], for lengths on a map.
    pub(crate) fn within(&mut self, [low, high]: [f64; 2]) -> f64 {
        low + (high - low) * f64::from(self.between(0.0, 1.0))
    }

    /// 1 or -1.
    pub(crate) fn sign(&mut self) -> f64 {
        if self.chance(0.5) { 1.0 } else { -1.0 }
    }

    /// An index, as likely as its weight. At least one must be above 0.
    pub(crate) fn pick(&mut self, weights: &[f32]) -> usize {
        let mut left = self.between(0.0, weights.iter().sum());
        let is_reached = |weight: &f32| {
            left -= weight;
            left < 0.0
        };
        weights.iter().position(is_reached).unwrap_or(weights.len() - 1)
    }

    /// True with the given probability.
    pub fn chance(&mut self, probability: f32) -> bool {
        self.between(0.0, 1.0) < probability
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn seed_zero_starts_as_splitmix64_is_published_to() {
        assert_eq!(super::Random::new(0).bits(), 0xE220_A839_7B1D_CDAF);
    }
}
