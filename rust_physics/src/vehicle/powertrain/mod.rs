//! Engine, clutch, gearbox and differentials, solved together with the wheels in one implicit step.

pub(crate) mod auto_shift;
mod axles;
mod by_hand;
pub(crate) mod clutch;
mod converter;
mod differential;
mod drivetrain;
pub(crate) mod energy;
pub(crate) mod engine;
pub(crate) mod gearbox;
mod motor;
mod skid;
mod supercharger;
mod turbo;
mod variator;

use auto_shift::RoadLoad;
pub(crate) use axles::Axles;
pub use clutch::ClutchSpec;
use clutch::{Clutch, ClutchModel};
use converter::Converter;
pub use differential::{DifferentialKind, DifferentialSpec};
pub use drivetrain::{DriveLayout, DrivetrainSpec, EngineMounting};
use drivetrain::{Drivetrain, Joined};
pub use energy::{BatterySpec, FuelSpec};
pub(crate) use energy::{EnergyModel, Spent};
pub use engine::EngineSpec;
use engine::{Demand, Engine};
pub(crate) use gearbox::Travel;
use gearbox::{Gearbox, GearboxModel};
pub use gearbox::{GearboxKind, GearboxSpec};
pub use motor::MotorSpec;
pub(crate) use motor::Motors;
use serde::Serialize;
pub use skid::SkidSteeringSpec;
pub use supercharger::SuperchargerSpec;
pub use turbo::TurboSpec;

use super::assists::AssistsSpec;
use super::controls::{Controls, Pedals};
use super::events::CarEvents;
use super::shaft::Shaft;
use super::spec::CarSpec;
use crate::math::{Bounded, Vec3, lerp};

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
    converter: Option<Converter>,
    gearbox: GearboxModel,
    drivetrain: Drivetrain,
    road: RoadLoad,
    /// How long a shift leaves the wheels undriven.
    undriven_s: f32,
}

impl PowertrainModel {
    /// `radius_m` is the driven wheels'.
    pub fn new(spec: &CarSpec, axle_shares: &[f32], radius_m: f32) -> Self {
        let drag_ns2_per_m2 = 0.5 * spec.aero.air_density_kg_per_m3 * spec.aero.drag_area_m2;
        Self {
            road: RoadLoad {
                inertia_kgm2: spec.body.mass_kg * radius_m * radius_m,
                radius_m,
                drag_nms2: drag_ns2_per_m2 * radius_m * radius_m * radius_m,
            },
            undriven_s: match spec.gearbox.kind {
                GearboxKind::Automatic => 0.0,
                _ => spec.gearbox.shift_s + spec.clutch.engage_s,
            },
            engine: spec.engine.clone(),
            assists: spec.assists.clone(),
            clutch: ClutchModel::new(&spec.clutch, &spec.engine),
            converter: Converter::new(&spec.gearbox, &spec.engine),
            gearbox: GearboxModel::new(&spec.gearbox, &spec.engine, spec.drivetrain.final_drive),
            drivetrain: Drivetrain::new(&spec.drivetrain, &spec.axles, axle_shares, radius_m),
        }
    }
}

/// What the driver and the assists ask of the powertrain in one step.
pub(crate) struct Request<'a> {
    pub controls: &'a Controls,
    pub throttle: f32,
    /// For skid steering: the steer, and the share of its strength that it has.
    pub turn: [f32; 2],
    /// A factor on the engine's torque. At 0 it is dead.
    pub power: f32,
    pub progress: &'a Travel,
    /// How far traction control lets the driven wheels' mean spin stray from rolling.
    pub allowed_slip_radps: Option<f32>,
}

/// Everything behind the clutch, reduced to one shaft.
struct Load<const GROUPS: usize> {
    joined: Joined<GROUPS>,
    input: Shaft,
    traction: Option<Traction>,
}

/// Traction control's limits, at the clutch.
struct Traction {
    torque_nm: [f32; 2],
    fastest_radps: f32,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Powertrain {
    pub engine: Engine,
    pub clutch: Clutch,
    pub gearbox: Gearbox,
    /// How far a converter's lock-up clutch is closed.
    pub lock_up: f32,
    pub ignition_cut: bool,
}

impl Powertrain {
    /// Running, and in a gear that suits the car's speed.
    pub fn new(model: &PowertrainModel, speed_mps: f32, wheel_radps: f32) -> Self {
        let gearbox =
            Gearbox::new(&model.gearbox, &model.assists, wheel_radps, speed_mps < REVERSING_MPS);
        let engine = Engine::new(&model.engine, gearbox.ratio(&model.gearbox) * wheel_radps);
        Self { engine, clutch: Clutch::default(), gearbox, lock_up: 0.0, ignition_cut: false }
    }

