//! A car's constants: everything that can be worked out from its spec before the first step.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::MAX_WHEELS;
use super::aero::AeroSpec;
use super::assists::{AntiLock, RollControl, SlipLimit, StabilityControl, SteeringHelp};
use super::body_assists::BodyAssistsSpec;
use super::corner::{AxleSpec, Corner, Corners};
use super::motorcycle::MotorcycleModel;
use super::powertrain::{EnergyModel, PowertrainModel};
use super::rack::RackModel;
use super::spec::CarSpec;
use super::towing::Hitch;
use super::wheels::WheelsModel;
use crate::error::{Error, ErrorKind};
use crate::math::{Aabb, Bounded, Pack, STANDARD_GRAVITY_MPS2, Vec3};

/// A car on springs, in a swerve, tips at about this share of what would tip a rigid one.
const TIPPING_SHARE: f32 = 0.7;
/// A full guard against tipping leaves this share of the risk.
const GUARDED_SHARE: f32 = 0.05;

/// Immutable, and shared by every car made from one spec.
#[derive(Clone, Debug)]
pub(crate) struct CarModel {
    /// Only its copies have the same, and it is never 0.
    pub id: u64,
    pub spec: CarSpec,
    /// One group, two or four.
    pub wheels: Vec<WheelsModel>,
    /// Each wheel's lane, counted through the groups, and each lane's wheel. An empty lane's is past the last.
    lanes: Vec<u8>,
    pub wheel_at: [u8; MAX_WHEELS],
    /// Which optional parts its running gear has, if it is a usual car: one of one or two axles, that has an engine, steers by its
    /// wheels alone, and is neither a motorcycle nor part of a train.
    pub form: Option<u32>,
    /// See [`Car::stride`](super::Car::stride).
    pub longest_stride: i32,
    pub has_engine: bool,
    pub motorcycle: Option<MotorcycleModel>,
    pub hitch: Hitch,
    /// A trailer has one.
    pub coupling: Option<Hitch>,
    /// The one that comes with it.
    pub trailer: Option<Arc<CarModel>>,
    pub powertrain: PowertrainModel,
    pub aero: AeroSpec,
    pub rack: RackModel,
    pub energy: Option<EnergyModel>,
    pub abs: Option<AntiLock>,
    pub traction_control: Option<SlipLimit>,
    pub stability_control: Option<StabilityControl>,
    pub steering_help: Option<SteeringHelp>,
    pub roll_control: Option<RollControl>,
    pub body_assists: Option<BodyAssistsSpec>,
    /// The most sideways acceleration, in g, that the assists let the car ask for.
    pub tipping_g: f32,
    pub ends_ahead_m: [f32; 2],
    /// From the first axle, or a trailer's coupling, to the point that the car turns about.
    pub wheelbase_m: f32,
    /// The box that holds all that the wheels can touch, at any travel.
    pub wheel_bounds: Aabb,
    pub per_mass: f32,
    pub inertia_kgm2: Vec3,
    pub per_inertia: Vec3,
}

impl CarModel {
    /// One over the mass that a push along `normal` meets at `point`, both in car axes.
    pub fn per_mass_at(&self, point: Vec3, normal: Vec3) -> f32 {
        let arm = point.cross(normal);
        self.per_mass + arm.dot(arm.scaled_by(self.per_inertia))
    }

