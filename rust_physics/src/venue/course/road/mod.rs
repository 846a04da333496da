//! Finding the road on a mesh, from its gates or from a path.

mod edges;
mod line;
mod search;
mod walker;

use line::Line;
use search::Leg;
use walker::Foothold;
pub(super) use walker::Walker;

use super::Gate;
use crate::error::Error;
use crate::math::{Bounded, Vec3};
use crate::road::{Junction, Path, Road, Section};
use crate::venue::intersections::{self, BRIDGE_M};

type Vector = Vec3<f64>;

/// The most places that all of a course's searches try. After that, legs are straight.
const BUDGET: usize = 1_000_000;
/// Gates that are further apart than this in all are joined by straight lines.
const MAX_LENGTH_M: f64 = 60_000.0;
/// An open road runs on past its last gate by at least the first, and if there is room by the second.
const RUN_OUT_M: [f64; 2] = [8.0, 160.0];
const STEP_M: f64 = 2.0;
/// A car is still on the course this far beyond what can be driven on.
const TOLERANCE_M: f32 = 1.0;
/// The racing line keeps this far inside a gate, for this far before and after it.
const IN_GATE_M: f64 = 1.5;
const AT_GATE_M: f64 = 4.0;
/// The ids of kerb, astroturf, grass, gravel trap, sand, mud and water.
const UNPAVED: [u8; 7] = [6, 7, 8, 11, 12, 13, 16];

/// One point of a way over the mesh.
#[derive(Clone, Copy, Debug)]
struct Station {
    position: Vector,
    up: Vector,
    is_gap: bool,
    /// Whether no way was found here, so that it lies on a straight line.
    is_guessed: bool,
}

impl Station {
    fn at(position: Vector) -> Self {
        Self { position, up: Vec3::VERTICAL, is_gap: false, is_guessed: false }
    }

    fn on(at: &Foothold) -> Self {
        Self { up: at.normal, ..Self::at(at.position) }
    }

    /// Between two points, without either.
    fn line(from: Vector, to: Vector, step_m: f64) -> impl Iterator<Item = Self> {
        let steps = ((to - from).norm() / step_m).ceil();
        (1..steps as u32).map(move |step| Self::at(from.lerp(to, f64::from(step) / steps)))
    }

    fn guessed(self) -> Self {
        Self { is_guessed: true, ..self }
    }
}

/// What counts as road: whatever the gates stand on.
struct Paving(Vec<u16>);

impl Paving {
    /// A gate that stands on the grass beside a paved road does not make grass a road.
    fn under(all: &[Foothold]) -> Self {
        let is_paved = 2 * all.iter().filter(|it| Self::is_paved(it)).count() >= all.len();
        let mut classes: Vec<_> =
            all.iter().filter(|it| !is_paved || Self::is_paved(it)).map(|it| it.class).collect();
        classes.sort_unstable();
        classes.dedup();
        Self(classes)
    }

    fn is_road(&self, at: &Foothold) -> bool {
        self.0.contains(&at.class)
    }

    /// Whether roads are ever made of it.
    fn is_paved(at: &Foothold) -> bool {
        !UNPAVED.contains(&at.surface)
    }
}

pub(super) struct Found {
    pub road: Road,
    pub doubts: Doubts,
}

/// Where the road that was found may not be the one that was meant. Each is a list of gates, with the start as 0.
#[derive(Clone, Debug, Default)]
pub(super) struct Doubts {
    /// No way was found to these, so the road goes straight to them.
    pub unreached: Vec<usize>,
    /// The only way to these is off the road, back past a gate, or over a drop.
    pub off_road: Vec<usize>,
}

fn foothold(walker: Walker, gate: &Gate) -> Option<Foothold> {
    walker.land(Vec3 { y: gate.ground_m?, ..gate.position }, Vec3::VERTICAL, [0.1; 2])
}

/// There are two gates or more. A lap's last is its first again.
pub(super) fn through_gates(
    walker: Walker,
    gates: &[Gate],
    is_closed: bool,
) -> Result<Found, Error> {
    let footholds: Vec<_> = gates.iter().map(|gate| foothold(walker, gate)).collect();
    let paving = Paving::under(&Vec::from_iter(footholds.iter().flatten().copied()));
    let length_m: f64 = gates.windows(2).map(|it| (it[1].position - it[0].position).norm()).sum();
    let (mut budget, step_m) = if length_m < MAX_LENGTH_M {
        (BUDGET, STEP_M)
    } else {
        (0, STEP_M * length_m / MAX_LENGTH_M)
    };
    let (mut stations, mut doubts, mut way) =
        (Vec::<Station>::new(), Doubts::default(), gates[0].forward.double());
    let position = |index: usize| footholds[index].map_or(gates[index].position, |it| it.position);
    // A gate in the air is passed on the way to the next.
    let stops: Vec<_> = (0..gates.len())
        .filter(|&it| footholds[it].is_some() || it == 0 || it + 1 == gates.len())
        .collect();
    for [from, to] in stops.windows(2).map(|it| [it[0], it[1]]) {
        let is_other = |gate: &&Gate| {
            [from, to]
                .iter()
                .all(|&it| (gate.position - gates[it].position).norm() > gate.radius_m.into())
        };
        let reach_m = 4.0 * (position(to) - position(from)).norm() + 2000.0;
        let others = gates
            .iter()
            .filter(is_other)
            .filter(|it| (it.position - position(from)).norm() < reach_m)
            .collect();
        let leg = footholds[from].zip(footholds[to]).map(|(at, to)| Leg {
            walker,
            paving: &paving,
            from: at,
            way: at.along(way),
            radius_m: gates[from].radius_m.into(),
            to,
            others,
        });
        match leg.and_then(|it| it.find(&mut budget)) {
            Some((found, is_off_road)) => {
                stations.extend(found);
                doubts.off_road.extend(is_off_road.then_some(to));
            }
            None => {
                for gate in from..to {
                    let straight = Station::line(position(gate), position(gate + 1), step_m);
                    stations.extend(
                        [Station::at(position(gate))]
                            .into_iter()
                            .chain(straight)
                            .map(Station::guessed),
                    );
                }
                doubts.unreached.push(to);
            }
        }
        let arriving = (position(to) - stations[stations.len().saturating_sub(6)].position).unit();
        let facing = gates[to].forward.double().dot(arriving);
        way = if facing.abs() > 0.5 {
            gates[to].forward.double() * facing.signum()
        } else {
            arriving
        };
    }
    if !is_closed {
        stations.extend(run_out(walker, position(gates.len() - 1), way));
    }
    let mut line = Line { walker, paving: &paving, stations, is_closed };
    if line.stations.len() > 2 {
        line.centre(gates)?;
    }
    let (centre, sections) = line.measure(None)?;
    Ok(Found { road: assemble(centre, sections, gates), doubts })
}

