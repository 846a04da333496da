//! Engine, clutch, gearbox and differentials, solved together with the wheels in one implicit step.

mod auto_shift;
mod clutch;
mod differential;
mod drivetrain;
mod engine;
mod gearbox;
mod turbo;

pub use clutch::ClutchSpec;
pub use differential::{DifferentialKind, DifferentialSpec};
pub use drivetrain::{DriveLayout, DrivetrainSpec};
pub use engine::EngineSpec;
pub use gearbox::GearboxSpec;
pub(crate) use gearbox::Progress;
pub use turbo::TurboSpec;

use clutch::{Clutch, ClutchModel};
use drivetrain::Drivetrain;
use engine::{Demand, Engine};
use gearbox::{Gearbox, GearboxModel};

use super::assists::AssistsSpec;
use super::controls::{Controls, Pedals};
use super::events::Events;
use super::shaft::Shaft;
use super::spec::CarSpec;
use crate::math::Bounded;

/// Traction control brings the engine to the speed that it wants in about this time.
const TRACTION_RESPONSE_S: f32 = 0.03;
/// During a shift, the throttle is fully open when the engine is this much too slow for the gear.
const BLIP_RADPS: f32 = 30.0;
/// Engine braking may slip the wheels this many times as much as driving may, so ABS acts first.
const DRAG_SLIP_RATIO: f32 = 1.5;
/// Slower than this, a car that is given a speed starts in first and not in reverse.
const REVERSING_MPS: f32 = -1.0;

#[derive(Clone, Debug)]
pub(crate) struct PowertrainModel {
    pub engine: EngineSpec,
    assists: AssistsSpec,
    clutch: ClutchModel,
    gearbox: GearboxModel,
    drivetrain: Drivetrain,
}

impl PowertrainModel {
    pub fn new(spec: &CarSpec, axle_shares: &[f32]) -> Self {
        Self {
            engine: spec.engine.clone(),
            assists: spec.assists.clone(),
            clutch: ClutchModel::new(&spec.clutch, &spec.engine),
            gearbox: GearboxModel::new(&spec.gearbox, &spec.engine),
            drivetrain: Drivetrain::new(&spec.drivetrain, &spec.axles, axle_shares),
        }
    }
}

/// The wheels' side of a step, axle by axle.
pub(crate) struct Axles<'a> {
    pub shafts: &'a [[Shaft; 2]],
    /// Last step's drive torque on the way in, and this step's on the way out.
    pub drive_nm: &'a mut [[f32; 2]],
    pub progress: &'a Progress,
    /// How far traction control lets the driven wheels' mean spin stray from rolling.
    pub allowed_slip_radps: Option<f32>,
}

/// Traction control's limits, at the clutch.
struct Traction {
    torque_nm: [f32; 2],
    fastest_radps: f32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Powertrain {
    pub engine: Engine,
    pub clutch: Clutch,
    pub gearbox: Gearbox,
}

impl Powertrain {
    /// Running, and in a gear that suits the car's speed.
    pub fn new(model: &PowertrainModel, speed_mps: f32, wheel_radps: f32) -> Self {
        let gearbox = Gearbox::new(&model.gearbox, wheel_radps, speed_mps < REVERSING_MPS);
        let engine = Engine::new(&model.engine, model.gearbox.ratio(gearbox.gear) * wheel_radps);
        Self { engine, clutch: Clutch::default(), gearbox }
    }

    #[inline(always)]
    pub fn select_gear(
        &mut self,
        model: &PowertrainModel,
        controls: &Controls,
        progress: &Progress,
        events: &mut Events,
        dt: f32,
    ) -> Pedals {
        self.gearbox.select(&model.gearbox, &model.assists, controls, progress, events, dt)
    }

