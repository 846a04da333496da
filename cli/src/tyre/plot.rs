//! `--plot`: a tyre's curves in pure slip at several loads, and its friction ellipse.

use anyhow::Result;
use gripline::{Tyre, TyreForces};

use super::{LOAD_RATIOS, finite_forces, heading, sweep, upright};
use crate::chart::{Chart, Figure, Series};

const MAX_SLIP_RATIO: f32 = 0.6;
const MAX_SLIP_ANGLE_RAD: f32 = 0.4;
const STEPS: i16 = 150;
/// The friction ellipse has a curve for each of these slip angles and its opposite.
const ELLIPSE_ANGLES_RAD: [f32; 4] = [0.02, 0.05, 0.1, 0.2];
const KN_PER_N: f32 = 0.001;

pub fn figure(name: &str, tyre: &Tyre, pressure_pa: Option<f32>) -> Result<Figure> {
    let by_ratio = |force: fn(TyreForces) -> f32| {
        at_each_load(tyre, MAX_SLIP_RATIO, |load_n, slip| {
            finite_forces(tyre, upright(load_n, slip, 0.0)).map(force)
        })
    };
    let by_angle = |force: fn(TyreForces) -> f32| {
        at_each_load(tyre, MAX_SLIP_ANGLE_RAD, |load_n, slip| {
            finite_forces(tyre, upright(load_n, 0.0, slip)).map(force)
        })
    };
    let (ratio, angle) = ("Slip ratio", "Slip angle, rad");
    let charts = vec![
        Chart::new("Driving and braking", ratio, "Fx, kN", by_ratio(|f| f.fx_n * KN_PER_N)?),
        Chart::new("Cornering", angle, "Fy, kN", by_angle(|f| f.fy_n * KN_PER_N)?),
        Chart::new("Aligning moment", angle, "Mz, N m", by_angle(|f| f.mz_nm)?),
        friction_ellipse(tyre)?,
    ];
    Ok(Figure {
        title: heading(name, pressure_pa),
        subtitle: "Steady state at zero camber, in ISO axes: x forwards, y left, z up".to_owned(),
        charts,
    })
}

fn at_each_load(
    tyre: &Tyre,
    max_slip: f32,
    value: impl Fn(f32, f32) -> Result<f32>,
) -> Result<Vec<Series>> {
    let series = |ratio: &f32| {
        let load_n = ratio * tyre.nominal_load_n();
        let line = sweep(max_slip, STEPS).map(|slip| Ok([slip, value(load_n, slip)?]));
        Ok(Series { label: format!("Fz {load_n:.0} N"), lines: vec![line.collect::<Result<_>>()?] })
    };
    LOAD_RATIOS.iter().map(series).collect()
}

/// Each curve holds a slip angle while the wheel goes from locked to spinning.
fn friction_ellipse(tyre: &Tyre) -> Result<Chart> {
    let load_n = tyre.nominal_load_n();
    let line = |angle_rad| {
        // Squaring puts the points closest where the force changes fastest.
        let ratios = sweep(1.0, STEPS).map(|step| step * step.abs());
        let forces = ratios.map(|ratio| finite_forces(tyre, upright(load_n, ratio, angle_rad)));
        forces.map(|forces| forces.map(|f| [f.fx_n * KN_PER_N, f.fy_n * KN_PER_N])).collect()
    };
    let series = ELLIPSE_ANGLES_RAD.iter().map(|&angle_rad| {
        let lines = [angle_rad, -angle_rad].into_iter().map(line).collect::<Result<_>>()?;
        Ok(Series { label: format!("±{angle_rad} rad"), lines })
    });
    let title = format!("Friction ellipse at Fz {load_n:.0} N, by slip angle");
    Ok(Chart::new(&title, "Fx, kN", "Fy, kN", series.collect::<Result<_>>()?).with_equal_scales())
}
