//! The gearbox, and the driver's ways of choosing a gear.

use garde::Validate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::PowertrainModel;
use super::auto_shift::{AutoShift, ShiftPoints};
use super::engine::EngineSpec;
use super::variator::Variator;
use crate::math::{Bounded, RADPS_PER_RPM, lerp};
use crate::vehicle::assists::{AssistsSpec, Shifting};
use crate::vehicle::controls::{Controls, Pedals};
use crate::vehicle::events::{CarEvents, Event};

pub(super) const MAX_GEARS: usize = 18;
/// Slower than this, a car is at rest.
const AT_REST_MPS: f32 = 0.3;
/// How long the brake is held at rest to select reverse.
const REVERSE_HOLD_S: f32 = 0.3;
/// A pedal counts as pressed beyond this.
const PRESSED: f32 = 0.05;
/// The shift input does not select a gear against the car's motion above this speed.
const CHANGE_DIRECTION_MPS: f32 = 2.0;

/// How a gearbox is joined to the engine, and how it changes gear.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum GearboxKind {
    /// The clutch opens for each shift, and closes again over its `engage_s`.
    #[default]
    Manual,
    /// Dogs: the ignition is cut for an upshift, and the next gear takes the drive at once.
    Sequential,
    /// A torque converter, and shifts that never cut the drive.
    Automatic,
    /// Any ratio from the first to the last, as one forward gear. It follows the throttle with a lag of `shift_s`.
    Cvt,
}

/// The gearbox.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct GearboxSpec {
    /// A short name.
    #[garde(length(chars, max = 200))]
    #[serde(default)]
    pub name: String,
    /// A line about it.
    #[garde(length(chars, max = 2000))]
    #[serde(default)]
    pub description: String,
    /// How it is joined to the engine, and how it changes gear.
    #[garde(skip)]
    #[serde(default, deserialize_with = "crate::files::json::word")]
    pub kind: GearboxKind,
    /// The forward gears, from first.
    #[garde(length(min = 1, max = 18), inner(range(min = 0.1, max = 50.0)))]
    pub ratios: Vec<f32>,
    /// Reverse, as a positive number.
    #[garde(range(min = 0.1, max = 50.0))]
    pub reverse_ratio: f32,

    /// How long a shift takes.
    #[garde(range(min = 0.0, max = 3.0))]
    pub shift_s: f32,
    /// Automatic: where the converter holds the engine at full throttle and at rest, from idle (0) to the limiter (1).
    #[garde(range(min = 0.1, max = 0.9))]
    #[serde(default = "usual_stall_revs")]
    pub stall_revs: f32,
    /// Automatic: how many times the converter multiplies torque at rest.
    #[garde(range(min = 1.0, max = 3.0))]
    #[serde(default = "usual_stall_torque_ratio")]
    pub stall_torque_ratio: f32,
}

impl GearboxSpec {
    /// What stands for no gearbox: one gear each way, of 1 to 1.
    pub(crate) fn none() -> Self {
        Self {
            name: "none".to_owned(),
            description: "It stands for the gearbox of a vehicle with no engine.".to_owned(),
            kind: GearboxKind::Manual,
            ratios: vec![1.0],
            reverse_ratio: 1.0,
            shift_s: 0.0,
            stall_revs: usual_stall_revs(),
            stall_torque_ratio: usual_stall_torque_ratio(),
        }
    }

    pub(crate) fn is_none(&self) -> bool {
        *self == Self::none()
    }
    /// How many forward gears the driver has.
    pub(crate) fn gears(&self) -> usize {
        if self.kind == GearboxKind::Cvt { 1 } else { self.ratios.len() }
    }
}

fn usual_stall_revs() -> f32 {
    0.3
}

fn usual_stall_torque_ratio() -> f32 {
    1.9
}

#[derive(Clone, Debug)]
pub(super) struct GearboxModel {
    pub kind: GearboxKind,
    /// Engine speed over wheel speed for reverse, neutral, first and so on.
    ratios: [f32; MAX_GEARS + 2],
    pub top_gear: i8,
    pub shift_s: f32,
    limiter_radps: f32,
    pub points: ShiftPoints,
    variator: Option<Variator>,
}

