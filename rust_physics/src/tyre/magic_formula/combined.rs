//! How slip one way takes grip from the other: the G weighting functions (4.E50 to 4.E67).

use super::terms::{Curve, Line, Point, Source, nonzero};
use crate::math::{Bounded, Lanes, OneCar, Width, pack};

#[derive(Clone, Debug)]
pub(super) struct Combined<W: Width = OneCar> {
    x: Weight<W>,
    y: Weight<W>,
    y_angle_shift: Lanes<W>,
    least_weight: Lanes<W>,
    /// Whether each is the cosine of an arctangent and no more, which is only a square root.
    is_plain: bool,
    /// With no shift, the divisors G0 are 1.
    is_shifted: bool,
    induced: Option<InducedSideForce<W>>,
}

pack!(Combined { x, y, y_angle_shift, least_weight, is_plain, is_shifted, induced });

/// One weighting function.
#[derive(Clone, Debug)]
struct Weight<W: Width = OneCar> {
    /// Over camber squared.
    slope: Line<W>,
    /// How the force's own slip shields it from the other.
    own_slip: Lanes<W>,
    shape: Lanes<W>,
    curvature: Line<W>,
    shift: Line<W>,
}

pack!(Weight { slope, own_slip, shape, curvature, shift });

/// The side force that longitudinal slip makes in an asymmetric tyre (4.E66, 4.E67).
#[derive(Clone, Debug)]
struct InducedSideForce<W: Width = OneCar> {
    peak: Line<W>,
    peak_camber: Lanes<W>,
    angle_fade: Lanes<W>,
    shape: Lanes<W>,
    slope: Lanes<W>,
}

pack!(InducedSideForce { peak, peak_camber, angle_fade, shape, slope });

pub(super) struct Weights<W: Width> {
    pub weight_x: Lanes<W>,
    pub weight_y: Lanes<W>,
    /// The induced side force over the peak lateral force.
    pub induced_side_share: Lanes<W>,
}

impl Combined {
    pub fn new(c: &Source, least_weight: f32) -> Self {
        let is_shifted = c.has_any(&["RHX1", "RHY1", "RHY2"]);
        Self {
            x: Weight {
                slope: c.line("RBX1", "RBX3", c.get("LXAL")),
                own_slip: c.get("RBX2"),
                shape: c.get("RCX1"),
                curvature: c.line("REX1", "REX2", 1.0),
                shift: Line { constant: c.get("RHX1"), slope: Lanes::ZERO },
            },
            y: Weight {
                slope: c.line("RBY1", "RBY4", c.get("LYKA")),
                own_slip: c.get("RBY2"),
                shape: c.get("RCY1"),
                curvature: c.line("REY1", "REY2", 1.0),
                shift: c.line("RHY1", "RHY2", 1.0),
            },
            y_angle_shift: c.get("RBY3"),
            least_weight: least_weight.into(),
            is_plain: !c.has_any(&["REX1", "REX2", "REY1", "REY2"])
                && [c.get("RCX1"), c.get("RCY1")] == [Lanes::ONE; 2]
                && !is_shifted,
            is_shifted,
            induced: c.has_any(&["RVY6"]).then(|| InducedSideForce {
                peak: c.line("RVY1", "RVY2", c.get("LVYKA")),
                peak_camber: c.get("RVY3") * c.get("LVYKA"),
                angle_fade: c.get("RVY4"),
                shape: c.get("RVY5"),
                slope: c.get("RVY6"),
            }),
        }
    }
}

impl<W: Width> Combined<W> {
    #[inline(always)]
    pub fn weights(&self, at: &Point<W>) -> Weights<W> {
        let (ratio, angle) = (at.slip.ratio, at.slip.angle_rad);
        let (shifted, zero) = (angle - self.y_angle_shift, angle.filled(0.0));
        let mut values = match self.is_plain {
            true => [self.x.plain(at, ratio, angle), self.y.plain(at, shifted, ratio)],
            false => {
                Curve::values([self.x.curve(at, ratio, angle), self.y.curve(at, shifted, ratio)])
            }
        };
        if self.is_shifted {
            let [x, y] =
                Curve::values([self.x.curve(at, ratio, zero), self.y.curve(at, shifted, zero)]);
            values = [values[0] / nonzero(x), values[1] / nonzero(y)];
        }
        Weights {
            weight_x: values[0].at_least(self.least_weight),
            weight_y: values[1].at_least(self.least_weight),
            induced_side_share: match &self.induced {
                Some(induced) => induced.share(at),
                None => at.dfz.filled(0.0),
            },
        }
    }
}

impl<W: Width> Weight<W> {
    #[inline(always)]
    fn plain(&self, at: &Point<W>, own_slip: Lanes<W>, other_slip: Lanes<W>) -> Lanes<W> {
        let shield = 1.0 + (self.own_slip * own_slip).squared();
        (shield / (shield + (self.slope.at(at.camber_squared) * other_slip).squared())).sqrt()
    }

    #[inline(always)]
    fn curve(&self, at: &Point<W>, own_slip: Lanes<W>, other_slip: Lanes<W>) -> Curve<W> {
        let slope = self.slope.at(at.camber_squared) * (other_slip + self.shift.at(at.dfz));
        Curve {
            bx: slope / (1.0 + (self.own_slip * own_slip).squared()).sqrt(),
            curvature: self.curvature.at(at.dfz),
            shape: self.shape,
            is_cosine: true,
        }
    }
}

impl<W: Width> InducedSideForce<W> {
    #[inline(always)]
    fn share(&self, at: &Point<W>) -> Lanes<W> {
        (self.peak.at(at.dfz) + self.peak_camber * at.camber)
            * (self.angle_fade * at.slip.angle_rad).cos_atan()
            * (self.shape * (self.slope * at.slip.ratio).atan()).sin()
            * at.slip.rolling
    }
}
