//! Commands that build on the venue, and push things about.

use garde::Validate;
use serde::Deserialize;

use super::seats::take_seat;
use super::{Answer, Fields};
use crate::error::Error;
use crate::files::document::ensure;
use crate::files::json;
use crate::game::{Match, Point};
use crate::ground::Ground;
use crate::math::{Bounded, Vec2, Vec3};
use crate::world::{Area, MAX_SEATS, Outline, Patch, Prop, Scenery, Trigger};

/// Ids fit a float exactly.
const MAX_ID: u32 = 1 << 24;

/// The id for one more of a kind that there are `count` of.
fn next_id(game: &mut Match, count: usize) -> Result<u32, Error> {
    if count >= Scenery::MAX_EACH {
        return Err(Error::data(format!("there are {count} already, which is the limit")));
    } else if game.world.scenery.last_id == MAX_ID {
        return Err(Error::data(format!("all {MAX_ID} ids of this match have been used")));
    }
    game.world.scenery.last_id += 1;
    Ok(game.world.scenery.last_id)
}

pub(super) fn add_wall(game: &mut Match, fields: Fields) -> Answer {
    check_buildable(game)?;
    #[derive(Deserialize, Validate)]
    #[serde(deny_unknown_fields)]
    struct Arguments {
        #[garde(length(min = 2, max = Scenery::MAX_POINTS))]
        points: Vec<Point>,
        #[garde(skip)]
        #[serde(default)]
        closed: bool,
    }
    let Arguments { points, closed } = json::tidied(fields.into())?;
    if points.iter().all(|point| point.map == points[0].map) {
        return Err(Error::data("points are all the same; a wall needs a length"));
    }
    let id = next_id(game, game.world.scenery.own_walls.len())?;
    let line = points.iter().chain(points.first().filter(|_| closed)).map(|point| point.map);
    game.world.scenery.own_walls.push((id, line.collect()));
    change_walls(game);
    Ok(Some(id))
}

fn change_walls(game: &mut Match) {
    game.world.scenery.forget_walls();
    game.world.contacts.forget_walls();
}

/// A circle, a box or a polygon.
#[derive(Default, Deserialize, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
struct Shape {
    position: Option<Point>,
    #[garde(range(min = 0.01, max = 1e5))]
    radius_m: Option<f64>,
    #[garde(inner(inner(range(min = 0.02, max = 1e5))))]
    size_m: Option<[f64; 2]>,
    #[garde(range(min = -1000.0, max = 1000.0))]
    heading_rad: f64,
    #[garde(length(min = 3, max = Scenery::MAX_POINTS))]
    points: Option<Vec<Point>>,
}

