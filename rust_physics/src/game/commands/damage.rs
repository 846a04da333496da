//! Commands that hurt and mend cars.

use serde_json::Value;

use super::seats::take_seat;
use super::{Answer, Fields, nothing_more};
use crate::error::Error;
use crate::files::document::ensure;
use crate::files::text::excerpt;
use crate::game::Match;
use crate::vehicle::damage::{Damage, Part};

/// By its name or its code.
pub(super) fn part(given: &Value) -> Result<Part, Error> {
    match (given.as_str(), given.as_f64().filter(|&code| code == code as i64 as f64)) {
        (_, Some(code)) => Part::from_code(code as i64),
        (name, _) => name.map_or_else(|| given.to_string().parse(), str::parse),
    }
    .map_err(|error| Error::data(error.to_string()).within("part"))
}

pub(super) fn set_health(game: &mut Match, mut fields: Fields) -> Answer {
    let index = take_seat(game, &mut fields, "seat")?;
    let wheel = fields.shift_remove("wheel").filter(|it| !it.is_null());
    let [given, health] = ["part", "health"].map(|key| {
        fields.shift_remove(key).ok_or_else(|| Error::data(format!("{key} is missing")))
    });
    nothing_more(&fields)?;
    ensure(wheel.is_none() || given.is_err(), "give a part or a wheel, not both")?;
    let (part, health) = (wheel.is_none().then(|| part(&given?)).transpose()?, health?);
    let health = health.as_f64().ok_or_else(|| {
        Error::data(format!(
            "health is {}; it must be a number from 0 to 1",
            excerpt(&health.to_string())
        ))
    })? as f32;
    let body = &mut game.world.vehicles[index].body;
    let outcome = match part {
        Some(part) => Damage::check_health(part, health).map(|()| body.damage.set(part, health)),
        None => {
            let wheel = wheel.and_then(|it| it.as_f64()).filter(|&it| it == it as usize as f64);
            let wheel = wheel.ok_or_else(|| Error::data("wheel must be a whole number, from 0"))?;
            body.model
                .checked_lane(wheel as usize)
                .and_then(|lane| body.damage.set_tyre(&body.model.spec, lane, health))
        }
    };
    outcome.map_err(|error| Error::data(error.to_string()))?;
    game.session.contest.tell_mishaps(index, &mut game.world);
    Ok(None)
}

/// With no part, the whole car.
pub(super) fn repair(game: &mut Match, mut fields: Fields) -> Answer {
    let index = take_seat(game, &mut fields, "seat")?;
    let given = fields.shift_remove("part").filter(|it| !it.is_null());
    nothing_more(&fields)?;
    let part = given.as_ref().map(part).transpose()?;
    game.world.vehicles[index].bodies_mut().for_each(|it| it.damage.repair(part));
    game.session.contest.tell_mishaps(index, &mut game.world);
    Ok(None)
}
