//! Commands for a run against the clock, and between a rally's stages.

use std::sync::Arc;

use garde::Validate;
use serde::Deserialize;

use super::seats::{only_seat, take_seat};
use super::{Answer, Fields, nothing_more};
use crate::error::Error;
use crate::files::json;
use crate::game::{Entry, Match, Seat, Session, StartCondition};
use crate::modes::{Mode, Rally};
use crate::vehicle::CarModel;

/// In whole milliseconds.
pub(super) fn par(game: &mut Match, fields: Fields) -> Answer {
    game.par_s(only_seat(game, fields)?).map(|par_s| Some((par_s * 1e3 + 0.5) as u32))
}

/// It answers with the seconds that are left.
pub(super) fn service(game: &mut Match, mut fields: Fields) -> Answer {
    #[derive(Deserialize, Validate)]
    #[serde(deny_unknown_fields)]
    struct Arguments {
        #[garde(length(max = 64))]
        parts: Option<Vec<serde_json::Value>>,
    }
    let index = take_seat(game, &mut fields, "seat")?;
    let parts = json::tidied::<Arguments>(fields.into())?.parts;
    let parts =
        parts.map(|names| names.iter().map(super::damage::part).collect::<Result<Vec<_>, _>>());
    let parts = parts.transpose()?;
    let (rally, contest) = (rally(&mut game.mode)?, &mut game.session.contest);
    rally.next_stage(contest)?;
    Ok(Some(rally.service(index, parts.as_deref(), &mut game.world, contest)))
}

/// Starts the next stage with the cars as their service leaves them, and answers with its index.
pub(super) fn next_stage(game: &mut Match, fields: Fields) -> Answer {
    nothing_more(&fields)?;
    let Match { world, mode, session: Session { contest, seating, is_pristine, .. } } = game;
    let rally = rally(mode)?;
    let site = contest.site.with_stage(rally.next_stage(contest)?)?;
    let admitted = |seat: &Seat| {
        Entry::new(site.admit(CarModel::clone(&seat.entry.own))?, seat.entry.personality.clone())
    };
    let entries = seating.seats.iter().map(admitted).collect::<Result<Vec<_>, _>>()?;
    rally.close_stage(world, contest);
    let old = std::mem::replace(world, site.world(contest.rules.contact));
    world.vehicles = old.vehicles;
    let (formation, count) = (contest.rules.formation(&site.venue), entries.len());
    for (index, (seat, entry)) in seating.seats.iter_mut().zip(entries).enumerate() {
        seat.condition = Arc::new(StartCondition::carried(&world.vehicles[index].body));
        (seat.entry, seat.path, seat.revision) = (entry, None, seat.revision + 1);
        world.vehicles[index].start =
            site.grid_slot(formation, index, count, seating.grid_m, world);
    }

    (contest.site, *is_pristine) = (Arc::new(site), true);
    if seating.road_map.take().is_some() {
        seating.map_road(world, &contest.site)?;
    }
    let index = rally.earlier_us.len() as u32;
    game.restart();
    Ok(Some(index))
}

fn rally(mode: &mut Mode) -> Result<&mut Rally, Error> {
    match mode {
        Mode::Rally(rally) => Ok(rally),
        _ => Err(Rally::no_next_stage()),
    }
}
