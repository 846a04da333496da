//! Commands about cars and their drivers.

use garde::Validate;
use serde::Deserialize;
use serde_json::Value;

use super::{Answer, Fields, nothing_more};
use crate::contract::event_kind;
use crate::driver::Settings;
use crate::driver::{Itinerary, Tuning};
use crate::error::Error;
use crate::files::document::ensure;
use crate::files::json;
use crate::files::text::excerpt;
use crate::game::seat::{Entry, SeatSpec};
use crate::game::{Match, OwnPath, Point, Session};
use crate::math::{Bounded, Vec2};
use crate::modes::{Phase, Respawn};
use crate::vehicle::CarModel;
use crate::vehicle::powertrain::Spent;
use crate::world::{Bodies, Body, ContactKind, MAX_SEATS, MatchEvent, Placement, Presence};

/// Takes the field that names a seat with a car in it.
pub(super) fn take_seat(game: &Match, fields: &mut Fields, key: &str) -> Result<usize, Error> {
    let given = fields.shift_remove(key).ok_or_else(|| Error::data(format!("{key} is missing")))?;
    match given
        .as_f64()
        .filter(|&it| it == it as usize as f64)
        .and_then(|it| Some((it as usize, game.world.vehicles.get(it as usize)?)))
    {
        Some((index, vehicle)) if vehicle.is_seated() => Ok(index),
        Some((index, _)) => Err(Error::data(format!("{key} is {index}, whose car was removed"))),
        None => {
            let (given, count) = (excerpt(&given.to_string()), game.session.seating.seats.len());
            Err(Error::data(format!("{key} is {given}; there are {count} seats, counted from 0")))
        }
    }
}

pub(super) fn only_seat(game: &Match, mut fields: Fields) -> Result<usize, Error> {
    let index = take_seat(game, &mut fields, "seat")?;
    nothing_more(&fields).map(|()| index)
}

/// Gives a seat another car or driver. A car with the same wheels changes as it drives.
fn fit(game: &mut Match, index: usize, entry: Entry) {
    let (body, model) = (&mut game.world.vehicles[index].body, entry.fitted.clone());
    if !model.is_built_like(&body.model) {
        let (point, nose, height_m) = (body.point(), body.nose(), body.rigid.pose.position.y);
        body.replace(model, point, nose, nose.dot(Vec2::from_world(body.rigid.velocity)) as f32);
        body.lower_onto(&game.world.ground, Some(height_m));
    } else if model.spec != body.model.spec {
        body.change(model);
    }
    let seat = &mut game.session.seating.seats[index];
    (seat.entry, seat.revision) = (entry, seat.revision + 1);
    game.world.forget_contacts(index);
    game.world.fit_trailer(index);
}

fn seat_driver(game: &mut Match, index: usize) {
    let Session { seating, contest, .. } = &mut game.session;
    seating.seat_driver(index, contest.seed);
    seating.orient(index, &game.world, &game.mode);
}

/// Bots and advisers need the road mapped.
fn prepare_for_bot(game: &mut Match, has_bot: bool) -> Result<(), Error> {
    if has_bot {
        game.session.seating.map_road(&game.world, &game.session.contest.site)
    } else {
        Ok(())
    }
}

fn respawn_by_rules(game: &mut Match, index: usize) {
    let Match { world, mode, session: Session { seating, contest, .. } } = game;
    world.gather_footprints();
    seating.respawn(index, Respawn::Asked, world, mode, contest);
}

pub(super) fn set_driver(game: &mut Match, mut fields: Fields) -> Answer {
    let (index, tuning) = (take_seat(game, &mut fields, "seat")?, Tuning::take(&mut fields)?);
    let driver = fields.shift_remove("driver").ok_or_else(|| Error::data("driver is missing"))?;
    nothing_more(&fields)?;
    let entry = Entry::new(
        game.session.seating.seats[index].entry.own.clone(),
        Entry::personality(driver, &game.site().venue)?,
    )?;
    let settings = tuned(game, index, &tuning)?;
    prepare_for_bot(game, entry.personality.is_some())?;
    game.session.seating.seats[index].settings = settings;
    fit(game, index, entry);
    seat_driver(game, index);
    Ok(None)
}

/// The drivers, with their names and settings, change cars. Each car keeps its place in the race.
pub(super) fn swap(game: &mut Match, mut fields: Fields) -> Answer {
    let pair = [take_seat(game, &mut fields, "seat")?, take_seat(game, &mut fields, "with")?];
    nothing_more(&fields)?;
    let moved = |[to, from]: [usize; 2]| {
        let (car, driver) = (&game.session.seating.seats[to], &game.session.seating.seats[from]);
        let entry = Entry::new(car.entry.own.clone(), driver.entry.personality.clone())?;
        Ok::<_, Error>((to, entry, driver.name.clone(), driver.settings))
    };
    for (index, entry, name, settings) in [moved(pair)?, moved([pair[1], pair[0]])?] {
        (game.session.seating.seats[index].name, game.session.seating.seats[index].settings) =
            (name, settings);
        fit(game, index, entry);
        seat_driver(game, index);
    }
    Ok(None)
}

