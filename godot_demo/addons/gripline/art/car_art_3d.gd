@tool
@icon("../editor/icons/art.svg")
class_name GriplineCarArt3D
extends Node3D
## Stand-in bodywork and wheels for any car, under a [GriplineCar3D] or a [GriplineMatchCar3D].
##
## It shows the car's dents, lost parts, debris, smoke, fire, sparks and skid marks.

const BikeBody := preload("bike_body.gd")
const Body := preload("body.gd")
const BuggyBody := preload("buggy_body.gd")
const ClosedBody := preload("closed_body.gd")
const KartBody := preload("kart_body.gd")
const Outlines := preload("outlines.gd")
const LoosePanel := preload("panel.gd")
const Primitives := preload("primitives.gd")
const TankBody := preload("tank_body.gd")
const ToyBody := preload("toy_body.gd")
const TractorBody := preload("tractor_body.gd")
const TrailerBody := preload("trailer_body.gd")
const Wheel := preload("wheel.gd")

## A smaller change than this is not worth new meshes.
const GRAIN_M := 0.001
const FLASH_PERIOD_S := 0.7
## A car that is shorter than this has no room for a person.
const TOY_M := 1.0
## For a three-wheeler, whose file gives no rake.
const USUAL_FORK := Vector3(0.0, 0.87, 0.5)

## The colour of the bodywork.
@export var paint := Color(0.7, 0.08, 0.08):
	set(value):
		paint = value
		_finish.albedo_color = value

## The kind of bodywork that suits the car's size, such as [code]&"pickup"[/code].
var kind: StringName
## Its smoke, fire, sparks and skid marks. It is null in the editor.
var effects: GriplineEffects3D

var _finish := Primitives.material(paint, 0.32, 0.15)
var _body: Body
## From the footprint to where the bodywork stands.
var _shift: Vector3
## All that the meshes are made from.
var _size: Vector3
var _axles: PackedVector3Array
var _wheels: Array[Node3D] = []
var _flashing_s := 0.0
var _car: Node3D


func _enter_tree() -> void:
	if Engine.is_editor_hint():
		_car = get_parent() as GriplineCar3D
		update_configuration_warnings()
		if _car:
			_car.car_changed.connect(_fit)
			_fit()


func _exit_tree() -> void:
	if not _car:
		return
	if Engine.is_editor_hint():
		_car.car_changed.disconnect(_fit)
		_car = null
	elif is_queued_for_deletion() and _car.wheel_nodes == _wheels:
		var none: Array[Node3D] = []
		_car.wheel_nodes = none


func _ready() -> void:
	GriplineThreads.keep_to_main(self)
	if Engine.is_editor_hint():
		return
	_car = get_parent() as Node3D
	if not (_car is GriplineCar3D or _car is GriplineMatchCar3D):
		push_error("GriplineCarArt3D %s needs a GriplineCar3D or GriplineMatchCar3D above it" % name)
		_car = null
		return
	# A lost panel shows the inside of the rest.
	_finish.cull_mode = BaseMaterial3D.CULL_DISABLED
	effects = GriplineEffects3D.new()
	_add(effects)
	_car.car_changed.connect(_fit)
	_car.damage.part_off.connect(_dress)
	_car.looks_changed.connect(set_physics_process.bind(true))
	_fit()


func _physics_process(delta: float) -> void:
	if not _car:
		return
	if Engine.is_editor_hint():
		_rest()
		return
	_body.position = _car.footprint() + _shift
	_body.show_wheels(_car)
	_body.show_braking(_car.outputs[GriplineSlots.OUTPUT_BRAKE])
	_flashing_s = fmod(_flashing_s + delta, FLASH_PERIOD_S) if _car.hazard else 0.0
	_body.show_hazard(is_flashing())
	_body.show_lost(_car.damage.debris.keys())
	var is_moving := kind == &"motorcycle" or kind == &"tracked"
	set_physics_process(is_moving or _car.hazard or not _car.damage.debris.is_empty())


func _get_configuration_warnings() -> PackedStringArray:
	var car := get_parent() as GriplineCar3D
	if not car:
		return ["It draws its parent. Make it a child of a GriplineCar3D."]
	if car.wheel_nodes:
		return ["It takes the place of the car's Wheel Nodes, which will not move. Remove it or them."]
	return []


## Whether the hazard lights are lit at this moment.
func is_flashing() -> bool:
	return _car.hazard and _flashing_s < 0.5 * FLASH_PERIOD_S


