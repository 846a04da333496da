//! The paths on which wheels rise: roll centres, anti-dive, anti-squat and solid axles.
//!
//! By virtual work, a level force lifts a hub by its size times the slope of the path of the point where it acts.
//! That goes through the links, so the springs do not have to carry it.

use super::corner::Corners;
use super::suspension::SuspensionSpec;
use crate::math::{Bounded, Lanes, Mask, OneCar, Vec3, Width, pack};

/// A tyre counts as rolling from this speed.
const ROLLING_MPS: f32 = 10.0;

/// Each slope is metres to the right, or forwards, for each metre that the wheel rises.
#[derive(Clone, Debug)]
pub(crate) struct Geometry<W: Width = OneCar> {
    patch_right: Lanes<W>,
    hub_right: Lanes<W>,
    hub_forwards: Lanes<W>,
    mass_kg: Lanes<W>,
    /// The lift for each newton metre of brake and of drive. They turn the upright, or the beam.
    per_brake_nm: Lanes<W>,
    per_drive_nm: Lanes<W>,
    lean_per_m: Lanes<W>,
    /// Half of each tyre's give.
    half_m_per_n: Lanes<W>,
    most_shortened_m: Lanes<W>,
    is_solid: Mask<W>,
}

pack!(Geometry {
    patch_right,
    hub_right,
    hub_forwards,
    mass_kg,
    per_brake_nm,
    per_drive_nm,
    lean_per_m,
    half_m_per_n,
    most_shortened_m,
    is_solid
});

/// What acts on four wheels, in car axes.
pub(super) struct LevelLoads<W: Width> {
    pub grip_n: Vec3<Lanes<W>>,
    /// Both are positive forwards.
    pub brake_nm: Lanes<W>,
    pub drive_nm: Lanes<W>,
    /// What would lean each wheel to the right.
    pub leaning_nm: Lanes<W>,
}

impl Geometry {
    /// There is none if every wheel rises straight up. `shaft_share` is a propeller shaft's torque over its two wheels'.
    pub fn new(corners: &Corners, shaft_share: f32) -> Option<Self> {
        let has_paths = |it: &SuspensionSpec| {
            it.roll_centre_height_m.or(it.hub_slope).or(it.braked_patch_slope).is_some()
                || it.solid_axle.is_some()
        };
        if !corners.any(has_paths) {
            return None;
        }
        let each = |value: fn(&SuspensionSpec) -> f32| corners.each(|c| value(&c.axle.suspension));
        let (radius_m, mass_kg) =
            (corners.each(|c| c.loaded_radius_m()), corners.each(|c| c.axle.wheel.mass_kg));
        let (per_half_track, is_solid) = (
            corners.each(|c| if c.axle.wheel_count() == 1 { 0.0 } else { 2.0 / c.axle.track_m }),
            corners.solid(),
        );
        let patch_out = each(|it| it.roll_centre_height_m.unwrap_or(0.0)) * per_half_track;
        let camber_gain = each(|it| it.camber_gain_rad_per_m) - is_solid.keep(per_half_track);
        let hub_forwards = each(|it| it.hub_slope.unwrap_or(0.0));
        let per_brake_nm = (each(|it| it.braked_patch_slope.or(it.hub_slope).unwrap_or(0.0))
            - hub_forwards)
            / corners.each(|c| c.rolling_radius_m());
        Some(Self {
            patch_right: Corners::SIDE * patch_out,
            hub_forwards,
            hub_right: Corners::SIDE * (patch_out + radius_m * camber_gain),
            mass_kg,
            per_brake_nm,
            per_drive_nm: is_solid
                .keep(per_brake_nm + Corners::SIDE * per_half_track * shaft_share),
            lean_per_m: Corners::SIDE * camber_gain,
            half_m_per_n: per_half_track.above(0.0).keep(corners.each(|c| 0.5 / c.tyre_n_per_m)),
            most_shortened_m: radius_m * 0.1,
            is_solid,
        })
    }

    /// The lift from the wheels' own mass, as the car accelerates.
    #[inline(always)]
    pub fn inertia_n(&self, mps2: Vec3) -> Lanes {
        (self.hub_forwards * mps2.z - self.hub_right * mps2.x) * self.mass_kg
    }
}

impl<W: Width> Geometry<W> {
    /// A beam's two wheels move sideways as one.
    #[inline(always)]
    fn shared(&self, sideways: Lanes<W>) -> Lanes<W> {
        self.is_solid.select((sideways + sideways.across_axle()) * 0.5, sideways)
    }

    /// Where hubs are, that would be at `upright` if they rose straight up.
    #[inline(always)]
    pub fn hubs(&self, upright: Vec3<Lanes<W>>, travel_m: Lanes<W>) -> Vec3<Lanes<W>> {
        Vec3::new(
            upright.x + self.shared(self.hub_right * travel_m),
            upright.y,
            upright.z - self.hub_forwards * travel_m,
        )
    }

    /// The same for the velocity that each tyre's slip goes by. `below_mps` is how fast the body's roll moves a patch to the right of its hub.
    ///
    /// A parked tyre holds the ground at its patch. A rolling one lays its tread down along the path of its hub, as in Chrono's tyres.
    #[inline(always)]
    pub fn scrubbed(
        &self,
        upright: Vec3<Lanes<W>>,
        rising_mps: Lanes<W>,
        below_mps: Lanes<W>,
    ) -> Vec3<Lanes<W>> {
        let rolling = (upright.z.abs() * (1.0 / ROLLING_MPS)).at_most(1.0);
        let slope = self.patch_right + (self.hub_right - self.patch_right) * rolling;
        Vec3::new(
            upright.x + self.shared(slope * rising_mps) - below_mps * rolling,
            upright.y,
            upright.z - self.hub_forwards * rising_mps,
        )
    }

    /// The lift from the tyres' grip and the wheels' torques. A beam shares its side force evenly, so it does not jack.
    #[inline(always)]
    pub(super) fn lift_n(
        &self,
        LevelLoads { grip_n, brake_nm, drive_nm, leaning_nm }: &LevelLoads<W>,
    ) -> Lanes<W> {
        self.shared(grip_n.x) * self.patch_right - grip_n.z * self.hub_forwards
            + *brake_nm * self.per_brake_nm
            + *drive_nm * self.per_drive_nm
            + *leaning_nm * self.lean_per_m
    }

    /// How much nearer its hub each tyre's grip acts than the mean of its axle's. So under equal brakes the outer wheel pulls harder.
    #[inline(always)]
    pub fn shortened_m(&self, load_n: Lanes<W>) -> Lanes<W> {
        ((load_n - load_n.across_axle()) * self.half_m_per_n)
            .within(-self.most_shortened_m, self.most_shortened_m)
    }
}
