//! Pace notes, read off a finished road.

use std::ops::Range;

use serde::Serialize;

use super::{Path, Performance, SpeedPlan};
use crate::math::Bounded;

/// A hairpin, then grades 1 to 6, are tighter than these.
const RADII_M: [f64; 7] = [16.0, 25.0, 40.0, 60.0, 90.0, 140.0, 250.0];
/// A bend lasts for as long as it is tighter than this.
const STRAIGHT_M: f64 = 500.0;
/// Curvature is averaged this far to each side, which is less than any bend and more than a survey's noise.
const SPAN_M: f64 = 3.0;
const LEAST_ANGLE_RAD: f64 = 0.1;
/// A bend is long if it goes on this far and turns this much.
const LONG: (f64, f64) = (70.0, 1.0);
/// It tightens or opens when one half is this many times as tight as the other.
const CHANGE: f64 = 1.5;
const INTO_M: f64 = 20.0;
const LEAST_DISTANCE_M: f64 = 50.0;
/// A bend takes a caution if the approach is this many times as fast, and faster by this much.
const CAUTION: (f32, f32) = (2.5, 20.0);
/// The road throws a car at `sqrt(g / c)`, where `c` is how fast its slope falls. A crest does so by
/// 45 m/s, and a jump by 20. That is measured this far to each side.
const CREST_PER_M: f64 = 0.0048;
const JUMP_PER_M: f64 = 0.0245;
const BROW_M: usize = 1;

/// What a [`PaceNote`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum NoteKind {
    Bend,
    Crest,
    Jump,
    Ford,
    /// The road changes to another surface.
    Surface,
    Finish,
}

/// The way that a bend turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Direction {
    Left,
    Right,
}

/// One call of a co-driver's.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PaceNote {
    /// What it is about.
    pub kind: NoteKind,
    /// Along the road. On a circuit, one that runs through the start line ends past the lap's length.
    pub start_m: f64,
    /// Along the road.
    pub end_m: f64,
    /// A bend's.
    pub direction: Option<Direction>,
    /// A bend's: 0 for a hairpin, then 1 (slow) to 6 (fast).
    pub grade: Option<u8>,
    /// A bend's tightest.
    pub radius_m: Option<f64>,
    /// The bend goes on for a while.
    pub long: bool,
    /// Its second half is the tighter.
    pub tightens: bool,
    /// Its first half is the tighter.
    pub opens: bool,
    /// Something solid stands just inside it.
    pub dont_cut: bool,
    /// The approach is much faster than the bend, or the ground outside it falls away.
    pub caution: bool,
    /// The next note follows at once.
    pub into: bool,
    /// To the next note, to the nearest 10 m, if that is 50 m or more.
    pub distance_m: Option<u32>,
    /// All that, as it is said.
    pub text: String,
}

/// The notes for a path's bends, crests and distances, and for the finish of an open one.
pub fn pace_notes(path: &Path) -> Vec<PaceNote> {
    Surroundings {
        finish_m: (!path.is_closed()).then(|| path.length_m()),
        heights_m: &path.frames().iter().map(|it| it.position.y).collect::<Vec<_>>(),
        ..Surroundings::default()
    }
    .notes(path)
}

/// What else is known of a road. Each list is empty, or has an entry for each point.
#[derive(Default)]
pub(crate) struct Surroundings<'a> {
    pub finish_m: Option<f64>,
    pub heights_m: &'a [f64],
    pub surfaces: &'a [&'a str],
    /// To the left and to the right.
    pub is_solid: &'a [[bool; 2]],
    pub falls_away: &'a [[bool; 2]],
}

