//! A circuit's heights and banking, and the ground that they make.

use super::Circuit;
use super::crossing::Crossing;
use super::lap::Lap;
use crate::error::Error;
use crate::ground::{Ribbon, Spot};
use crate::math::{Bounded, Vec2, Vec3, eased};
use crate::road::{Between, Path, smoothed};

/// Heights and banking are smoothed with a spread of 4 m, which takes out the corners between given points.
const SMOOTHING_PASSES: usize = 32;
/// Roads that cross on the level are brought into one plane over this distance.
const LEVELLING_M: f64 = 50.0;
const STEEPEST: f64 = 1.0;
/// The banking runs on this far past the road's edge, under any kerb. The run-off then eases to level over this width.
const KERB_M: f64 = 1.0;
const EASING_M: f64 = 4.0;
/// A point this far under the ground still belongs to it. Under a bridge, only one that is within its deck does.
const UNDER_M: f64 = 2.5;
pub(super) const DECK_M: f64 = 0.8;
/// Two layers within this of each other are one.
const SAME_LAYER_M: f64 = 1.5;

/// The ground across one point of the centre line.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Rib {
    pub height_m: f64,
    /// The tangent of the banking.
    tilt: f64,
    /// How each of those changes for each metre of the map, and how the line bends on the map.
    slope: f64,
    twist: f64,
    curvature: f64,
    /// Whether another stretch may lie over or under it, and whether it is on a bridge.
    is_shared: bool,
    pub is_on_bridge: bool,
}

/// The centre line with its banking, and a rib for each of its points. A level circuit at height 0 has no ribs.
pub(super) fn build(lap: &Lap, crossings: &[Crossing]) -> Result<(Path, Vec<Rib>), Error> {
    let (line, count) = (&lap.centre, lap.banking_rad.len());
    let heights_m: Vec<_> = line.frames().iter().map(|it| it.position.y).collect();
    if heights_m.iter().chain(&lap.banking_rad).all(|&it| it == 0.0) {
        return Ok((line.clone(), Vec::new()));
    }
    let pairs = smoothed(&heights_m, true, SMOOTHING_PASSES).into_iter().zip(smoothed(
        &lap.banking_rad,
        true,
        SMOOTHING_PASSES,
    ));
    let mut ribs: Vec<_> = pairs
        .map(|(height_m, banking_rad)| Rib {
            height_m,
            tilt: libm::tan(banking_rad),
            ..Rib::default()
        })
        .collect();
    for crossing in crossings {
        mark(&mut ribs, line, crossing);
    }
    for index in 0..count {
        let [before, after] = [count - 1, 1].map(|step| (index + step) % count);
        let per_m = 1.0 / (line.points()[after] - line.points()[before]).length();
        ribs[index].slope = (ribs[after].height_m - ribs[before].height_m) * per_m;
        ribs[index].twist = (ribs[after].tilt - ribs[before].tilt) * per_m;
        ribs[index].curvature = line.directions()[before].cross(line.directions()[after]) * per_m;
    }
    match ribs.iter().position(|it| it.slope.is_nan() || it.slope.abs() > STEEPEST) {
        None => Ok((
            line.raised(|index| ribs[index].height_m, |index| libm::atan(ribs[index].tilt)),
            ribs,
        )),
        Some(index) => Err(Error::data(format!(
            "the road is steeper than 45 degrees {}; check its heights, or set level to leave them out",
            line.locate(index as f64 * line.spacing_m())
        ))),
    }
}

/// Notes which ribs are at a crossing. If that is on the level, it brings them into the plane that holds both centre lines.
fn mark(ribs: &mut [Rib], line: &Path, crossing: &Crossing) {
    let [a, b] = crossing.distances_m.map(|at_m| line.frame(at_m));
    let (middle, normal) = (a.position.lerp(b.position, 0.5), a.forward.cross(b.forward));
    let gradient = Vec2::from_world(normal) * (-1.0 / normal.y);
    for (index, rib) in ribs.iter_mut().enumerate() {
        let beyond_m = crossing.distances_m.map(|at_m| {
            line.ahead_m(at_m, index as f64 * line.spacing_m()).abs() - crossing.reach_m
        });
        rib.is_shared |= beyond_m[0].at_most(beyond_m[1]) < 2.0 * line.spacing_m();
        rib.is_on_bridge |= crossing.upper.is_some_and(|pass| beyond_m[pass] < 0.0);
        let share = if crossing.upper.is_some() {
            0.0
        } else {
            1.0 - eased(beyond_m[0].at_most(beyond_m[1]) / LEVELLING_M)
        };
        rib.height_m += (middle.y + gradient.dot(line.points()[index] - Vec2::from_world(middle))
            - rib.height_m)
            * share;
        rib.tilt += (gradient.dot(line.directions()[index].left()) - rib.tilt) * share;
    }
}

