//! One driver's controls as bytes: at most nine for a tick, and one for a run of ticks with no change.
//! `docs/guides/online.md` gives the coding.

use std::ops::Range;

use crate::vehicle::Controls;

/// Of [`Controls::to_bytes`]: the lever and buttons, steer, throttle, brake, handbrake, clutch and boost.
const FIELDS: [Range<usize>; 7] = [0..2, 2..4, 4..5, 5..6, 6..7, 7..8, 8..9];
/// A field and its new bytes: steer left, centred and right, then each pedal up and down.
const KEYS: [(usize, &[u8]); 9] = [
    (1, &[0, 131]),
    (1, &[0, 0]),
    (1, &[0, 125]),
    (2, &[0]),
    (2, &[250]),
    (3, &[0]),
    (3, &[250]),
    (4, &[0]),
    (4, &[250]),
];
const KEY: u8 = 128;
const RUN: u8 = KEY + KEYS.len() as u8;
const WHOLE: u8 = 224;

#[derive(Clone, Debug, Default)]
pub(crate) struct InputWriter {
    pub bytes: Vec<u8>,
    last: [u8; 9],
    /// Whether the last byte is a run that may still grow.
    is_in_run: bool,
    /// How many bytes have been handed out.
    taken: usize,
}

impl InputWriter {
    /// Writes into memory that has been used before.
    pub fn with(mut bytes: Vec<u8>) -> Self {
        bytes.clear();
        Self { bytes, ..Self::default() }
    }

    /// The controls must be quantised.
    pub fn push(&mut self, controls: Controls) {
        let now = controls.to_bytes();
        let before = std::mem::replace(&mut self.last, now);
        let is_changed =
            |field: &usize| now[FIELDS[*field].clone()] != before[FIELDS[*field].clone()];
        let changed = || (0..FIELDS.len()).filter(is_changed);
        let mask = changed().fold(0, |mask, field| mask | 1 << field);
        let key = KEYS
            .iter()
            .position(|&(field, bytes)| mask == 1 << field && now[FIELDS[field].clone()] == *bytes);
        match (mask, key, self.bytes.last_mut()) {
            (0, _, Some(run)) if self.is_in_run && *run < WHOLE - 1 => *run += 1,
            (0, ..) => self.bytes.push(RUN),
            (_, Some(key), _) => self.bytes.push(KEY + key as u8),
            _ if changed().map(|field| FIELDS[field].len()).sum::<usize>() < now.len() => {
                self.bytes.push(mask);
                changed().for_each(|field| self.bytes.extend(&now[FIELDS[field].clone()]));
            }
            _ => {
                self.bytes.push(WHOLE | now[0]);
                self.bytes.extend(&now[1..]);
            }
        }
        self.is_in_run = mask == 0;
    }

    /// Takes every byte out. What is written next follows on from them.
    pub fn drain(&mut self) -> Vec<u8> {
        (self.is_in_run, self.taken) = (false, 0);
        std::mem::take(&mut self.bytes)
    }

    /// The bytes since the last call.
    pub fn take(&mut self) -> &[u8] {
        self.is_in_run = false;
        &self.bytes[std::mem::replace(&mut self.taken, self.bytes.len())..]
    }
}

/// A place in a driver's bytes. Any bytes can be read.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct InputReader {
    at: usize,
    last: [u8; 9],
    repeats: u8,
}

impl InputReader {
    /// The next tick's, if all its bytes are there.
    pub fn next(&mut self, bytes: &[u8]) -> Option<Controls> {
        if self.repeats > 0 {
            self.repeats -= 1;
            return Some(Controls::from_bytes(self.last));
        }
        let ((&code, mut rest), mut now) = (bytes.get(self.at..)?.split_first()?, self.last);
        match code {
            ..KEY => {
                for field in (0..FIELDS.len()).filter(|field| code >> field & 1 == 1) {
                    now[FIELDS[field].clone()]
                        .copy_from_slice(rest.split_off(..FIELDS[field].len())?);
                }
            }
            KEY..RUN => {
                let (field, bytes) = KEYS[usize::from(code - KEY)];
                now[FIELDS[field].clone()].copy_from_slice(bytes);
            }
            RUN..WHOLE => self.repeats = code - RUN,
            WHOLE.. => {
                now[0] = code - WHOLE;
                now[1..].copy_from_slice(rest.split_off(..8)?);
            }
        }
        (self.at, self.last) = (bytes.len() - rest.len(), now);
        Some(Controls::from_bytes(now))
    }

    /// Whether it has read everything.
    pub fn is_at_end(&self, bytes: &[u8]) -> bool {
        self.at == bytes.len() && self.repeats == 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Random;

    #[test]
    fn any_controls_come_back_exactly_in_at_most_nine_bytes_a_tick_however_the_bytes_arrive() {
        let (mut random, mut writer, mut all) =
            (Random::new(1), InputWriter::default(), vec![Controls::default()]);
        for tick in 0..30_000 {
            let (mut it, chance) = (all[all.len() - 1], [0.002, 0.2, 1.0][tick / 10_000]);
            for field in [
                &mut it.throttle,
                &mut it.brake,
                &mut it.steer,
                &mut it.handbrake,
                &mut it.clutch,
                &mut it.boost,
            ] {
                *field = if random.chance(chance) { random.between(-1.5, 1.5) } else { *field };
            }
            if random.chance(chance) {
                (it.gear_lever, it.buttons) = (random.bits() as i8 / 4, random.bits() as u32);
            }
            let before = writer.bytes.len();
            all.push(it.quantised());
            writer.push(it.quantised());
            assert!(writer.bytes.len() - before <= 9);
        }
        let (mut reader, mut read) = (InputReader::default(), vec![Controls::default()]);
        for arrived in 0..=writer.bytes.len() {
            read.extend(std::iter::from_fn(|| reader.next(&writer.bytes[..arrived])));
        }
        assert!(read == all && reader.is_at_end(&writer.bytes));
    }
}