    /// The spec's fields must each be in range already.
    pub fn new(spec: CarSpec) -> Result<Self, Error> {
        static NEXT_ID: AtomicU64 = AtomicU64::new(1);
        let corners = super::statics::corners(&spec)?;
        let unsteered: Vec<f32> =
            corners.iter().filter(|c| c.steer_share == 0.0).map(|c| c.axle.ahead_m).collect();
        let pivot_ahead_m = unsteered.iter().sum::<f32>() / unsteered.len().max(1) as f32;
        let axle_shares =
            Vec::from_iter(corners.iter().map(|c| c.axle.wheel_count() as f32 * c.drive_share));
        let surfaces = spec.all_surfaces();
        let groups = (0..corners.len().div_ceil(2).next_power_of_two()).map(|group| {
            corners.chunks(2).nth(group).map_or(Corners::spare(&corners[0]), Corners::new)
        });
        let lanes = Vec::from_iter(
            (0..).zip(&spec.axles).flat_map(|(index, axle)| (2 * index..).take(axle.wheel_count())),
        );
        let first_wheel = |group: usize| lanes.partition_point(|&it| usize::from(it) < 4 * group);
        let driven_radius_m: f32 =
            corners.iter().zip(&axle_shares).map(|(c, share)| share * c.rolling_radius_m()).sum();
        let motorcycle =
            spec.motorcycle.map(|it| MotorcycleModel::new(&spec, it, &corners)).transpose()?;
        let is_steered = motorcycle.is_none()
            && spec.drivetrain.skid_steering.is_none()
            && spec.coupling.is_none();
        let wheelbase_m =
            spec.coupling.map_or(spec.axles[0].ahead_m, |it| it.ahead_m) - pivot_ahead_m;
        let wheels = Vec::from_iter(groups.enumerate().map(|(group, it)| {
            WheelsModel::new(&spec, &it, &surfaces, pivot_ahead_m, first_wheel(group))
        }));
        let is_usual =
            wheels.len() == 1 && is_steered && spec.has_engine() && spec.trailer.is_none();
        Ok(Self {
            form: is_usual.then(|| wheels[0].running.form(1)),
            wheels,
            wheel_at: std::array::from_fn(|lane| {
                lanes.iter().position(|&it| usize::from(it) == lane).unwrap_or(MAX_WHEELS) as u8
            }),
            lanes,
            longest_stride: if is_steered { super::stride::longest_stride(&spec) } else { 1 },
            has_engine: spec.has_engine(),
            hitch: Hitch::new(&spec, spec.own_hitch()),
            coupling: spec.coupling.map(|it| Hitch::new(&spec, it)),
            trailer: trailer(&spec).map_err(|error| error.within("trailer"))?,
            powertrain: PowertrainModel::new(
                &spec,
                &axle_shares,
                if spec.has_engine() { driven_radius_m } else { corners[0].rolling_radius_m() },
            ),
            rack: RackModel::new(&spec.steering, &corners),
            energy: EnergyModel::new(&spec),
            id: NEXT_ID.fetch_add(1, Ordering::Relaxed),
            aero: spec.aero.clone(),
            abs: AntiLock::new(&spec.assists),
            traction_control: SlipLimit::traction(&spec.assists),
            stability_control: StabilityControl::new(&spec.assists).filter(|_| is_steered),
            steering_help: SteeringHelp::new(&spec.assists, spec.steering.lock_rad, wheelbase_m)
                .filter(|_| is_steered),
            roll_control: RollControl::new(&spec.assists, spec.steering.lock_rad)
                .filter(|_| is_steered),
            // A motorcycle must lean, and slides only as it falls.
            body_assists: spec.assists.body.map(|it| match motorcycle {
                Some(_) => BodyAssistsSpec { drift: 0.0, yaw_help: 0.0, tip_guard: 0.0, ..it },
                None => it,
            }),
            tipping_g: motorcycle.as_ref().map_or_else(
                || tipping_g(&spec, &corners),
                |it| it.cornering_g(it.spec.rider.lean_rad) * TIPPING_SHARE.sqrt(),
            ),
            motorcycle,
            ends_ahead_m: [0, spec.axles.len() - 1].map(|index| spec.axles[index].ahead_m),
            wheelbase_m,
            wheel_bounds: wheel_bounds(&spec),
            per_mass: 1.0 / spec.body.mass_kg,
            inertia_kgm2: spec.body.inertia(),
            per_inertia: spec.body.inertia().map(|inertia| 1.0 / inertia),
            spec,
        })
    }

