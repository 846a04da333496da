//! Commands about cars and their drivers.

use std::sync::Arc;

use garde::Validate;
use serde::Deserialize;
use serde_json::Value;

use super::{Answer, Fields, nothing_more};
use crate::contract::event_kind;
use crate::driver::{Itinerary, Tuning};
use crate::error::Error;
use crate::files::json;
use crate::files::text::excerpt;
use crate::game::MAX_SEATS;
use crate::game::events::MatchEvent;
use crate::game::game::Match;
use crate::game::seat::{Entry, Seat};
use crate::game::setup::Point;
use crate::math::{Quat, Vec2, Vec3};
use crate::vehicle::CarModel;

/// Takes the field that names a seat with a car in it.
pub(super) fn take_seat(game: &Match, fields: &mut Fields, key: &str) -> Result<usize, Error> {
    let given = fields.shift_remove(key).ok_or_else(|| Error::data(format!("{key} is missing")))?;
    match given
        .as_f64()
        .filter(|&it| it == it as usize as f64)
        .and_then(|it| Some((it as usize, game.seats.get(it as usize)?)))
    {
        Some((index, seat)) if seat.is_present => Ok(index),
        Some((index, _)) => Err(Error::data(format!("{key} is {index}, whose car was removed"))),
        None => {
            let (given, count) = (excerpt(&given.to_string()), game.seats.len());
            Err(Error::data(format!("{key} is {given}; there are {count} seats, counted from 0")))
        }
    }
}

pub(super) fn only_seat(game: &Match, mut fields: Fields) -> Result<usize, Error> {
    let index = take_seat(game, &mut fields, "seat")?;
    nothing_more(&fields).map(|()| index)
}

/// Gives a seat another car or driver. A car with as many axles changes as it drives.
fn fit(game: &mut Match, index: usize, entry: Entry) {
    let (seat, model) = (&mut game.seats[index], entry.fitted.clone());
    if model.spec.axles.len() != seat.body.model.spec.axles.len() {
        let (point, nose) = (seat.body.point(), seat.body.nose());
        let speed_mps = nose.dot(Vec2::from_world(seat.body.velocity)) as f32;
        let height_m = seat.body.pose.position.y;
        seat.body.replace(model, (point, nose), speed_mps);
        game.venue.lower(&mut seat.body, Some(height_m));
    } else if model.spec != seat.body.model.spec {
        seat.body.change(model);
    }
    (seat.entry, seat.revision) = (entry, seat.revision + 1);
    game.contacts.forget(index);
}

pub(super) fn set_driver(game: &mut Match, mut fields: Fields) -> Answer {
    let (index, tuning) = (take_seat(game, &mut fields, "seat")?, Tuning::take(&mut fields)?);
    let driver = fields.shift_remove("driver").ok_or_else(|| Error::data("driver is missing"))?;
    nothing_more(&fields)?;
    let entry =
        Entry::new(game.seats[index].entry.own.clone(), Entry::personality(driver, &game.venue)?)?;
    game.survey_for_bots(entry.personality.is_some())?;
    tuning.apply(&mut game.seats[index].settings);
    fit(game, index, entry);
    game.seat_driver(index);
    Ok(None)
}

/// The drivers, with their names and settings, change cars. Each car keeps its place in the race.
pub(super) fn swap(game: &mut Match, mut fields: Fields) -> Answer {
    let pair = [take_seat(game, &mut fields, "seat")?, take_seat(game, &mut fields, "with")?];
    nothing_more(&fields)?;
    let moved = |[to, from]: [usize; 2]| {
        let (car, driver) = (&game.seats[to], &game.seats[from]);
        let entry = Entry::new(car.entry.own.clone(), driver.entry.personality.clone())?;
        Ok::<_, Error>((to, entry, driver.name.clone(), driver.settings))
    };
    for (index, entry, name, settings) in [moved(pair)?, moved([pair[1], pair[0]])?] {
        (game.seats[index].name, game.seats[index].settings) = (name, settings);
        fit(game, index, entry);
        game.seat_driver(index);
    }
    Ok(None)
}

