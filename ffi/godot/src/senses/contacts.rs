//! Finds the points that the body touched in the last tick.

use std::collections::VecDeque;

use godot::classes::physics_server_3d::BodyParameter;
use godot::classes::{PhysicsDirectBodyState3D, PhysicsServer3D};
use godot::prelude::*;
use gripline::contract::{TOUCH_CAPACITY, touch_input};

use super::body_motion::{self, BodyMotion};
use super::write_vector;
use crate::ground::number_of;

/// How many points the body must report. Debris takes up some, and a face takes four.
pub const POINTS: i32 = 32;
/// An event can name this many of the bodies that were touched last.
const MOST_COLLIDERS: usize = 256;

pub struct Contacts {
    own: Rid,
    was_moved: bool,
    /// The other body and the index of each point.
    points: Vec<(Rid, i32)>,
    touches: Vec<[f32; touch_input::STRIDE]>,
    colliders: VecDeque<(u32, InstanceId)>,
}

impl Contacts {
    pub fn new(own: Rid) -> Self {
        Self {
            own,
            was_moved: false,
            points: Vec::new(),
            touches: Vec::new(),
            colliders: VecDeque::new(),
        }
    }

    pub fn collider(&self, number: u32) -> Option<Gd<Object>> {
        let (_, instance) = self.colliders.iter().find(|it| it.0 == number)?;
        Gd::try_from_instance_id(*instance).ok()
    }

    /// Says that the body was put somewhere, so that its last contacts do not count.
    pub fn forget(&mut self) {
        self.was_moved = true;
        body_motion::forget(self.own);
    }

    pub fn read(&mut self, body: &Gd<PhysicsDirectBodyState3D>, dt: f32) -> &[f32] {
        let count = body.get_contact_count();
        if std::mem::take(&mut self.was_moved) || count == 0 {
            return &[];
        }
        self.gather(body, count.min(TOUCH_CAPACITY as i32));
        self.touches.clear();
        let own = BodyMotion::new(self.own, true, dt);
        for points in self.points.chunk_by(|a, b| a.0 == b.0) {
            let (other, mut touch) = (points[0].0, [0.0; touch_input::STRIDE]);
            let theirs = BodyMotion::new(other, feels(other, self.own), dt);
            theirs.write(&mut touch);
            touch[touch_input::OTHER_ID] = number_of(other) as f32;
            touch[touch_input::BOUNCE] = (bounce(self.own) + bounce(other)).clamp(0.0, 1.0);
            for &(_, index) in points {
                let place = body.get_contact_local_position(index);
                let meeting = theirs
                    .velocity_at(place, body.get_contact_collider_velocity_at_position(index))
                    - own.velocity_at(place, body.get_contact_local_velocity_at_position(index));
                write_vector(&mut touch, touch_input::POSITION_X, place);
                write_vector(
                    &mut touch,
                    touch_input::NORMAL_X,
                    body.get_contact_local_normal(index),
                );
                write_vector(&mut touch, touch_input::VELOCITY_X, meeting);
                self.touches.push(touch);
            }
        }
        self.touches.as_flattened()
    }

    /// It leaves out what is gone, and what the body pushes without feeling it.
    fn gather(&mut self, body: &Gd<PhysicsDirectBodyState3D>, count: i32) {
        self.points.clear();
        for index in 0..count {
            let other = body.get_contact_collider(index);
            let instance = body.get_contact_collider_id(index).cast_signed();
            let instance = InstanceId::try_from_i64(instance);
            // What is freed, out of the world or soft has no state.
            let is_solid = PhysicsServer3D::singleton().body_get_direct_state(other).is_some();
            if !is_solid || !instance.is_none_or(is_in_play) || !feels(self.own, other) {
                continue;
            }
            let number = number_of(other);
            self.colliders.retain(|known| known.0 != number);
            self.colliders.truncate(MOST_COLLIDERS - 1);
            instance.inspect(|&instance| self.colliders.push_front((number, instance)));
            self.points.push((other, index));
        }
        self.points.sort_unstable_by_key(|&(other, index)| (other.to_u64(), index));
    }
}

/// Whether it is still in the tree, and not soft.
fn is_in_play(instance: InstanceId) -> bool {
    Gd::<Object>::try_from_instance_id(instance).is_ok_and(|object| {
        (object.try_cast::<Node>().ok())
            .is_none_or(|it| it.is_inside_tree() && !it.is_class("SoftBody3D"))
    })
}

fn feels(body: Rid, other: Rid) -> bool {
    let server = PhysicsServer3D::singleton();
    server.body_get_collision_mask(body) & server.body_get_collision_layer(other) != 0
}

/// Both engines add a pair's. An absorbent material's is negative.
fn bounce(body: Rid) -> f32 {
    PhysicsServer3D::singleton().body_get_param(body, BodyParameter::BOUNCE).try_to().unwrap_or(0.0)
}
