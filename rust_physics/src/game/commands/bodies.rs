//! Commands that add props and platforms, and that push and place bodies.

use garde::Validate;
use serde::Deserialize;

use super::scenery::{next_id, take_surface};
use super::seats::take_seat;
use super::{Answer, Fields};
use crate::error::Error;
use crate::files::document::ensure;
use crate::files::json;
use crate::game::{Match, Point};
use crate::math::{Bounded, Quat, Vec2, Vec3};
use crate::world::{ContactKind, Form, MAX_SEATS, Pose, Prop, RigidBody, Shuttle, TICK_HZ, World};

/// The id of tarmac.
const USUAL_SURFACE: u8 = 0;

/// What a prop and a platform have in common.
#[derive(Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
struct Solid {
    position: Point,
    #[garde(range(min = 0.05, max = 50.0))]
    radius_m: Option<f32>,
    #[garde(range(min = 0.02, max = 100.0))]
    height_m: Option<f32>,
    #[serde(default)]
    ball: bool,
    #[garde(length(min = 2, max = 3), inner(inner(range(min = 0.02, max = 100.0))))]
    size_m: Option<Vec<f32>>,
    #[garde(length(min = 4, max = 10_000), inner(inner(inner(range(min = -100.0, max = 100.0)))))]
    points: Option<Vec<[f32; 3]>>,
    #[garde(range(min = -1000.0, max = 1000.0))]
    heading_rad: Option<f64>,
    #[garde(range(min = 0.0, max = 10.0))]
    ground_friction: Option<f32>,
    #[garde(range(min = 0.0, max = 1.0))]
    bounce: Option<f32>,
    #[garde(inner(inner(range(min = -170.0, max = 170.0))))]
    velocity: Option<[f32; 3]>,
    #[garde(inner(inner(range(min = -17.0, max = 17.0))))]
    angular_velocity: Option<[f32; 3]>,
}

impl Solid {
    fn form(&self) -> Result<Form, Error> {
        Ok(match (self.radius_m, self.size_m.as_deref(), &self.points, self.ball, self.height_m) {
            (Some(radius_m), None, None, true, None) => Form::Ball { radius_m },
            (Some(radius_m), None, None, false, height_m) => {
                Form::Cylinder { radius_m, height_m: height_m.unwrap_or(2.0 * radius_m) }
            }
            (None, Some(&[x, y, z]), None, false, None) => {
                Form::Cuboid { size_m: Vec3::new(x, y, z) }
            }
            (None, Some(&[x, z]), None, false, height_m) => {
                Form::Cuboid { size_m: Vec3::new(x, height_m.unwrap_or(x.at_most(z)), z) }
            }
            (None, None, Some(points), false, None) => {
                Form::hull(&Vec::from_iter(points.iter().copied().map(Vec3::from)))
            }
            _ => {
                return Err(Error::data(
                    "give a radius_m or a size_m, either with a height_m or not; a radius_m and ball; or points",
                ));
            }
        })
    }

    /// A prop is put no lower than the ground. A platform goes where it is told.
    fn prop(&self, mass_kg: Option<f32>, world: &World) -> Result<Prop, Error> {
        let (Point { map, height_m }, is_flat) =
            (self.position, world.contact == ContactKind::Flat);
        let ground_m = world.ground.height_m(map, height_m);
        let base_m = height_m
            .filter(|_| !is_flat)
            .map_or(ground_m, |it| if mass_kg.is_some() { it.at_least(ground_m) } else { it });
        let mut prop = Prop::new(
            self.form()?,
            mass_kg,
            map.at_height(base_m),
            Vec2::from_heading(self.heading_rad.unwrap_or(0.0)),
        )?;
        let material = &mut prop.rigid.material;
        (material.bounce, material.ground_friction) = (
            self.bounce.unwrap_or(material.bounce),
            self.ground_friction.unwrap_or(material.ground_friction),
        );
        [prop.start.velocity, prop.start.spin] = [self.velocity, self.angular_velocity]
            .map(|it| Vec3::from(it.unwrap_or_default()).snap());
        prop.restart();
        Ok(prop)
    }
}

/// Takes these fields out, as a `T`.
fn take<T: serde::de::DeserializeOwned + Validate<Context = ()>>(
    fields: &mut Fields,
    names: &[&str],
) -> Result<T, Error> {
    json::tidied(
        Fields::from_iter(names.iter().filter_map(|name| fields.shift_remove_entry(*name))).into(),
    )
}

fn add(game: &mut Match, prop: Prop, surface: Option<u8>) -> Answer {
    let id = next_id(game, game.world.scenery.props.iter().flatten().count())?;
    game.world.scenery.add_prop(id, Prop { surface: surface.unwrap_or(USUAL_SURFACE), ..prop });
    Ok(Some(id))
}

pub(super) fn add_prop(game: &mut Match, mut fields: Fields) -> Answer {
    #[derive(Deserialize, Validate)]
    struct Arguments {
        #[garde(range(min = 0.1, max = 1e6))]
        mass_kg: f32,
    }
    let (Arguments { mass_kg }, surface) =
        (take(&mut fields, &["mass_kg"])?, take_surface(game, &mut fields)?);
    let prop = json::tidied::<Solid>(fields.into())?.prop(Some(mass_kg), &game.world)?;
    add(game, prop, surface)
}

