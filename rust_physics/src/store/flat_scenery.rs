//! Migrating walls and props that were stored as seen from above. They are stood on the ground.

use serde::Deserialize;

use crate::error::Error;
use crate::files::document::ensure;
use crate::ground::{Ground, WallLine};
use crate::math::{Bounded, Vec2, Vec3};
use crate::world::{Footprint, Form, Material, Prop, PropStart};

#[derive(Deserialize)]
struct Outline {
    half_m: [f32; 2],
    rounding_m: f32,
}

#[derive(Deserialize)]
struct FlatMaterial {
    mass_kg: f32,
    friction: f32,
    bounce: f32,
}

#[derive(Clone, Copy, Deserialize)]
struct FlatMotion {
    position: Vec2,
    nose: Vec2,
    velocity: Vec2,
    spin_radps: f64,
}

#[derive(Deserialize)]
pub(super) struct FlatProp {
    id: u32,
    outline: Outline,
    material: FlatMaterial,
    drag: f32,
    now: FlatMotion,
    /// At the start of the last tick, and as it was added.
    before: FlatMotion,
    start: FlatMotion,
}

impl FlatProp {
    pub fn load(self, ground: &Ground) -> Result<Prop, Error> {
        let (
            Outline { half_m: [x_m, z_m], rounding_m },
            FlatMaterial { mass_kg, friction, bounce },
        ) = (self.outline, self.material);
        let is_sound = mass_kg >= 0.01
            && [self.now, self.before, self.start]
                .iter()
                .all(|it| (it.nose.length() - 1.0).abs() < 0.01);
        ensure(is_sound, "a prop has an impossible mass or heading")?;
        let form = match rounding_m == x_m {
            true => Form::Cylinder { radius_m: x_m, height_m: 2.0 * x_m },
            false => Form::Cuboid { size_m: Vec3::new(x_m, x_m.at_most(z_m), z_m) * 2.0 },
        };
        let mut prop = Prop {
            id: self.id,
            ..Prop::new(form, Some(mass_kg), Vec3::default(), Vec2::NORTH)
                .map_err(|error| error.within("a prop"))?
        };
        let half_m = prop.rigid.pose.position.y;
        let [start, before, _] = [self.start, self.before, self.now].map(
            |FlatMotion { position, nose, velocity, spin_radps }| {
                prop.edit_footprint(|it| {
                    *it = Footprint {
                        position,
                        nose,
                        velocity,
                        spin_radps,
                        height_m: ground.height_m(position, None) + half_m,
                        ..*it
                    }
                });
                prop.rigid.pose
            },
        );
        (prop.start, prop.rigid.before) = (PropStart { pose: start, ..prop.start }, before);
        prop.rigid.material = Material { friction, ground_friction: self.drag, bounce };
        prop.rigid.check().map(|()| prop)
    }
}

pub(super) fn flat_wall(points: &[Vec2], ground: &Ground) -> Result<WallLine, Error> {
    ensure(points.len() >= 2, "a wall has under two points")?;
    Ok(WallLine::draped(
        &Vec::from_iter(points.iter().map(|&it| (it, None))),
        WallLine::USUAL_HEIGHT_M,
        ground,
    ))
}
