class_name GriplineCarArt3D
extends Node3D
## Stand-in bodywork and wheels for any car. Add it as a child of a [GriplineCar3D].

const Body := preload("body.gd")
const Wheel := preload("wheel.gd")

@export var paint := Color(0.7, 0.08, 0.08):
	set(value):
		paint = value
		if _body:
			_build()

var _body: Body

@onready var _car := get_parent() as GriplineCar3D


func _ready() -> void:
	if not _car:
		push_error("GriplineCarArt3D %s must be a child of a GriplineCar3D" % name)
		set_process(false)
		return
	_car.car_changed.connect(_build)
	_build()


func _process(_delta: float) -> void:
	_body.show_braking(_car.outputs[GriplineSlots.OUTPUT_BRAKE])


func _build() -> void:
	for old: Node in get_children():
		if old is Body or old is Wheel:
			old.queue_free()
	_body = Body.new(_car.description, paint)
	_body.position = _car.center_of_mass
	add_child(_body)
	_car.wheel_nodes = []
	for wheel: Dictionary in _car.description.wheels:
		var node := Wheel.new(wheel.radius_m, wheel.width_m)
		node.position = _car.center_of_mass + wheel.rest_position
		add_child(node)
		_car.wheel_nodes.append(node)
