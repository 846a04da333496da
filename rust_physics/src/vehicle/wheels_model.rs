//! The constants of four wheels.

use std::collections::BTreeMap;

use super::brakes::BrakeModel;
use super::corner::Corners;
use super::spec::CarSpec;
use super::steering::Linkage;
use super::suspension::SuspensionModel;
use super::underfoot::SurfaceTable;
use crate::math::{Lanes, Mask, Vec3};
use crate::surface::SurfaceSpec;
use crate::tyre::{LifeModel, TyreModel};

#[derive(Clone, Debug)]
pub(crate) struct WheelsModel {
    pub present: Mask,
    /// Each hub at zero travel, from the centre of mass.
    pub rest: Vec3<Lanes>,
    pub radius_m: Lanes,
    pub per_radius: Lanes,
    pub(super) inertia_kgm2: Lanes,
    pub resting_load_n: Lanes,
    pub drive_share: Lanes,
    pub(super) suspension: SuspensionModel,
    pub linkage: Linkage,
    pub brakes: BrakeModel,
    pub(super) tyres: TyreModel,
    pub(super) life: LifeModel,
    pub surfaces: SurfaceTable,
}

impl WheelsModel {
    pub fn new(
        spec: &CarSpec,
        corners: &Corners,
        surfaces: &BTreeMap<String, SurfaceSpec>,
        pivot_ahead_m: f32,
    ) -> Self {
        let radius_m = corners.each(|c| c.axle.wheel.radius_m);
        let resting_load_n = corners.each(|c| c.resting_load_n);
        let loaded_radius_m = radius_m - resting_load_n / corners.each(|c| c.tyre_n_per_m);
        Self {
            present: corners.present(),
            rest: Vec3::new(
                Corners::SIDE * corners.each(|c| 0.5 * c.axle.track_m),
                loaded_radius_m - spec.body.centre_of_mass_height_m,
                corners.each(|c| -c.axle.ahead_m),
            ),
            radius_m,
            per_radius: 1.0 / radius_m,
            inertia_kgm2: corners.each(|c| c.axle.wheel.inertia_kgm2),
            resting_load_n,
            drive_share: corners.present().keep(corners.each(|c| c.drive_share)),
            suspension: SuspensionModel::new(corners),
            linkage: Linkage::new(&spec.steering, corners, pivot_ahead_m),
            brakes: BrakeModel::new(&spec.brakes, corners),
            tyres: TyreModel::new(std::array::from_fn(|lane| &corners.at(lane).tyre)),
            life: LifeModel::new(
                &std::array::from_fn(|lane| corners.at(lane).mounted()),
                &spec.conditions,
            ),
            surfaces: SurfaceTable::new(surfaces, corners),
        }
    }
}
