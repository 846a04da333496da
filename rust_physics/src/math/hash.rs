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
    #[doc(hidden)]
    pub fn add(&mut self, values: &[f32]) {
        self.add_bytes(values.iter().flat_map(|value| value.to_le_bytes()));
    }

    pub(crate) fn add_words(&mut self, words: impl IntoIterator<Item = u64>) {
        self.add_bytes(words.into_iter().flat_map(u64::to_le_bytes));
    }

    /// Takes in every field of some state.
    pub(crate) fn add_state(&mut self, state: &impl serde::Serialize) {
        // It fails only for a list of unknown length, and state has none.
        _ = postcard::serialize_with_flavor(state, Sink(self));
    }

    /// The hash as a number.
    pub fn bits(self) -> u64 {
        self.0
    }

    pub(crate) fn add_bytes(&mut self, bytes: impl Iterator<Item = u8>) {
        for byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
        }
    }
}

struct Sink<'a>(&'a mut OutputHash);

impl postcard::ser_flavors::Flavor for Sink<'_> {
    type Output = ();

    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.0.add_bytes(std::iter::once(byte));
        Ok(())
    }

    fn finalize(self) -> postcard::Result<()> {
        Ok(())
    }
}

/// Sixteen hexadecimal digits.
impl fmt::Display for OutputHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// For `serialize_with`, since serde stops at arrays of 32.
pub(crate) fn hash_slice<T: serde::Serialize, S: serde::Serializer>(
    items: &[T],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(items)
}
