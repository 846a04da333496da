//! A road with walls on it that a game has added. They narrow it, or close it.

use std::sync::Arc;

use super::{EDGE_M, RoadMap, Station};
use crate::ground::{Shapes, Triangle, WallLine};
use crate::math::{Aabb, Bounded, Vec3};
use crate::road::{Frame, Path, least_bending};

/// A wall counts from this far before and after a station, and between these heights over the road.
const REACH_M: f64 = 3.5;
const HEIGHTS_M: [f64; 2] = [0.1, 2.0];
/// A bot keeps this much further from it than from an edge.
const MARGIN_M: f32 = 0.45;
/// The road narrows towards it, and widens again, by this for each metre.
const TAPERS: [f32; 2] = [0.12, 0.25];
/// A car lags behind a lane that moves aside, by a third of a second. So lanes are clear of a wall from this far before it.
const LEAD_M: f32 = 35.0;
/// The racing line is found again at every this many stations.
const STRIDE: usize = 3;

/// The offsets that a wall's triangle covers, beside a frame.
fn covered_m(triangle: &Triangle, frame: &Frame) -> Option<[f32; 2]> {
    let corners = triangle
        .corners
        .map(|it| it.double() - frame.position)
        .map(|it| Vec3::new(it.dot(frame.left), it.dot(frame.up), it.dot(frame.forward)));
    if corners.iter().all(|it| it.y < HEIGHTS_M[0]) || corners.iter().all(|it| it.y > HEIGHTS_M[1])
    {
        return None;
    }
    let clipped = |(a, b): (Vec3<f64>, Vec3<f64>)| {
        let is_near = a.z.at_most(b.z) <= REACH_M && a.z.at_least(b.z) >= -REACH_M;
        let offset_m = |from: Vec3<f64>, to: Vec3<f64>| {
            if from.z.abs() <= REACH_M {
                from.x
            } else {
                from.lerp(to, (REACH_M.copysign(from.z) - from.z) / (to.z - from.z)).x
            }
        };
        is_near.then(|| [offset_m(a, b), offset_m(b, a)].map(|it| it as f32))
    };
    let offsets_m = [(0, 1), (1, 2), (2, 0)]
        .map(|(a, b)| clipped((corners[a], corners[b])))
        .into_iter()
        .flatten()
        .flatten();
    offsets_m
        .map(|it| [it - MARGIN_M, it + MARGIN_M])
        .reduce(|a, b| [a[0].at_most(b[0]), a[1].at_least(b[1])])
}

/// The opening to drive through, as its lowest and highest offsets. It keeps to that of the station before, and to the road.
fn opening_m(
    station: &Station,
    covered_m: &mut [[f32; 2]],
    before_m: [f32; 2],
    needed_m: f32,
) -> Option<[f32; 2]> {
    covered_m.sort_by(|a, b| a[0].total_cmp(&b[0]));
    let (mut low_m, top_m) = (-station.limits_m[1], station.limits_m[0]);
    let openings = covered_m.iter().copied().chain([[top_m; 2]]).map(|[from_m, to_m]| {
        let opening = [low_m, from_m.at_most(top_m)];
        low_m = low_m.at_least(to_m);
        opening
    });
    let shared_m = |a: [f32; 2], b: [f32; 2]| a[1].at_most(b[1]) - a[0].at_least(b[0]);
    let worth_m = |&it: &[f32; 2]| {
        shared_m(it, [-station.road_m[1], station.road_m[0]])
            + if shared_m(it, before_m) > 0.0 { 1000.0 } else { 0.0 }
    };
    openings.filter(|it| it[1] - it[0] >= needed_m).max_by(|a, b| worth_m(a).total_cmp(&worth_m(b)))
}

