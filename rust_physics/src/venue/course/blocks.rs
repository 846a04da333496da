//! From blocks to a mesh, its gates, and a line down its middle.

use super::Gate;
use super::spec::{BlockSpec, CourseSpec, GateSpec};
use crate::error::Error;
use crate::files::document::ensure;
use crate::math::{Bounded, Vec3, eased};
use crate::road::{Path, Road, Section};

const STEP_M: f64 = 0.5;
const MAX_LENGTH_M: f64 = 30_000.0;
/// A turn, and a change of slope, come in over these shares of their block.
const EASING: [f64; 2] = [0.3, 0.45];
/// Where the road twists, it is cut into strips this wide.
const STRIP_M: f64 = 1.5;
const WALL_M: f32 = 1.0;
/// The racing line keeps this far from a wall or a drop.
const MARGIN_M: f32 = 1.0;
/// An open course has this much road before its start, and after its finish.
const APRONS_M: [f64; 2] = [15.0, 120.0];
/// A lap's two ends are drawn together if they are this near.
const CLOSES_M: f64 = 2.0;

#[derive(Clone, Copy)]
struct Frame {
    middle: Vec3<f64>,
    right: Vec3<f64>,
    up: Vec3<f64>,
}

#[derive(Default)]
pub(super) struct Built {
    pub vertices: Vec<f32>,
    pub indices: Vec<u32>,
    pub surfaces: Vec<u8>,
    /// The start, the checkpoints and the finish.
    pub gates: Vec<GateSpec>,
    /// About every metre from the start.
    middle: Vec<(Frame, Section)>,
}

fn single(vector: Vec3<f64>) -> Vec3 {
    vector.map(|it| it as f32).snap()
}

/// Each block's frames, from its start to its end.
fn frames(blocks: &[BlockSpec], mut middle: Vec3<f64>) -> Vec<Vec<Frame>> {
    let (mut heading_rad, mut slope_rad) = (0.0, 0.0);
    let axes = |heading_rad: f64, slope_rad: f64| {
        let ((sin, cos), (rise, run)) = (libm::sincos(heading_rad), libm::sincos(slope_rad));
        (Vec3::new(-sin * run, rise, -cos * run), Vec3::new(cos, 0.0, -sin))
    };
    let block = |block: &BlockSpec| {
        let steps = (block.length_m / STEP_M).ceil();
        let swell = |share: f64, easing: f64| eased(share / easing) * eased((1.0 - share) / easing);
        let wholes = EASING.map(|easing| {
            (0..steps as u32)
                .map(|step| swell((f64::from(step) + 0.5) / steps, easing))
                .sum::<f64>()
        });
        let frame = |step: u32| {
            let share = f64::from(step) / steps;
            if step > 0 {
                let part = |kind: usize, all_deg: f64| {
                    all_deg.to_radians() * swell(share - 0.5 / steps, EASING[kind]) / wholes[kind]
                };
                let (turn_rad, climb_rad) = (part(0, block.turn_deg), part(1, block.climb_deg));
                let (forward, right) =
                    axes(heading_rad + 0.5 * turn_rad, slope_rad + 0.5 * climb_rad);
                let aside = right * block.shift_m + Vec3::new(0.0, block.rise_m, 0.0);
                middle += forward * (block.length_m / steps)
                    + aside * (eased(share) - eased(share - 1.0 / steps));
                (heading_rad, slope_rad) = (heading_rad + turn_rad, slope_rad + climb_rad);
            }
            let (forward, right) = axes(heading_rad, slope_rad);
            let (sin, cos) = libm::sincos(
                block.bank_deg.to_radians()
                    * swell(share, EASING[0])
                    * if block.turn_deg < 0.0 { -1.0 } else { 1.0 },
            );
            let right = right * cos + right.cross(forward) * sin;
            Frame { middle, right, up: right.cross(forward) }
        };
        (0..=steps as u32).map(frame).collect()
    };
    blocks.iter().map(block).collect()
}

/// Spreads what a lap misses its start by over its whole length.
fn close(frames: &mut [Vec<Frame>], length_m: f64, blocks: &[BlockSpec]) -> Result<(), Error> {
    let (first, last) =
        (frames[0][0], frames.iter().flatten().last().copied().unwrap_or(frames[0][0]));
    let (miss, mut along_m) = (last.middle - first.middle, 0.0);
    let is_closed = miss.dot(miss) < CLOSES_M * CLOSES_M
        && first.right.dot(last.right).at_most(first.up.dot(last.up)) > 0.999_99;
    ensure(
        is_closed,
        &format!(
            "blocks end at [{:.1}, {:.1}, {:.1}]; a closed course must end at its start, facing the same way",
            miss.x, miss.y, miss.z
        ),
    )?;
    for (frames, block) in frames.iter_mut().zip(blocks) {
        let step_m = block.length_m / (frames.len() - 1) as f64;
        for (step, frame) in frames.iter_mut().enumerate() {
            frame.middle = frame.middle - miss * ((along_m + step as f64 * step_m) / length_m);
        }
        along_m += block.length_m;
    }
    Ok(())
}

