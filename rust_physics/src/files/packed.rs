//! Long lists of numbers in JSON. One is read from a list, a list of short lists, or its bytes in Base64, and is
//! written as the last. The module serves as serde's `with`.

use base64::prelude::*;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serializer};
use serde_json::Value;

/// A number that is stored little-endian.
pub(crate) trait Packed: Copy {
    const BYTES: usize;
    const WHAT: &str;
    fn write(self, bytes: &mut Vec<u8>);
    fn read(bytes: &[u8]) -> Self;
    fn of(number: f64) -> Option<Self>;
}

macro_rules! packs {
    ($($type:ty, $is_whole:literal, $what:literal;)*) => {$(
        impl Packed for $type {
            const BYTES: usize = size_of::<Self>();
            const WHAT: &str = $what;
            fn write(self, bytes: &mut Vec<u8>) {
                bytes.extend(self.to_le_bytes());
            }
            fn read(bytes: &[u8]) -> Self {
                Self::from_le_bytes(bytes.try_into().unwrap_or_default())
            }
            fn of(number: f64) -> Option<Self> {
                Some(number as Self).filter(|&it| !$is_whole || f64::from(it) == number)
            }
        }
    )*};
}

packs! {
    f32, false, "a number";
    f64, false, "a number";
    u32, true, "a whole number from 0";
    u8, true, "a whole number from 0 to 255";
}

pub fn serialize<T: Packed, S: Serializer>(items: &[T], serializer: S) -> Result<S::Ok, S::Error> {
    let mut bytes = Vec::with_capacity(items.len() * T::BYTES);
    items.iter().for_each(|item| item.write(&mut bytes));
    serializer.serialize_str(&BASE64_STANDARD.encode(bytes))
}

pub fn deserialize<'de, T: Packed, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<T>, D::Error> {
    match Value::deserialize(deserializer)? {
        Value::String(text) => {
            match BASE64_STANDARD.decode(text.replace([' ', '\t', '\r', '\n'], "")) {
                Ok(bytes) if bytes.len().is_multiple_of(T::BYTES) => {
                    Ok(bytes.chunks(T::BYTES).map(T::read).collect())
                }
                Ok(bytes) => Err(format!(
                    "its {} bytes are not whole numbers of {} bytes",
                    bytes.len(),
                    T::BYTES
                )),
                Err(error) => Err(format!("not Base64: {error}")),
            }
        }
        Value::Array(items) => (items.iter().enumerate())
            .flat_map(|(index, item)| {
                item.as_array()
                    .map_or(std::slice::from_ref(item), Vec::as_slice)
                    .iter()
                    .map(move |it| (index, it))
            })
            .map(|(index, it)| {
                it.as_f64()
                    .and_then(T::of)
                    .ok_or_else(|| format!("entry {index} is not {}", T::WHAT))
            })
            .collect(),
        _ => Err("give a list of numbers, or Base64".into()),
    }
    .map_err(D::Error::custom)
}

pub fn base64<T: Packed>(items: &[T]) -> Value {
    serialize(items, serde_json::value::Serializer).unwrap_or_default()
}
