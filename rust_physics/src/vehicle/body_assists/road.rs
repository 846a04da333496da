//! What keeps a car pointing the right way, upright, and on a road however that lies.

use super::situation::Situation;
use super::steer_yaw;
use crate::math::{Bounded, STANDARD_GRAVITY_MPS2};
use crate::vehicle::{Car, CarModel, Wrench};

/// Yaw help fades in between these speeds. At full strength it has this share of the say.
const HELPING_MPS: [f32; 2] = [2.0, 6.0];
const HELPING_SHARE: f32 = 0.6;
/// It allows this much slip, and takes out any more at this rate.
const FREE_SLIP_RAD: f32 = 0.1;
const SLIP_GAIN_PER_S: f32 = 4.0;
/// Gravity turns towards the road between these cosines of its slope, which are of 25 and 45 degrees, and these speeds.
const STEEP: [f32; 2] = [0.9, 0.7];
const HOLDING_MPS: [f32; 2] = [3.0, 6.0];
/// The guard leaves the tyres these shares of the moments that would tip a rigid car, in roll and in pitch.
const LEANING_SHARES: [f32; 2] = [0.45, 0.6];
/// With a wheel in the air, a lean of over this is put right by a spring and a damper.
const FREE_LEAN_RAD: f32 = 0.1;
const LEAN_GAIN_PER_S2: f32 = 150.0;
const LEAN_DAMPING_PER_S: f32 = 15.0;

fn ramp(value: f32, [from, full]: [f32; 2]) -> f32 {
    ((value - from) / (full - from)).within(0.0, 1.0)
}

/// Asks for the yaw of a car whose tyres do not slip, as far as their grip could bend its path.
pub(super) fn help_yaw(
    strength: f32,
    model: &CarModel,
    car: &Car,
    now: &Situation,
    wrench: &mut Wrench,
) {
    let (forward_mps, speed_mps) = (-now.velocity.z, now.speed_mps.at_least(1.0));
    let friction = car.wheels[0].friction(&model.wheels[0]).lane(0).at_most(model.tipping_g);
    let most_radps = friction * now.load_n * model.per_mass / speed_mps;
    let steered_radps = -forward_mps * libm::tanf(car.steer_rad(model)) / model.wheelbase_m;
    // The slip is that of the point which the car turns about, so that a tight turn has none.
    let sideways_mps = now.velocity.x + now.spin.y * (model.wheelbase_m - model.ends_ahead_m[0]);
    let slip = sideways_mps / speed_mps * forward_mps.signum();
    let wanted_radps = steered_radps.within(-most_radps, most_radps)
        - SLIP_GAIN_PER_S * (slip - slip.within(-FREE_SLIP_RAD, FREE_SLIP_RAD));
    steer_yaw(
        model,
        now,
        wanted_radps,
        strength * HELPING_SHARE * ramp(now.speed_mps, HELPING_MPS) * now.down,
        wrench,
    );
}

/// Cancels gravity, and pulls as hard into the road.
pub(super) fn hold_road(strength: f32, model: &CarModel, now: &Situation, wrench: &mut Wrench) {
    let share =
        strength * ramp(now.sky.dot(now.normal), STEEP) * ramp(now.velocity.z.abs(), HOLDING_MPS);
    wrench.force +=
        (now.sky - now.normal) * (share * model.spec.body.mass_kg * STANDARD_GRAVITY_MPS2);
}

/// Grip acts a centre of mass's height below it. What goes beyond a share of the wheels' own leverage is moved up to it.
pub(super) fn guard_tipping(strength: f32, model: &CarModel, now: &Situation, wrench: &mut Wrench) {
    let moment_nm = now.along_ground(wrench.force) * model.spec.body.centre_of_mass_height_m;
    let rolling_nm = LEANING_SHARES[0]
        * now.load_n
        * 0.5
        * model.spec.axles[0]
            .track_m
            .at_least(0.5 * model.spec.axles[model.spec.axles.len() - 1].track_m);
    let [diving_nm, rearing_nm] = model.ends_ahead_m.map(|it| LEANING_SHARES[1] * now.load_n * it);
    wrench.torque.z -= strength * (moment_nm.x - moment_nm.x.within(-rolling_nm, rolling_nm));
    wrench.torque.x += strength * (moment_nm.z - moment_nm.z.within(rearing_nm, diving_nm));

    let lean_rad = now.normal.x - now.normal.x.within(-FREE_LEAN_RAD, FREE_LEAN_RAD);
    if now.down < 1.0 && lean_rad != 0.0 {
        wrench.torque.z -= strength
            * model.inertia_kgm2.z
            * (LEAN_GAIN_PER_S2 * lean_rad + LEAN_DAMPING_PER_S * now.spin.z);
    }
}