## The bodywork alone, for a car as [method PhysicsSim.describe] gives it.
static func make_body(description: Dictionary, finish: Material) -> Node3D:
	var size: Vector3 = description.size_m
	var axles := _axles_of(description)
	var suited := kind_of(description)
	var footprint := GriplineWheels.footprint(description)
	var body: Body
	match suited:
		&"kart":
			body = KartBody.new(size, axles, finish)
		&"buggy":
			body = BuggyBody.new(size, axles, finish)
		&"toy":
			body = ToyBody.new(size, axles, finish)
		&"tracked":
			body = TankBody.new(size, axles, finish)
		&"motorcycle":
			var axis: Variant = description.get("steering_axis")
			body = BikeBody.new(size, axles, finish, axis if axis else USUAL_FORK.normalized())
		&"tractor", &"trailer":
			var lattice: Dictionary = description.lattice
			var shift: Vector3 = Vector3.BACK * (0.5 * (lattice.least.z + lattice.most.z) - footprint.z)
			if suited == &"tractor":
				body = TractorBody.new(size, axles, finish, description.hitch.position - footprint - shift)
			else:
				body = TrailerBody.new(size, axles, finish, description.towing_eye - footprint - shift)
			body.position = shift
		_:
			body = ClosedBody.new(size, axles, finish, Outlines.ALL[suited])
	return body


static func _axles_of(description: Dictionary) -> PackedVector3Array:
	var middle_z := GriplineWheels.footprint(description).z
	var axles := PackedVector3Array()
	for wheel: Dictionary in description.wheels:
		if wheel.rest_position.x <= 0.0:
			var axle := Vector3(wheel.rest_position.z - middle_z, wheel.radius_m, wheel.width_m)
			axles.append(axle.snappedf(GRAIN_M))
	return axles


## The kind of bodywork that suits a car of this description.
static func kind_of(description: Dictionary) -> StringName:
	if description.form != "car":
		return description.form
	if description.hitch.kind == "fifth_wheel":
		return &"tractor"
	if description.wheels[0].rest_position.x == 0.0:
		return &"motorcycle"
	if description.size_m.z < TOY_M:
		return &"toy"
	var engine: Dictionary = description.parts[GriplineSlots.PART_ENGINE]
	var is_behind: bool = engine.position.z > GriplineWheels.footprint(description).z
	return Outlines.nearest(description.size_m, is_behind)


func _fit() -> void:
	set_physics_process(true)
	var axles := _axles_of(_car.description)
	var suited := kind_of(_car.description)
	if _car.description.size_m != _size or axles != _axles or suited != kind:
		kind = suited
		_size = _car.description.size_m
		_axles = axles
		_build_body()
		_build_wheels()


func _build_body() -> void:
	if _body:
		_body.queue_free()
	_body = make_body(_car.description, _finish)
	_shift = _body.position
	_body.position += _car.footprint()
	_add(_body)


func _build_wheels() -> void:
	var old := _wheels
	_wheels = []
	for wheel: Dictionary in _car.description.wheels:
		var node := Wheel.new(wheel.radius_m, wheel.width_m, wheel.twin)
		node.position = _car.center_of_mass + wheel.rest_position
		if _wheels.size() < old.size() and is_instance_valid(old[_wheels.size()]):
			node.basis = old[_wheels.size()].basis
		_add(node)
		_wheels.append(node)
	# The editor would save them with the scene.
	if not Engine.is_editor_hint() and not is_queued_for_deletion():
		_car.wheel_nodes = _wheels.duplicate()
		if _car is GriplineCar3D:
			_car.wheel_rests = [] as Array[Transform3D]
	for node: Node in old.filter(is_instance_valid):
		node.queue_free()


## A node's children are copied with it, unless they are internal.
func _add(node: Node3D) -> void:
	add_child(node, false, INTERNAL_MODE_BACK)


## No signal tells of a new centre of mass. An idle editor draws again only if something moves.
func _rest() -> void:
	var places: Dictionary[Node3D, Vector3] = {_body: _car.footprint() + _shift}
	var wheels: Array = _car.description.wheels
	for index: int in mini(wheels.size(), _wheels.size()):
		places[_wheels[index]] = _car.center_of_mass + wheels[index].rest_position
	for node: Node3D in places:
		if node.position != places[node]:
			node.position = places[node]


func _dress(part: int, piece: Node3D) -> void:
	set_physics_process(true)
	var size: Vector3 = _car.description.parts[part].size_m
	var is_wheel: bool = _car.damage.wheel_of(part) >= 0
	piece.add_child(Wheel.new(0.5 * size.y, size.x) if is_wheel else LoosePanel.new(size, _finish))