    /// Goes on under another model. A new engine or gear is already turning at the right speed.
    pub fn refit(&mut self, old: &PowertrainModel, new: &PowertrainModel, wheel_radps: f32) {
        let ratio_before = self.gearbox.ratio(&old.gearbox);
        self.gearbox.refit(&old.gearbox, &new.gearbox, wheel_radps);
        let ratio = self.gearbox.ratio(&new.gearbox);
        if old.engine != new.engine || ratio != ratio_before {
            let revs = self.engine.speed_radps / old.engine.limiter_rpm;
            let speed_radps = match self.clutch.locked || new.engine.is_electric() {
                true => ratio * wheel_radps,
                false => revs * new.engine.limiter_rpm,
            };
            self.engine.refit(&new.engine, speed_radps);
            self.clutch.torque_nm = 0.0;
        }
    }

    #[inline(always)]
    pub fn select_gear(
        &mut self,
        model: &PowertrainModel,
        controls: &Controls,
        progress: &Travel,
        power: f32,
        events: &mut CarEvents,
        dt: f32,
    ) -> Pedals {
        self.gearbox.select(model, controls, progress, power, events, dt)
    }

    /// Tells an automatic what the torque at the wheels gained them in the last step.
    #[inline(always)]
    pub fn weigh(&mut self, model: &PowertrainModel, drive_nm: f32, gained_radps: f32, dt: f32) {
        self.gearbox.auto.weigh(&model.road, drive_nm, gained_radps, dt);
    }

    /// What the body gets from speeding the crank up.
    #[inline(always)]
    pub fn reaction_nm(&self, mounting: EngineMounting) -> Vec3 {
        let spin_up_nm = self.engine.torque_nm - self.clutch.torque_nm;
        match mounting {
            EngineMounting::Longitudinal => Vec3::new(0.0, 0.0, -spin_up_nm),
            EngineMounting::Transverse => Vec3::new(spin_up_nm, 0.0, 0.0),
        }
    }

    #[inline(always)]
    pub fn drive<const GROUPS: usize>(
        &mut self,
        model: &PowertrainModel,
        request: &Request,
        axles: &mut Axles<GROUPS>,
        events: &mut CarEvents,
        dt: f32,
    ) {
        let ratio = self.gearbox.ratio(&model.gearbox);
        let input_radps = ratio * request.progress.driven_radps;
        let leverage = ratio * self.torque_gain(model, input_radps);
        let launching = self.gearbox.gear.abs() == 1 && !self.clutch.locked;
        self.clutch.engagement = self.engagement(model, request, input_radps, launching);
        if let Some(converter) = &model.converter {
            self.lock_up = converter.lock_up(self.lock_up, self.gearbox.gear, input_radps, dt);
        }

        let mut load = Load::new(model, request, axles, ratio, leverage);
        let ceiling_nm = load
            .traction
            .as_ref()
            .map_or(f32::MAX, |limits| self.ceiling_nm(model, limits, launching));
        let demand = self.demand(model, request, input_radps, ceiling_nm);
        self.ignition_cut = demand.cut;
        let crank = self.engine.burn(&model.engine, &demand, events, dt);
        loop {
            self.clutch.couple(
                crank,
                load.input,
                self.coupling_nm(model, crank, &load, input_radps),
            );
            let (shafts, drive_nm) = axles.outputs();
            model.drivetrain.split(
                &load.joined,
                shafts,
                leverage * self.clutch.torque_nm,
                request.turn,
                drive_nm,
            );
            if !axles.release() {
                break;
            }
            load = Load::new(model, request, axles, ratio, leverage);
        }
        self.engine.turn(crank.speed_radps(-self.clutch.torque_nm), dt);
    }

