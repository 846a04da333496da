//! The rider, who balances by a torque at the handlebars, and at a walk by putting a foot down.
//!
//! The gains follow a full lean each way, with braking, from 3 to 55 m/s, on machines of 170 to 420 kg.

use super::{FRONT, Motorcycle, MotorcycleModel, REAR};
use crate::math::{Bounded, STANDARD_GRAVITY_MPS2 as G, Vec3, follow, lerp, snap};
use crate::tyre::PEAK_NORMALISED_SLIP;
use crate::vehicle::contact::Contact;
use crate::vehicle::{Car, CarModel, Chassis, WheelGround, Wrench};

/// The aim moves this fast at most, and settles at this rate.
const AIMING_RADPS: f32 = 1.1;
const AIMING_PER_S: f32 = 8.0;
/// The roll that the rider asks for each radian of lean that is missing, and the rate at which missing roll is made up.
const LEAN_GAIN_PER_S: f32 = 3.3;
const ROLL_GAIN_PER_S: f32 = 7.2;
const MOST_ROLL_RADPS: f32 = 1.3;
/// The rate at which a steady torque is learnt.
const TRIM_PER_S: f32 = 4.0;
/// At a low speed the rider places the handlebars, as a spring that rings at this rate. It has half that hold at this speed.
const HOLD_RADPS: f32 = 110.0;
const HOLD_MPS: f32 = 8.3;
/// The arms' damping over the fork's inertia, and the share of it that is left at speed.
const DAMPING_PER_S: f32 = 88.0;
const FAST_DAMPING_SHARE: f32 = 0.24;
/// At speed the rider pushes against these shares of the trail's moment, and of the front wheel's gyroscopic one.
const PUSH_SHARE: f32 = 0.54;
const SPIN_SHARE: f32 = 1.1;
/// With the front tyre past its peak, the rider eases off with this share of that hold.
const EASING_SHARE: f32 = 0.27;
/// The time constant with which roll is felt.
const FEELING_S: f32 = 0.08;
/// No ground counts as softer than this. On ground with no firmness the rider would lean on this share of the usual grip.
const SOFTEST: f32 = 0.35;
const LOOSE_SHARE: f32 = 0.6;
/// The share of the lock that a steady turn may take. The rest is for balance.
const LOCK_SHARE: f32 = 0.55;
/// Feet bring it upright at this rate. They can hold it at this lean, and reach the ground to this one.
const FEET_RADPS: f32 = 5.0;
const HELD_RAD: f32 = 0.7;
const REACH_RAD: f32 = 0.7;
/// Past this lean it has fallen, and the rider lets go.
const FALLEN_RAD: f32 = 1.25;
/// It is paddled backwards no faster than this.
const BACKWARDS_MPS: f32 = 1.2;
/// The rider minds the lean in full from one over this angle.
const LEANING_PER_RAD: f32 = 3.0;
/// The time to squeeze the brake fully on, upright and leaning.
const SQUEEZE_S: [f32; 2] = [0.2, 1.0];
/// Leaning, the brake takes this share of the grip that is left. With the lever full on, cornering takes this share of what it would.
const LEANING_BRAKE_SHARE: f32 = 0.8;
const BRAKING_LEAN_SHARE: f32 = 0.7;
/// The rider stands it up to this lean, at about this rate, before it has slowed to a walk.
const STOPPING_RAD: f32 = 0.15;
const STANDING_UP_RADPS: f32 = 0.3;
/// A pedal is let off over this much pitch, and the rider sees this far ahead.
const EASING_RAD: f32 = 0.1;
const FORESIGHT_S: f32 = 0.2;

/// What the rider goes by, while on the wheels.
struct Felt {
    speed_mps: f32,
    roll_radps: f32,
    /// The front wheel's angular momentum, and how far its slip is past the peak.
    spin_nms: f32,
    sliding: f32,
    /// On loose ground the rider is slower too.
    firmness: f32,
}

impl MotorcycleModel {
    /// The lean that balances a turn, given the one that would on tyres with no width.
    fn lean_rad(&self, ideal_rad: f32) -> f32 {
        ideal_rad + libm::asinf(self.crown_m * libm::sinf(ideal_rad) / self.height_m)
    }

