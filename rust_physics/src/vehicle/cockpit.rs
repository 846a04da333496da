//! A car from the driver's seat: what can be felt there, and how its controls are worked.

use super::assists::Shifting;
use super::controls::Controls;
use super::model::CarModel;
use super::state::Car;
use crate::math::{Bounded, Lanes, STANDARD_GRAVITY_MPS2};
use crate::tyre::PEAK_NORMALISED_SLIP;

/// Slower than this, a braking driver pulls the handbrake too, so that reverse is not selected.
const HOLDING_MPS: f32 = 1.0;

/// However slowly the car goes, this much slip is not felt as too much.
const FREE_SLIP_MPS: f32 = 0.6;

/// Tracks slip in a turn, so their speeds must be this many times as far apart as if they did not.
const SKIDDING: f32 = 1.2;

/// What a practised driver knows of the car at this moment.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Feel {
    /// The tangent of the first and last axles' slip angles, positive when sliding to the left.
    pub slip: [f32; 2],
    /// The same where their grip peaks.
    pub peak_slip: [f32; 2],
    /// The tyres' friction on tarmac, as hot and as worn as they are.
    pub friction: f32,
    /// The factor on it from the ground under them.
    pub ground: f32,
    /// The driven wheels' slip ratio, and the most braked wheel's, over those at peak grip.
    pub wheelspin: f32,
    pub locking: f32,
    /// What no throttle would take and full throttle give in this gear, and what the full brake would
    /// take, given the grip.
    pub coasting_mps2: f32,
    pub thrust_mps2: f32,
    pub brakes_mps2: f32,
}

/// What a driver wants of the car.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Intent {
    pub throttle: f32,
    pub brake: f32,
    pub handbrake: f32,
    /// At the road wheels, positive to the left.
    pub steer_rad: f32,
    /// In a held drift, the steer itself, in place of that.
    pub drift_steer: Option<f32>,
    pub boost: f32,
    pub backwards: bool,
    pub declutch: bool,
    /// How hard it drives, 0 to 1, which decides the gear. At 1 it overrules an automatic.
    pub urgency: f32,
}

impl Car {
    pub fn feel(&self, model: &CarModel) -> Feel {
        let (mut sums, mut locking) = (Lanes::ZERO, 0.0);
        let mut motors_n = 0.0;
        for (wheels, model) in self.wheels.iter().zip(&model.wheels) {
            let ground = wheels.underfoot.grip[1];
            let speed_mps = wheels.readings.forward_mps;
            let peak_mps = PEAK_NORMALISED_SLIP * speed_mps.abs() / wheels.carcass.grip.sharpness_x;
            let effort = (wheels.spin_radps * model.rolling_radius_m - speed_mps)
                / peak_mps.at_least(FREE_SLIP_MPS);
            sums += Lanes::sums([
                model.present.keep(wheels.friction(model) / ground),
                model.present.keep(ground),
                model.drive_share * effort,
                model.present.keep(model.brakes.pedal_nm * model.per_radius),
            ]);
            motors_n += model
                .motors
                .as_ref()
                .map_or(0.0, |it| (it.most_nm(wheels.spin_radps) * model.per_radius).sum());
            let loaded = wheels.readings.load_n.above(0.25 * model.resting_load_n);
            locking = loaded.keep(-effort).largest().at_least(locking);
        }
        let [friction, ground, wheelspin, brakes_n] = sums.to_array();
        let [front, rear] = self.axle_slips(model);
        let (count, radius_m) =
            (model.wheel_count() as f32, model.wheels[0].rolling_radius_m.lane(0));
        let (per_mass, brakes_n) = self.train.trailer.map_or((model.per_mass, brakes_n), |it| {
            (1.0 / (model.spec.body.mass_kg + it.mass_kg), brakes_n + it.brakes_n)
        });
        let [coasting_mps2, thrust_mps2] =
            self.powertrain.torques_nm(&model.powertrain).map(|it| it * per_mass / radius_m);
        Feel {
            slip: [front.0, rear.0],
            peak_slip: [front.1, rear.1].map(|sharpness| PEAK_NORMALISED_SLIP / sharpness),
            friction: friction / count
                * model.motorcycle.as_ref().map_or(1.0, |it| it.spec.rider.grip_share.at_most(1.0)),
            ground: ground / count,
            wheelspin,
            locking,
            coasting_mps2,
            thrust_mps2: (thrust_mps2 + motors_n * per_mass)
                * self.harm.power.at_least(f32::EPSILON),
            brakes_mps2: brakes_n * per_mass * self.harm.braking,
        }
    }

