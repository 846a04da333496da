//! A ramp in an arena: a slope up, a level deck, and a slope down.

use garde::Validate;
use serde::{Deserialize, Serialize};

use crate::math::Vec2;
use crate::venue::{Strip, StripKind};

/// Its sides go out this far for each metre that they come down.
const SIDE_RUN: f64 = 2.0;

/// A ramp, with sloping sides.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
#[non_exhaustive]
pub struct RampSpec {
    /// The middle of its deck, on the map.
    pub position: Vec2,
    /// The way that a car goes up it, to the left of north.
    #[garde(range(min = -1000.0, max = 1000.0))]
    pub heading_rad: f64,
    /// Of its deck.
    #[garde(range(min = 1.0, max = 200.0))]
    pub width_m: f64,
    /// Of its deck.
    #[garde(range(min = 0.05, max = 20.0))]
    pub height_m: f64,
    /// How long the slope up is, as seen from above.
    #[garde(range(min = 0.5, max = 200.0))]
    pub up_m: f64,
    /// How long the deck is.
    #[garde(range(min = 0.0, max = 200.0))]
    pub deck_m: f64,
    /// How long the slope down is. With 0 it ends in a drop.
    #[garde(range(min = 0.0, max = 200.0))]
    pub down_m: f64,
    /// What it is made of. If absent, the same as the floor.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub surface: Option<String>,
}

impl Default for RampSpec {
    fn default() -> Self {
        Self {
            position: Vec2::ZERO,
            heading_rad: 0.0,
            width_m: 6.0,
            height_m: 1.2,
            up_m: 7.0,
            deck_m: 0.0,
            down_m: 7.0,
            surface: None,
        }
    }
}

impl RampSpec {
    /// Its left side, its top and its right side.
    pub(crate) fn strips(&self, surface: u8) -> [Strip; 3] {
        let (way, half_m) = (Vec2::from_heading(self.heading_rad), 0.5 * self.deck_m);
        let profile = [
            (-half_m - self.up_m, 0.0),
            (-half_m, self.height_m),
            (half_m, self.height_m),
            (half_m + self.down_m, 0.0),
        ];
        // From the left foot to the right foot.
        let across = |(ahead_m, height_m): (f64, f64)| {
            let [top_m, foot_m] = [0.5 * self.width_m, 0.5 * self.width_m + SIDE_RUN * height_m];
            [(foot_m, 0.0), (top_m, height_m), (-top_m, height_m), (-foot_m, 0.0)].map(
                |(left_m, up_m)| {
                    (self.position + way * ahead_m + way.left() * left_m).at_height(up_m)
                },
            )
        };
        [0, 1, 2].map(|part| {
            Strip::raised(
                StripKind::Ramp,
                surface,
                profile.into_iter().map(across).map(|it| [it[part], it[part + 1]]),
            )
        })
    }
}
