//! Every car, obstacle and closed line, as a bot takes them. All the bots of a world share one list a tick.

use std::rc::{Rc, Weak};

use godot::classes::{CharacterBody3D, PhysicsServer3D, RigidBody3D, SceneTree};
use godot::prelude::*;
use gripline::contract::{input, obstacle_input};

use crate::car::{GROUP, Member};
use crate::senses::{read_vector, write_vector};

const OBSTACLES: &str = "gripline_obstacles";
const STOP_LINES: &str = "gripline_stop_lines";
const SIZE_META: &str = "gripline_size";
/// Of a `CharacterBody3D` that gives none.
const PERSON_M: Vector3 = Vector3::new(0.8, 1.8, 0.8);

/// That of one physics space at a time.
pub struct Traffic<'a> {
    all_cars: &'a [Weak<Member>],
    dt: f32,
    space: Option<Rid>,
    /// Each car, with its inputs as far as its motion.
    cars: Vec<(InstanceId, Weak<Member>, [f32; input::STRIDE])>,
    /// What bots must mind.
    nodes: Vec<InstanceId>,
    pub records: Vec<[f32; obstacle_input::STRIDE]>,
}

impl<'a> Traffic<'a> {
    pub fn new(all_cars: &'a [Weak<Member>], dt: f32) -> Self {
        let count = all_cars.len();
        Self {
            all_cars,
            dt,
            space: None,
            nodes: Vec::with_capacity(count),
            cars: Vec::with_capacity(count),
            records: Vec::with_capacity(count),
        }
    }

    /// Turns to a car's space, if it is in one, and gives it with its inputs.
    pub fn find(&mut self, car: InstanceId) -> Option<(Rc<Member>, [f32; input::STRIDE])> {
        if !self.cars.iter().any(|it| it.0 == car) {
            let mut cars = self.all_cars.iter().filter_map(Weak::upgrade);
            let car = cars.find(|it| it.node.instance_id_unchecked() == car)?;
            let space = car.runner.borrow_mut().space()?;
            if self.space.replace(space) != Some(space) {
                self.gather(&car.node.get_tree(), space);
            }
        }
        let (_, car, inputs) = self.cars.iter().find(|it| it.0 == car)?;
        Some((car.upgrade()?, *inputs))
    }

    pub fn index_of(&self, node: InstanceId) -> Option<usize> {
        self.nodes.iter().position(|&it| it == node)
    }

    fn gather(&mut self, tree: &SceneTree, space: Rid) {
        self.nodes.clear();
        self.cars.clear();
        self.records.clear();
        let group = StringName::from(GROUP);
        for car in self.all_cars.iter().filter_map(Weak::upgrade) {
            let (mut node, id) = (car.node.clone(), car.node.instance_id_unchecked());
            // One that is disabled is usually taken out of its space.
            if !node.can_process()
                && PhysicsServer3D::singleton().body_get_space(node.get_rid()) != space
            {
                continue;
            }
            node.force_update_transform();
            let mut runner = car.runner.borrow_mut();
            if runner.space() != Some(space) {
                continue;
            }
            let motion = runner.motion_record(self.dt);
            self.cars.push((id, Rc::downgrade(&car), motion));
            if node.is_in_group(&group) {
                let Vector3 { x, y, z } = read_vector(&motion, input::ORIENTATION_X);
                let w = motion[input::ORIENTATION_W];
                let tail = Vector3::new(2.0 * (x * z + w * y), 0.0, w * w - x * x - y * y + z * z);
                let [middle, velocity] =
                    [input::POSITION_X, input::VELOCITY_X].map(|it| read_vector(&motion, it));
                self.nodes.push(id);
                self.records.push(record(middle, velocity, tail, runner.size_m));
            }
        }
        for (group, is_line) in [(OBSTACLES, false), (STOP_LINES, true)] {
            for node in tree.get_nodes_in_group(group).iter_shared() {
                let Ok(node) = node.try_cast::<Node3D>() else { continue };
                let is_open = is_line && !node.get("is_closed").booleanize();
                if !is_open && node.get_world_3d().is_some_and(|it| it.get_space() == space) {
                    self.nodes.push(node.instance_id());
                    self.records.push(record_of(node, is_line));
                }
            }
        }
    }
}

fn record_of(node: Gd<Node3D>, is_line: bool) -> [f32; obstacle_input::STRIDE] {
    let (place, mut velocity) = (node.get_global_transform(), Vector3::ZERO);
    let mut size_m =
        node.has_meta(SIZE_META).then(|| node.get_meta(SIZE_META).try_to_relaxed().ok()).flatten();
    if is_line {
        size_m = node.get("width_m").try_to_relaxed().ok().map(|it: f32| Vector3::RIGHT * it);
    } else if let Ok(body) = node.clone().try_cast::<RigidBody3D>() {
        velocity = body.get_linear_velocity();
    } else if let Ok(body) = node.try_cast::<CharacterBody3D>() {
        (velocity, size_m) = (body.get_velocity(), size_m.or(Some(PERSON_M)));
    }
    let mut record =
        record(place.origin, velocity, place.basis.col_c(), size_m.unwrap_or_default());
    record[obstacle_input::STOP_LINE] = is_line.into();
    record
}

fn record(
    middle: Vector3,
    velocity: Vector3,
    tail: Vector3,
    size_m: Vector3,
) -> [f32; obstacle_input::STRIDE] {
    let mut record = [0.0; obstacle_input::STRIDE];
    write_vector(&mut record, obstacle_input::POSITION_X, middle);
    write_vector(&mut record, obstacle_input::VELOCITY_X, velocity);
    record[obstacle_input::HEADING_RAD] = tail.x.atan2(tail.z);
    (record[obstacle_input::WIDTH_M], record[obstacle_input::LENGTH_M]) = (size_m.x, size_m.z);
    record
}
