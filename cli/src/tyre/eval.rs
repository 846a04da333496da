//! `--eval`: a tyre's forces at each point of a CSV file.

use std::f64::consts::PI;
use std::fmt;
use std::path::Path;

use anyhow::{Context, Result};
use gripline::table::{Column, Row, Table};
use gripline::{Tyre, TyrePoint, text};
use serde::Serialize;

use super::finite_forces;

const MAX_BYTES: usize = 64 << 20;
const ANGLE_UNITS: &[(&str, f64)] = &[("rad", 1.0), ("deg", PI / 180.0), ("°", PI / 180.0)];
const COLUMNS: [Column; 4] = [
    Column { name: "fz", aliases: &[], units: &[("N", 1.0), ("kN", 1000.0)] },
    Column { name: "kappa", aliases: &[], units: &[("-", 1.0), ("%", 0.01)] },
    Column { name: "alpha", aliases: &[], units: ANGLE_UNITS },
    Column { name: "gamma", aliases: &[], units: ANGLE_UNITS },
];

#[derive(Serialize)]
pub struct Evaluation {
    points: Vec<Point>,
}

/// The inputs stay f64, so that they are printed with the digits that they were given with.
#[derive(Serialize)]
struct Point {
    fz: f64,
    kappa: f64,
    alpha: f64,
    gamma: f64,
    fx: f32,
    fy: f32,
    mz: f32,
}

impl Evaluation {
    pub fn new(tyre: &Tyre, path: &Path) -> Result<Self> {
        let evaluate = |Row { line, values }| {
            let [fz, kappa, alpha, gamma] = values;
            let [load_n, slip_ratio, slip_angle_rad, camber_rad] = values.map(|value| value as f32);
            let point = TyrePoint { load_n, slip_ratio, slip_angle_rad, camber_rad };
            let forces = finite_forces(tyre, point)
                .with_context(|| format!("{}: line {line}", path.display()))?;
            let (fx, fy, mz) = (forces.fx_n, forces.fy_n, forces.mz_nm);
            Ok(Point { fz, kappa, alpha, gamma, fx, fy, mz })
        };
        let table = Table::new(&text::read(path, MAX_BYTES)?, &COLUMNS);
        let rows = table.and_then(|table| table.rows(&COLUMNS));
        let points = rows.map_err(|error| error.within(path.display()))?.into_iter().map(evaluate);
        Ok(Self { points: points.collect::<Result<_>>()? })
    }
}

impl fmt::Display for Evaluation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "fz,kappa,alpha,gamma,fx,fy,mz")?;
        self.points.iter().try_for_each(|Point { fz, kappa, alpha, gamma, fx, fy, mz }| {
            writeln!(f, "{fz},{kappa},{alpha},{gamma},{fx},{fy},{mz}")
        })
    }
}
