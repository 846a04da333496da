//! What the 64 bits of a handle mean.
//!
//! From the top: a zero, so that it is positive in a language with only signed integers; 18 bits
//! of tag, which differ between loaded copies of the library; 5 of kind; 24 of generation; 16 of
//! index. No tag is zero, so neither is any handle.

use std::hash::{BuildHasher, RandomState};
use std::sync::LazyLock;

use crate::status::{Failure, Status};

const GENERATION_SHIFT: u32 = u16::BITS;
const KIND_SHIFT: u32 = 40;
const TAG_SHIFT: u32 = 45;
const MAX_TAG: u64 = (1 << 18) - 1;
const MAX_KIND: u64 = (1 << (TAG_SHIFT - KIND_SHIFT)) - 1;
pub const MAX_GENERATION: u32 = (1 << (KIND_SHIFT - GENERATION_SHIFT)) - 1;

/// Random, not an address: a library that is unloaded and loaded again may land in the same place.
static TAG: LazyLock<u64> = LazyLock::new(|| 1 + RandomState::new().hash_one(()) % MAX_TAG);

/// What a handle stands for. Each kind has a table of its own.
#[derive(Clone, Copy)]
pub struct Kind {
    /// From 1 to 31.
    pub code: u8,
    pub noun: &'static str,
}

/// A place in a table, and which of the values that have lived there is meant.
#[derive(Clone, Copy)]
pub struct Key {
    pub index: u16,
    pub generation: u32,
}

impl Kind {
    pub const SIM: Self = Self { code: 1, noun: "sim" };
    pub const MATCH: Self = Self { code: 2, noun: "match" };
    pub const DRIVER: Self = Self { code: 3, noun: "driver" };
    pub const ROUTE: Self = Self { code: 4, noun: "route" };
    pub const CHECKPOINT: Self = Self { code: 5, noun: "checkpoint" };
    pub const GHOST: Self = Self { code: 6, noun: "ghost" };
    pub const RECORDER: Self = Self { code: 7, noun: "recorder" };
    pub const VERIFIER: Self = Self { code: 8, noun: "verifier" };
    pub const RELAY: Self = Self { code: 9, noun: "relay" };
    pub const SERVER: Self = Self { code: 10, noun: "server" };
    pub const CLIENT: Self = Self { code: 11, noun: "client" };
    pub const SENDER: Self = Self { code: 12, noun: "sender" };
    pub const RECEIVER: Self = Self { code: 13, noun: "receiver" };
    pub const ROLLBACK: Self = Self { code: 14, noun: "rollback" };
    pub const WHEEL: Self = Self { code: 15, noun: "wheel" };
    pub const TELEMETRY: Self = Self { code: 16, noun: "telemetry" };
    pub const GROUND: Self = Self { code: 17, noun: "ground" };

    pub fn handle(self, key: Key) -> u64 {
        *TAG << TAG_SHIFT
            | u64::from(self.code) << KIND_SHIFT
            | u64::from(key.generation) << GENERATION_SHIFT
            | u64::from(key.index)
    }

    #[inline]
    pub fn key(self, handle: u64) -> Result<Key, Failure> {
        if handle >> TAG_SHIFT != *TAG {
            return Err(self.refusal(handle, "was not made by this copy of the library"));
        }
        if handle >> KIND_SHIFT & MAX_KIND != u64::from(self.code) {
            return Err(self.refusal(handle, "is of another kind"));
        }
        let generation = (handle >> GENERATION_SHIFT) as u32 & MAX_GENERATION;
        Ok(Key { index: handle as u16, generation })
    }

    #[cold]
    pub fn refusal(self, handle: u64, reason: &str) -> Failure {
        Failure::new(Status::InvalidHandle, format!("{} handle {handle:#x} {reason}", self.noun))
    }
}