    /// The sideways acceleration, in g, that a lean balances.
    pub fn cornering_g(&self, lean_rad: f32) -> f32 {
        self.height_m * libm::sinf(lean_rad) / (self.height_m * libm::cosf(lean_rad) + self.crown_m)
    }

    /// The lean that full steer asks for, on tyres with no width.
    pub(in crate::vehicle) fn full_steer_rad(&self, speed_mps: f32, friction: f32) -> f32 {
        let curvature =
            libm::tanf(LOCK_SHARE * self.lock_rad) * self.fork.axis.y / self.wheelbase_m;
        let rider = &self.spec.rider;
        libm::atanf(
            (curvature * speed_mps * speed_mps / G)
                .at_most(rider.grip_share * friction)
                .at_most(self.cornering_g(rider.lean_rad)),
        )
    }
}

impl Car {
    /// What the rider leaves for cornering. To brake, they stand it up a little.
    pub(in crate::vehicle) fn cornering_friction(&self, model: &CarModel) -> f32 {
        self.least_friction(model)
            * lerp(LOOSE_SHARE, 1.0, self.firmness())
            * lerp(
                1.0,
                BRAKING_LEAN_SHARE,
                self.motorcycle.wanted_brake * self.motorcycle.wanted_brake,
            )
    }

    /// How promptly the ground lets the front tyre answer, up to 1.
    fn firmness(&self) -> f32 {
        self.wheels[0].underfoot.stiffness.lane(FRONT).within(SOFTEST, 1.0)
    }

    /// The lesser of its two tyres'.
    fn least_friction(&self, model: &CarModel) -> f32 {
        let friction = self.wheels[0].friction(&model.wheels[0]);
        friction.lane(FRONT).at_most(friction.lane(REAR))
    }

    /// Eases the throttle and the brake as a wheel lifts, and as leaning takes up the grip.
    pub(in crate::vehicle) fn ease_pedals(
        &mut self,
        own: &MotorcycleModel,
        model: &CarModel,
        chassis: &Chassis,
        dt: f32,
    ) {
        let (rider, Motorcycle { lean_rad, pitch_rad, feet, .. }) =
            (&own.spec.rider, self.motorcycle);
        // A leaning machine's nose rises in its own axes as it turns.
        let rising_radps =
            chassis.spin.x * libm::cosf(lean_rad) - chassis.spin.y * libm::sinf(lean_rad);
        let (soon_rad, load_n) =
            (pitch_rad + FORESIGHT_S * rising_radps, self.wheels[0].readings.load_n);
        let room = |lifted: usize, spare_rad: f32| {
            if load_n.lane(lifted) > 0.0 { 1.0 } else { (spare_rad / EASING_RAD).within(0.0, 1.0) }
        };
        let (friction, cornering_g) =
            (self.least_friction(model), own.cornering_g(lean_rad.within(-FALLEN_RAD, FALLEN_RAD)));
        let most_g = rider.grip_share * friction;
        let spare_g = (most_g * most_g - cornering_g * cornering_g).at_least(0.0).sqrt()
            * LEANING_BRAKE_SHARE;
        let effort = self.wheels[0].carcass.effort_squared().lane(REAR).sqrt()
            / (PEAK_NORMALISED_SLIP * rider.grip_share);
        let steerable = 2.0 * load_n.lane(FRONT) / model.wheels[0].resting_load_n.lane(FRONT) - 0.3;
        let traction = lerp(
            1.0,
            (3.0 * (1.0 - effort)).at_most(steerable).within(0.0, 1.0),
            (LEANING_PER_RAD * lean_rad.abs()).at_most(1.0),
        );
        let paddling = if self.powertrain.gearbox.gear < 0 {
            (BACKWARDS_MPS + self.progress.speed_mps).within(0.0, 1.0)
        } else {
            1.0
        };
        let brakes_g = model.as_towed().brakes_n * model.per_mass / G;
        let pedals = &mut self.pedals;
        pedals.throttle = snap(pedals.throttle.at_most(
            room(FRONT, rider.wheelie_rad - soon_rad).at_most(traction).at_most(paddling),
        ));
        let leaning = (LEANING_PER_RAD * lean_rad.abs()).at_most(1.0);
        self.motorcycle.wanted_brake = pedals.brake;
        let squeezed = self.motorcycle.brake + dt / lerp(SQUEEZE_S[0], SQUEEZE_S[1], leaning);
        let standing_s = (lean_rad.abs() - STOPPING_RAD).at_least(1e-3) / STANDING_UP_RADPS;
        let stopping_g = (self.progress.speed_mps.abs() - 0.6 * rider.feet_below_mps).at_least(0.0)
            / (standing_s * G);
        let most = lerp(1.0, spare_g / brakes_g.at_least(spare_g).at_least(0.01), leaning)
            .at_most(squeezed);
        let most = if lean_rad.abs() > STOPPING_RAD && feet < 1.0 {
            most.at_most(stopping_g / brakes_g.at_least(0.01))
        } else {
            most
        };
        self.motorcycle.brake = snap(pedals.brake.at_most(most));
        pedals.brake = snap(self.motorcycle.brake * room(REAR, 0.5 * rider.wheelie_rad + soon_rad));
    }