/// From a finish, for as long as the ground goes straight on.
fn run_out(walker: Walker, finish: Vector, way: Vector) -> Vec<Station> {
    let onward = |at: &Foothold| {
        walker.step(at, way, STEP_M).filter(|it| it.class == at.class || Paving::is_paved(it))
    };
    let found = std::iter::successors(walker.land(finish, Vec3::VERTICAL, [0.5; 2]), onward);
    let mut stations: Vec<_> =
        found.take((RUN_OUT_M[1] / STEP_M) as usize).map(|it| Station::on(&it)).collect();
    let beyond = (stations.len()..=(RUN_OUT_M[0] / STEP_M) as usize)
        .map(|step| Station::at(finish + way * (STEP_M * step as f64)).guessed());
    stations.extend(beyond);
    stations
}

/// A studio's own path, which is turned and cut to begin at the first gate. Where the mesh has no edge, the road is `width_m` wide.
pub(super) fn along_path(
    walker: Walker,
    path: &Path,
    width_m: f64,
    gates: &[Gate],
) -> Result<Found, Error> {
    let (start, is_closed, spacing_m) =
        (path.nearest_in_space(gates[0].position).distance_m, path.is_closed(), path.spacing_m());
    let sign =
        if path.frame(start).forward.dot(gates[0].forward.double()) < 0.0 { -1.0 } else { 1.0 };
    let length_m = if is_closed {
        path.length_m() - spacing_m
    } else if sign > 0.0 {
        path.length_m() - start
    } else {
        start
    };
    let stations = (0..=(length_m / spacing_m + 0.5) as usize)
        .map(|step| Station::at(path.position(start + sign * spacing_m * step as f64, 0.0)));
    let mut line =
        Line { walker, paving: &Paving(Vec::new()), stations: stations.collect(), is_closed };
    line.drape()?;
    if let ([.., before, last], false) = (&line.stations[..], is_closed) {
        let beyond = run_out(walker, last.position, (last.position - before.position).unit());
        line.stations.extend(&beyond[1..]);
    }
    let paving = Paving::under(&Vec::from_iter(
        line.stations.iter().filter_map(|it| walker.land(it.position, it.up, [0.1; 2])),
    ));
    let (centre, sections) = Line { paving: &paving, ..line }.measure(Some(width_m))?;
    Ok(Found { road: assemble(centre, sections, gates), doubts: Doubts::default() })
}

/// Keeps the racing line inside each gate, and finds where the road crosses itself on the level.
pub(super) fn assemble(centre: Path, mut sections: Vec<Section>, gates: &[Gate]) -> Road {
    for (gate, place) in gates.iter().zip(Gate::places(gates, &centre)) {
        let half_m = (f64::from(gate.radius_m * gate.radius_m) - place.height_m * place.height_m)
            .at_least(0.0)
            .sqrt()
            - IN_GATE_M;
        for step in 0..=2 * AT_GATE_M as u32 {
            let line_m = &mut sections
                [centre.between(place.distance_m - AT_GATE_M + f64::from(step)).indices[0]]
                .line_m;
            *line_m = [(0, place.offset_m), (1, -place.offset_m)].map(|(side, offset_m)| {
                line_m[side].at_most(((offset_m + half_m).at_least(0.0) + 1.0) as f32)
            });
        }
    }
    let is_level = |distances_m: &[f64; 2]| {
        (centre.height_m(distances_m[0]) - centre.height_m(distances_m[1])).abs() < BRIDGE_M
    };
    let junctions = |distances_m: [f64; 2]| {
        let half_m = distances_m
            .iter()
            .flat_map(|&it| sections[centre.between(it - 30.0).indices[0]].widths_m)
            .fold(0.0, Bounded::at_least);
        let shared_m =
            f64::from(half_m) * intersections::parting(&centre, distances_m).at_most(4.0);
        distances_m.map(|distance_m| Junction { distance_m, shared_m })
    };
    let crossings = if centre.spacing_m() < STEP_M {
        intersections::find(&centre, Ok).unwrap_or_default()
    } else {
        Vec::new()
    };
    Road {
        junctions: crossings.into_iter().filter(is_level).flat_map(junctions).collect(),
        centre,
        sections,
        has_heights: true,
        tolerance_m: TOLERANCE_M,
    }
}
