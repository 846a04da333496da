//! The wheels' side of the powertrain's step.
//!
//! A braked wheel is either held or slipping, and which depends on the torque that it is about to
//! get. Each is first taken to be as last step's torque would leave it. One that turns out not to
//! hold is released, and the torques are solved again.

use crate::math::{Lanes, Mask, each};
use crate::vehicle::brakes::Braked;
use crate::vehicle::shaft::Shaft;

/// A wheel that its brake holds gives this share of what a free one does. It is not zero, so that
/// a locked differential can still share torque between two held wheels.
const HELD_GIVE: f32 = 1e-3;

pub(crate) struct Axles<'a, const GROUPS: usize> {
    braked: &'a [Braked; GROUPS],
    held: [Mask; GROUPS],
    shafts: [[Shaft; 4]; GROUPS],
    last_nm: [[f32; 4]; GROUPS],
    pub drive_nm: [[f32; 4]; GROUPS],
}

impl<'a, const GROUPS: usize> Axles<'a, GROUPS> {
    #[inline(always)]
    pub fn new(braked: &'a [Braked; GROUPS], last_nm: [Lanes; GROUPS]) -> Self {
        let friction_nm: [_; GROUPS] = each(|group| braked[group].friction_nm(last_nm[group]));
        let held: [_; GROUPS] = each(|group| braked[group].holds(friction_nm[group]));
        let shafts = each(
            #[inline(always)]
            |group| {
                let (wheel, held) = (braked[group].wheel, held[group]);
                let held_give = wheel.give * HELD_GIVE;
                let free = held
                    .select(-(held_give * last_nm[group]), wheel.speed_radps(friction_nm[group]));
                let give = held.select(held_give, wheel.give);
                each(|lane| Shaft { free: free.lane(lane), give: give.lane(lane) })
            },
        );
        let last_nm = each(|group| last_nm[group].to_array());
        Self { braked, held, shafts, last_nm, drive_nm: [[0.0; 4]; GROUPS] }
    }

    #[inline(always)]
    pub(super) fn shafts(&self) -> &[[Shaft; 2]] {
        self.shafts.as_flattened().as_chunks().0
    }

    #[inline(always)]
    pub(super) fn last_nm(&self) -> &[[f32; 2]] {
        self.last_nm.as_flattened().as_chunks().0
    }

    /// The shafts, and the place for their new torques.
    #[inline(always)]
    pub(super) fn outputs(&mut self) -> (&[[Shaft; 2]], &mut [[f32; 2]]) {
        (
            self.shafts.as_flattened().as_chunks().0,
            self.drive_nm.as_flattened_mut().as_chunks_mut().0,
        )
    }

    /// Releases the wheels that cannot hold their new torque, and says whether there were any. None
    /// is ever taken back, so this ends.
    #[inline(always)]
    pub(super) fn release(&mut self) -> bool {
        let mut any = false;
        for (group, braked) in self.braked.iter().enumerate() {
            let friction_nm = braked.friction_nm(Lanes::new(self.drive_nm[group]));
            let slips = self.held[group] & !braked.holds(friction_nm);
            if slips.any() {
                let (free, give) = (braked.wheel.speed_radps(friction_nm), braked.wheel.give);
                for lane in (0..4).filter(|&lane| slips.keep(1.0).lane(lane) > 0.0) {
                    self.shafts[group][lane] =
                        Shaft { free: free.lane(lane), give: give.lane(lane) };
                }
                self.held[group] = self.held[group] & !slips;
                any = true;
            }
        }
        any
    }
}
