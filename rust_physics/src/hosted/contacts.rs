//! The inputs after the last wheel: the contacts that a host reports.

use super::impacts::HostContact;
use crate::contract::{CONTACT_CAPACITY, contact_input, extra_input, records};
use crate::error::{Error, ErrorKind};
use crate::math::{Bounded, Vec3, snap};

/// A float holds every whole number up to here.
pub(super) const MAX_ID: f32 = 16_777_216.0;
/// Nothing is lighter than this.
const LEAST_MASS_KG: f32 = 1e-3;

/// Whether the inputs after the last wheel announce any contact, or a count that must be refused.
#[inline(always)]
pub(super) fn any(extra: &[f32]) -> bool {
    extra.get(extra_input::CONTACT_COUNT).is_some_and(|&count| count != 0.0)
}

#[cold]
pub(super) fn read(extra: &[f32], mut take: impl FnMut(HostContact)) -> Result<(), Error> {
    let invalid = |message: String| Error::new(ErrorKind::InvalidInput, message);
    let given = extra[extra_input::CONTACT_COUNT];
    let count = given as usize;
    if count as f32 != given || count > CONTACT_CAPACITY {
        return Err(invalid(format!(
            "contact_count, the input after the last wheel, is {given}; it must be a whole number from 0 to {CONTACT_CAPACITY}"
        )));
    }
    let needed = extra_input::STRIDE + count * contact_input::STRIDE;
    let Some(values) = extra.get(extra_input::STRIDE..needed) else {
        let message =
            format!("{} inputs follow the last wheel; {count} contacts need {needed}", extra.len());
        return Err(Error::new(ErrorKind::ShortInput, message));
    };
    let all = records::<{ contact_input::STRIDE }>(values, &contact_input::LAYOUT, "contacts")?;
    for (index, record) in all.iter().enumerate() {
        take(
            contact(&record.map(snap))
                .map_err(|fault| invalid(format!("contacts[{index}].{fault}")))?,
        );
    }
    Ok(())
}

fn contact(record: &[f32; contact_input::STRIDE]) -> Result<HostContact, String> {
    use contact_input::*;
    let vector = |x: usize| Vec3::new(record[x], record[x + 1], record[x + 2]);
    let (normal, other, mass_kg) = (vector(NORMAL_X), record[OTHER_ID], record[OTHER_MASS_KG]);
    if normal.length() < 1e-3 {
        return Err("normal is zero".into());
    } else if !(0.0..=MAX_ID).contains(&other) || other != other as u32 as f32 {
        return Err(format!("other_id is {other}; it must be a whole number from 0 to {MAX_ID}"));
    } else if mass_kg < 0.0 {
        return Err(format!(
            "other_mass_kg is {mass_kg}; it must be positive, or 0 for what cannot move"
        ));
    }
    if !(0.0..=1.0).contains(&record[BOUNCE]) {
        return Err(format!("bounce is {}; it must be from 0 to 1", record[BOUNCE]));
    }
    let most_mps = 2.0 * super::inputs::MAX_SPEED_MPS;
    Ok(HostContact {
        point: vector(POSITION_X),
        normal: normal.normalised(),
        closing_mps: record[CLOSING_MPS].within(0.0, most_mps),
        sliding_mps: record[SLIDING_MPS].abs().at_most(most_mps),
        other: other as u32,
        other_per_kg: if mass_kg > 0.0 { 1.0 / mass_kg.at_least(LEAST_MASS_KG) } else { 0.0 },
        bounce: record[BOUNCE],
    })
}
