//! A car's constants: everything that can be worked out from its spec before the first step.

use super::aero::AeroSpec;
use super::assists::{AntiLock, RollControl, SlipLimit, StabilityControl, SteeringHelp};
use super::body_assists::BodyAssistsSpec;
use super::corner::{AxleSpec, Corner, Corners};
use super::powertrain::{EnergyModel, PowertrainModel};
use super::rack::RackModel;
use super::spec::CarSpec;
use super::wheels::WheelsModel;
use crate::error::Error;
use crate::math::{Aabb, Bounded, STANDARD_GRAVITY_MPS2, Vec3};

/// A tyre with no stiffness given is squashed by this share of its radius at its rated load.
const USUAL_SQUASH_SHARE: f32 = 0.06;
/// A tyre's vertical damping over its stiffness, when none is given.
const USUAL_TYRE_DAMPING_S: f32 = 0.001;
/// A car may rest on this share of a tyre's radius at most.
const MAX_RESTING_SQUASH_SHARE: f32 = 0.25;
/// The wheels may make up this share of the body's mass and of its inertia. The step takes the
/// body's acceleration from the step before, which settles only while the body outweighs them.
const MAX_UNSPRUNG_SHARE: f32 = 0.6;

/// A car on springs, in a swerve, tips at about this share of what would tip a rigid one.
const TIPPING_SHARE: f32 = 0.7;
/// A full guard against tipping leaves this share of the risk.
const GUARDED_SHARE: f32 = 0.05;

/// Immutable, and shared by every car made from one spec.
#[derive(Clone, Debug)]
pub(crate) struct CarModel {
    pub spec: CarSpec,
    pub wheels: Vec<WheelsModel>,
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
    /// From the first axle to the point that the car turns about.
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
        check_unsprung_mass(&spec)?;
        let corners: Vec<Corner> =
            (0..spec.axles.len()).map(|index| corner(&spec, index)).collect::<Result<_, _>>()?;
        let unsteered: Vec<f32> =
            corners.iter().filter(|c| c.steer_share == 0.0).map(|c| c.axle.ahead_m).collect();
        let pivot_ahead_m = unsteered.iter().sum::<f32>() / unsteered.len().max(1) as f32;
        let axle_shares: Vec<f32> = corners.iter().map(|c| 2.0 * c.drive_share).collect();
        let surfaces = spec.all_surfaces();
        Ok(Self {
            wheels: (corners.chunks(2))
                .map(|group| WheelsModel::new(&spec, &Corners(group), &surfaces, pivot_ahead_m))
                .collect(),
            powertrain: PowertrainModel::new(
                &spec,
                &axle_shares,
                corners.iter().map(|c| 2.0 * c.drive_share * c.rolling_radius_m()).sum(),
            ),
            rack: RackModel::new(&spec.steering, &corners),
            energy: EnergyModel::new(&spec),
            aero: spec.aero.clone(),
            abs: AntiLock::new(&spec.assists),
            traction_control: SlipLimit::traction(&spec.assists),
            stability_control: StabilityControl::new(&spec.assists),
            steering_help: SteeringHelp::new(
                &spec.assists,
                spec.steering.lock_rad,
                spec.axles[0].ahead_m - pivot_ahead_m,
            ),
            roll_control: RollControl::new(&spec.assists, spec.steering.lock_rad),
            body_assists: spec.assists.body,
            tipping_g: TIPPING_SHARE * 0.5 * spec.axles[0].track_m
                / spec.body.centre_of_mass_height_m
                / spec.assists.body.map_or(1.0, |it| (1.0 - it.tip_guard).at_least(GUARDED_SHARE)),
            ends_ahead_m: [0, spec.axles.len() - 1].map(|index| spec.axles[index].ahead_m),
            wheelbase_m: spec.axles[0].ahead_m - pivot_ahead_m,
            wheel_bounds: wheel_bounds(&spec),
            per_mass: 1.0 / spec.body.mass_kg,
            inertia_kgm2: spec.body.inertia(),
            per_inertia: spec.body.inertia().map(|inertia| 1.0 / inertia),
            spec,
        })
    }

    #[inline(always)]
    pub fn wheel_count(&self) -> usize {
        2 * self.spec.axles.len()
    }
}

