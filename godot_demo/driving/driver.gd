extends Node
## Passes the keys, a pad, a wheel and touches to the car. Its own assists smooth the steering.

const Touch := preload("touch.gd")

## How the names of each person's input actions begin.
const SETS: PackedStringArray = ["first_", "second_"]

## A [GriplineCar3D], which is driven each tick, or a [GriplineMatchCar3D], each frame.
@export var car: Node3D
## The arrow keys drive only while this is closed.
@export var menu: Control

## The second person's, in a match for two.
var second: GriplineMatchCar3D
## A wheel is slack in a lobby, a replay and the like.
var is_live := true
var touch: Touch

var _shift := 0


func _ready() -> void:
	touch = Touch.new(get_node("../Hud"))
	add_child(touch)


func _process(delta: float) -> void:
	var is_touchable := is_live and not second and not menu.visible
	touch.process_mode = PROCESS_MODE_INHERIT if is_touchable else PROCESS_MODE_DISABLED
	if car is not GriplineMatchCar3D:
		return
	if second:
		_drive_by(SETS.slice(0, 1), car)
		_drive_by(SETS.slice(1), second)
	else:
		_drive_alone()
		touch.add_to(car)
		car.recover = car.recover or touch.is_held("Reset")
	if is_live and not menu.visible and car.driver == "person":
		Rig.drive(car, delta)
	else:
		Rig.rest()
	_move_lever()


func _physics_process(delta: float) -> void:
	if car is GriplineCar3D:
		_drive()
		touch.add_to(car)
		Rig.drive(car, delta)
		_move_lever()


func _notification(what: int) -> void:
	if what in [NOTIFICATION_EXIT_TREE, NOTIFICATION_DISABLED]:
		Rig.rest()


func _drive_alone() -> void:
	_drive()
	car.recover = Input.is_action_pressed(&"restart")


func _drive() -> void:
	car.throttle = _strength(&"throttle", KEY_UP)
	car.brake = _strength(&"brake", KEY_DOWN)
	car.steer = _strength(&"steer_right", KEY_RIGHT) - _strength(&"steer_left", KEY_LEFT)
	car.handbrake = Input.get_action_strength(&"handbrake")
	car.boost = Input.get_action_strength(&"boost")
	car.shift = _tapped(&"shift_up") - _tapped(&"shift_down")
	car.clutch = 0.0


## In H-pattern mode the two buttons that shift move the lever.
func _move_lever() -> void:
	if car.shift != _shift:
		_shift = car.shift
		car.gear_lever = clampi(car.gear_lever + _shift, -1, car.description.gears)


## Off the pitch there is no dodge, so its button is a handbrake too.
func _drive_by(sets: PackedStringArray, own: GriplineMatchCar3D) -> void:
	own.throttle = _held(sets, "throttle")
	own.brake = _held(sets, "brake")
	own.steer = _held(sets, "right") - _held(sets, "left")
	own.handbrake = maxf(_held(sets, "handbrake"), _held(sets, "dodge"))
	own.boost = _held(sets, "boost")
	own.clutch = 0.0
	own.shift = 0
	own.recover = _held(sets, "recover") > 0.0


func _unhandled_key_input(event: InputEvent) -> void:
	var gear := (event as InputEventKey).physical_keycode - KEY_0
	if event.is_pressed() and gear >= 0 and gear <= car.description.gears:
		car.gear_lever = gear


func _strength(action: StringName, arrow: Key) -> float:
	if Input.is_physical_key_pressed(arrow) and not menu.visible:
		return 1.0
	return Input.get_action_strength(action)


func _tapped(action: StringName) -> int:
	return int(Input.is_action_just_pressed(action))


## A tap that was over within a frame counts too.
static func _held(sets: PackedStringArray, control: String) -> float:
	var strength := 0.0
	for prefix: String in sets:
		var action := prefix + control
		if Input.is_action_pressed(action):
			strength = maxf(strength, Input.get_action_strength(action))
		elif Input.is_action_just_pressed(action):
			strength = 1.0
	return strength
