//! A road as bots know it. Places are measured along its smoothed middle, so that cars which keep
//! their offsets stay side by side, and the racing line is an offset that varies.

use serde::Serialize;

use crate::error::Error;
use crate::math::{Bounded, Vec2, lerp};
use crate::road::{NoteKind, Path, Place, racing_line};
use crate::venue::{Circuit, Stage};
use crate::world::Footprint;

/// The racing line leaves this much between the car and the edge, for the driver's errors.
const EDGE_M: f32 = 0.25;
/// A surveyed centre line has kinks. Each pass of smoothing reaches one more point to each side.
const SMOOTHING_PASSES: usize = 32;

/// A stage has no run-off, so its line keeps this much further in.
const STAGE_MARGIN_M: f32 = 0.75;
/// Going down a slope of one takes this share of the grip.
const DOWNHILL: f32 = 2.0;
/// The speeds at which a crest and a jump are taken, and the grip that is counted on for some way after.
const BROW_MPS: [f32; 2] = [34.0, 27.0];
const FLIGHT: (f32, f64) = (0.3, 35.0);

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
    /// A factor on grip, for a slope down or a brow.
    pub hold: f32,
    pub most_mps: f32,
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
        let [left_m, right_m] = edges_m.map(|it| (it - half_width_m - EDGE_M).at_least(0.0));
        offset_m.within(-right_m, left_m)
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

#[derive(Clone, Debug)]
pub(crate) struct RoadMap {
    pub middle: Path,
    pub(super) stations: Vec<Station>,
    pub(super) line_directions: Vec<Vec2>,
    /// Along the middle, to each place where another road crosses it.
    pub(super) crossings_m: Vec<f64>,
}

impl RoadMap {
    /// `widths_m` and `limits_m` are to the left and right of each point of `centre`.
    pub fn new(
        centre: &Path,
        widths_m: &[[f32; 2]],
        limits_m: &[[f32; 2]],
        car_width_m: f32,
    ) -> Result<Self, Error> {
        let room = |&[left_m, right_m]: &[f32; 2]| {
            let half_m = (0.5 * (left_m + right_m - car_width_m) - EDGE_M).at_least(0.0);
            [1.0, -1.0].map(|side| (half_m + side * 0.5 * (left_m - right_m)).at_least(0.0))
        };
        let line = racing_line(centre, &widths_m.iter().map(room).collect::<Vec<_>>(), 0.0)?;
        let middle = smoothed(centre)?;

        let (mut on_centre, mut on_line, mut line_m) = (Place::default(), Place::default(), 0.0);
        let (mut stations, mut line_directions) = (Vec::<Station>::new(), Vec::new());
        for ((&point, &way), &curvature) in
            middle.points().iter().zip(middle.directions()).zip(middle.curvatures())
        {
            let before_m = on_line.distance_m;
            for _ in 0..3 {
                on_line = line.follow(point + way.left() * line_m, on_line.distance_m);
                line_m -=
                    on_line.offset_m / line.direction(on_line.distance_m).dot(way).at_least(0.5);
            }
            let stretch = line.ahead_m(before_m, on_line.distance_m) / middle.spacing_m();
            on_centre = centre.follow(point, on_centre.distance_m);
            let (index, aside_m) =
                (centre.between(on_centre.distance_m).indices[0], on_centre.offset_m as f32);
            let from_middle = |[left_m, right_m]: [f32; 2]| [left_m - aside_m, right_m + aside_m];
            line_directions.push(line.direction(on_line.distance_m));
            stations.push(Station {
                curvature,
                line_m: line_m as f32,
                line_curvature: line.curvature(on_line.distance_m),
                line_stretch: if stations.is_empty() {
                    1.0
                } else {
                    (stretch as f32).at_least(0.1)
                },
                road_m: from_middle(widths_m[index]),
                limits_m: from_middle(limits_m[index]),
                surface: 0,
                hold: 1.0,
                most_mps: 1000.0,
            });
        }
        Ok(Self { middle, stations, line_directions, crossings_m: Vec::new() })
    }

    pub fn round(circuit: &Circuit, car_width_m: f32) -> Result<Self, Error> {
        let centre = circuit.centre();
        let mut course = Self::new(centre, circuit.widths_m(), circuit.limits_m(), car_width_m)?;
        let crossings = circuit.crossings_m().iter().flatten();
        course.crossings_m = crossings.map(|&at_m| course.beside(centre, at_m)).collect();
        course.survey(|point| circuit.surface_at(point));
        Ok(course)
    }