fn wheel_bounds(spec: &CarSpec) -> Aabb {
    /// A stop gives, and a tyre feels the ground before it touches.
    const SPARE_M: f32 = 0.1;
    let corners = |axle: &AxleSpec| {
        let (radius_m, travel) = (axle.wheel.radius_m + SPARE_M, &axle.suspension);
        let hub =
            Vec3::new(0.0, axle.wheel.radius_m - spec.body.centre_of_mass_height_m, -axle.ahead_m);
        let half_m = Vec3::new(
            0.5 * axle.track_m + radius_m.at_least(0.5 * axle.wheel.width_m),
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

fn corner(spec: &CarSpec, index: usize) -> Result<Corner<'_>, Error> {
    let axle = &spec.axles[index];
    let wheel = &axle.wheel;
    let tyre = spec.fitted_tyre(index)?;
    let tyre_n_per_m = (wheel.tyre_n_per_m.or(tyre.vertical_stiffness_n_per_m()))
        .unwrap_or(wheel.rated_load_n / (USUAL_SQUASH_SHARE * wheel.radius_m))
        * wheel.mount(&tyre).firmness();
    let resting_load_n = resting_load_n(spec, axle);
    if resting_load_n <= wheel.mass_kg * STANDARD_GRAVITY_MPS2 {
        return Err(Error::data(format!(
            "axles[{index}].ahead_m is {}, where the axle carries none of the body; \
             move the axles to either side of the centre of mass",
            axle.ahead_m
        )));
    }
    if resting_load_n > tyre_n_per_m * wheel.radius_m * MAX_RESTING_SQUASH_SHARE {
        return Err(Error::data(format!(
            "axles[{index}].wheel is squashed flat by its {resting_load_n:.0} N of body.mass_kg; \
             raise its rated_load_n or tyre_n_per_m"
        )));
    }
    let front = axle.ahead_m > 0.0;
    let axles_at_end = spec.axles.iter().filter(|other| (other.ahead_m > 0.0) == front).count();
    let share_of_end = 0.5 / axles_at_end as f32;
    Ok(Corner {
        axle,
        tyre_n_per_m,
        tyre_damping_ns_per_m: (tyre.vertical_damping_ns_per_m())
            .unwrap_or(USUAL_TYRE_DAMPING_S * tyre_n_per_m),
        tyre,
        resting_load_n,
        steer_share: axle.steer_share.unwrap_or(f32::from(index == 0)),
        share_of_end,
        drive_share: share_of_end * spec.drivetrain.share_of_end(front),
    })
}

/// The load on one wheel of an axle. Load varies linearly along the car, so that it balances in
/// force and in pitch; for two axles that is the lever rule.
fn resting_load_n(spec: &CarSpec, axle: &AxleSpec) -> f32 {
    let count = spec.axles.len() as f32;
    let sum: f32 = spec.axles.iter().map(|axle| axle.ahead_m).sum();
    let sum_of_squares: f32 = spec.axles.iter().map(|axle| axle.ahead_m * axle.ahead_m).sum();
    let share = (sum_of_squares - sum * axle.ahead_m) / (count * sum_of_squares - sum * sum);
    0.5 * share * spec.body.mass_kg * STANDARD_GRAVITY_MPS2
}

fn check_unsprung_mass(spec: &CarSpec) -> Result<(), Error> {
    let total = |arm_m: fn(&AxleSpec) -> f32| -> f32 {
        spec.axles.iter().map(|axle| 2.0 * axle.wheel.mass_kg * arm_m(axle) * arm_m(axle)).sum()
    };
    let inertia = spec.body.inertia();
    for (field, body, wheels) in [
        ("mass_kg", spec.body.mass_kg, total(|_| 1.0)),
        ("inertia_kgm2[0]", inertia.x, total(|axle| axle.ahead_m)),
        ("inertia_kgm2[2]", inertia.z, total(|axle| 0.5 * axle.track_m)),
    ] {
        if wheels > MAX_UNSPRUNG_SHARE * body {
            let least = wheels / MAX_UNSPRUNG_SHARE;
            return Err(Error::data(format!(
                "body.{field} is {body}; with these wheels' mass_kg it must be at least {least:.0}"
            )));
        }
    }
    Ok(())
}
