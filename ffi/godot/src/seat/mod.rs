//! What a match's car does in every frame. Its doc comments are also its page in Godot's help.

mod frame;

use std::rc::Rc;

use godot::classes::notify::Node3DNotification;
use godot::prelude::*;
use gripline::contract::{control_input, driver_output, output, pose_output, wheel_output};

use self::frame::{Frame, Kind};
use crate::car::looks::Looks;
use crate::car::wheels::{Wheels, wheel_pose};
use crate::senses::read_vector;

/// The base of `GriplineMatchCar3D`: its controls, its pose and its readings. A `GriplineMatch3D` moves all of its cars in one call.
#[derive(GodotClass)]
#[class(init, base = Node3D, tool)]
pub struct GriplineSeat3D {
    /// Its index in the match.
    #[var]
    seat: i64,
    /// Children to pose as wheels: front left, front right, then each axle behind. Each axle is on X.
    #[var]
    wheel_nodes: Array<Option<Gd<Node3D>>>,

    /// From 0 to 1.
    #[var]
    throttle: f64,
    /// From 0 to 1.
    #[var]
    brake: f64,
    /// -1 is left and 1 is right.
    #[var]
    steer: f64,
    /// From 0 to 1.
    #[var]
    handbrake: f64,
    /// The pedal: 1 is pressed.
    #[var]
    clutch: f64,
    /// 1 shifts up and -1 down, once each time it leaves 0.
    #[var]
    shift: i64,
    /// Read only in H-pattern mode: -1 is reverse and 0 is neutral.
    #[var]
    gear_lever: i64,
    /// Thrust along the nose, from 0 to 1.
    #[var]
    boost: f64,
    /// Respawns the car, once each time it turns true.
    #[var]
    recover: bool,
    /// In football: dodges, or asks to skip a replay, once each time it turns true.
    #[var]
    dodge: bool,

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
    linear_velocity: Vector3,
    /// Whether a wheel stands on a prop, a platform or another car.
    #[var]
    is_carried: bool,

    frame: Option<Rc<Frame>>,
    /// The number of its first wheel in the match, and how many it has.
    wheels: (usize, usize),
    /// A trailer has no gauges of its own.
    trailer_gauges: Option<Box<[f32; output::STRIDE]>>,
    /// Whether it was in play in the last frame.
    was_present: Option<bool>,
    posed: Wheels,
    looks: Looks,
    #[init(val = "looks_changed".into())]
    looks_changed: StringName,
    base: Base<Node3D>,
}

#[godot_api]
impl INode3D for GriplineSeat3D {
    fn on_notification(&mut self, what: Node3DNotification) {
        // A camera may turn to it during the pause.
        if what == Node3DNotification::PAUSED {
            self.pose_wheels(|_, _| true);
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
        let found = self.wheel_record(wheel).zip(usize::try_from(slot).ok());
        found.and_then(|(record, slot)| record.get(slot).copied()).unwrap_or(0.0)
    }

    /// The records of all its wheels, one after another.
    #[func]
    fn wheel_outputs(&self) -> PackedFloat32Array {
        (0..).map_while(|wheel| self.wheel_record(wheel)).flatten().copied().collect()
    }

    /// Where a wheel is in this node's own axes, steered, leaning and turned.
    #[func]
    fn wheel_transform(&self, wheel: i64) -> Transform3D {
        self.wheel_record(wheel).map_or(Transform3D::IDENTITY, wheel_pose)
    }

    /// Its controls, as a record for `Match.advance`.
    #[func]
    fn controls(&self) -> PackedFloat32Array {
        self.control_record().into()
    }

    #[func]
    fn get_outputs(&self) -> PackedFloat32Array {
        self.gauges().into()
    }

    #[func]
    fn get_standing(&self) -> PackedFloat32Array {
        self.own(Kind::Standings).into()
    }

    #[func]
    fn get_driver_state(&self) -> PackedFloat32Array {
        self.own(Kind::Drivers).into()
    }

    #[func]
    fn get_player(&self) -> PackedFloat32Array {
        self.own(Kind::Players).into()
    }

    /// The control records of all these cars.
    #[func]
    fn _controls_of(cars: AnyArray) -> PackedFloat32Array {
        let record = |it: Option<Gd<Self>>| it.map_or([0.0; _], |it| it.bind().control_record());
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
            if let Some(mut car) = car {
                let mut car = car.bind_mut();
                car.frame = Some(frame.clone());
                car.show(pose, Transform3D::IDENTITY);
            }
        }
    }

