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
## Whether it draws a dashboard and a wheel that turns in place of your model, while it is the
## current camera. Turn it off if your model has a cockpit of its own.
@export var draws_cockpit := true
## Moves the eye, in the car's axes.
@export var offset_m := Vector3.ZERO

var _cockpit: Cockpit
## Each mesh of the model that it sees through, and the range that that had.
var _hidden: Dictionary[GeometryInstance3D, float] = {}
var _is_inside := false


func _move(_delta: float) -> void:
	if not is_instance_valid(_cockpit):
		_cockpit = Cockpit.new(_car)
		# The car may still be setting up its children.
		_car.add_child.call_deferred(_cockpit, false, INTERNAL_MODE_BACK)
		tree_exiting.connect(_cockpit.queue_free)
	if _cockpit.is_node_ready():
		global_transform = _cockpit.look(view == View.COCKPIT).translated_local(offset_m)
		_cockpit.visible = _cockpit.visible and draws_cockpit and current
		_see_through(_cockpit.visible)


func _exit_tree() -> void:
	_see_through(false)


## A model's windows are often solid. Only cameras that are this near lose sight of it.
func _see_through(is_inside: bool) -> void:
	if is_inside == _is_inside:
		return
	_is_inside = is_inside
	for mesh: Variant in _hidden.keys():
		if is_instance_valid(mesh):
			mesh.visibility_range_begin = _hidden[mesh]
	_hidden.clear()
	if not is_inside:
		return
	for child: Node in _car.get_children():
		if child is GriplineCarArt3D:
			continue
		for node: Node in [child] + child.find_children("*", "MeshInstance3D", true, false):
			var mesh := node as MeshInstance3D
			if mesh:
				_hidden[mesh] = mesh.visibility_range_begin
				mesh.visibility_range_begin = 0.6 * _car.description.size_m.z
