//! The heat in the brakes, and their fade.

use garde::Validate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::math::{Bounded, Lanes};

/// Cast iron's.
const J_PER_KG_K: f32 = 480.0;
/// The share of its heat that a disc loses each second, in still air and for each m/s.
const COOLING_PER_S: [f32; 2] = [0.002, 0.0005];
/// Pads lose this share of their friction over this many degrees.
const FADE_LOSS: f32 = 0.6;
const FADE_C: f32 = 300.0;
/// A disc glows at this far above the air, and radiates any more heat.
const GLOWING_C: f32 = 1100.0;

/// The brake discs and their pads.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct DiscsSpec {
    /// All of them together. The end that brakes more has the larger ones.
    #[garde(range(min = 0.1, max = 2000.0))]
    pub mass_kg: f32,
    /// The temperature from which the pads fade. They lose 60 % of their friction over the next 300 degrees.
    #[garde(range(min = 100.0, max = 1000.0))]
    pub fade_from_c: f32,
    /// A factor on how fast the air cools them, as from ducts.
    #[garde(range(min = 0.0, max = 10.0))]
    pub cooling: f32,
}

impl Default for DiscsSpec {
    fn default() -> Self {
        Self { mass_kg: 30.0, fade_from_c: 400.0, cooling: 1.0 }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Discs {
    k_per_j: Lanes,
    fade_from_k: f32,
    cooling_per_s: [f32; 2],
}

/// Each temperature is in degrees above the air's.
impl Discs {
    /// `share` is each disc's share of the mass.
    pub fn new(spec: &DiscsSpec, share: Lanes, air_c: f32) -> Self {
        Self {
            k_per_j: 1.0 / (share * (spec.mass_kg * J_PER_KG_K)),
            fade_from_k: spec.fade_from_c - air_c,
            cooling_per_s: COOLING_PER_S.map(|it| it * spec.cooling),
        }
    }

    /// The factor on each brake's torque.
    #[inline(always)]
    pub fn bite(&self, heat_k: Lanes) -> Lanes {
        1.0 - ((heat_k - self.fade_from_k) * (FADE_LOSS / FADE_C)).within(0.0, FADE_LOSS)
    }

    #[inline(always)]
    pub fn heated_k(&self, heat_k: Lanes, power_w: Lanes, speed_mps: Lanes, dt: f32) -> Lanes {
        let [still, moving] = self.cooling_per_s;
        (heat_k + (power_w * self.k_per_j - heat_k * (still + moving * speed_mps.abs())) * dt)
            .at_most(GLOWING_C)
            .snap()
    }
}
