//! A path for a bot, as a game gives it.

use garde::Validate;
use serde::{Deserialize, Serialize};

use super::road_map::{RoadKind, RoadMap};
use crate::error::Error;
use crate::files::document::ensure;
use crate::ground::Ground;
use crate::math::{Vec2, Vec3};
use crate::road::{Between, Path, Road, Section, smoothed};
use crate::vehicle::specs::CarSpec;

const MAX_POINTS: usize = 50_000;
/// A path that rises and falls by less than this was drawn on the map, and says nothing of the ground's height.
const LEVEL_M: f64 = 1.0;

#[derive(Clone, Debug, Deserialize, Validate, Serialize)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub(crate) struct Itinerary {
    /// The middle of the road: each `[x, y]` on the map, or `[x, y, z]` in the world.
    #[garde(length(min = 2, max = MAX_POINTS), inner(length(min = 2, max = 3)))]
    points: Vec<Vec<f64>>,
    closed: bool,
    #[garde(range(min = 1.0, max = 200.0))]
    width_m: f32,
    /// How far beyond each edge it may go to turn round.
    #[garde(range(min = 0.0, max = 200.0))]
    run_off_m: f32,
    /// The surface's id from each point to the next. Missing ones are tarmac.
    #[garde(length(max = MAX_POINTS))]
    surfaces: Vec<u8>,
    /// The road's normal at each point, where it is banked. If empty, it is level from side to side.
    #[garde(length(max = MAX_POINTS))]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    normals: Vec<[f64; 3]>,
}

impl Default for Itinerary {
    fn default() -> Self {
        Self {
            points: Vec::new(),
            closed: false,
            width_m: 8.0,
            run_off_m: 2.0,
            surfaces: Vec::new(),
            normals: Vec::new(),
        }
    }
}

impl Itinerary {
    pub fn check_surfaces(&self, car: &CarSpec) -> Result<(), Error> {
        let known = car.all_surfaces();
        let unknown =
            self.surfaces.iter().enumerate().find(|(_, id)| known.values().all(|it| it.id != **id));
        unknown.map_or(Ok(()), |(index, id)| {
            Err(Error::data(format!("surfaces[{index}] is {id}; no surface has that id")))
        })
    }

    /// The same road, from its other end.
    pub fn reversed(&self) -> Self {
        let (mut other, count) = (self.clone(), self.points.len());
        other.points.reverse();
        other.normals.reverse();
        // A surface is that of the stretch after its point.
        other.surfaces = (0..count)
            .map(|index| self.surfaces.get((2 * count - 2 - index) % count).copied().unwrap_or(0))
            .collect();
        other
    }

    /// An open road as wide as this, through points that each have a surface.
    pub fn like(&self, points: &[(Vec3<f64>, u8)]) -> Self {
        let (points, surfaces) =
            points.iter().map(|(point, surface)| (point.to_array().to_vec(), *surface)).unzip();
        Self { points, surfaces, closed: false, normals: Vec::new(), ..*self }
    }

    /// From point to point.
    pub fn length_m(&self) -> f64 {
        self.in_world().windows(2).map(|pair| (pair[1] - pair[0]).norm()).sum()
    }

    fn in_world(&self) -> Vec<Vec3<f64>> {
        let point = |point: &Vec<f64>| match point[..] {
            [x, y, z] => Vec3::new(x, y, z),
            _ => Vec2::new(point[0], point[1]).at_height(0.0),
        };
        self.points.iter().map(point).collect()
    }

    /// Points on the map are laid on `ground`, if there is any, and that gives the surfaces.
    pub fn map(&self, car_width_m: f32, ground: Option<&Ground>) -> Result<RoadMap, Error> {
        let points = self.in_world();
        let ups: Vec<_> = self.normals.iter().map(|&it| Vec3::from(it).unit()).collect();
        let (count, given) = (points.len(), ups.len());
        ensure(
            given == 0 || given == count,
            &format!(
                "normals has {given} entries; give one for each of the {count} points, or none"
            ),
        )?;
        ensure(
            ups.iter().all(|it| (it.norm() - 1.0).abs() < 0.01),
            "normals has one with no length",
        )?;
        let (mut centre, sources) = Path::through_controls(&points, &ups, self.closed, 1.0)
            .map_err(|error| error.within("points"))?;
        if let Some(index) =
            centre.frames().windows(2).position(|pair| pair[0].forward.dot(pair[1].forward) < 0.0)
        {
            let place = centre.locate(index as f64 * centre.spacing_m());
            return Err(Error::data(format!(
                "points: the path doubles back {place}; give it a loop to turn in"
            )));
        }
        let has_heights = points.iter().any(|it| (it.y - points[0].y).abs() > LEVEL_M);
        if let Some(ground) = ground.filter(|it| !has_heights && !it.is_level()) {
            let mut height_m = self.points[0].get(2).map(|_| points[0].y);
            let mut below = |&point: &Vec2| *height_m.insert(ground.height_m(point, height_m));
            let heights_m =
                smoothed(&Vec::from_iter(centre.points().iter().map(&mut below)), self.closed, 8);
            centre = centre.raised(|index| heights_m[index], |_| 0.0);
        }
        let half_m = 0.5 * self.width_m;
        let section = |source: &Between| {
            Section::new(
                [half_m; 2],
                [half_m + self.run_off_m; 2],
                self.surfaces.get(source.indices[0]).copied().unwrap_or(0),
            )
        };
        let road = Road {
            centre,
            sections: sources.iter().map(section).collect(),
            junctions: Vec::new(),
            tolerance_m: 0.0,
            has_heights,
        };
        let mut map = RoadMap::new(road.into(), car_width_m)?;
        map.kind = RoadKind::Path;
        if let Some(ground) = ground {
            map.survey(|point| {
                ground.within_reach(point + Vec3::VERTICAL, 3.0).map(|it| it.surface)
            });
        }
        Ok(map)
    }
}
