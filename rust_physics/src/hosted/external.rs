//! What the host does to the body besides applying our force: gravity, damping, a tow rope.
//!
//! None of that is an input, yet the car must predict the body's motion over a tick. So it is
//! inferred from how the last ticks turned out.

use serde::Serialize;

use crate::math::{Bounded, Lanes, Vec3};

/// An acceleration that is inferred from samples, and that shrugs off a blow.
///
/// The median of three ignores a collision that lasts one tick. A limit on the rate of change
/// bounds what a longer one can do.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Inferred {
    pub estimate: Lanes,
    pub recent: [Lanes; 2],
}

impl Inferred {
    /// How fast the estimate may change, in m/s^3 or rad/s^3.
    const MAX_RATE: f32 = 60.0;

    pub fn new(guess: Vec3) -> Self {
        let guess = pack(guess);
        Self { estimate: guess, recent: [guess; 2] }
    }

    #[inline(always)]
    pub fn observe(&mut self, sample: Vec3, dt: f32) {
        let (sample, [a, b]) = (pack(sample), self.recent);
        let median = sample.within(a.at_most(b), a.at_least(b));
        let most = Self::MAX_RATE * dt;
        self.estimate = median.within(self.estimate - most, self.estimate + most).snap();
        self.recent = [sample, a];
    }

    #[inline(always)]
    pub fn get(&self) -> Vec3 {
        let [x, y, z, _] = self.estimate.to_array();
        Vec3::new(x, y, z)
    }
}

#[inline(always)]
fn pack(vector: Vec3) -> Lanes {
    Lanes::new([vector.x, vector.y, vector.z, 0.0])
}

#[cfg(test)]
mod tests {
    use super::*;

    const DT: f32 = 1.0 / 60.0;

    #[test]
    fn any_gravity_is_learnt_and_a_blow_is_not() {
        let jupiter = Vec3::new(0.0, -24.8, 0.0);
        let mut inferred = Inferred::new(Vec3::new(0.0, -9.81, 0.0));
        (0..30).for_each(|_| inferred.observe(jupiter, DT));
        assert_eq!(inferred.get(), jupiter);

        let blow = Vec3::new(900.0, 0.0, 0.0);
        inferred.observe(blow, DT);
        assert_eq!(inferred.get(), jupiter);
        inferred.observe(blow, DT);
        assert!((inferred.get() - jupiter).length() < 1.5);
    }
}