impl Built {
    /// `id` gives a surface's.
    pub fn new(spec: &CourseSpec, id: impl Fn(&str) -> Result<u8, Error>) -> Result<Self, Error> {
        let length_m: f64 = spec.blocks.iter().map(|block| block.length_m).sum();
        ensure(
            length_m <= MAX_LENGTH_M,
            &format!("blocks are {length_m} m long; the limit is {MAX_LENGTH_M}"),
        )?;
        let aprons = APRONS_M
            .map(|length_m| (!spec.closed).then(|| BlockSpec { length_m, ..BlockSpec::default() }));
        let [before, after] = aprons.each_ref().map(Option::as_slice);
        let (blocks, first) = ([before, &spec.blocks, after].concat(), before.len());
        let mut frames =
            frames(&blocks, Vec3::new(0.0, 0.0, before.first().map_or(0.0, |it| it.length_m)));
        if spec.closed {
            close(&mut frames, length_m, &blocks)?;
        }
        let (mut built, wall) = (Self::default(), id("concrete")?);
        let gate = |frame: &Frame| GateSpec {
            position: single(frame.middle).to_array(),
            forward: single(frame.up.cross(frame.right)).to_array(),
            radius_m: 0.5 * spec.width_m as f32 + 3.0,
        };
        built.gates.push(gate(&frames[first][0]));
        for (index, (block, frames)) in blocks.iter().zip(&frames).enumerate() {
            let surface = id(block.surface.as_deref().unwrap_or("tarmac"));
            let surface = surface.map_err(|error| {
                error.within(format_args!("blocks[{}].surface", index.saturating_sub(first)))
            })?;
            built.pave(block, frames, spec.width_m, [surface, wall]);
            let (half_m, is_last) =
                (0.5 * spec.width_m as f32, index + 1 == first + spec.blocks.len());
            let section = Section {
                is_gap: block.gap,
                speed_mps: block.speed_mps,
                ..Section::new([half_m; 2], [half_m; 2], surface)
            }
            .with_margins([MARGIN_M; 2]);
            if index >= first {
                built.middle.extend(
                    frames[..frames.len() - 1].iter().step_by(2).map(|&frame| (frame, section)),
                );
                built
                    .gates
                    .extend((block.checkpoint || is_last).then(|| gate(&frames[frames.len() - 1])));
            }
        }
        Ok(built)
    }

    pub fn road(&self, spec: &CourseSpec, gates: &[Gate]) -> Result<Road, Error> {
        let (points, ups): (Vec<_>, Vec<_>) =
            self.middle.iter().map(|(frame, _)| (frame.middle, frame.up)).unzip();
        let (centre, sources) = Path::through_controls(&points, &ups, spec.closed, 1.0)?;
        Ok(super::road::assemble(
            centre,
            sources.iter().map(|it| self.middle[it.indices[0]].1).collect(),
            gates,
        ))
    }

    fn pave(
        &mut self,
        block: &BlockSpec,
        frames: &[Frame],
        width_m: f64,
        [surface, wall]: [u8; 2],
    ) {
        if block.gap {
            return;
        }
        let is_straight =
            [block.turn_deg, block.bank_deg, block.climb_deg, block.shift_m, block.rise_m]
                == [0.0; 5];
        let frames = if is_straight { &[frames[0], frames[frames.len() - 1]] } else { frames };
        let strips = if block.bank_deg == 0.0 && (block.turn_deg == 0.0 || frames[0].up.y > 0.9999)
        {
            1
        } else {
            (width_m / STRIP_M).ceil() as u32
        };
        let (first, columns) = (self.vertices.len() as u32 / 3, strips + 3);
        for frame in frames {
            let across = |strip: u32| {
                single(
                    frame.middle
                        + frame.right * (width_m * (f64::from(strip) / f64::from(strips) - 0.5)),
                )
            };
            let top = single(frame.up) * WALL_M;
            let row = [across(0) + top]
                .into_iter()
                .chain((0..=strips).map(across))
                .chain([across(strips) + top]);
            self.vertices.extend(row.flat_map(Vec3::to_array));
        }
        for (row, column) in (0..frames.len() as u32 - 1)
            .flat_map(|row| (0..columns - 1).map(move |column| (row, column)))
        {
            let (is_wall, here) =
                (column == 0 || column == columns - 2, first + row * columns + column);
            if !(is_wall && block.open) {
                self.indices.extend([
                    here,
                    here + 1,
                    here + columns + 1,
                    here,
                    here + columns + 1,
                    here + columns,
                ]);
                self.surfaces.extend([if is_wall { wall } else { surface }; 2]);
            }
        }
    }
}
