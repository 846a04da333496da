//! Aligning moment in combined slip (4.E31 to 4.E49, 4.E71 to 4.E78).

use std::f32::consts::FRAC_2_PI;

use super::lateral::PureY;
use super::longitudinal::PureX;
use super::terms::{Curve, Line, Point, Source, nonzero};
use crate::math::{Bounded, Lanes, OneCar, Width, pack};

#[derive(Clone, Debug)]
pub(super) struct Aligning<W: Width = OneCar> {
    trail: Trail<W>,
    residual: Residual<W>,
    /// The arm at which the longitudinal force acts, over lateral force.
    arm_m: Line<W>,
    arm_camber_m: Line<W>,
}

pack!(Aligning { trail, residual, arm_m, arm_camber_m });

/// The pneumatic trail: how far behind the wheel's centre the side force acts.
#[derive(Clone, Debug)]
struct Trail<W: Width = OneCar> {
    peak_m_per_n: Line<W>,
    /// Over camber, and then times camber.
    peak_camber: Line<W>,
    slope: Line<W>,
    slope_load_squared: Lanes<W>,
    slope_camber: Lanes<W>,
    slope_camber_size: Lanes<W>,
    shape: Lanes<W>,
    curvature: Line<W>,
    curvature_load_squared: Lanes<W>,
    /// Over camber. Few tyres have it.
    curvature_side: Option<Line<W>>,
    shift: Line<W>,
    shift_camber: Line<W>,
}

pack!(Trail {
    peak_m_per_n,
    peak_camber,
    slope,
    slope_load_squared,
    slope_camber,
    slope_camber_size,
    shape,
    curvature,
    curvature_load_squared,
    curvature_side,
    shift,
    shift_camber
});

/// The moment that is left when the side force is zero.
#[derive(Clone, Debug)]
struct Residual<W: Width = OneCar> {
    peak_m: Line<W>,
    peak_camber_m: Line<W>,
    peak_camber_squared_m: Line<W>,
    slope: Lanes<W>,
    slope_sharpness: Lanes<W>,
}

pack!(Residual { peak_m, peak_camber_m, peak_camber_squared_m, slope, slope_sharpness });

/// What is known of the moment before the forces are.
pub(super) struct Parts<W: Width> {
    pub trail: Curve<W>,
    peak_trail_m: Lanes<W>,
    residual_nm: Lanes<W>,
}

impl Aligning {
    pub fn new(c: &Source) -> Self {
        let radius_m = c.get("UNLOADED_RADIUS");
        let slope_scale = c.get("LKY") / nonzero(c.get("LMUY"));
        let residual_m = radius_m * c.get("LMUY");
        let arm_m = radius_m * c.get("LS");
        Self {
            trail: Trail {
                peak_m_per_n: c.line("QDZ1", "QDZ2", radius_m / c.get("FNOMIN") * c.get("LTR")),
                peak_camber: c.line("QDZ3", "QDZ4", 1.0),
                slope: c.line("QBZ1", "QBZ2", slope_scale),
                slope_load_squared: c.get("QBZ3") * slope_scale,
                slope_camber: c.get("QBZ4"),
                slope_camber_size: c.get("QBZ5"),
                shape: c.get("QCZ1"),
                curvature: c.line("QEZ1", "QEZ2", 1.0),
                curvature_load_squared: c.get("QEZ3"),
                curvature_side: c
                    .has_any(&["QEZ4", "QEZ5"])
                    .then(|| c.line("QEZ4", "QEZ5", FRAC_2_PI)),
                shift: c.line("QHZ1", "QHZ2", 1.0),
                shift_camber: c.line("QHZ3", "QHZ4", 1.0),
            },
            residual: Residual {
                peak_m: c.line("QDZ6", "QDZ7", residual_m * c.get("LRES")),
                peak_camber_m: c.line("QDZ8", "QDZ9", residual_m * c.get("LKZC")),
                peak_camber_squared_m: c.line("QDZ10", "QDZ11", residual_m * c.get("LKZC")),
                slope: c.get("QBZ9") * slope_scale,
                slope_sharpness: c.get("QBZ10"),
            },
            arm_m: Line {
                constant: c.get("SSZ1") * arm_m,
                slope: c.get("SSZ2") * arm_m / c.get("FNOMIN"),
            },
            arm_camber_m: c.line("SSZ3", "SSZ4", arm_m),
        }
    }
}

