@tool
@icon("editor/icons/ghost.svg")
class_name GriplineGhost3D
extends Node3D
## Draws a [GriplineGhost] as a translucent car beside a player, and gives the gap between them.
##
## Set [member ghost], then call [method race_seat] or [method race_car]. It touches nothing.
## Or, with no script, set [member ghost_file] and [member player].

const CarScene := preload("match/car_scene.gd")
const Wheel := preload("art/wheel.gd")

## A ghost's file, to open as the node becomes ready.
@export_file("*.json") var ghost_file := "":
	set(value):
		ghost_file = value
		update_configuration_warnings()
## A car to race from when the node is ready, and afresh each time that it is respawned.
@export var player: GriplineCar3D:
	set(value):
		player = value
		update_configuration_warnings()
## The colour of the whole car. Its alpha is how solid it looks.
@export var colour := Color(0.35, 0.85, 1.0, 0.4):
	set(value):
		colour = value
		_finish.albedo_color = value
## Turn it off before you set [member ghost], to give the node your own model.
@export var draws_car := true:
	set(value):
		draws_car = value
		update_configuration_warnings()

## The run that it shows.
var ghost: GriplineGhost:
	set(value):
		ghost = value
		record = []
		_build()
## Its pose and the gap, indexed by the [code]GriplineSlots.GHOST_OUTPUT_[/code] slots. It is empty,
## and the node is hidden, while there is no ghost or no player.
var record: PackedFloat32Array
## How long ago the ghost was where the player is. It is negative when the player is ahead.
var gap_s: float:
	get:
		return record[GriplineSlots.GHOST_OUTPUT_GAP_S] if record else 0.0

var _finish := StandardMaterial3D.new()
var _model: Node3D
## Each wheel's radius.
var _wheels: Dictionary[Node3D, float] = {}
var _rolled_m := 0.0
var _match: GriplineMatch3D
var _seat := 0
var _car: GriplineCar3D
var _time_s := 0.0


func _init() -> void:
	_finish.albedo_color = colour
	_finish.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
	_finish.depth_draw_mode = BaseMaterial3D.DEPTH_DRAW_ALWAYS
	if Engine.is_editor_hint():
		return
	# After the match has moved its cars.
	process_priority = 1
	hide()


func _notification(what: int) -> void:
	if Engine.is_editor_hint():
		if what == NOTIFICATION_CHILD_ORDER_CHANGED:
			update_configuration_warnings()
	elif what == NOTIFICATION_READY:
		set_process(true)
		_start_from_exports()
	elif what == NOTIFICATION_PROCESS and ghost and is_instance_valid(_match):
		_show(ghost.beside(_match.game, _seat), _match.global_transform, get_process_delta_time())
	elif what == NOTIFICATION_PROCESS and not is_instance_valid(_car):
		_show([], Transform3D.IDENTITY, 0.0)


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := PackedStringArray()
	var trial := GriplineGhost.new()
	if ghost_file and trial.open(ghost_file) != OK:
		warnings.append(trial.get_error_message())
	if ghost_file and not player:
		warnings.append("It is hidden until it has a car to race. Set Player, or call race_seat.")
	if not draws_car and get_child_count() == 0:
		warnings.append("Draws Car is off, and it has no model. Add yours as a child.")
	return warnings


## Keeps to the clock of a node that draws a [Match], and measures a seat's gap. A ghost of the car
## in that node's [code]car_scene[/code] has its model.
func race_seat(match_node: GriplineMatch3D, seat: int) -> void:
	_let_go()
	_match = match_node
	_seat = seat
	if match_node and match_node.car_scene:
		_build()
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF


## Starts its run now, in step with a hosted car, and measures that car's gap. Call it for each try.
func race_car(car: GriplineCar3D) -> void:
	_let_go()
	_car = car
	_car.stepped.connect(_on_step)
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_INHERIT


func _start_from_exports() -> void:
	if ghost_file and not ghost:
		var opened := GriplineGhost.new()
		if opened.open(ghost_file) == OK:
			ghost = opened
		else:
			push_error("GriplineGhost3D %s: %s" % [name, opened.get_error_message()])
	if player and not player.respawned.is_connected(race_car):
		player.respawned.connect(race_car.bind(player))
		race_car(player)


