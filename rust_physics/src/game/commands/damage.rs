//! Commands that hurt and mend cars.

use serde_json::Value;

use super::seats::take_seat;
use super::{Answer, Fields, nothing_more};
use crate::error::Error;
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
    let [given, health] = ["part", "health"].map(|key| {
        fields.shift_remove(key).ok_or_else(|| Error::data(format!("{key} is missing")))
    });
    nothing_more(&fields)?;
    let (part, health) = (part(&given?)?, health?);
    let health = health.as_f64().ok_or_else(|| {
        Error::data(format!(
            "health is {}; it must be a number from 0 to 1",
            excerpt(&health.to_string())
        ))
    })? as f32;
    Damage::check_health(part, health).map_err(|error| Error::data(error.to_string()))?;
    game.world.vehicles[index].body.damage.set(part, health);
    game.session.contest.tell_mishaps(index, &mut game.world);
    Ok(None)
}

/// With no part, the whole car.
pub(super) fn repair(game: &mut Match, mut fields: Fields) -> Answer {
    let index = take_seat(game, &mut fields, "seat")?;
    let given = fields.shift_remove("part").filter(|it| !it.is_null());
    nothing_more(&fields)?;
    game.world.vehicles[index].body.damage.repair(given.as_ref().map(part).transpose()?);
    game.session.contest.tell_mishaps(index, &mut game.world);
    Ok(None)
}