    /// Between gears the engine is free, and is brought to the next gear's speed.
    #[inline(always)]
    fn demand(
        &self,
        model: &PowertrainModel,
        request: &Request,
        input_radps: f32,
        ceiling_nm: f32,
    ) -> Demand {
        let gearbox = &self.gearbox;
        let between_gears = gearbox.shifting_s > 0.0 && gearbox.cuts_drive(&model.gearbox);
        let too_slow_radps = input_radps - self.engine.speed_radps;
        let flat_shift =
            model.gearbox.kind == GearboxKind::Sequential && gearbox.gear > gearbox.left;
        Demand {
            throttle: match between_gears {
                true => (too_slow_radps * (1.0 / BLIP_RADPS)).within(0.0, 1.0),
                false => request.throttle,
            },
            power: request.power,
            ceiling_nm,
            load_nm: self.clutch.torque_nm,
            may_crank: self.clutch.engagement < 0.5 && request.power > 0.0,
            cut: between_gears && flat_shift && too_slow_radps < 0.0,
        }
    }

    /// Torque at the wheels over torque at the crank, apart from the gears. Losses oppose the flow
    /// of power, whichever way it went last.
    #[inline(always)]
    fn torque_gain(&self, model: &PowertrainModel, input_radps: f32) -> f32 {
        let efficiency = model.drivetrain.efficiency;
        match &model.converter {
            _ if self.clutch.torque_nm < 0.0 => 1.0 / efficiency,
            Some(converter) => {
                efficiency
                    * lerp(
                        converter.multiplication(self.engine.speed_radps, input_radps),
                        1.0,
                        self.lock_up,
                    )
            }
            None => efficiency,
        }
    }

    /// The least and the most torque that can pass from the crank to the gearbox.
    #[inline(always)]
    fn coupling_nm<const GROUPS: usize>(
        &self,
        model: &PowertrainModel,
        crank: Shaft,
        load: &Load<GROUPS>,
        input_radps: f32,
    ) -> [f32; 2] {
        let (mut fluid_nm, mut friction_nm) = (0.0, model.clutch.capacity_nm);
        if let Some(converter) = &model.converter {
            fluid_nm = converter.pump_nm([self.engine.speed_radps, input_radps], crank, load.input);
            friction_nm *= self.lock_up;
        }
        let [floor_nm, ceiling_nm] = match &load.traction {
            Some(limits) if model.assists.auto_clutch => limits.torque_nm,
            _ => [f32::MIN, f32::MAX],
        };
        [fluid_nm - friction_nm, fluid_nm + friction_nm]
            .map(|nm| (nm * self.clutch.engagement).within(floor_nm, ceiling_nm))
    }

    /// How far the clutch is closed, or the converter coupled. The pedal can always open it.
    #[inline(always)]
    fn engagement(
        &self,
        model: &PowertrainModel,
        request: &Request,
        input_radps: f32,
        launching: bool,
    ) -> f32 {
        let Request { controls, throttle, .. } = *request;
        if self.gearbox.gear == 0 {
            return 0.0;
        }
        let after_shift = match model.gearbox.kind {
            _ if !self.gearbox.cuts_drive(&model.gearbox) => 1.0,
            GearboxKind::Sequential => f32::from(self.gearbox.shifting_s <= 0.0),
            _ => (-self.gearbox.shifting_s * model.clutch.per_engage_s).within(0.0, 1.0),
        };
        // A diaphragm spring bites gently at first.
        let released = 1.0 - controls.clutch;
        let by_pedal = after_shift.at_most(released * released);
        let engine_radps = self.engine.speed_radps;
        let by_car = match &model.converter {
            Some(converter) => converter.filling(throttle, engine_radps, input_radps),
            None if !model.assists.auto_clutch => return by_pedal,
            None => model.clutch.automatic(engine_radps.at_least(input_radps), throttle, launching),
        };
        // A handbrake turn does not drag the engine down with the rear wheels.
        let held =
            if model.drivetrain.drives_rear { controls.handbrake * (1.0 - throttle) } else { 0.0 };
        by_pedal.at_most(by_car).at_most(1.0 - held)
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

impl<const GROUPS: usize> Load<GROUPS> {
    #[inline(always)]
    fn new(
        model: &PowertrainModel,
        request: &Request,
        axles: &Axles<GROUPS>,
        ratio: f32,
        leverage: f32,
    ) -> Self {
        let Request { controls, progress, .. } = request;
        let joined =
            model.drivetrain.join(axles.shafts(), axles.last_nm(), controls.handbrake > 0.5);
        let input =
            Shaft { free: ratio * joined.input.free, give: ratio * leverage * joined.input.give };
        let traction = request
            .allowed_slip_radps
            .filter(|_| ratio != 0.0 && controls.clutch < 0.5)
            .map(|slip_radps| {
                Traction::new(input, ratio * progress.rolling_radps, ratio.abs() * slip_radps)
            });
        Self { joined, input, traction }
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
