//! Where the driving aids have their say in a step, before the wheels meet the ground.

use super::assists::{Attitude, Lean, RollControl};
use super::corner::Corners;
use super::{Car, CarModel, Chassis, Controls};
use crate::math::Bounded;
use crate::tyre::PEAK_NORMALISED_SLIP;

impl Car {
    #[inline(always)]
    pub(super) fn assist(&mut self, model: &CarModel, steer: f32, chassis: &Chassis, dt: f32) {
        let held = self.held_steer;
        (self.held_steer, self.steer, self.stabilising) = (steer, steer, 0.0);
        if model.steering_help.is_none() && model.stability_control.is_none() {
            return;
        }
        let attitude = self.attitude(model, chassis.spin.y);
        if let Some(help) = &model.steering_help {
            self.held_steer = help.ramped(held, steer, dt);
            self.steer = help.steer(self.held_steer, &attitude);
        }
        if let Some(control) = &model.stability_control {
            self.stabilising = control.demand(&attitude);
        }
    }

    /// The first and last axles' slip and sharpness. A wheel in the air has no slip, so each axle
    /// is judged by the wheel that carries more.
    #[inline(always)]
    pub(super) fn axle_slips(&self, model: &CarModel) -> [(f32, f32); 2] {
        [0, model.last_lane()].map(|left| {
            let (wheels, left) = (&self.wheels[left / 4], left % 4);
            let load_n = wheels.readings.load_n;
            let lane = left + usize::from(load_n.lane(left + 1) > load_n.lane(left));
            (wheels.carcass.tan_angle.lane(lane), wheels.carcass.grip.sharpness_y.lane(lane))
        })
    }

    #[inline(always)]
    pub(super) fn attitude(&self, model: &CarModel, yaw_radps: f32) -> Attitude {
        let [front, rear] = self.axle_slips(model);
        let friction = self.wheels[0].friction(&model.wheels[0]);
        let friction = 0.5 * (friction.lane(0) + friction.lane(1));
        let usable = (model.tipping_g / friction).at_most(1.0);
        Attitude {
            speed_mps: self.progress.speed_mps,
            slip: [front.0, rear.0],
            peak_slip: [front.1, rear.1].map(|sharpness| usable * PEAK_NORMALISED_SLIP / sharpness),
            friction: usable * friction,
            usable,
            yaw_radps: if self.progress.grounded { yaw_radps } else { 0.0 },
        }
    }

    /// The controls as they are left by the assists that only some cars have.
    #[inline(never)]
    pub(super) fn restrain(
        &mut self,
        model: &CarModel,
        controls: &Controls,
        chassis: &Chassis,
    ) -> Controls {
        let mut controls = *controls;
        if let Some(control) = &model.roll_control {
            controls.handbrake *= self.control_roll(control, model, chassis);
        }
        model
            .body_assists
            .as_ref()
            .map_or(controls, |spec| self.yield_controls(spec, model, &controls))
    }

    /// Holds the steering back, and gives the factor on the handbrake.
    fn control_roll(&mut self, control: &RollControl, model: &CarModel, chassis: &Chassis) -> f32 {
        let loads_n = self.wheels.iter().map(|it| it.readings.load_n);
        let (sideways_n, all_n) = loads_n
            .fold((0.0, 0.0), |sums, it| (sums.0 + (it * Corners::SIDE).sum(), sums.1 + it.sum()));
        let attitude = self.attitude(model, chassis.spin.y);
        let sideways_mps = chassis.velocity.x - chassis.spin.y * model.ends_ahead_m[0];
        let lean = Lean {
            transfer: sideways_n / all_n.at_least(1.0),
            roll_radps: -chassis.spin.z,
            going_rad: libm::atanf(sideways_mps / attitude.speed_mps.at_least(1.0)),
        };
        self.steer = control.steer(self.steer, &attitude, &lean);
        control.handbrake(&attitude)
    }
}
