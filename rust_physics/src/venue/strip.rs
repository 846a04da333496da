//! Ribbons and lines, which hosts draw every venue from.

use crate::math::Vec2;

/// What a [`Strip`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StripKind {
    /// A length of road with one surface, or an arena's floor or a patch on it.
    Road,
    /// A kerb, just outside the road.
    Kerb,
    /// From one edge of the road out to its [limit](Circuit::limits_m), under any kerb.
    RunOff,
    /// The foot of a wall, with the circuit on its left. A line.
    Wall,
    /// The centre line, for a minimap. A line.
    CentreLine,
    /// The paint across the road at the start.
    StartLine,
    /// The foot of a solid pillar in an arena. A line.
    Pillar,
    /// Open country round a stage.
    Land,
    /// One face of a snowbank.
    Bank,
    /// The paint across the road at the finish.
    FinishLine,
    /// The paint across the road where a split is timed.
    SplitLine,
    /// A white line on a pitch.
    Marking,
}

impl StripKind {
    /// In lower case, as in `run_off`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Road => "road",
            Self::Kerb => "kerb",
            Self::RunOff => "run_off",
            Self::Wall => "wall",
            Self::CentreLine => "centre_line",
            Self::StartLine => "start_line",
            Self::Pillar => "pillar",
            Self::Land => "land",
            Self::Marking => "marking",
            Self::Bank => "bank",
            Self::FinishLine => "finish_line",
            Self::SplitLine => "split_line",
        }
    }
}

/// A ribbon on the map, between two edges with as many points each. A line has the same points for
/// both. One that goes all the way round repeats its first point.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Strip {
    /// What it is.
    pub kind: StripKind,
    /// The id of its surface. A line has the road's.
    pub surface: u8,
    /// Its left edge, looking along it.
    pub left: Vec<Vec2>,
    /// Its right edge.
    pub right: Vec<Vec2>,
    /// The heights of each left and right point. It is empty on level ground.
    pub heights_m: Vec<[f32; 2]>,
}

impl Strip {
    pub(super) fn level(kind: StripKind, surface: u8, left: Vec<Vec2>, right: Vec<Vec2>) -> Self {
        Self { kind, surface, left, right, heights_m: Vec::new() }
    }

    pub(super) fn line(kind: StripKind, surface: u8, points: Vec<Vec2>) -> Self {
        Self::level(kind, surface, points.clone(), points)
    }
}

/// Each run of pieces with one value, and its first and last points.
pub(super) fn runs<T: PartialEq>(
    pieces: usize,
    value: impl Fn(usize) -> T,
) -> Vec<(T, [usize; 2])> {
    crate::road::spans(pieces, value).map(|(value, span)| (value, [span.start, span.end])).collect()
}
