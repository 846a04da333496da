@tool
@icon("../editor/icons/input.svg")
class_name GriplineCarInput
extends Node
## Drives the [GriplineCar3D] above it from the keyboard, a pad and a touch screen. It needs no
## input map. Under a [GriplineMatch3D] it drives the player's car, whose assists are the set-up's.
##
## W and S, up and down, or the triggers are the pedals, and the brake held at rest reverses.
## A and D, left and right, or the left stick steer. Space or the pad's A is the handbrake, and
## Shift or B is boost. E and Q, or the shoulders, shift. R or Back puts the car on its wheels.

const Placing := preload("placing.gd")

const DEAD_ZONE := 0.1

## Whether the keys drive. They never do while a text field has the focus.
@export var uses_keyboard := true
## The device number of the pad that drives, or -1 for none.
@export_range(-1, 15) var pad := 0
## Whether it shows its [member touch] controls on a touch screen.
@export var uses_touch := true:
	set(value):
		uses_touch = value
		if touch:
			touch.process_mode = PROCESS_MODE_INHERIT if value else PROCESS_MODE_DISABLED
## A key is all or nothing, so a car with no steering aids, and no preset of assists but road,
## takes this preset's. Its ABS and traction control stay as they are.
@export_enum("none", "sport", "arcade") var steering_aids := "arcade"

## Its on-screen controls, from when it is ready. Set their [code]steering[/code] for tilt.
var touch: GriplineTouchControls

var _car: Node3D
var _was_recovering := false


func _notification(what: int) -> void:
	if what == NOTIFICATION_READY:
		GriplineThreads.keep_to_main(self)
	if Engine.is_editor_hint():
		if what == NOTIFICATION_ENTER_TREE:
			update_configuration_warnings()
	elif what == NOTIFICATION_READY:
		_take_the_wheel()
	elif what == NOTIFICATION_PHYSICS_PROCESS:
		if get_parent() is GriplineMatch3D:
			_car = get_parent().own_car()
		if _car:
			_drive()
	elif what == NOTIFICATION_DISABLED and is_instance_valid(_car):
		_release()


func _get_configuration_warnings() -> PackedStringArray:
	if get_parent() is GriplineCar3D or get_parent() is GriplineMatch3D:
		return []
	return ["It drives its parent. Make it a child of a GriplineCar3D or a GriplineMatch3D."]


func _take_the_wheel() -> void:
	touch = GriplineTouchControls.new()
	uses_touch = uses_touch
	add_child(touch, false, INTERNAL_MODE_BACK)
	if get_parent() is GriplineMatch3D:
		set_physics_process(true)
		return
	_car = get_parent() as GriplineCar3D
	if not _car:
		push_error("GriplineCarInput %s must be a child of a GriplineCar3D or a GriplineMatch3D" % name)
		return
	process_physics_priority = _car.process_physics_priority - 1
	set_physics_process(true)
	_car.car_changed.connect(_fit_aids, CONNECT_DEFERRED)
	_fit_aids.call_deferred()


func _fit_aids() -> void:
	if steering_aids != "none" and process_mode != PROCESS_MODE_DISABLED:
		_car.sim.aid_steering(steering_aids)
		_car._accept()


func _drive() -> void:
	_car.throttle = maxf(_keys([KEY_W, KEY_UP]), _axis(JOY_AXIS_TRIGGER_RIGHT))
	_car.brake = maxf(_keys([KEY_S, KEY_DOWN]), _axis(JOY_AXIS_TRIGGER_LEFT))
	var steer := _keys([KEY_D, KEY_RIGHT]) - _keys([KEY_A, KEY_LEFT]) + _axis(JOY_AXIS_LEFT_X)
	_car.steer = clampf(steer, -1.0, 1.0)
	_car.handbrake = _held(KEY_SPACE, JOY_BUTTON_A)
	_car.boost = _held(KEY_SHIFT, JOY_BUTTON_B)
	touch.add_to(_car)
	var shift := int(_held(KEY_E, JOY_BUTTON_RIGHT_SHOULDER) - _held(KEY_Q, JOY_BUTTON_LEFT_SHOULDER))
	if shift != _car.shift:
		# With an H-pattern, the same two buttons move the lever.
		_car.gear_lever = clampi(_car.gear_lever + shift, -1, _car.description.gears)
	_car.shift = shift
	var is_recovering := _held(KEY_R, JOY_BUTTON_BACK) > 0.0 or touch.is_held("Reset")
	if _car is GriplineMatchCar3D:
		_car.recover = is_recovering
	elif is_recovering and not _was_recovering:
		Placing.recover(_car)
	_was_recovering = is_recovering


func _release() -> void:
	for control: StringName in [&"throttle", &"brake", &"steer", &"handbrake", &"boost"]:
		_car.set(control, 0.0)
	_car.shift = 0


func _held(key: Key, button: JoyButton) -> float:
	return maxf(_keys([key]), float(pad >= 0 and Input.is_joy_button_pressed(pad, button)))


## A second key is an arrow, which an open garage has.
func _keys(keys: Array[Key]) -> float:
	var focus := get_viewport().gui_get_focus_owner()
	var is_typing := focus is LineEdit or focus is TextEdit
	var is_down := Input.is_physical_key_pressed(keys[0])
	if keys.size() > 1 and Input.is_physical_key_pressed(keys[1]):
		is_down = is_down or not GriplineGarage.is_any_open(self)
	return float(uses_keyboard and not is_typing and is_down)


func _axis(axis: JoyAxis) -> float:
	var value := Input.get_joy_axis(pad, axis) if pad >= 0 else 0.0
	return signf(value) * maxf(inverse_lerp(DEAD_ZONE, 1.0, absf(value)), 0.0)
