//! Proof that two runs were the same.

use std::fmt;

/// A 64-bit FNV-1a hash over the bits of floats, least significant byte first. It is simple enough
/// to write again in any host's language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutputHash(u64);

impl Default for OutputHash {
    fn default() -> Self {
        Self(0xCBF2_9CE4_8422_2325)
    }
}

impl OutputHash {
    /// Takes in more values.
    pub fn add(&mut self, values: &[f32]) {
        self.add_bytes(values.iter().flat_map(|value| value.to_le_bytes()));
    }

    pub(crate) fn add_words(&mut self, words: impl IntoIterator<Item = u64>) {
        self.add_bytes(words.into_iter().flat_map(u64::to_le_bytes));
    }

    fn add_bytes(&mut self, bytes: impl Iterator<Item = u8>) {
        for byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
        }
    }
}

/// Sixteen hexadecimal digits.
impl fmt::Display for OutputHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}