    /// Steers, given all that acts on the machine. It returns what acts on its owner's body, and the road's moment on the handlebars.
    pub(in crate::vehicle) fn ride(
        &mut self,
        (own, model): (&MotorcycleModel, &CarModel),
        contact: &Contact,
        chassis: &Chassis,
        ground: &(impl WheelGround + ?Sized),
        mut outside: Wrench,
        dt: f32,
    ) -> (Wrench, f32) {
        let (rider, speed_mps, sky) =
            (&own.spec.rider, self.progress.speed_mps, ground.pose().1.to_local(Vec3::UP));
        let firmness = self.firmness();
        let full_rad = own.full_steer_rad(speed_mps, self.cornering_friction(model));
        let (wheels, state, steer) = (&mut self.wheels[0], &mut self.motorcycle, self.steer);
        state.lean_rad = snap(libm::atan2f(sky.x, sky.y));
        let roll_radps = chassis.spin.z - chassis.spin.y * sky.z / sky.y.at_least(0.3);
        let is_riding = state.lean_rad.abs() < FALLEN_RAD && self.progress.grounded;
        let aiming_radps = (AIMING_PER_S * (own.lean_rad(-steer * full_rad) - state.aim_rad))
            .within(-AIMING_RADPS, AIMING_RADPS);
        state.aim_rad = snap(state.aim_rad + aiming_radps * dt);
        let is_in_reach =
            is_riding && state.lean_rad.abs() < REACH_RAD && rider.feet_below_mps > 0.0;
        state.feet = if is_in_reach {
            snap((3.0 - 3.0 * speed_mps.at_least(0.0) / rider.feet_below_mps).within(0.0, 1.0))
        } else {
            0.0
        };

        let spin_nms =
            model.wheels[0].running.inertia_kgm2.lane(FRONT) * wheels.spin_radps.lane(FRONT);
        let (slip, peak) = (
            wheels.carcass.tan_angle.lane(FRONT),
            PEAK_NORMALISED_SLIP / wheels.carcass.grip.sharpness_y.lane(FRONT),
        );
        let felt = Felt {
            speed_mps,
            roll_radps,
            spin_nms,
            sliding: slip - slip.within(-peak, peak),
            firmness,
        };
        let holding_nms = state.steer_by_hand(own, steer, is_riding.then_some(felt), dt);
        outside.torque.z += state.propping_nm(own, model, roll_radps);
        let road_nm = own.fork.moment_nm(&model.wheels[0], wheels, contact, chassis);
        let wrench = state.swing(
            own,
            outside,
            road_nm + state.torque_nm,
            own.spec.damper_nms_per_rad + holding_nms,
            dt,
        );
        if let Some(profile) = &model.wheels[0].profile {
            let grip_n =
                contact.forward * wheels.readings.forward_n + contact.left * wheels.readings.left_n;
            wheels.lift_n = grip_n.dot(profile.slide)
                - model.wheels[0].running.suspension.mass_kg
                    * profile.slide.z
                    * (wrench.force.z * model.per_mass);
        }
        self.held_steer =
            (0.0 - state.aim_rad / own.lean_rad(full_rad).at_least(0.01)).within(-1.0, 1.0);
        self.steer = 0.0 - state.steer_rad / own.lock_rad.at_least(0.01);
        (wrench, -road_nm)
    }
}

