//! ABS: it keeps each wheel turning, and keeps the car straight where one side has more grip.

use super::{AssistsSpec, SlipLimit};
use crate::math::{Bounded, Lanes};
use crate::vehicle::contact::Contact;
use crate::vehicle::shaft::Shaft;
use crate::vehicle::wheels::{Wheels, WheelsModel};

/// A front wheel may use more friction than its partner has, by this over the speed. The yaw that follows is then about the same at any speed.
const SPLIT_MPS: f32 = 5.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct AntiLock(SlipLimit);

impl AntiLock {
    pub fn new(spec: &AssistsSpec) -> Option<Self> {
        SlipLimit::abs(spec).map(Self)
    }

    /// The most torque that each brake may have. `wheel` is how each would spin with none, and `per_give` is one over its give.
    #[inline(always)]
    pub fn most_nm(
        &self,
        (model, wheels): (&WheelsModel, &Wheels),
        contact: &Contact,
        wheel: Shaft<Lanes>,
        per_give: Lanes,
    ) -> Lanes {
        let (forward_mps, load_n) = (contact.patch.forward_mps, contact.patch.load_n);
        let speed_mps = forward_mps.abs();
        let slip_mps = self.0.allowed_mps(&wheels.carcass, speed_mps * model.brakes.abs_slip_share);
        let slowest_radps = (speed_mps - slip_mps) * model.per_radius;
        let unbraked_radps = wheel.speed_radps(wheels.drive_nm).times_sign_of(forward_mps);
        let mut most_nm = ((unbraked_radps - slowest_radps) * per_give).at_least(0.0);

        // The rear takes the lower grip of its two sides.
        let ground = wheels.underfoot.grip[0];
        if ground != ground.across_axle() {
            let own = wheels.friction(model);
            let allowed = own * (ground.across_axle() / ground)
                + model.brakes.is_front.keep(SPLIT_MPS / speed_mps.at_least(1.0));
            most_nm = allowed
                .below(own)
                .select(most_nm.at_most(allowed * load_n * model.rolling_radius_m), most_nm);
        }
        (slowest_radps.above(0.0) & load_n.above(0.0)).select(most_nm, f32::MAX)
    }
}
