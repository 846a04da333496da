//! How loud and how high each of a car's sounds is.

use super::clips::ENGINE_RPM;
use crate::contract::{output, surface, voice, wheel_output};
use crate::math::{Bounded, lerp};

/// How many [`voice`] codes there are.
pub const VOICES: usize = voice::CRASH + 1;

/// How quickly a level follows.
const EASING_PER_S: f32 = 18.0;
/// A level that is fading ends here, at -48 dB.
const QUIETEST: f32 = 0.004;
const LOUDEST_MPS: f32 = 45.0;
const HARDEST_HIT_MPS: f32 = 15.0;
const PITCHES: [f32; 2] = [0.05, 8.0];

/// How to play one voice's [`clip`](super::clip).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct VoiceLevel {
    /// A factor on its amplitude, from 0 to 1. At 0 it can be stopped.
    pub level: f32,
    /// A factor on its speed.
    pub pitch: f32,
}

/// A car in one frame, hosted or in a match.
#[derive(Clone, Copy, Debug, Default)]
pub struct Heard<'a> {
    /// Its `output` record. With none, as when the game is paused, every sound fades.
    pub gauges: &'a [f32],
    /// Its `wheel_output` records.
    pub wheels: &'a [f32],
    /// From its description.
    pub idle_rpm: f32,
    /// From its description.
    pub limiter_rpm: f32,
    /// The closing speed of its hardest impact since the last frame, or 0.
    pub hit_mps: f32,
}

/// Moves each voice on by a frame of `dt` seconds. Start with the default for each. The crash's level is above 0 only in a
/// frame in which it should be played. What is not a number counts as silence.
pub fn mix(voices: &mut [VoiceLevel; VOICES], car: &Heard<'_>, dt: f32) {
    let wanted = car.gauges.first_chunk().map(|gauges| loops(gauges, car));
    let share = 1.0 - libm::expf(-EASING_PER_S * dt.at_least(0.0));
    for (index, voice) in voices[..voice::CRASH].iter_mut().enumerate() {
        let [level, pitch] = wanted.map_or([0.0, voice.pitch], |all| all[index]);
        let (was, level) = (voice.level.within(0.0, 1.0), level.within(0.0, 1.0));
        let eased = lerp(was, level, share);
        voice.level = if eased.at_least(level) < QUIETEST { 0.0 } else { eased };
        voice.pitch = pitch.within(PITCHES[0], PITCHES[1]);
    }
    let hardness = (car.hit_mps / HARDEST_HIT_MPS).within(0.05, 1.0);
    let level = if car.hit_mps > 0.0 { hardness } else { 0.0 };
    voices[voice::CRASH] = VoiceLevel { level, pitch: lerp(1.3, 0.8, hardness) };
}

/// The level and the pitch that each looping voice is heading for.
fn loops(gauges: &[f32; output::STRIDE], car: &Heard<'_>) -> [[f32; 2]; voice::CRASH] {
    let rpm = gauges[output::RPM].abs();
    let revs = (rpm / car.limiter_rpm).within(0.0, 1.0);
    let cut = gauges[output::LIMITER].at_least(gauges[output::IGNITION_CUT]);
    let pull = gauges[output::ENGINE_LOAD].within(0.0, 1.0) * (1.0 - cut);
    let engine = if car.idle_rpm > 0.0 { lerp(0.4, 0.8, revs) } else { 0.25 * revs.sqrt() };
    let engine = engine * gauges[output::ENGINE_RUNNING];

    let pace = (gauges[output::SPEED_MPS].abs() / LOUDEST_MPS).within(0.0, 1.0);
    let wheels = car.wheels.as_chunks::<{ wheel_output::STRIDE }>().0;
    let (mut squeal, mut crunch) = (0.0, 0.0);
    for wheel in wheels.iter().filter(|it| it[wheel_output::LOAD_N] > 0.0) {
        let skid = wheel[wheel_output::SKID];
        // The built-in surfaces from grass to water give way under a tyre.
        if (surface::GRASS..=surface::WATER).contains(&(wheel[wheel_output::SURFACE] as usize)) {
            crunch += 0.5 * (pace + skid) / wheels.len() as f32;
        } else {
            squeal = skid.at_least(squeal);
        }
    }
    [
        [engine * pull, rpm / ENGINE_RPM],
        [0.5 * engine * (1.0 - pull), rpm / ENGINE_RPM],
        [0.35 * squeal, lerp(1.1, 0.88, squeal)],
        [crunch, 0.7 + 0.7 * pace],
        [0.5 * pace * pace, 0.7 + 0.8 * pace],
    ]
}
