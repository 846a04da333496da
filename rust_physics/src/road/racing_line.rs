//! The minimum-curvature line along a road.
//!
//! A rough line is found across the centre line's normals, whose spacing is uneven wherever the
//! centre bends. It is then refined across its own, which leaves its curvature smooth.

use super::bending::{self, Corridor};
use super::{Between, Frame, Path};
use crate::error::Error;
use crate::math::{Bounded, Vec3};

const MAX_LENGTH_M: f64 = 100_000.0;
const MAX_WIDTH_M: f32 = 1000.0;
const SPACING_M: f64 = 1.0;
const ROUGH_SPACING_M: f64 = 2.0;
const LEAST_GATES: usize = 8;
/// The barrier's first weight for the rough line and for the fine one.
const BARRIERS: [f64; 2] = [1e-4, 1e-7];
/// Kept between the car and the edge of the road.
const MARGIN_M: f64 = 0.02;
/// A road may be drawn as straight pieces of this length, which cut inside its curve.
const CHORD_M: f64 = 5.0;
/// The rough line goes at most this share of the way to where two normals meet.
const FOLD_SHARE: f64 = 0.9;
/// The fine line stays this close to the rough one.
const REFINING_M: f64 = 0.5;
/// Half the width of a gate that leaves no choice.
const PINNED_M: f64 = 1e-4;
/// The line is taken to run at no more than 60 degrees to the road.
const LEAST_COSINE: f64 = 0.5;

/// The line of least squared curvature that keeps a car on the road, about every metre.
///
/// `widths_m` is the room to the left and to the right of each point of `centre`, along its surface. A closed line
/// starts on the start line. An open one starts and ends where `centre` does.
///
/// # Errors
/// If the widths are not one pair for each point, each from 0 to 1000 m, if the road is over 100 km
/// long, or if the car is wider than the road. The message says where.
pub fn racing_line(centre: &Path, widths_m: &[[f32; 2]], car_width_m: f32) -> Result<Path, Error> {
    check(centre, widths_m, car_width_m)?;
    let road = RoadEdges { centre, widths_m, half_car_m: 0.5 * f64::from(car_width_m) };
    let spacing_m = SPACING_M.at_most(centre.length_m() / (2 * LEAST_GATES) as f64);
    let closed = centre.is_closed();
    let solve = |mut gates: Vec<Corridor>, barrier: f64| {
        if !closed {
            for end in [0, gates.len() - 1] {
                let [low, high] = gates[end].posts_m;
                gates[end].posts_m = posts([0.0.within(low, high); 2]);
            }
        }
        let offsets_m = bending::least(&gates, closed, barrier);
        let (points, ups): (Vec<_>, Vec<_>) = gates
            .iter()
            .zip(offsets_m)
            .map(|(it, at_m)| (it.origin + it.across * at_m, it.up))
            .unzip();
        Path::through_controls(&points, &ups, closed, spacing_m)
    };
    let (gates, step_m) = road.rough_gates();
    let (rough, sources) = solve(gates, BARRIERS[0])?;
    if rough.points().len() < LEAST_GATES {
        return Ok(rough);
    }
    let gate = |(index, source): (usize, Between)| {
        let road_m = (source.indices[0] as f64 + source.share) * step_m;
        road.fine_gate(&rough, index, road_m)
    };
    let gates = sources.into_iter().enumerate().map(gate).collect();
    Ok(solve(gates, BARRIERS[1])?.0)
}

/// The offsets of the line of least bending along a road. Each frame comes with the lowest and the highest that it may have.
pub(crate) fn least_bending(
    gates: impl Iterator<Item = (Frame, [f64; 2])>,
    closed: bool,
) -> Vec<f64> {
    let gate = |(frame, room_m): (Frame, _)| Corridor {
        origin: frame.position,
        across: frame.left,
        up: frame.up,
        posts_m: posts(room_m),
    };
    bending::least(&gates.map(gate).collect::<Vec<_>>(), closed, BARRIERS[0])
}

fn check(centre: &Path, widths_m: &[[f32; 2]], car_width_m: f32) -> Result<(), Error> {
    let (points, length_m) = (centre.points().len(), centre.length_m());
    let is_width = |width_m: &f32| (0.0..=MAX_WIDTH_M).contains(width_m);
    let fault = if widths_m.len() != points {
        format!("there are {} pairs of widths for {points} points", widths_m.len())
    } else if !(SPACING_M..=MAX_LENGTH_M).contains(&length_m) {
        format!("the road is {length_m:.1} m long; it must be from {SPACING_M} to {MAX_LENGTH_M}")
    } else if !is_width(&car_width_m) {
        format!("the car's width is {car_width_m} m; it must be from 0 to {MAX_WIDTH_M}")
    } else if let Some(index) = widths_m.iter().position(|pair| !pair.iter().all(is_width)) {
        format!("widths[{index}] is {:?}; each must be from 0 to {MAX_WIDTH_M}", widths_m[index])
    } else if let Some(index) = widths_m.iter().position(|[a, b]| a + b < car_width_m) {
        let place = centre.locate(index as f64 * centre.spacing_m());
        let width_m = widths_m[index][0] + widths_m[index][1];
        format!("the road is {width_m:.2} m wide {place}, and the car is {car_width_m} m")
    } else {
        return Ok(());
    };
    Err(Error::data(fault))
}