    pub fn along(stage: &Stage, car_width_m: f32) -> Result<Self, Error> {
        let (centre, half_m) = (stage.centre(), stage.half_width_m() as f32);
        let [widths_m, limits_m] =
            [half_m - STAGE_MARGIN_M, half_m + 1.0].map(|it| vec![[it; 2]; centre.points().len()]);
        let mut course = Self::new(
            centre,
            &widths_m,
            &limits_m,
            car_width_m.at_most(2.0 * widths_m[0][0] - 1.0),
        )?;
        let mut along_m = 0.0;
        for (station, &point) in course.stations.iter_mut().zip(course.middle.points()) {
            along_m = centre.follow(point, along_m).distance_m;
            station.surface = stage.road_surfaces()[along_m as usize];
            station.hold = 1.0 + DOWNHILL * (stage.profile(along_m).1 as f32).within(-0.2, 0.0);
            station.road_m = station.road_m.map(|it| it + STAGE_MARGIN_M);
        }
        for note in
            stage.notes().iter().filter(|it| matches!(it.kind, NoteKind::Crest | NoteKind::Jump))
        {
            let [from, lip, to] = [note.start_m - 6.0, note.end_m, note.end_m + FLIGHT.1]
                .map(|it| course.middle.between(course.beside(centre, it)).indices[0]);
            course.stations[from..to].iter_mut().for_each(|it| it.hold = FLIGHT.0);
            course.stations[from..lip]
                .iter_mut()
                .for_each(|it| it.most_mps = BROW_MPS[usize::from(note.kind == NoteKind::Jump)]);
        }
        Ok(course)
    }

    /// The distance along the middle that lies beside a distance along the line it was made from.
    pub fn beside(&self, centre: &Path, distance_m: f64) -> f64 {
        let guess_m = distance_m * self.middle.length_m() / centre.length_m();
        self.middle.follow(centre.point(distance_m, 0.0), guess_m).distance_m
    }

    /// Where a car is, with nothing to go on. Where roads cross or run side by side, it is on the
    /// one that it faces along.
    pub fn find(&self, car: &Footprint) -> Place {
        const FACING_M: f64 = 4.0;
        let (points, directions) = (self.middle.points(), self.middle.directions());
        let cost = |index: &usize| {
            (points[*index] - car.position).length() - FACING_M * directions[*index].dot(car.nose)
        };
        let index = (0..points.len()).min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or(0);
        self.middle.follow(car.position, index as f64 * self.middle.spacing_m())
    }

    /// Notes the surface at each point. Where the racing line has another, that one counts.
    pub fn survey(&mut self, surface_at: impl Fn(Vec2) -> u8) {
        let frames = self.middle.points().iter().zip(self.middle.directions());
        for (station, (&point, way)) in self.stations.iter_mut().zip(frames) {
            let on_line = surface_at(point + way.left() * f64::from(station.line_m));
            station.surface = if on_line == 0 { surface_at(point) } else { on_line };
        }
    }

    #[inline]
    pub(super) fn station(&self, distance_m: f64) -> &Station {
        &self.stations[self.middle.between(distance_m).indices[0]]
    }
}

/// Smoothing cuts inside a bend, so what it took away is smoothed too, and put back.
fn smoothed(centre: &Path) -> Result<Path, Error> {
    let smooth = |mut points: Vec<Vec2>| {
        let count = points.len();
        for _ in 0..SMOOTHING_PASSES {
            let mean = |index: usize| match centre.is_closed() || (1..count - 1).contains(&index) {
                true => points[index].lerp(
                    points[(index + count - 1) % count].lerp(points[(index + 1) % count], 0.5),
                    0.5,
                ),
                false => points[index],
            };
            points = (0..count).map(mean).collect();
        }
        points
    };
    let once = smooth(centre.points().to_vec());
    let lost =
        smooth(centre.points().iter().zip(&once).map(|(&given, &once)| given - once).collect());
    let points: Vec<Vec2> = once.into_iter().zip(lost).map(|(once, lost)| once + lost).collect();
    Path::through(&points, centre.is_closed(), centre.spacing_m())
}

/// The first place at or behind `from_m` along a road where a car would be clear of all `others`, and
/// of where they are about to be. `aside_m` is how far from the road's middle it may stand.
pub(crate) fn clear_spot(
    road: &Path,
    from_m: f64,
    aside_m: f64,
    car: &Footprint,
    others: &[Footprint],
) -> Place {
    const STEP_M: f64 = 3.0;
    const MAX_STEPS: u32 = 400;
    const GAP_M: f64 = 1.0;
    const FORESIGHT_S: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];

    let is_clear = |place: &Place| {
        let position = road.point(place.distance_m, place.offset_m);
        let there = Footprint { position, nose: road.direction(place.distance_m), ..*car };
        others.iter().filter(|other| other.key != car.key).all(|other| {
            FORESIGHT_S.iter().all(|&time_s| {
                let position = other.position + other.velocity * time_s;
                there.gap_m(&Footprint { position, ..*other }) > GAP_M
            })
        })
    };
    // An open road has nothing behind its start, so there the search turns round.
    let along_m = |step: u32| match from_m - STEP_M * f64::from(step) {
        distance_m if road.is_closed() => distance_m,
        distance_m => distance_m.abs(),
    };
    (0..MAX_STEPS)
        .flat_map(|step| {
            [0.0, -aside_m, aside_m].map(|offset_m| Place { distance_m: along_m(step), offset_m })
        })
        .find(is_clear)
        .unwrap_or(Place { distance_m: from_m, offset_m: 0.0 })
}
