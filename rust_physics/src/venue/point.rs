//! A point as set-ups and commands give it.

use serde::{Deserialize, Serialize};

use super::MAX_COORDINATE_M;
use crate::math::Vec2;

/// `[x, y]` on the map, or `[x, y, z]` in the world.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(try_from = "Vec<f64>", into = "Vec<f64>")]
pub(crate) struct Point {
    pub map: Vec2,
    pub height_m: Option<f64>,
}

impl From<Point> for Vec<f64> {
    fn from(Point { map, height_m }: Point) -> Self {
        height_m.map_or(vec![map.x, map.y], |height_m| vec![map.x, height_m, -map.y])
    }
}

impl TryFrom<Vec<f64>> for Point {
    type Error = String;

    fn try_from(parts: Vec<f64>) -> Result<Self, String> {
        match parts[..] {
            _ if parts.iter().any(|part| part.abs() > MAX_COORDINATE_M) => {
                Err(format!("each number must be within {MAX_COORDINATE_M} of 0"))
            }
            [x, y] => Ok(Self { map: Vec2::new(x, y), height_m: None }),
            [x, y, z] => Ok(Self { map: Vec2::new(x, -z), height_m: Some(y) }),
            _ => Err("give [x, y] on the map, or [x, y, z] in the world".into()),
        }
    }
}