impl Motorcycle {
    /// Sets the rider's torque, and gives the damping of their arms. To lean further left, they first steer right.
    fn steer_by_hand(
        &mut self,
        own: &MotorcycleModel,
        steer: f32,
        felt: Option<Felt>,
        dt: f32,
    ) -> f32 {
        let (most_nm, fork) = (own.spec.rider.torque_nm, &own.fork);
        let (hold_nm, damping_nms) =
            (fork.inertia_kgm2 * HOLD_RADPS * HOLD_RADPS, fork.inertia_kgm2 * DAMPING_PER_S);
        let Some(Felt { speed_mps, roll_radps, spin_nms, sliding, firmness }) = felt else {
            (self.trim_nm, self.torque_nm) =
                (0.0, snap((-0.02 * hold_nm * self.steer_rad).within(-most_nm, most_nm)));
            return if most_nm > 0.0 { damping_nms } else { 0.0 };
        };
        self.roll_radps = follow(self.roll_radps, roll_radps, FEELING_S, dt);
        let wanted_radps = (LEAN_GAIN_PER_S * firmness * (self.aim_rad - self.lean_rad))
            .within(-MOST_ROLL_RADPS, MOST_ROLL_RADPS);
        // The sideways acceleration, beyond that which balances its lean, that rolls it as is wanted.
        let extra_mps2 = -1.3 * own.height_m * ROLL_GAIN_PER_S * (wanted_radps - self.roll_radps);
        let curvature = (G * own.cornering_g(self.lean_rad) + extra_mps2)
            / (speed_mps * speed_mps).at_least(1.0);
        let balancing_rad =
            libm::atanf(own.wheelbase_m * curvature * libm::cosf(self.lean_rad) / fork.axis.y);
        let placed_rad = lerp(balancing_rad, -steer * own.lock_rad, self.feet)
            .within(-own.lock_rad, own.lock_rad);
        let hold = 1.0 / (1.0 + speed_mps * speed_mps / (HOLD_MPS * HOLD_MPS));
        let pushing_nm = fork.axis.y
            * (PUSH_SHARE * own.spec.trail_m * own.front_kg * extra_mps2
                - SPIN_SHARE * spin_nms * wanted_radps);
        let torque_nm = hold * hold_nm * (placed_rad - self.steer_rad) + (1.0 - hold) * pushing_nm;
        let is_steady = (self.aim_rad - self.lean_rad).abs() < 0.15 && self.feet == 0.0;
        let gained_nm = if is_steady { (1.0 - hold) * pushing_nm } else { -self.trim_nm };
        self.trim_nm = snap(
            (self.trim_nm + TRIM_PER_S * firmness * gained_nm * dt)
                .within(-0.5 * most_nm, 0.5 * most_nm),
        );
        // More steering gets nothing from a tyre that slides.
        let eased_nm = EASING_SHARE * hold_nm * sliding * (1.0 - self.feet);
        self.torque_nm = snap(
            ((torque_nm + self.trim_nm).within(-most_nm, most_nm) + eased_nm)
                .within(-most_nm, most_nm),
        );
        if most_nm > 0.0 { lerp(FAST_DAMPING_SHARE, 1.0, hold) * damping_nms } else { 0.0 }
    }

    /// The roll torque from the rider's feet, and from the upright assist.
    fn propping_nm(&self, own: &MotorcycleModel, model: &CarModel, roll_radps: f32) -> f32 {
        let (mass_kg, assist) = (model.spec.body.mass_kg, own.spec.rider.upright_assist);
        let (tipping_nm, inertia_kgm2) = (
            mass_kg * G * own.height_m,
            model.inertia_kgm2.z + mass_kg * own.height_m * own.height_m,
        );
        let righting_nm = inertia_kgm2
            * FEET_RADPS
            * (FEET_RADPS * (self.aim_rad - self.lean_rad) - 2.0 * roll_radps);
        let wanted_nm = righting_nm - tipping_nm * libm::sinf(self.lean_rad - self.aim_rad);
        let most_nm = tipping_nm * (self.feet * HELD_RAD + 2.0 * assist);
        (wanted_nm * self.feet.at_least(assist)).within(-most_nm, most_nm)
    }
}
