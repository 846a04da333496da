//! Finding where streets meet, and making a way for each turn there.

use std::collections::BTreeMap;

use super::{CAR_WIDTH_M, Exit, Onward, Way};
use crate::driver::give_way::slant;
use crate::driver::road_map::{Junction, RoadKind};
use crate::driver::{Itinerary, RoadMap};
use crate::error::Error;
use crate::files::document::ensure;
use crate::ground::Ground;
use crate::math::{Bounded, Vec2, Vec3};
use crate::road::Path;

const MAX_TURNS: usize = 16_384;
/// Streets that pass this near cross, and one that ends this far outside another's edge joins it.
const TOUCHING_M: f64 = 1.0;
/// Streets that are further over each other than this do not meet.
const LEVEL_M: f64 = 2.5;
/// A turn's curve begins this far outside the wider street's edge, and cars wait this far outside it.
const CURVE_M: f64 = 2.5;
const WAITING_M: f32 = 3.5;
/// No turn is sharper than this cosine, which is of 140 degrees.
const SHARPEST: f64 = -0.77;
/// A turn's way begins this far before its junction, and runs on this far along the next street.
pub(super) const LEAD_M: f64 = 140.0;
const RUN_ON_M: f64 = 24.0;
/// The points of a turn are about this far apart, and it has this many more within its curve.
const STEP_M: f64 = 3.0;
const CURVE_POINTS: u8 = 5;
/// Junctions along one street that are this near are one.
pub(super) const SAME_M: f64 = 5.0;

/// One direction along a street.
pub(super) struct Stretch {
    pub street: usize,
    pub is_one_way: bool,
    pub itinerary: Itinerary,
    pub map: RoadMap,
}

/// Where one stretch meets another. A distance may lie past the end of one that stops at the other's edge.
struct Meeting {
    stretches: [usize; 2],
    distances_m: [f64; 2],
    centre: Vec2,
    /// Of the angle between them.
    cosine: f64,
}

impl Stretch {
    fn centre(&self) -> &Path {
        &self.map.road.centre
    }

    fn half_width_m(&self) -> f64 {
        self.map.road.sections[0].widths_m[0].into()
    }

    /// How much of it lies before a distance, and after.
    fn room_m(&self, distance_m: f64) -> [f64; 2] {
        let length_m = self.centre().length_m();
        if self.centre().is_closed() {
            [0.45 * length_m; 2]
        } else {
            [distance_m, length_m - distance_m]
        }
    }

    fn kind(&self, runs_on: bool) -> RoadKind {
        RoadKind::Street { is_two_way: !self.is_one_way, runs_on }
    }
}

pub(super) fn join(stretches: Vec<Stretch>, ground: Option<&Ground>) -> Result<Vec<Way>, Error> {
    let meetings = meetings(&stretches)?;
    let half_m = |it: &Meeting| {
        it.stretches.map(|it| stretches[it].half_width_m()).into_iter().fold(0.0, Bounded::at_least)
            * slant(it.cosine)
    };
    let junction = |it: &Meeting| Junction {
        distance_m: it.distances_m[0],
        centre: it.centre,
        radius_m: half_m(it) as f32 + WAITING_M,
        turn: 0.0,
    };

    let mut ways = Vec::new();
    for (index, stretch) in stretches.iter().enumerate() {
        let mut own =
            Vec::from_iter(meetings.iter().filter(|it| it.stretches[0] == index).map(junction));
        own.sort_by(|a, b| a.distance_m.total_cmp(&b.distance_m));
        own.dedup_by(|next, kept| next.distance_m - kept.distance_m < SAME_M);
        let opposite = stretches
            .iter()
            .enumerate()
            .position(|(other, it)| other != index && it.street == stretch.street);
        ways.push(Way { opposite, ..Way::new(stretch.map.clone(), stretch.kind(false), own) });
    }
    for meeting in &meetings {
        if let Some((start_m, turn)) =
            turn(&stretches, meeting, junction(meeting), half_m(meeting) + CURVE_M, ground)?
        {
            let exit = Exit { junction_m: meeting.distances_m[0], start_m, turn: ways.len() };
            ways[meeting.stretches[0]].exits.push(exit);
            ways.push(turn);
        }
    }
    Ok(ways)
}

