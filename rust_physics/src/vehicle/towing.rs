//! Where vehicles join, and what a trailer does by itself: it brakes with its tow car, and rests on a stand when it has none.

use garde::Validate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::damage::Shell;
use super::spec::CarSpec;
use super::{Car, CarModel, Chassis, Controls, WheelGround, Wrench};
use crate::error::Error;
use crate::files::document::ensure;
use crate::math::{Bounded, STANDARD_GRAVITY_MPS2, Vec3};

/// A vehicle that is given no hitch has a ball this high, or at this share of its height, and this share of that behind its bodywork.
const BALL_HEIGHT_M: f32 = 0.42;
const BALL_HEIGHT_SHARE: f32 = 0.35;
const BALL_BEHIND_SHARE: f32 = 0.25;
/// A semi-trailer leaves room for its tractor for this share of its width behind its coupling.
const CLEARED_SHARE: f32 = 0.8;
/// A stand is a spring that rings at this rate, and that pushes no harder once it has sunk by this share of the coupling's height.
const STAND_RADPS: f32 = 20.0;
const STAND_TRAVEL_SHARE: f32 = 0.3;
/// Below this speed a trailer takes its tow car's handbrake too.
const PARKED_MPS: f32 = 0.5;

/// How a trailer is joined on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum HitchKind {
    /// It turns every way.
    #[default]
    Ball,
    /// It lets the trailer pitch and yaw, but not roll by itself.
    FifthWheel,
}

/// The point that a vehicle tows by, or is towed by.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct HitchSpec {
    /// A trailer can be coupled only to its own kind.
    #[garde(skip)]
    #[serde(default, deserialize_with = "crate::files::json::word")]
    pub kind: HitchKind,
    /// How far ahead of the centre of mass.
    #[garde(range(min = -20.0, max = 20.0))]
    pub ahead_m: f32,
    /// Above the road, at rest.
    #[garde(range(min = 0.005, max = 5.0))]
    pub height_m: f32,
}

/// The same in car axes.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Hitch {
    /// How it turns.
    pub kind: HitchKind,
    /// From the centre of mass.
    #[serde(serialize_with = "as_list")]
    pub position: Vec3,
    /// How far a trailer can swing to either side before it meets its tow car.
    pub swing_rad: f32,
}

fn as_list<S: serde::Serializer>(vector: &Vec3, out: S) -> Result<S::Ok, S::Error> {
    vector.to_array().serialize(out)
}

impl Hitch {
    pub(super) fn new(spec: &CarSpec, HitchSpec { kind, ahead_m, height_m }: HitchSpec) -> Self {
        let position = Vec3::new(0.0, height_m - spec.body.centre_of_mass_height_m, -ahead_m);
        Self { kind, position, swing_rad: if kind == HitchKind::Ball { 1.3 } else { 1.6 } }
    }
}

impl CarSpec {
    pub(super) fn own_hitch(&self) -> HitchSpec {
        let (shell, coupling) = (Shell::of(self), self.trailer.as_ref().and_then(|it| it.coupling));
        let height_m = BALL_HEIGHT_M.at_most(BALL_HEIGHT_SHARE * self.body.size_m[1]);
        self.hitch.unwrap_or(HitchSpec {
            kind: HitchKind::Ball,
            ahead_m: -(shell.middle.z + shell.half_m.z + BALL_BEHIND_SHARE * height_m),
            height_m: coupling.map_or(height_m, |it| it.height_m),
        })
    }

    /// How much of a semi-trailer's nose lies over its tractor. That part is not solid, so that a tractor can back under it.
    #[inline]
    pub(crate) fn overhang_m(&self) -> f32 {
        self.coupling.filter(|it| it.kind == HitchKind::FifthWheel).map_or(0.0, |it| {
            let (shell, [width_m, _, length_m]) = (Shell::of(self), self.body.size_m);
            (shell.half_m.z - shell.middle.z - it.ahead_m + CLEARED_SHARE * width_m)
                .within(0.0, 0.5 * length_m)
        })
    }

    /// From its nose to its tail, or to its own trailer's.
    pub(crate) fn train_length_m(&self) -> f32 {
        let tail_m = |it: &Self| Shell::of(it).middle.z + Shell::of(it).half_m.z;
        let towed = self.trailer.as_deref().and_then(|it| Some(it.coupling?.ahead_m + tail_m(it)));
        self.body.size_m[2]
            + towed.map_or(0.0, |it| (it - self.own_hitch().ahead_m - tail_m(self)).at_least(0.0))
    }

    /// The weight that a trailer rests on its coupling, given that its axles share the rest evenly.
    pub(crate) fn nose_weight_n(&self) -> f32 {
        let axles_m = self.axles.iter().map(|it| it.ahead_m).sum::<f32>() / self.axles.len() as f32;
        let share = self.coupling.map_or(0.0, |it| -axles_m / (it.ahead_m - axles_m));
        share * self.body.mass_kg * STANDARD_GRAVITY_MPS2
    }
}

