//! Ribbons and lines, which hosts draw every venue from.

use crate::ground::{Mesh, WallLine};
use crate::math::{Vec2, Vec3};

/// What a [`Strip`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StripKind {
    /// A length of road with one surface, or an arena's floor or a patch on it.
    Road,
    /// A kerb, just outside the road.
    Kerb,
    /// From one edge of the road out to its [limit](super::Circuit::limits_m), under any kerb.
    RunOff,
    /// The foot of a wall, with the circuit on its left. A line.
    Wall,
    /// The centre line, for a minimap. A line.
    CentreLine,
    /// The paint across the road at the start.
    StartLine,
    /// The foot of a solid pillar in an arena. A line.
    Pillar,
    /// Open country round a stage, or round a circuit that is not level.
    Land,
    /// One face of a snowbank.
    Bank,
    /// The paint across the road at the finish.
    FinishLine,
    /// The paint across the road where a split is timed.
    SplitLine,
    /// A white line on a pitch.
    Marking,
    /// The side, the underside or the end of a bridge.
    Bridge,
    /// The top or a side of a ramp in an arena.
    Ramp,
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
            Self::Bridge => "bridge",
            Self::Ramp => "ramp",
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
    /// How tall a wall or a pillar is. Otherwise 0.
    pub wall_height_m: f32,
}

impl Strip {
    pub(super) fn level(kind: StripKind, surface: u8, left: Vec<Vec2>, right: Vec<Vec2>) -> Self {
        Self { kind, surface, left, right, heights_m: Vec::new(), wall_height_m: 0.0 }
    }

    /// From each left and right point in the world.
    pub(super) fn raised(
        kind: StripKind,
        surface: u8,
        rungs: impl Iterator<Item = [Vec3<f64>; 2]>,
    ) -> Self {
        let mut strip = Self::level(kind, surface, Vec::new(), Vec::new());
        for [left, right] in rungs {
            strip.left.push(Vec2::from_world(left));
            strip.right.push(Vec2::from_world(right));
            strip.heights_m.push([left.y as f32, right.y as f32]);
        }
        if strip.heights_m.iter().all(|it| *it == [0.0; 2]) {
            strip.heights_m = Vec::new();
        }
        strip
    }

    pub(super) fn wall(surface: u8, wall: &WallLine) -> Self {
        let kind = if wall.has_lid { StripKind::Pillar } else { StripKind::Wall };
        Self {
            wall_height_m: wall.height_m,
            ..Self::raised(kind, surface, wall.foot.iter().map(|&it| [it; 2]))
        }
    }

    /// Each left and right point in the world.
    pub(super) fn rungs(&self) -> impl Iterator<Item = [Vec3; 2]> {
        (0..self.left.len()).map(|index| {
            let [left_m, right_m] = self.heights_m.get(index).copied().unwrap_or_default();
            [self.left[index].to_world(left_m), self.right[index].to_world(right_m)]
        })
    }
}

/// Each run of pieces with one value, and its first and last points.
pub(super) fn runs<T: PartialEq>(
    pieces: usize,
    value: impl Fn(usize) -> T,
) -> Vec<(T, [usize; 2])> {
    crate::road::spans(pieces, value).map(|(value, span)| (value, [span.start, span.end])).collect()
}

/// Ribbons as ground.
pub(super) fn mesh(strips: &[Strip]) -> Mesh {
    let (mut vertices, mut triangles, mut surfaces) = (Vec::new(), Vec::new(), Vec::new());
    for strip in strips {
        let first = vertices.len() as u32;
        vertices.extend(strip.rungs().flatten());
        for left in (first..vertices.len() as u32 - 2).step_by(2) {
            triangles.extend([[left, left + 1, left + 2], [left + 1, left + 3, left + 2]]);
        }
        surfaces.resize(triangles.len(), strip.surface);
    }
    Mesh::of(vertices, triangles, &surfaces)
}

/// A wall that stands on level ground.
pub(super) fn level_wall(
    foot: impl IntoIterator<Item = Vec2>,
    height_m: f32,
    has_lid: bool,
) -> WallLine {
    WallLine { foot: foot.into_iter().map(|it| it.at_height(0.0)).collect(), height_m, has_lid }
}