/// Each meeting is given from both sides.
fn meetings(stretches: &[Stretch]) -> Result<Vec<Meeting>, Error> {
    let reach_m =
        stretches.iter().map(Stretch::half_width_m).fold(0.0, Bounded::at_least) + TOUCHING_M;
    let cell = |point: Vec2| [point.x, point.y].map(|it| (it / reach_m).floor() as i64);
    let mut cells = BTreeMap::<[i64; 2], Vec<[usize; 2]>>::new();
    for (index, stretch) in stretches.iter().enumerate() {
        for (number, &point) in stretch.centre().points().iter().enumerate() {
            let list = cells.entry(cell(point)).or_default();
            if list.last().is_none_or(|it| it[0] != index) {
                list.push([index, number]);
            }
        }
    }

    let mut all = Vec::new();
    for (index, stretch) in stretches.iter().enumerate() {
        // For each other stretch: the last point that was near it, and the nearest of that run of points.
        let (mut runs, mut nearest) =
            (BTreeMap::<usize, (usize, usize)>::new(), Vec::<(f64, Meeting)>::new());
        for (number, &point) in stretch.centre().points().iter().enumerate() {
            let [x, y] = cell(point);
            let near = (x - 1..=x + 1)
                .flat_map(|x| cells.range([x, y - 1]..=[x, y + 1]))
                .flat_map(|it| it.1);
            for &[other, guess] in near.filter(|it| stretches[it[0]].street != stretch.street) {
                let Some(found) = meeting(stretches, [index, other], [number, guess]) else {
                    continue;
                };
                let (last, place) = runs.entry(other).or_insert((number, nearest.len()));
                if (number - *last) as f64 > reach_m {
                    *place = nearest.len();
                }
                *last = number;
                match nearest.get_mut(*place) {
                    Some(best) if found.0 < best.0 => *best = found,
                    Some(_) => {}
                    None => nearest.push(found),
                }
            }
        }
        all.extend(nearest.into_iter().map(|it| it.1));
        ensure(
            all.len() <= MAX_TURNS,
            &format!("they have over {MAX_TURNS} turns from one to another"),
        )?;
    }
    Ok(all)
}

/// If a point of one stretch touches another near one of that's: how near, and their meeting.
fn meeting(all: &[Stretch], stretches: [usize; 2], points: [usize; 2]) -> Option<(f64, Meeting)> {
    let [own, other] = stretches.map(|it| &all[it]);
    let (own_m, position) =
        (points[0] as f64 * own.centre().spacing_m(), own.centre().frames()[points[0]].position);
    let other_m = other
        .centre()
        .follow(Vec2::from_world(position), points[1] as f64 * other.centre().spacing_m())
        .distance_m;
    let there = other.centre().position(other_m, 0.0);
    let apart_m = Vec2::from_world(there - position).length();
    let [ends, other_ends] =
        [own.room_m(own_m), other.room_m(other_m)].map(|it| it[0].at_most(it[1]) < 0.1);
    let reach_m = TOUCHING_M
        + (f64::from(u8::from(ends)) * other.half_width_m())
            .at_least(f64::from(u8::from(other_ends)) * own.half_width_m());
    if apart_m > reach_m || (there.y - position.y).abs() > LEVEL_M {
        return None;
    }

    // Their middles meet where their tangents do, unless those are nearly parallel.
    let ([from, to], apart) = (
        [own.centre().direction(own_m), other.centre().direction(other_m)],
        Vec2::from_world(there - position),
    );
    let sine = from.cross(to);
    let [on_m, other_on_m] = if sine.abs() > 0.3 {
        [apart.cross(to) / sine, apart.cross(from) / sine]
    } else {
        [0.0; 2]
    };
    // A branch that runs along a street for a while meets it at its own end.
    let nearness = apart_m - f64::from(u8::from(ends || other_ends)) * TOUCHING_M;
    Some((
        nearness,
        Meeting {
            stretches,
            distances_m: [own_m + on_m, other_m + other_on_m],
            centre: Vec2::from_world(position) + from * on_m,
            cosine: from.dot(to),
        },
    ))
}

