//! Fitting the car to an artist's model, or to a `VehicleBody3D`.

use std::f32::consts::TAU;

use godot::classes::{Joint3D, VehicleBody3D, VehicleWheel3D};
use godot::prelude::*;
use gripline::{Fit, ModelPart};
use gripline_abi::{Failure, guard};
use serde_json::{Value, json};

use super::GriplineCar3D;
use super::wheels::place_under;
use crate::files::Folder;
use crate::ground::Drawn;
use crate::json;
use crate::status::{given, invalid, within};

/// What a converted vehicle hands on to the car.
const KEPT: [&str; 13] = [
    "visible",
    "process_mode",
    "collision_layer",
    "collision_mask",
    "collision_priority",
    "physics_material_override",
    "gravity_scale",
    "continuous_cd",
    "contact_monitor",
    "freeze",
    "freeze_mode",
    "linear_velocity",
    "unique_name_in_owner",
];

/// The meshes of a model, and the node of each with its place.
#[derive(Default)]
struct Model {
    parts: Vec<ModelPart>,
    nodes: Vec<(Gd<Node3D>, Transform3D)>,
}

impl Model {
    /// Adds what a node and those under it draw.
    fn add(&mut self, node: &Gd<Node3D>, place: Transform3D) {
        if !node.is_visible() {
            return;
        }
        let count = self.parts.len();
        let drawn = Drawn::of_node(&node.clone().upcast(), place);
        let arrays = Vec::from_iter(drawn.iter().map(Drawn::arrays));
        self.push(node, place, arrays.iter().flat_map(|it| it.1.0.as_slice()).copied());
        for child in model_children(node) {
            self.add(&child, place * child.get_transform());
        }
        if let (true, Ok(wheel)) =
            (self.parts.len() == count, node.clone().try_cast::<VehicleWheel3D>())
        {
            let rim = |step: u8| {
                let (sin, cos) = (TAU * f32::from(step) / 16.0).sin_cos();
                [-0.3, 0.3].map(|side| Vector3::new(side, sin, cos) * wheel.get_radius())
            };
            self.push(node, place, (0..16).flat_map(rim));
        }
    }

    fn push(
        &mut self,
        node: &Gd<Node3D>,
        place: Transform3D,
        points: impl Iterator<Item = Vector3>,
    ) {
        let points = Vec::from_iter(points.map(|it| (place * it).to_array()));
        if !points.is_empty() {
            let holder = node.get_parent().map(|it| it.get_name()).unwrap_or_default();
            self.parts.push(ModelPart::new(&format!("{holder}/{}", node.get_name()), points));
            self.nodes.push((node.clone(), place));
        }
    }

    /// `defaults` are the options that a script need not give.
    fn fit(&self, options: &str, defaults: Value) -> Result<Fit, Failure> {
        guard(|| {
            let mut fields = json::parse(options).map_err(within("options"))?;
            Folder::default().fill_car(fields.get_mut("base"))?;
            for (key, value) in defaults.as_object().into_iter().flatten() {
                fields.entry(key).or_insert(value.clone());
            }
            Ok(Fit::new(&self.parts, &Value::Object(fields).to_string())?)
        })
    }
}

fn children(node: &Gd<Node3D>) -> impl Iterator<Item = Gd<Node3D>> + use<> {
    Vec::from_iter(node.get_children().iter_shared().filter_map(|it| it.try_cast().ok()))
        .into_iter()
}

/// Those children that are part of its model. Another body is not.
fn model_children(node: &Gd<Node3D>) -> impl Iterator<Item = Gd<Node3D>> + use<> {
    children(node).filter(|it| !it.is_class("CollisionObject3D"))
}

/// What makes the model face -Z.
fn turn_of(fit: &Fit) -> Transform3D {
    // A right angle is to be exact.
    let (sin, cos) = (-fit.heading_rad).sin_cos();
    let [sin, cos] =
        [sin, cos].map(|it| if (it - it.round()).abs() < 1e-6 { it.round() } else { it });
    let basis =
        Basis::from_cols(Vector3::new(cos, 0.0, -sin), Vector3::UP, Vector3::new(sin, 0.0, cos));
    Transform3D::new(basis, Vector3::ZERO)
}

#[godot_api(secondary)]
impl GriplineCar3D {
    /// Finds the wheels of a model, and becomes a car of its shape. It sets `car`, `center_of_mass` and `wheel_nodes`, and
    /// turns the model to face -Z. A model that is not under the car is put there. Give the car itself for all its children.
    /// `options` is JSON text, which may have a `base` car, a `mass_kg`, a drive `layout`, and the way `forward` in the car's axes.
    /// Returns false, and changes nothing, if the model is no car.
    #[func]
    fn fit_to_model(
        &mut self,
        model: Option<Gd<Node3D>>,
        #[opt(default = "{}")] options: GString,
    ) -> bool {
        let fitted = self.try_fit(model, &options.to_string());
        self.runner.borrow_mut().last_refusal.clear();
        self.accept(fitted).is_some()
    }