impl Shape {
    fn area(self) -> Result<Area, Error> {
        let nose = Vec2::from_heading(self.heading_rad);
        match (self.position, self.radius_m, self.size_m, self.points) {
            (Some(at), Some(radius_m), None, None) => Ok(Area::circle(at.map, radius_m)),
            (Some(at), None, Some([width_m, length_m]), None) => {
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

pub(super) fn add_patch(game: &mut Match, mut fields: Fields) -> Answer {
    check_buildable(game)?;
    let mut given =
        fields.shift_remove("surface").ok_or_else(|| Error::data("surface is missing"))?;
    json::tidy(&mut given);
    let name = given.as_str().map_or_else(|| given.to_string(), str::to_owned);
    let surface =
        game.site().surveyor.surface_id(&name).map_err(|error| error.within("surface"))?;
    let area = json::tidied::<Shape>(fields.into())?.area()?;
    let id = next_id(game, game.world.scenery.patches.len())?;
    game.world.scenery.patches.push(Patch { id, area, surface });
    game.session.seating.resurvey(&game.world);
    Ok(Some(id))
}

pub(super) fn add_trigger(game: &mut Match, fields: Fields) -> Answer {
    let area = json::tidied::<Shape>(fields.into())?.area()?;
    let id = next_id(game, game.world.scenery.triggers.len())?;
    game.world.scenery.triggers.push(Trigger { id, area, inside: [0; _] });
    Ok(Some(id))
}

pub(super) fn add_prop(game: &mut Match, fields: Fields) -> Answer {
    check_buildable(game)?;
    #[derive(Deserialize, Validate)]
    #[serde(deny_unknown_fields)]
    #[garde(allow_unvalidated)]
    struct Arguments {
        position: Point,
        #[garde(range(min = 0.05, max = 50.0))]
        radius_m: Option<f64>,
        #[garde(inner(inner(range(min = 0.1, max = 100.0))))]
        size_m: Option<[f64; 2]>,
        #[garde(range(min = -1000.0, max = 1000.0))]
        heading_rad: Option<f64>,
        #[garde(range(min = 0.1, max = 1e6))]
        mass_kg: f64,
        #[garde(range(min = 0.0, max = 10.0))]
        ground_friction: Option<f64>,
        #[garde(range(min = 0.0, max = 1.0))]
        bounce: Option<f64>,
    }
    let given: Arguments = json::tidied(fields.into())?;
    let outline = match (given.radius_m, given.size_m) {
        (Some(radius_m), None) => Outline::circle(radius_m),
        (None, Some([x, y])) => {
            Outline { half_m: [0.5 * x, 0.5 * y], rounding_m: 0.05 * x.at_most(y), ahead_m: 0.0 }
        }
        _ => return Err(Error::data("give a radius_m or a size_m")),
    };
    let id = next_id(game, game.world.scenery.props.iter().flatten().count())?;
    let mut prop = Prop::new(outline, given.mass_kg, given.position.map);
    prop.body.nose = Vec2::from_heading(given.heading_rad.unwrap_or(0.0));
    prop.body.material.bounce = given.bounce.unwrap_or(prop.body.material.bounce);
    prop.drag = given.ground_friction.unwrap_or(prop.drag);
    let key = game.world.scenery.add_prop(id, prop);
    game.world.contacts.forget(key);
    Ok(Some(id))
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
    game.world.gather_footprints();
    let scenery = &mut game.world.scenery;
    if let Some(body) = scenery.props.iter().flatten().find(|it| it.id == id).map(|it| it.prop.body)
    {
        scenery.vacate(None, &[body], &mut game.session.contest.events);
        scenery.props[body.key - MAX_SEATS] = None;
    } else if let Some(index) = scenery.triggers.iter().position(|it| it.id == id) {
        scenery.vacate(Some(index), &game.world.footprints, &mut game.session.contest.events);
        scenery.triggers.remove(index);
    } else if let Some(index) = scenery.patches.iter().position(|it| it.id == id) {
        scenery.patches.remove(index);
        game.session.seating.resurvey(&game.world);
    } else if let Some(index) = scenery.own_walls.iter().position(|it| it.0 == id) {
        scenery.own_walls.remove(index);
        change_walls(game);
    } else {
        return Err(Error::data(format!("id is {id}; no wall, prop, patch or trigger has it")));
    }
    Ok(None)
}

pub(super) fn impulse(game: &mut Match, mut fields: Fields) -> Answer {
    #[derive(Deserialize, Validate)]
    #[serde(deny_unknown_fields)]
    #[garde(allow_unvalidated)]
    struct Arguments {
        prop: Option<u32>,
        /// On the map or in the world, as a point is.
        #[garde(length(min = 2, max = 3), inner(range(min = -1e8, max = 1e8)))]
        impulse_ns: Vec<f64>,
        position: Option<Point>,
    }
    let seat =
        (!fields.contains_key("prop")).then(|| take_seat(game, &mut fields, "seat")).transpose()?;
    let Arguments { prop, impulse_ns, position } = json::tidied(fields.into())?;
    let impulse_ns = match impulse_ns[..] {
        [x, y, z] => Vec3::new(x, y, z),
        _ => Vec3::new(impulse_ns[0], 0.0, -impulse_ns[1]),
    };
    if let Some(body) = seat.map(|index| &mut game.world.vehicles[index].body) {
        let centre = body.pose.position;
        let point = position
            .map_or(centre, |it| Vec3::new(it.map.x, it.height_m.unwrap_or(centre.y), -it.map.y));
        body.strike(impulse_ns.map(|part| part as f32), (point - centre).map(|part| part as f32));
    } else if let Some(loose) =
        game.world.scenery.props.iter_mut().flatten().find(|it| Some(it.id) == prop)
    {
        let point = position.map_or(loose.prop.body.position, |it| it.map);
        loose.prop.strike(Vec2::from_world(impulse_ns), point);
    } else {
        return Err(Error::data(format!("prop is {}; no prop has that id", prop.unwrap_or(0))));
    }
    Ok(None)
}

pub(super) fn check_buildable(game: &Match) -> Result<(), Error> {
    ensure(!matches!(game.world.ground, Ground::Mesh(_)), "a course has only its own mesh")
}
