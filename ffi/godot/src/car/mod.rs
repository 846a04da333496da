//! The car node. Its doc comments are also its page in Godot's help.

mod body;
mod cruise;
mod detail;
pub mod hosting;
mod knobs;
pub mod looks;
mod methods;
mod model;
mod runner;
mod sleep;
mod stepping;
mod tick;
mod warnings;
pub mod wheels;

use std::cell::OnceCell;
use std::rc::Rc;

use godot::classes::notify::Node3DNotification;
use godot::classes::rigid_body_3d::CenterOfMassMode;
use godot::classes::{Engine, IRigidBody3D, RigidBody3D};
use godot::prelude::*;
use godot::register::info::PropertyInfo;
use gripline_abi::{Failure, guard, sims};

use self::knobs::{Knobs, WheelShape};
pub use self::runner::Runner;
pub use self::stepping::{Member, step_all};
use crate::physics_sim::{FIRST_CAR, PhysicsSim};
use crate::senses::POINTS;
use crate::shared::{Property, Settings, Shared};
use crate::{files, fleet};

/// Every car is in this group.
pub const GROUP: &str = "gripline_cars";

/// A rigid body that drives like a car. Set `throttle`, `brake` and `steer`.
///
/// The nose points along -Z. The car sets the body's mass, inertia, damping and sleep, and makes a
/// collision hull unless you give it a shape. Its centre of mass is the node's origin, unless you give
/// `center_of_mass`. Every car is in the group `gripline_cars`.
#[derive(GodotClass)]
#[class(base = RigidBody3D, tool)]
pub struct GriplineCar3D {
    /// A catalogue name, the path of a JSON file, or JSON text. A bad one leaves the car as it was.
    #[export]
    #[var(set = set_car)]
    car: GString,
    /// A `GriplineCarSpec`, which wins over `car`. Its edits take effect as the car drives.
    #[export]
    #[var(set = set_spec)]
    spec: Option<Gd<Resource>>,
    /// The physics layers that the wheels stand on.
    #[export(flags_3d_physics)]
    ground_mask: Property<Knobs, u32>,
    /// A round wheel climbs kerbs and bridges gaps. A ray sees only what is straight under the hub.
    #[export]
    wheel_shape: Property<Knobs, WheelShape>,
    /// Further than this from the camera, it is stepped in low detail. At 0 it always is, and at -1 never.
    #[export(range = (-1.0, 500.0, 1.0, or_greater, suffix = "m"))]
    detail_m: Property<Knobs, f64>,
    /// Whether its body sleeps once it has stood idle on fixed ground. A touch or a control wakes it.
    #[export]
    sleeps_when_parked: Property<Knobs, bool>,
    /// Nodes under the car to pose as wheels: front left, front right, then each axle behind. A child's axle is its X.
    /// One inside a turned or scaled model keeps the turn that it has there.
    #[export]
    #[var(set = set_wheel_nodes)]
    wheel_nodes: Array<Option<Gd<Node3D>>>,
    /// Where each of `wheel_nodes` lies from its hub, as `fit_to_model` found. It counts only while it has one for each,
    /// and then any further nodes go round the wheels again.
    #[export(storage)]
    #[var(set = set_wheel_rests)]
    wheel_rests: Array<Transform3D>,

    /// From 0 to 1. In reverse, an automatic swaps it with `brake`.
    #[export_group(name = "Controls")]
    #[export(range = (0.0, 1.0))]
    throttle: Property<Knobs, f64>,
    /// From 0 to 1. Held at rest, it selects reverse.
    #[export(range = (0.0, 1.0))]
    brake: Property<Knobs, f64>,
    /// -1 is left and 1 is right.
    #[export(range = (-1.0, 1.0))]
    steer: Property<Knobs, f64>,
    /// From 0 to 1.
    #[export(range = (0.0, 1.0))]
    handbrake: Property<Knobs, f64>,
    /// The pedal: 1 is pressed.
    #[export(range = (0.0, 1.0))]
    clutch: Property<Knobs, f64>,
    /// 1 shifts up and -1 down, once each time it leaves 0.
    #[export(range = (-1.0, 1.0))]
    shift: Property<Knobs, i64>,
    /// Read only in H-pattern mode: -1 is reverse and 0 is neutral.
    #[export]
    gear_lever: Property<Knobs, i64>,
    /// Thrust along the nose, from 0 to 1, if the car has any.
    #[export(range = (0.0, 1.0))]
    boost: Property<Knobs, f64>,
    /// How far the car is in another's wake.
    #[export(range = (0.0, 1.0))]
    slipstream: Property<Knobs, f64>,
    /// Whether the art flashes its hazard lights.
    #[export]
    hazard: Property<Knobs, bool>,

