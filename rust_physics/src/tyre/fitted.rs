//! A tyre made fit for a car: its data checked, the gaps in it filled, and its valid range found.

use std::ops::RangeInclusive;

use super::coefficients::Coefficients;
use super::model::TyreModel;
use super::spec::{TyreLaw, TyreSpec};
use super::{rolling_fit, tir};
use crate::error::Error;
use crate::math::Bounded;

const USUAL_ROLLING_RESISTANCE: f32 = 0.012;
/// Relaxation lengths along and across, over the radius.
const USUAL_RELAXATION: [f32; 2] = [0.7, 1.4];
/// The greatest multiple of its nominal load at which a law is evaluated.
const MAX_LOAD_RATIO: f32 = 3.0;
const MAX_CAMBER_RAD: f32 = 0.25;
const PRESSURE_RANGE_PA: RangeInclusive<f32> = 20_000.0..=2e6;
/// No coefficient is followed past the load, camber or pressure where it has lost this share of its value.
const MOST_LOSS: f32 = 0.5;

/// One tyre on a wheel of a given size.
#[derive(Clone, Debug)]
pub(crate) struct FittedTyre {
    pub(super) spec: TyreSpec,
    pub(super) data: Coefficients,
    pub(super) radius_m: f32,
}

impl FittedTyre {
    /// A tyre with no size of its own takes the wheel's radius and rated load.
    pub fn new(spec: &TyreSpec, radius_m: f32, rated_load_n: f32) -> Result<Self, Error> {
        let mut data = match &spec.tir {
            Some(text) => tir::parse(text).map_err(|error| error.within("tir"))?,
            None => Coefficients::default(),
        };
        data.extend(&spec.coefficients).map_err(|error| error.within("coefficients"))?;
        Self::from_data(data, spec, radius_m, rated_load_n)
    }

    pub(super) fn from_data(
        mut data: Coefficients,
        spec: &TyreSpec,
        radius_m: f32,
        rated_load_n: f32,
    ) -> Result<Self, Error> {
        data.set("FNOMIN", data.positive("FNOMIN").unwrap_or(rated_load_n));
        data.set("UNLOADED_RADIUS", data.positive("UNLOADED_RADIUS").unwrap_or(radius_m));
        data.scale("LMUX", spec.grip);
        data.scale("LMUY", spec.grip);
        let rolling = data.positive("QSY1").unwrap_or(USUAL_ROLLING_RESISTANCE);
        data.set("QSY1", spec.rolling_resistance.unwrap_or(rolling));
        if spec.rolling_resistance.is_some() {
            (2..=8).for_each(|number| data.set(&format!("QSY{number}"), 0.0));
        }
        rolling_fit::restrain(&mut data);
        let mut tyre = Self { spec: spec.clone(), data, radius_m };
        if spec.law == TyreLaw::MagicFormula {
            tyre.check()?;
            tyre.fill_combined_slip();
        }
        Ok(tyre)
    }

    /// So many of it, as one tyre.
    #[must_use]
    pub fn side_by_side(mut self, count: f32) -> Self {
        for key in [
            "FNOMIN",
            "VERTICAL_STIFFNESS",
            "VERTICAL_DAMPING",
            "LONGITUDINAL_STIFFNESS",
            "LATERAL_STIFFNESS",
        ] {
            self.data.set(key, self.data.get(key) * count);
        }
        self
    }

    pub fn vertical_stiffness_n_per_m(&self) -> Option<f32> {
        self.data.positive("VERTICAL_STIFFNESS")
    }

    pub fn vertical_damping_ns_per_m(&self) -> Option<f32> {
        self.data.positive("VERTICAL_DAMPING")
    }

    /// A pressure from the tyre's data. Files that give theirs in bar or psi without saying so are
    /// not believed.
    pub(super) fn pressure_pa(&self, key: &str) -> Option<f32> {
        Some(self.data.get(key)).filter(|pressure_pa| PRESSURE_RANGE_PA.contains(pressure_pa))
    }

    pub(super) fn has_pressure_terms(&self) -> bool {
        self.spec.law == TyreLaw::MagicFormula
            && self.pressure_pa("NOMPRES").is_some()
            && self.data.has_pressure_terms()
    }

    /// How far below and above the nominal pressure its terms are followed, as shares of it.
    pub(super) fn dpi_range(&self) -> [f32; 2] {
        let nominal_pa = self.pressure_pa("NOMPRES").unwrap_or(1.0);
        let dpi = |key| self.pressure_pa(key).map(|pressure_pa| pressure_pa / nominal_pa - 1.0);
        // A sum of sizes bounds what a linear and a square term can do together.
        let size = |names: &[&str]| names.iter().map(|name| self.data.get(name).abs()).sum::<f32>();
        let steepest =
            [&["PPX1", "PPX2"][..], &["PPX3", "PPX4"], &["PPY1"], &["PPY2"], &["PPY3", "PPY4"]]
                .map(size)
                .into_iter()
                .fold(1.0, f32::at_least);
        let most = MOST_LOSS / steepest;
        [
            dpi("PRESMIN").unwrap_or(-most).within(-most, 0.0),
            dpi("PRESMAX").unwrap_or(most).within(0.0, most),
        ]
    }

