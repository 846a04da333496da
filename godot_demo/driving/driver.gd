extends Node
## Passes the keyboard and the pad to the car's controls.

## How fast the steering follows a key or a stick, in full locks a second.
const TURN_IN_RATE := 3.0
const CENTRING_RATE := 5.0
## A key is all or nothing, so the lock it asks for shrinks with speed. It is half at this speed.
const HALF_LOCK_MPS := 13.0
const LEAST_LOCK := 0.1

@export var car: GriplineCar3D

var _stick := 0.0


func _physics_process(delta: float) -> void:
	car.throttle = Input.get_action_strength(&"throttle")
	car.brake = Input.get_action_strength(&"brake")
	car.handbrake = Input.get_action_strength(&"handbrake")
	car.boost = Input.get_action_strength(&"boost")
	car.shift = _tapped(&"shift_up") - _tapped(&"shift_down")
	# In H-pattern mode the same two buttons move the lever.
	car.gear_lever = clampi(car.gear_lever + car.shift, -1, car.description.gears)

	var wanted := Input.get_axis(&"steer_left", &"steer_right")
	var rate := TURN_IN_RATE if wanted * _stick > 0.0 else CENTRING_RATE
	_stick = move_toward(_stick, wanted, rate * delta)
	car.steer = _stick * _lock()


func _unhandled_key_input(event: InputEvent) -> void:
	var gear := (event as InputEventKey).physical_keycode - KEY_0
	if event.is_pressed() and gear >= 0 and gear <= car.description.gears:
		car.gear_lever = gear


## The share of full lock on offer. Steering into a slide gets more, so that it can be caught.
func _lock() -> float:
	var velocity := car.linear_velocity * car.global_basis
	var lock := maxf(LEAST_LOCK, 1.0 / (1.0 + pow(velocity.z / HALF_LOCK_MPS, 2.0)))
	var slide_rad := atan2(velocity.x, maxf(-velocity.z, 1.0))
	return minf(1.0, lock + 2.0 * maxf(0.0, slide_rad * signf(_stick)))


func _tapped(action: StringName) -> int:
	return int(Input.is_action_just_pressed(action))