    /// The same for the trailer that is this node, under its seat's car.
    #[func]
    fn _show_trailer(&mut self, car: Gd<Self>, trailers: PackedFloat32Array) {
        let mut poses = trailers.as_slice().chunks_exact(pose_output::STRIDE);
        let pose = poses.find(|it| it[pose_output::SEAT] as i64 == self.seat);
        let (mut gauges, place) = ([0.0; output::STRIDE], car.get_transform());
        gauges[output::HEALTH_FRONT_LEFT..=output::HEALTH_SUSPENSION].fill(1.0);
        if pose.is_some_and(|it| it[pose_output::HITCHED] > 0.0) {
            gauges[output::BRAKE] = car.bind().gauges().get(output::BRAKE).copied().unwrap_or(0.0);
        }
        self.frame = car.bind().frame.clone();
        **self.trailer_gauges.get_or_insert_with(|| Box::new(gauges)) = gauges;
        match pose {
            Some(pose) => self.show(pose, place.affine_inverse()),
            None => self.show_present(false),
        }
    }
}

impl GriplineSeat3D {
    fn own(&self, kind: Kind) -> &[f32] {
        self.frame.as_ref().map_or(&[], |it| it.records(kind, self.seat.max(0) as usize, 1))
    }

    /// They are zero until it is first shown.
    fn gauges(&self) -> &[f32] {
        let own = self.trailer_gauges.as_ref().map_or_else(|| self.own(Kind::Gauges), |it| &it[..]);
        if own.is_empty() { &[0.0; output::STRIDE] } else { own }
    }

    fn wheel_records(&self) -> &[f32] {
        self.frame.as_ref().map_or(&[], |it| it.records(Kind::Wheels, self.wheels.0, self.wheels.1))
    }

    fn wheel_record(&self, wheel: i64) -> Option<&[f32]> {
        self.wheel_records().chunks_exact(wheel_output::STRIDE).nth(wheel.try_into().ok()?)
    }

    fn control_record(&self) -> [f32; control_input::STRIDE] {
        let mut record = [0.0; control_input::STRIDE];
        for (slot, value) in [
            (control_input::THROTTLE, self.throttle),
            (control_input::BRAKE, self.brake),
            (control_input::STEER, self.steer),
            (control_input::HANDBRAKE, self.handbrake),
            (control_input::CLUTCH, self.clutch),
            (control_input::SHIFT, self.shift as f64),
            (control_input::GEAR_LEVER, self.gear_lever as f64),
            (control_input::BOOST, self.boost),
            (control_input::RECOVER, self.recover.into()),
            (control_input::DODGE, self.dodge.into()),
        ] {
            record[slot] = value as f32;
        }
        record
    }

    /// `holder` goes from the match's axes to its parent's.
    fn show(&mut self, pose: &[f32], holder: Transform3D) {
        let Vector3 { x, y, z } = read_vector(pose, pose_output::ORIENTATION_X);
        let turn = Quaternion::new(x, y, z, pose[pose_output::ORIENTATION_W]);
        let basis = if turn.length() > 0.5 {
            Basis::from_quaternion(turn.normalized())
        } else {
            Basis::IDENTITY
        };
        let place = holder * Transform3D::new(basis, read_vector(pose, pose_output::POSITION_X));
        self.linear_velocity = read_vector(pose, pose_output::VELOCITY_X);
        self.is_carried = pose[pose_output::CARRIED] > 0.0;
        self.wheels =
            (pose[pose_output::FIRST_WHEEL] as usize, pose[pose_output::WHEEL_COUNT] as usize);
        self.base_mut().set_transform(place);
        self.show_present(pose[pose_output::PRESENT] > 0.0);

        self.pose_wheels(Wheels::is_due);
        if self.base().has_connections(&self.looks_changed) {
            let hazard =
                self.own(Kind::Drivers).get(driver_output::HAZARD).is_some_and(|it| *it > 0.0);
            let looks = Looks::new(self.gauges(), self.wheel_records(), hazard, Vector3::ZERO);
            if std::mem::replace(&mut self.looks, looks) != looks {
                self.signals().looks_changed().emit();
            }
        }
    }

    fn pose_wheels(&mut self, is_due: impl FnOnce(&mut Wheels, &Gd<Node3D>) -> bool) {
        if let Some(frame) = self.frame.clone().filter(|_| !self.wheel_nodes.is_empty()) {
            let node = self.to_gd().upcast();
            if is_due(&mut self.posed, &node) {
                let records = frame.records(Kind::Wheels, self.wheels.0, self.wheels.1);
                self.posed.pose(&node, (&self.wheel_nodes, &[]), records, Vector3::ZERO);
            }
        }
    }

    fn show_present(&mut self, is_present: bool) {
        if self.was_present.replace(is_present) != Some(is_present) {
            self.base_mut().set_visible(is_present);
        }
    }
}

/// One that has been freed is none.
fn each(cars: &AnyArray) -> impl Iterator<Item = Option<Gd<GriplineSeat3D>>> {
    cars.iter_shared().map(|it| it.try_to().ok())
}
