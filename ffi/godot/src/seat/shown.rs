//! All of a match's car that a drawn frame needs.

use std::rc::Rc;

use godot::prelude::*;
use gripline::contract::{
    control_input, driver_output, output, pose_output, state_output, wheel_output,
};

use super::frame::{Frame, Kind};
use crate::car::looks::Looks;
use crate::car::wheels::Wheels;
use crate::controls::Controls;
use crate::senses::read_vector;
use crate::shared::{Settings, Shared};

/// The node's plain properties.
#[derive(Default)]
pub struct Values {
    pub seat: i64,
    pub controls: Controls,
    pub recover: bool,
    pub dodge: bool,
    pub linear_velocity: Vector3,
    pub is_carried: bool,
}

impl Values {
    pub fn control_record(&self) -> [f32; control_input::STRIDE] {
        let mut record = self.controls.record();
        record[control_input::RECOVER] = self.recover.into();
        record[control_input::DODGE] = self.dodge.into();
        record
    }
}

pub struct Shown {
    node: Gd<Node3D>,
    looks_changed: StringName,
    pub values: Settings<Values>,
    pub view: Shared<View>,
}

pub struct View {
    node: Gd<Node3D>,
    seat: usize,
    pub wheel_nodes: Array<Option<Gd<Node3D>>>,
    pub frame: Option<Rc<Frame>>,
    /// The number of its first wheel in the match, and how many it has.
    wheels: (usize, usize),
    /// A trailer has no gauges of its own.
    trailer_gauges: Option<Box<[f32; output::STRIDE]>>,
    /// Whether it was in play in the last frame.
    was_present: Option<bool>,
    posed: Wheels,
    looks: Looks,
}

impl Shown {
    pub fn new(
        node: Gd<Node3D>,
        values: Settings<Values>,
        wheel_nodes: Array<Option<Gd<Node3D>>>,
    ) -> Self {
        let view = View {
            node: node.clone(),
            seat: 0,
            wheel_nodes,
            frame: None,
            wheels: (0, 0),
            trailer_gauges: None,
            was_present: None,
            posed: Wheels::default(),
            looks: Looks::default(),
        };
        Self { node, looks_changed: "looks_changed".into(), values, view: Shared::new(view) }
    }

    /// `holder` goes from the match's axes to its parent's.
    pub fn show(&self, pose: &[f32], holder: Transform3D) {
        let Vector3 { x, y, z } = read_vector(pose, pose_output::ORIENTATION_X);
        let turn = Quaternion::new(x, y, z, pose[pose_output::ORIENTATION_W]);
        let basis = if turn.length() > 0.5 {
            Basis::from_quaternion(turn.normalized())
        } else {
            Basis::IDENTITY
        };
        let place = holder * Transform3D::new(basis, read_vector(pose, pose_output::POSITION_X));
        let (mut values, mut view) = (self.values.lock(), self.view.borrow_mut());
        values.linear_velocity = read_vector(pose, pose_output::VELOCITY_X);
        values.is_carried = pose[pose_output::CARRIED] > 0.0;
        view.seat = values.seat.max(0) as usize;
        view.wheels =
            (pose[pose_output::FIRST_WHEEL] as usize, pose[pose_output::WHEEL_COUNT] as usize);
        drop((values, view));
        self.node.clone().set_transform(place);
        self.show_present(pose[pose_output::PRESENT] > 0.0);

        self.view.borrow_mut().pose_wheels(Wheels::is_due);
        if self.node.has_connections(&self.looks_changed) && self.view.borrow_mut().review_looks() {
            self.node.clone().emit_signal(&self.looks_changed, &[]);
        }
    }

    /// The same for a trailer, whose node is under that of its seat's car.
    pub fn show_trailer(&self, car: &Self, trailers: &[f32]) {
        let (seat, mut poses) =
            (self.values.lock().seat, trailers.chunks_exact(pose_output::STRIDE));
        let pose = poses.find(|it| it[pose_output::SEAT] as i64 == seat);
        let (mut gauges, tow, mut view) =
            ([0.0; output::STRIDE], car.view.borrow(), self.view.borrow_mut());
        gauges[output::HEALTH_FRONT_LEFT..=output::HEALTH_SUSPENSION].fill(1.0);
        if pose.is_some_and(|it| it[pose_output::HITCHED] > 0.0) {
            gauges[output::BRAKE] = tow.gauges().get(output::BRAKE).copied().unwrap_or(0.0);
        }
        view.frame.clone_from(&tow.frame);
        **view.trailer_gauges.get_or_insert_with(|| Box::new(gauges)) = gauges;
        drop((tow, view));
        match pose {
            Some(pose) => self.show(pose, car.node.get_transform().affine_inverse()),
            None => self.show_present(false),
        }
    }

    fn show_present(&self, is_present: bool) {
        if self.view.borrow_mut().was_present.replace(is_present) != Some(is_present) {
            self.node.clone().set_visible(is_present);
        }
    }
}

impl View {
    pub fn own(&self, kind: Kind) -> &[f32] {
        self.frame.as_ref().map_or(&[], |it| it.records(kind, self.seat, 1))
    }

    /// They are zero until it is first shown.
    pub fn gauges(&self) -> &[f32] {
        let own = self.trailer_gauges.as_ref().map_or_else(|| self.own(Kind::Gauges), |it| &it[..]);
        if own.is_empty() { &[0.0; output::STRIDE] } else { own }
    }

    /// Its match's.
    pub fn tick(&self) -> f32 {
        let state = self.frame.as_ref().map_or(&[][..], |it| it.records(Kind::State, 0, 1));
        state.get(state_output::TICK).copied().unwrap_or(0.0)
    }

    pub fn wheel_records(&self) -> &[f32] {
        self.frame.as_ref().map_or(&[], |it| it.records(Kind::Wheels, self.wheels.0, self.wheels.1))
    }

    pub fn wheel_record(&self, wheel: i64) -> Option<&[f32]> {
        self.wheel_records().chunks_exact(wheel_output::STRIDE).nth(wheel.try_into().ok()?)
    }

    pub fn pose_wheels(&mut self, is_due: impl FnOnce(&mut Wheels, &Gd<Node3D>) -> bool) {
        let Self { node, wheel_nodes, frame: Some(frame), wheels: (first, count), posed, .. } =
            self
        else {
            return;
        };
        if !wheel_nodes.is_empty() && is_due(posed, node) {
            posed.pose(
                node,
                (wheel_nodes, &[]),
                frame.records(Kind::Wheels, *first, *count),
                Vector3::ZERO,
            );
        }
    }

    /// Says whether they have changed.
    fn review_looks(&mut self) -> bool {
        let hazard = self.own(Kind::Drivers).get(driver_output::HAZARD).is_some_and(|it| *it > 0.0);
        let looks = Looks::new(self.gauges(), self.wheel_records(), hazard, Vector3::ZERO);
        std::mem::replace(&mut self.looks, looks) != looks
    }
}
