//! From a rough way over a mesh to a road: its middle, its widths and its banking.

use super::edges::{Edge, REACH_M, RUN_OFF_M};
use super::walker::{Foothold, Walker};
use super::{Paving, Station};
use crate::error::Error;
use crate::math::{Bounded, Vec3};
use crate::road::{Between, Frame, Path, Section, averaged, least_bending, smoothed};
use crate::venue::Gate;

/// Stations are this far apart while the middle is looked for, and while the road is measured.
const SPACINGS_M: [f64; 2] = [3.0, 2.0];
const MAX_POINTS: f64 = 100_000.0;
/// The usual width of a road is taken to be between these.
const USUAL_M: [f64; 2] = [3.0, 16.0];
/// Where it is wider than twice this share of that, as at a junction, its middle need only keep that far from each edge.
const CLEAR_SHARE: f64 = 0.65;
/// The middle may stray by this share of the usual width, to be smooth.
const SLACK_SHARE: f64 = 0.03;
/// The middle is found again this many times. A sharp corner needs them all, since each pass can ease it only so far.
const PASSES: usize = 4;
/// One pass moves it no further than this, nor further than this share of the way to the centre of a bend.
const MOST_SHIFT_M: f64 = 8.0;
const FOLD_SHARE: f64 = 0.6;
/// A station is put back on ground that is this far above or below it.
const LANDING_M: [f64; 2] = [1.0, 1.5];
/// The racing line keeps this far from a wall or a drop.
const MARGIN_M: f64 = 0.5;
/// Where no way was found, a car is on the course this far from the straight line.
const ANYWHERE_M: f32 = 500.0;

pub(super) struct Line<'a> {
    pub walker: Walker<'a>,
    pub paving: &'a Paving,
    pub stations: Vec<Station>,
    pub is_closed: bool,
}

/// What lies across one station, to the left and to the right.
type Across = Option<(Foothold, [Edge; 2])>;

fn usual_width_m(all: &[Across]) -> f64 {
    let mut widths_m: Vec<_> =
        all.iter().flatten().map(|(_, [left, right])| left.width_m + right.width_m).collect();
    widths_m.sort_by(f64::total_cmp);
    widths_m.get(widths_m.len() / 2).map_or(USUAL_M[1], |it| it.within(USUAL_M[0], USUAL_M[1]))
}

/// The lowest and the highest offset at which a station would be in the middle.
fn middle_m(across: &Across, usual_m: f64) -> [f64; 2] {
    across.map_or([-MOST_SHIFT_M, MOST_SHIFT_M], |(_, [left, right])| {
        let clear_m = (0.5 * (left.width_m + right.width_m)).at_most(CLEAR_SHARE * usual_m);
        [clear_m - right.width_m, (left.width_m - clear_m).at_least(clear_m - right.width_m)]
    })
}

/// How far a station may be from the middle. Where the width changes abruptly, as at a side road or a lay-by, the middle steps aside by
/// half as much, and no road does that. So it may stray by that much near by, but not out of the middle half of the road.
fn slack_m(all: &[Across], index: usize, is_closed: bool, usual_m: f64) -> f64 {
    let width_m = |index: usize| all[index].map(|(_, [left, right])| left.width_m + right.width_m);
    let reach = ((1.5 * usual_m / SPACINGS_M[0]) as usize + 1).min(all.len());
    let near = (all.len() + index - reach..=all.len() + index + reach)
        .filter(|it| is_closed || it / all.len() == 1)
        .filter_map(|it| width_m(it % all.len()));
    let own_m = width_m(index).unwrap_or(usual_m);
    let change_m = near.map(|it| (it - own_m).abs()).fold(0.0, Bounded::at_least);
    (0.5 * change_m).at_most(0.25 * own_m.at_most(usual_m)).at_least(SLACK_SHARE * usual_m)
}