    #[inline(always)]
    pub fn drive(
        &mut self,
        model: &PowertrainModel,
        controls: &Controls,
        throttle: f32,
        axles: Axles,
        events: &mut Events,
        dt: f32,
    ) {
        let joined = model.drivetrain.join(axles.shafts, axles.drive_nm, controls.handbrake > 0.5);
        // Losses oppose the flow of power, whichever way it went last.
        let ratio = model.gearbox.ratio(self.gearbox.gear);
        let efficiency = model.drivetrain.efficiency;
        let leverage =
            if self.clutch.torque_nm < 0.0 { ratio / efficiency } else { ratio * efficiency };
        let input =
            Shaft { free: ratio * joined.input.free, give: ratio * leverage * joined.input.give };
        let input_radps = ratio * axles.progress.driven_radps;

        let launching = self.gearbox.gear.abs() == 1 && !self.clutch.locked;
        self.clutch.engagement = self.engagement(model, controls, throttle, input_radps, launching);
        let traction = axles
            .allowed_slip_radps
            .filter(|_| self.gearbox.gear != 0 && controls.clutch < 0.5)
            .map(|slip_radps| {
                Traction::new(input, ratio * axles.progress.rolling_radps, ratio.abs() * slip_radps)
            });

        let demand = Demand {
            throttle: match self.gearbox.shifting_s > 0.0 {
                true => {
                    ((input_radps - self.engine.speed_radps) * (1.0 / BLIP_RADPS)).within(0.0, 1.0)
                }
                false => throttle,
            },
            ceiling_nm: traction
                .as_ref()
                .map_or(f32::MAX, |limits| self.ceiling_nm(model, limits, launching)),
            load_nm: self.clutch.torque_nm,
            may_crank: self.clutch.engagement < 0.5,
        };
        let crank = self.engine.burn(&model.engine, &demand, events, dt);

        let capacity_nm = model.clutch.capacity_nm * self.clutch.engagement;
        let [least_nm, most_nm] = match traction {
            Some(limits) if model.assists.auto_clutch => limits.torque_nm,
            _ => [f32::MIN, f32::MAX],
        };
        self.clutch.couple(
            crank,
            input,
            [least_nm.at_least(-capacity_nm), most_nm.at_most(capacity_nm)],
        );
        self.engine.turn(crank.speed_radps(-self.clutch.torque_nm), dt);
        model.drivetrain.split(
            &joined,
            axles.shafts,
            leverage * self.clutch.torque_nm,
            axles.drive_nm,
        );
    }

    /// How far the clutch is closed. The pedal can always open it.
    #[inline(always)]
    fn engagement(
        &self,
        model: &PowertrainModel,
        controls: &Controls,
        throttle: f32,
        input_radps: f32,
        launching: bool,
    ) -> f32 {
        if self.gearbox.gear == 0 {
            return 0.0;
        }
        let after_shift = (-self.gearbox.shifting_s * model.clutch.per_engage_s).within(0.0, 1.0);
        let mut engagement = after_shift.at_most(1.0 - controls.clutch);
        if model.assists.auto_clutch {
            let faster_radps = self.engine.speed_radps.at_least(input_radps);
            engagement =
                engagement.at_most(model.clutch.automatic(faster_radps, throttle, launching));
            // A handbrake turn does not drag the engine down with the rear wheels.
            if model.drivetrain.drives_rear {
                engagement = engagement.at_most(1.0 - controls.handbrake * (1.0 - throttle));
            }
        }
        engagement
    }

    /// The engine torque that the tyres can take, less what it takes to slow a racing engine.
    #[inline(always)]
    fn ceiling_nm(&self, model: &PowertrainModel, traction: &Traction, launching: bool) -> f32 {
        let floor_radps = if launching { model.clutch.launch_radps } else { 0.0 };
        let excess_radps = self.engine.speed_radps - traction.fastest_radps.at_least(floor_radps);
        traction.torque_nm[1]
            - model.engine.inertia_kgm2 * excess_radps * (1.0 / TRACTION_RESPONSE_S)
    }
}

impl Traction {
    /// The torques that bring the gearbox's input to the edges of the slip that is allowed.
    #[inline(always)]
    fn new(input: Shaft, rolling_radps: f32, slip_radps: f32) -> Self {
        let fastest_radps = rolling_radps + slip_radps;
        let slowest_radps = rolling_radps - DRAG_SLIP_RATIO * slip_radps;
        let [least_nm, most_nm] =
            [slowest_radps, fastest_radps].map(|radps| (radps - input.free) / input.give);
        Self { torque_nm: [least_nm.at_most(0.0), most_nm.at_least(0.0)], fastest_radps }
    }
}
