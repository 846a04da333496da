//! Commands that join vehicles, and that work single wheels.

use garde::Validate;
use serde::Deserialize;

use super::seats::{only_seat, take_seat};
use super::{Answer, Fields};
use crate::error::Error;
use crate::files::document::ensure;
use crate::files::json;
use crate::game::Match;
use crate::vehicle::WheelOrder;
use crate::world::Bodies;

/// The last vehicle of a seat's train takes another in tow: a seat's car, or the trailer that came with that if nothing tows it.
pub(super) fn couple(game: &mut Match, mut fields: Fields) -> Answer {
    #[derive(Deserialize, Validate)]
    #[serde(deny_unknown_fields)]
    #[garde(allow_unvalidated)]
    struct Arguments {
        rope_m: Option<f32>,
        #[serde(default)]
        fetch: bool,
    }

    ensure(game.pitch().is_none(), "nothing is towed on a pitch")?;
    let seat = take_seat(game, &mut fields, "seat")?;
    fields.retain(|_, it| !it.is_null());
    let other =
        if fields.contains_key("with") { take_seat(game, &mut fields, "with")? } else { seat };
    let (Arguments { rope_m, fetch }, world) = (json::tidied(fields.into())?, &mut game.world);
    let has_trailer = world.vehicles[other].trailer.is_some();
    ensure(
        has_trailer || other != seat,
        "the seat's car came with no trailer; give another seat as with",
    )?;
    let towed = if has_trailer && rope_m.is_none() { Bodies::FIRST_TRAILER + other } else { other };
    world.couple([world.last_in_train(seat), towed], rope_m, fetch)?;
    world.gather_footprints();
    Ok(None)
}

/// Lets go of the last thing that a seat's train tows.
pub(super) fn uncouple(game: &mut Match, fields: Fields) -> Answer {
    let (seat, world) = (only_seat(game, fields)?, &mut game.world);
    let last = world.last_in_train(seat);
    let roped = world.links.iter().find(|it| it.keys[0] == last).map(|it| it.keys[1]);
    let towed = roped
        .or((last != seat).then_some(last))
        .ok_or_else(|| Error::data(format!("seat is {seat}, which tows nothing")))?;
    world.unlink(|it| it.keys[1] == towed);
    Ok(None)
}

pub(super) fn set_wheel(game: &mut Match, mut fields: Fields) -> Answer {
    #[derive(Deserialize, Validate)]
    #[serde(deny_unknown_fields)]
    #[garde(allow_unvalidated)]
    struct Arguments {
        wheel: usize,
        #[serde(default)]
        drive_nm: f32,
        #[serde(default)]
        brake_nm: f32,
        #[serde(default)]
        steer_rad: f32,
    }

    let seat = take_seat(game, &mut fields, "seat")?;
    let (Arguments { wheel, drive_nm, brake_nm, steer_rad }, body) =
        (json::tidied(fields.into())?, &mut game.world.vehicles[seat].body);
    body.car
        .order(&body.model, wheel, WheelOrder { drive_nm, brake_nm, steer_rad })
        .map_err(|error| Error::data(error.to_string()))?;
    Ok(None)
}
