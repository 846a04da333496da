//! Writes the output array.

use super::HostedCar;
use crate::contract::gauges::{
    kind_and_part, kind_and_value, write_car, write_damage, write_tyre_health, write_wheels,
};
use crate::contract::{FIRST_WHEEL_OUTPUT, event_kind, event_output, output, wheel_output_index};
use crate::error::Error;
use crate::math::Vec3;
use crate::vehicle::damage::Mishap;
use crate::vehicle::{CarModel, MAX_WHEELS, Wrench};

/// Has `write` fill exactly `count` floats, and gives `outputs` those that fit. Any others are zero, as all are if it fails.
#[inline(always)]
pub(super) fn fitted(
    count: usize,
    outputs: &mut [f32],
    write: impl FnOnce(&mut [f32]) -> Result<(), Error>,
) -> Result<(), Error> {
    let (mut whole, given) = (None, outputs.len());
    let outcome = write(match outputs.get_mut(..count) {
        Some(own) => own,
        None => &mut whole.insert([0.0; wheel_output_index(MAX_WHEELS, 0)])[..count],
    });
    match (&outcome, &whole) {
        (Err(_), _) => outputs.fill(0.0),
        (_, Some(whole)) => outputs.copy_from_slice(&whole[..given]),
        _ if given > count => outputs[count..].fill(0.0),
        _ => {}
    }
    outcome
}

/// `outputs` has exactly the car's length.
#[inline(always)]
pub(super) fn write<const GROUPS: usize>(
    model: &CarModel,
    hosted: &mut HostedCar,
    wrench: &Wrench,
    dt: f32,
    outputs: &mut [f32],
) {
    let car = &hosted.car;
    let Some((head, wheel_records)) = outputs.split_first_chunk_mut::<FIRST_WHEEL_OUTPUT>() else {
        return;
    };
    *head = [0.0; FIRST_WHEEL_OUTPUT];
    if let Some(gauges) = head.first_chunk_mut() {
        write_car::<GROUPS>(model, car, wrench, dt, gauges);
        write_damage(&hosted.damage, gauges);
    }
    let event_records = head[output::STRIDE..].as_chunks_mut::<{ event_output::STRIDE }>().0;
    for (record, event) in event_records.iter_mut().zip(car.events.as_slice()) {
        let (kind, value) = kind_and_value(event);
        record[event_output::KIND] = kind as f32;
        record[event_output::VALUE] = value;
    }
    let mut events = car.events.as_slice().len();
    if hosted.damage.has_news() || !hosted.impacts.as_slice().is_empty() {
        events += write_events(hosted, &mut event_records[events..]);
    }
    head[output::EVENT_COUNT] = events as f32;
    head[output::AT_REST] = hosted.is_at_rest(model).into();
    let records = wheel_records.as_chunks_mut().0;
    for (group, own) in model.wheels[..GROUPS].iter().enumerate() {
        write_wheels(own, &hosted.car.wheels[group], &mut records[own.numbers.start..]);
    }
    write_tyre_health(model, &hosted.damage, records);
}

/// Fills free records with this tick's impacts, mishaps and scrapes, and says how many. A mishap that finds
/// no room waits for the next tick.
#[cold]
fn write_events(hosted: &mut HostedCar, records: &mut [[f32; event_output::STRIDE]]) -> usize {
    let record = |kind: usize, value: f32, number: f32, point: Vec3| {
        let mut out = [0.0; event_output::STRIDE];
        out[event_output::KIND] = kind as f32;
        out[event_output::VALUE] = value;
        out[event_output::NUMBER] = number;
        out[event_output::POSITION_X..=event_output::POSITION_Z].copy_from_slice(&point.to_array());
        out
    };
    let impacts = hosted.impacts.as_slice();
    let hard = impacts.iter().filter(|it| it.is_impact).map(|impact| {
        let mut out =
            record(event_kind::IMPACT, impact.closing_mps, impact.other as f32, impact.point);
        (out[event_output::DAMAGE], out[event_output::ENERGY_J]) = (impact.damage, impact.new_j);
        out
    });
    let mishaps = std::iter::from_fn(|| hosted.damage.news()).map(|mishap| {
        let (kind, part) = kind_and_part(mishap);
        let number = match mishap {
            Mishap::Wrecked { by } => by.map_or(-1.0, |id| id as f32),
            _ => part as usize as f32,
        };
        record(kind, 0.0, number, Vec3::ZERO)
    });
    let scrapes = (impacts.iter().filter(|it| it.is_scrape))
        .map(|it| record(event_kind::SCRAPE, it.sliding_mps, it.other as f32, it.point));
    records.iter_mut().zip(hard.chain(mishaps).chain(scrapes)).map(|(room, it)| *room = it).count()
}
