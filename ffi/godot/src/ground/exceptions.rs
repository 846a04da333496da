//! The bodies that one has been told to pass through.

use godot::classes::{PhysicsBody3D, PhysicsServer3D};
use godot::prelude::*;

/// Godot logs an error each time that it lists a body that has been freed. If one came and went unseen, the list is read
/// only once in this many times.
const REST: u32 = 200;

#[derive(Default)]
pub struct Exceptions {
    others: Vec<(Rid, InstanceId)>,
    rest: u32,
}

impl Exceptions {
    pub fn others(&self) -> impl Iterator<Item = Rid> {
        self.others.iter().map(|it| it.0)
    }

    /// Only a node can tell them.
    pub fn review(&mut self, own: Rid, object: Option<Gd<Object>>) {
        for (other, _) in self.others.extract_if(.., |it| !it.1.lookup_validity()) {
            PhysicsServer3D::singleton().body_remove_collision_exception(own, other);
        }
        self.rest = self.rest.saturating_sub(1);
        let Some(Ok(node)) = object.filter(|_| self.rest == 0).map(Gd::try_cast::<PhysicsBody3D>)
        else {
            return;
        };
        self.others.clear();
        for other in node.get_collision_exceptions().upcast_any_array().iter_shared() {
            match other.try_to::<Gd<PhysicsBody3D>>() {
                Ok(other) => self.others.push((other.get_rid(), other.instance_id())),
                Err(_) => self.rest = REST,
            }
        }
    }
}
