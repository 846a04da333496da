@tool
@icon("../editor/icons/camera.svg")
class_name GriplineChaseCamera3D
extends "car_camera_3d.gd"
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

var _heading_rad := 0.0
var _query := PhysicsRayQueryParameters3D.new()


## The direction from a car to where a camera trails it. In a held drift that is behind its path,
## so that the road ahead stays in view.
static func trailing_side(car: Node3D) -> Vector3:
	var is_drifting: bool = car.outputs and car.outputs[GriplineSlots.OUTPUT_DRIFT] != 0.0
	return -car.linear_velocity.normalized() if is_drifting else car.global_basis.z


## A car's size, and more if a camera must see over its trailer.
static func size_to_frame(car: Node3D) -> Vector3:
	var size: Vector3 = car.description.size_m
	var towed: Vector3 = car.description.trailer.size_m if car.description.trailer else Vector3.ZERO
	return Vector3(size.x, maxf(size.y, towed.y) + 0.2 * towed.z, size.z + towed.z)


func _move(delta: float) -> void:
	_follow(1.0 - exp(-swing_rate * delta))
	if _car is GriplineCar3D and is_finite(delta):
		_keep_in_sight()


func _follow(share: float) -> void:
	var tail := trailing_side(_car)
	_heading_rad = lerp_angle(_heading_rad, atan2(tail.x, tail.z), share)
	var size := size_to_frame(_car)
	var height_m := maxf(size.y, minf(LEAST_HEIGHT_M, size.z))
	var rise_m := UP_HEIGHTS * height_m - AIM_HEIGHTS * size.y
	var offset := Vector3(0.0, rise_m, 0.5 * size.z + BACK_HEIGHTS * height_m) * distance
	var eye := _aim() + offset.rotated(Vector3.UP, _heading_rad)
	if _car is GriplineMatchCar3D:
		eye = _car.match_node.clear_view(_aim(), eye, WALL_GAP_M)
	look_at_from_position(eye, _aim())


func _keep_in_sight() -> void:
	_query.exclude = [_car.get_rid()]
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
