//! A run as a few poses a second, in whole numbers so that any reader of JSON keeps them exactly.

use serde::{Deserialize, Serialize};

use crate::contract::ghost_output;
use crate::error::Error;
use crate::files::document::ensure;
use crate::math::{Bounded, Quat, Vec3};
use crate::world::Pose;

pub(super) const INTERVAL_US: i64 = 100_000;
/// Each column's units in one second, metre, unit of a quaternion or radian.
const PER_UNIT: [f64; 10] = [1e6, 1e3, 1e3, 1e3, 1e4, 1e4, 1e4, 1e4, 1e3, 1e3];
const TIME: usize = 0;
const DISTANCE: usize = 8;
const STEER: usize = 9;
const MAX_UNITS: u64 = 1 << 50;
/// Two poses further apart than this speed explains are a respawn, and nothing is drawn between them.
const JUMP_MPS: f64 = 320.0;
/// A hosted player is looked for this far to each side of where it last was.
const SEARCH_M: f64 = 60.0;

pub(super) type Record = [f32; ghost_output::STRIDE];

/// Rows of time, position, orientation, the furthest distance yet, and steer. There is at least one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Trace(pub Vec<[i64; 10]>);

impl Trace {
    pub fn push(&mut self, time_s: f64, pose: Pose, distance_m: f64, steer_rad: f32) {
        let ([x, y, z], [a, b, c, d]) =
            (pose.position.to_array(), pose.orientation.to_array().map(f64::from));
        let values = [time_s, x, y, z, a, b, c, d, distance_m, steer_rad.into()];
        let mut row: [i64; 10] =
            std::array::from_fn(|column| (values[column] * PER_UNIT[column] + 0.5).floor() as i64);
        row[DISTANCE] =
            self.0.last().map_or(row[DISTANCE], |last| last[DISTANCE].max(row[DISTANCE]));
        self.0.push(row);
    }

    pub fn check(&self) -> Result<(), Error> {
        ensure(!self.0.is_empty(), "trace is empty")?;
        let is_sound = |index: usize| {
            let (row, before) = (self.0[index], index.checked_sub(1).map(|it| self.0[it]));
            row.iter().all(|it| it.unsigned_abs() < MAX_UNITS)
                && row[4..8] != [0; 4]
                && before.is_none_or(|it| it[TIME] < row[TIME] && it[DISTANCE] <= row[DISTANCE])
        };
        (0..self.0.len()).find(|&index| !is_sound(index)).map_or(Ok(()), |index| {
            Err(Error::data(format!(
                "trace[{index}] is out of order, out of range or has no orientation"
            )))
        })
    }

    fn value(&self, index: usize, column: usize) -> f64 {
        self.0[index][column] as f64 / PER_UNIT[column]
    }

    fn pose(&self, index: usize) -> Pose {
        let [x, y, z, a, b, c, d] = std::array::from_fn(|column| self.value(index, 1 + column));
        Pose {
            position: Vec3::new(x, y, z),
            orientation: Quat { xyz: Vec3::new(a as f32, b as f32, c as f32), w: d as f32 }
                .normalised(),
        }
    }

    /// The two rows round a value of a rising column, and the share of the way between them.
    fn between(&self, column: usize, value: f64) -> (usize, usize, f64) {
        let next = self
            .0
            .partition_point(|row| (row[column] as f64) < value * PER_UNIT[column])
            .min(self.0.len() - 1);
        let from = next.saturating_sub(1);
        let (low, high) = (self.value(from, column), self.value(next, column));
        (from, next, if high > low { ((value - low) / (high - low)).within(0.0, 1.0) } else { 1.0 })
    }

    /// The mean velocity from one row to another, unless it jumped.
    fn velocity(&self, from: usize, to: usize) -> Option<Vec3<f64>> {
        let velocity = (self.pose(to).position - self.pose(from).position)
            * (1.0 / (self.value(to, TIME) - self.value(from, TIME)));
        Some(velocity).filter(|it| to > from && it.dot(*it) < JUMP_MPS * JUMP_MPS)
    }

    /// On a cubic through the rows. Before the first and after the last it stands still.
    pub fn at(&self, time_s: f64) -> Record {
        let ((from, to, share), last) = (self.between(TIME, time_s), self.0.len() - 1);
        let (start, span_s) = (self.pose(from), self.value(to, TIME) - self.value(from, TIME));
        let (mut pose, mut velocity) =
            (if share < 1.0 { start } else { self.pose(to) }, Vec3::default());
        if let Some(mean) = self.velocity(from, to).filter(|_| time_s <= self.value(last, TIME)) {
            // Half the change of velocity from the span before, and to the span after.
            let bend = |other: Option<Vec3<f64>>| {
                other
                    .map(|it| (it - mean) * 0.5)
                    .filter(|it| it.dot(*it) < 25.0)
                    .unwrap_or_default()
            };
            let (early, late) = (
                bend(self.velocity(from.saturating_sub(1), from)),
                bend(self.velocity(to, last.min(to + 1))),
            );
            pose = start.towards(&self.pose(to), share as f32);
            pose.position +=
                (early * (1.0 - share) - late * share) * (share * (1.0 - share) * span_s);
            velocity = mean + early * (1.0 - share) + late * share;
        }
        let blended = |column| {
            (self.value(from, column) * (1.0 - share) + self.value(to, column) * share) as f32
        };
        let mut out = [0.0; ghost_output::STRIDE];
        out[..=ghost_output::POSITION_Z]
            .copy_from_slice(&pose.position.map(|it| it as f32).to_array());
        out[ghost_output::ORIENTATION_X..=ghost_output::ORIENTATION_W]
            .copy_from_slice(&pose.orientation.to_array());
        out[ghost_output::SPEED_MPS] =
            pose.orientation.rotate(Vec3::FORWARD).dot(velocity.map(|it| it as f32));
        (out[ghost_output::STEER_RAD], out[ghost_output::DISTANCE_M]) =
            (blended(STEER), blended(DISTANCE));
        out
    }

    /// When it first got this far.
    pub fn time_s_at(&self, distance_m: f64) -> f64 {
        let (from, to, share) = self.between(DISTANCE, distance_m);
        self.value(from, TIME) * (1.0 - share) + self.value(to, TIME) * share
    }

    /// The distance of its nearest point to this one, among those near `near_m`.
    pub fn distance_m_of(&self, point: Vec3<f64>, near_m: f64) -> f64 {
        let spans = self.between(DISTANCE, near_m - SEARCH_M).0
            ..self.between(DISTANCE, near_m + SEARCH_M).1;
        let found = spans.map(|index| {
            let (from, to) = (self.pose(index).position, self.pose(index + 1).position);
            let share = ((point - from).dot(to - from)
                / (to - from).dot(to - from).at_least(1e-12))
            .within(0.0, 1.0);
            let off = point - from - (to - from) * share;
            (
                off.dot(off),
                self.value(index, DISTANCE) * (1.0 - share)
                    + self.value(index + 1, DISTANCE) * share,
            )
        });
        found.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(self.value(0, DISTANCE), |it| it.1)
    }
}
