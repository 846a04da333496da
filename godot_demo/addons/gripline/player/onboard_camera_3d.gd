@tool
@icon("../editor/icons/camera.svg")
class_name GriplineOnboardCamera3D
extends "car_camera_3d.gd"
## Rides on the bonnet of the car above it, or in its cockpit.
##
## That is a [GriplineCar3D] or a [GriplineMatchCar3D]. Under a [GriplineMatch3D] it rides in the
## player's car, or else the first. Turn on [member Camera3D.current] to look through it.

enum View { BONNET, COCKPIT }

const Cockpit := preload("cockpit.gd")

## Where it rides.
@export var view := View.COCKPIT
## Whether it draws a dashboard and a wheel that turns, while it is the current camera. Turn it off
## if your model has its own.
@export var draws_cockpit := true
## Moves the eye, in the car's axes.
@export var offset_m := Vector3.ZERO

var _cockpit: Cockpit


func _move(_delta: float) -> void:
	if not is_instance_valid(_cockpit):
		_cockpit = Cockpit.new(_car)
		# The car may still be setting up its children.
		_car.add_child.call_deferred(_cockpit, false, INTERNAL_MODE_BACK)
		tree_exiting.connect(_cockpit.queue_free)
	if _cockpit.is_node_ready():
		global_transform = _cockpit.look(view == View.COCKPIT).translated_local(offset_m)
		_cockpit.visible = _cockpit.visible and draws_cockpit and current
