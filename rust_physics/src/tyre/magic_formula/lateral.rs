//! Lateral force in pure slip (4.E19 to 4.E30).

use super::terms::{Curve, Line, Point, Source, nonzero};
use crate::math::{Lanes, OneCar, Width, pack};

#[derive(Clone, Debug)]
pub(super) struct Lateral<W: Width = OneCar> {
    shape: Lanes<W>,
    per_shape: Lanes<W>,
    friction: Line<W>,
    friction_camber: Lanes<W>,
    curvature: Line<W>,
    curvature_camber_squared: Lanes<W>,
    /// Over camber.
    curvature_side: Line<W>,
    greatest_stiffness_n: Lanes<W>,
    stiffness_camber: Lanes<W>,
    /// The load ratio at which stiffness is greatest, over camber squared.
    stiffest_load: Line<W>,
    stiffness_shape: Lanes<W>,
    /// `PKY4` is 2 in all four tyres, as it is in every 5.2 file.
    stiffness_shape_is_two: bool,
    slip_shift: Line<W>,
    force_shift: Line<W>,
    camber_force_shift: Line<W>,
    /// 5.2 shifts the slip angle with camber directly. 6.x works the shift out from a camber
    /// stiffness, less what the vertical shift already gives. Each is zero in the other version.
    camber_slip_shift: Lanes<W>,
    camber_stiffness: Line<W>,
    is_version_6: Lanes<W>,
}

pack!(Lateral {
    shape,
    per_shape,
    friction,
    friction_camber,
    curvature,
    curvature_camber_squared,
    curvature_side,
    greatest_stiffness_n,
    stiffness_camber,
    stiffest_load,
    stiffness_shape,
    stiffness_shape_is_two,
    slip_shift,
    force_shift,
    camber_force_shift,
    camber_slip_shift,
    camber_stiffness,
    is_version_6
});

pub(super) struct PureY<W: Width> {
    /// The force is this curve's value times the peak, plus the shift.
    pub curve: Curve<W>,
    pub peak_n: Lanes<W>,
    pub shift_n: Lanes<W>,
    /// The peak at zero camber.
    pub upright_peak_n: Lanes<W>,
    /// Negative in ISO axes.
    pub stiffness_n: Lanes<W>,
    pub per_stiffness: Lanes<W>,
    /// K / D.
    pub sharpness: Lanes<W>,
    /// Both shifts together, as a slip angle (4.E38).
    pub zero_force_shift_rad: Lanes<W>,
}

impl Lateral {
    pub fn new(c: &Source) -> Self {
        let shape = c.get("PCY1") * c.get("LCY");
        let version_6 = c.version_6();
        Self {
            shape,
            per_shape: shape.abs().above(0.0).keep(1.0 / shape),
            friction: c.line("PDY1", "PDY2", c.get("LMUY")),
            friction_camber: c.get("PDY3"),
            curvature: c.line("PEY1", "PEY2", c.get("LEY")),
            curvature_camber_squared: c.get("PEY5"),
            curvature_side: c.line("PEY3", "PEY4", 1.0),
            greatest_stiffness_n: c.get("PKY1") * c.nominal_load_n() * c.get("LKY"),
            stiffness_camber: c.get("PKY3"),
            stiffest_load: c.line("PKY2", "PKY5", 1.0),
            stiffness_shape: c.get("PKY4"),
            stiffness_shape_is_two: c.get("PKY4") == Lanes::splat(2.0),
            slip_shift: c.line("PHY1", "PHY2", c.get("LHY")),
            force_shift: c.line("PVY1", "PVY2", c.get("LVY") * c.get("LMUY")),
            camber_force_shift: c.line("PVY3", "PVY4", c.get("LKYC") * c.get("LMUY")),
            camber_slip_shift: (!version_6).keep(c.get("PHY3") * c.get("LKYC")),
            camber_stiffness: c.line("PKY6", "PKY7", version_6.keep(c.get("LKYC"))),
            is_version_6: version_6.keep(1.0),
        }
    }
}

impl<W: Width> Lateral<W> {
    #[inline(always)]
    pub fn pure(&self, at: &Point<W>) -> PureY<W> {
        let Point { slip, dfz, camber, .. } = *at;

        let upright_peak_n = slip.load_n * self.friction.at(dfz) * at.inflation.friction_y;
        let peak_n = upright_peak_n * (1.0 - self.friction_camber * at.camber_squared);
        let stiffness_n = self.stiffness_n(at);
        let per_stiffness = 1.0 / nonzero(stiffness_n);
        let sharpness = stiffness_n / nonzero(peak_n);

        let camber_shift_n = slip.load_n * self.camber_force_shift.at(dfz) * camber;
        let camber_thrust_n =
            slip.load_n * self.camber_stiffness.at(dfz) * at.inflation.camber_stiffness * camber;
        let shift_n = slip.load_n * self.force_shift.at(dfz) * slip.rolling + camber_shift_n;
        let shift_rad = self.slip_shift.at(dfz) * slip.rolling
            + self.camber_slip_shift * camber
            + (camber_thrust_n - camber_shift_n * self.is_version_6) * per_stiffness;

        let slip_angle = slip.angle_rad + shift_rad;
        let curvature = self.curvature.at(dfz)
            * (1.0 + self.curvature_camber_squared * at.camber_squared
                - self.curvature_side.at(camber).times_sign_of(slip_angle));
        let bx = sharpness * (self.per_shape * slip_angle);
        PureY {
            curve: Curve { bx, curvature, shape: self.shape, is_cosine: false },
            peak_n,
            shift_n,
            upright_peak_n,
            stiffness_n,
            per_stiffness,
            sharpness,
            zero_force_shift_rad: shift_rad + shift_n * per_stiffness,
        }
    }

    /// Cornering stiffness (4.E25).
    #[inline(always)]
    fn stiffness_n(&self, at: &Point<W>) -> Lanes<W> {
        let load = at.load_ratio;
        let stiffest = self.stiffest_load.at(at.camber_squared) * at.inflation.stiffest_load;
        let share = if self.stiffness_shape_is_two {
            // sin(2 atan(a / b)) = 2ab / (a^2 + b^2)
            2.0 * load * stiffest / (load * load + stiffest * stiffest)
        } else {
            (self.stiffness_shape * (load / nonzero(stiffest)).atan()).sin()
        };
        self.greatest_stiffness_n
            * at.inflation.stiffness_y
            * (1.0 - self.stiffness_camber * at.camber_size)
            * share
    }
}
