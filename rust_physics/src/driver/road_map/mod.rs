//! A road as bots know it. Places are measured along its smoothed middle, so that cars which keep
//! their offsets stay side by side, and the racing line is an offset that varies.

mod fences;
mod flight;

use serde::Serialize;
use std::sync::Arc;

use crate::error::Error;
use crate::ground::patch_at;
use crate::math::{Bounded, Vec2, Vec3, lerp};
use crate::road::{Path, Place, Relief, Road, racing_line, smoothed};
use crate::world::{Footprint, Scenery};

/// The racing line leaves this much between the car and the edge, for the driver's errors.
const EDGE_M: f32 = 0.25;
/// A surveyed centre line has kinks. Each pass of smoothing reaches one more point to each side.
const SMOOTHING_PASSES: usize = 32;

/// On a longer road than this, it keeps to the middle.
const MAX_LINE_M: f64 = 90_000.0;
/// Any lane keeps this much further from a wall or a drop.
const BRINK_M: f32 = 0.5;
/// The line comes back to the middle over this distance before a jump, a loop or a wallride.
const LINING_UP_M: f32 = 60.0;

/// The road at one point of its middle. Offsets are from there, to the left.
#[derive(Clone, Copy, Debug)]
pub(super) struct Station {
    pub curvature: f32,
    pub line_m: f32,
    pub line_curvature: f32,
    /// The racing line's length for each metre of the middle.
    pub line_stretch: f32,
    /// To the left and right edges of the road, and of what can be driven on.
    pub road_m: [f32; 2],
    pub limits_m: [f32; 2],
    pub surface: u8,
    /// Along the racing line.
    pub relief: Relief,
    /// The racing line's direction, as seen from over the road with that running north.
    pub line_direction: Vec2,
    /// The squares of three speeds: the most that it may go, the least that gets it over a gap or round a loop, and that
    /// at which it is in the air.
    pub most_m2ps2: f32,
    pub least_m2ps2: f32,
    pub airborne_m2ps2: f32,
}

/// A way along the road, between the racing line and a constant offset.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Lane {
    /// 0 is the racing line, and 1 is `offset_m`.
    pub share: f32,
    pub offset_m: f32,

    pub uses_verge: bool,
}

impl Station {
    /// The nearest offset to this one that keeps a car on the road, or its verge.
    #[inline]
    pub fn keep_on(&self, offset_m: f32, half_width_m: f32, uses_verge: bool) -> f32 {
        let edges_m = if uses_verge { self.limits_m } else { self.road_m };
        let ([left_m, right_m], middle_m) =
            (edges_m.map(|it| it - half_width_m - EDGE_M), 0.5 * (edges_m[0] - edges_m[1]));
        offset_m.within(middle_m.at_most(-right_m), middle_m.at_least(left_m))
    }
}

impl Lane {
    pub fn at(offset_m: f32) -> Self {
        Self { share: 1.0, offset_m, ..Self::default() }
    }

    #[inline]
    pub(super) fn offset_at(&self, station: &Station, half_width_m: f32) -> f32 {
        lerp(
            station.line_m,
            station.keep_on(self.offset_m, half_width_m, self.uses_verge),
            self.share,
        )
    }

