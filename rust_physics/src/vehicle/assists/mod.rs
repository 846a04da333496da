//! What the car does for its driver.

mod anti_lock;
mod roll_control;
mod slip_limit;
mod stability;
mod steering;

pub(crate) use anti_lock::AntiLock;
use garde::Validate;
pub(crate) use roll_control::{Lean, RollControl};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
pub(crate) use slip_limit::SlipLimit;
pub(crate) use stability::StabilityControl;
pub(crate) use steering::SteeringHelp;

use super::body_assists::BodyAssistsSpec;
use crate::math::Bounded;

/// Below the first speed a slip angle says little, and help fades in up to the second.
const HELP_FROM_MPS: [f32; 2] = [3.0, 8.0];

/// Who changes gear, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Shifting {
    /// The car does. The shift input overrules it for a few seconds.
    Automatic,
    /// The driver does, one gear at a time, with the shift input.
    Sequential,
    /// The driver does, with the gear lever.
    HPattern,
}

/// The driving aids.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
#[non_exhaustive]
pub struct AssistsSpec {
    /// A short name.
    #[garde(length(chars, max = 200))]
    #[serde(default)]
    pub name: String,
    /// A line about it.
    #[garde(length(chars, max = 2000))]
    #[serde(default)]
    pub description: String,

    /// Anti-lock braking. 0 is off; higher allows less slip.
    #[garde(range(min = 0.0, max = 1.0))]
    pub abs: f32,
    /// Traction control. 0 is off; higher allows less slip.
    #[garde(range(min = 0.0, max = 1.0))]
    pub traction_control: f32,
    /// Stability control. In a slide it brakes the outer front wheel, releases the inner wheels and eases the throttle. 0 is off;
    /// higher acts sooner.
    #[garde(range(min = 0.0, max = 1.0))]
    pub stability_control: f32,
    /// The least time from straight ahead to full steer, for a keyboard. It centres twice as fast. 0 is off.
    #[garde(range(min = 0.0, max = 5.0))]
    pub steering_ramp_s: f32,
    /// How far the lock shrinks with speed. At 1, full steer just reaches the front tyres' grip. 0 is off.
    #[garde(range(min = 0.0, max = 1.0))]
    pub speed_sensitive_lock: f32,
    /// The share of a slide's angle that is steered into it for the driver. 0 is off.
    #[garde(range(min = 0.0, max = 1.0))]
    pub countersteer: f32,
    /// Keeps the car from rolling over on flat ground, by holding back the steering and the handbrake. 0 is off.
    #[garde(range(min = 0.0, max = 1.0))]
    #[serde(skip_serializing_if = "is_off")]
    pub roll_control: f32,
    /// Who changes gear.
    #[serde(deserialize_with = "crate::files::json::word")]
    pub shifting: Shifting,
    /// Whether the car works the clutch. If not, the pedal does, and the engine can stall.
    pub auto_clutch: bool,
    /// With automatic shifting, whether the brake, held at rest or pressed while rolling backwards at over 2 m/s, selects reverse and swaps the pedals.
    pub auto_reverse: bool,
    /// Assists that push the body itself, for arcade games.
    #[garde(dive)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub body: Option<BodyAssistsSpec>,
}

impl AssistsSpec {
    /// These with a preset's steering aids, unless someone has chosen them or they already help with the steering.
    pub(crate) fn with_steering_of(&self, preset: &Self) -> Option<Self> {
        let steers = self.steering_ramp_s + self.speed_sensitive_lock + self.countersteer > 0.0;
        let is_aided = self.stability_control + self.roll_control > 0.0;
        let is_chosen = self.name != "road" && (!self.name.is_empty() || is_aided);
        (!steers && !is_chosen).then(|| Self {
            name: preset.name.clone(),
            steering_ramp_s: preset.steering_ramp_s,
            speed_sensitive_lock: preset.speed_sensitive_lock,
            countersteer: preset.countersteer,
            stability_control: preset.stability_control,
            roll_control: preset.roll_control,
            ..self.clone()
        })
    }
}

fn is_off(strength: &f32) -> bool {
    *strength == 0.0
}

impl Default for AssistsSpec {
    fn default() -> Self {
        Self {
            name: String::new(),
            description: String::new(),
            abs: 0.8,
            traction_control: 0.8,
            stability_control: 0.0,
            steering_ramp_s: 0.0,
            speed_sensitive_lock: 0.0,
            countersteer: 0.0,
            roll_control: 0.0,
            body: None,
            shifting: Shifting::Automatic,
            auto_clutch: true,
            auto_reverse: true,
        }
    }
}

/// How the first and last axles were sliding in the last step.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Attitude {
    /// Along the nose.
    pub speed_mps: f32,
    /// The tangent of each axle's slip angle, positive when it slides to the left.
    pub slip: [f32; 2],
    /// The same at the most grip that it can use.
    pub peak_slip: [f32; 2],
    /// The front tyres' friction on this ground, or as much of it as the car can use without tipping.
    pub friction: f32,
    /// The share of their friction that this is.
    pub usable: f32,
    /// Positive to the left.
    pub yaw_radps: f32,
}

impl Attitude {
    /// How far a slide is worth helping with: not at all when slow or reversing.
    fn trust(&self) -> f32 {
        let [from, full] = HELP_FROM_MPS;
        ((self.speed_mps - from) / (full - from)).within(0.0, 1.0)
    }
}
