//! Live for Speed's OutGauge packet, which BeamNG.drive also sends.

use super::packet::Packet;
use super::sample::Sample;
use crate::contract::output;

/// The size of an OutGauge packet that ends with an id.
pub const OUTGAUGE_BYTES: usize = 96;
/// A reader that expects no id takes this many of them.
pub const OUTGAUGE_BYTES_WITHOUT_ID: usize = 92;

const SHOWS_TURBO: u16 = 1 << 13;
const PREFERS_KM: u16 = 1 << 14;
const PREFERS_BAR: u16 = 1 << 15;
const SHIFT_LIGHT: u32 = 1 << 0;
const HANDBRAKE_LIGHT: u32 = 1 << 2;
const TRACTION_LIGHT: u32 = 1 << 4;
const BATTERY_LIGHT: u32 = 1 << 9;
const ABS_LIGHT: u32 = 1 << 10;

const PA_PER_BAR: f32 = 1e5;
/// The shift light comes on at this share of the limiter's speed.
const SHIFT_SHARE: f32 = 0.95;
/// An assist lights its lamp once it takes this share away.
const ACTING_SHARE: f32 = 0.02;

impl Sample {
    /// The OutGauge packet. `id` tells cars apart at one port.
    pub fn outgauge(&self, id: i32) -> [u8; OUTGAUGE_BYTES] {
        let (gauges, fittings) = (&self.gauges, &self.fittings);
        let flags = PREFERS_KM | PREFERS_BAR | if fittings.has_turbo { SHOWS_TURBO } else { 0 };
        let (gear_from_reverse, player) = ((gauges[output::GEAR] + 1.0) as u8, 0);
        // Cars have no coolant or oil.
        let (coolant_c, fuel, oil_bar, oil_c) = (0.0, self.fuel(), 0.0, 0.0);

        let mut packet = Packet::new();
        packet.words([self.time_ms()]);
        packet.bytes(&fittings.initials);
        packet.bytes(&[0]);
        packet.bytes(&flags.to_le_bytes());
        packet.bytes(&[gear_from_reverse, player]);
        packet.floats([gauges[output::SPEED_MPS].abs(), gauges[output::RPM]]);
        packet.floats([gauges[output::TURBO_PA] / PA_PER_BAR, coolant_c, fuel, oil_bar, oil_c]);
        packet.words(self.lights_fitted_and_lit());
        packet.floats([gauges[output::THROTTLE], gauges[output::BRAKE], self.controls.clutch]);
        packet.bytes([[0; 16]; 2].as_flattened());
        packet.bytes(&id.to_le_bytes());
        packet.finish()
    }

    fn lights_fitted_and_lit(&self) -> [u32; 2] {
        let (gauges, fittings) = (&self.gauges, &self.fittings);
        let acts = |slot: usize| gauges[slot] > ACTING_SHARE;
        let lights = [
            (SHIFT_LIGHT, true, gauges[output::RPM] >= SHIFT_SHARE * fittings.limiter_rpm),
            (HANDBRAKE_LIGHT, true, self.controls.handbrake > 0.0),
            (TRACTION_LIGHT, fittings.has_traction_control, acts(output::TRACTION_CONTROL)),
            (BATTERY_LIGHT, true, gauges[output::ENGINE_RUNNING] == 0.0),
            (ABS_LIGHT, fittings.has_abs, acts(output::ABS)),
        ];
        let fitted = lights.iter().filter(|(_, is_fitted, _)| *is_fitted);
        fitted.fold([0; 2], |[all, lit], &(light, _, is_lit)| {
            [all | light, if is_lit { lit | light } else { lit }]
        })
    }
}
