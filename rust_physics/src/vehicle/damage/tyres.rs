//! Each wheel's own tyre. Those of the first and last axles are parts, and any between have a health apart from the parts.

use super::{Damage, Part, Shell};
use crate::error::{Error, ErrorKind};
use crate::math::{Bounded, Vec3, snap};
use crate::vehicle::spec::CarSpec;

/// The parts that are a lane's tyre. A single wheel is both sides', and a lone axle is both ends'.
fn parts(spec: &CarSpec, lane: usize) -> impl Iterator<Item = Part> {
    let (index, last) = (lane / 2, spec.axles.len() - 1);
    let is_single = spec.axles.get(index).is_some_and(|it| it.wheel_count() == 1);
    (0..4)
        .filter(move |it| index == [0, last][it / 2] && (is_single || it % 2 == lane % 2))
        .map(|it| Part::TYRES[it])
}

impl Damage {
    fn middle(spec: &CarSpec, lane: usize) -> Option<usize> {
        (1..spec.axles.len() - 1).contains(&(lane / 2)).then(|| lane - 2)
    }

    #[inline(always)]
    pub fn has_hurt_tyre(&self) -> bool {
        Part::TYRES
            .iter()
            .fold(!super::is_whole(&self.middle_tyres), |any, &it| any | (self.health(it) != 1.0))
    }

    /// `lane` is counted through the groups.
    pub fn tyre_health(&self, spec: &CarSpec, lane: usize) -> f32 {
        match Self::middle(spec, lane) {
            Some(index) => 1.0 - self.middle_tyres[index],
            None => parts(spec, lane).map(|it| self.health(it)).fold(1.0, Bounded::at_most),
        }
    }

    pub fn set_tyre(&mut self, spec: &CarSpec, lane: usize, health: f32) -> Result<(), Error> {
        if !(0.0..=1.0).contains(&health) {
            return Err(Error::new(
                ErrorKind::InvalidInput,
                format!("health is {health}; it must be from 0 to 1"),
            ));
        }
        Self::middle(spec, lane)
            .into_iter()
            .for_each(|it| self.middle_tyres[it] = snap(1.0 - health));
        parts(spec, lane).for_each(|it| self.health[it as usize] = snap(health));
        self.take_stock();
        Ok(())
    }

    /// Each takes what a tyre at an end would from a hit as near.
    pub(super) fn strike_middle_tyres(&mut self, spec: &CarSpec, point: Vec3, energy_j: f32) {
        let (shell, worth) =
            (Shell::of(spec), energy_j / (Part::RearLeftTyre.strength_j() * spec.damage.armour));
        for (index, axle) in spec.axles.iter().enumerate().take(spec.axles.len() - 1).skip(1) {
            for side in 0..axle.wheel_count() {
                let lost = &mut self.middle_tyres[2 * index + side - 2];
                *lost = snap((*lost + worth * shell.tyre_share(axle, side, point)).at_most(1.0));
            }
        }
    }
}
