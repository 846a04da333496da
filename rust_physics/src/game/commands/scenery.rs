//! Commands that build on the venue.

use garde::Validate;
use serde::Deserialize;

use super::{Answer, Fields};
use crate::driver::StopLine;
use crate::error::Error;
use crate::files::json;
use crate::game::{Match, Point};
use crate::ground::{Area, Ground, Patch, WallLine};
use crate::math::Vec2;
use crate::world::{Body, MAX_SEATS, Scenery, Trigger, World};

/// Ids fit a float exactly.
const MAX_ID: u32 = 1 << 24;
const USUAL_LINE_M: f64 = 8.0;

/// The id for one more of a kind that there are `count` of.
pub(super) fn next_id(game: &mut Match, count: usize) -> Result<u32, Error> {
    if count >= Scenery::MAX_EACH {
        return Err(Error::data(format!("there are {count} already, which is the limit")));
    } else if game.world.scenery.last_id == MAX_ID {
        return Err(Error::data(format!("all {MAX_ID} ids of this match have been used")));
    }
    game.world.scenery.last_id += 1;
    Ok(game.world.scenery.last_id)
}

pub(super) fn add_wall(game: &mut Match, fields: Fields) -> Answer {
    #[derive(Deserialize, Validate)]
    #[serde(deny_unknown_fields)]
    struct Arguments {
        #[garde(length(min = 2, max = Scenery::MAX_POINTS))]
        points: Vec<Point>,
        #[garde(skip)]
        #[serde(default)]
        closed: bool,
        #[garde(range(min = 0.05, max = 1000.0))]
        height_m: Option<f32>,
    }
    let Arguments { mut points, closed, height_m } = json::tidied(fields.into())?;
    if points.iter().all(|point| point.map == points[0].map) {
        return Err(Error::data("points are all the same; a wall needs a length"));
    }
    let id = next_id(game, game.world.scenery.own_walls().len())?;
    points.extend(points.first().copied().filter(|_| closed));
    let wall = WallLine::draped(
        &Vec::from_iter(points.iter().map(|it| (it.map, it.height_m))),
        height_m.unwrap_or(WallLine::USUAL_HEIGHT_M),
        &game.world.ground,
    );
    game.world.scenery.add_walls(vec![(id, wall)]);
    game.session.seating.is_stale = true;
    Ok(Some(id))
}

/// A circle, a box or a polygon. With a height it has a floor and a ceiling.
#[derive(Default, Deserialize, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
struct Shape {
    position: Option<Point>,
    #[garde(range(min = 0.01, max = 1e5))]
    radius_m: Option<f64>,
    #[garde(length(min = 2, max = 3), inner(inner(range(min = 0.02, max = 1e5))))]
    size_m: Option<Vec<f64>>,
    #[garde(range(min = 0.02, max = 1e5))]
    height_m: Option<f64>,
    #[garde(range(min = -1000.0, max = 1000.0))]
    heading_rad: f64,
    #[garde(length(min = 3, max = Scenery::MAX_POINTS))]
    points: Option<Vec<Point>>,
}

impl Shape {
    fn area(self, ground: &Ground) -> Result<Area, Error> {
        let base = self.position.or(self.points.as_ref().map(|it| it[0]));
        let height_m =
            self.height_m.or(self.size_m.as_ref().filter(|it| it.len() == 3).map(|it| it[1]));
        let floor_m =
            |base: Point| base.height_m.unwrap_or_else(|| ground.height_m(base.map, None));
        let heights_m =
            base.zip(height_m).map(|(base, height_m)| [floor_m(base), floor_m(base) + height_m]);
        Ok(Area { heights_m, ..self.outline()? })
    }

    fn outline(self) -> Result<Area, Error> {
        let nose = Vec2::from_heading(self.heading_rad);
        match (self.position, self.radius_m, self.size_m.as_deref(), self.points) {
            (Some(at), Some(radius_m), None, None) => Ok(Area::circle(at.map, radius_m)),
            (Some(at), None, Some(&[width_m, .., length_m]), None) => {
                let corner = |[left, ahead]: [f64; 2]| {
                    at.map + nose.left() * (left * width_m) + nose * (ahead * length_m)
                };
                Ok(Area::polygon(
                    [[0.5, 0.5], [0.5, -0.5], [-0.5, -0.5], [-0.5, 0.5]].map(corner).into(),
                ))
            }
            (None, None, None, Some(points)) => {
                Ok(Area::polygon(points.iter().map(|it| it.map).collect()))
            }
            _ => Err(Error::data("give a position with a radius_m or a size_m, or give points")),
        }
    }
}

