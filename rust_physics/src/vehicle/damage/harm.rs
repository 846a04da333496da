//! What damage does to the way a car drives. It is worked out when health changes, not in each step.

use serde::Serialize;

use super::part::Part;
use super::{Damage, PUNCTURED};
use crate::math::{Lanes, OneCar, Width, lerp, pack};
use crate::vehicle::corner::Corners;
use crate::vehicle::model::CarModel;

/// For a punctured tyre and for a bare hub: the share of grip that is left, the drag over the load, and
/// the share of the radius that is lost.
const FLAT: [f32; 3] = [0.7, 0.08, 0.15];
const BARE: [f32; 3] = [0.55, 0.13, 0.3];
/// Drag on a front wheel acts outside its steering axis, and turns it outwards by this for each unit of drag over load.
const TUG_RAD: f32 = 0.2;
/// With a front corner destroyed: its wheel's toe-out, and the share of lock that is left on that side.
const TOE_OUT_RAD: f32 = 0.035;
const LEAST_LOCK: f32 = 0.6;
/// The share of each that is left with its health all but gone.
const LEAST_POWER: f32 = 0.45;
const LEAST_BRAKING: f32 = 0.35;
const LEAST_STEERING: f32 = 0.7;
const LEAST_DAMPING: f32 = 0.35;
/// The share of its resting load that a ruined spring has lost.
const MOST_SAG: f32 = 0.25;

/// To the car as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Harm {
    /// A factor on the engine's torque. At 0 it is dead.
    pub power: f32,
    pub braking: f32,
    /// A factor on the steer, and then its bounds.
    pub steering: f32,
    pub lock: [f32; 2],
}

/// To four wheels.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct WheelHarm<W: Width = OneCar> {
    pub grip: Lanes<W>,
    pub rolling_resistance: Lanes<W>,
    pub shrunk_m: Lanes<W>,
    /// As a turn to the right.
    pub toe_rad: Lanes<W>,
    pub damping: Lanes<W>,
    pub sag_n: Lanes<W>,
}

pack!(WheelHarm { grip, rolling_resistance, shrunk_m, toe_rad, damping, sag_n });

impl Harm {
    pub const NONE: Self = Self { power: 1.0, braking: 1.0, steering: 1.0, lock: [-1.0, 1.0] };

    pub fn new(damage: &Damage) -> Self {
        let left = |least, part| lerp(1.0, least, 1.0 - damage.health(part));
        Self {
            power: if damage.is_wrecked() { 0.0 } else { left(LEAST_POWER, Part::Engine) },
            braking: left(LEAST_BRAKING, Part::Brakes),
            steering: left(LEAST_STEERING, Part::Steering),
            lock: [-left(LEAST_LOCK, Part::FrontLeft), left(LEAST_LOCK, Part::FrontRight)],
        }
    }
}

impl WheelHarm {
    pub const NONE: Self = Self {
        grip: Lanes::ONE,
        rolling_resistance: Lanes::ZERO,
        shrunk_m: Lanes::ZERO,
        toe_rad: Lanes::ZERO,
        damping: Lanes::ONE,
        sag_n: Lanes::ZERO,
    };

    pub fn new(damage: &Damage, model: &CarModel, group: usize) -> Self {
        let tyres: [[f32; 3]; 4] =
            std::array::from_fn(|lane| match damage.tyre_health(&model.spec, 4 * group + lane) {
                0.0 => BARE,
                ..PUNCTURED => FLAT,
                _ => [1.0, 0.0, 0.0],
            });
        let [grip, rolling_resistance, shrunk] =
            [0, 1, 2].map(|it| Lanes::from_fn(|lane| tyres[lane][it]));
        let lost = |part| if group == 0 { 1.0 - damage.health(part) } else { 0.0 };
        let bent = Lanes::new([lost(Part::FrontLeft), lost(Part::FrontRight), 0.0, 0.0]);
        let steered = Lanes::from_fn(|lane| f32::from(group == 0 && lane < 2));
        let (wheels, tired) = (&model.wheels[group], 1.0 - damage.health(Part::Suspension));
        Self {
            grip,
            rolling_resistance,
            shrunk_m: shrunk * wheels.radius_m,
            toe_rad: Corners::SIDE
                * f32::from(model.spec.axles[0].wheel_count() == 2)
                * (bent * TOE_OUT_RAD + steered * rolling_resistance * TUG_RAD),
            damping: lerp(1.0, LEAST_DAMPING, tired).into(),
            sag_n: wheels.resting_load_n * (MOST_SAG * tired),
        }
    }
}
