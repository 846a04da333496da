//! Where a line crosses itself, as seen from above.

use super::cells::{self, Cells};
use crate::error::Error;
use crate::road::Path;

const MAX_CROSSINGS: usize = 64;
const CELL_M: f64 = 4.0;
/// More metres of road than this in one cell can only be laid on top of each other.
const MAX_IN_A_CELL: usize = 200;
/// Pieces are lengthened by this share at each end, so that rounding cannot hide a crossing that
/// falls on a point of both.
const OVERLAP_SHARE: f64 = 1e-3;
/// Finds that are this close together along both roads are one crossing.
const SAME_CROSSING_M: f64 = 2.0;
/// Roads that cross at least this far above each other make a bridge.
pub(super) const BRIDGE_M: f64 = 3.0;

/// What `take` makes of each, from the distance along the line on its first pass and on its second.
pub(super) fn find<T>(
    centre: &Path,
    take: impl Fn([f64; 2]) -> Result<T, Error>,
) -> Result<Vec<T>, Error> {
    let (points, spacing_m) = (centre.points(), centre.spacing_m());
    let (count, pieces) = (points.len(), points.len() - usize::from(!centre.is_closed()));
    let piece = |index: usize| {
        [-OVERLAP_SHARE, 1.0 + OVERLAP_SHARE]
            .map(|share| points[index].lerp(points[(index + 1) % count], share))
    };
    let cells = Cells::new(CELL_M, (0..pieces).map(|index| cells::bounds(&piece(index))));
    let (mut found, mut taken) = (Vec::<[f64; 2]>::new(), Vec::new());
    for (first, &point) in points.iter().enumerate().take(pieces) {
        if cells.at(point).count() > MAX_IN_A_CELL {
            let place = centre.locate(first as f64 * spacing_m);
            return Err(Error::data(format!("many stretches overlap {place}; give one lap only")));
        }
        let is_later = |&second: &usize| second > first + 1 && second + 1 < first + count;
        for second in cells.near(cells::bounds(&piece(first))).filter(is_later) {
            let Some(shares) = cells::intersection(piece(first), piece(second)) else { continue };
            let distances_m = [(first, shares[0]), (second, shares[1])]
                .map(|(index, share)| (index as f64 + share) * spacing_m);
            if found.iter().any(|it| {
                (it[0] - distances_m[0]).abs() + (it[1] - distances_m[1]).abs() < SAME_CROSSING_M
            }) {
                continue;
            } else if found.len() == MAX_CROSSINGS {
                let place = centre.locate(distances_m[0]);
                return Err(Error::data(format!(
                    "the crossing {place}, is one more than the limit of {MAX_CROSSINGS}"
                )));
            }
            found.push(distances_m);
            taken.push(take(distances_m)?);
        }
    }
    Ok(taken)
}

/// How far along each of two roads their edges part, for each metre that those are from its middle.
pub(super) fn parting(centre: &Path, distances_m: [f64; 2]) -> f64 {
    let [a, b] = distances_m.map(|at_m| centre.direction(at_m));
    // One over the tangent of half the angle.
    (1.0 + a.dot(b).abs()) / a.cross(b).abs()
}