pub(super) fn tune(game: &mut Match, mut fields: Fields) -> Answer {
    let (index, tuning) = (take_seat(game, &mut fields, "seat")?, Tuning::take(&mut fields)?);
    Tuning::refuse_others(&fields)?;
    let seat = &mut game.seats[index];
    tuning.apply(&mut seat.settings);
    seat.bot.iter_mut().for_each(|bot| bot.settings = seat.settings);
    Ok(None)
}

/// With no path, a bot goes back to the circuit, or stands.
pub(super) fn follow(game: &mut Match, mut fields: Fields) -> Answer {
    #[derive(Deserialize, Validate)]
    #[serde(deny_unknown_fields)]
    struct Given {
        #[garde(dive)]
        path: Option<Itinerary>,
    }
    let index = take_seat(game, &mut fields, "seat")?;
    let width_m = game.seats[index].entry.own.spec.body.size_m[0];
    let itinerary =
        json::tidied::<Given>(fields.into())?.path.map(|path| (Arc::new(path), width_m));
    game.lay_path(index, itinerary).map_err(|error| error.within("path"))?;
    game.orient_bot(index);
    Ok(None)
}

pub(super) fn change_car(game: &mut Match, mut fields: Fields) -> Answer {
    let index = take_seat(game, &mut fields, "seat")?;
    let [car, changes] = ["car", "changes"].map(|key| fields.shift_remove(key));
    nothing_more(&fields)?;
    let old = &game.seats[index].entry;
    let own = match (car, changes) {
        (Some(car), None) => CarModel::from_value(&car, None)
            .and_then(|car| game.venue.admit(car))
            .map_err(|error| error.within("car")),
        (None, Some(changes @ Value::Object(_))) => {
            CarModel::changed(&old.own.spec, &changes.to_string())
                .and_then(|car| game.venue.admit(car))
                .map_err(|error| error.within("changes"))
        }
        _ => Err(Error::data("give a car, or an object of changes")),
    };
    fit(game, index, Entry::new(own?, old.personality.clone())?);
    Ok(None)
}

pub(super) fn renew_tyres(game: &mut Match, fields: Fields) -> Answer {
    let index = only_seat(game, fields)?;
    let body = &mut game.seats[index].body;
    body.car.renew_tyres(&body.model);
    Ok(None)
}

pub(super) fn right(game: &mut Match, fields: Fields) -> Answer {
    game.right(only_seat(game, fields)?);
    Ok(None)
}

pub(super) fn respawn(game: &mut Match, mut fields: Fields) -> Answer {
    #[derive(Deserialize, Validate)]
    #[serde(deny_unknown_fields)]
    struct Given {
        #[garde(skip)]
        position: Option<Point>,
        #[garde(range(min = -1000.0, max = 1000.0))]
        heading_rad: Option<f64>,
        #[garde(range(min = -200.0, max = 200.0))]
        speed_mps: Option<f32>,
    }
    let index = take_seat(game, &mut fields, "seat")?;
    match json::tidied(fields.into())? {
        Given { position: None, heading_rad: None, speed_mps: None } => {
            game.gather_bodies();
            game.respawn(index, event_kind::RESPAWN);
        }
        Given { position, heading_rad, speed_mps } => {
            position.map_or(Ok(()), |it| game.venue.check_inside(it.map))?;
            let body = &game.seats[index].body;
            let point = position.map_or(body.point(), |it| it.map);
            let nose = heading_rad.map_or(body.nose(), Vec2::from_heading);
            let total_m = game
                .race
                .runners
                .get(index)
                .filter(|_| position.is_none())
                .map(|it| it.progress.total_m);
            let height_m = position.map_or(Some(body.pose.position.y), |it| it.height_m);
            game.put_down_from(index, (point, nose, speed_mps.unwrap_or(0.0)), total_m, height_m);
            game.events.push(MatchEvent::of_car(event_kind::RESPAWN, index, point));
        }
    }
    Ok(None)
}

