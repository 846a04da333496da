//! `gripline tyre`.

mod eval;
mod plot;
mod summary;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use gripline::{Tyre, TyreForces, TyrePoint};

use crate::files;
use crate::output::Format;
use crate::{lookup, quantity};
use eval::Evaluation;
use summary::Summary;

/// The loads that are summarised and plotted, over the nominal load.
const LOAD_RATIOS: [f32; 3] = [0.5, 1.0, 1.5];

#[derive(clap::Args)]
pub struct Arguments {
    /// A .tir file, or a built-in tyre's name
    tyre: PathBuf,
    /// Print the forces at each fz,kappa,alpha,gamma of a CSV file (N, ratio, rad, rad)
    #[arg(long, value_name = "POINTS.csv")]
    eval: Option<PathBuf>,
    /// Draw the force curves and the friction ellipse
    #[arg(long, value_name = "OUT.svg")]
    plot: Option<PathBuf>,
    /// Take the tyre as a car's left wheel has it: gaps filled; load, camber and pressure held in range
    #[arg(long)]
    on_car: bool,
    /// Inflate it to this, above the air's own pressure: in Pa, or as 240kPa, 2.4bar or 35psi
    #[arg(long, value_name = "PA", value_parser = quantity::pascals, allow_hyphen_values = true)]
    pressure: Option<f32>,
}

pub fn run(arguments: &Arguments, format: Format) -> Result<()> {
    let (name, place) = (lookup::title(&arguments.tyre), || arguments.tyre.display().to_string());
    let nominal = lookup::tyre(&arguments.tyre)?;
    let inflated = match arguments.pressure {
        Some(pressure_pa) => nominal.at_pressure(pressure_pa).with_context(place)?,
        None => nominal.clone(),
    };
    // A car holds pressure in range too, so the tyre is inflated before it is fitted.
    let mount = |tyre: Tyre| if arguments.on_car { tyre.on_car() } else { Ok(tyre) };
    let (nominal, tyre) =
        (mount(nominal).with_context(place)?, mount(inflated).with_context(place)?);
    // Each result is worked out before the plot is written, so bad input leaves no file behind.
    let write_plot = || {
        let Some(path) = &arguments.plot else { return Ok(()) };
        let svg = plot::figure(&name, &tyre, arguments.pressure).with_context(place)?.to_string();
        files::replace_file(path, svg.as_bytes())
    };
    if let Some(points) = &arguments.eval {
        let evaluation = Evaluation::new(&tyre, points)?;
        write_plot()?;
        format.print(&evaluation)
    } else {
        let summary =
            Summary::new(&name, &tyre, &nominal, arguments.pressure).with_context(place)?;
        write_plot()?;
        format.print(&summary)
    }
}

/// A tyre's name in a heading, with its pressure if one was asked for.
fn heading(name: &str, pressure_pa: Option<f32>) -> String {
    match pressure_pa {
        Some(pressure_pa) => format!("Tyre: {name} at {:.0} kPa", pressure_pa / 1000.0),
        None => format!("Tyre: {name}"),
    }
}

/// An upright tyre's operating point.
fn upright(load_n: f32, slip_ratio: f32, slip_angle_rad: f32) -> TyrePoint {
    TyrePoint { load_n, slip_ratio, slip_angle_rad, camber_rad: 0.0 }
}

/// The forces, if the formula has an answer. Far from where it was fitted it can overflow.
fn finite_forces(tyre: &Tyre, point: TyrePoint) -> Result<TyreForces> {
    let forces = tyre.forces(point);
    let TyrePoint { load_n, slip_ratio, slip_angle_rad, camber_rad } = point;
    ensure!(
        [forces.fx_n, forces.fy_n, forces.mz_nm].iter().all(|force| force.is_finite()),
        "the tyre's formula has no finite result at fz {load_n:?}, kappa {slip_ratio:?}, \
         alpha {slip_angle_rad:?}, gamma {camber_rad:?}"
    );
    Ok(forces)
}

/// Evenly spaced values from `-limit` to `limit`, with zero among them.
fn sweep(limit: f32, steps_each_way: i16) -> impl Iterator<Item = f32> {
    (-steps_each_way..=steps_each_way)
        .map(move |step| limit * f32::from(step) / f32::from(steps_each_way))
}