impl GearboxModel {
    pub fn new(spec: &GearboxSpec, engine: &EngineSpec, final_drive: f32) -> Self {
        let mut ratios = [0.0; MAX_GEARS + 2];
        ratios[0] = -spec.reverse_ratio;
        ratios[2..2 + spec.ratios.len()].copy_from_slice(&spec.ratios);
        Self {
            kind: spec.kind,
            ratios: ratios.map(|ratio| ratio * final_drive),
            top_gear: spec.gears() as i8,
            variator: Variator::new(spec, engine, final_drive),
            shift_s: spec.shift_s,
            limiter_radps: engine.limiter_rpm * RADPS_PER_RPM,
            points: ShiftPoints::new(spec, engine, final_drive),
        }
    }

    #[inline(always)]
    pub fn ratio(&self, gear: i8) -> f32 {
        self.ratios[(gear + 1) as usize]
    }
}

/// How the car is moving, as far as choosing a gear goes.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Travel {
    /// Along the nose, over the ground.
    pub speed_mps: f32,
    /// The driven wheels' mean spin, and what it would be if they did not slip.
    pub driven_radps: f32,
    pub rolling_radps: f32,
    pub grounded: bool,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Gearbox {
    /// -1 is reverse and 0 neutral. During a shift, this is the gear being selected.
    pub gear: i8,
    /// The gear before it.
    pub left: i8,
    /// How much longer the shift takes. Once negative, how long ago the shift ended.
    pub shifting_s: f32,
    /// Whether the brake selected reverse, and so drives the car backwards.
    pub pedals_swapped: bool,
    pub brake_held_s: f32,
    pub buttons_before: u32,
    pub auto: AutoShift,
    /// See [`Variator`].
    pub variator: f32,
}

impl Gearbox {
    /// The longest that the time since a shift is counted for.
    const SETTLED_S: f32 = 10.0;

    /// In the gear that suits this wheel speed. An automatic that is rolling backwards is as the brake
    /// would have left it, so the throttle always ends by driving it forwards.
    pub(super) fn new(
        model: &GearboxModel,
        assists: &AssistsSpec,
        wheel_radps: f32,
        reversing: bool,
    ) -> Self {
        let automatic = assists.shifting == Shifting::Automatic;
        let pedals_swapped = reversing && automatic && assists.auto_reverse;
        let gear = if pedals_swapped || (reversing && !automatic) {
            -1
        } else {
            model.points.cruising_gear(wheel_radps)
        };
        let variator =
            model.variator.as_ref().map_or(0.0, |it| it.wanted_position(0.5, wheel_radps));
        Self {
            gear,
            left: gear,
            pedals_swapped,
            variator,
            shifting_s: -Self::SETTLED_S,
            ..Self::default()
        }
    }

    /// Goes on under another model, in the gear that keeps the engine nearest the same part of its range.
    pub(super) fn refit(&mut self, old: &GearboxModel, new: &GearboxModel, wheel_radps: f32) {
        // A box of one gear says nothing of which to take.
        if self.gear > 0
            && (old.top_gear == 1 && new.top_gear > 1
                || old.variator.is_some() != new.variator.is_some())
        {
            self.gear = new.points.cruising_gear(wheel_radps);
            self.variator =
                new.variator.as_ref().map_or(0.0, |it| it.wanted_position(0.5, wheel_radps));
        } else if self.gear > 0 {
            let revs = |model: &GearboxModel, gear| model.ratio(gear) / model.limiter_radps;
            let error = |gear: &i8| (revs(new, *gear) - revs(old, self.gear)).abs();
            // First gear stays first, so that a car at rest can move off.
            let last = if self.gear == 1 { 1 } else { new.top_gear };
            self.gear = (1..=last).min_by(|a, b| error(a).total_cmp(&error(b))).unwrap_or(1);
        }
        self.left = self.left.min(new.top_gear);
        self.shifting_s = self.shifting_s.at_most(new.shift_s);
    }

    /// Engine speed over wheel speed. An automatic's clutches hand over from one ratio to the next.
    #[inline(always)]
    pub(super) fn ratio(&self, model: &GearboxModel) -> f32 {
        if let (Some(variator), 1) = (&model.variator, self.gear) {
            return variator.ratio(self.variator);
        }
        let ratio = model.ratio(self.gear);
        match self.shifting_s > 0.0 && !self.cuts_drive(model) {
            true => lerp(ratio, model.ratio(self.left), self.shifting_s / model.shift_s),
            false => ratio,
        }
    }

    /// Whether the last shift is one that leaves the engine free.
    #[inline(always)]
    pub(super) fn cuts_drive(&self, model: &GearboxModel) -> bool {
        model.kind != GearboxKind::Automatic || self.gear < 1 || self.left < 1
    }