    /// The model. To swap its car, use `car`, `spec` or `change_car`, which refit the body.
    #[var(no_set)]
    sim: Gd<PhysicsSim>,
    /// The outputs of the last step, indexed by `GriplineSlots`.
    #[var(get = get_outputs, no_set)]
    outputs: PhantomVar<PackedFloat32Array>,
    /// What `PhysicsSim.describe` gives for this car.
    #[var(get = get_description, no_set)]
    description: PhantomVar<VarDictionary>,
    /// A `GriplineHostedDamage`: its health, dents and debris, and the signals of its crashes.
    #[var(get = get_damage, no_set)]
    damage: PhantomVar<Option<Gd<RefCounted>>>,

    handle: u64,
    knobs: Settings<Knobs>,
    pub runner: Shared<Runner>,
    /// While it is in the tree of a running game.
    member: Option<Rc<Member>>,
    described: OnceCell<VarDictionary>,
    damage_script: OnceCell<Option<Gd<RefCounted>>>,
    /// Why `car` or `spec` is not the car that drives.
    fault: String,
    /// What is valid in the car, but is unlikely to be meant.
    cautions: Vec<String>,
    base: Base<RigidBody3D>,
}

#[godot_api]
impl IRigidBody3D for GriplineCar3D {
    fn init(base: Base<RigidBody3D>) -> Self {
        let mut body = base.to_init_gd();
        // In any other mode, Godot refuses a `center_of_mass`.
        body.set_center_of_mass_mode(CenterOfMassMode::CUSTOM);
        body.set_max_contacts_reported(POINTS);
        // The car is the size that its data says, under a scaled parent too.
        body.set_disable_scale(true);
        body.add_to_group(GROUP);
        let (sim, wheel_nodes) = (PhysicsSim::new_gd(), Array::new());
        let (handle, knobs) = (sim.bind().handle(), Settings::<Knobs>::default());
        Self {
            car: FIRST_CAR.into(),
            spec: None,
            ground_mask: knobs.property(|it| &mut it.ground_mask),
            wheel_shape: knobs.property(|it| &mut it.wheel_shape),
            wheel_nodes: wheel_nodes.clone(),
            wheel_rests: Array::new(),
            throttle: knobs.property(|it| &mut it.controls.throttle),
            brake: knobs.property(|it| &mut it.controls.brake),
            steer: knobs.property(|it| &mut it.controls.steer),
            handbrake: knobs.property(|it| &mut it.controls.handbrake),
            clutch: knobs.property(|it| &mut it.controls.clutch),
            shift: knobs.property(|it| &mut it.controls.shift),
            gear_lever: knobs.property(|it| &mut it.controls.gear_lever),
            boost: knobs.property(|it| &mut it.controls.boost),
            slipstream: knobs.property(|it| &mut it.slipstream),
            hazard: knobs.property(|it| &mut it.hazard),
            sim,
            outputs: PhantomVar::default(),
            description: PhantomVar::default(),
            damage: PhantomVar::default(),
            handle,
            detail_m: knobs.property(|it| &mut it.detail_m),
            sleeps_when_parked: knobs.property(|it| &mut it.sleeps_when_parked),
            runner: Shared::new(Runner::new(body, handle, knobs.clone(), wheel_nodes)),
            knobs,
            member: None,
            described: OnceCell::new(),
            damage_script: OnceCell::new(),
            fault: String::new(),
            cautions: Vec::new(),
            base,
        }
    }

    // A script's own `_ready` would replace ours, but notifications reach both.
    fn on_notification(&mut self, what: Node3DNotification) {
        match what {
            Node3DNotification::ENTER_TREE => self.enter(),
            Node3DNotification::EXIT_TREE => self.member = None,
            // A camera may turn to it during the pause.
            Node3DNotification::PAUSED => self.run(Runner::catch_up_wheels),
            Node3DNotification::EXIT_WORLD => self.run(Runner::leave_world),
            Node3DNotification::READY => {
                self.review_hull();
                self.fit_body();
            }
            Node3DNotification::CHILD_ORDER_CHANGED if is_in_editor() => {
                self.base_mut().call_deferred("_review_children", &[]);
            }
            _ => {}
        }
    }

    fn on_validate_property(&self, property: &mut PropertyInfo) {
        warnings::present(property);
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        self.warnings().iter().map(GString::from).collect()
    }
}

#[godot_api]
impl GriplineCar3D {
    /// For `wheel_shape`: one ray under each hub, every tick.
    #[constant]
    const WHEEL_SHAPE_RAY: i64 = WheelShape::Ray as i64;
    /// For `wheel_shape`: a tyre of its true radius and width.
    #[constant]
    const WHEEL_SHAPE_ROUND: i64 = WheelShape::Round as i64;