    /// Puts a car in the place of a `VehicleBody3D`, with its name, children, groups and layers, and fits it to that one's
    /// meshes. The vehicle is left empty and out of the tree, for you to free. `options` are as for `fit_to_model`.
    /// Returns null, logs why, and changes nothing, if that cannot be done.
    #[func]
    fn from_vehicle(
        vehicle: Option<Gd<VehicleBody3D>>,
        #[opt(default = "{}")] options: GString,
    ) -> Option<Gd<Self>> {
        let converted =
            given(vehicle, "vehicle").and_then(|it| convert(it.upcast(), &options.to_string()));
        converted.inspect_err(|failure| godot_error!("GriplineCar3D.from_vehicle: {failure}")).ok()
    }
}

impl GriplineCar3D {
    fn try_fit(&mut self, model: Option<Gd<Node3D>>, options: &str) -> Result<(), Failure> {
        let (mut car, top) = (self.to_gd().upcast::<Node3D>(), given(model, "model")?);
        if top.is_ancestor_of(&car) {
            return Err(invalid("the model holds the car; put it under the car instead"));
        }
        let roots = match top == car {
            false => vec![top],
            true => model_children(&car).collect(),
        };
        let holder_of = |root: &Gd<Node3D>| root.get_parent().and_then(|it| place_under(it, &car));
        let (holders, mut model) = (Vec::from_iter(roots.iter().map(holder_of)), Model::default());
        let (mut forward, mut drawing) = (Vector3::FORWARD, Vec::new());
        self.run(|it| it.posed.put_back());
        for (root, holder) in roots.iter().zip(&holders) {
            let (place, count) =
                (holder.unwrap_or_default() * root.get_transform(), model.parts.len());
            model.add(root, place);
            drawing.push(model.parts.len() > count || root.is_class("CollisionShape3D"));
            // A glTF model faces +Z.
            if model.parts.len() > count
                && (roots.len() == 1 || !root.get_scene_file_path().is_empty())
            {
                forward = place.basis.col_c();
            }
        }
        let fit = model.fit(options, json!({ "likely_forward": forward.to_array() }))?;
        let lent = self.base_mut();
        for ((mut root, holder), _) in roots.into_iter().zip(holders).zip(drawing).filter(|it| it.1)
        {
            if holder.is_none() {
                match root.get_parent() {
                    Some(_) => root.reparent_ex(&car).keep_global_transform(false).done(),
                    None => car.add_child(&root),
                }
            }
            let holder = holder.unwrap_or_default();
            let turned = holder.affine_inverse() * turn_of(&fit) * holder * root.get_transform();
            root.set_transform(turned);
        }
        drop(lent);
        self.take_fit(&fit, &model);
        Ok(())
    }

    /// The model has been turned.
    fn take_fit(&mut self, fit: &Fit, model: &Model) {
        let (turn, rounds) =
            (turn_of(fit), fit.wheels.iter().map(|it| it.parts.len()).max().unwrap_or(0));
        let mut parts = Vec::from_iter(fit.wheels.iter().map(|wheel| {
            let nodes = wheel.parts.iter().map(|&it| &model.nodes[it]);
            let is_carried = |node: &Gd<Node3D>| nodes.clone().any(|it| it.0.is_ancestor_of(node));
            let hub = turn * Vector3::from_array(wheel.hub);
            let rest = |(node, place): &(Gd<Node3D>, Transform3D)| {
                (node.clone(), (turn * *place).translated(-hub))
            };
            Vec::from_iter(nodes.clone().filter(|it| !is_carried(&it.0)).map(rest)).into_iter()
        }));
        let (mut nodes, mut rests) = (Array::<Option<Gd<Node3D>>>::new(), Array::new());
        for _ in 0..rounds {
            let round = Vec::from_iter(parts.iter_mut().map(Iterator::next));
            for part in round.iter().filter(|_| round.iter().any(Option::is_some)) {
                nodes.push(part.as_ref().map(|it| &it.0));
                rests.push(part.as_ref().map(|it| it.1).unwrap_or_default());
            }
        }
        self.set_wheel_nodes(nodes);
        self.set_wheel_rests(rests);
        self.base_mut().set_center_of_mass(turn * Vector3::from_array(fit.centre_of_mass));
        self.car = fit.car.to_json().as_str().into();
        self.signals().fitted().emit();
        self.set_spec(None);
        self.base_mut().notify_property_list_changed();
    }
}

