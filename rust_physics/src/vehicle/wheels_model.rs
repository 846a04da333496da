//! The constants of four wheels.

use std::collections::BTreeMap;
use std::ops::Range;

use super::motorcycle::Profile;

use super::brakes::BrakeModel;
use super::corner::Corners;
use super::geometry::Geometry;
use super::powertrain::Motors;
use super::spec::CarSpec;
use super::steering::Linkage;
use super::suspension::SuspensionModel;
use super::underfoot::SurfaceTable;
use crate::math::{Lanes, Mask, OneCar, Vec3, Width, pack};
use crate::surface::SurfaceSpec;
use crate::tyre::{LifeModel, TyreModel};

#[derive(Clone, Debug)]
pub(crate) struct WheelsModel {
    pub present: Mask,
    /// The numbers of those wheels.
    pub numbers: Range<usize>,
    pub width_m: Lanes,
    /// A motorcycle has one.
    pub profile: Option<Profile>,
    /// Each hub at zero travel, from the centre of mass.
    pub rest: Vec3<Lanes>,
    pub radius_m: Lanes,
    pub rolling_radius_m: Lanes,
    /// One over the rolling radius.
    pub per_radius: Lanes,
    pub motors: Option<Motors>,
    /// The wheels that must turn with their partners.
    pub(super) locked: Mask,
    pub resting_load_n: Lanes,
    pub drive_share: Lanes,
    pub running: RunningGear,
    pub brakes: BrakeModel,
    pub(super) life: LifeModel,
    pub surfaces: SurfaceTable,
}

/// Those by which the wheels meet the ground and push the body, which several cars can do at once.
#[derive(Clone, Debug)]
pub(crate) struct RunningGear<W: Width = OneCar> {
    pub(super) present: Mask<W>,
    pub(super) radius_m: Lanes<W>,
    pub(super) inertia_kgm2: Lanes<W>,
    pub(super) geometry: Option<Geometry<W>>,
    pub(super) suspension: SuspensionModel<W>,
    pub linkage: Linkage<W>,
    pub(super) tyres: TyreModel<W>,
}

pack!(RunningGear { present, radius_m, inertia_kgm2, geometry, suspension, linkage, tyres });

impl WheelsModel {
    pub fn new(
        spec: &CarSpec,
        corners: &Corners,
        surfaces: &BTreeMap<String, SurfaceSpec>,
        pivot_ahead_m: f32,
        first: usize,
    ) -> Self {
        let radius_m = corners.each(|c| c.axle.wheel.radius_m);
        let resting_load_n = corners.each(|c| c.resting_load_n);
        let (loaded_radius_m, rolling_radius_m) =
            (corners.each(|c| c.loaded_radius_m()), corners.each(|c| c.rolling_radius_m()));
        Self {
            present: corners.present(),
            numbers: first..first + corners.present().lanes().count(),
            width_m: corners.each(|c| c.axle.wheel.width_m),
            profile: spec.motorcycle.map(|it| Profile::new(&it, corners)),
            rest: Vec3::new(
                Corners::SIDE * corners.each(|c| 0.5 * c.axle.track_m),
                loaded_radius_m - spec.body.centre_of_mass_height_m,
                corners.each(|c| -c.axle.ahead_m),
            ),
            radius_m,
            rolling_radius_m,
            per_radius: 1.0 / rolling_radius_m,
            motors: Motors::new(corners),
            locked: Mask::from_fn(|lane| spec.drivetrain.locks(&corners.at(lane).axle)),
            resting_load_n,
            drive_share: corners.present().keep(corners.each(|c| c.drive_share)),
            running: RunningGear {
                present: corners.present(),
                radius_m,
                inertia_kgm2: corners.each(|c| c.axle.wheel.inertia_kgm2),
                geometry: Geometry::new(corners, spec.drivetrain.shaft_share())
                    .filter(|_| spec.motorcycle.is_none()),
                suspension: SuspensionModel::new(corners),
                linkage: Linkage::new(&spec.steering, corners, pivot_ahead_m),
                tyres: TyreModel::new(std::array::from_fn(|lane| &corners.at(lane).tyre))
                    .rolling_at(rolling_radius_m),
            },
            brakes: BrakeModel::new(&spec.brakes, corners, spec.conditions.air_c),
            life: LifeModel::new(
                &std::array::from_fn(|lane| corners.at(lane).mounted()),
                rolling_radius_m,
                &spec.conditions,
            ),
            surfaces: SurfaceTable::new(surfaces, corners),
        }
    }
}