    /// Refuses coefficients that no car could stand on.
    fn check(&self) -> Result<(), Error> {
        let get = |name| self.data.get(name);
        let cornering = get("PKY1") * get("LKY") * get("PKY2");
        let checks = [
            ("FNOMIN x LFZO", self.data.nominal_load_n(), 0.5..=1e6),
            ("PCX1 x LCX", get("PCX1") * get("LCX"), 0.5..=2.5),
            ("PCY1 x LCY", get("PCY1") * get("LCY"), 0.5..=2.5),
            ("the size of PDX1 x LMUX", (get("PDX1") * get("LMUX")).abs(), 0.01..=10.0),
            ("the size of PDY1 x LMUY", (get("PDY1") * get("LMUY")).abs(), 0.01..=10.0),
            ("PKX1 x LKX", get("PKX1") * get("LKX"), 1.0..=200.0),
            ("PKY1 x PKY2 x LKY (negative in ISO axes)", cornering, -1e4..=-0.5),
        ];
        for (name, value, range) in checks {
            if !range.contains(&value) {
                let (low, high) = range.into_inner();
                return Err(Error::data(format!("{name} is {value}; a car needs {low} to {high}")));
            }
        }
        let grip = TyreModel::new([self; 4]).grip_at_nominal_load(0.1);
        let forces = [grip.fx_n, grip.fy_n, grip.mx_nm, grip.mz_nm, grip.rolling_nm];
        if forces.iter().all(|force| force.lane(0).abs() < 100.0 * self.data.nominal_load_n()) {
            return Ok(());
        }
        Err(Error::data("the coefficients give forces over 100 times the load"))
    }

    /// Without combined-slip coefficients a tyre could brake and corner at full strength at once.
    /// These weights are `sqrt((1 + own^2) / (1 + own^2 + other^2))` in normalised slips, which
    /// tends to the friction ellipse.
    fn fill_combined_slip(&mut self) {
        let grip = TyreModel::new([self; 4]).grip_at_nominal_load(0.0);
        let (x, y) = (grip.sharpness_x.lane(0), grip.sharpness_y.lane(0));
        for (axis, own, other) in [('X', x, y), ('Y', y, x)] {
            let [slope, shield, shape] =
                [format!("RB{axis}1"), format!("RB{axis}2"), format!("RC{axis}1")];
            if self.data.get(&slope) * self.data.get(&shape) == 0.0 {
                self.data.set(&slope, other);
                self.data.set(&shield, own);
                self.data.set(&shape, 1.0);
            }
        }
    }

    pub(super) fn max_load_n(&self) -> f32 {
        let ratio = [("PDX1", "PDX2"), ("PDY1", "PDY2"), ("PKX1", "PKX2")]
            .map(|(nominal, slope)| -self.data.get(slope) / self.data.get(nominal))
            .into_iter()
            .filter(|&loss| loss > 0.0)
            .fold(MAX_LOAD_RATIO, |ratio, loss| ratio.at_most(1.0 + MOST_LOSS / loss));
        ratio * self.data.nominal_load_n()
    }

    pub(super) fn max_camber_rad(&self) -> f32 {
        let squared_loss = self.data.get("PDX3").abs().at_least(self.data.get("PDY3").abs());
        (self.data.positive("CAMMAX").unwrap_or(MAX_CAMBER_RAD))
            .at_most(MAX_CAMBER_RAD)
            .at_most((MOST_LOSS / squared_loss).sqrt())
            .at_most(MOST_LOSS / self.data.get("PKY3").abs())
    }

    /// Metres of carcass deflection for each newton, along and across. Relaxation length is this
    /// times slip stiffness, so it grows with load as measured tyres' does.
    pub(super) fn compliance(&self, stiffness_n: [f32; 2]) -> [f32; 2] {
        let data = &self.data;
        let radius_m = data.get("UNLOADED_RADIUS");
        let peak_load = data.get("PTY2");
        let fitted_m = [
            data.get("PTX1") * data.get("LSGKP") * data.get("LFZO") * radius_m,
            data.get("PTY1") * data.get("LSGAL") * data.get("LFZO") * radius_m * 2.0 * peak_load
                / (1.0 + peak_load * peak_load),
        ];
        let carcass = ["LONGITUDINAL_STIFFNESS", "LATERAL_STIFFNESS"].map(|key| data.positive(key));
        std::array::from_fn(|axis| {
            let length_m = (self.spec.relaxation_length_m.map(|lengths| lengths[axis]))
                .or(carcass[axis].map(|carcass| stiffness_n[axis] / carcass))
                .or(Some(fitted_m[axis]).filter(|&length_m| length_m > 0.0))
                .unwrap_or(USUAL_RELAXATION[axis] * self.radius_m);
            length_m.within(0.02, 3.0) / stiffness_n[axis]
        })
    }
}
