//! A world's vehicles and their debris as they are stored.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::parts::{Damage, Wrench};
use super::stored::{Stored, stored};
use super::vehicle::{Car, Handover};
use crate::error::Error;
use crate::files::document::ensure;
use crate::math::{Lanes, Quat, Vec2, Vec3};
use crate::vehicle::CarModel;
use crate::world;
use crate::world::{RigidBody, VehicleBody};

stored! {
    struct Pose for world::Pose { position: Vec3<f64>, orientation: Quat };
    struct Material for world::Material { friction: f32, ground_friction: f32, bounce: f32 };
    struct GridSlot for world::GridSlot {
        point: Vec2, nose: Vec2, along_m: f64, #[serde(skip_serializing_if = "Option::is_none")] height_m: Option<f64>,
    };
    struct Surveyed for world::Surveyed {
        position: Vec3<f64>, normal: Vec3<Lanes>, clearance_m: Lanes, surface: Lanes, is_solid: bool,
        #[serde(skip_serializing_if = "Option::is_none")] clear_at_mps: Option<Vec3>,
    };
    struct Wreck for world::Wreck { time_us: u64, by: Option<usize> };
    struct Link for world::Link { keys: [usize; 2], rope_m: Option<f32>, pull: Wrench };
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
    wrench: Wrench,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_midstride: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    surveyed: Option<Surveyed>,
    /// How long it has been at rest, and whether it sleeps.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rest: Option<(f32, bool)>,
}

impl Body {
    pub fn store(live: &VehicleBody) -> Self {
        Self {
            pose: Stored::store(&live.rigid.pose),
            velocity: live.rigid.velocity,
            spin: live.rigid.spin,
            car: Car::store(&live.car, &live.model, &live.damage),
            handover: Handover::store(&live.handover, &live.damage),
            damage: Stored::store(&live.damage),

            wrench: Stored::store(&live.wrench),
            is_midstride: live.is_midstride,
            surveyed: live.surveyed.as_ref().map(Stored::store),
            rest: (live.rigid.still_s > 0.0).then_some((live.rigid.still_s, live.rigid.is_asleep)),
        }
    }

    pub fn load(self, model: Arc<CarModel>, before: world::Pose) -> Result<VehicleBody, Error> {
        let (damage, (still_s, is_asleep)) = (self.damage.load(), self.rest.unwrap_or_default());
        let live = VehicleBody {
            rigid: RigidBody {
                before,
                still_s,
                is_asleep,
                velocity: self.velocity,
                spin: self.spin,
                ..VehicleBody::rigid(&model, &damage, self.pose.load())
            },
            car: self.car.load(&model, &damage)?,
            handover: self.handover.load(&damage)?,

            wrench: self.wrench.load(),
            is_midstride: self.is_midstride,
            surveyed: self.surveyed.map(Stored::load),
            train: None,
            pull: None,
            damage,
            model,
        };
        live.check().map(|()| live)
    }
}

/// How a prop or a piece of debris lies and moves.
#[derive(Serialize, Deserialize)]
pub(super) struct Motion {
    pose: Pose,
    before: Pose,
    velocity: Vec3,
    spin: Vec3,
    #[serde(default)]
    still_s: f32,
    is_asleep: bool,
}

impl Motion {
    pub fn store(live: &RigidBody) -> Self {
        let RigidBody { velocity, spin, still_s, is_asleep, .. } = *live;
        Self {
            pose: Stored::store(&live.pose),
            before: Stored::store(&live.before),
            velocity,
            spin,
            still_s,
            is_asleep,
        }
    }

    pub fn load(self, live: &mut RigidBody) -> Result<(), Error> {
        (live.pose, live.before, live.velocity, live.spin) =
            (self.pose.load(), self.before.load(), self.velocity, self.spin);
        (live.still_s, live.is_asleep) = (self.still_s, self.is_asleep);
        live.check()
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Debris {
    #[serde(flatten)]
    motion: Motion,
    size_m: Vec3,
    loose_s: f32,
}

impl Debris {
    pub fn store(live: &world::Debris) -> Self {
        Self {
            motion: Motion::store(&live.rigid),
            size_m: live.rigid.collider.size_m(),
            loose_s: live.loose_s,
        }
    }

    pub fn load(self, seat: usize, part: usize) -> Result<world::Debris, Error> {
        ensure(
            self.size_m.to_array().iter().all(|it| (1e-4..100.0).contains(it)),
            "a piece of debris has an impossible size",
        )?;
        let mut live = world::Debris::new(
            seat,
            part,
            world::Pose::standing(Vec2::ZERO, Vec2::NORTH, 0.0),
            self.size_m,
        );
        live.loose_s = self.loose_s;
        self.motion.load(&mut live.rigid).map(|()| live)
    }
}
