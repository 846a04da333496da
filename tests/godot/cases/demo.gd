extends "../case.gd"
## The demo's scene, driven by the events that a keyboard and a pad send.

const Demo := preload("res://main.tscn")
const RevCounter := preload("res://hud/rev_counter.gd")

var _car: GriplineCar3D
var _camera: Camera3D
var _dial: RevCounter


func _ready() -> void:
	var demo := Demo.instantiate()
	add_child(demo)
	_car = demo.get_node("Car")
	_camera = demo.get_node("ChaseCamera")
	_dial = demo.get_node("Hud/RevCounter")


func test_the_keyboard_drives_the_demo_and_the_camera_and_gauges_follow() -> void:
	await _hold([KEY_W], 4.0)
	check(speed_mps(_car) > 15.0, "W accelerates", speed_mps(_car))
	check_near(_dial.speed_text().to_float(), 3.6 * speed_mps(_car), 1.0, "the speedometer")
	check(_dial.gear_text().to_int() > 1, "the gear", _dial.gear_text())
	await _hold([KEY_A], 0.8)
	check(_car.basis.z.x > 0.1, "A turns left", _car.basis.z)
	check(_camera.is_position_in_frustum(_car.position), "the car is in view")
	check(_car.to_local(_camera.position).z > 3.0, "the camera is behind it")
	await _hold([KEY_S], 5.0)
	check(speed_mps(_car) < -1.0 and _dial.gear_text() == "R", "S stops it, then reverses")
	await _hold([KEY_R], 0.1)
	check(_car.position.length() < 4.0 and absf(speed_mps(_car)) < 0.1, "R restarts")


func test_a_pad_drives_the_demo_in_proportion() -> void:
	_move(JOY_AXIS_TRIGGER_RIGHT, 0.5)
	_move(JOY_AXIS_LEFT_X, 0.3)
	await wait(2.0)
	check_near(_car.throttle, 0.5, 0.05, "the throttle")
	check(speed_mps(_car) > 2.0 and _car.angular_velocity.y < -0.05, "it drives to the right")
	_move(JOY_AXIS_TRIGGER_RIGHT, 0.0)
	_move(JOY_AXIS_LEFT_X, 0.0)


func test_the_demo_offers_every_car_and_each_drives() -> void:
	var unseen: PackedStringArray = PhysicsSim.get_catalogue().cars
	for _turn: int in unseen.size():
		await _hold([KEY_R], 0.1)
		await _hold([KEY_C], 0.1)
		await _hold([KEY_W], 2.0)
		check(speed_mps(_car) > 1.0, _car.car + " drives", speed_mps(_car))
		check(_camera.is_position_in_frustum(_car.position), _car.car + " is in view")
		unseen.remove_at(unseen.find(_car.car))
	check(unseen.is_empty(), "no car is left out", unseen)


func test_the_demos_keys_switch_the_assists_and_shift_gear() -> void:
	await _hold([KEY_B, KEY_T, KEY_M], 0.1)
	var assists: Dictionary = JSON.parse_string(_car.sim.get_spec_json()).assists
	check(assists.abs == 0.0 and assists.traction_control == 0.0, "the assists are off", assists)
	await _hold([KEY_E], 1.0)
	check(_dial.gear_text() == "2", "E shifts up", _dial.gear_text())
	await _hold([KEY_M], 0.1)
	await _hold([KEY_4], 1.0)
	check(_dial.gear_text() == "4", "4 moves the lever", _dial.gear_text())


func _hold(keys: Array[Key], time_s: float) -> void:
	for pressed: bool in [true, false]:
		for key: Key in keys:
			var event := InputEventKey.new()
			event.physical_keycode = key
			event.pressed = pressed
			Input.parse_input_event(event)
		Input.flush_buffered_events()
		if pressed:
			await wait(time_s)


func _move(axis: JoyAxis, value: float) -> void:
	var event := InputEventJoypadMotion.new()
	event.axis = axis
	event.axis_value = value
	Input.parse_input_event(event)
	Input.flush_buffered_events()