impl Surroundings<'_> {
    pub fn notes(&self, path: &Path) -> Vec<PaceNote> {
        let mut notes = self.bends(path);
        self.brows(path, &mut notes);
        self.ground(path.spacing_m(), &mut notes);
        notes.retain(|note| self.finish_m.is_none_or(|finish_m| note.start_m < finish_m));
        notes.extend(
            self.finish_m.map(|at_m| PaceNote::new(NoteKind::Finish, [at_m; 2], "finish".into())),
        );
        notes.sort_by(|a, b| a.start_m.total_cmp(&b.start_m));

        let round_m =
            notes.first().filter(|_| path.is_closed()).map(|it| it.start_m + path.length_m());
        let mut reached_m = 0.0;
        for index in 0..notes.len() {
            let (next_m, note) =
                (notes.get(index + 1).map(|it| it.start_m).or(round_m), &mut notes[index]);
            reached_m = note.end_m.at_least(reached_m);
            if let Some(gap_m) = next_m.map(|next_m| next_m - reached_m) {
                note.into = gap_m < INTO_M;
                note.distance_m =
                    (gap_m >= LEAST_DISTANCE_M).then(|| (0.1 * gap_m + 0.5) as u32 * 10);
            }
            note.say();
        }
        notes
    }

    fn bends(&self, path: &Path) -> Vec<PaceNote> {
        let (count, step_m) = (path.points().len(), path.spacing_m());
        let reach = (SPAN_M / step_m) as i32;
        let mean = |index: usize| {
            let weighted = |step: i32| {
                f64::from(reach + 1 - step.abs())
                    * f64::from(path.curvature((index as f64 + f64::from(step)) * step_m))
            };
            (-reach..=reach).map(weighted).sum::<f64>() / f64::from((reach + 1) * (reach + 1))
        };
        let mut bends: Vec<f64> = (0..count).map(mean).collect();
        // A circuit is read from its straightest point, so that no bend is cut in two.
        let straightest = (0..count).min_by(|a, b| bends[*a].abs().total_cmp(&bends[*b].abs()));
        let first = straightest.filter(|_| path.is_closed()).unwrap_or(0);
        bends.rotate_left(first);

        let braking = SpeedPlan::new(path, &nominal_car()).braking_points;
        let way =
            |bend: f64| i8::from(bend * STRAIGHT_M > 1.0) - i8::from(bend * STRAIGHT_M < -1.0);
        let note = |span: Range<usize>| {
            let (own, inside) = (&bends[span.clone()], usize::from(bends[span.start] < 0.0));
            let tightest =
                |part: &[f64]| part.iter().fold(0.0, |most: f64, it| most.at_least(it.abs()));
            let (radius_m, angle_rad) =
                (1.0 / tightest(own), own.iter().sum::<f64>().abs() * step_m);
            let grade = RADII_M.iter().position(|&most_m| radius_m < most_m)?;
            let (start_m, length_m) =
                (((span.start + first) % count) as f64 * step_m, own.len() as f64 * step_m);
            let (early, late) =
                (tightest(&own[..own.len() * 2 / 5]), tightest(&own[own.len() * 3 / 5..]));
            let lines = |all: &[[bool; 2]], side: usize| {
                all.get(span.clone()).is_some_and(|it| it.iter().any(|it| it[side]))
            };
            let ending_here = braking.iter().filter(|it| {
                (0.0..length_m).contains(&path.ahead_m(start_m, it.distance_m + it.length_m))
            });
            let (from_mps, to_mps) = ending_here.fold((0.0_f32, f32::MAX), |(from, to), it| {
                (from.at_least(it.from_mps), to.at_most(it.to_mps))
            });
            let is_sudden = from_mps > (CAUTION.0 * to_mps).at_least(to_mps + CAUTION.1);
            (angle_rad >= LEAST_ANGLE_RAD || grade <= 4).then(|| PaceNote {
                direction: Some([Direction::Left, Direction::Right][inside]),
                grade: Some(grade as u8),
                radius_m: Some((10.0 * radius_m).floor() / 10.0),
                long: length_m >= LONG.0 && angle_rad >= LONG.1,
                tightens: own.len() >= 5 && late > CHANGE * early,
                opens: own.len() >= 5 && early > CHANGE * late,
                dont_cut: lines(self.is_solid, inside),
                caution: is_sudden || lines(self.falls_away, 1 - inside),
                ..PaceNote::new(NoteKind::Bend, [start_m, start_m + length_m], String::new())
            })
        };
        spans(count, |index| way(bends[index]))
            .filter(|(way, _)| *way != 0)
            .filter_map(|(_, span)| note(span))
            .collect()
    }

    fn brows(&self, path: &Path, notes: &mut Vec<PaceNote>) {
        let step_m = path.spacing_m();
        let (heights_m, apart_m) = (self.heights_m, BROW_M as f64 * step_m);
        let fall = |index: usize| match (index.checked_sub(BROW_M), heights_m.get(index + BROW_M)) {
            // The top of a loop is no brow.
            (Some(before), Some(after_m)) if path.frames()[index].up.y > 0.7 => {
                (2.0 * heights_m[index] - heights_m[before] - after_m) / (apart_m * apart_m)
            }
            _ => 0.0,
        };
        for (_, span) in spans(heights_m.len(), |index| fall(index) > CREST_PER_M).filter(|it| it.0)
        {
            let is_jump = span.clone().any(|index| fall(index) > JUMP_PER_M);
            let (kind, word) =
                if is_jump { (NoteKind::Jump, "jump") } else { (NoteKind::Crest, "crest") };
            notes.push(PaceNote::new(
                kind,
                [span.start, span.end].map(|it| it as f64 * step_m),
                word.into(),
            ));
        }
    }

    fn ground(&self, step_m: f64, notes: &mut Vec<PaceNote>) {
        let mut last = self.surfaces.first().copied();
        for (name, span) in spans(self.surfaces.len(), |index| self.surfaces[index]) {
            let [from_m, to_m] = [span.start, span.end].map(|it| it as f64 * step_m);
            if name == "water" {
                notes.push(PaceNote::new(NoteKind::Ford, [from_m, to_m], "ford".into()));
            } else if last.replace(name) != Some(name) {
                notes.push(PaceNote::new(
                    NoteKind::Surface,
                    [from_m; 2],
                    format!("onto {}", name.replace('_', " ")),
                ));
            }
        }
    }
}