impl RoadMap {
    /// `None` if no wall comes near.
    pub(super) fn fenced(&self, walls: &[(u32, WallLine)]) -> Option<Self> {
        let shapes =
            Shapes::default().with([Arc::from_iter(walls.iter().map(|it| it.1.clone())).into()]);
        let (open_m, needed_m) = ([f32::MIN, f32::MAX], self.car_width_m + 2.0 * EDGE_M);
        let (mut openings_m, mut closed, mut covered) =
            (Vec::<[f32; 2]>::new(), Vec::new(), Vec::new());
        for (index, (station, frame)) in
            self.stations.iter().zip(self.middle.frames()).enumerate().filter(|_| !walls.is_empty())
        {
            let reach_m = station.limits_m[0].at_least(station.limits_m[1]) + REACH_M as f32;
            covered.clear();
            shapes.near(
                &Aabb::around(frame.position.single(), Vec3::new(reach_m, reach_m, reach_m)),
                |_, it| covered.extend(covered_m(&it, frame)),
            );
            covered.retain(|it| it[0] < station.limits_m[0] && it[1] > -station.limits_m[1]);
            let found_m = if covered.is_empty() {
                Some(open_m)
            } else {
                opening_m(
                    station,
                    &mut covered,
                    openings_m.last().copied().unwrap_or(open_m),
                    needed_m,
                )
            };
            closed.extend(found_m.is_none().then_some(index));
            openings_m.push(found_m.unwrap_or(open_m));
        }
        if closed.is_empty() && openings_m.iter().all(|it| *it == open_m) {
            return None;
        }
        let (mut map, steps_m) =
            (self.clone(), TAPERS.map(|it| it * self.middle.spacing_m() as f32));
        let [left_m, right_m] = [(1, 1.0), (0, -1.0)].map(|(end, sign)| {
            self.spread(openings_m.iter().map(|it| sign * it[end]).collect(), steps_m)
        });
        let mut is_narrowed = false;
        for (station, free_m) in
            map.stations.iter_mut().zip(left_m.into_iter().zip(right_m).map(<[f32; 2]>::from))
        {
            is_narrowed |= (0..2).any(|side| free_m[side] < station.road_m[side]);
            station.limits_m = [0, 1].map(|side| station.limits_m[side].at_most(free_m[side]));
            // Where too little road is left, it takes to the verge.
            station.road_m = [0, 1].map(|side| {
                station.road_m[side]
                    .at_least(needed_m - free_m[1 - side])
                    .at_most(station.limits_m[side])
            });
        }
        if is_narrowed && self.stations.len() > 8 * STRIDE {
            map.find_line();
        }
        map.lead_lanes(self, &openings_m, needed_m);
        for index in closed {
            (map.stations[index].most_m2ps2, map.stations[index].least_m2ps2) = (0.0, 0.0);
        }
        Some(map)
    }

    /// Narrows the road sooner before each opening. The racing line has been found already, and needs no such lead, since its
    /// bends are planned for. Where two walls disagree, the nearer has its way.
    fn lead_lanes(&mut self, bare: &Self, openings_m: &[[f32; 2]], needed_m: f32) {
        let free_m = Vec::from_iter(self.stations.iter().map(|it| it.road_m));
        let (count, spacing_m) = (free_m.len(), self.middle.spacing_m() as f32);
        for (wall, side) in (0..count).rev().flat_map(|wall| [(wall, 0), (wall, 1)]) {
            let edge_m = [openings_m[wall][1], -openings_m[wall][0]][side];
            if edge_m >= bare.stations[wall].road_m[side] {
                continue;
            }
            for back in 1..if self.middle.is_closed() { count } else { wall + 1 } {
                let index = (wall + count - back) % count;
                let tapered_m = TAPERS[0] * (back as f32 * spacing_m - LEAD_M);
                let most_m = edge_m + tapered_m.at_least(0.0);
                if tapered_m > 0.0 && most_m > bare.stations[index].road_m[side] {
                    break;
                }
                let (road_m, other_m) = (&mut self.stations[index].road_m, free_m[index][1 - side]);
                road_m[side] = road_m[side].at_most(most_m.at_least(needed_m - other_m));
                road_m[1 - side] =
                    (needed_m - road_m[side]).at_least(road_m[1 - side]).at_most(other_m);
            }
        }
    }

    fn find_line(&mut self) {
        let (closed, own_m) = (self.middle.is_closed(), self.line_room_m());
        let gate = |index: usize| {
            let (station, frame) = (&self.stations[index], self.middle.frames()[index]);
            let fold_m = |side: f32| 0.8 / (side * station.curvature).at_least(1e-6);
            let room_m =
                [-own_m[index][1].at_most(fold_m(-1.0)), own_m[index][0].at_most(fold_m(1.0))];
            (frame, room_m.map(|it| f64::from(station.keep_on(it, 0.5 * self.car_width_m, false))))
        };
        let gates = (0..self.stations.len()).step_by(STRIDE).map(gate);
        let offsets_m = least_bending(gates.clone(), closed);
        let (points, ups): (Vec<_>, Vec<_>) = gates
            .zip(offsets_m)
            .map(|((frame, _), offset_m)| (frame.position + frame.left * offset_m, frame.up))
            .unzip();
        if let Ok((line, _)) =
            Path::through_controls(&points, &ups, closed, self.middle.spacing_m())
        {
            self.take_line(&line);
        }
    }
}
