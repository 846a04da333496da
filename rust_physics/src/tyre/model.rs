//! Four tyres on a car: each under its own law, held where its data means something, and mirrored
//! for the side that it is on.

use super::fitted::FittedTyre;
use super::friction_circle::{FULL_SLIP, FrictionCircle};
use super::magic_formula::MagicFormula;
use super::slip::{Grip, Slip};
use super::spec::TyreLaw;
use crate::math::{Bounded, Lanes, Mask, OneCar, Width, pack};

/// Below this share of the nominal load, and above a tyre's greatest, force is proportional to load.
const MIN_LOAD_RATIO: f32 = 0.05;

/// Four fitted tyres: left and right of one axle, then of the next.
#[derive(Clone, Debug)]
pub(crate) struct TyreModel<W: Width = OneCar> {
    magic_formula: MagicFormula<W>,
    friction_circle: FrictionCircle<W>,
    uses_circle: Mask<W>,
    /// -1 where the tyre is on the other side from the one that it was measured for.
    mirror: Lanes<W>,
    nominal_load_n: Lanes<W>,
    max_load_n: Lanes<W>,
    max_camber_rad: Lanes<W>,
    /// Peak side force over load, at the nominal load.
    pub friction: Lanes<W>,
    /// The rolling radius.
    pub(super) radius_m: Lanes<W>,
    pub(super) compliance_x: Lanes<W>,
    pub(super) compliance_y: Lanes<W>,
}

pack!(TyreModel {
    magic_formula,
    friction_circle,
    uses_circle,
    mirror,
    nominal_load_n,
    max_load_n,
    max_camber_rad,
    friction,
    radius_m,
    compliance_x,
    compliance_y
});

impl TyreModel {
    pub fn new(tyres: [&FittedTyre; 4]) -> Self {
        let each = |value: &dyn Fn(&FittedTyre) -> f32| Lanes::new(tyres.map(value));
        let is_mirrored = |lane: usize| tyres[lane].data.right_hand != (lane % 2 == 1);
        let mut model = Self {
            magic_formula: MagicFormula::new(tyres.map(|tyre| &tyre.data), 0.0),
            friction_circle: FrictionCircle {
                grip: each(&|tyre| tyre.spec.grip),
                sliding_loss: each(&|tyre| 1.0 - tyre.spec.sliding_share),
                sharpness_x: each(&|tyre| FULL_SLIP / tyre.spec.peak_slip_ratio),
                sharpness_y: each(&|tyre| FULL_SLIP / tyre.spec.peak_slip_angle_rad),
                radius_m: each(&|tyre| tyre.radius_m),
                rolling_resistance: each(&|tyre| tyre.data.get("QSY1")),
            },
            uses_circle: Mask::from_fn(|lane| tyres[lane].spec.law == TyreLaw::FrictionCircle),
            mirror: Mask::from_fn(is_mirrored).select(-1.0, 1.0),
            nominal_load_n: each(&|tyre| tyre.data.nominal_load_n()),
            max_load_n: each(&FittedTyre::max_load_n),
            max_camber_rad: each(&FittedTyre::max_camber_rad),
            radius_m: each(&|tyre| tyre.radius_m),
            friction: Lanes::ZERO,
            compliance_x: Lanes::ZERO,
            compliance_y: Lanes::ZERO,
        };
        let grip = model.grip_at_nominal_load(0.0);
        let compliance: [_; 4] = std::array::from_fn(|lane| {
            tyres[lane].compliance([grip.stiffness_x_n.lane(lane), grip.stiffness_y_n.lane(lane)])
        });
        model.friction = grip.stiffness_y_n / (grip.sharpness_y * model.nominal_load_n);
        model.compliance_x = Lanes::new(compliance.map(|[x, _]| x));
        model.compliance_y = Lanes::new(compliance.map(|[_, y]| y));
        model
    }

    pub fn rolling_at(self, radius_m: Lanes) -> Self {
        Self { radius_m, ..self }
    }

    /// With the same slip ratio, slip angle and camber.
    #[inline(never)]
    pub(super) fn grip_at_nominal_load(&self, slip: f32) -> Grip {
        let slip = Lanes::splat(slip);
        self.grip(&Slip::steady(self.nominal_load_n, slip, slip, slip))
    }
}

impl<W: Width> TyreModel<W> {
    /// Steady-state forces at any load. Stiffness and sharpness stay above zero with no load.
    #[inline(always)]
    pub(super) fn grip(&self, slip: &Slip<W>) -> Grip<W> {
        let load_n = slip.load_n.within(self.nominal_load_n * MIN_LOAD_RATIO, self.max_load_n);
        let camber_rad = slip.camber_rad.within(-self.max_camber_rad, self.max_camber_rad);
        let measured = Slip {
            load_n,
            angle_rad: slip.angle_rad * self.mirror,
            tan_angle: slip.tan_angle * self.mirror,
            camber_rad: camber_rad * self.mirror,
            ..*slip
        };
        let grip = if self.uses_circle.all() {
            self.friction_circle.grip(&measured)
        } else {
            let grip = self.magic_formula.grip(&measured);
            if self.uses_circle.any() {
                load_n.width().call(
                    #[inline(always)]
                    move || self.with_circle(measured, grip),
                )
            } else {
                grip
            }
        };
        let scale = slip.load_n.at_least(0.0) / load_n;
        let mirrored = scale * self.mirror;
        Grip {
            fx_n: grip.fx_n * scale,
            fy_n: grip.fy_n * mirrored,
            mx_nm: grip.mx_nm * mirrored,
            rolling_nm: grip.rolling_nm * scale,
            mz_nm: grip.mz_nm * mirrored,
            stiffness_x_n: grip.stiffness_x_n * scale.at_least(1.0),
            stiffness_y_n: grip.stiffness_y_n * scale.at_least(1.0),
            ..grip
        }
    }

    #[inline(always)]
    fn with_circle(&self, slip: Slip<W>, magic_formula: Grip<W>) -> Grip<W> {
        Grip::select(self.uses_circle, &self.friction_circle.grip(&slip), &magic_formula)
    }
}
