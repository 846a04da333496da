//! Boost pads and pickups, as a set-up gives them.

use garde::Validate;
use serde::{Deserialize, Serialize};

use super::{Point, Site};
use crate::error::Error;
use crate::math::Vec2;
use crate::vehicle::body_assists::Boost;
use crate::world::{Pad, TICK_HZ};

/// A pad that gives this much is a big one.
const BIG: f32 = 50.0;

#[derive(Clone, Copy, Debug, Serialize, Deserialize, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub(crate) struct PadSpec {
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<Point>,
    /// Along the venue's road, and to the left of its middle.
    #[garde(range(min = 0.0, max = 1e6))]
    #[serde(skip_serializing_if = "Option::is_none")]
    distance_m: Option<f64>,
    #[garde(range(min = -100.0, max = 100.0))]
    offset_m: f64,
    #[garde(range(min = 0.5, max = 50.0))]
    radius_m: f64,
    #[garde(range(min = 0.0, max = Boost::FULL))]
    boost: f32,
    #[garde(range(min = 0.0, max = Boost::LONGEST_BURST_S))]
    burst_s: f32,
    #[garde(range(min = 0.0, max = 1e6))]
    gone_s: f64,
}

impl Default for PadSpec {
    fn default() -> Self {
        Self {
            position: None,
            distance_m: None,
            offset_m: 0.0,
            radius_m: 2.5,
            boost: 0.0,
            burst_s: 0.0,
            gone_s: 0.0,
        }
    }
}

impl PadSpec {
    pub(super) fn build(&self, site: &Site) -> Result<Pad, Error> {
        let Self { radius_m, boost, burst_s, .. } = *self;
        let (point, height_m) = match (self.position, self.distance_m, site.road()) {
            _ if boost + burst_s == 0.0 => {
                return Err(Error::data("give it boost for the tank, or a burst_s"));
            }
            (Some(Point { map, height_m }), None, _) => (map, height_m),
            (None, Some(distance_m), Some(road)) if distance_m <= road.centre.length_m() => {
                let position = road.centre.position(distance_m, self.offset_m);
                (Vec2::from_world(position), Some(position.y))
            }
            (None, Some(distance_m), Some(road)) => {
                let length_m = road.centre.length_m();
                return Err(Error::data(format!(
                    "distance_m is {distance_m}; the road is {length_m:.0} m long"
                )));
            }
            (Some(_), Some(_), _) => {
                return Err(Error::data("give a position or a distance_m, not both"));
            }
            _ => {
                return Err(Error::data("give a position, or on a venue with a road a distance_m"));
            }
        };
        Ok(Pad {
            position: point
                .at_height(height_m.unwrap_or_else(|| site.ground.height_m(point, None))),
            radius_m,
            boost,
            burst_s,
            gone_ticks: (self.gone_s * f64::from(TICK_HZ)).ceil() as u32,
            capacity: Boost::FULL,
            is_big: boost >= BIG,
        })
    }
}
