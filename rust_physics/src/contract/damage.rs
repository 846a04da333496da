//! Damage in the output array: its gauges, and its events.

use super::layout::{event_kind, event_output, output};
use crate::car::damage::{Damage, Mishap, PARTS, Part};
use crate::math::Vec3;
use crate::world::HostedCar;

type Record = [f32; event_output::STRIDE];

#[inline(always)]
pub(crate) fn write_gauges(damage: &Damage, out: &mut [f32; output::STRIDE]) {
    out[output::HEALTH_FRONT_LEFT..][..PARTS].copy_from_slice(&damage.health);
    out[output::SMOKE] = damage.smoke();
    out[output::FIRE] = damage.is_burning().into();
    out[output::WRECKED] = damage.is_wrecked().into();
    out[output::ABSORBED_J] = damage.absorbed_j;
    out[output::DENT_REVISION] = (damage.dents.revision % (1 << 24)) as f32;
}

/// Its [`event_kind`], and the part that it is about.
pub(crate) fn kind_and_part(mishap: Mishap) -> (usize, Part) {
    let engine = Part::Engine;
    match mishap {
        Mishap::Puncture(tyre) => (event_kind::PUNCTURE, tyre),
        Mishap::PartOff(part) => (event_kind::PART_OFF, part),
        Mishap::Smoke => (event_kind::SMOKE, engine),
        Mishap::Fire => (event_kind::FIRE, engine),
        Mishap::Wrecked { .. } => (event_kind::WRECKED, engine),
    }
}

/// Fills free records with this tick's impacts, mishaps and scrapes, and says how many. A mishap that finds
/// no room waits for the next tick.
#[cold]
pub(super) fn write_events(hosted: &mut HostedCar, records: &mut [Record]) -> usize {
    let record = |kind: usize, value: f32, number: f32, point: Vec3| {
        let mut out = [0.0; event_output::STRIDE];
        out[event_output::KIND] = kind as f32;
        out[event_output::VALUE] = value;
        out[event_output::NUMBER] = number;
        out[event_output::POSITION_X..=event_output::POSITION_Z].copy_from_slice(&point.to_array());
        out
    };
    let knocks = hosted.knocks.as_slice();
    let impacts = knocks.iter().filter(|it| it.is_impact).map(|knock| {
        let mut out =
            record(event_kind::IMPACT, knock.closing_mps, knock.other as f32, knock.point);
        (out[event_output::DAMAGE], out[event_output::ENERGY_J]) = (knock.damage, knock.new_j);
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
    let scrapes = (knocks.iter().filter(|it| it.is_scrape))
        .map(|it| record(event_kind::SCRAPE, it.sliding_mps, it.other as f32, it.point));
    records
        .iter_mut()
        .zip(impacts.chain(mishaps).chain(scrapes))
        .map(|(room, it)| *room = it)
        .count()
}
