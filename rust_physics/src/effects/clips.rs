//! The sounds of a car, synthesised. All but the crash loop.

use std::f32::consts::TAU;

use libm::{expf, sinf};

use crate::contract::voice;
use crate::error::{Error, ErrorKind};
use crate::math::{Bounded, Random};

/// Samples in each second of a clip.
pub const CLIP_RATE_HZ: u32 = 22_050;
const RATE_HZ: f32 = CLIP_RATE_HZ as f32;
/// An engine's clip is of this speed, and holds this many cycles of two turns each.
pub(super) const ENGINE_RPM: f32 = 3000.0;
const CYCLES: usize = 10;
const CYCLE: usize = (RATE_HZ * 120.0 / ENGINE_RPM) as usize;
const MAX_CYLINDERS: usize = 16;
/// The other clips are multiples of half a second, so any even frequency joins up.
const HALF_SECOND: usize = CLIP_RATE_HZ as usize / 2;
const PEAK: f32 = 0.8;

/// The mono samples of one [`voice`], from -0.8 to 0.8. The engine's two voices are of a four-stroke engine with this many
/// `cylinders`, or with 0 of an electric motor. [`Description::cylinders`](crate::Description::cylinders) has a car's own.
///
/// # Errors
/// If there is no such voice, or there are over 16 cylinders.
pub fn clip(code: usize, cylinders: usize) -> Result<Vec<f32>, Error> {
    let refuse = |message| Err(Error::new(ErrorKind::InvalidInput, message));
    if cylinders > MAX_CYLINDERS {
        return refuse(format!("cylinders is {cylinders}; it must be from 0 to {MAX_CYLINDERS}"));
    }
    let random = &mut Random::new(1);
    Ok(normalised(match code {
        voice::PULLING | voice::COASTING if cylinders == 0 => motor(),
        voice::PULLING | voice::COASTING => engine(random, cylinders, code == voice::PULLING),
        voice::SQUEAL => squeal(random),
        voice::CRUNCH => crunch(random),
        voice::ROAR => muffled(muffled(noise(random, 3 * HALF_SECOND), 300.0), 1200.0),
        voice::CRASH => crash(random),
        _ => return refuse(format!("voice is {code}; it must be from 0 to {}", voice::CRASH)),
    }))
}

/// A pulse for each cylinder in each cycle, which rings in the exhaust. Under load it is sharper and hoarser. No two
/// cylinders are quite alike, which gives an engine its beat.
fn engine(random: &mut Random, cylinders: usize, is_loaded: bool) -> Vec<f32> {
    const PIPE_HZ: f32 = 190.0;
    let (rasp, decay, corner_hz) = if is_loaded { (0.45, 3.5, 1500.0) } else { (0.12, 2.2, 500.0) };
    let strengths: Vec<_> = (0..cylinders).map(|_| random.between(0.65, 1.0)).collect();
    let (mut wave, gap) = (vec![0.0; CYCLES * CYCLE], CYCLE as f32 / cylinders as f32);
    for firing in 0..CYCLES * cylinders {
        let strength = strengths[firing % cylinders] * random.between(0.88, 1.0);
        let first = ((firing as f32 + random.between(0.0, 0.03)) * gap).round() as usize;
        for age in 0..(2.0 * gap) as usize {
            let ring = 0.5 * sinf(PIPE_HZ * turn(age)) + rasp * random.between(-1.0, 1.0);
            wave[(first + age) % (CYCLES * CYCLE)] +=
                strength * expf(-decay * age as f32 / gap) * (1.0 + ring);
        }
    }
    muffled(wave, corner_hz)
}

fn motor() -> Vec<f32> {
    let order = |index, order: f32| sinf(order * ENGINE_RPM / 60.0 * turn(index));
    (0..HALF_SECOND)
        .map(|at| order(at, 8.0) + 0.4 * order(at, 4.0) + 0.25 * order(at, 24.0))
        .collect()
}

/// The tread sticks and slips at a pitch that wanders.
fn squeal(random: &mut Random) -> Vec<f32> {
    let hiss = muffled(noise(random, HALF_SECOND), 3000.0);
    let wander = muffled(muffled(noise(random, HALF_SECOND), 60.0), 60.0);
    let sample = |index: usize| {
        let phase = 860.0 * turn(index) + 60.0 * wander[index] + 2.0 * sinf(6.0 * turn(index));
        let tone = sinf(phase) + 0.35 * sinf(2.0 * phase) + 0.5 * sinf(phase + 214.0 * turn(index));
        0.7 * hiss[index] + tone
    };
    (0..HALF_SECOND).map(sample).collect()
}

fn crunch(random: &mut Random) -> Vec<f32> {
    const STONES_PER_S: f32 = 160.0;
    let (mut wave, mut stone) = (noise(random, 2 * HALF_SECOND), 0.0);
    for sample in &mut wave {
        let is_struck = random.chance(STONES_PER_S / RATE_HZ);
        stone = if is_struck { random.between(0.0, 1.0) } else { 0.985 * stone };
        *sample *= 0.25 + stone;
    }
    muffled(wave, 1600.0)
}

/// A thud, and panels that ring after it.
fn crash(random: &mut Random) -> Vec<f32> {
    let sample = |(index, noise): (usize, f32)| {
        let (time_s, tone) = (index as f32 / RATE_HZ, |hz: f32| sinf(hz * turn(index)));
        let ring = 2.0 * noise + 0.15 * (tone(347.0) + tone(563.0));
        tone(62.0) * expf(-16.0 * time_s) + ring * expf(-12.0 * time_s)
    };
    muffled(noise(random, HALF_SECOND), 2200.0).into_iter().enumerate().map(sample).collect()
}

/// The phase of a tone of 1 Hz at a sample.
fn turn(index: usize) -> f32 {
    TAU * index as f32 / RATE_HZ
}

fn noise(random: &mut Random, count: usize) -> Vec<f32> {
    (0..count).map(|_| random.between(-1.0, 1.0)).collect()
}

/// A low-pass filter. It runs over the wave's end first, so that the loop has no click.
fn muffled(mut wave: Vec<f32>, corner_hz: f32) -> Vec<f32> {
    const RUN_UP: usize = 1000;
    let share = 1.0 - expf(-TAU * corner_hz / RATE_HZ);
    let follow = |level: f32, sample: &f32| level + share * (sample - level);
    let mut level = wave[wave.len() - RUN_UP..].iter().fold(0.0, follow);
    for sample in &mut wave {
        level = follow(level, sample);
        *sample = level;
    }
    wave
}

fn normalised(mut wave: Vec<f32>) -> Vec<f32> {
    let mean = wave.iter().sum::<f32>() / wave.len() as f32;
    let peak = wave.iter().fold(0.0, |peak: f32, sample| peak.at_least((sample - mean).abs()));
    wave.iter_mut().for_each(|sample| *sample = PEAK * (*sample - mean) / peak);
    wave
}
