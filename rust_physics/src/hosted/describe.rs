//! What a host needs to know to set up a body and its rays.

use std::collections::BTreeMap;

use serde::Serialize;

use super::planes::{ray_length_m, ray_origin};
use crate::contract;
use crate::contract::{Layout, event_output, input, output, wheel_input, wheel_output};
use crate::math::{Lanes, Vec3};
use crate::vehicle::CarModel;
use crate::vehicle::damage::{Damage, LATTICE, Part, Piece, SOLID_PARTS, Shell};
use crate::vehicle::specs::{Hitch, WheelLayout};
use crate::world::Hull;

/// A car as its host sees it. Points are in car axes, from the centre of mass.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Description {
    /// The car's name.
    pub name: String,
    /// The mass to give the rigid body.
    pub mass_kg: f32,
    /// The inertia to give it, about X, Y and Z.
    pub inertia_kgm2: [f32; 3],
    /// Width, height and length.
    pub size_m: [f32; 3],
    /// How high above the ground the body rests.
    pub centre_of_mass_height_m: f32,
    /// The engine's idle speed.
    pub idle_rpm: f32,
    /// The speed at which the limiter cuts.
    pub limiter_rpm: f32,
    /// How many cylinders its [sound](crate::effects::clip) should have: 0 for a motor, and 4 unless the engine's name tells.
    pub cylinders: usize,
    /// The turbo's full boost, or 0 if there is none.
    pub max_turbo_pa: f32,
    /// The number of forward gears.
    pub gears: usize,
    /// Front left, front right, then each axle behind. A single wheel has one entry, and so has each side's pair of twins.
    pub wheels: Vec<WheelDescription>,
    /// `car`, `motorcycle`, `tracked` or `trailer`.
    pub form: &'static str,
    /// Where it tows from.
    pub hitch: Hitch,
    /// Where a trailer is towed by.
    pub coupling: Option<Hitch>,
    /// Where a rope is tied to tow it. A trailer's is its coupling.
    pub towing_eye: [f32; 3],
    /// The trailer that comes with it. Its own file is the `trailer` of this car's.
    pub trailer: Option<Box<Description>>,
    /// A motorcycle's steering axis, as a direction. The front hub rises along it.
    pub steering_axis: Option<[f32; 3]>,
    /// The parts that take hits, in order of code.
    pub parts: Vec<PartDescription>,
    /// Where the dent lattice's nodes lie.
    pub lattice: Lattice,
    /// The corners of a convex collider for it, when it is whole: four rectangles, from the floor up.
    pub hull: Vec<[f32; 3]>,
    /// As [`CarSpec::warnings`](crate::CarSpec::warnings).
    pub warnings: Vec<String>,
    /// The id of each surface that the car knows, by name.
    pub surfaces: BTreeMap<String, u8>,
    /// Where each kind of record lies in the arrays.
    pub records: Records,
    /// The name of each input, in order.
    pub inputs: Vec<String>,
    /// The name of each output, in order. Unused slots are named `reserved` and their index.
    pub outputs: Vec<String>,
}

/// One wheel.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct WheelDescription {
    /// Where its ray starts. The ray runs along the car's -Y.
    pub ray_origin: [f32; 3],
    /// How far to cast it.
    pub ray_length_m: f32,
    /// The tyre's radius.
    pub radius_m: f32,
    /// The tyre's width, or that of both twins.
    pub width_m: f32,
    /// Whether it is two tyres side by side.
    pub twin: bool,
    /// The axle that it is on, from 0 at the front.
    pub axle: usize,
    /// The hub when the car rests on level ground.
    pub rest_position: [f32; 3],
    /// Whether the engine turns it.
    pub driven: bool,
    /// The tread temperatures between which its tyre has full grip, in degrees Celsius.
    pub working_range_c: [f32; 2],
}

/// One part that takes hits, as a box, for debris, smoke and fire.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct PartDescription {
    /// As in `front_left_tyre`.
    pub name: &'static str,
    /// Its middle.
    pub position: [f32; 3],
    /// Along the car's X, Y and Z.
    pub size_m: [f32; 3],
    /// As debris. The car's own mass does not change.
    pub mass_kg: f32,
}

/// Nodes spaced evenly through a box. X runs fastest, then Y, then Z.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Lattice {
    /// How many along X, Y and Z.
    pub counts: [usize; 3],
    /// The first node.
    pub least: [f32; 3],
    /// The last.
    pub most: [f32; 3],
}

/// Where each kind of record lies.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Records {
    /// In the inputs.
    pub wheel_input: Run,
    /// In the inputs, which may end before it.
    pub extra_input: Run,
    /// In the inputs, which need hold only as many as are used.
    pub contact_input: Run,
    /// In the outputs.
    pub car_output: Run,
    /// In the outputs.
    pub event_output: Run,
    /// In the outputs.
    pub wheel_output: Run,
}

/// Records of one kind, side by side.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Run {
    /// The index of the first.
    pub offset: usize,
    /// The length of each.
    pub stride: usize,
    /// How many there are.
    pub count: usize,
}