fn tuned(game: &Match, index: usize, tuning: &Tuning) -> Result<Settings, Error> {
    let mut settings = game.session.seating.seats[index].settings;
    tuning.apply(&mut settings);
    settings.check_quarry(index, game.seat_count()).map(|()| settings)
}

pub(super) fn tune(game: &mut Match, mut fields: Fields) -> Answer {
    let (index, tuning) = (take_seat(game, &mut fields, "seat")?, Tuning::take(&mut fields)?);
    Tuning::refuse_others(&fields)?;
    let settings = tuned(game, index, &tuning)?;
    let seat = &mut game.session.seating.seats[index];
    seat.settings = settings;
    seat.bot.iter_mut().for_each(|bot| bot.settings = seat.settings);
    Ok(None)
}

/// With no path, a bot goes back to the venue's road, or stands.
pub(super) fn follow(game: &mut Match, mut fields: Fields) -> Answer {
    #[derive(Deserialize, Validate)]
    #[serde(deny_unknown_fields)]
    struct Arguments {
        #[garde(dive)]
        path: Option<Itinerary>,
    }

    let index = take_seat(game, &mut fields, "seat")?;
    let width_m = game.session.seating.seats[index].entry.own.spec.body.size_m[0];
    let path = json::tidied::<Arguments>(fields.into())?
        .path
        .map(|it| OwnPath::new(it, width_m, &game.world));
    let seating = &mut game.session.seating;
    seating.seats[index].path = path.transpose().map_err(|error| error.within("path"))?;
    seating.orient(index, &game.world, &game.mode);
    Ok(None)
}

pub(super) fn change_car(game: &mut Match, mut fields: Fields) -> Answer {
    let index = take_seat(game, &mut fields, "seat")?;
    let [car, changes] = ["car", "changes"].map(|key| fields.shift_remove(key));
    nothing_more(&fields)?;
    let old = &game.session.seating.seats[index].entry;
    let own = match (car, changes) {
        (Some(car), None) => CarModel::from_value(&car, None)
            .and_then(|car| game.site().admit(car))
            .map_err(|error| error.within("car")),
        (None, Some(changes @ Value::Object(_))) => {
            CarModel::changed(&old.own.spec, &changes.to_string())
                .and_then(|car| game.site().admit(car))
                .map_err(|error| error.within("changes"))
        }
        _ => Err(Error::data("give a car, or an object of changes")),
    };
    fit(game, index, Entry::new(own?, old.personality.clone())?);
    Ok(None)
}

pub(super) fn renew_tyres(game: &mut Match, fields: Fields) -> Answer {
    let index = only_seat(game, fields)?;
    game.world.vehicles[index].bodies_mut().for_each(|it| it.car.renew_tyres(&it.model));
    Ok(None)
}

pub(super) fn refill(game: &mut Match, mut fields: Fields) -> Answer {
    #[derive(Deserialize, Validate)]
    #[serde(deny_unknown_fields)]
    #[garde(allow_unvalidated)]
    struct Arguments {
        fuel: Option<f32>,
        charge: Option<f32>,
    }
    let index = take_seat(game, &mut fields, "seat")?;
    let Arguments { fuel, charge } = json::tidied(fields.into())?;
    game.world.vehicles[index].body.car.spent =
        Spent::leaving(fuel.unwrap_or(1.0), charge.unwrap_or(1.0))?;
    Ok(None)
}

pub(super) fn set_boost(game: &mut Match, mut fields: Fields) -> Answer {
    #[derive(Deserialize, Validate)]
    #[serde(deny_unknown_fields)]
    #[garde(allow_unvalidated)]
    struct Arguments {
        boost: Option<f32>,
        #[garde(range(min = -1e6, max = 1e6))]
        add: Option<f32>,
        burst_s: Option<f32>,
    }
    let index = take_seat(game, &mut fields, "seat")?;
    let Arguments { boost, add, burst_s } = json::tidied(fields.into())?;
    ensure(boost.or(add).or(burst_s).is_some(), "give boost, add or burst_s")?;
    let (capacity, body) = (game.mode.boost_capacity()?, &mut game.world.vehicles[index].body);
    let tank = &mut body.car.assists.boost;
    let level = boost.unwrap_or(tank.level);
    tank.set(
        &body.model,
        add.map_or(level, |it| (level + it).at_least(0.0)),
        burst_s.unwrap_or(0.0),
        capacity,
    )
    .map(|()| None)
}