    /// The car was loaded or changed, and `description` is new.
    #[signal]
    fn car_changed();
    /// The car has been given the wheels of a model, and is about to take its shape.
    #[signal]
    fn fitted();
    /// The car was put somewhere by `respawn`, a save or a race.
    #[signal]
    fn respawned();
    /// Something happened in this tick. It has a `kind`, which is a `GriplineSlots.EVENT_KIND_` code, its
    /// `name`, and a `value`, `number`, `position`, `damage` and `energy_j`.
    #[signal]
    fn car_event(event: VarDictionary);
    /// A step was taken with these, and `outputs` are new.
    #[signal]
    fn stepped(inputs: PackedFloat32Array, delta: f64);
    /// Its brake lamps, dents, smoke, hazard lights or footprint changed, or its tyres began or ceased to skid.
    #[signal]
    fn looks_changed();
    /// A car, a step or a surface was refused. The message also goes to Godot's error log.
    #[signal]
    fn refused(message: GString);

    #[func]
    fn set_car(&mut self, car: GString) {
        let loaded = guard(|| files::sim(&car.to_string()));
        // The editor keeps a bad name, so that saving the scene does not lose it.
        if loaded.is_ok() || is_in_editor() {
            self.car = car;
        }
        if self.spec.is_none() || loaded.is_err() {
            self.become_car(loaded, false);
        }
    }

    #[func]
    fn set_spec(&mut self, spec: Option<Gd<Resource>>) {
        self.swap_spec(spec);
        self._take_spec();
    }

    #[func]
    fn set_wheel_rests(&mut self, rests: Array<Transform3D>) {
        self.runner.borrow_mut().rests = rests.iter_shared().collect();
        self.runner.borrow_mut().posed.forget();
        self.wheel_rests = rests;
    }

    #[func]
    fn set_wheel_nodes(&mut self, nodes: Array<Option<Gd<Node3D>>>) {
        self.runner.borrow_mut().wheel_nodes = nodes.clone();
        self.wheel_nodes = nodes;
    }

    #[func]
    fn get_outputs(&self) -> PackedFloat32Array {
        self.runner.borrow().outputs.as_slice().into()
    }

    #[func]
    fn get_description(&self) -> VarDictionary {
        self.described.get_or_init(|| self.sim.bind().describe()).clone()
    }

    #[func]
    fn get_damage(&self) -> Option<Gd<RefCounted>> {
        self.damage_script.get_or_init(|| self.new_damage()).clone()
    }

    #[func]
    fn _take_spec(&mut self) {
        let loaded = self.given_car();
        self.become_car(loaded, self.spec.is_some());
    }

    #[func]
    fn _review_children(&mut self) {
        self.review_hull();
        self.base_mut().update_configuration_warnings();
    }

    /// Reports the last refusal of `sim`, if any, as the car's own.
    #[func]
    fn _accept(&mut self) -> bool {
        let failure = self.sim.bind().failure();
        self.accept(failure.map_or(Ok(()), Err)).is_some()
    }
}

impl GriplineCar3D {
    fn enter(&mut self) {
        if self.runner.borrow().inputs.is_empty() {
            self.fit_body();
        }
        let member = Member { node: self.to_gd(), runner: self.runner.clone() };
        self.member = (!is_in_editor()).then(|| fleet::add_car(self.base().get_tree(), member));
    }

    /// For work that has the engine notify this node.
    fn run<T>(&mut self, work: impl FnOnce(&mut Runner) -> T) -> T {
        let runner = self.runner.clone();
        let _lent = self.base_mut();
        work(&mut runner.borrow_mut())
    }

    fn with_sim<T>(
        &self,
        action: impl FnOnce(&mut gripline::PhysicsSim) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        guard(|| sims::with(self.handle, action)?)
    }

    /// Reports a refusal once, however many ticks it lasts.
    fn accept<T>(&mut self, outcome: Result<T, Failure>) -> Option<T> {
        let message = outcome.as_ref().err().map(ToString::to_string).unwrap_or_default();
        let last = std::mem::replace(&mut self.runner.borrow_mut().last_refusal, message.clone());
        if !message.is_empty() && message != last {
            self.report(&message);
        }
        outcome.ok()
    }

    fn report(&mut self, message: &str) {
        godot_error!("GriplineCar3D {}: {message}", self.base().get_name());
        self.signals().refused().emit(message);
    }

    fn report_surfaces(&mut self) {
        let unknown = std::mem::take(&mut self.runner.borrow_mut().senses.surfaces.unknown);
        for message in unknown.into_iter().rev() {
            self.report(&message);
        }
    }
}

fn is_in_editor() -> bool {
    Engine::singleton().is_editor_hint()
}

impl GriplineCar3D {
    fn swap_spec(&mut self, spec: Option<Gd<Resource>>) {
        let on_change = self.base().callable("_take_spec");
        if let Some(mut old) = std::mem::replace(&mut self.spec, spec) {
            old.disconnect("changed", &on_change);
        }
        if let Some(new) = &mut self.spec {
            new.connect("changed", &on_change);
        }
    }
}
