//! A world's bodies and scenery as they are stored.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::stored::{Stored, Trimmed, stored};
use super::vehicle::{Car, Damage, Handover, Wrench};
use crate::error::Error;
use crate::files::document::ensure;
use crate::math::{Lanes, Quat, Vec2, Vec3};
use crate::vehicle::CarModel;
use crate::world;
use crate::world::{FAR_M, Footprint, Hull, Loose, MAX_SEATS, VehicleBody};

stored! {
    struct Pose for world::Pose { position: Vec3<f64>, orientation: Quat };
    struct Debris for world::Debris {
        pose: Pose, before: Pose, size_m: Vec3, mass_kg: f32, velocity: Vec3, spin: Vec3,
        loose_s: f32, is_asleep: bool,
    };
    struct Outline for world::Outline {
        half_m: [f64; 2], rounding_m: f64, ahead_m: f64,
    };
    struct Material for world::Material {
        mass_kg: f64, inertia_kgm2: f64, friction: f64, bounce: f64,
    };
    struct GridSlot for world::GridSlot { point: Vec2, nose: Vec2, along_m: f64 };
    struct Wreck for world::Wreck { time_us: u64, by: Option<usize> };
    enum Presence for world::Presence { InPlay, Away, Removed };
}

#[derive(Serialize, Deserialize)]
pub(super) struct Body {
    pose: Pose,
    velocity: Vec3,
    spin: Vec3,
    car: Car,
    handover: Handover,
    damage: Damage,
    /// A wheel in the air keeps the last that it met.
    surfaces: Vec<Lanes>,
    wrench: Wrench,
}

impl Body {
    pub fn store(live: &VehicleBody) -> Self {
        Self {
            pose: Stored::store(&live.pose),
            velocity: live.velocity,
            spin: live.spin,
            car: Car::store(&live.car, &live.model, &live.damage),
            handover: Handover::store(&live.handover, &live.damage),
            damage: Stored::store(&live.damage),
            surfaces: live.surfaces.into(),
            wrench: Stored::store(&live.wrench),
        }
    }

    pub fn load(self, model: Arc<CarModel>) -> Result<VehicleBody, Error> {
        let damage = self.damage.load();
        let live = VehicleBody {
            pose: self.pose.load(),
            velocity: self.velocity,
            spin: self.spin,
            car: self.car.load(&model, &damage)?,
            handover: self.handover.load(&damage)?,
            hull: Hull::new(&model.spec),
            surfaces: Trimmed(self.surfaces).load(),
            wrench: self.wrench.load(),
            damage,
            model,
        };
        live.check().map(|()| live)
    }
}

/// x and y of each point in turn.
#[derive(Serialize, Deserialize)]
struct Points(#[serde(with = "crate::files::packed")] Vec<f64>);

impl Points {
    fn store(live: &[Vec2]) -> Self {
        Self(live.iter().flat_map(|it| [it.x, it.y]).collect())
    }

    fn load(self) -> Result<Vec<Vec2>, Error> {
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
    fn store(live: &world::Area) -> Self {
        match live.corners[..] {
            [] => Self::Circle { centre: live.centre, radius_m: live.radius_m },
            _ => Self::Polygon(Points::store(&live.corners)),
        }
    }

    fn load(self) -> Result<world::Area, Error> {
        match self {
            Self::Circle { centre, radius_m } => Ok(world::Area::circle(centre, radius_m)),
            Self::Polygon(corners) => corners.load().map(world::Area::polygon),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Patch {
    id: u32,
    area: Area,
    surface: u8,
}

#[derive(Serialize, Deserialize)]
struct Trigger {
    id: u32,
    area: Area,
    /// A bit for each seat, and then for each prop, in words of 16.
    inside: Trimmed<u16>,
}

#[derive(Serialize, Deserialize)]
struct PropMotion {
    position: Vec2,
    nose: Vec2,
    velocity: Vec2,
    spin_radps: f64,
}

#[derive(Serialize, Deserialize)]
struct Prop {
    id: u32,
    outline: Outline,
    material: Material,
    drag: f64,
    now: PropMotion,
    /// At the start of the last tick, and as it was added.
    before: PropMotion,
    start: PropMotion,
}

impl Prop {
    fn store(live: &Loose) -> Self {
        let [now, before, start] = [live.prop.body, live.before, live.start].map(
            |Footprint { position, nose, velocity, spin_radps, .. }| PropMotion {
                position,
                nose,
                velocity,
                spin_radps,
            },
        );
        Self {
            id: live.id,
            outline: Stored::store(&live.start.outline),
            material: Stored::store(&live.start.material),
            drag: live.prop.drag,
            now,
            before,
            start,
        }
    }

    fn load(self, key: usize) -> Loose {
        let (outline, material) = (self.outline.load(), self.material.load());
        let [body, before, start] = [self.now, self.before, self.start].map(
            |PropMotion { position, nose, velocity, spin_radps }| Footprint {
                key,
                outline,
                material,
                position,
                nose,
                velocity,
                spin_radps,
            },
        );
        Loose { id: self.id, prop: world::Prop { body, drag: self.drag }, before, start }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Scenery {
    /// Those that the game added, each with its id.
    walls: Vec<(u32, Points)>,
    props: Vec<Option<Prop>>,
    patches: Vec<Patch>,
    triggers: Vec<Trigger>,
    last_id: u32,
}

impl Scenery {
    pub fn store(live: &world::Scenery) -> Self {
        Self {
            walls: live.own_walls.iter().map(|(id, line)| (*id, Points::store(line))).collect(),
            props: live.props.iter().map(|it| it.as_ref().map(Prop::store)).collect(),
            patches: live
                .patches
                .iter()
                .map(|it| Patch { id: it.id, area: Area::store(&it.area), surface: it.surface })
                .collect(),
            triggers: live
                .triggers
                .iter()
                .map(|it| Trigger {
                    id: it.id,
                    area: Area::store(&it.area),
                    inside: Stored::store(&it.inside),
                })
                .collect(),
            last_id: live.last_id,
        }
    }

    /// Into a venue's own.
    pub fn load(self, live: &mut world::Scenery) -> Result<(), Error> {
        let wall = |(id, line): (u32, Points)| Ok((id, line.load()?.into()));
        let patch =
            |Patch { id, area, surface }| Ok(world::Patch { id, area: area.load()?, surface });
        let trigger = |Trigger { id, area, inside }| {
            Ok(world::Trigger { id, area: area.load()?, inside: inside.load() })
        };
        live.own_walls = self.walls.into_iter().map(wall).collect::<Result<_, Error>>()?;
        live.props = self
            .props
            .into_iter()
            .enumerate()
            .map(|(slot, it)| Some(it?.load(MAX_SEATS + slot)))
            .collect();
        live.patches = self.patches.into_iter().map(patch).collect::<Result<_, Error>>()?;
        live.triggers = self.triggers.into_iter().map(trigger).collect::<Result<_, Error>>()?;
        live.last_id = self.last_id;
        live.check()?;
        if !live.own_walls.is_empty() {
            live.forget_walls();
        }
        Ok(())
    }
}
