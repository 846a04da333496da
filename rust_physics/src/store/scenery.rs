//! What a game has added to a venue, as it is stored.

use serde::{Deserialize, Serialize};

use super::flat_scenery::{FlatProp, flat_wall};
use super::stored::{Stored, Trimmed, stored};
use super::world::{Material, Motion, Pose};
use crate::error::Error;
use crate::files::document::ensure;
use crate::ground::{self, Ground, WallLine};
use crate::math::{Vec2, Vec3};
use crate::world::{self, FAR_M};

stored! {
    struct Shuttle for world::Shuttle { travel: Vec3, period_ticks: u32, ticks: u32 };
    struct PropStart for world::PropStart { pose: Pose, velocity: Vec3, spin: Vec3 };
}

/// x and y of each point in turn.
#[derive(Serialize, Deserialize)]
pub(super) struct Points(#[serde(with = "crate::files::packed")] Vec<f64>);

impl Points {
    fn store(live: &[Vec2]) -> Self {
        Self(live.iter().flat_map(|it| [it.x, it.y]).collect())
    }

    pub fn load(self) -> Result<Vec<Vec2>, Error> {
        let is_sound = self.0.len() <= 2 * (world::Scenery::MAX_POINTS + 1)
            && self.0.iter().all(|it| it.abs() < FAR_M.into());
        ensure(is_sound, "a wall or an area has too many points, or one that is out of range")?;
        Ok(self.0.as_chunks().0.iter().copied().map(Vec2::from).collect())
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Area {
    Circle { centre: Vec2, radius_m: f64 },
    Polygon(Points),
}

impl Area {
    fn store(live: &ground::Area) -> Self {
        match live.corners[..] {
            [] => Self::Circle { centre: live.centre, radius_m: live.radius_m },
            _ => Self::Polygon(Points::store(&live.corners)),
        }
    }

    fn load(self) -> Result<ground::Area, Error> {
        match self {
            Self::Circle { centre, radius_m } => Ok(ground::Area::circle(centre, radius_m)),
            Self::Polygon(corners) => corners.load().map(ground::Area::polygon),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Patch {
    id: u32,
    area: Area,
    #[serde(skip_serializing_if = "Option::is_none")]
    heights_m: Option<[f64; 2]>,
    surface: u8,
}

#[derive(Serialize, Deserialize)]
struct Trigger {
    id: u32,
    area: Area,
    #[serde(skip_serializing_if = "Option::is_none")]
    heights_m: Option<[f64; 2]>,
    /// A bit for each seat, and then for each prop, in words of 16.
    inside: Trimmed<u16>,
}

#[derive(Serialize, Deserialize)]
struct Wall {
    id: u32,
    /// x, y and z of each point in turn.
    #[serde(with = "crate::files::packed")]
    foot: Vec<f64>,
    height_m: f32,
}

impl Wall {
    fn store((id, live): &(u32, WallLine)) -> Self {
        Self {
            id: *id,
            foot: live.foot.iter().flat_map(|it| it.to_array()).collect(),
            height_m: live.height_m,
        }
    }

    fn load(self) -> Result<(u32, WallLine), Error> {
        let is_sound = (6..=9 * (world::Scenery::MAX_POINTS + 1)).contains(&self.foot.len())
            && self.foot.iter().all(|it| it.abs() < FAR_M.into())
            && (0.0..=1e4).contains(&self.height_m);
        ensure(is_sound, "a wall has too many points or too few, or one that is out of range")?;
        Ok((
            self.id,
            WallLine {
                foot: self.foot.as_chunks().0.iter().copied().map(Vec3::from).collect(),
                height_m: self.height_m,
                has_lid: false,
            },
        ))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Form {
    Cuboid { size_m: Vec3 },
    Ball { radius_m: f32 },
    Cylinder { radius_m: f32, height_m: f32 },
    Hull { points: Vec<Vec3> },
}

#[derive(Serialize, Deserialize)]
struct Prop {
    id: u32,
    form: Form,
    mass_kg: Option<f32>,
    material: Material,
    surface: u8,
    shuttle: Option<Shuttle>,
    start: PropStart,
    motion: Motion,
}

impl Prop {
    fn store(live: &world::Prop) -> Self {
        let form = match live.form.clone() {
            world::Form::Cuboid { size_m } => Form::Cuboid { size_m },
            world::Form::Ball { radius_m } => Form::Ball { radius_m },
            world::Form::Cylinder { radius_m, height_m } => Form::Cylinder { radius_m, height_m },
            world::Form::Hull { points } => Form::Hull { points },
        };
        let world::Prop { id, mass_kg, surface, .. } = *live;
        Self {
            id,
            form,
            mass_kg,
            surface,
            material: Stored::store(&live.rigid.material),
            shuttle: Stored::store(&live.shuttle),
            start: Stored::store(&live.start),
            motion: Motion::store(&live.rigid),
        }
    }

    fn load(self) -> Result<world::Prop, Error> {
        let form = match self.form {
            Form::Cuboid { size_m } => world::Form::Cuboid { size_m },
            Form::Ball { radius_m } => world::Form::Ball { radius_m },
            Form::Cylinder { radius_m, height_m } => world::Form::Cylinder { radius_m, height_m },
            Form::Hull { points } => world::Form::Hull { points },
        };
        ensure(self.mass_kg.is_none_or(|it| it >= 0.01), "a prop has an impossible mass")?;
        let new = world::Prop::new(form, self.mass_kg, Vec3::default(), Vec2::NORTH)
            .map_err(|error| error.within("a prop"))?;
        let mut live =
            world::Prop { id: self.id, surface: self.surface, start: self.start.load(), ..new };
        live.restart();
        live.rigid.check()?;
        (live.rigid.material, live.shuttle) = (self.material.load(), self.shuttle.load());
        self.motion.load(&mut live.rigid).map(|()| live)
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Scenery {
    wall_lines: Vec<Wall>,
    /// Props and platforms.
    bodies: Vec<Option<Prop>>,
    /// These two are as seen from above, in a save from before heights.
    #[serde(skip_serializing)]
    walls: Vec<(u32, Points)>,
    #[serde(skip_serializing)]
    props: Vec<Option<FlatProp>>,
    patches: Vec<Patch>,
    triggers: Vec<Trigger>,
    last_id: u32,
}

impl Scenery {
    pub fn store(live: &world::Scenery) -> Self {
        let trigger = |it: &world::Trigger| Trigger {
            id: it.id,
            area: Area::store(&it.area),
            heights_m: it.area.heights_m,
            inside: Stored::store(&it.inside),
        };
        Self {
            bodies: live.props.iter().map(|it| it.as_ref().map(Prop::store)).collect(),
            triggers: live.triggers.iter().map(trigger).collect(),
            last_id: live.last_id,
            ..Self::walls_and_patches(live)
        }
    }

    fn walls_and_patches(live: &world::Scenery) -> Self {
        let patch = |it: &ground::Patch| Patch {
            id: it.id,
            area: Area::store(&it.area),
            heights_m: it.area.heights_m,
            surface: it.surface,
        };
        Self {
            wall_lines: live.own_walls().iter().map(Wall::store).collect(),
            patches: live.patches.iter().map(patch).collect(),
            ..Self::default()
        }
    }

    /// Into a venue's own.
    pub fn load(self, live: &mut world::Scenery, ground: &Ground) -> Result<(), Error> {
        let counts = [
            self.wall_lines.len() + self.walls.len(),
            self.bodies.len() + self.props.len(),
            self.patches.len(),
            self.triggers.len(),
        ];
        ensure(counts.iter().all(|&count| count <= world::Scenery::MAX_EACH), "it holds too much")?;
        let patch = |Patch { id, area, heights_m, surface }| {
            Ok(ground::Patch { id, area: ground::Area { heights_m, ..area.load()? }, surface })
        };
        let trigger = |Trigger { id, area, heights_m, inside }| {
            Ok(world::Trigger {
                id,
                area: ground::Area { heights_m, ..area.load()? },
                inside: inside.load(),
            })
        };
        let flat_walls =
            self.walls.into_iter().map(|(id, line)| Ok((id, flat_wall(&line.load()?, ground)?)));
        let flat_props = self.props.into_iter().map(|it| it.map(|it| it.load(ground)).transpose());
        live.add_walls(
            flat_walls
                .chain(self.wall_lines.into_iter().map(Wall::load))
                .collect::<Result<_, Error>>()?,
        );
        live.props = flat_props
            .chain(self.bodies.into_iter().map(|it| it.map(Prop::load).transpose()))
            .collect::<Result<_, _>>()?;
        live.patches = self.patches.into_iter().map(patch).collect::<Result<_, Error>>()?;
        live.triggers = self.triggers.into_iter().map(trigger).collect::<Result<_, Error>>()?;
        live.last_id = self.last_id;
        Ok(())
    }
}

/// The walls and patches that a game has added, for a client to drive among.
pub(crate) fn write_additions(live: &world::Scenery) -> Vec<u8> {
    serde_json::to_vec(&Scenery::walls_and_patches(live)).unwrap_or_default()
}

/// Into a venue's own scenery, in place of its props.
pub(crate) fn read_additions(
    bytes: &[u8],
    live: &mut world::Scenery,
    ground: &Ground,
) -> Result<(), Error> {
    let document = serde_json::from_slice(bytes).unwrap_or_default();
    let Scenery { wall_lines, patches, .. } =
        crate::files::json::shaped(&document).unwrap_or_default();
    Scenery { wall_lines, patches, ..Scenery::default() }.load(live, ground)
}