/// What a driver must know of a trailer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Towed {
    pub mass_kg: f32,
    /// From its coupling to its axles.
    pub wheelbase_m: f32,
    pub half_width_m: f32,
    pub tipping_g: f32,
    /// What its brakes give at full pedal.
    pub brakes_n: f32,
}

/// What a vehicle is coupled to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Train {
    pub trailer: Option<Towed>,
    /// While it is towed, its tow car's brake.
    pub brake: Option<f32>,
}

impl CarModel {
    /// The hitch and the coupling by which it would tow a trailer.
    pub fn joint_with(&self, trailer: &Self) -> Result<[Hitch; 2], Error> {
        let coupling = trailer.coupling.ok_or_else(|| {
            Error::data("what is towed has no coupling, so it is no trailer; tow it by a rope")
        })?;
        ensure(
            coupling.kind == self.hitch.kind,
            "the trailer's coupling.kind is not the tow car's hitch.kind",
        )?;
        Ok([self.hitch, coupling])
    }

    /// Where a rope is tied to tow it.
    pub fn towing_eye(&self) -> Vec3 {
        let shell = Shell::of(&self.spec);
        self.coupling
            .map_or(Vec3 { z: shell.middle.z - shell.half_m.z, ..self.hitch.position }, |it| {
                it.position
            })
    }

    /// What a weight that hangs at a point does to the body, as for [`Car::felt`].
    fn felt_under(&self, weight_n: f32, point: Vec3) -> [f32; 2] {
        [-weight_n * self.per_mass, weight_n * point.z * self.per_inertia.x]
    }

    pub fn as_towed(&self) -> Towed {
        let brakes_n =
            |it: &super::WheelsModel| it.present.keep(it.brakes.pedal_nm * it.per_radius).sum();
        Towed {
            mass_kg: self.spec.body.mass_kg,
            wheelbase_m: self.wheelbase_m,
            half_width_m: 0.5 * self.spec.body.size_m[0],
            tipping_g: self.tipping_g,
            brakes_n: self.wheels.iter().map(brakes_n).sum(),
        }
    }
}

impl Car {
    /// The brake that it passes to a trailer, given the handbrake that it was last given.
    pub fn trailer_brake(&self, handbrake: f32) -> f32 {
        let is_parked = self.progress.speed_mps.abs() < PARKED_MPS;
        self.pedals.brake.at_least(if is_parked { handbrake } else { 0.0 })
    }

    /// Adds the resting weight at its hitch or its coupling to what its hubs feel, since its own forces hold that up.
    pub(super) fn feel_hitch(&mut self, model: &CarModel) {
        let [heave, pitch] = match (&model.trailer, model.coupling) {
            (Some(own), _) if self.train.trailer.is_some() => {
                model.felt_under(own.spec.nose_weight_n(), model.hitch.position)
            }
            (_, Some(coupling)) if self.train.brake.is_some() => {
                model.felt_under(-model.spec.nose_weight_n(), coupling.position)
            }
            _ => return,
        };
        (self.felt[0], self.felt[1]) = (self.felt[0] + heave, self.felt[1] + pitch);
    }

    /// A trailer's brakes are on while nothing tows it.
    pub(super) fn trailer_controls(&self, given: &Controls) -> Controls {
        match self.train.brake {
            Some(brake) => Controls { brake: brake.at_least(given.brake), ..*given },
            None => Controls { brake: 1.0, handbrake: 1.0, ..*given },
        }
    }

    /// What holds up the nose of a trailer that nothing tows. It rolls freely, as a jockey wheel does.
    pub(super) fn stand(
        model: &CarModel,
        coupling: &Hitch,
        chassis: &Chassis,
        ground: &(impl WheelGround + ?Sized),
    ) -> Wrench {
        let foot = Vec3 { y: -model.spec.body.centre_of_mass_height_m, ..coupling.position };
        let footing = ground.under(0, foot.splat());
        let (normal, travel_m) =
            (footing.normal.lane(0), STAND_TRAVEL_SHARE * (coupling.position.y - foot.y));
        let rising_mps =
            (chassis.velocity + chassis.spin.cross(foot) - footing.velocity.lane(0)).dot(normal);
        let (mass_kg, sunk_m) =
            (1.0 / model.per_mass_at(foot, Vec3::UP), -footing.height_m.lane(0));
        let spring_n = model.spec.nose_weight_n().at_least(0.0)
            + mass_kg * STAND_RADPS * STAND_RADPS * sunk_m.at_most(travel_m);
        let damper_n = if spring_n > 0.0 { mass_kg * STAND_RADPS * rising_mps } else { 0.0 };
        let force = normal * (spring_n - damper_n).at_least(0.0);
        Wrench { force, torque: foot.cross(force) }
    }
}