    /// Changes gear as the driver or the car decides, and returns the pedals as they then act.
    #[inline(always)]
    pub(super) fn select(
        &mut self,
        powertrain: &PowertrainModel,
        controls: &Controls,
        progress: &Travel,
        power: f32,
        events: &mut CarEvents,
        dt: f32,
    ) -> Pedals {
        let (model, assists) = (&powertrain.gearbox, &powertrain.assists);
        if let Some(variator) = &model.variator {
            self.variator =
                variator.moved(self.variator, controls.throttle, progress.rolling_radps, dt);
        }
        self.shifting_s = (self.shifting_s - dt).at_least(-Self::SETTLED_S);
        let pressed = controls.buttons & !self.buttons_before;
        self.buttons_before = controls.buttons;
        let gear = match assists.shifting {
            Shifting::HPattern => controls.gear_lever.clamp(-1, model.top_gear),
            _ if pressed != 0 => self.step_gear(model, pressed, progress),
            Shifting::Sequential => self.gear,
            Shifting::Automatic => {
                match self.auto_reverse(model, assists, controls, progress, dt) {
                    Some(gear) => gear,
                    None => {
                        let gear = self.auto.choose(
                            model,
                            self.gear,
                            -self.shifting_s,
                            controls,
                            progress,
                            dt,
                        );
                        let is_upshift = gear > self.gear && self.gear > 0;
                        let is_futile = is_upshift
                            && self.auto.puts_off(
                                powertrain,
                                self.gear,
                                controls.throttle,
                                power,
                                progress,
                            );
                        if is_futile { self.gear } else { gear }
                    }
                }
            }
        };
        if gear != self.gear {
            // With a lever and a pedal the driver takes the time. So does moving off.
            let by_hand = assists.shifting == Shifting::HPattern && !assists.auto_clutch;
            let moving_off = gear.abs() <= 1 && progress.speed_mps.abs() < CHANGE_DIRECTION_MPS;
            self.shifting_s = if by_hand || moving_off { 0.0 } else { model.shift_s };
            (self.left, self.gear) = (self.gear, gear);
            events.push(Event::Shift { gear });
        }
        self.pedals_swapped &= gear < 0 && assists.shifting == Shifting::Automatic;
        let Controls { throttle, brake, .. } = *controls;
        match self.pedals_swapped {
            false => Pedals { throttle, brake },
            true => Pedals { throttle: brake, brake: throttle },
        }
    }

    /// One gear up or down, unless that would over-rev the engine or fight the car's motion.
    fn step_gear(&mut self, model: &GearboxModel, pressed: u32, progress: &Travel) -> i8 {
        let step = i8::from(pressed & Controls::SHIFT_UP != 0)
            - i8::from(pressed & Controls::SHIFT_DOWN != 0);
        let gear = (self.gear + step).clamp(-1, model.top_gear);
        let over_revs = step < 0 && model.ratio(gear) * progress.driven_radps > model.limiter_radps;
        let fights = f32::from(gear.signum()) * progress.speed_mps < -CHANGE_DIRECTION_MPS;
        if gear == self.gear || over_revs || fights {
            return self.gear;
        }
        self.auto.overrule();
        gear
    }

    /// The gear to take, if the pedals ask for a change of direction.
    #[inline(always)]
    fn auto_reverse(
        &mut self,
        model: &GearboxModel,
        assists: &AssistsSpec,
        controls: &Controls,
        progress: &Travel,
        dt: f32,
    ) -> Option<i8> {
        let (throttle, brake) = (controls.throttle > PRESSED, controls.brake > PRESSED);
        if self.pedals_swapped {
            return (throttle && !brake && progress.speed_mps > -AT_REST_MPS).then_some(1);
        }
        let is_asked = assists.auto_reverse
            && brake
            && controls.throttle == 0.0
            && controls.handbrake == 0.0
            && self.gear > 0
            && progress.grounded;
        let holding = is_asked && progress.speed_mps.abs() < AT_REST_MPS;
        self.brake_held_s = if holding { self.brake_held_s + dt } else { 0.0 };
        let is_reversing = is_asked
            && progress.speed_mps < -CHANGE_DIRECTION_MPS
            && model.ratio(-1) * progress.rolling_radps < model.limiter_radps;
        self.pedals_swapped = is_reversing || self.brake_held_s >= REVERSE_HOLD_S;
        self.pedals_swapped.then_some(-1)
    }
}
