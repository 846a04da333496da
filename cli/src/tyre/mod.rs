//! `gripline tyre`.

mod eval;
mod plot;
mod summary;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use gripline::{Tyre, TyreForces, TyrePoint};

use crate::lookup;
use crate::output::{self, Format};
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
    /// Take the tyre as a car's left wheel has it: gaps filled, load and camber held in range
    #[arg(long)]
    on_car: bool,
}

pub fn run(arguments: &Arguments, format: Format) -> Result<()> {
    let (name, place) = (lookup::title(&arguments.tyre), || arguments.tyre.display().to_string());
    let mut tyre = lookup::tyre(&arguments.tyre)?;
    if arguments.on_car {
        tyre = tyre.on_car().with_context(place)?;
    }
    // Each result is worked out before the plot is written, so bad input leaves no file behind.
    let write_plot = || {
        let Some(path) = &arguments.plot else { return Ok(()) };
        let inputs = [Some(arguments.tyre.as_path()), arguments.eval.as_deref()];
        let svg = plot::figure(&name, &tyre).with_context(place)?.to_string();
        output::replace_file(path, &svg, &Vec::from_iter(inputs.into_iter().flatten()))
    };
    if let Some(points) = &arguments.eval {
        let evaluation = Evaluation::new(&tyre, points)?;
        write_plot()?;
        format.print(&evaluation)
    } else {
        let summary = Summary::new(&name, &tyre).with_context(place)?;
        write_plot()?;
        format.print(&summary)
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
