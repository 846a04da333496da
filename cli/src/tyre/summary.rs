//! A tyre in a few figures, and what a car would make of it.

use std::fmt;

use anyhow::Result;
use gripline::{Tyre, TyreForces};
use serde::Serialize;

use super::{LOAD_RATIOS, finite_forces, heading, sweep, upright};

/// Peaks are looked for up to this slip ratio, and this slip angle in radians, either way.
const MAX_SLIP: f32 = 1.0;
const PEAK_SEARCH_STEPS: i16 = 1000;
/// Stiffness is the slope between this slip and its opposite.
const SMALL_SLIP: f32 = 0.001;
/// Slip both ways that is well within any measurement, so only a filled-in limit changes a force.
const GENTLE_COMBINED_SLIP: f32 = 0.05;

#[derive(Serialize)]
pub struct Summary {
    tyre: String,
    /// `None` at the nominal pressure.
    pressure_pa: Option<f32>,
    nominal_load_n: f32,
    loads: Vec<AtLoad>,
    /// The forces, of `fx` and `fy`, that have no combined-slip limit until a car adds one.
    combined_slip_filled_in: Vec<&'static str>,
    /// Why a car would refuse the tyre.
    unfit_for_car: Option<String>,
}

#[derive(Serialize)]
struct AtLoad {
    load_n: f32,
    /// Slip is the slip ratio.
    longitudinal: Curve,
    /// Slip is the slip angle, in radians.
    lateral: Curve,
}

/// Force against pure slip, by size and in whichever direction grips more.
#[derive(Serialize)]
struct Curve {
    peak_friction: f32,
    /// `None` if the force is still rising at `MAX_SLIP`.
    peak_slip: Option<f32>,
    stiffness_n: f32,
}

impl Summary {
    /// `nominal` is the same tyre at its nominal pressure, which a car never holds in.
    pub fn new(name: &str, tyre: &Tyre, nominal: &Tyre, pressure_pa: Option<f32>) -> Result<Self> {
        let nominal_load_n = tyre.nominal_load_n();
        let loads = LOAD_RATIOS.iter().map(|ratio| AtLoad::new(tyre, ratio * nominal_load_n));
        let on_car = nominal.on_car();
        Ok(Self {
            tyre: name.to_owned(),
            pressure_pa,
            nominal_load_n,
            loads: loads.collect::<Result<_>>()?,
            combined_slip_filled_in: on_car
                .iter()
                .flat_map(|car| filled_in(nominal, car))
                .collect(),
            unfit_for_car: on_car.err().map(|error| error.to_string()),
        })
    }
}

fn filled_in(tyre: &Tyre, on_car: &Tyre) -> impl Iterator<Item = &'static str> + use<> {
    // Mirroring turns the slip angle round, so each force is summed over both signs of it.
    let sizes_n = |tyre: &Tyre| {
        let at = |angle_rad| upright(tyre.nominal_load_n(), GENTLE_COMBINED_SLIP, angle_rad);
        let [left, right]: [TyreForces; 2] =
            [GENTLE_COMBINED_SLIP, -GENTLE_COMBINED_SLIP].map(|angle| tyre.forces(at(angle)));
        [left.fx_n.abs() + right.fx_n.abs(), left.fy_n.abs() + right.fy_n.abs()]
    };
    let pairs = sizes_n(tyre).into_iter().zip(sizes_n(on_car));
    ["fx", "fy"]
        .into_iter()
        .zip(pairs)
        .filter_map(|(name, (file, car))| (car < file).then_some(name))
}

impl AtLoad {
    fn new(tyre: &Tyre, load_n: f32) -> Result<Self> {
        let forces = |ratio, angle_rad| finite_forces(tyre, upright(load_n, ratio, angle_rad));
        Ok(Self {
            load_n,
            longitudinal: Curve::new(load_n, |slip| Ok(forces(slip, 0.0)?.fx_n))?,
            lateral: Curve::new(load_n, |slip| Ok(forces(0.0, slip)?.fy_n))?,
        })
    }
}

impl Curve {
    fn new(load_n: f32, force_n: impl Fn(f32) -> Result<f32>) -> Result<Self> {
        let (mut peak_n, mut peak_slip) = (0.0, MAX_SLIP);
        for slip in sweep(MAX_SLIP, PEAK_SEARCH_STEPS) {
            let size_n = force_n(slip)?.abs();
            if size_n > peak_n {
                (peak_n, peak_slip) = (size_n, slip.abs());
            }
        }
        Ok(Self {
            peak_friction: peak_n / load_n,
            peak_slip: (peak_slip < MAX_SLIP).then_some(peak_slip),
            stiffness_n: (force_n(SMALL_SLIP)? - force_n(-SMALL_SLIP)?).abs() / (2.0 * SMALL_SLIP),
        })
    }
}

impl Summary {
    fn write_row(
        &self,
        f: &mut fmt::Formatter,
        label: &str,
        decimals: usize,
        figure: impl Fn(&AtLoad) -> Option<f32>,
    ) -> fmt::Result {
        write!(f, "  {label:<28}")?;
        for load in &self.loads {
            match figure(load) {
                Some(figure) => write!(f, " {figure:>8.decimals$}")?,
                None => write!(f, " {:>8}", "none")?,
            }
        }
        writeln!(f)
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let heading = heading(&self.tyre, self.pressure_pa);
        writeln!(f, "{heading}, nominal load {:.0} N\n", self.nominal_load_n)?;
        self.write_row(f, "Load, N", 0, |at| Some(at.load_n))?;
        writeln!(f, "Driving and braking")?;
        self.write_row(f, "Peak friction", 2, |at| Some(at.longitudinal.peak_friction))?;
        self.write_row(f, "Slip ratio at the peak", 3, |at| at.longitudinal.peak_slip)?;
        self.write_row(f, "Slip stiffness, N", 0, |at| Some(at.longitudinal.stiffness_n))?;
        writeln!(f, "Cornering")?;
        self.write_row(f, "Peak friction", 2, |at| Some(at.lateral.peak_friction))?;
        self.write_row(f, "Slip angle at the peak, rad", 3, |at| at.lateral.peak_slip)?;
        self.write_row(f, "Cornering stiffness, N/rad", 0, |at| Some(at.lateral.stiffness_n))?;
        if !self.combined_slip_filled_in.is_empty() {
            let forces = self.combined_slip_filled_in.join(" and ");
            writeln!(f, "\nThe file has no combined-slip coefficients for {forces}.")?;
            writeln!(f, "A car fills them in, close to a friction ellipse; --on-car shows that.")?;
        }
        if let Some(reason) = &self.unfit_for_car {
            writeln!(f, "\nA car cannot use this tyre: {reason}.")?;
        }
        Ok(())
    }
}
