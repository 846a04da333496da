//! The carcass: a spring and damper between the rim and the contact patch.
//!
//! Slip reaches the patch over a distance, not a time: `length * d(slip)/dt = sliding - speed * slip`.
//! At speed this is the relaxation lag. At a standstill it is a spring that holds without creeping,
//! which is static friction.
//!
//! Wheel spin and longitudinal slip are stiff together, so a step has two halves. [`Carcass::pull`]
//! tells the powertrain how the tyre will resist, as a straight line in the change of spin.
//! [`Carcass::grip`] then evaluates the tyre's law at the spin that resulted. What the line got
//! wrong is owed to the wheel in the next step, so no momentum is lost.

use serde::Serialize;

use super::model::TyreModel;
use super::slip::{Grip, PEAK_NORMALISED_SLIP, Purchase, Slip};
use crate::math::{Bounded, Lanes, OneCar, Width, inlined, pack};

/// The carcass's damping over its stiffness, at a standstill. Rolling damps it well by itself, so
/// this fades out by `DAMPING_FADE_MPS`.
const DAMPING_S: f32 = 0.025;
const DAMPING_FADE_MPS: f32 = 5.0;
/// Camber thrust, ply steer and conicity come from rolling. They fade in up to this speed.
const ROLLING_MPS: f32 = 1.0;
/// Relaxation length shrinks as the patch begins to slide, to no less than this share.
const SLIDING_LENGTH_SHARE: f32 = 0.15;
/// A standing tyre's slip makes up for at most this many times its stiffness a second. A quicker change is a knock, and would make it creep.
const RELOADING_PER_S: f32 = 3.0;
const MIN_LENGTH_M: f32 = 0.005;
/// At a standstill the carcass winds up as far as the peak of grip, and then the patch lets go.
/// Each m/s of rolling or sliding allows this much more slip.
const SLIP_ALLOWED_PER_MPS: f32 = 0.4;

/// How four contact patches move over the road, along and across each wheel.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ContactPatch<W: Width = OneCar> {
    pub load_n: Lanes<W>,
    pub camber_rad: Lanes<W>,
    pub forward_mps: Lanes<W>,
    pub left_mps: Lanes<W>,
}

pack!(ContactPatch { load_n, camber_rad, forward_mps, left_mps });

/// The first half of a step: slip and force as they will be if spin does not change.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pull<W: Width = OneCar> {
    /// The torque that resists the wheel.
    pub torque_nm: Lanes<W>,
    /// How that torque grows with spin over the step, which the wheel feels as inertia.
    pub inertia_kgm2: Lanes<W>,
    ratio: Lanes<W>,
    /// The slip angle that the law sees.
    stretched_rad: Lanes<W>,
    ratio_per_radps: Lanes<W>,
    force_n: Lanes<W>,
    slope_n: Lanes<W>,
    /// The share of the way that the spring moves towards the patch's slip in this step.
    catch_up: Lanes<W>,
}

pack!(Pull {
    torque_nm,
    inertia_kgm2,
    ratio,
    stretched_rad,
    ratio_per_radps,
    force_n,
    slope_n,
    catch_up
});

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Carcass<W: Width = OneCar> {
    /// The spring's deflection, as the slip that it stands for.
    pub wound_ratio: Lanes<W>,
    pub wound_tan_angle: Lanes<W>,
    /// The slip at the patch: the spring's and the damper's together.
    pub ratio: Lanes<W>,
    pub tan_angle: Lanes<W>,
    pub grip: Grip<W>,
    pub purchase: Purchase<W>,
    pub owed_ns: Lanes<W>,
}

pack!(Carcass { wound_ratio, wound_tan_angle, ratio, tan_angle, grip, purchase, owed_ns });

impl Carcass {
    /// Undeflected, and carrying no force.
    pub fn new(model: &TyreModel, purchase: Purchase) -> Self {
        let Grip { stiffness_x_n, stiffness_y_n, sharpness_x, sharpness_y, .. } =
            purchase.scale(model.grip_at_nominal_load(0.0));
        Self {
            wound_ratio: Lanes::ZERO,
            wound_tan_angle: Lanes::ZERO,
            ratio: Lanes::ZERO,
            tan_angle: Lanes::ZERO,
            purchase,
            grip: Grip {
                stiffness_x_n,
                stiffness_y_n,
                sharpness_x,
                sharpness_y,
                ..Grip::default()
            },
            owed_ns: Lanes::ZERO,
        }
    }
}

impl<W: Width> Carcass<W> {
    /// The square of the patch's normalised slip.
    #[inline(always)]
    pub fn effort_squared(&self) -> Lanes<W> {
        self.normalised_squared(self.ratio, self.tan_angle)
    }

    #[inline(always)]
    fn normalised_squared(&self, ratio: Lanes<W>, tan_angle: Lanes<W>) -> Lanes<W> {
        (ratio * self.grip.sharpness_x).squared() + (tan_angle * self.grip.sharpness_y).squared()
    }