    #[inline(always)]
    pub fn wheel_count(&self) -> usize {
        self.lanes.len()
    }

    /// A wheel's group, and its lane in that.
    #[inline(always)]
    pub fn place_of(&self, wheel: usize) -> (usize, usize) {
        (usize::from(self.lanes[wheel] / 4), usize::from(self.lanes[wheel] % 4))
    }

    pub fn axle_of(&self, wheel: usize) -> &AxleSpec {
        &self.spec.axles[usize::from(self.lanes[wheel] / 2)]
    }

    /// The lane, counted through the groups, of a wheel that a game names.
    pub fn checked_lane(&self, wheel: usize) -> Result<usize, Error> {
        self.lanes.get(wheel).map(|&it| it.into()).ok_or_else(|| {
            let message = format!(
                "wheel is {wheel}; the car has {} wheels, counted from 0",
                self.wheel_count()
            );
            Error::new(ErrorKind::InvalidInput, message)
        })
    }

    /// Whether its steer turns its wheels, as no rider's and no track's does.
    pub fn steers_by_wheels(&self) -> bool {
        self.motorcycle.is_none() && self.spec.drivetrain.skid_steering.is_none()
    }

    /// Whether it has an engine, or a motor on an axle.
    pub fn is_driven(&self) -> bool {
        self.has_engine || self.wheels.iter().any(|it| it.motors.is_some())
    }

    /// The first lane of its last axle.
    #[inline(always)]
    pub fn last_lane(&self) -> usize {
        2 * self.spec.axles.len() - 2
    }

    /// Whether a moving car can change from this to another.
    pub fn is_built_like(&self, other: &Self) -> bool {
        self.lanes == other.lanes && self.motorcycle.is_some() == other.motorcycle.is_some()
    }
}

/// It drives in its tow car's weather, on the same surfaces.
fn trailer(spec: &CarSpec) -> Result<Option<Arc<CarModel>>, Error> {
    let own = |it: &CarSpec| CarSpec {
        conditions: spec.conditions.clone(),
        surfaces: spec.surfaces.clone(),
        ..it.clone()
    };
    spec.trailer.as_deref().map(|it| CarModel::new(own(it)).map(Arc::new)).transpose()
}

/// With a single wheel at one end, only the other end's share of the weight holds it up.
fn tipping_g(spec: &CarSpec, corners: &[Corner]) -> f32 {
    let track_m = match corners.iter().all(|it| it.axle.wheel_count() == 2) {
        true => spec.axles[0].track_m,
        false => {
            corners.iter().map(|it| 2.0 * it.resting_load_n * it.axle.track_m).sum::<f32>()
                / (spec.body.mass_kg * STANDARD_GRAVITY_MPS2)
        }
    };
    TIPPING_SHARE * 0.5 * track_m
        / spec.body.centre_of_mass_height_m
        / spec.assists.body.map_or(1.0, |it| (1.0 - it.tip_guard).at_least(GUARDED_SHARE))
}

fn wheel_bounds(spec: &CarSpec) -> Aabb {
    /// A stop gives, and a tyre feels the ground before it touches.
    const SPARE_M: f32 = 0.1;
    let corners = |axle: &AxleSpec| {
        let (radius_m, travel) = (axle.wheel.radius_m + SPARE_M, &axle.suspension);
        let hub =
            Vec3::new(0.0, axle.wheel.radius_m - spec.body.centre_of_mass_height_m, -axle.ahead_m);
        let half_m = Vec3::new(
            0.5 * axle.track_m + radius_m.at_least(0.5 * axle.tyres_each() * axle.wheel.width_m),
            radius_m,
            radius_m,
        );
        [
            hub - half_m - Vec3::UP * travel.droop_travel_m,
            hub + half_m + Vec3::UP * travel.bump_travel_m,
        ]
    };
    Aabb::of(spec.axles.iter().flat_map(corners))
}