impl Line<'_> {
    fn across(&self, station: &Station, frame: &Frame) -> Across {
        let at = self
            .walker
            .land(station.position, frame.up, LANDING_M)
            .filter(|_| !station.is_gap && !station.is_guessed)?;
        Some((at, [frame.left, -frame.left].map(|way| self.walker.edge(self.paving, &at, way))))
    }

    fn path(&self, spacing_m: f64) -> Result<(Path, Vec<Between>), Error> {
        let (points, ups): (Vec<_>, Vec<_>) =
            self.stations.iter().map(|it| (it.position, it.up)).unzip();
        let length_m: f64 = points.windows(2).map(|it| (it[1] - it[0]).norm()).sum();
        Path::through_controls(
            &points,
            &averaged(ups, self.is_closed, 2),
            self.is_closed,
            spacing_m.at_least(length_m / MAX_POINTS),
        )
    }

    /// Spaces the stations evenly, stands them on the ground, and looks across each.
    fn survey(&mut self, spacing_m: f64) -> Result<(Path, Vec<Across>), Error> {
        let (path, sources) = self.path(spacing_m)?;
        let station = |(frame, source): (&Frame, &Between)| Station {
            position: frame.position,
            up: frame.up,
            ..self.stations[source.indices[usize::from(source.share > 0.5)]]
        };
        self.stations = path.frames().iter().zip(&sources).map(station).collect();
        let all: Vec<_> = self
            .stations
            .iter()
            .zip(path.frames())
            .map(|(station, frame)| self.across(station, frame))
            .collect();
        for ((station, frame), across) in self.stations.iter_mut().zip(path.frames()).zip(&all) {
            let Some((at, [left, right])) = across else { continue };
            let chord = left.at.position - right.at.position;
            // On open ground the edges are too far off to say how the road is tilted.
            let is_between_edges =
                chord.norm() > 1.0 && left.width_m.at_least(right.width_m) < REACH_M;
            (station.position, station.up) = (
                at.position,
                if is_between_edges { frame.forward.cross(chord).unit() } else { at.normal },
            );
        }
        Ok((path, all))
    }

    fn smooth(&mut self, passes: usize) {
        let points = smoothed(
            &Vec::from_iter(self.stations.iter().map(|it| it.position)),
            self.is_closed,
            passes,
        );
        self.stations.iter_mut().zip(points).for_each(|(station, point)| station.position = point);
    }

    /// Moves a way that zigzags and cuts its corners to the middle of the road. It still passes through the gates.
    pub fn centre(&mut self, gates: &[Gate]) -> Result<(), Error> {
        let (points, ups): (Vec<_>, Vec<_>) =
            self.stations.iter().map(|it| (it.position, it.up)).unzip();
        let rough = Path::of(
            averaged(points, self.is_closed, 8),
            |index| ups[index],
            self.is_closed,
            SPACINGS_M[1],
        );
        let all: Vec<_> = self
            .stations
            .iter()
            .zip(rough.frames())
            .map(|(station, frame)| self.across(station, frame))
            .collect();
        let usual_m = usual_width_m(&all);
        for ((station, frame), across) in self.stations.iter_mut().zip(rough.frames()).zip(&all) {
            let [low_m, high_m] = middle_m(across, usual_m);
            station.position += frame.left * 0.0.within(low_m, high_m);
        }
        self.smooth(12);
        for _ in 0..PASSES {
            let (path, all) = self.survey(SPACINGS_M[0])?;
            let usual_m = usual_width_m(&all);
            let room_m = |index: usize| {
                let (across, curvature) = (&all[index], path.curvatures()[index]);
                let [right_m, left_m] = [-1.0, 1.0].map(|side| {
                    MOST_SHIFT_M.at_most(FOLD_SHARE / (side * f64::from(curvature)).at_least(1e-6))
                });
                let [low_m, high_m] = middle_m(across, usual_m);
                let slack_m = slack_m(&all, index, self.is_closed, usual_m);
                [low_m - slack_m, high_m + slack_m].map(|it| it.within(-right_m, left_m))
            };
            let mut rooms_m: Vec<_> = (0..all.len()).map(room_m).collect();
            for (gate, place) in gates.iter().zip(Gate::places(gates, &path)) {
                let (index, half_m) = (
                    (place.distance_m / path.spacing_m() + 0.5) as usize % rooms_m.len(),
                    0.5 * f64::from(gate.radius_m),
                );
                // On open ground it goes through the gate's middle.
                let is_open = rooms_m[index][1] - rooms_m[index][0] > half_m;
                let [low_m, high_m] = rooms_m[index];
                let room_m = if is_open {
                    [place.offset_m.within(low_m, high_m); 2]
                } else {
                    [low_m, high_m]
                };
                rooms_m[index] =
                    room_m.map(|it| it.within(place.offset_m - half_m, place.offset_m + half_m));
            }
            if rooms_m.len() >= 8 {
                let offsets_m =
                    least_bending(path.frames().iter().copied().zip(rooms_m), self.is_closed);
                for ((station, frame), offset_m) in
                    self.stations.iter_mut().zip(path.frames()).zip(offsets_m)
                {
                    station.position += frame.left * offset_m;
                }
            }
        }
        Ok(())
    }

    /// The centre line and its sections. Where the road has no edge, it is `open_m` wide, or else as wide as it usually is to each side.
    pub fn measure(&mut self, open_m: Option<f64>) -> Result<(Path, Vec<Section>), Error> {
        let (path, all) = self.survey(SPACINGS_M[1])?;
        let usual_m = usual_width_m(&all);
        let section = |((station, frame), across): ((&Station, &Frame), &Across)| {
            let Some((at, edges)) = across else {
                let half_m = 0.5 * open_m.unwrap_or(usual_m) as f32;
                return Section {
                    is_gap: !station.is_guessed,
                    ..Section::new(
                        [half_m; 2],
                        [if station.is_guessed { ANYWHERE_M } else { half_m + RUN_OFF_M as f32 };
                            2],
                        0,
                    )
                };
            };
            let [left, right] =
                [(edges[0], frame.left), (edges[1], -frame.left)].map(|(edge, way)| {
                    let width_m = open_m
                        .filter(|_| edge.width_m >= REACH_M)
                        .map_or(edge.width_m.at_most(usual_m), |it| 0.5 * it);
                    let spare_m = edge.width_m - width_m;
                    let run_off_m = if spare_m < RUN_OFF_M {
                        (spare_m + self.walker.run_off_m(&edge, way)).at_most(RUN_OFF_M)
                    } else {
                        RUN_OFF_M
                    };
                    [width_m, width_m + run_off_m, (MARGIN_M - run_off_m).at_least(0.0)]
                        .map(|it| it as f32)
                });
            Section::new([left[0], right[0]], [left[1], right[1]], at.surface)
                .with_margins([left[2], right[2]])
        };
        let sections: Vec<_> =
            self.stations.iter().zip(path.frames()).zip(&all).map(section).collect();
        self.smooth(2);
        let (centre, sources) = self.path(1.0)?;
        let between = |&Between { indices: [from, to], share }: &Between| {
            let mix = |of: fn(&Section) -> [f32; 2]| {
                [0, 1].map(|side| {
                    crate::math::lerp(
                        of(&sections[from])[side],
                        of(&sections[to])[side],
                        share as f32,
                    )
                })
            };
            Section {
                widths_m: mix(|it| it.widths_m),
                limits_m: mix(|it| it.limits_m),
                line_m: mix(|it| it.line_m),
                is_gap: sections[from].is_gap || sections[to].is_gap,
                ..sections[from]
            }
        };
        Ok((centre, sources.iter().map(between).collect()))
    }

    /// Gives each station of a studio's own path the normal of the ground, which may turn right over.
    pub fn drape(&mut self) -> Result<(), Error> {
        let (path, _) = self.path(SPACINGS_M[1])?;
        let mut up = Vec3::VERTICAL;
        let station = |frame: &Frame| {
            let at = self
                .walker
                .land(frame.position, up, [2.0, 3.0])
                .or_else(|| self.walker.land(frame.position, Vec3::VERTICAL, [6.0, 12.0]));
            up = at.map_or(Vec3::VERTICAL, |it| it.normal);
            at.map_or(Station::at(frame.position), |it| Station::on(&it))
        };
        self.stations = path.frames().iter().map(station).collect();
        Ok(())
    }
}