impl<W: Width> Aligning<W> {
    #[inline(always)]
    pub fn parts(&self, at: &Point<W>, x: &PureX<W>, y: &PureY<W>) -> Parts<W> {
        let Point { slip, dfz, camber, .. } = *at;
        let trail = &self.trail;
        let ratio_as_angle = slip.ratio * x.stiffness_n * y.per_stiffness;
        let slope = (trail.slope.at(dfz) + trail.slope_load_squared * dfz * dfz)
            * (1.0 + trail.slope_camber * camber + trail.slope_camber_size * at.camber_size);
        let shift_rad = trail.shift.at(dfz) + trail.shift_camber.at(dfz) * camber;
        let [trail_rad, residual_rad] = Lanes::atans([
            equivalent_tan(at, shift_rad, ratio_as_angle),
            equivalent_tan(at, y.zero_force_shift_rad, ratio_as_angle),
        ]);
        let mut curvature = trail.curvature.at(dfz) + trail.curvature_load_squared * dfz * dfz;
        if let Some(per_side) = &trail.curvature_side {
            let side = (slope * trail.shape * (slip.angle_rad + shift_rad)).atan();
            curvature = curvature * (1.0 + per_side.at(camber) * side);
        }
        Parts {
            trail: Curve { bx: slope * trail_rad, curvature, shape: trail.shape, is_cosine: true },
            peak_trail_m: slip.load_n
                * trail.peak_m_per_n.at(dfz)
                * at.inflation.trail
                * (1.0 + trail.peak_camber.at(camber) * camber),
            residual_nm: self.residual.moment_nm(at, y, residual_rad),
        }
    }

    /// `trail` is the value of [`Parts::trail`].
    #[inline(always)]
    pub fn moment_nm(
        &self,
        at: &Point<W>,
        parts: &Parts<W>,
        trail: Lanes<W>,
        [fx_n, fy_n, trailed_fy_n]: [Lanes<W>; 3],
    ) -> Lanes<W> {
        let arm_m = self.arm_m.at(fy_n) + self.arm_camber_m.at(at.dfz) * at.camber;
        (parts.residual_nm - parts.peak_trail_m * trail * trailed_fy_n) * at.slip.cos_angle
            + arm_m * fx_n
    }
}

impl<W: Width> Residual<W> {
    #[inline(always)]
    fn moment_nm(&self, at: &Point<W>, y: &PureY<W>, angle_rad: Lanes<W>) -> Lanes<W> {
        let Point { slip, dfz, camber, .. } = *at;
        let per_camber_m = self.peak_camber_m.at(dfz) * at.inflation.residual_camber
            + self.peak_camber_squared_m.at(dfz) * at.camber_size;
        let peak_nm = slip.load_n * (self.peak_m.at(dfz) * slip.rolling + per_camber_m * camber);
        let slope = self.slope + self.slope_sharpness * y.sharpness;
        peak_nm / (1.0 + (slope * angle_rad).squared()).sqrt()
    }
}

/// The tangent of the slip angle that stands for a shifted slip angle and a slip ratio together
/// (4.E77, 4.E78). The shift is small, so its tangent is a short series, and the sum's tangent
/// follows from the one that is already known.
#[inline(always)]
fn equivalent_tan<W: Width>(
    at: &Point<W>,
    shift_rad: Lanes<W>,
    ratio_as_angle: Lanes<W>,
) -> Lanes<W> {
    let shift_rad = shift_rad.within(-1.0, 1.0);
    let tan_shift = shift_rad + shift_rad * shift_rad * (shift_rad * (1.0 / 3.0));
    let tan = (at.slip.tan_angle + tan_shift) / (1.0 - at.slip.tan_angle * tan_shift);
    (tan * tan + ratio_as_angle * ratio_as_angle).sqrt()
}