fn may_come_and_go(game: &Match) -> Result<(), Error> {
    crate::files::document::ensure(
        game.football.is_none(),
        "football's teams are fixed; hand a car over with set_driver",
    )
}

/// It takes the first empty seat, and stands clear of other cars unless it is given a position.
pub(super) fn spawn(game: &mut Match, fields: Fields) -> Answer {
    may_come_and_go(game)?;
    let (spec, entry) = game.check_seat(fields, None)?;
    let is_free =
        |index: &usize| !game.seats[*index].is_present && !game.race.order.contains(index);
    let index = (0..game.seats.len()).find(is_free).unwrap_or(game.seats.len());
    if index == MAX_SEATS {
        return Err(Error::data(format!("all {MAX_SEATS} seats are taken")));
    } else if spec.count != 1 {
        return Err(Error::data("count is for a set-up; spawn one car at a time"));
    }
    game.survey_for_bots(spec.advice || entry.personality.is_some())?;
    game.add_seat(index, &spec, entry, index + 1);
    game.enter(index);
    game.gather_bodies();
    let car = game.seats[index].body.footprint(index);
    if spec.given.position.is_none()
        && !game.venue.keeps_cars_apart()
        && game.clear_of_others(car) != car.position
    {
        game.respawn(index, event_kind::RESPAWN);
    }
    Ok(Some(index as u32))
}

pub(super) fn remove_car(game: &mut Match, fields: Fields) -> Answer {
    may_come_and_go(game)?;
    let index = only_seat(game, fields)?;
    let seat = &mut game.seats[index];
    (seat.is_present, seat.bot, seat.revision) = (false, None, seat.revision + 1);
    game.scenery.vacate(None, &[seat.body.footprint(index)], &mut game.events);
    // A result that has been earned stands, and holds its seat until a rematch.
    if game.ended_us.is_none() && game.standing(index).finish_s.is_none() {
        game.race.order.retain(|&it| it != index);
    }
    Ok(None)
}

/// Unlike a respawn it leaves the wheels as they are, and may put the car in the air or any way up.
pub(super) fn set_motion(game: &mut Match, mut fields: Fields) -> Answer {
    #[derive(Deserialize, Validate)]
    #[serde(deny_unknown_fields)]
    struct Given {
        #[garde(inner(inner(range(min = -100_000.0, max = 100_000.0))))]
        position: Option<[f64; 3]>,
        #[garde(inner(inner(range(min = -2.0, max = 2.0))))]
        orientation: Option<[f32; 4]>,
        #[garde(inner(inner(range(min = -170.0, max = 170.0))))]
        velocity: Option<[f32; 3]>,
        #[garde(inner(inner(range(min = -17.0, max = 17.0))))]
        angular_velocity: Option<[f32; 3]>,
    }
    let index = take_seat(game, &mut fields, "seat")?;
    let Given { position, orientation, velocity, angular_velocity: spin } =
        json::tidied(fields.into())?;
    let orientation = orientation.map(|[x, y, z, w]| Quat { xyz: Vec3::new(x, y, z), w });
    crate::files::document::ensure(
        orientation.is_none_or(|it| it.dot(it) > 0.01),
        "orientation has no length",
    )?;
    position.map_or(Ok(()), |it| game.venue.check_inside(Vec2::from_world(Vec3::from(it))))?;
    let Seat { body, before, .. } = &mut game.seats[index];
    body.pose.position = position.map_or(body.pose.position, Vec3::from);
    body.pose.orientation = orientation.map_or(body.pose.orientation, Quat::normalised);
    (body.velocity, body.spin) =
        (velocity.map_or(body.velocity, Vec3::from), spin.map_or(body.spin, Vec3::from));
    *before = body.pose;
    game.contacts.forget(index);
    Ok(None)
}
