//! What a match's car does in every frame. Its doc comments are also its page in Godot's help.

mod frame;
mod shown;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::{Rc, Weak};

use godot::classes::notify::Node3DNotification;
use godot::prelude::*;
use gripline::contract::pose_output;

use self::frame::{Frame, Kind};
pub use self::shown::Shown;
use self::shown::Values;
use crate::car::wheels::wheel_pose;
use crate::shared::{Property, Settings};

/// The base of `GriplineMatchCar3D`: its controls, its pose and its readings. A `GriplineMatch3D` moves all of its cars in one call.
#[derive(GodotClass)]
#[class(base = Node3D, tool)]
pub struct GriplineSeat3D {
    /// Its index in the match.
    #[var]
    seat: Property<Values, i64>,
    /// Children to pose as wheels: front left, front right, then each axle behind. Each axle is on X.
    #[var(set = set_wheel_nodes)]
    wheel_nodes: Array<Option<Gd<Node3D>>>,

    /// From 0 to 1.
    #[var]
    throttle: Property<Values, f64>,
    /// From 0 to 1.
    #[var]
    brake: Property<Values, f64>,
    /// -1 is left and 1 is right.
    #[var]
    steer: Property<Values, f64>,
    /// From 0 to 1.
    #[var]
    handbrake: Property<Values, f64>,
    /// The pedal: 1 is pressed.
    #[var]
    clutch: Property<Values, f64>,
    /// 1 shifts up and -1 down, once each time it leaves 0.
    #[var]
    shift: Property<Values, i64>,
    /// Read only in H-pattern mode: -1 is reverse and 0 is neutral.
    #[var]
    gear_lever: Property<Values, i64>,
    /// Thrust along the nose, from 0 to 1.
    #[var]
    boost: Property<Values, f64>,
    /// Respawns the car, once each time it turns true.
    #[var]
    recover: Property<Values, bool>,
    /// In football: dodges, or asks to skip a replay, once each time it turns true.
    #[var]
    dodge: Property<Values, bool>,

    /// Its gauges, indexed by the `GriplineSlots.OUTPUT_` slots.
    #[var(get = get_outputs, no_set)]
    outputs: PhantomVar<PackedFloat32Array>,
    /// Its place and score, indexed by the `GriplineSlots.STANDING_OUTPUT_` slots.
    #[var(get = get_standing, no_set)]
    standing: PhantomVar<PackedFloat32Array>,
    /// What its bot is doing, indexed by the `GriplineSlots.DRIVER_OUTPUT_` slots.
    #[var(get = get_driver_state, no_set)]
    driver_state: PhantomVar<PackedFloat32Array>,
    /// In football, its boost and statistics, indexed by the `GriplineSlots.PLAYER_OUTPUT_` slots. In any other mode it is empty.
    #[var(get = get_player, no_set)]
    player: PhantomVar<PackedFloat32Array>,
    /// In the match's axes.
    #[var]
    linear_velocity: Property<Values, Vector3>,
    /// Whether a wheel stands on a prop, a platform or another car.
    #[var]
    is_carried: Property<Values, bool>,

    pub shown: Rc<Shown>,
    base: Base<Node3D>,
}

#[godot_api]
impl INode3D for GriplineSeat3D {
    fn init(base: Base<Node3D>) -> Self {
        let (values, wheel_nodes) = (Settings::<Values>::default(), Array::new());
        Self {
            seat: values.property(|it| &mut it.seat),
            throttle: values.property(|it| &mut it.controls.throttle),
            brake: values.property(|it| &mut it.controls.brake),
            steer: values.property(|it| &mut it.controls.steer),
            handbrake: values.property(|it| &mut it.controls.handbrake),
            clutch: values.property(|it| &mut it.controls.clutch),
            shift: values.property(|it| &mut it.controls.shift),
            gear_lever: values.property(|it| &mut it.controls.gear_lever),
            boost: values.property(|it| &mut it.controls.boost),
            recover: values.property(|it| &mut it.recover),
            dodge: values.property(|it| &mut it.dodge),
            linear_velocity: values.property(|it| &mut it.linear_velocity),
            is_carried: values.property(|it| &mut it.is_carried),
            outputs: PhantomVar::default(),
            standing: PhantomVar::default(),
            driver_state: PhantomVar::default(),
            player: PhantomVar::default(),
            shown: Rc::new(Shown::new(base.to_init_gd(), values, wheel_nodes.clone())),
            wheel_nodes,
            base,
        }
    }

