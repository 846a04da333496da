extends Node
## Passes the keyboard and the pad to the car's controls. The car's own assists smooth the steering.

## A [GriplineCar3D], which is driven each tick, or a [GriplineMatchCar3D], each frame.
@export var car: Node3D
## The arrow keys drive only while this is closed.
@export var menu: Control


func _process(_delta: float) -> void:
	if car is GriplineMatchCar3D:
		_drive()
		car.recover = Input.is_action_pressed(&"restart")


func _physics_process(_delta: float) -> void:
	if car is GriplineCar3D:
		_drive()


func _drive() -> void:
	car.throttle = _strength(&"throttle", KEY_UP)
	car.brake = _strength(&"brake", KEY_DOWN)
	car.steer = _strength(&"steer_right", KEY_RIGHT) - _strength(&"steer_left", KEY_LEFT)
	car.handbrake = Input.get_action_strength(&"handbrake")
	car.boost = Input.get_action_strength(&"boost")
	car.shift = _tapped(&"shift_up") - _tapped(&"shift_down")
	# In H-pattern mode the same two buttons move the lever.
	car.gear_lever = clampi(car.gear_lever + car.shift, -1, car.description.gears)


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