/// The way from one stretch of a meeting on to the other, if there can be one, and where along the first it begins.
fn turn(
    all: &[Stretch],
    meeting: &Meeting,
    junction: Junction,
    curve_m: f64,
    ground: Option<&Ground>,
) -> Result<Option<(f64, Way)>, Error> {
    let ([from, to], [at_m, onto_m]) = (meeting.stretches.map(|it| &all[it]), meeting.distances_m);
    let (lead_m, run_m) =
        (from.room_m(at_m)[0].at_most(LEAD_M), to.room_m(onto_m)[1].at_most(curve_m + RUN_ON_M));
    let [leaving, joining] =
        [from.centre().frame(at_m - curve_m), to.centre().frame(onto_m + curve_m)];
    let cosine = leaving.forward.dot(joining.forward);
    if lead_m.at_most(run_m) < curve_m + STEP_M || cosine < SHARPEST {
        return Ok(None);
    }

    let along = |stretch: &Stretch, [from_m, to_m]: [f64; 2]| {
        let steps = ((to_m - from_m) / STEP_M) as u32;
        let at_m =
            move |step: u32| from_m + (to_m - from_m) * f64::from(step) / f64::from(steps.max(1));
        let point = |at_m| {
            (
                stretch.centre().position(at_m, 0.0),
                stretch.map.road.sections[stretch.centre().between(at_m).indices[0]].surface,
            )
        };
        Vec::from_iter((0..=steps).map(at_m).map(point))
    };
    let mut points = along(from, [at_m - lead_m, at_m - curve_m]);
    let surface = points[points.len() - 1].1;
    // A cubic whose handles are this long is very nearly an arc.
    let handle_m = (joining.position - leaving.position).norm() * 2.0
        / (3.0 * (1.0 + (0.5 + 0.5 * cosine).sqrt()));
    let handles = [
        leaving.position,
        leaving.position + leaving.forward * handle_m,
        joining.position - joining.forward * handle_m,
        joining.position,
    ];
    points.extend(
        (1..=CURVE_POINTS)
            .map(|step| (bezier(handles, f64::from(step) / f64::from(CURVE_POINTS + 1)), surface)),
    );
    points.extend(along(to, [onto_m + curve_m, onto_m + run_m]));

    let map = from.itinerary.like(&points).map(CAR_WIDTH_M, ground)?;
    // It keeps to the turn until the curve's smoothing has died away.
    let after_m = (run_m - curve_m).at_most(0.5 * RUN_ON_M) - TOUCHING_M;
    let onward = Onward {
        joined_m: map.middle.length_m() - (run_m - curve_m - after_m),
        way: meeting.stretches[1],
        distance_m: onto_m + curve_m + after_m,
    };
    let turn = Vec2::from_world(leaving.forward).cross(Vec2::from_world(joining.forward)) as f32;
    let way =
        Way::new(map, from.kind(true), vec![Junction { distance_m: lead_m, turn, ..junction }]);
    Ok(Some((at_m - lead_m, Way { onward: Some(onward), ..way })))
}

fn bezier([a, b, c, d]: [Vec3<f64>; 4], share: f64) -> Vec3<f64> {
    let [ab, bc, cd] = [a.lerp(b, share), b.lerp(c, share), c.lerp(d, share)];
    ab.lerp(bc, share).lerp(bc.lerp(cd, share), share)
}