/// The offset that would rise as far if the banking never eased, and how that grows with the real one.
#[inline]
fn banked_m(offset_m: f64, width_m: f64) -> (f64, f64) {
    let share = ((offset_m.abs() - width_m - KERB_M) / EASING_M).within(0.0, 1.0);
    (
        (offset_m.abs().at_most(width_m + KERB_M) + EASING_M * share * (1.0 - 0.5 * share))
            .copysign(offset_m),
        1.0 - share,
    )
}

impl Circuit {
    /// Whether it lies flat at height 0, with no banking.
    pub fn is_level(&self) -> bool {
        self.ribs.is_empty()
    }

    /// The ground this far to the left of a point of the centre line.
    pub(super) fn beside(&self, index: usize, offset_m: f32) -> Vec3<f64> {
        let (centre, width_m) = (self.centre(), self.widths_m[index][usize::from(offset_m < 0.0)]);
        let height_m = self
            .ribs
            .get(index)
            .map_or(0.0, |it| it.height_m + it.tilt * banked_m(offset_m.into(), width_m.into()).0);
        (centre.points()[index] + centre.directions()[index].left() * f64::from(offset_m))
            .at_height(height_m)
    }

    /// The ends of the run-off, to the left and to the right of a point.
    pub(super) fn rim(&self, index: usize) -> [Vec3<f64>; 2] {
        [self.beside(index, self.limits_m[index][0]), self.beside(index, -self.limits_m[index][1])]
    }

    /// The ground at a point that lies between two ribs, and how far outside the road that is, unless it is past the run-off.
    #[inline]
    fn spot_between(&self, point: Vec2, between: Between) -> Option<(Spot, f64)> {
        let (side, (way, offset_m)) =
            (|offset_m: f64| usize::from(offset_m < 0.0), self.centre().beside(point, between));
        let (Between { indices: [from, to], share }, side) = (between, side(offset_m));
        let here = |from: f64, to: f64| from + (to - from) * share;
        let edge_m = |all: &[[f32; 2]]| here(all[from][side].into(), all[to][side].into());
        if offset_m.abs() > edge_m(&self.limits_m) {
            return None;
        }
        let (a, b, width_m) = (&self.ribs[from], &self.ribs[to], edge_m(&self.widths_m));
        let ((banked_m, banked), tilt, outside_m) =
            (banked_m(offset_m, width_m), here(a.tilt, b.tilt), offset_m.abs() - width_m);
        let stretch = (1.0 - here(a.curvature, b.curvature) * offset_m).at_least(0.2);
        let gradient = way
            * ((here(a.slope, b.slope) + here(a.twist, b.twist) * banked_m) / stretch)
            + way.left() * (tilt * banked);
        let surface = match outside_m {
            ..=0.0 => self.road_surfaces[from],
            _ if outside_m < edge_m(&self.kerbs_m) => self.kerb_surface,
            _ => self.run_off_surface,
        };
        Some((
            Spot {
                height_m: here(a.height_m, b.height_m) + tilt * banked_m,
                normal: (-gradient).to_world(1.0).normalised(),
                surface,
            },
            outside_m,
        ))
    }

    /// The highest layer that a point is over. Of two that meet on the level, it is the one whose road is nearer.
    #[cold]
    fn spot_anywhere(&self, point: Vec3<f64>, near_m: &mut Option<f64>) -> Option<Spot> {
        let (map, mut best) = (Vec2::from_world(point), None::<(Spot, f64)>);
        *near_m = None;
        for between in self.pieces_at(map) {
            let under_m = if between.indices.iter().any(|&it| self.ribs[it].is_on_bridge) {
                DECK_M
            } else {
                UNDER_M
            };
            let is_better = |(spot, outside_m): &(Spot, f64)| {
                best.is_none_or(|it| {
                    if (spot.height_m - it.0.height_m).abs() < SAME_LAYER_M {
                        *outside_m < it.1
                    } else {
                        spot.height_m > it.0.height_m
                    }
                })
            };
            if let Some(found) = self
                .spot_between(map, between)
                .filter(|it| it.0.height_m - under_m < point.y)
                .filter(is_better)
            {
                (best, *near_m) =
                    (Some(found), Some(between.indices[0] as f64 * self.centre().spacing_m()));
            }
        }
        best.map(|it| it.0)
    }
}

impl Ribbon for Circuit {
    #[inline]
    fn spot(&self, point: Vec3<f64>, near_m: &mut Option<f64>) -> Option<Spot> {
        let (map, centre) = (Vec2::from_world(point), self.centre());
        let between = near_m.map(|it| centre.walk(it, |index| centre.past_m(map, index)));
        // The walk stops short if the point is far from where it was.
        let between = between
            .filter(|it| it.share > 0.0 && it.share < 1.0 && !self.ribs[it.indices[0]].is_shared);
        match between.and_then(|it| Some((it, self.spot_between(map, it)?.0))) {
            Some((between, spot)) => {
                *near_m = Some((between.indices[0] as f64 + between.share) * centre.spacing_m());
                Some(spot).filter(|it| it.height_m - UNDER_M < point.y)
            }
            None => self.spot_anywhere(point, near_m),
        }
    }

    fn is_endless(&self) -> bool {
        false
    }
}
