//! Telling a run whose inputs are mostly another's.
//!
//! Two people who drive one road press much the same controls, but not at the same moments and
//! not by the same amounts. So runs are compared at their *moves*: the ticks in which the
//! steering, the throttle or the brake changes by more than jitter could explain. The countdown
//! and the other controls are ignored.
//!
//! A [`Fingerprint`] cuts a run into *passages* that each hold a dozen moves or more. Another run
//! repeats a passage if, at some shift in time, it makes nearly all of those moves and has the same
//! controls between them. It is a copy if what it repeats is over half of the shorter run.
//!
//! All of it is in whole numbers, so every machine gives the same verdict.

use serde::{Deserialize, Serialize};

use super::ghost::Ghost;
use crate::error::Error;
use crate::game::Match;

/// The steering, the throttle and the brake in one tick, in the steps that they are recorded in.
pub(super) type Sample = [i16; 3];

/// For each control, the difference that always counts as none.
const LEAST_TOLERANCE: [u16; 3] = [8, 2, 2];
/// A run that jitters from tick to tick may differ by as much as it jitters, up to this: 0.2 % of
/// full steer, and 3.2 % of a pedal. Jitter hardly changes where a car goes, as a lasting difference would.
const MAX_JITTER: [u16; 3] = [64, 8, 8];
/// Jitter is measured over spans of this many ticks.
const JITTER_TICKS: usize = Match::TICK_HZ as usize;
/// A control that moves in large jumps, as on keys, tolerates this fraction of its usual jump.
const TOLERANCES_IN_A_JUMP: u16 = 8;
/// A move takes a control from where the last move left it by more than this many times its
/// tolerance, or its `MAX_JITTER` if that is larger.
const TOLERANCES_IN_A_MOVE: u16 = 3;

const MAX_PASSAGES: usize = 16;
/// Fewer moves than this, or a shorter time, could be repeated by chance.
const MIN_PASSAGE_MOVES: usize = 12;
const MIN_PASSAGE_TICKS: usize = 2 * Match::TICK_HZ as usize;
/// A passage keeps at most this many of its moves, and this many other ticks, evenly spread.
const KEPT_MOVES: usize = 24;
const KEPT_TICKS: usize = 12;
/// A repeat may miss one in this many of each.
const MOMENTS_FOR_A_MISS: usize = 6;

/// A run's steering, throttle and brake after the countdown, to be compared with other runs.
///
/// A leaderboard stores each ranked run's [`Fingerprint`] under its [index keys](Self::index_keys).
/// It looks a new run's [search keys](Self::search_keys) up, and asks whether the run
/// [is a copy of](Self::is_copy_of) the few that share most keys with it.
#[derive(Clone, Debug)]
pub struct RunInputs {
    pub(super) samples: Vec<Sample>,
    /// For each span of `JITTER_TICKS`, and each control.
    jitter: Vec<[u16; 3]>,
    fingerprint: Fingerprint,
}

/// What is kept of a run to tell copies of it by. It takes under 10 KiB, however long the run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint {
    tolerance: [u16; 3],
    passages: Vec<Passage>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Passage {
    /// How long it lasts.
    ticks: u32,
    moves: Vec<Moment>,
    /// At even steps through it, so that a long time with no move is compared too.
    between: Vec<Moment>,
}

/// The controls in one tick, and in the tick before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Moment {
    /// Since the passage's first move.
    tick: u32,
    before: Sample,
    after: Sample,
}

impl RunInputs {
    /// Reads a ghost's inputs. It drives nothing, so the ghost may be of any revision.
    pub fn new(Ghost(file): &Ghost) -> Self {
        let samples = Vec::from_iter(file.driven_controls().map(|controls| {
            let [_, _, low, high, throttle, brake, ..] = controls.to_bytes();
            [i16::from_le_bytes([low, high]), throttle.into(), brake.into()]
        }));
        let tolerance = std::array::from_fn(|control| tolerance(&samples, control));
        let passages = passages(&samples, &move_ticks(&samples, tolerance));
        let spans = samples.chunks(JITTER_TICKS);
        let jitter =
            spans.map(|span| std::array::from_fn(|control| jitter(span, control))).collect();
        Self { samples, jitter, fingerprint: Fingerprint { tolerance, passages } }
    }

    /// What to store, to tell later copies of this run.
    pub fn fingerprint(&self) -> &Fingerprint {
        &self.fingerprint
    }

    /// Whether most of these inputs are those of another run, wherever they were changed or
    /// shifted. A run with fewer than a dozen moves is too plain to have copies.
    pub fn is_copy_of(&self, original: &Fingerprint) -> bool {
        let shorter = original.ticks().min(self.samples.len() as u64);
        let (mut repeated, mut untried) = (0, original.ticks());
        for passage in &original.passages {
            if 2 * repeated > shorter || 2 * (repeated + untried) <= shorter {
                break;
            }
            untried -= u64::from(passage.ticks);
            if self.repeats(passage, original.tolerance) {
                repeated += u64::from(passage.ticks);
            }
        }
        2 * repeated > shorter
    }

