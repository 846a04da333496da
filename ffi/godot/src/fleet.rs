//! Every car and pilot in the tree, which are run by two calls in each physics tick: the pilots before any script's
//! `_physics_process`, and the cars after them all. Their sounds and skid marks take one call in each drawn frame.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use godot::classes::object::ConnectFlags;
use godot::classes::{Engine, SceneTree};
use godot::prelude::*;

use crate::{car, pilot, skid_marks, sound};

/// Each member stays for as long as its node holds it.
struct Roll<T>(RefCell<Vec<Weak<T>>>);

impl<T> Roll<T> {
    const fn new() -> Self {
        Self(RefCell::new(Vec::new()))
    }

    fn is_empty(&self) -> bool {
        self.0.borrow().is_empty()
    }

    fn add(&self, member: T) -> Rc<T> {
        let member = Rc::new(member);
        self.0.borrow_mut().push(Rc::downgrade(&member));
        member
    }

    /// Scripts may add to it meanwhile.
    fn call(&self, work: impl FnOnce(&[Weak<T>])) {
        let mut members = self.0.take();
        members.retain(|it| it.strong_count() > 0);
        // A panic in the work must not lose them.
        _ = gripline_abi::guard(|| {
            work(&members);
            Ok(())
        });
        members.append(&mut self.0.borrow_mut());
        self.0.replace(members);
    }
}

thread_local! {
    static CARS: Roll<car::Member> = const { Roll::new() };
    static PILOTS: Roll<pilot::Member> = const { Roll::new() };
    static SOUNDS: Roll<sound::Member> = const { Roll::new() };
    static SKID_MARKS: Roll<skid_marks::Member> = const { Roll::new() };
    static TREE: Cell<Option<InstanceId>> = const { Cell::new(None) };
    static STEPPED_IN: Cell<Option<u64>> = const { Cell::new(None) };
}

/// One physics tick.
#[derive(Clone, Copy)]
pub struct Now {
    pub delta: f64,
    pub physics_frame: u64,
    pub drawn_frame: u64,
    pub is_paused: bool,
}

impl Now {
    fn read() -> Option<Self> {
        let (tree, engine) = (tree()?, Engine::singleton());
        Some(Self {
            delta: tree.get_root()?.get_physics_process_delta_time(),
            physics_frame: engine.get_physics_frames(),
            drawn_frame: engine.get_process_frames(),
            is_paused: tree.is_paused(),
        })
    }

    pub fn dt(self) -> f32 {
        self.delta as f32
    }
}

fn tree() -> Option<Gd<SceneTree>> {
    Gd::try_from_instance_id(TREE.get()?).ok()
}

pub fn add_car(tree: Gd<SceneTree>, car: car::Member) -> Rc<car::Member> {
    follow(tree);
    CARS.with(|it| it.add(car))
}

pub fn add_pilot(tree: Gd<SceneTree>, pilot: pilot::Member) -> Rc<pilot::Member> {
    follow(tree);
    PILOTS.with(|it| it.add(pilot))
}

pub fn add_sound(tree: Gd<SceneTree>, sound: sound::Member) -> Rc<sound::Member> {
    follow(tree);
    SOUNDS.with(|it| it.add(sound))
}

/// Its car may be out of the tree just now.
pub fn add_skid_marks(marks: skid_marks::Member) -> Option<Rc<skid_marks::Member>> {
    follow(Engine::singleton().get_main_loop()?.try_cast().ok()?);
    Some(SKID_MARKS.with(|it| it.add(marks)))
}

fn follow(mut tree: Gd<SceneTree>) {
    if TREE.replace(Some(tree.instance_id())) == Some(tree.instance_id()) {
        return;
    }
    // A deferred call comes once every process group is done, on the main thread, and before the physics server steps.
    let step = Callable::from_fn("step_gripline_cars", |_| step_cars());
    tree.connect("physics_frame", &Callable::from_fn("run_gripline_pilots", |_| run_pilots()));
    tree.connect_flags("physics_frame", &step, ConnectFlags::DEFERRED);
    tree.connect("process_frame", &Callable::from_fn("run_gripline_effects", |_| run_effects()));
    if Engine::singleton().is_in_physics_frame() {
        step.call_deferred(&[]);
    }
}

fn run_pilots() {
    if let Some(now) = Now::read().filter(|_| !PILOTS.with(Roll::is_empty)) {
        CARS.with(|cars| {
            cars.call(|cars| PILOTS.with(|it| it.call(|pilots| pilot::run_all(pilots, cars, now))))
        });
    }
}

fn step_cars() {
    let Some(now) = Now::read() else { return };
    if STEPPED_IN.replace(Some(now.physics_frame)) != Some(now.physics_frame) {
        CARS.with(|it| it.call(|cars| car::step_all(cars, now)));
    }
}

fn run_effects() {
    let is_idle = SOUNDS.with(Roll::is_empty) && SKID_MARKS.with(Roll::is_empty);
    let Some(root) = (!is_idle).then(|| tree()?.get_root()).flatten() else { return };
    let dt = root.get_process_delta_time() as f32;
    SOUNDS.with(|it| it.call(|all| sound::play_all(all, dt)));
    SKID_MARKS.with(|it| it.call(|all| skid_marks::lay_all(all, dt)));
}
