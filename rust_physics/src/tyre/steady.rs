//! One tyre on a test bench, rolling steadily.

use std::path::Path;

use super::coefficients::Coefficients;
use super::fitted::FittedTyre;
use super::magic_formula::MagicFormula;
use super::model::TyreModel;
use super::slip::{Grip, Slip};
use super::spec::TyreSpec;
use super::{rolling_fit, tir};
use crate::error::Error;
use crate::files::text;
use crate::math::{Bounded, Lanes};

/// The radius given to a file that has none, when it is made fit for a car.
const USUAL_RADIUS_M: f32 = 0.3;

/// An operating point, in ISO W axes: x forwards, y left, z up. It will gain no fields.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TyrePoint {
    /// Fz.
    pub load_n: f32,
    /// Kappa. Positive gives a positive `fx_n`.
    pub slip_ratio: f32,
    /// Alpha. Positive gives a negative `fy_n`.
    pub slip_angle_rad: f32,
    /// Gamma. Positive leans the wheel to the right.
    pub camber_rad: f32,
}

/// What the road does to the tyre at a [`TyrePoint`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct TyreForces {
    /// Longitudinal force.
    pub fx_n: f32,
    /// Lateral force.
    pub fy_n: f32,
    /// Overturning moment.
    pub mx_nm: f32,
    /// Rolling resistance moment, at 16.7 m/s.
    pub my_nm: f32,
    /// Aligning moment.
    pub mz_nm: f32,
}

/// A tyre by itself, evaluated by the vector code that cars use.
#[derive(Clone, Debug)]
pub struct Tyre {
    data: Coefficients,
    law: Law,
    /// Pressure over the nominal pressure, less one.
    dpi: f32,
}

#[derive(Clone, Debug)]
enum Law {
    AsMeasured(Box<MagicFormula>),
    OnCar(Box<TyreModel>),
}

impl Tyre {
    /// Reads the text of a .tir file. The tyre is as the file has it: nothing is clamped, mirrored
    /// or filled in, and it is at its nominal pressure.
    ///
    /// # Errors
    /// If the text is malformed. The message names the line.
    pub fn from_tir(text: &str) -> Result<Self, Error> {
        let data = tir::parse(text)?;
        let formula = MagicFormula::new([&data; 4], f32::NEG_INFINITY);
        Ok(Self { data, law: Law::AsMeasured(Box::new(formula)), dpi: 0.0 })
    }

    /// [`Tyre::from_tir`] on a file.
    ///
    /// # Errors
    /// If the file cannot be read or is malformed. The message names the file and line.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        Self::from_tir(&text::read(path, text::MAX_FILE_BYTES)?)
            .map_err(|error| error.within(path.display()))
    }

    /// This tyre as a car's left wheel would have it: with a combined-slip limit if the file gives
    /// none, and with load and camber held to the range where its coefficients make sense.
    ///
    /// # Errors
    /// If a car could not run on it.
    pub fn on_car(&self) -> Result<Self, Error> {
        if let Law::OnCar(_) = self.law {
            return Ok(self.clone());
        }
        let radius_m = self.data.positive("UNLOADED_RADIUS").unwrap_or(USUAL_RADIUS_M);
        let spec = TyreSpec::default();
        FittedTyre::from_data(self.data.clone(), &spec, radius_m, self.nominal_load_n()).map(
            |fitted| {
                let [least, most] = fitted.dpi_range();
                Self { dpi: self.dpi.within(least, most), ..Self::fitted(&fitted) }
            },
        )
    }

    pub(crate) fn fitted(tyre: &FittedTyre) -> Self {
        Self {
            data: tyre.data.clone(),
            law: Law::OnCar(Box::new(TyreModel::new([tyre; 4]))),
            dpi: 0.0,
        }
    }

    /// This tyre at another pressure, above the air's own, by its own pressure terms.
    ///
    /// # Errors
    /// If it has none, or the pressure is not from a tenth to ten times the nominal one.
    pub fn at_pressure(&self, pressure_pa: f32) -> Result<Self, Error> {
        if !self.data.has_pressure_terms() {
            return Err(Error::data(
                "the tyre has no pressure terms: they are NOMPRES, with PPX1 and the like",
            ));
        }
        let nominal_pa = self.data.get("NOMPRES");
        let (least, most) = (0.1 * nominal_pa, 10.0 * nominal_pa);
        if !(least..=most).contains(&pressure_pa) {
            return Err(Error::data(format!(
                "the pressure is {pressure_pa} Pa; it must be from {least:.0} to {most:.0}"
            )));
        }
        Ok(Self { dpi: pressure_pa / nominal_pa - 1.0, ..self.clone() })
    }

    /// The load that the tyre's data is centred on.
    pub fn nominal_load_n(&self) -> f32 {
        self.data.nominal_load_n()
    }

    /// What to tell a person, if a car would not follow its rolling resistance at speed.
    pub fn warning(&self) -> Option<String> {
        rolling_fit::warning(&self.data)
    }

    fn grip(&self, slip: &Slip) -> Grip {
        match &self.law {
            Law::AsMeasured(formula) => formula.grip(slip),
            Law::OnCar(model) => model.grip(slip),
        }
    }

    /// The forces in steady state. There are none at zero or negative load.
    pub fn forces(&self, point: TyrePoint) -> TyreForces {
        if point.load_n <= 0.0 {
            return TyreForces::default();
        }
        let slip = Slip {
            dpi: self.dpi.into(),
            ..Slip::steady(
                point.load_n.into(),
                point.slip_ratio.into(),
                point.slip_angle_rad.into(),
                point.camber_rad.into(),
            )
        };
        let grip = self.grip(&slip);
        // Adding zero turns -0 into 0.
        let left = |lanes: Lanes| lanes.lane(0) + 0.0;
        TyreForces {
            fx_n: left(grip.fx_n),
            fy_n: left(grip.fy_n),
            mx_nm: left(grip.mx_nm),
            my_nm: left(-grip.rolling_nm),
            mz_nm: left(grip.mz_nm),
        }
    }
}