impl Description {
    pub(crate) fn new(model: &CarModel) -> Self {
        let (spec, count) = (&model.spec, model.wheel_count());
        let run = |offset, stride, count| Run { offset, stride, count };
        let (events, shell) = (contract::EVENT_CAPACITY, Shell::of(spec));
        let part = |&part: &Part| {
            let Piece { position, size_m, mass_kg } = shell.piece(spec, part);
            PartDescription {
                name: part.name(),
                position: position.to_array(),
                size_m: size_m.to_array(),
                mass_kg,
            }
        };
        Self {
            name: spec.name.clone(),
            mass_kg: spec.body.mass_kg,
            inertia_kgm2: spec.body.inertia().to_array(),
            size_m: spec.body.size_m,
            centre_of_mass_height_m: spec.body.centre_of_mass_height_m,
            idle_rpm: spec.engine.idle_rpm,
            limiter_rpm: spec.engine.limiter_rpm,
            cylinders: match spec.engine.name.as_str() {
                _ if spec.engine.idle_rpm == 0.0 => 0,
                // A two-stroke fires twice as often.
                "kart" => 2,
                "v6" => 6,
                "v8" => 8,
                "v12" => 12,
                _ => 4,
            },
            max_turbo_pa: spec.engine.turbo.as_ref().map_or(0.0, |turbo| turbo.pressure_pa)
                + spec.engine.supercharger.map_or(0.0, |it| it.pressure_pa),
            gears: spec.gearbox.gears(),
            wheels: (0..count).map(|wheel| WheelDescription::new(model, wheel)).collect(),
            form: match spec.drivetrain.skid_steering {
                _ if spec.coupling.is_some() => "trailer",
                _ if spec.motorcycle.is_some() => "motorcycle",
                Some(skid) if skid.tracks => "tracked",
                _ => "car",
            },
            hitch: model.hitch,
            coupling: model.coupling,
            towing_eye: model.towing_eye().to_array(),
            trailer: model.trailer.as_deref().map(|it| Box::new(Self::new(it))),
            steering_axis: model.wheels[0].profile.as_ref().map(|it| it.slide.lane(0).to_array()),
            parts: Part::ALL[..SOLID_PARTS].iter().map(part).collect(),
            lattice: Lattice {
                counts: LATTICE,
                least: (shell.middle - shell.half_m).to_array(),
                most: (shell.middle + shell.half_m).to_array(),
            },
            hull: Hull::new(spec, &Damage::NONE, 0.0).corners().map(Vec3::to_array).collect(),
            warnings: spec.warnings(),
            surfaces: spec.surface_ids(),
            records: Records {
                wheel_input: run(input::STRIDE, wheel_input::STRIDE, count),
                extra_input: run(
                    contract::wheel_input_index(count, 0),
                    contract::extra_input::STRIDE,
                    1,
                ),
                contact_input: run(
                    contract::contact_input_index(count, 0, 0),
                    contract::contact_input::STRIDE,
                    contract::CONTACT_CAPACITY,
                ),
                car_output: run(0, output::STRIDE, 1),
                event_output: run(contract::FIRST_EVENT_OUTPUT, event_output::STRIDE, events),
                wheel_output: run(contract::FIRST_WHEEL_OUTPUT, wheel_output::STRIDE, count),
            },
            inputs: input_names(count).collect(),
            outputs: names(output::LAYOUT)
                .chain(numbered("event", events, event_output::LAYOUT))
                .chain(numbered("wheel", count, wheel_output::LAYOUT))
                .collect(),
        }
    }

    /// What it takes to draw the car, with nothing about a hosted step.
    pub(crate) fn for_drawing(&self) -> serde_json::Value {
        let mut car = crate::files::document::to_value(self);
        car["trailer"] = self.trailer.as_deref().map(Self::for_drawing).into();
        if let Some(fields) = car.as_object_mut() {
            fields.retain(|key, _| {
                !["warnings", "surfaces", "records", "inputs", "outputs"].contains(&key.as_str())
            });
        }
        car
    }

    /// As one JSON object.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}

impl WheelDescription {
    fn new(model: &CarModel, wheel: usize) -> Self {
        let ((index, lane), axle) = (model.place_of(wheel), model.axle_of(wheel));
        let group = &model.wheels[index];
        let point = |points: Vec3<Lanes>| points.map(|part| part.lane(lane)).to_array();
        Self {
            ray_origin: point(ray_origin(model, index)),
            ray_length_m: ray_length_m(axle),
            radius_m: axle.wheel.radius_m,
            width_m: group.width_m.lane(lane),
            twin: axle.wheels == WheelLayout::Twin,
            axle: 2 * index + lane / 2,
            rest_position: point(group.rest),
            driven: group.drive_share.lane(lane) > 0.0 || axle.motor.is_some(),
            working_range_c: axle.tyre.working_range_c,
        }
    }
}

pub(super) fn input_names(wheel_count: usize) -> impl Iterator<Item = String> {
    names(input::LAYOUT).chain(numbered("wheel", wheel_count, wheel_input::LAYOUT))
}

fn names(layout: Layout) -> impl Iterator<Item = String> {
    (0..layout.stride.unwrap_or(0)).map(move |index| {
        match layout.slots.iter().find(|slot| slot.index == index) {
            Some(slot) => slot.name.to_ascii_lowercase(),
            None => format!("reserved{index}"),
        }
    })
}

fn numbered(prefix: &str, count: usize, layout: Layout) -> impl Iterator<Item = String> {
    (0..count).flat_map(move |n| names(layout).map(move |name| format!("{prefix}{n}.{name}")))
}