struct RoadEdges<'a> {
    centre: &'a Path,
    widths_m: &'a [[f32; 2]],
    half_car_m: f64,
}

impl RoadEdges<'_> {
    /// The lowest and highest offsets from the centre that the car's middle may have.
    fn room_m(&self, distance_m: f64) -> [f64; 2] {
        let bulges_m = [-0.5, 0.0, 0.5].map(|share| self.bulge_m(distance_m + share * CHORD_M));
        let [left_m, right_m] = [(0, -1.0), (1, 1.0)].map(|(side, outwards)| {
            let bulge_m = bulges_m.iter().map(|it| outwards * it).fold(0.0, Bounded::at_least);
            // The narrowest place may lie between two points.
            let [before_m, after_m] =
                [-0.25, 0.25].map(|share| self.width_m(distance_m + share * SPACING_M, side));
            before_m.at_most(after_m) - bulge_m - self.half_car_m - MARGIN_M
        });
        [-right_m, left_m]
    }

    fn width_m(&self, distance_m: f64, side: usize) -> f64 {
        let between = self.centre.between(distance_m);
        let [from, to] = between.indices.map(|index| f64::from(self.widths_m[index][side]));
        from + (to - from) * between.share
    }

    /// How far the centre line stands to the right of a chord.
    fn bulge_m(&self, distance_m: f64) -> f64 {
        let (point, here) = (
            |share: f64| self.centre.position(distance_m + share * CHORD_M, 0.0),
            self.centre.frame(distance_m),
        );
        (point(-0.5).lerp(point(0.5), 0.5) - here.position).dot(here.left)
    }

    /// Gates across the centre line, and the distance from each to the next.
    fn rough_gates(&self) -> (Vec<Corridor>, f64) {
        let centre = self.centre;
        let spans = ((centre.length_m() / ROUGH_SPACING_M) as usize).max(LEAST_GATES);
        let step_m = centre.length_m() / spans as f64;
        let gate = |index: usize| {
            let distance_m = index as f64 * step_m;
            let here = centre.frame(distance_m);
            let [mut low, mut high] = self.room_m(distance_m);
            for other_m in [distance_m - step_m, distance_m + step_m] {
                let other = centre.frame(other_m);
                let ahead_m = (other.position - here.position).dot(other.forward);
                let meeting_m = FOLD_SHARE * ahead_m / other.forward.dot(here.left);
                if meeting_m > 0.0 && ahead_m != 0.0 {
                    high = high.at_most(meeting_m.at_least(low));
                } else if meeting_m < 0.0 && ahead_m != 0.0 {
                    low = low.at_least(meeting_m.at_most(high));
                }
            }
            Corridor {
                origin: here.position,
                across: here.left,
                up: here.up,
                posts_m: posts([low, high]),
            }
        };
        ((0..spans + usize::from(!centre.is_closed())).map(gate).collect(), step_m)
    }

    /// A gate across the rough line, at a point of it near `distance_m` along the road. The first
    /// lies along the start line.
    fn fine_gate(&self, rough: &Path, index: usize, distance_m: f64) -> Corridor {
        let across = if index == 0 { self.centre } else { rough }.frames()[index].left;
        // A sharp apex could poke between two gates, so each answers for the line around it.
        let around = [-1.0, 0.0, 1.0]
            .map(|thirds| rough.position((index as f64 + thirds / 3.0) * rough.spacing_m(), 0.0));
        let [lows, highs] =
            [0, 1].map(|post| around.map(|from| self.post_m(from, across, distance_m, post)));
        let low = lows.into_iter().fold(-REFINING_M, Bounded::at_least);
        let high = highs.into_iter().fold(REFINING_M, Bounded::at_most);
        // The rough line is of straight pieces across a dip, so the point is put back on the road.
        let Frame { position, up, .. } = rough.frames()[index];
        Corridor {
            origin: position - up * self.centre.track(position, distance_m).height_m,
            across,
            up,
            posts_m: posts([low, high]),
        }
    }

    /// How far `across` from a point the room ends, on the right or on the left.
    fn post_m(&self, from: Vec3<f64>, across: Vec3<f64>, distance_m: f64, post: usize) -> f64 {
        let mut along_m = 0.0;
        for _ in 0..3 {
            let place = self.centre.track(from + across * along_m, distance_m);
            let cosine = self.centre.frame(place.distance_m).left.dot(across);
            let short_m = self.room_m(place.distance_m)[post] - place.offset_m;
            along_m += short_m / cosine.at_least(LEAST_COSINE);
            if along_m.abs() > 2.0 * REFINING_M {
                break;
            }
        }
        along_m.within(-REFINING_M, REFINING_M)
    }
}

/// Where the margins leave no room, the line goes down the middle.
fn posts([low, high]: [f64; 2]) -> [f64; 2] {
    let middle = 0.5 * (low + high);
    [low.at_most(middle - PINNED_M), high.at_least(middle + PINNED_M)]
}
