//! Poses the wheels' nodes.

use std::cell::OnceCell;

use godot::classes::node::InternalMode;
use godot::classes::{DisplayServer, VisibleOnScreenNotifier3D};
use godot::prelude::*;
use gripline::contract::wheel_output;

use crate::senses::read_vector;

/// Wheels, and their shadows, lie within this of a car.
const SIGHT_M: f32 = 8.0;

/// Godot tells of a car's coming into view a frame late. So that its wheels are nearly right by then, they are posed once in
/// this many frames while it is out of view.
const UNSEEN_FRAMES: u8 = 8;

/// A node as it was left. To cast it again, or to ask for its scale, costs more than to move it.
struct Posed {
    /// It may have been freed, unless the list still gives its id.
    node: Gd<Node3D>,
    /// Whether its parent has the car's own axes.
    is_direct: bool,
    /// From its own axes to its wheel's, if it keeps the turn that the artist gave it.
    rest: Option<Transform3D>,
    first: Transform3D,
    basis: Option<Basis>,
    scale: Vector3,
}

#[derive(Default)]
pub struct Wheels {
    nodes: Vec<Option<Posed>>,
    /// Whether they have been posed since the car last moved.
    pub is_current: bool,
    sight: OnceCell<Option<InstanceId>>,
    unseen_frames: u8,
}

fn notifier(id: InstanceId) -> Option<Gd<VisibleOnScreenNotifier3D>> {
    Gd::try_from_instance_id(id).ok()
}

impl Drop for Wheels {
    /// A car that is freed in its first frame has not yet adopted its notifier.
    fn drop(&mut self) {
        let sight = self.sight.get().and_then(|it| it.and_then(notifier));
        sight.into_iter().filter(|it| it.get_parent().is_none()).for_each(Gd::free);
    }
}

impl Wheels {
    pub fn forget(&mut self) {
        self.nodes.clear();
    }

    /// Whether to pose them in this frame, as when any camera sees near the car. With no screen, it goes by `visible` alone.
    pub fn is_due(&mut self, car: &Gd<Node3D>) -> bool {
        let sight = self.sight.get_or_init(|| {
            (DisplayServer::singleton().get_name() != "headless").then(|| {
                let mut sight = VisibleOnScreenNotifier3D::new_alloc();
                sight.set_aabb(Aabb::new(Vector3::ZERO, Vector3::ZERO).grow(SIGHT_M));
                let arguments =
                    [sight.to_variant(), false.to_variant(), InternalMode::BACK.to_variant()];
                car.clone().call_deferred("add_child", &arguments);
                sight.instance_id()
            })
        });
        let sight = sight.and_then(notifier);
        self.unseen_frames = (self.unseen_frames + 1) % UNSEEN_FRAMES;
        let is_due =
            |it: Gd<VisibleOnScreenNotifier3D>| self.unseen_frames == 0 || it.is_on_screen();
        self.nodes.is_empty() || sight.map_or_else(|| car.is_visible_in_tree(), is_due)
    }

    /// Leaves each node as it was before it was first posed.
    pub fn put_back(&mut self) {
        for mut posed in self.nodes.drain(..).flatten().filter(|it| it.node.is_instance_valid()) {
            posed.node.set_transform(posed.first);
        }
    }

    /// If `rests` has one for each node, those that follow the last wheel's go round the wheels again.
    pub fn pose(
        &mut self,
        car: &Gd<Node3D>,
        (nodes, rests): (&AnyArray, &[Transform3D]),
        records: &[f32],
        centre_of_mass: Vector3,
    ) {
        let records = records.chunks_exact(wheel_output::STRIDE);
        self.is_current = true;
        let count = nodes.len();
        let rests = if rests.len() == count { rests } else { &[] };
        self.nodes.resize_with(count.min(records.len()).max(rests.len()), || None);
        let mut car_place = None;
        for (index, (posed, record)) in self.nodes.iter_mut().zip(records.cycle()).enumerate() {
            let listed = nodes.at(index);
            if posed.as_ref().map(|it| it.node.instance_id_unchecked()) != living_id(&listed) {
                *posed = listed
                    .try_to()
                    .ok()
                    .map(|node| Posed::new(node, car, rests.get(index).copied()));
            }
            let Some(posed) = posed else { continue };
            let place = posed.on(wheel_pose(record)).translated(centre_of_mass);
            if posed.is_direct {
                posed.node.set_transform(place);
            } else if posed.node.is_inside_tree() {
                posed.node.set_global_transform(
                    *car_place.get_or_insert_with(|| car.get_global_transform()) * place,
                );
            }
        }
    }
}

impl Posed {
    fn new(node: Gd<Node3D>, car: &Gd<Node3D>, rest: Option<Transform3D>) -> Self {
        let holder = node.get_parent().and_then(|it| place_under(it, car));
        let is_direct = holder.is_none_or(|it| it == Transform3D::IDENTITY);
        let own = holder
            .filter(|_| !is_direct)
            .map(|it| Transform3D::new(it.basis * node.get_basis(), Vector3::ZERO));
        Self {
            first: node.get_transform(),
            node,
            is_direct,
            rest: rest.or(own),
            basis: None,
            scale: Vector3::ONE,
        }
    }

    fn on(&mut self, wheel: Transform3D) -> Transform3D {
        if let Some(rest) = self.rest {
            return wheel * rest;
        } else if self.basis != Some(self.node.get_basis()) {
            self.scale = self.node.get_scale();
        }
        let scaled = Basis { rows: wheel.basis.rows.map(|row| row * self.scale) };
        Transform3D::new(*self.basis.insert(scaled), wheel.origin)
    }
}

/// Where a node is in the axes of one above it, or of itself.
pub fn place_under(node: Gd<Node>, top: &Gd<Node3D>) -> Option<Transform3D> {
    if node.instance_id() == top.instance_id() {
        return Some(Transform3D::IDENTITY);
    }
    let node = node.try_cast::<Node3D>().ok()?;
    Some(place_under(node.get_parent()?, top)? * node.get_transform())
}

fn living_id(object: &Variant) -> Option<InstanceId> {
    object.object_id_unchecked().filter(|id| id.lookup_validity())
}

/// A wheel, steered, leaning and turned, from the centre of mass.
pub fn wheel_pose(record: &[f32]) -> Transform3D {
    let [(a, b), (c, d), (e, f)] =
        [wheel_output::STEER_RAD, wheel_output::LEAN_RAD, wheel_output::ROTATION_RAD]
            .map(|slot| (-record[slot]).sin_cos());
    // About Y, then its own Z, then its own X.
    let axle = Vector3::new(b * d, c, -a * d);
    let (up, back) = (Vector3::new(-b * c, d, a * c), Vector3::new(a, 0.0, b));
    let basis = Basis::from_cols(axle, up * f + back * e, back * f - up * e);
    Transform3D::new(basis, read_vector(record, wheel_output::POSITION_X))
}