    fn on_notification(&mut self, what: Node3DNotification) {
        // A camera may turn to it during the pause.
        if what == Node3DNotification::PAUSED {
            self.shown.view.borrow_mut().pose_wheels(|_, _| true);
        }
    }
}

#[godot_api]
impl GriplineSeat3D {
    /// Its brake lamps, dents, smoke or hazard lights changed, or its tyres began or ceased to skid.
    #[signal]
    fn looks_changed();

    /// One `GriplineSlots.WHEEL_OUTPUT_` slot of one wheel.
    #[func]
    fn wheel_output(&self, wheel: i64, slot: i64) -> f32 {
        let view = self.shown.view.borrow();
        let found = view.wheel_record(wheel).zip(usize::try_from(slot).ok());
        found.and_then(|(record, slot)| record.get(slot).copied()).unwrap_or(0.0)
    }

    /// The records of all its wheels, one after another.
    #[func]
    fn wheel_outputs(&self) -> PackedFloat32Array {
        self.shown.view.borrow().wheel_records().into()
    }

    /// Where a wheel is in this node's own axes, steered, leaning and turned.
    #[func]
    fn wheel_transform(&self, wheel: i64) -> Transform3D {
        self.shown.view.borrow().wheel_record(wheel).map_or(Transform3D::IDENTITY, wheel_pose)
    }

    /// Its controls, as a record for `Match.advance`.
    #[func]
    fn controls(&self) -> PackedFloat32Array {
        self.shown.values.lock().control_record().into()
    }

    #[func]
    fn get_outputs(&self) -> PackedFloat32Array {
        self.shown.view.borrow().gauges().into()
    }

    #[func]
    fn get_standing(&self) -> PackedFloat32Array {
        self.shown.view.borrow().own(Kind::Standings).into()
    }

    #[func]
    fn get_driver_state(&self) -> PackedFloat32Array {
        self.shown.view.borrow().own(Kind::Drivers).into()
    }

    #[func]
    fn get_player(&self) -> PackedFloat32Array {
        self.shown.view.borrow().own(Kind::Players).into()
    }

    /// The control records of all these cars.
    #[func]
    fn _controls_of(cars: AnyArray) -> PackedFloat32Array {
        let record =
            |it: Option<Rc<Shown>>| it.map_or([0.0; _], |it| it.values.lock().control_record());
        Vec::from_iter(each(&cars).map(record)).as_flattened().into()
    }

    /// Each pose's `REVISION`.
    #[func]
    fn _revisions_of(poses: PackedFloat32Array) -> PackedFloat32Array {
        let poses = poses.as_slice().chunks_exact(pose_output::STRIDE);
        poses.map(|it| it[pose_output::REVISION]).collect()
    }

    /// Moves each car to its pose, and has it take its other readings from `source`.
    #[func]
    fn _show_all(cars: AnyArray, source: Gd<RefCounted>, poses: PackedFloat32Array) {
        let frame = Rc::new(Frame::new(source));
        for (car, pose) in each(&cars).zip(poses.as_slice().chunks_exact(pose_output::STRIDE)) {
            if let Some(car) = car {
                car.view.borrow_mut().frame = Some(frame.clone());
                car.show(pose, Transform3D::IDENTITY);
            }
        }
    }

    /// The same for the trailer that is this node, under its seat's car.
    #[func]
    fn _show_trailer(&mut self, car: Gd<Self>, trailers: PackedFloat32Array) {
        let (own, car) = (self.shown.clone(), car.bind().shown.clone());
        let _lent = self.base_mut();
        own.show_trailer(&car, trailers.as_slice());
    }

    #[func]
    fn set_wheel_nodes(&mut self, nodes: Array<Option<Gd<Node3D>>>) {
        self.shown.view.borrow_mut().wheel_nodes = nodes.clone();
        self.wheel_nodes = nodes;
    }
}

thread_local! {
    /// So that a car's node is locked only when it is first shown.
    static KNOWN: RefCell<BTreeMap<InstanceId, Weak<Shown>>> = const { RefCell::new(BTreeMap::new()) };
}

/// One that has been freed is none.
fn each(cars: &AnyArray) -> impl Iterator<Item = Option<Rc<Shown>>> {
    cars.iter_shared().map(|car| {
        let id = car.object_id_unchecked()?;
        KNOWN.with_borrow_mut(|known| {
            known.get(&id).and_then(Weak::upgrade).or_else(|| {
                let shown = car.try_to::<Gd<GriplineSeat3D>>().ok()?.bind().shown.clone();
                known.retain(|_, it| it.strong_count() > 0);
                known.insert(id, Rc::downgrade(&shown));
                Some(shown)
            })
        })
    })
}
