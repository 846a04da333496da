//! Forza Motorsport 7's "Dash" packet: the 232 bytes of "Sled", then the dashboard's.
//!
//! Its axes are left-handed, with Z forwards. They are ours with Z mirrored, which also reverses
//! each turn about X and Y.

use super::packet::Packet;
use super::sample::{Sample, Wheel};
use crate::contract::{output, surface, wheel_output};
use crate::math::Bounded;

/// The size of a Forza "Dash" packet. One of all zeros says that the race is not on.
pub const FORZA_DASH_BYTES: usize = 311;

const PA_PER_PSI: f32 = 6894.757;
const REVERSE_GEAR: u8 = 0;
const TOP_GEAR: u8 = 10;
const NEUTRAL_GEAR: u8 = 11;
const LEAST_PERFORMANCE_INDEX: u32 = 100;

impl Sample {
    /// The Forza "Dash" packet. Its rear wheels are those of the last axle.
    pub fn forza_dash(&self) -> [u8; FORZA_DASH_BYTES] {
        let mut packet = Packet::new();
        self.write_motion(&mut packet);
        self.write_corners(&mut packet);
        self.write_kind(&mut packet);
        self.write_instruments(&mut packet);
        self.write_race(&mut packet);
        self.write_controls(&mut packet);
        packet.finish()
    }

    fn corners<T>(&self, read: impl Fn(&Wheel) -> T) -> [T; 4] {
        self.corners.map(|index| read(&self.wheels[index]))
    }

    fn write_motion(&self, packet: &mut Packet<FORZA_DASH_BYTES>) {
        let [pitch_radps, yaw_radps, roll_radps] = self.pitch_yaw_roll_radps();
        let [heading_rad, pitch_rad, roll_rad] = self.heading_pitch_roll_rad();
        let is_race_on = 1;
        packet.words([is_race_on, self.time_ms()]);
        packet.floats([
            self.fittings.limiter_rpm,
            self.fittings.idle_rpm,
            self.gauges[output::RPM],
        ]);
        packet.floats(self.right_up_forward(self.journey.acceleration));
        packet.floats(self.right_up_forward(self.body.velocity));
        packet.floats([-pitch_radps, -yaw_radps, roll_radps]);
        packet.floats([-heading_rad, -pitch_rad, roll_rad]);
    }

    fn write_corners(&self, packet: &mut Packet<FORZA_DASH_BYTES>) {
        let is_on = |ground: usize| {
            self.corners(|Wheel { slots, .. }| {
                slots[wheel_output::LOAD_N] > 0.0 && slots[wheel_output::SURFACE] == ground as f32
            })
        };
        let rumble = [0.0; 4];
        packet.floats(self.corners(|wheel| wheel.travel_share));
        packet.floats(self.corners(|wheel| wheel.slip_shares[0]));
        packet.floats(self.corners(|wheel| wheel.slots[wheel_output::SPIN_RADPS]));
        packet.words(is_on(surface::KERB).map(u32::from));
        packet.floats(is_on(surface::WATER).map(f32::from));
        packet.floats(rumble);
        packet.floats(self.corners(|wheel| wheel.slip_shares[1]));
        packet.floats(self.corners(|&Wheel { slip_shares: [x, y], .. }| (x * x + y * y).sqrt()));
        packet.floats(self.corners(|wheel| wheel.slots[wheel_output::TRAVEL_M]));
    }

    fn write_kind(&self, packet: &mut Packet<FORZA_DASH_BYTES>) {
        let drivetrain = match self.fittings.driven {
            [true, false] => 0,
            [false, _] => 1,
            [true, true] => 2,
        };
        let (ordinal, class, cylinders) = (0, 0, 0);
        packet.words([ordinal, class, LEAST_PERFORMANCE_INDEX, drivetrain, cylinders]);
    }

    fn write_instruments(&self, packet: &mut Packet<FORZA_DASH_BYTES>) {
        let (gauges, place) = (&self.gauges, self.body.position.map(|part| part as f32));
        let tread_f = |Wheel { slots, .. }: &Wheel| {
            let thirds_c = &slots[wheel_output::INNER_C..=wheel_output::OUTER_C];
            thirds_c.iter().sum::<f32>() / 3.0 * 1.8 + 32.0
        };

        packet.floats([place.x, place.y, -place.z, self.body.velocity.length()]);
        packet.floats([gauges[output::ENGINE_POWER_W], gauges[output::ENGINE_TORQUE_NM]]);
        packet.floats(self.corners(tread_f));
        packet.floats([
            gauges[output::TURBO_PA] / PA_PER_PSI,
            self.fuel(),
            self.journey.distance_m as f32,
        ]);
    }

    fn write_race(&self, packet: &mut Packet<FORZA_DASH_BYTES>) {
        let (race_s, standing) =
            self.contest.unwrap_or((self.journey.time_s as f32, Default::default()));
        let laps_s = [standing.best_lap_s, standing.last_lap_s, Some(standing.lap_s)];
        packet.floats(laps_s.map(|lap_s| lap_s.unwrap_or(0.0) as f32));
        packet.floats([race_s.at_least(0.0)]);
        packet.bytes(&(standing.laps as u16).to_le_bytes());
        packet.bytes(&[standing.position as u8]);
    }

    fn write_controls(&self, packet: &mut Packet<FORZA_DASH_BYTES>) {
        let (gauges, controls) = (&self.gauges, &self.controls);
        let pedals =
            [gauges[output::THROTTLE], gauges[output::BRAKE], controls.clutch, controls.handbrake];
        let gear = match gauges[output::GEAR] as i8 {
            ..0 => REVERSE_GEAR,
            0 => NEUTRAL_GEAR,
            forward => forward.cast_unsigned().min(TOP_GEAR),
        };
        let steer = libm::roundf(gauges[output::STEER] * f32::from(i8::MAX)) as i8;
        let (driving_line, brake_advice) = (0, 0);
        packet.bytes(&pedals.map(|pedal| libm::roundf(pedal * f32::from(u8::MAX)) as u8));
        packet.bytes(&[gear, steer.cast_unsigned(), driving_line, brake_advice]);
    }
}