pub(super) fn add_platform(game: &mut Match, mut fields: Fields) -> Answer {
    #[derive(Deserialize, Validate)]
    struct Arguments {
        #[garde(skip)]
        to: Option<Point>,
        #[garde(range(min = 0.1, max = 1e5))]
        period_s: Option<f64>,
    }
    ensure(
        game.world.contact != ContactKind::Flat,
        "nothing can stand on a platform under flat contact; give \"contact\": \"solid\" in the rules",
    )?;
    let (Arguments { to, period_s }, surface) =
        (take(&mut fields, &["to", "period_s"])?, take_surface(game, &mut fields)?);
    let given: Solid = json::tidied(fields.into())?;
    ensure(
        to.is_some() == period_s.is_some() && (to.is_none() || given.velocity.is_none()),
        "give to with period_s, or a velocity",
    )?;
    let mut prop = given.prop(None, &game.world)?;
    let base_m = prop.start.pose.position.y + f64::from(prop.rigid.collider.bounds().low.y);
    prop.shuttle = to.zip(period_s).map(|(to, period_s)| Shuttle {
        travel: (to.map - given.position.map)
            .at_height(to.height_m.map_or(0.0, |it| it - base_m))
            .single()
            .snap(),
        period_ticks: (period_s * f64::from(TICK_HZ) + 0.5) as u32,
        ticks: 0,
    });
    add(game, prop, surface)
}

/// Takes the field that names a seat or a prop, and gives that body's key.
fn take_body(game: &Match, fields: &mut Fields) -> Result<usize, Error> {
    #[derive(Deserialize, Validate)]
    struct Arguments {
        #[garde(skip)]
        prop: u32,
    }
    if !fields.contains_key("prop") {
        return take_seat(game, fields, "seat");
    }
    let Arguments { prop } = take(fields, &["prop"])?;
    let slot =
        game.world.scenery.props.iter().position(|it| it.as_ref().is_some_and(|it| it.id == prop));
    slot.map(|it| MAX_SEATS + it)
        .ok_or_else(|| Error::data(format!("prop is {prop}; no prop has that id")))
}

fn body(world: &mut World, key: usize) -> &mut RigidBody {
    match key.checked_sub(MAX_SEATS).and_then(|slot| world.scenery.props[slot].as_mut()) {
        Some(prop) => &mut prop.rigid,
        None => &mut world.vehicles[key].body.rigid,
    }
}

/// Under flat contact a prop stays upright, and on the ground.
fn settle_prop(world: &mut World, key: usize) {
    if let (Some(slot), ContactKind::Flat) = (key.checked_sub(MAX_SEATS), world.contact)
        && let Some(prop) = &mut world.scenery.props[slot]
    {
        let low_m = f64::from(prop.rigid.collider.bounds().low.y);
        prop.edit_footprint(|it| {
            it.height_m = world.ground.height_m(it.position, Some(it.height_m)) - low_m
        });
    }
}

pub(super) fn impulse(game: &mut Match, mut fields: Fields) -> Answer {
    #[derive(Deserialize, Validate)]
    #[serde(deny_unknown_fields)]
    #[garde(allow_unvalidated)]
    struct Arguments {
        /// On the map or in the world, as a point is.
        #[garde(length(min = 2, max = 3), inner(range(min = -1e8, max = 1e8)))]
        impulse_ns: Vec<f32>,
        position: Option<Point>,
    }
    let key = take_body(game, &mut fields)?;
    let Arguments { impulse_ns, position } = json::tidied(fields.into())?;
    let impulse_ns = match impulse_ns[..] {
        [x, y, z] => Vec3::new(x, y, z),
        _ => Vec3::new(impulse_ns[0], 0.0, -impulse_ns[1]),
    };
    let body = body(&mut game.world, key);
    let centre = body.pose.position;
    body.strike(
        impulse_ns,
        (position.map_or(centre, |it| it.map.at_height(it.height_m.unwrap_or(centre.y))) - centre)
            .single(),
    );
    settle_prop(&mut game.world, key);
    Ok(None)
}

/// Unlike a respawn it leaves a car's wheels as they are, and may put a body in the air or any way up.
pub(super) fn set_motion(game: &mut Match, mut fields: Fields) -> Answer {
    #[derive(Deserialize, Validate)]
    #[serde(deny_unknown_fields)]
    struct Arguments {
        #[garde(inner(inner(range(min = -100_000.0, max = 100_000.0))))]
        position: Option<[f64; 3]>,
        #[garde(inner(inner(range(min = -2.0, max = 2.0))))]
        orientation: Option<[f32; 4]>,
        #[garde(inner(inner(range(min = -170.0, max = 170.0))))]
        velocity: Option<[f32; 3]>,
        #[garde(inner(inner(range(min = -17.0, max = 17.0))))]
        angular_velocity: Option<[f32; 3]>,
    }
    let key = take_body(game, &mut fields)?;
    let Arguments { position, orientation, velocity, angular_velocity: spin } =
        json::tidied(fields.into())?;
    let orientation = orientation.map(|[x, y, z, w]| Quat { xyz: Vec3::new(x, y, z), w });
    ensure(orientation.is_none_or(|it| it.dot(it) > 0.01), "orientation has no length")?;
    position
        .map_or(Ok(()), |it| game.site().venue.check_inside(Vec2::from_world(Vec3::from(it))))?;
    let body = body(&mut game.world, key);
    body.move_to(Pose {
        position: position.map_or(body.pose.position, Vec3::from),
        orientation: orientation.map_or(body.pose.orientation, Quat::normalised),
    });
    (body.velocity, body.spin) =
        (velocity.map_or(body.velocity, Vec3::from), spin.map_or(body.spin, Vec3::from));
    // A platform that is given a place or a velocity stops going to and fro.
    let prop = key.checked_sub(MAX_SEATS).and_then(|slot| game.world.scenery.props[slot].as_mut());
    prop.filter(|_| position.is_some() || velocity.is_some())
        .into_iter()
        .for_each(|it| it.shuttle = None);
    settle_prop(&mut game.world, key);
    if position.is_some() || orientation.is_some() {
        game.world.forget_contacts(key);
        game.world.wake_all();
    }
    Ok(None)
}
