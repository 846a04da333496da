//! Whole numbers as bits, the small ones short.

use super::bad_packet;
use crate::error::Error;

/// Appends to bytes, lowest bit first.
pub(crate) struct Writer<'a> {
    bytes: &'a mut Vec<u8>,
    /// How many bits of the last byte are free.
    free: u32,
}

impl<'a> Writer<'a> {
    pub fn new(bytes: &'a mut Vec<u8>) -> Self {
        Self { bytes, free: 0 }
    }

    /// The lowest `count` bits.
    pub fn bits(&mut self, mut value: u64, mut count: u32) {
        while count > 0 {
            if self.free == 0 {
                self.bytes.push(0);
                self.free = 8;
            }
            let (taken, last) = (count.min(self.free), self.bytes.len() - 1);
            self.bytes[last] |= ((value & ((1 << taken) - 1)) << (8 - self.free)) as u8;
            (value, count, self.free) = (value >> taken, count - taken, self.free - taken);
        }
    }

    pub fn flag(&mut self, flag: bool) -> bool {
        self.bits(flag.into(), 1);
        flag
    }

    /// An exponential Golomb code, which suits values of about `order` bits.
    pub fn number(&mut self, value: u32, order: u32) {
        let shifted = u64::from(value) + (1 << order);
        let size = shifted.ilog2();
        self.bits(1 << (size - order), size - order + 1);
        self.bits(shifted, size);
    }
}

/// How many bits [`Writer::number`] takes.
pub(crate) fn cost(value: u32, order: u32) -> u32 {
    2 * (u64::from(value) + (1 << order)).ilog2() - order + 1
}

/// 0, -1, 1, -2 become 0, 1, 2, 3.
pub(crate) fn fold(value: i32) -> u32 {
    ((value << 1) ^ (value >> 31)) as u32
}

pub(crate) fn unfold(value: u32) -> i32 {
    (value >> 1) as i32 ^ -((value & 1) as i32)
}

pub(crate) struct Reader<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, at: 0 }
    }

    pub fn bits(&mut self, count: u32) -> Result<u64, Error> {
        let (mut value, mut done) = (0, 0);
        while done < count {
            let byte = self.bytes.get(self.at / 8).ok_or_else(|| bad_packet("it ends early"))?;
            let used = (self.at % 8) as u32;
            let taken = (count - done).min(8 - used);
            value |= (u64::from(byte >> used) & ((1 << taken) - 1)) << done;
            (done, self.at) = (done + taken, self.at + taken as usize);
        }
        Ok(value)
    }

    pub fn flag(&mut self) -> Result<bool, Error> {
        Ok(self.bits(1)? == 1)
    }

    /// `order` is at most 32.
    pub fn number(&mut self, order: u32) -> Result<u32, Error> {
        let mut size = order;
        while size <= 32 && !self.flag()? {
            size += 1;
        }
        u32::try_from((self.bits(size)? | 1 << size) - (1 << order))
            .map_err(|_| bad_packet("a number has over 32 bits"))
    }

    /// A number that is a count of `what`.
    pub fn count(&mut self, order: u32, most: usize, what: &str) -> Result<usize, Error> {
        match self.number(order)? as usize {
            count if count <= most => Ok(count),
            count => Err(bad_packet(format_args!("{what} is {count}; the most is {most}"))),
        }
    }

    /// The next whole bytes.
    pub fn bytes(&mut self, count: usize) -> Result<&'a [u8], Error> {
        let bytes = self.rest().get(..count).ok_or_else(|| bad_packet("it ends early"))?;
        self.at = 8 * (self.at.div_ceil(8) + count);
        Ok(bytes)
    }

    /// The whole bytes that are left.
    pub fn rest(&self) -> &'a [u8] {
        &self.bytes[self.at.div_ceil(8)..]
    }

    pub fn end(&self) -> Result<(), Error> {
        match self.rest().len() {
            0 => Ok(()),
            count => Err(bad_packet(format_args!("{count} bytes are left over"))),
        }
    }
}