    /// Its curvature, and its length for each metre of the middle.
    #[inline]
    pub(super) fn bend_at(&self, station: &Station) -> (f32, f32) {
        let stretch = (1.0 - station.curvature * self.offset_m).at_least(0.3);
        (
            lerp(station.line_curvature, station.curvature / stretch, self.share),
            lerp(station.line_stretch, stretch, self.share),
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RoadKind {
    /// A circuit's, a stage's or a course's.
    Venue,
    /// One that a game gave to one bot.
    Path,
    /// One that `runs_on` leads into another, so that a bot does not stop at its end.
    Street { is_two_way: bool, runs_on: bool },
}

/// Where a street meets others.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Junction {
    /// How far along this road its middle would be, going straight on.
    pub distance_m: f64,
    pub centre: Vec2,
    /// From there to where cars wait.
    pub radius_m: f32,
    /// The sine of this road's turn there, positive to the left.
    pub turn: f32,
}

#[derive(Clone, Debug)]
pub(crate) struct RoadMap {
    pub kind: RoadKind,
    pub junctions: Vec<Junction>,
    pub road: Arc<Road>,
    /// It has a point beside each of the road's own, so the two share their distances.
    pub middle: Path,
    pub(super) stations: Vec<Station>,
    car_width_m: f32,
}

/// A road as it was mapped, and as it is with the walls and patches that a game has added.
#[derive(Clone, Debug)]
pub(crate) struct KnownRoad {
    bare: Arc<RoadMap>,
    pub map: Arc<RoadMap>,
}

impl KnownRoad {
    pub fn new(map: RoadMap, scenery: &Scenery) -> Self {
        let map = Arc::new(map);
        let mut known = Self { bare: map.clone(), map };
        known.update(scenery);
        known
    }

    pub fn car_width_m(&self) -> f32 {
        self.bare.car_width_m
    }

    pub fn update(&mut self, scenery: &Scenery) {
        self.map =
            self.bare.fenced(scenery.own_walls()).map_or_else(|| self.bare.clone(), Arc::new);
        if !scenery.patches.is_empty() {
            Arc::make_mut(&mut self.map)
                .survey(|point| patch_at(&scenery.patches, point + Vec3::VERTICAL * 0.3));
        }
    }
}

impl RoadMap {
    pub fn new(road: Arc<Road>, car_width_m: f32) -> Result<Self, Error> {
        let (centre, closed) = (&road.centre, road.centre.is_closed());
        let points = smoothed(
            &Vec::from_iter(centre.frames().iter().map(|it| it.position)),
            closed,
            SMOOTHING_PASSES,
        );
        let middle =
            Path::of(points, |index| centre.frames()[index].up, closed, centre.spacing_m());
        let station = |index: usize| {
            let (section, frame) = (&road.sections[index], &middle.frames()[index]);
            let aside_m = (frame.position - centre.frames()[index].position).dot(frame.left) as f32;
            let from_middle = |[left_m, right_m]: [f32; 2]| [left_m - aside_m, right_m + aside_m];
            Station {
                curvature: middle.curvatures()[index],
                line_m: 0.0,
                line_curvature: 0.0,
                line_stretch: 1.0,
                line_direction: Vec2::NORTH,
                road_m: from_middle(
                    [0, 1].map(|side| {
                        section.widths_m[side].at_most(section.limits_m[side] - BRINK_M)
                    }),
                ),
                limits_m: from_middle(section.limits_m),
                surface: section.surface,
                relief: Relief::LEVEL,
                most_m2ps2: f32::MAX,
                least_m2ps2: 0.0,
                airborne_m2ps2: f32::MAX,
            }
        };
        let mut map = Self {
            kind: RoadKind::Venue,
            junctions: Vec::new(),
            stations: (0..road.sections.len()).map(station).collect(),
            middle,
            road: road.clone(),
            car_width_m,
        };
        let line = if (1.0..MAX_LINE_M).contains(&centre.length_m()) {
            racing_line(centre, &map.line_room_m(), 0.0)?
        } else {
            map.middle.clone()
        };
        map.take_line(&line);
        Ok(map)
    }

    /// How far the car's middle may go to each side of the road's own centre line.
    fn line_room_m(&self) -> Vec<[f32; 2]> {
        let (road, step) = (&self.road, self.middle.spacing_m() as f32 / LINING_UP_M);
        let shares = self.spread(
            (0..road.sections.len()).map(|index| f32::from(!road.needs_speed(index))).collect(),
            [step; 2],
        );
        let room = |(section, share): (&crate::road::Section, f32)| {
            let [left_m, right_m] = section.line_m;
            let half_m = (0.5 * (left_m + right_m - self.car_width_m) - EDGE_M).at_least(0.0);
            [1.0, -1.0].map(|side| {
                (half_m + side * 0.5 * (left_m - right_m)).at_least(0.0) * share * share
            })
        };
        road.sections.iter().zip(shares).map(room).collect()
    }

    /// Lowers values until none is more than a step above the next, or above the one before.
    fn spread(&self, mut values: Vec<f32>, [before, after]: [f32; 2]) -> Vec<f32> {
        let count = values.len();
        for step in 0..if self.middle.is_closed() { 2 * count } else { count - 1 } {
            let (from, to) = (step % count, (step + 1) % count);
            values[to] = values[to].at_most(values[from] + after);
            values[count - 1 - to] =
                values[count - 1 - to].at_most(values[count - 1 - from] + before);
        }
        values
    }

    /// Notes where a racing line lies at each station, and what its rises and falls allow.
    fn take_line(&mut self, line: &Path) {
        let (reliefs, mut on_line, mut line_m) = (Relief::along(line), Place::default(), 0.0);
        for (index, (station, frame)) in
            self.stations.iter_mut().zip(self.middle.frames()).enumerate()
        {
            let before_m = on_line.distance_m;
            for _ in 0..3 {
                on_line = line.track(frame.position + frame.left * line_m, on_line.distance_m);
                line_m -= on_line.offset_m
                    / line.frame(on_line.distance_m).forward.dot(frame.forward).at_least(0.5);
            }
            let stretch = line.ahead_m(before_m, on_line.distance_m) / self.middle.spacing_m();
            station.line_m = line_m as f32;
            station.line_curvature = line.curvature(on_line.distance_m);
            station.line_stretch = if index == 0 { 1.0 } else { (stretch as f32).at_least(0.1) };
            station.line_direction =
                frame.flattened(line.frame(on_line.distance_m).forward).normalised();
            station.relief = reliefs[line.between(on_line.distance_m).indices[0]];
        }
        for (station, brow) in self.stations.iter_mut().zip(Relief::brows(&self.road.centre)) {
            station.relief.dip += brow;
        }
        self.limit_flight();
    }

    /// Where a car is, with nothing to go on. Where roads cross or run side by side, it is on the
    /// one that it faces along.
    pub fn find(&self, car: &Footprint) -> Place {
        self.nearest(car).1
    }

    /// The same, after a measure of how far off that is.
    pub fn nearest(&self, car: &Footprint) -> (f64, Place) {
        const FACING_M: f64 = 4.0;
        let (frames, directions) = (self.middle.frames(), self.middle.directions());
        let apart = |index: usize| Vec3 {
            y: if self.road.has_heights { frames[index].position.y - car.height_m } else { 0.0 },
            ..frames[index].position - car.in_world()
        };
        let cost =
            |index: &usize| apart(*index).norm() - FACING_M * directions[*index].dot(car.nose);
        let index = (0..frames.len()).min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or(0);
        (cost(&index), self.middle.track(car.in_world(), index as f64 * self.middle.spacing_m()))
    }

    /// Whether a bot that gets to its end stops there.
    pub fn has_end(&self) -> bool {
        !self.middle.is_closed() && !matches!(self.kind, RoadKind::Street { runs_on: true, .. })
    }

    /// The offset of a lane that lies this share of the way from the middle to the left edge. On a street of two ways, a car with no side of its own keeps right.
    pub fn lane_m(&self, distance_m: f64, lane: f32) -> f32 {
        let lane = if lane == 0.0 && matches!(self.kind, RoadKind::Street { is_two_way: true, .. })
        {
            -0.5
        } else {
            lane
        };
        lane * self.station(distance_m).road_m[usize::from(lane < 0.0)]
    }

    /// Notes any surface that is found on the racing line, or else in the middle.
    pub fn survey(&mut self, surface_at: impl Fn(Vec3<f64>) -> Option<u8>) {
        for (station, frame) in self.stations.iter_mut().zip(self.middle.frames()) {
            let [on_line, in_middle] = [station.line_m.into(), 0.0]
                .map(|offset_m| surface_at(frame.position + frame.left * offset_m));
            station.surface =
                on_line.filter(|&it| it != 0).or(in_middle).or(on_line).unwrap_or(station.surface);
        }
    }

    #[inline]
    pub(super) fn station(&self, distance_m: f64) -> &Station {
        &self.stations[self.middle.between(distance_m).indices[0]]
    }
}
