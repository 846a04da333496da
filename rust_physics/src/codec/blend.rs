//! Drawing records between two frames.

use std::f32::consts::TAU;

use super::{Blend, Table};
use crate::math::{Bounded, Lanes, lerp};

/// A body that ends this far from where its speed would take it was put there, and is not blended.
const JUMP_M: f32 = 1.5;

/// No record is longer.
const MAX_STRIDE: usize = 128;

/// A moment `share` of the way from one frame to another, `span_s` later. When coasting, the other is
/// the one before, and both are negative.
pub(crate) struct Interpolation {
    pub share: f32,
    pub span_s: f32,
    /// Since the last drawing.
    pub dt_s: f32,
}

impl Interpolation {
    /// Fills as many records as there is room for. They must hold what was last drawn.
    pub fn draw(&self, table: &Table, from: &[i32], to: &[i32], records: &mut [f32]) {
        let (width, mut next) = (table.columns.len(), [0.0; MAX_STRIDE]);

        let mut others = to.chunks(width);
        for (record, steps) in records.chunks_exact_mut(table.stride).zip(from.chunks(width)) {
            table.restore(steps, record);
            table.restore(others.next().unwrap_or(steps), &mut next);
            if !self.is_continuous(table, record, &next) {
                table.restore(steps, &mut next);
            }
            self.blend(table, record, &next);
        }
    }

    fn is_continuous(&self, table: &Table, from: &[f32], to: &[f32]) -> bool {
        table.columns.iter().all(|column| {
            let change = to[column.slot] - from[column.slot];
            match column.blend {
                Blend::Key => change == 0.0,
                Blend::Place(Some(rate)) => {
                    (change - 0.5 * (from[rate] + to[rate]) * self.span_s).abs() < JUMP_M
                }
                _ => true,
            }
        })
    }

    fn blend(&self, table: &Table, record: &mut [f32], to: &[f32]) {
        let (share, inside) = (self.share, self.share.at_least(0.0));
        let wrapped = |angle_rad: f32| Lanes::new([angle_rad; 4]).wrapped(TAU).lane(0);
        // Backwards, so that each still finds its rate as it was sent.
        for column in table.columns.iter().rev() {
            let (a, b) = (record[column.slot], to[column.slot]);
            record[column.slot] = match column.blend {
                Blend::Rolled(rate) => {
                    wrapped(a + lerp(record[rate], to[rate], inside) * self.dt_s)
                }
                Blend::Turn(first) if first == column.slot => {
                    turn(&mut record[first..first + 4], &to[first..first + 4], share);
                    continue;
                }
                Blend::Step | Blend::Key | Blend::Turn(_) => a,
                // So a paused body stands, whatever its velocity.
                _ if a == b => a,
                Blend::Clock if (b - a) * self.span_s < 0.0 => a,
                Blend::Line => lerp(a, b, inside),
                Blend::Angle => wrapped(a + wrapped(b - a) * share),
                Blend::Place(Some(rate)) if share > 0.0 => {
                    // The cubic that has both ends' velocities.
                    let [early, late] =
                        [record[rate], to[rate]].map(|it| it * self.span_s - (b - a));
                    a + share * (b - a + (1.0 - share) * (early * (1.0 - share) - late * share))
                }
                Blend::Place(_) | Blend::Clock => lerp(a, b, share),
            };
        }
    }
}

/// Blends a quaternion towards another, the short way, and makes its length one.
fn turn(from: &mut [f32], to: &[f32], share: f32) {
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    let sign = 1.0_f32.copysign(dot(from, to));
    from.iter_mut().zip(to).for_each(|(from, to)| *from = lerp(*from, sign * to, share));
    match dot(from, from).sqrt() {
        length if length.is_normal() => from.iter_mut().for_each(|it| *it /= length),
        _ => from.copy_from_slice(&[0.0, 0.0, 0.0, 1.0]),
    }
}
