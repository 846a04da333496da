//! Heat in three zones of tread and in the carcass.
//!
//! Sliding heats the tread, and flexing heats tread and carcass. They pass heat to each other and to
//! the air, and the tread passes it to the road. Every flow leaves one place and reaches another, so
//! what went in is always what is stored plus what was lost.

use std::f32::consts::{PI, TAU};

use serde::Serialize;

use crate::math::{Bounded, Lanes};

/// Heat capacities for each square metre of tread: about 3 mm of rubber, and all that is under it.
const TREAD_J_PER_M2K: f32 = 6000.0;
const CARCASS_J_PER_M2K: f32 = 24_000.0;
const TREAD_TO_CARCASS_W_PER_M2K: f32 = 120.0;
/// Convection in still air, and what each m/s of the tread's own speed and of the car's adds.
const STILL_AIR_W_PER_M2K: f32 = 10.0;
const ROTATION_W_PER_M2K_MPS: f32 = 0.6;
const WIND_W_PER_M2K_MPS: f32 = 0.9;
/// The sidewalls reach in from the tread by this share of the radius.
const SIDEWALL_SHARE: f32 = 0.3;
const ROAD_W_PER_M2K: f32 = 1200.0;
/// The share of sliding heat that enters the tyre. The rest goes straight into the road.
const SLIDING_SHARE: f32 = 0.8;
/// The share of the heat of flexing that is made in the tread.
const FLEXING_SHARE: f32 = 0.4;
/// Rubber boils off as smoke at this temperature, and takes any further heat with it.
const SMOKING_C: f32 = 300.0;
/// No one flow may close more than this share of a difference in temperature in one step.
const MOST_EXCHANGE: f32 = 0.25;

#[derive(Clone, Debug)]
pub(super) struct HeatModel {
    pub tread_m2: Lanes,
    /// With the rim, as the area of sidewall that would cool as well.
    sidewalls_m2: Lanes,
    air_c: f32,
    road_c: f32,
}

impl HeatModel {
    pub fn new(
        radius_m: Lanes,
        width_m: Lanes,
        rim_cooling: Lanes,
        air_c: f32,
        road_c: f32,
    ) -> Self {
        let ring = 1.0 - (1.0 - SIDEWALL_SHARE) * (1.0 - SIDEWALL_SHARE);
        let sidewalls_m2 = 2.0 * PI * ring * radius_m.squared() * (1.0 + rim_cooling);
        Self { tread_m2: TAU * radius_m * width_m, sidewalls_m2, air_c, road_c }
    }
}

/// What four tyres went through in one step of the heat model.
pub(super) struct Duty {
    pub sliding_j: Lanes,
    pub flexing_j: Lanes,
    /// The share of the load on the inner, middle and outer zones.
    pub spread: [Lanes; 3],
    /// The contact patch's area, times how well this ground conducts.
    pub contact_m2: Lanes,
    pub tread_mps: Lanes,
    pub wind_mps: Lanes,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Heat {
    /// Inner, middle and outer.
    pub tread_c: [Lanes; 3],
    pub carcass_c: Lanes,
    /// Over the last step.
    pub heating_w: Lanes,
    pub cooling_w: Lanes,
}

impl Heat {
    pub(super) fn new(temperature_c: f32) -> Self {
        let all = Lanes::splat(temperature_c);
        Self { tread_c: [all; 3], carcass_c: all, heating_w: Lanes::ZERO, cooling_w: Lanes::ZERO }
    }

    #[inline(always)]
    pub(super) fn step(&mut self, model: &HeatModel, duty: &Duty, dt: f32) {
        let zone_m2 = model.tread_m2 * (1.0 / 3.0);
        let zone_j_per_k = zone_m2 * TREAD_J_PER_M2K;
        let zone_k_per_j = 1.0 / zone_j_per_k;
        let most_j_per_k = zone_j_per_k * MOST_EXCHANGE;
        let air_j_per_m2k = (STILL_AIR_W_PER_M2K
            + ROTATION_W_PER_M2K_MPS * duty.tread_mps
            + WIND_W_PER_M2K_MPS * duty.wind_mps)
            * dt;
        let air_j_per_k = (air_j_per_m2k * zone_m2).at_most(most_j_per_k);
        let road_j_per_k = (duty.contact_m2 * (ROAD_W_PER_M2K * dt)).at_most(most_j_per_k);
        let inward_j_per_k = zone_m2 * (TREAD_TO_CARCASS_W_PER_M2K * dt);

        let tread_j = SLIDING_SHARE * duty.sliding_j + FLEXING_SHARE * duty.flexing_j;
        let sidewalls_j = (air_j_per_m2k * model.sidewalls_m2).at_most(most_j_per_k)
            * (self.carcass_c - model.air_c);
        let mut carcass_j = (1.0 - FLEXING_SHARE) * duty.flexing_j - sidewalls_j;
        let mut lost_j = (1.0 - SLIDING_SHARE) * duty.sliding_j + sidewalls_j;
        for (zone_c, share) in self.tread_c.iter_mut().zip(duty.spread) {
            let outward_j = air_j_per_k * (*zone_c - model.air_c)
                + share * road_j_per_k * (*zone_c - model.road_c);
            let inward_j = inward_j_per_k * (*zone_c - self.carcass_c);
            let heated_c = *zone_c + (share * tread_j - outward_j - inward_j) * zone_k_per_j;
            *zone_c = heated_c.at_most(SMOKING_C).snap();
            carcass_j += inward_j;
            lost_j += outward_j + (heated_c - *zone_c) * zone_j_per_k;
        }
        let carcass_j_per_k = model.tread_m2 * CARCASS_J_PER_M2K;
        let heated_c = self.carcass_c + carcass_j / carcass_j_per_k;
        self.carcass_c = heated_c.at_most(SMOKING_C).snap();
        lost_j += (heated_c - self.carcass_c) * carcass_j_per_k;

        self.heating_w = ((duty.sliding_j + duty.flexing_j) * (1.0 / dt)).snap();
        self.cooling_w = (lost_j * (1.0 / dt)).snap();
    }
}