/// By its name or its id.
pub(super) fn take_surface(game: &Match, fields: &mut Fields) -> Result<Option<u8>, Error> {
    let Some(mut given) = fields.shift_remove("surface") else { return Ok(None) };
    json::tidy(&mut given);
    let name = given.as_str().map_or_else(|| given.to_string(), str::to_owned);
    game.site().surveyor.surface_id(&name).map(Some).map_err(|error| error.within("surface"))
}

pub(super) fn add_patch(game: &mut Match, mut fields: Fields) -> Answer {
    let surface =
        take_surface(game, &mut fields)?.ok_or_else(|| Error::data("surface is missing"))?;
    let area = json::tidied::<Shape>(fields.into())?.area(&game.world.ground)?;
    let id = next_id(game, game.world.scenery.patches.len())?;
    game.world.scenery.patches.push(Patch { id, area, surface });
    game.session.seating.is_stale = true;
    Ok(Some(id))
}

pub(super) fn add_trigger(game: &mut Match, fields: Fields) -> Answer {
    let area = json::tidied::<Shape>(fields.into())?.area(&game.world.ground)?;
    let id = next_id(game, game.world.scenery.triggers.len())?;
    game.world.scenery.triggers.push(Trigger { id, area, inside: [0; _] });
    Ok(Some(id))
}

pub(super) fn add_line(game: &mut Match, fields: Fields) -> Answer {
    #[derive(Deserialize, Validate)]
    #[serde(deny_unknown_fields)]
    #[garde(allow_unvalidated)]
    struct Arguments {
        position: Point,
        #[garde(range(min = -1000.0, max = 1000.0))]
        heading_rad: f64,
        #[garde(range(min = 0.1, max = 400.0))]
        width_m: Option<f64>,
        closed: Option<bool>,
    }
    let Arguments { position, heading_rad, width_m, closed } = json::tidied(fields.into())?;
    let id = next_id(game, game.session.seating.lines.len())?;
    let height_m =
        position.height_m.unwrap_or_else(|| game.world.ground.height_m(position.map, None));
    game.session.seating.lines.push(StopLine {
        id,
        position: position.map,
        height_m,
        way: Vec2::from_heading(heading_rad),
        width_m: width_m.unwrap_or(USUAL_LINE_M),
        is_closed: closed.unwrap_or(true),
    });
    Ok(Some(id))
}

pub(super) fn set_line(game: &mut Match, fields: Fields) -> Answer {
    #[derive(Deserialize, Validate)]
    #[serde(deny_unknown_fields)]
    #[garde(allow_unvalidated)]
    struct Arguments {
        id: u32,
        closed: bool,
    }
    let Arguments { id, closed } = json::tidied(fields.into())?;
    let line = game.session.seating.lines.iter_mut().find(|it| it.id == id);
    line.ok_or_else(|| Error::data(format!("id is {id}; no line has it")))?.is_closed = closed;
    Ok(None)
}

pub(super) fn remove(game: &mut Match, fields: Fields) -> Answer {
    #[derive(Deserialize, Validate)]
    #[serde(deny_unknown_fields)]
    struct Arguments {
        #[garde(skip)]
        id: u32,
    }
    let Arguments { id } = json::tidied(fields.into())?;
    game.mode.check_removable(id)?;
    let (World { scenery, vehicles, .. }, events) =
        (&mut game.world, &mut game.session.contest.events);
    if let Some(slot) =
        scenery.props.iter().position(|it| it.as_ref().is_some_and(|it| it.id == id))
    {
        scenery.vacate(vehicles, |_, body| body == Body::Prop(id), events);
        scenery.props[slot] = None;
        game.world.forget_contacts(MAX_SEATS + slot);
        game.world.wake_all();
    } else if let Some(index) = scenery.triggers.iter().position(|it| it.id == id) {
        scenery.vacate(vehicles, |trigger, _| trigger == id, events);
        scenery.triggers.remove(index);
    } else if let Some(index) = scenery.patches.iter().position(|it| it.id == id) {
        scenery.patches.remove(index);
        game.session.seating.is_stale = true;
    } else if let Some(index) = scenery.own_walls().iter().position(|it| it.0 == id) {
        scenery.remove_wall(index);
        game.session.seating.is_stale = true;
        game.world.wake_all();
    } else if let Some(index) = game.session.seating.lines.iter().position(|it| it.id == id) {
        game.session.seating.lines.remove(index);
    } else {
        return Err(Error::data(format!(
            "id is {id}; no wall, prop, patch, trigger or line has it"
        )));
    }
    Ok(None)
}
