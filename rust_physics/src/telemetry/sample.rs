//! One car at one moment.

use crate::contract::gauges::{write_car, write_damage, write_tyre_health, write_wheels};
use crate::contract::{output, wheel_output};
use crate::math::{Basis, Bounded, Quat, Vec3};
use crate::modes::Standing;
use crate::tyre::PEAK_NORMALISED_SLIP;
use crate::vehicle::damage::Damage;
use crate::vehicle::{Car, CarModel, Controls, MAX_WHEELS, Wrench, by_groups};

/// One car at one moment, from a [`Sampler`](super::Sampler). It makes packets, and rows of a [`Csv`](super::Csv).
#[derive(Clone, Debug)]
pub struct Sample {
    pub(super) journey: Journey,
    pub(super) body: BodyMotion,
    pub(super) controls: Controls,
    pub(super) fittings: Fittings,
    pub(super) gauges: [f32; output::STRIDE],
    pub(super) wheels: [Wheel; MAX_WHEELS],
    pub(super) wheel_count: usize,
    /// The wheels that stand for a car's four.
    pub(super) corners: [usize; 4],
    /// In a match: its clock, and the car's place.
    pub(super) contest: Option<(f32, Standing)>,
}

/// What only watching over time can tell.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Journey {
    pub time_s: f64,
    pub distance_m: f64,
    /// In world axes.
    pub acceleration: Vec3,
}

/// In world axes.
#[derive(Clone, Copy, Debug)]
pub(super) struct BodyMotion {
    pub position: Vec3<f64>,
    pub orientation: Quat,
    pub velocity: Vec3,
    pub spin: Vec3,
}

/// What a dashboard lays itself out by.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fittings {
    /// The first ASCII letters and digits of the car's name.
    pub initials: [u8; 3],
    pub idle_rpm: f32,
    pub limiter_rpm: f32,
    pub has_turbo: bool,
    /// The gauge of the tank, or else of the battery.
    pub energy_slot: Option<usize>,
    pub has_abs: bool,
    pub has_traction_control: bool,
    /// Whether the front is driven, and the rear.
    pub driven: [bool; 2],
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Wheel {
    pub slots: [f32; wheel_output::STRIDE],
    /// Along and across the wheel, where 1 is the slip of its peak grip on this ground.
    pub slip_shares: [f32; 2],
    /// From 0 at the droop stop to 1 at the bump stop.
    pub travel_share: f32,
}

/// The car that a sample is taken from.
pub(super) struct Sampled<'a> {
    pub model: &'a CarModel,
    pub car: &'a Car,
    pub damage: &'a Damage,
}

impl Sample {
    /// `dt` is the length of the tick that the car has just taken.
    pub(super) fn new(
        Sampled { model, car, damage }: Sampled,
        dt: f32,
        controls: Controls,
        body: BodyMotion,
        journey: Journey,
    ) -> Self {
        let (mut gauges, wrench) = ([0.0; output::STRIDE], Wrench::default());
        by_groups!(model, write_car(model, car, &wrench, dt, &mut gauges));
        write_damage(damage, &mut gauges);
        Self {
            journey,
            body,
            controls,
            fittings: Fittings::of(model),
            gauges,
            wheels: wheels(model, car, damage),
            corners: [0, 1, model.last_lane(), model.last_lane() + 1].map(|lane| {
                usize::from(
                    model.wheel_at[if model.spec.axles[lane / 2].wheel_count() == 1 {
                        lane & !1
                    } else {
                        lane
                    }],
                )
            }),
            wheel_count: model.wheel_count(),
            contest: None,
        }
    }

    /// The time since the sampler first saw the car. It never goes back.
    pub fn time_s(&self) -> f64 {
        self.journey.time_s
    }

    /// It wraps after 49 days.
    pub(super) fn time_ms(&self) -> u32 {
        (self.journey.time_s * 1000.0 + 0.5) as u64 as u32
    }

    /// A vector of the world, along the car's right, its up and its nose.
    pub(super) fn right_up_forward(&self, world: Vec3) -> [f32; 3] {
        let own = Basis::from(self.body.orientation).to_local(world);
        [own.x, own.y, -own.z]
    }

    /// About the car's X, Y and Z: nose up, to the left, and right side up.
    pub(super) fn pitch_yaw_roll_radps(&self) -> [f32; 3] {
        Basis::from(self.body.orientation).to_local(self.body.spin).to_array()
    }

    /// Turns about Y, then the car's own X, then its own Z, with the same signs.
    pub(super) fn heading_pitch_roll_rad(&self) -> [f32; 3] {
        let Basis { x: right, y: up, z: back } = Basis::from(self.body.orientation);
        [
            libm::atan2f(back.x, back.z),
            libm::asinf(-back.y.within(-1.0, 1.0)),
            libm::atan2f(right.y, up.y),
        ]
    }
}

impl Fittings {
    fn of(model: &CarModel) -> Self {
        let spec = &model.spec;
        let mut letters = spec.name.bytes().filter(u8::is_ascii_alphanumeric);
        Self {
            initials: std::array::from_fn(|_| letters.next().unwrap_or(0).to_ascii_uppercase()),
            idle_rpm: spec.engine.idle_rpm,
            limiter_rpm: spec.engine.limiter_rpm,
            has_turbo: spec.engine.turbo.is_some() || spec.engine.supercharger.is_some(),
            energy_slot: spec.fuel.map(|_| output::FUEL).or(spec.battery.map(|_| output::CHARGE)),
            has_abs: model.abs.is_some(),
            has_traction_control: model.traction_control.is_some(),
            driven: [true, false].map(|front| spec.drivetrain.share_of_end(front) > 0.0),
        }
    }
}

fn wheels(model: &CarModel, car: &Car, damage: &Damage) -> [Wheel; MAX_WHEELS] {
    let mut records = [[0.0; wheel_output::STRIDE]; MAX_WHEELS];
    for (model, wheels) in model.wheels.iter().zip(car.wheels.iter()) {
        write_wheels(model, wheels, &mut records[model.numbers.start..]);
    }
    write_tyre_health(model, damage, &mut records[..model.wheel_count()]);
    std::array::from_fn(|index| {
        let slots = records[index];
        if index >= model.wheel_count() {
            return Wheel { slots, slip_shares: [0.0; 2], travel_share: 0.0 };
        }
        let (group, lane) = model.place_of(index);
        let (carcass, stops) = (&car.wheels[group].carcass, &model.axle_of(index).suspension);
        let slips = [
            carcass.ratio * carcass.grip.sharpness_x,
            carcass.tan_angle * carcass.grip.sharpness_y,
        ];
        let risen_m = slots[wheel_output::TRAVEL_M] + stops.droop_travel_m;
        Wheel {
            slots,
            slip_shares: slips.map(|slip| slip.lane(lane) / PEAK_NORMALISED_SLIP),
            // With no travel at all, the quotient is not a number, and this gives 0.
            travel_share: (risen_m / (stops.droop_travel_m + stops.bump_travel_m)).within(0.0, 1.0),
        }
    })
}

impl Sample {
    /// The share of the tank that is left. A car with none says that it is full, so that a dashboard does not warn of it.
    pub(super) fn fuel(&self) -> f32 {
        self.fittings.energy_slot.map_or(1.0, |slot| self.gauges[slot])
    }
}