/// The layout that the wheels with traction make, if any has it. `is_ahead` tells a front wheel by its Z.
fn layout(wheels: &[Gd<VehicleWheel3D>], is_ahead: impl Fn(f32) -> bool) -> Value {
    let drives = |is_front| {
        wheels
            .iter()
            .any(|it| it.is_used_as_traction() && is_ahead(it.get_position().z) == is_front)
    };
    match (drives(true), drives(false)) {
        (true, true) => "all".into(),
        (true, false) => "front".into(),
        (false, true) => "rear".into(),
        (false, false) => Value::Null,
    }
}

fn convert(mut vehicle: Gd<Node3D>, options: &str) -> Result<Gd<GriplineCar3D>, Failure> {
    let (mut model, wheels) = (
        Model::default(),
        Vec::from_iter(children(&vehicle).filter_map(|it| it.try_cast::<VehicleWheel3D>().ok())),
    );
    // A wheel is as large as it is drawn, whatever its `wheel_radius`.
    let radius_m = |wheel: &Gd<VehicleWheel3D>| {
        let mut own = Model::default();
        own.add(&wheel.clone().upcast(), Transform3D::new(wheel.get_basis(), Vector3::ZERO));
        own.parts.iter().flat_map(|it| &it.points).fold(0.0, |most: f32, it| most.max(-it[1]))
    };
    let bottom_m = wheels.iter().map(|it| it.get_position().y - radius_m(it)).sum::<f32>()
        / wheels.len() as f32;
    for child in model_children(&vehicle) {
        let mut place = child.get_transform();
        // A vehicle that has run has its wheels wherever its springs and its steering left them.
        if let Ok(wheel) = child.clone().try_cast::<VehicleWheel3D>() {
            place.origin.y = bottom_m + radius_m(&wheel);
            let axle = place.basis.col_a();
            place.basis =
                Basis::from_axis_angle(Vector3::UP, (axle.z / axle.x).atan()) * place.basis;
        }
        model.add(&child, place);
    }
    // Godot drives a vehicle towards +Z, but many games steer by the wheels at the other end.
    let middle = wheels.iter().map(|it| it.get_position().z).sum::<f32>() / wheels.len() as f32;
    let steered: f32 = wheels
        .iter()
        .filter(|it| it.is_used_as_steering())
        .map(|it| it.get_position().z - middle)
        .sum();
    let ahead = if steered < -0.1 { -1.0 } else { 1.0 };
    let fit = model.fit(options, json!({ "forward": [0.0, 0.0, ahead], "layout": layout(&wheels, |z| (z - middle) * ahead > 0.0) }))?;
    let (mut car, turn) = (GriplineCar3D::new_alloc(), turn_of(&fit));
    for wheel in wheels {
        let (mut wheel, mut plain) = (wheel.upcast::<Node3D>(), Node3D::new_alloc());
        plain.set_transform(wheel.get_transform());
        model.nodes.iter_mut().filter(|it| it.0 == wheel).for_each(|it| it.0 = plain.clone());
        swap(&mut wheel, &mut plain);
        wheel.free();
    }
    for mut child in children(&vehicle).filter(|it| !it.is_set_as_top_level()) {
        let turned = turn * child.get_transform();
        child.set_transform(turned);
    }
    KEPT.iter().for_each(|&it| car.set(it, &vehicle.get(it)));
    vehicle.get_meta_list().iter_shared().for_each(|it| car.set_meta(&it, &vehicle.get_meta(&it)));
    car.set("ground_mask", &vehicle.get("collision_mask"));
    car.set_transform(vehicle.get_transform() * turn.affine_inverse());
    car.bind_mut().take_fit(&fit, &model);
    swap(&mut vehicle, &mut car.clone().upcast());
    rejoin(&car.clone().upcast());
    Ok(car)
}

/// A joint lets go of a body that leaves the tree, and looks for it again only when its path is set.
fn rejoin(car: &Gd<Node>) {
    let Some(root) = car.is_inside_tree().then(|| car.get_node_or_null("/root")).flatten() else {
        return;
    };
    let joints = root.find_children_ex("*").type_("Joint3D").owned(false).done();
    for mut joint in joints.iter_shared().filter_map(|it| it.try_cast::<Joint3D>().ok()) {
        let paths = [joint.get_node_a(), joint.get_node_b()];
        if paths.iter().any(|it| joint.get_node_or_null(it).as_ref() == Some(car)) {
            joint.set_node_a(&NodePath::default());
            joint.set_node_b(&NodePath::default());
            joint.set_node_a(&paths[0]);
            joint.set_node_b(&paths[1]);
        }
    }
}

fn swap(old: &mut Gd<Node3D>, new: &mut Gd<Node3D>) {
    new.set_name(&GString::from(&old.get_name()));
    old.replace_by_ex(&*new).keep_groups(true).done();
}
