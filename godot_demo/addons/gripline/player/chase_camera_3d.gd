@tool
@icon("../editor/icons/camera.svg")
class_name GriplineChaseCamera3D
extends Camera3D
## Follows the car above it from behind, at a distance that suits its size.
##
## That is a [GriplineCar3D] or a [GriplineMatchCar3D]. Under a [GriplineMatch3D] it follows the
## player's car, or else the first. It never rolls, and it comes closer rather than look through the
## ground, a bridge or a wall.

## Behind the tail and above the road, and where it looks, in car heights.
const BACK_HEIGHTS := 3.2
const UP_HEIGHTS := 1.8
const AIM_HEIGHTS := 0.9
## A kart is followed as if it were this tall.
const LEAST_HEIGHT_M := 1.0
const WALL_GAP_M := 0.25

## A factor on its distance from the car.
@export_range(0.3, 4.0, 0.01) var distance := 1.0
## How quickly it swings round after the car.
@export_range(0.5, 30.0, 0.1, "suffix:/s") var swing_rate := 4.0

var _car: Node3D
var _heading_rad := 0.0
var _query := PhysicsRayQueryParameters3D.new()


func _notification(what: int) -> void:
	if what == NOTIFICATION_READY:
		GriplineThreads.keep_to_main(self)
	if Engine.is_editor_hint():
		if what == NOTIFICATION_ENTER_TREE:
			update_configuration_warnings()
	elif what == NOTIFICATION_READY:
		_attach()
	elif what == NOTIFICATION_PHYSICS_PROCESS and _car and _car is GriplineCar3D:
		_follow(1.0 - exp(-swing_rate * get_physics_process_delta_time()))
		_keep_in_sight()
	elif what == NOTIFICATION_PROCESS and is_instance_valid(_car) and _car is GriplineMatchCar3D:
		if _car.is_inside_tree():
			_follow(1.0 - exp(-swing_rate * get_process_delta_time()))


func _get_configuration_warnings() -> PackedStringArray:
	if get_parent() is GriplineCar3D or get_parent() is GriplineMatch3D:
		return []
	return ["It follows its parent. Make it a child of a GriplineCar3D or a GriplineMatch3D."]


func _attach() -> void:
	var parent := get_parent()
	top_level = true
	if parent is GriplineCar3D:
		_query.exclude = [parent.get_rid()]
		set_physics_process(true)
		_watch(parent)
	elif parent is GriplineMatch3D or parent is GriplineMatchCar3D:
		# A match moves its cars in each frame, and blends their poses itself.
		physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
		set_process(true)
		if parent is GriplineMatch3D:
			parent.started.connect(_choose_car)
			_choose_car()
		else:
			_watch(parent)
	else:
		push_error("GriplineChaseCamera3D %s must be a child of a car or a GriplineMatch3D" % name)


func _choose_car() -> void:
	var contest := get_parent() as GriplineMatch3D
	if contest and contest.cars:
		_watch(contest.own_car() if contest.own_car() else contest.cars[0])


func _watch(car: Node3D) -> void:
	_car = car
	_car.respawned.connect(_jump)
	_jump()


func _jump() -> void:
	if is_inside_tree():
		_follow(1.0)
		reset_physics_interpolation()


func _follow(share: float) -> void:
	var tail := _car.global_basis.z
	_heading_rad = lerp_angle(_heading_rad, atan2(tail.x, tail.z), share)
	var size: Vector3 = _car.description.size_m
	var height_m := maxf(size.y, LEAST_HEIGHT_M)
	var rise_m := UP_HEIGHTS * height_m - AIM_HEIGHTS * size.y
	var offset := Vector3(0.0, rise_m, 0.5 * size.z + BACK_HEIGHTS * height_m) * distance
	var eye := _aim() + offset.rotated(Vector3.UP, _heading_rad)
	if _car is GriplineMatchCar3D:
		eye = _car.match_node.clear_view(_aim(), eye, WALL_GAP_M)
	look_at_from_position(eye, _aim())


func _keep_in_sight() -> void:
	_query.from = _aim()
	_query.to = global_position
	_query.collision_mask = _car.ground_mask
	var hit := get_world_3d().direct_space_state.intersect_ray(_query)
	if hit and hit.collider is not RigidBody3D:
		global_position = hit.position.move_toward(_query.from, WALL_GAP_M)


func _aim() -> Vector3:
	var description: Dictionary = _car.description
	var rise_m: float = AIM_HEIGHTS * description.size_m.y - description.centre_of_mass_height_m
	return _car.to_global(_car.center_of_mass) + Vector3.UP * rise_m
