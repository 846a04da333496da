//! A path for a bot, as a game gives it.

use garde::Validate;
use serde::{Deserialize, Serialize};

use super::road_map::RoadMap;
use crate::error::Error;
use crate::math::Vec2;
use crate::road::Path;
use crate::vehicle::specs::CarSpec;

const MAX_POINTS: usize = 50_000;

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
}

impl Default for Itinerary {
    fn default() -> Self {
        Self {
            points: Vec::new(),
            closed: false,
            width_m: 8.0,
            run_off_m: 2.0,
            surfaces: Vec::new(),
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

    /// The course, and the road's height at each of its stations.
    pub fn build(&self, car_width_m: f32) -> Result<(RoadMap, Vec<f32>), Error> {
        let (points, heights_m): (Vec<Vec2>, Vec<f32>) = (self.points.iter())
            .map(|point| match point[..] {
                [x, y, z] => (Vec2::new(x, -z), y as f32),
                _ => (Vec2::new(point[0], point[1]), 0.0),
            })
            .unzip();
        let (centre, sources) = Path::through_controls(&points, self.closed, 1.0)
            .map_err(|error| error.within("points"))?;
        if let Some(index) =
            centre.directions().windows(2).position(|pair| pair[0].dot(pair[1]) < 0.0)
        {
            let place = centre.locate(index as f64 * centre.spacing_m());
            return Err(Error::data(format!(
                "points: the path doubles back {place}; give it a loop to turn in"
            )));
        }
        let room = |half_m: f32| vec![[half_m; 2]; centre.points().len()];
        let half_m = 0.5 * self.width_m;
        let mut course =
            RoadMap::new(&centre, &room(half_m), &room(half_m + self.run_off_m), car_width_m)?;

        let mut along_m = 0.0;
        let heights_m =
            (course.stations.iter_mut().zip(course.middle.points())).map(|(station, &point)| {
                along_m = centre.follow(point, along_m).distance_m;
                let source = sources[centre.between(along_m).indices[0]];
                station.surface = self.surfaces.get(source.indices[0]).copied().unwrap_or(0);
                source.of(&heights_m)
            });
        let heights_m = heights_m.collect();
        Ok((course, heights_m))
    }
}
