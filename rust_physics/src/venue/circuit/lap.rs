//! What a spec says along the lap: the centre line, widths, surfaces and sectors, turned and
//! mirrored as it asks.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::spec::CircuitSpec;
use crate::error::Error;
use crate::files::text::excerpt;
use crate::math::{Vec2, Vec3};
use crate::road::{Between, Path};

const SPACING_M: f64 = 1.0;
/// Control points closer than this are one point, so that rounding in a file makes no kink.
const SAME_POINT_M: f64 = 0.5;
const LENGTH_M: RangeInclusive<f64> = 60.0..=50_000.0;
const USUAL_SECTORS: u8 = 3;

/// One of a spec's points, turned and mirrored.
#[derive(Clone, Copy)]
struct Control {
    position: Vec3<f64>,
    widths_m: [f64; 2],
    banking_rad: f64,
}

/// The centre line, and what is given at each of its points.
pub(super) struct Lap {
    /// It is not yet banked, and its heights are not yet smoothed.
    pub centre: Path,
    pub widths_m: Vec<[f64; 2]>,
    pub banking_rad: Vec<f64>,
}

pub(super) fn new(spec: &CircuitSpec) -> Result<Lap, Error> {
    let control = |(index, point): (usize, &Vec<f64>)| {
        let [left_m, right_m] = match point[2..] {
            [left_m, right_m] => [left_m, right_m],
            [width_m] => [0.5 * width_m; 2],
            _ => [0.5 * spec.width_m; 2],
        };
        let [height_m, banking_rad] = [&spec.heights_m, &spec.banking_rad]
            .map(|it| it.get(index).copied().filter(|_| !spec.level).unwrap_or(0.0));
        let position = Vec2::new(if spec.mirrored { -point[0] } else { point[0] }, point[1])
            .at_height(height_m);
        match spec.reversed == spec.mirrored {
            true => Control { position, widths_m: [left_m, right_m], banking_rad },
            false => {
                Control { position, widths_m: [right_m, left_m], banking_rad: 0.0 - banking_rad }
            }
        }
    };
    let mut controls: Vec<_> = spec.points.iter().enumerate().map(control).collect();
    let is_same = |a: &Control, b: &Control| {
        Vec2::from_world(a.position - b.position).length() < SAME_POINT_M
    };
    controls.dedup_by(|this, before| is_same(this, before));
    while controls.len() > 1 && is_same(&controls[0], &controls[controls.len() - 1]) {
        controls.pop();
    }
    if spec.reversed {
        controls[1..].reverse();
    }
    let points: Vec<_> = controls.iter().map(|it| it.position).collect();
    let polygon_m = perimeter_m(&Vec::from_iter(points.iter().copied().map(Vec2::from_world)));
    if polygon_m > *LENGTH_M.end() || points.len() < 3 {
        check_length(polygon_m)?;
    }
    let (centre, sources) = Path::through_controls(&points, &[], true, SPACING_M)?;
    check_length(centre.length_m())?;
    let value = |&Between { indices, share }: &Between, of: &dyn Fn(&Control) -> f64| {
        let [from, to] = indices.map(|index| of(&controls[index]));
        from + (to - from) * share
    };
    Ok(Lap {
        widths_m: sources
            .iter()
            .map(|source| [0, 1].map(|side| value(source, &|it| it.widths_m[side])))
            .collect(),
        banking_rad: sources.iter().map(|source| value(source, &|it| it.banking_rad)).collect(),
        centre,
    })
}

pub(super) fn perimeter_m(points: &[Vec2]) -> f64 {
    points.iter().zip(points.iter().cycle().skip(1)).map(|(&a, &b)| (b - a).length()).sum()
}

pub(super) fn check_length(length_m: f64) -> Result<(), Error> {
    let (least_m, most_m) = LENGTH_M.into_inner();
    match LENGTH_M.contains(&length_m) {
        true => Ok(()),
        false => Err(Error::data(format!(
            "the lap is {length_m:.1} m long; it must be from {least_m} to {most_m} m"
        ))),
    }
}

/// A surface's id, from its name in any letter case.
pub(super) fn surface_id(ids: &BTreeMap<String, u8>, name: &str) -> Result<u8, Error> {
    let alike = || ids.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim()));
    ids.get_key_value(name).or_else(alike).map(|(_, &id)| id).ok_or_else(|| {
        let known = ids.keys().map(|name| excerpt(name)).collect::<Vec<_>>().join(", ");
        Error::data(format!("\"{}\" is not a surface; there are {known}", excerpt(name)))
    })
}

/// The surface from each point to the next.
pub(super) fn surfaces(
    spec: &CircuitSpec,
    centre: &Path,
    ids: &BTreeMap<String, u8>,
) -> Result<Vec<u8>, Error> {
    let road = surface_id(ids, &spec.surface).map_err(|error| error.within("surface"))?;
    let (count, length_m) = (centre.points().len(), centre.length_m());
    let mut surfaces = vec![road; count];
    for (index, stretch) in spec.stretches.iter().enumerate() {
        let id = surface_id(ids, &stretch.surface)
            .map_err(|error| error.within(format_args!("stretches[{index}].surface")))?;
        if stretch.from_m >= length_m {
            return Err(Error::data(format!(
                "stretches[{index}].from_m is {:?}; the lap is {length_m:.1} m long",
                stretch.from_m
            )));
        }
        let [from, to] = [stretch.from_m, stretch.to_m]
            .map(|at_m| ((at_m / centre.spacing_m() + 0.5) as usize).min(count));
        if stretch.from_m <= stretch.to_m {
            surfaces[from..to].fill(id);
        } else {
            surfaces[from..].fill(id);
            surfaces[..to].fill(id);
        }
    }
    if spec.reversed {
        surfaces.reverse();
    }
    Ok(surfaces)
}

pub(super) fn sectors_m(spec: &CircuitSpec, length_m: f64) -> Result<Vec<f64>, Error> {
    let Some(ends_m) = &spec.sectors_m else {
        let end_m = |sector| length_m * f64::from(sector) / f64::from(USUAL_SECTORS);
        return Ok((1..USUAL_SECTORS).map(end_m).collect());
    };
    let mut start_m = 0.0;
    for (index, &end_m) in ends_m.iter().enumerate() {
        if !(start_m < end_m && end_m < length_m) {
            return Err(Error::data(format!(
                "sectors_m[{index}] is {end_m:?}; it must be over {start_m} and under the lap's \
                 {length_m:.1} m"
            )));
        }
        start_m = end_m;
    }
    Ok(match spec.reversed {
        true => ends_m.iter().rev().map(|end_m| length_m - end_m).collect(),
        false => ends_m.clone(),
    })
}