    /// At the rim, positive to the right.
    #[inline(always)]
    pub fn steering_torque_nm(&self, model: &CarModel) -> f32 {
        let wheels = &self.wheels[0];
        let grip = wheels.readings.load_n.above(0.0).keep(wheels.friction(&model.wheels[0]));
        self.rack.torque_nm(
            &model.rack,
            self.progress.speed_mps,
            0.5 * (grip.lane(0) + grip.lane(1)),
        )
    }

    /// Where its steered wheels point, positive to the right.
    #[inline]
    pub fn steer_rad(&self, model: &CarModel) -> f32 {
        self.steer * model.spec.steering.lock_rad
    }

    /// The steer that bends its path as front wheels at this angle would, whatever it steers by.
    fn steer_for(&self, model: &CarModel, left_rad: f32) -> f32 {
        let (speed_mps, curvature) = (self.progress.speed_mps.abs(), || {
            libm::tanf(left_rad.within(-1.4, 1.4)) / model.wheelbase_m
        });
        let (asked, full) = match (&model.motorcycle, model.spec.drivetrain.skid_steering) {
            (Some(own), _) => {
                let speed_mps = speed_mps.at_least(HOLDING_MPS);
                (
                    libm::atanf(curvature() * speed_mps * speed_mps / STANDARD_GRAVITY_MPS2),
                    own.full_steer_rad(speed_mps, self.cornering_friction(model)),
                )
            }
            (_, Some(skid)) => (
                curvature()
                    * speed_mps.at_least(2.0 * HOLDING_MPS)
                    * model.spec.axles[0].track_m
                    * SKIDDING,
                skid.turn_mps,
            ),
            _ => (left_rad, model.spec.steering.lock_rad),
        };
        -asked / (full.at_least(0.01) * self.harm.steering)
    }

    /// The most sideways acceleration, in g, at which neither it nor its trailer tips.
    #[inline]
    pub fn tipping_g(&self, model: &CarModel) -> f32 {
        self.train.trailer.map_or(model.tipping_g, |it| it.tipping_g.at_most(model.tipping_g))
    }

    /// The controls that carry out an intent, whichever way this car is shifted and assisted.
    /// `before` is what the driver did last, since a button must come up between presses.
    pub fn operate(&self, model: &CarModel, intent: &Intent, before: &Controls) -> Controls {
        let (assists, gear) = (&model.spec.assists, self.powertrain.gearbox.gear);
        let wanted = match assists.shifting {
            _ if intent.backwards => -1,
            Shifting::Automatic if intent.urgency < 1.0 => gear.max(1),
            _ => self.powertrain.best_gear(&model.powertrain, intent.urgency, &self.progress),
        };
        let is_engaged =
            wanted.signum() == gear.signum() && !self.powertrain.gearbox.pedals_swapped;
        let is_wrong_way = f32::from(wanted.signum()) * self.progress.speed_mps < -HOLDING_MPS;
        let (throttle, brake) = match self.powertrain.gearbox.pedals_swapped {
            true => (1.0, 0.0),
            // A touch of throttle keeps the brake from selecting reverse.
            false if is_wrong_way => (1.0 / super::PEDAL_STEPS, 1.0),
            false if !is_engaged => (0.0, 1.0),
            false => (intent.throttle, intent.brake),
        };
        let is_holding = brake > 0.0 && self.progress.speed_mps.abs() < HOLDING_MPS;

        let steer = self.steer_for(model, intent.steer_rad);
        let controls = Controls {
            throttle,
            brake,
            steer: match (intent.drift_steer, &model.steering_help) {
                (Some(steer), _) => steer,
                (_, Some(help)) => help.asked_for(steer, &self.attitude(model, 0.0)),
                _ => steer,
            },
            handbrake: if is_holding { 1.0 } else { intent.handbrake },
            clutch: match assists.auto_clutch {
                _ if intent.declutch => 1.0,
                true => 0.0,
                false => self.powertrain.pedal(&model.powertrain, throttle, &self.progress),
            },
            boost: intent.boost,
            gear_lever: if is_wrong_way { 0 } else { wanted },
            buttons: match wanted - gear {
                _ if before.buttons != 0 => 0,
                1.. => Controls::SHIFT_UP,
                0 => 0,
                _ => Controls::SHIFT_DOWN,
            },
        };
        controls.quantised()
    }
}

impl CarModel {
    /// The factors on its first tyres' grip, along and across, from the surface with this id.
    pub fn grip_on(&self, surface: u8) -> [f32; 2] {
        self.wheels[0].surfaces.grip(surface)
    }
}