func _let_go() -> void:
	if is_instance_valid(_car):
		_car.stepped.disconnect(_on_step)
	_car = null
	_match = null
	_time_s = 0.0
	record = []
	hide()


func _on_step(inputs: PackedFloat32Array, delta: float) -> void:
	if ghost and is_inside_tree():
		var near_m := record[GriplineSlots.GHOST_OUTPUT_PLAYER_DISTANCE_M] if record else 0.0
		var place := GriplineVectors.read(inputs, GriplineSlots.INPUT_POSITION_X)
		_show(ghost.chased_by(_time_s, place, near_m), Transform3D.IDENTITY, delta)
	_time_s += delta


func _show(found: PackedFloat32Array, axes: Transform3D, delta: float) -> void:
	var was_hidden := not visible
	record = found
	visible = not record.is_empty()
	if not visible:
		return
	var turn := GriplineVectors.read_turn(record, GriplineSlots.GHOST_OUTPUT_ORIENTATION_X)
	var place := GriplineVectors.read(record, GriplineSlots.GHOST_OUTPUT_POSITION_X)
	global_transform = axes * Transform3D(turn, place)
	if was_hidden:
		reset_physics_interpolation()
	_rolled_m += record[GriplineSlots.GHOST_OUTPUT_SPEED_MPS] * delta
	for wheel: Node3D in _wheels:
		var steer_rad := record[GriplineSlots.GHOST_OUTPUT_STEER_RAD] if wheel.get_index() < 2 else 0.0
		wheel.rotation = Vector3(-fmod(_rolled_m / _wheels[wheel], TAU), -steer_rad, 0.0)


func _build() -> void:
	if _model:
		_model.free()
	_model = null
	_wheels.clear()
	hide()
	var car: Variant = ghost.describe().get("car") if ghost and draws_car else null
	if not car:
		return
	var has_scene := is_instance_valid(_match) and _match.car_scene
	var scene := CarScene.new(_match.car_scene) if has_scene else null
	if scene and scene.is_model_of(car):
		_copy_model(scene, car)
	else:
		_make_stand_in(car)
	for instance: MeshInstance3D in _model.find_children("*", "MeshInstance3D", true, false):
		instance.material_override = _finish
		instance.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	add_child(_model, false, INTERNAL_MODE_BACK)


## Only its meshes: a ghost has no sound, lights, smoke or dents.
func _copy_model(scene: CarScene, car: Dictionary) -> void:
	var whole := scene.make_model()
	_model = Node3D.new()
	for wheel: Dictionary in car.wheels:
		var hub := Node3D.new()
		hub.position = wheel.rest_position
		_model.add_child(hub)
		_wheels[hub] = wheel.radius_m
	for part: Node3D in whole.get_children():
		var is_hub: bool = part.get_index() < car.wheels.size()
		var holder: Node3D = _model.get_child(part.get_index()) if is_hub else _model
		_copy_meshes(part, Transform3D.IDENTITY if is_hub else part.transform, holder)
	whole.free()


static func _copy_meshes(from: Node3D, place: Transform3D, to: Node3D) -> void:
	if not from.visible:
		return
	if from is MeshInstance3D:
		var copy := MeshInstance3D.new()
		copy.mesh = from.mesh
		copy.transform = place
		to.add_child(copy)
	for child: Node in from.get_children():
		if child is Node3D:
			_copy_meshes(child, place * child.transform, to)


func _make_stand_in(car: Dictionary) -> void:
	_model = Node3D.new()
	for wheel: Dictionary in car.wheels:
		var node := Wheel.new(wheel.radius_m, wheel.width_m)
		node.position = wheel.rest_position
		_model.add_child(node)
		_wheels[node] = wheel.radius_m
	# The body's own node is for bending, and a ghost takes no dents.
	var body := GriplineCarArt3D.make_body(car, _finish)
	for piece: Node3D in body.get_children():
		piece.reparent(_model, false)
		piece.position += GriplineWheels.footprint(car) + body.position
	body.free()
