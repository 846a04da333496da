//! Lays every car's skid marks, in one call for each drawn frame.

use std::rc::Weak;

use godot::classes::base_material_3d::{Flags, ShadingMode, Transparency};
use godot::classes::multi_mesh::TransformFormat;
use godot::classes::{MultiMesh, MultiMeshInstance3D, PlaneMesh, RigidBody3D, StandardMaterial3D};
use godot::prelude::*;
use gripline::contract::wheel_output;

use crate::car::looks::LEAST_SKID;
use crate::senses::read_vector;
use crate::shared::Shared;
use crate::source::{Source, is_running};

const MOST: i64 = 1500;
const LENGTH_M: f32 = 0.5;
const DARKEST: Color = Color::from_rgba(0.03, 0.025, 0.02, 0.5);
/// A mark darkens and fades at this rate, so that a flickering skid leaves no dashes.
const FADING_PER_S: f32 = 4.0;
/// Clear of the paint on a road.
const LIFT_M: f32 = 0.025;
/// The ground is looked for this far below a tyre.
const REACH_M: f32 = 0.3;

pub struct Member {
    pub node: Gd<Node3D>,
    pub car: Gd<Node3D>,
    pub source: Source,
    /// What has a `cast_ray`.
    pub ground: Option<Gd<Node3D>>,
    pub trail: Shared<Trail>,
}

#[derive(Default)]
pub struct Trail {
    pub laid: i64,
    tyres: Vec<Tyre>,
    marks: Option<Gd<MultiMesh>>,
}

#[derive(Clone, Copy)]
struct Tyre {
    radius_m: f32,
    width_m: f32,
    skid: f32,
    /// Of its mark, while it slides.
    end: Option<Vector3>,
}

pub fn lay_all(all: &[Weak<Member>], dt: f32) {
    let kept = (-FADING_PER_S * dt).exp();
    for member in all.iter().filter_map(Weak::upgrade) {
        if is_running(&member.node) && is_running(&member.car) {
            member.follow(kept);
        }
    }
}

impl Member {
    fn follow(&self, kept: f32) {
        // What it stands on would move away from under the marks.
        if self.source.is_carried() {
            return self.trail.borrow_mut().lift();
        }
        for (wheel, hub) in self.source.read(|_, wheels| self.trail.borrow_mut().fade(wheels, kept))
        {
            let body = self.car.clone().try_cast::<RigidBody3D>();
            let place = self.car.get_global_transform();
            let hub = place * (hub + body.map_or(Vector3::ZERO, |it| it.get_center_of_mass()));
            let (up, tyre) = (place.basis.col_b(), self.trail.borrow().tyres[wheel]);
            let foot = hub - up * (tyre.radius_m - LIFT_M);
            if tyre.end.is_none_or(|it| it.distance_to(foot) >= LENGTH_M) {
                let (foot, up) = self.on_ground(hub, foot - up * REACH_M).unwrap_or((foot, up));
                self.trail.borrow_mut().extend(&self.node, wheel, foot, up);
            }
        }
    }

    /// A flat tyre's radius is not its own, and a car leans more than the road does.
    fn on_ground(&self, from: Vector3, to: Vector3) -> Option<(Vector3, Vector3)> {
        let mut ground = self.ground.clone().filter(Gd::is_instance_valid)?;
        let hit = ground.try_call("cast_ray", vslice![from, to, false]).ok()?;
        let hit = hit.try_to::<VarDictionary>().ok()?;
        let [place, up] = ["position", "normal"].map(|key| hit.get(key)?.try_to::<Vector3>().ok());
        Some((place? + up? * LIFT_M, up?))
    }
}

impl Trail {
    pub fn fit(&mut self, sizes_m: &[Vector2]) {
        let tyre = |it: &Vector2| Tyre { radius_m: it.x, width_m: it.y, skid: 0.0, end: None };
        self.tyres = sizes_m.iter().map(tyre).collect();
    }

    pub fn lift(&mut self) {
        self.tyres.iter_mut().for_each(|it| (it.skid, it.end) = (0.0, None));
    }

    pub fn ends(&self) -> impl Iterator<Item = Vector3> {
        self.tyres.iter().filter_map(|it| it.end)
    }

    /// Keeps this share of each tyre's skid. It gives the number and the hub of each that marks the ground.
    fn fade(&mut self, wheels: &[f32], kept: f32) -> Vec<(usize, Vector3)> {
        let mut marking = Vec::new();
        for (wheel, (tyre, record)) in
            self.tyres.iter_mut().zip(wheels.chunks_exact(wheel_output::STRIDE)).enumerate()
        {
            tyre.skid = kept * tyre.skid + (1.0 - kept) * record[wheel_output::SKID];
            if tyre.skid >= LEAST_SKID && record[wheel_output::LOAD_N] > 0.0 {
                marking.push((wheel, read_vector(record, wheel_output::POSITION_X)));
            } else {
                tyre.end = None;
            }
        }
        marking
    }

    fn extend(&mut self, node: &Gd<Node3D>, wheel: usize, to: Vector3, up: Vector3) {
        let Some(tyre) = self.tyres.get_mut(wheel) else { return };
        let Some(from) = tyre.end.replace(to) else { return };
        let marks = self.marks.get_or_insert_with(|| {
            let marks = blank();
            node.clone().cast::<MultiMeshInstance3D>().set_multimesh(&marks);
            marks
        });
        let (across, index) =
            (up.cross(to - from).normalized_or_zero() * tyre.width_m, (self.laid % MOST) as i32);
        let place = Transform3D::new(Basis::from_cols(across, up, to - from), from.lerp(to, 0.5));
        marks.set_instance_transform(index, place);
        marks.set_instance_color(index, DARKEST.with_alpha(DARKEST.a * tyre.skid));
        self.laid += 1;
        marks.set_visible_instance_count(self.laid.min(MOST) as i32);
    }
}

fn blank() -> Gd<MultiMesh> {
    let mut finish = StandardMaterial3D::new_gd();
    finish.set_shading_mode(ShadingMode::UNSHADED);
    finish.set_transparency(Transparency::ALPHA);
    finish.set_flag(Flags::ALBEDO_FROM_VERTEX_COLOR, true);
    // Under smoke, however the two are sorted.
    finish.set_render_priority(-1);
    let mut mark = PlaneMesh::new_gd();
    mark.set_size(Vector2::ONE);
    mark.set_material(&finish);
    let mut marks = MultiMesh::new_gd();
    marks.set_transform_format(TransformFormat::TRANSFORM_3D);
    marks.set_use_colors(true);
    marks.set_mesh(&mark);
    marks.set_instance_count(MOST as i32);
    marks
}
