extends Node
## The script that docs/guides/wheels.md quotes.

@export var car: GriplineCar3D
var wheel := WheelDevice.new()


func _ready() -> void:
	add_child(wheel)
	if wheel.open("") != OK or wheel.calibrate("user://wheel.json") != OK:
		print(wheel.get_error_message())
	var steering: Dictionary = JSON.parse_string(car.sim.get_spec_json()).steering
	wheel.set_lock(steering.lock_rad * steering.ratio)


func _physics_process(delta: float) -> void:
	wheel.poll()
	car.steer = wheel.get_steer()
	car.throttle = wheel.get_throttle()
	car.brake = wheel.get_brake()
	wheel.send_torque(car.outputs[GriplineSlots.OUTPUT_STEERING_TORQUE_NM], delta)