impl PaceNote {
    /// As a JSON object, whose `notes` they are.
    #[doc(hidden)]
    pub fn list_json(notes: &[Self]) -> String {
        serde_json::json!({ "notes": notes }).to_string()
    }

    fn new(kind: NoteKind, [start_m, end_m]: [f64; 2], text: String) -> Self {
        Self {
            kind,
            start_m,
            end_m,
            text,
            direction: None,
            grade: None,
            radius_m: None,
            long: false,
            tightens: false,
            opens: false,
            dont_cut: false,
            caution: false,
            into: false,
            distance_m: None,
        }
    }

    fn say(&mut self) {
        let side = if self.direction == Some(Direction::Left) { "left" } else { "right" };
        let what = match self.grade {
            Some(0) => format!("hairpin {side}"),
            Some(grade) => format!("{side} {grade}"),
            None => std::mem::take(&mut self.text),
        };
        let words = [
            (self.caution, "caution, "),
            (true, &what),
            (self.long, " long"),
            (self.tightens, " tightens"),
            (self.opens, " opens"),
            (self.dont_cut, ", don't cut"),
            (self.into, ", into"),
        ];
        self.text =
            words.into_iter().filter_map(|(is_said, word)| is_said.then_some(word)).collect();
        self.text.extend(self.distance_m.map(|metres| format!(", {metres}")));
    }
}

/// What cautions are judged by: a rally car on gravel.
fn nominal_car() -> Performance {
    Performance {
        cornering_mps2: 7.5,
        slip_angle_rad: 0.0,
        load_gain: 1.0,
        braking_mps2: 7.5,
        downforce_s2_per_m2: 0.0,
        drag_per_m: 0.0,
        top_speed_mps: 50.0,
        acceleration_mps2: (0..25).map(|band| 6.0 - 0.22 * band as f32).collect(),
    }
}

/// Each run of indices with one value.
pub(crate) fn spans<T: PartialEq>(
    count: usize,
    value: impl Fn(usize) -> T,
) -> impl Iterator<Item = (T, Range<usize>)> {
    let mut from = 0;
    std::iter::from_fn(move || {
        let own = (from < count).then(|| value(from))?;
        let to = (from + 1..count).find(|&index| value(index) != own).unwrap_or(count);
        Some((own, std::mem::replace(&mut from, to)..to))
    })
}