    #[inline(always)]
    pub fn pull(
        &mut self,
        model: &TyreModel<W>,
        patch: &ContactPatch<W>,
        spin_radps: Lanes<W>,
        dt: Lanes<W>,
    ) -> Pull<W> {
        let touching = patch.load_n.above(0.0);
        let speed_mps = patch.forward_mps.abs();
        let sliding_mps = spin_radps * model.radius_m - patch.forward_mps;
        let lag_s = dt + (DAMPING_S - speed_mps * (DAMPING_S / DAMPING_FADE_MPS)).at_least(0.0);

        // The law's slope, and with it the relaxation length, falls about as 1 / (1 + n^2).
        let softening = 1.0 / (1.0 + self.effort_squared());
        // The length goes by the spring alone. With the damper too, it would wind up more easily than it unwinds, and ratchet.
        let length_share = (1.0
            / (1.0 + self.normalised_squared(self.wound_ratio, self.wound_tan_angle)))
        .at_least(SLIDING_LENGTH_SHARE);
        let slip_per_mps = inlined(
            #[inline(always)]
            |length_m: Lanes<W>| {
                lag_s / ((length_m * length_share).at_least(MIN_LENGTH_M) + speed_mps * lag_s)
            },
        );
        let gain_x = slip_per_mps(self.grip.stiffness_x_n * model.compliance_x);
        let gain_y = slip_per_mps(self.grip.stiffness_y_n * model.compliance_y);
        let ratio = self.wound_ratio + gain_x * (sliding_mps - speed_mps * self.wound_ratio);
        let tan_angle =
            self.wound_tan_angle + gain_y * (patch.left_mps - speed_mps * self.wound_tan_angle);

        let motion_mps = speed_mps + sliding_mps.abs() + patch.left_mps.abs();
        let limit =
            PEAK_NORMALISED_SLIP + self.grip.sharpness_x * motion_mps * SLIP_ALLOWED_PER_MPS;
        let size = self.normalised_squared(ratio, tan_angle).sqrt();
        let kept = touching.keep(limit / size.at_least(limit));
        let ratio = ratio * kept;
        // Spin does not change the slip angle, so this can be worked out while the powertrain is.
        self.tan_angle = (tan_angle * kept).snap();
        let stretched_rad = (self.tan_angle * self.purchase.stretch_y).atan();

        // The line's slope is near the law's secant, so it never carries the force through zero.
        let slope_n = touching.keep(self.grip.stiffness_x_n * softening.sqrt());
        let force_n = touching.keep(self.grip.fx_n) + slope_n * (ratio - self.ratio);
        let ratio_per_radps = gain_x * kept * model.radius_m;
        Pull {
            torque_nm: (force_n + self.owed_ns * (1.0 / dt)) * model.radius_m,
            inertia_kgm2: slope_n * ratio_per_radps * model.radius_m * dt,
            ratio,
            stretched_rad,
            ratio_per_radps,
            force_n,
            slope_n,
            catch_up: touching.select(dt / lag_s, 1.0),
        }
    }

    #[inline(always)]
    pub fn grip(
        &mut self,
        model: &TyreModel<W>,
        patch: &ContactPatch<W>,
        pull: &Pull<W>,
        spin_change_radps: Lanes<W>,
        dt: Lanes<W>,
    ) {
        let ratio_change = pull.ratio_per_radps * spin_change_radps;
        self.ratio = (pull.ratio + ratio_change).snap();

        self.wound_ratio += (self.ratio - self.wound_ratio) * pull.catch_up;
        self.wound_tan_angle += (self.tan_angle - self.wound_tan_angle) * pull.catch_up;
        self.wound_ratio = self.wound_ratio.snap();
        self.wound_tan_angle = self.wound_tan_angle.snap();

        let speed_mps = patch.forward_mps.abs();
        let rolling = (speed_mps * (1.0 / ROLLING_MPS)).at_most(1.0);
        let tan_angle = self.tan_angle * self.purchase.stretch_y;
        let before = self.grip;
        self.grip = self.purchase.scale(model.grip(&Slip {
            load_n: patch.load_n,
            ratio: self.ratio * self.purchase.stretch_x,
            angle_rad: pull.stretched_rad,
            tan_angle,
            cos_angle: tan_angle.cos_atan(),
            camber_rad: (patch.camber_rad * rolling).snap(),
            speed_mps,
            rolling,
            dpi: self.purchase.dpi,
        }));
        // A standing tyre keeps its deflection as its load changes. To keep its slip would pump a parked car into rocking.
        if rolling.below(1.0).any() {
            let most = RELOADING_PER_S * dt;
            let kept = inlined(
                #[inline(always)]
                |share: Lanes<W>| 1.0 + (share - 1.0).within(-most, most) * (1.0 - rolling),
            );
            self.wound_ratio =
                self.wound_ratio * kept(before.stiffness_x_n / self.grip.stiffness_x_n);
            self.wound_tan_angle =
                self.wound_tan_angle * kept(before.stiffness_y_n / self.grip.stiffness_y_n);
        }
        // The trail is behind the wheel's centre as it travels, and there is none at rest.
        self.grip.mz_nm = (self.grip.mz_nm * rolling).times_sign_of(patch.forward_mps);
        self.owed_ns =
            ((self.grip.fx_n - (pull.force_n + pull.slope_n * ratio_change)) * dt).snap();
    }
}
