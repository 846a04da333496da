extends Camera3D
## Follows the car from behind, at a distance that suits its size, or rides on its bonnet or in it.

enum View { CHASE, BONNET, COCKPIT }

const Cockpit := preload("res://addons/gripline/player/cockpit.gd")

## The camera is this far behind the tail and above the roof, and further for a taller car, so that
## it sees the road ahead over a truck.
const GAP_M := Vector3(0.0, 0.45, 1.6)
const GAP_HEIGHTS := Vector3(0.0, 0.45, 2.2)
## In car heights above the road.
const AIM_HEIGHTS := 0.9
## How quickly the view swings round after the car, per second.
const SWING_RATE := 4.0
## The view widens with speed.
const RESTING_FOV := 50.0
const FOV_PER_MPS := 0.25
const WIDEST_FOV := 75.0
## The view takes up a slope slowly, so that bumps and dives do not shake it.
const TILT_SHARE := 0.4
const STEEPEST_RAD := 0.2
const CLEARANCE_M := 1.2
## It stays this far short of whatever is between it and the car, and backs off this much slower.
const SHORT_M := 0.5
const BACKING := 2.0
## With half its room it looks a quarter of this far past the car. With none it is this much wider.
const CRAMPED_AHEAD_M := 14.0
const CRAMPED_FOV := 35.0
## A wall's normal points up by no more than this.
const WALL_LEAN := 0.3
const ABOARD_FOV := 56.0
const ABOARD_NEAR_M := 0.1
## On a screen that is taller than it is wide, the view is this much wider than it would be high.
const UPRIGHT_FOV := 14.0

## A [GriplineCar3D], which moves with Godot's physics, or a [GriplineMatchCar3D], which moves each
## frame.
@export var car: Node3D:
	set(value):
		if is_instance_valid(car) and car.respawned.is_connected(_jump):
			car.respawned.disconnect(_jump)
		car = value
		if is_node_ready():
			_attach()
## Higher and further back than usual, to see past the car to those ahead.
@export var stand_off_m := Vector3.ZERO
## Whether it looks up and down hills with the car.
@export var follows_slopes := false

## If it is set, it gives the ground's height under a point, and the camera stays above that.
var ground: Callable
var view: View = maxi(View.keys().find(Settings.value("view").to_upper()), 0) as View
## The input action that changes [member view].
var view_action := &"view"
## Behind a menu it follows the car, whatever the view.
var stays_outside := false
## How far round the car it is from straight behind.
var swing_rad := 0.0
## It is on the car only while the camera is.
var cockpit: Cockpit

var _heading_rad := 0.0
var _slope_rad := 0.0
## The share of its distance that it has room for.
var _room := 1.0

@onready var outside_near_m := near


func _ready() -> void:
	_attach()


func _process(delta: float) -> void:
	if car is GriplineMatchCar3D:
		_place(1.0 - exp(-SWING_RATE * delta))


func _physics_process(delta: float) -> void:
	if car is GriplineCar3D:
		_place(1.0 - exp(-SWING_RATE * delta))


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(view_action) and car and not stays_outside:
		view = (view + 1) % View.size() as View
		_jump()


func _attach() -> void:
	_get_out()
	if car:
		car.respawned.connect(_jump)
		_jump()


func _jump() -> void:
	_place(1.0)
	reset_physics_interpolation()


func _place(share: float) -> void:
	if _is_aboard():
		_ride()
	else:
		_follow(1.0 if _get_out() else share)


func _is_aboard() -> bool:
	return view != View.CHASE and not stays_outside and car.visible


func _ride() -> void:
	if not is_instance_valid(cockpit):
		cockpit = Cockpit.new(car)
		car.add_child(cockpit)
	global_transform = cockpit.look(view == View.COCKPIT)
	near = ABOARD_NEAR_M
	fov = ABOARD_FOV + _extra_fov()


## Gives whether it was aboard.
func _get_out() -> bool:
	var was_aboard := is_instance_valid(cockpit)
	if was_aboard:
		cockpit.queue_free()
	cockpit = null
	near = outside_near_m
	return was_aboard


func _follow(share: float) -> void:
	var size := GriplineChaseCamera3D.size_to_frame(car)
	var tail := GriplineChaseCamera3D.trailing_side(car)
	_heading_rad = lerp_angle(_heading_rad, atan2(tail.x, tail.z) + swing_rad, share)
	var road: Vector3 = car.global_position + Vector3.UP * car.footprint().y
	var offset := Vector3(0.0, size.y, 0.5 * size.z) + GAP_HEIGHTS * size.y
	offset += GAP_M * minf(size.z, 1.0)
	var aim := road + Vector3.UP * (AIM_HEIGHTS * size.y + 0.5 * stand_off_m.y)
	if follows_slopes:
		var slope_rad := clampf(-asin(tail.y), -STEEPEST_RAD, STEEPEST_RAD)
		_slope_rad = lerpf(_slope_rad, slope_rad, share if share == 1.0 else TILT_SHARE * share)
	var eye := road + Basis.from_euler(Vector3(_slope_rad, _heading_rad, 0.0)) * (offset + stand_off_m)
	if ground.is_valid():
		eye.y = maxf(eye.y, ground.call(eye) + CLEARANCE_M)
	if car is GriplineMatchCar3D and _find_room(aim, eye, share, _room_to_a_wall(aim, eye)) < 1.0:
		var ahead := (aim - eye).slide(Vector3.UP)
		eye = car.match_node.clear_view(aim, eye + ahead * (1.0 - _room), SHORT_M)
		aim += ahead.normalized() * CRAMPED_AHEAD_M * (1.0 - _room) * _room
	look_at_from_position(eye, aim)
	_widen(share, CRAMPED_FOV * (1.0 - _room))


## It comes in at once when a hill, a bridge or a wall is in the way, and goes out again slowly.
func _find_room(aim: Vector3, eye: Vector3, share: float, most := 1.0) -> float:
	var clear: Vector3 = car.match_node.clear_view(aim, eye, SHORT_M)
	var eased := lerpf(_room, 1.0, 1.0 if share == 1.0 else share / BACKING)
	_room = minf(aim.distance_to(clear) / aim.distance_to(eye), minf(eased, most))
	return _room


## A wall as tall as the car would hide its wheels from a camera that only looked over it.
func _room_to_a_wall(aim: Vector3, eye: Vector3) -> float:
	var back := (eye - aim).slide(Vector3.UP)
	var hit: Dictionary = car.match_node.cast_ray(aim, aim + back + back.normalized() * SHORT_M, false)
	if not hit or absf(hit.normal.y) > WALL_LEAN:
		return 1.0
	return maxf(aim.distance_to(hit.position) - SHORT_M, SHORT_M) / back.length()


func _widen(share: float, more := 0.0) -> void:
	var wanted := minf(RESTING_FOV + more + FOV_PER_MPS * car.linear_velocity.length(), WIDEST_FOV)
	fov = lerpf(fov, wanted + _extra_fov(), share)


func _extra_fov() -> float:
	return UPRIGHT_FOV if keep_aspect == KEEP_WIDTH else 0.0