/// Stands a car on its wheels where it is.
pub(super) fn right(game: &mut Match, fields: Fields) -> Answer {
    let index = only_seat(game, fields)?;
    let body = &game.world.vehicles[index].body;
    game.world.put_down(
        index,
        Placement {
            height_m: Some(body.rigid.pose.position.y),
            ..Placement::at_rest(body.point(), body.nose())
        },
    );
    game.session.contest.events.push(MatchEvent::of_car(
        event_kind::RESPAWN,
        index,
        game.world.vehicles[index].body.point(),
    ));
    Ok(None)
}

pub(super) fn respawn(game: &mut Match, mut fields: Fields) -> Answer {
    #[derive(Deserialize, Validate)]
    #[serde(deny_unknown_fields)]
    struct Arguments {
        #[garde(skip)]
        position: Option<Point>,
        #[garde(range(min = -1000.0, max = 1000.0))]
        heading_rad: Option<f64>,
        #[garde(range(min = -200.0, max = 200.0))]
        speed_mps: Option<f32>,
    }
    let index = take_seat(game, &mut fields, "seat")?;
    match json::tidied(fields.into())? {
        Arguments { position: None, heading_rad: None, speed_mps: None } => {
            respawn_by_rules(game, index)
        }
        Arguments { position, heading_rad, speed_mps } => {
            position.map_or(Ok(()), |it| game.site().venue.check_inside(it.map))?;
            let body = &game.world.vehicles[index].body;
            let point = position.map_or(body.point(), |it| it.map);
            let nose = heading_rad.map_or(body.nose(), Vec2::from_heading);
            let height_m = position.map_or(Some(body.rigid.pose.position.y), |it| it.height_m);
            game.world.put_down(
                index,
                Placement { point, nose, speed_mps: speed_mps.unwrap_or(0.0), height_m },
            );
            if let Some(timing) = game.mode.timing_mut() {
                let total_m = position.is_none().then_some(timing.runners[index].progress.total_m);
                timing.relocate(index, total_m, &game.world, &game.session.contest.site);
            }
            game.session.contest.events.push(MatchEvent::of_car(event_kind::RESPAWN, index, point));
        }
    }
    Ok(None)
}

/// It takes the first empty seat, and stands clear of other cars unless it is given a position.
pub(super) fn spawn(game: &mut Match, fields: Fields) -> Answer {
    game.mode.check_open_to_seats()?;
    let (spec, entry) = SeatSpec::read(fields, game.site(), None)?;
    let is_free = |index: &usize| {
        !game.world.vehicles[*index].is_seated() && !game.mode.order().contains(index)
    };
    let index = (0..game.session.seating.seats.len())
        .find(is_free)
        .unwrap_or(game.session.seating.seats.len());
    if index == MAX_SEATS {
        return Err(Error::data(format!("all {MAX_SEATS} seats are taken")));
    } else if spec.count != 1 {
        return Err(Error::data("count is for a set-up; spawn one car at a time"));
    }
    prepare_for_bot(game, spec.advice || entry.personality.is_some())?;
    let Match { world, mode, session: Session { seating, contest, .. } } = game;
    seating.fill(index, index + 1, &spec, entry, world, contest);
    seating.enter(index, world, mode, contest);
    world.gather_footprints();
    let car = world.vehicles[index].body.footprint(index);
    if spec.condition.position.is_none()
        && world.contact != ContactKind::None
        && !world.has_room_for(&car)
    {
        respawn_by_rules(game, index);
    }
    Ok(Some(index as u32))
}

pub(super) fn remove_car(game: &mut Match, fields: Fields) -> Answer {
    game.mode.check_open_to_seats()?;
    let index = only_seat(game, fields)?;
    game.world.scenery.vacate(
        &game.world.vehicles,
        |_, body| body == Body::Car(index),
        &mut game.session.contest.events,
    );
    game.world.forget_contacts(index);
    game.world.forget_contacts(Bodies::FIRST_TRAILER + index);
    game.world.unlink(|it| it.keys.map(Bodies::seat).contains(&index));
    game.world.wake_all();
    let (seat, vehicle) = (&mut game.session.seating.seats[index], &mut game.world.vehicles[index]);
    (vehicle.presence, seat.bot, seat.revision) = (Presence::Removed, None, seat.revision + 1);
    // A result that has been earned stands, and holds its seat until a rematch.
    if game.phase() != Phase::Over && game.standing(index).finish_s.is_none() {
        game.mode.withdraw(index);
    }
    Ok(None)
}
