extends RefCounted
## A scene whose root is a [GriplineCar3D], as a match takes it: a car for seats, and their model.

## A material of this name takes each seat's colour.
const PAINT := "Paint"
## A car whose size or hubs differ from the scene's by more than this is another car.
const ALIKE_M := 0.05

## The car's file. It is empty if the scene's root is no car.
var spec := ""

var _scene: PackedScene
## It is empty if the scene has no model.
var _description := {}


func _init(scene: PackedScene) -> void:
	_scene = scene
	var car := scene.instantiate() if scene.can_instantiate() else null
	if car is GriplineCar3D:
		car.sim.aid_steering(_steering_aids(car))
		spec = car.sim.get_spec_json()
		if car.find_children("*", "MeshInstance3D", true, false):
			_description = car.description
	if car:
		car.free()


## Whether any seat of a set-up names no car.
static func lacks_a_car(setup: Dictionary) -> bool:
	return setup.get("seats") is Array and setup.seats.any(_names_no_car)


## A copy of a set-up, with this car in each seat that names none, and that seat's changes to it.
## It is a message instead, if those are not valid.
func seated_in(setup: Dictionary) -> Variant:
	var seats: Array = setup.seats.duplicate()
	var sim := PhysicsSim.new()
	for index: int in seats.size():
		if _names_no_car(seats[index]):
			sim.load_car(spec)
			if sim.change_car(seats[index].get("car", {})) != OK:
				return "seats[%d].car: %s" % [index, sim.get_error_message()]
			seats[index] = seats[index].merged({"car": JSON.parse_string(sim.get_spec_json())}, true)
	return setup.merged({"seats": seats}, true)


## Whether the scene has a model that suits this car. An online match names no scene, so it goes
## by the car's shape.
func is_model_of(car: Dictionary) -> bool:
	if not _description or car.wheels.size() != _description.wheels.size():
		return false
	for index: int in car.wheels.size():
		var hub: Vector3 = car.wheels[index].rest_position
		if hub.distance_to(_description.wheels[index].rest_position) > ALIKE_M:
			return false
	return car.size_m.distance_to(_description.size_m) <= ALIKE_M


## The root's children, about the centre of mass. Its first children are a hub for each wheel, to
## pose as wheel nodes.
func make_model() -> Node3D:
	var car: GriplineCar3D = _scene.instantiate()
	var model := Node3D.new()
	model.name = "Model"
	for node: Node in car.find_children("*", "", true, false):
		node.owner = null
	_move_wheels(car, model)
	for child: Node in car.get_children():
		var is_hosted := child is CollisionShape3D or child is CollisionObject3D
		if child is Node3D and not (is_hosted or child is Camera3D or child is GriplineCarArt3D):
			child.reparent(model, false)
			child.position -= car.center_of_mass
	car.free()
	return model


static func paint(model: Node3D, colour: Color) -> void:
	for instance: MeshInstance3D in model.find_children("*", "MeshInstance3D", true, false):
		for part: int in instance.get_surface_override_material_count():
			var finish := instance.get_active_material(part) as BaseMaterial3D
			if finish and finish.resource_name == PAINT:
				finish = finish.duplicate()
				finish.albedo_color = colour
				instance.set_surface_override_material(part, finish)


## With no base and no axles, a seat's car is only changes.
static func _names_no_car(seat: Variant) -> bool:
	var car: Variant = seat.get("car", {}) if seat is Dictionary else null
	return car is Dictionary and not ("base" in car or "axles" in car)


## Those that the scene's own input would give it.
static func _steering_aids(car: GriplineCar3D) -> String:
	for child: Node in car.get_children():
		if child is GriplineCarInput:
			return child.steering_aids
	return "arcade" if car is GriplinePlayerCar3D and car.takes_input else "none"


## A seat poses one node for each wheel, where a fitted car may have several.
func _move_wheels(car: GriplineCar3D, model: Node3D) -> void:
	var wheels: Array = _description.wheels
	for wheel: Dictionary in wheels:
		var hub := Node3D.new()
		hub.position = wheel.rest_position
		model.add_child(hub)
	var nodes := car.wheel_nodes
	var has_rests := car.wheel_rests.size() == nodes.size()
	for index: int in nodes.size() if has_rests else mini(nodes.size(), wheels.size()):
		if nodes[index]:
			var turn := GriplineCourse.place_in(car, nodes[index]).basis
			if nodes[index].get_parent() == car:
				turn = Basis.from_scale(nodes[index].scale)
			nodes[index].reparent(model.get_child(index % wheels.size()), false)
			nodes[index].transform = car.wheel_rests[index] if has_rests else Transform3D(turn)
