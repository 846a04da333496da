//! A road: a path in three dimensions, with its widths and what lies along it.

use super::{Path, Place};
use crate::math::Bounded;

/// A car can be stood on road whose normal is within this cosine of upright. Past the second it needs speed to stay on.
const STANDABLE: f64 = 0.8;
const STEEP: f64 = 0.5;
/// A car is put back no nearer than this before what needs speed, nor this after a gap.
const RUN_UP_M: f64 = 100.0;
const LANDING_M: f64 = 6.0;
/// A car is beneath the road if it is this far below its plane, and this share of how far it is beside it.
const BENEATH_M: f64 = 2.0;
const BENEATH_SLOPE: f64 = 0.6;

/// The road from one point of its centre line to the next. Widths are along its surface, to the left and to the right.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Section {
    pub widths_m: [f32; 2],
    /// Out to the end of what can be driven on.
    pub limits_m: [f32; 2],
    /// The part that the racing line may use.
    pub line_m: [f32; 2],
    pub surface: u8,
    /// Whether there is no road here, but a jump.
    pub is_gap: bool,
    /// The speed that its maker gave for it.
    pub speed_mps: Option<f32>,
}

impl Section {
    pub fn new(widths_m: [f32; 2], limits_m: [f32; 2], surface: u8) -> Self {
        Self { widths_m, limits_m, line_m: widths_m, surface, is_gap: false, speed_mps: None }
    }

    /// Keeps the racing line this much further from each edge.
    #[must_use]
    pub fn with_margins(self, margins_m: [f32; 2]) -> Self {
        Self {
            line_m: [0, 1].map(|side| (self.widths_m[side] - margins_m[side]).at_least(0.0)),
            ..self
        }
    }
}

/// Where a road crosses itself on the level.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Junction {
    pub distance_m: f64,
    /// How far each way the other road overlaps it.
    pub shared_m: f64,
}

/// A venue's road, whether it came from a centre line, a stage or a mesh. Timing, bots, respawns and the grid all read it.
#[derive(Clone, Debug)]
pub struct Road {
    pub(crate) centre: Path,
    /// For each point of it.
    pub(crate) sections: Vec<Section>,
    pub(crate) junctions: Vec<Junction>,
    /// A car is still on the course this far beyond the limits.
    pub(crate) tolerance_m: f32,
    /// Not if it was drawn on the map alone, over ground that may rise and fall.
    pub(crate) has_heights: bool,
}

impl Road {
    /// Its middle, about every metre. Distance 0 is the start line. An open one runs on past its finish.
    pub fn centre(&self) -> &Path {
        &self.centre
    }

    /// From each point of that to its `[left, right]` edges, along its surface.
    pub fn widths_m(&self) -> impl ExactSizeIterator<Item = [f32; 2]> {
        self.sections.iter().map(|it| it.widths_m)
    }

    /// The same, out to the end of what can be driven on.
    pub fn limits_m(&self) -> impl ExactSizeIterator<Item = [f32; 2]> {
        self.sections.iter().map(|it| it.limits_m)
    }

    /// The id of its surface from each point to the next.
    pub fn surfaces(&self) -> impl ExactSizeIterator<Item = u8> {
        self.sections.iter().map(|it| it.surface)
    }

    /// Where each gap that must be jumped begins and ends.
    pub fn jumps_m(&self) -> impl Iterator<Item = [f64; 2]> {
        let gaps = super::notes::spans(self.sections.len(), |index| self.sections[index].is_gap)
            .filter(|it| it.0);
        gaps.map(|(_, span)| [span.start, span.end].map(|it| it as f64 * self.centre.spacing_m()))
    }

    /// The line of least curvature for a car of this width. See [`racing_line`](super::racing_line).
    ///
    /// # Errors
    /// If the car is wider than the road. The message says where.
    pub fn racing_line(&self, car_width_m: f32) -> Result<Path, crate::error::Error> {
        super::racing_line(&self.centre, &Vec::from_iter(self.widths_m()), car_width_m)
    }

    #[inline]
    pub(crate) fn section(&self, distance_m: f64) -> &Section {
        &self.sections[self.centre.between(distance_m).indices[0]]
    }

    /// Whether a car must keep its speed up here: in a jump, a loop or a wallride.
    pub(crate) fn needs_speed(&self, index: usize) -> bool {
        self.sections[index].is_gap || self.centre.frames()[index].up.y < STEEP
    }

    pub(super) fn is_standable(&self, distance_m: f64) -> bool {
        let index = self.centre.between(distance_m).indices[0];
        !self.sections[index].is_gap && self.centre.frames()[index].up.y > STANDABLE
    }

    /// Whether a car that is put down here can stand, and can gather speed for what is ahead.
    pub(crate) fn suits_a_restart(&self, distance_m: f64) -> bool {
        let index = |ahead_m: f64| self.centre.between(distance_m + ahead_m).indices[0];
        let mut ahead_m = (0..(RUN_UP_M / 2.0) as u32).map(|step| 2.0 * f64::from(step));
        self.is_standable(distance_m)
            && self.is_standable(distance_m - LANDING_M)
            && !ahead_m.any(|it| self.needs_speed(index(it)))
    }
}

impl Place {
    /// Whether it is under a road that has these widths, as after a fall from a bridge.
    #[inline]
    pub(crate) fn is_beneath(&self, [left_m, right_m]: [f32; 2]) -> bool {
        let beside_m = (self.offset_m - f64::from(left_m))
            .at_least(-self.offset_m - f64::from(right_m))
            .at_least(0.0);
        self.height_m < -BENEATH_M - BENEATH_SLOPE * beside_m
    }
}