    fn repeats(&self, passage: &Passage, tolerance: [u16; 3]) -> bool {
        let has_nearly_all = |moments: &[Moment], start: usize| {
            let mut missed = moments.iter().filter(|it| !self.has(it, start, tolerance));
            missed.nth(moments.len() / MOMENTS_FOR_A_MISS).is_none()
        };
        (0..self.samples.len()).any(|start| {
            has_nearly_all(&passage.moves, start) && has_nearly_all(&passage.between, start)
        })
    }

    /// Whether it has a moment of a passage that starts at `start`. That may come a tick early or
    /// late, so it is looked for in three pairs of ticks.
    fn has(&self, wanted: &Moment, start: usize, tolerance: [u16; 3]) -> bool {
        let tick = start.saturating_add(wanted.tick as usize);
        let Some(from @ [_, ..]) = self.samples.get(tick..) else { return false };
        let jitter = self.jitter[tick / JITTER_TICKS];
        let is_near = |own: Sample, other: Sample| {
            (0..3).all(|it| own[it].abs_diff(other[it]) <= tolerance[it].max(jitter[it]))
        };
        let mut pairs = from.windows(2).take(3);
        pairs.any(|pair| is_near(pair[1], wanted.after) && is_near(pair[0], wanted.before))
    }
}

impl Fingerprint {
    /// As bytes, which later releases read too.
    pub fn to_bytes(&self) -> Vec<u8> {
        // It fails only for a list of unknown length, and this has none.
        postcard::to_extend(self, Vec::new()).unwrap_or_default()
    }

    /// Reads what [`Fingerprint::to_bytes`] wrote.
    ///
    /// # Errors
    /// If the bytes are something else.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        postcard::from_bytes(bytes)
            .map_err(|error| Error::data(format!("not a fingerprint: {error}")))
    }

    fn ticks(&self) -> u64 {
        self.passages.iter().map(|it| u64::from(it.ticks)).sum()
    }
}

/// A control's usual jump is the size such that half of all its travel is in jumps no larger.
fn tolerance(samples: &[Sample], control: usize) -> u16 {
    let mut jumps =
        Vec::from_iter(samples.windows(2).map(|it| it[0][control].abs_diff(it[1][control])));
    jumps.sort_unstable();
    let (whole, mut travel) = (jumps.iter().map(|&it| u64::from(it)).sum::<u64>(), 0);
    let usual = jumps.into_iter().find(|&jump| {
        travel += u64::from(jump);
        2 * travel >= whole
    });
    (usual.unwrap_or(0) / TOLERANCES_IN_A_JUMP).max(LEAST_TOLERANCE[control])
}

/// Twice the median second difference. For even noise the median is about the noise's reach, and
/// for a control that is held or moved smoothly it is near 0.
fn jitter(samples: &[Sample], control: usize) -> u16 {
    let bend = |ticks: &[Sample]| {
        let [before, now, after] = [0, 1, 2].map(|tick| i32::from(ticks[tick][control]));
        (before - 2 * now + after).unsigned_abs()
    };
    let mut bends = Vec::from_iter(samples.windows(3).map(bend));
    bends.sort_unstable();
    let median = bends.get(bends.len() / 2).copied().unwrap_or(0);
    (2 * median).min(MAX_JITTER[control].into()) as u16
}

fn move_ticks(samples: &[Sample], tolerance: [u16; 3]) -> Vec<usize> {
    let (mut settled, mut ticks) = (samples.first().copied().unwrap_or_default(), Vec::new());
    for (tick, &sample) in samples.iter().enumerate() {
        let has_moved = |control: usize| {
            let least = TOLERANCES_IN_A_MOVE * tolerance[control].max(MAX_JITTER[control]);
            sample[control].abs_diff(settled[control]) > least
        };
        if (0..3).any(has_moved) {
            settled = sample;
            ticks.push(tick);
        }
    }
    ticks
}

/// Each passage starts at a move, and lasts until the next passage or the end of the run.
fn passages(samples: &[Sample], move_ticks: &[usize]) -> Vec<Passage> {
    let least_ticks = MIN_PASSAGE_TICKS.max(samples.len().div_ceil(MAX_PASSAGES));
    let (mut passages, mut rest) = (Vec::new(), move_ticks);
    while rest.len() >= MIN_PASSAGE_MOVES {
        let count = rest.partition_point(|&it| it < rest[0] + least_ticks).max(MIN_PASSAGE_MOVES);
        let is_last = rest.len() < count + MIN_PASSAGE_MOVES;
        let (own, later) = rest.split_at(if is_last { rest.len() } else { count });
        passages.push(Passage::new(samples, own, later.first().copied().unwrap_or(samples.len())));
        rest = later;
    }
    passages
}

impl Passage {
    fn new(samples: &[Sample], move_ticks: &[usize], end: usize) -> Self {
        let (start, count) = (move_ticks[0], move_ticks.len().min(KEPT_MOVES));
        let moment = |tick: usize| Moment {
            tick: (tick - start) as u32,
            before: samples[tick - 1],
            after: samples[tick],
        };
        let moves = (0..count).map(|index| move_ticks[index * move_ticks.len() / count]);
        let between = (0..KEPT_TICKS).map(|index| start + index * (end - start) / KEPT_TICKS);
        Self {
            ticks: (end - start) as u32,
            moves: moves.map(moment).collect(),
            between: between.map(moment).collect(),
        }
    }
}
