@tool
@icon("../editor/icons/player.svg")
class_name GriplinePlayerCar3D
extends GriplineCar3D
## A car that is ready to drive: add it to a scene, and run the scene.
##
## It is a [GriplineCar3D] with a [GriplineCarArt3D], a [GriplineCarInput] and a
## [GriplineChaseCamera3D] inside it. Turn each off as your game gets its own. Drive with W, A, S
## and D, the arrows or a pad; [GriplineCarInput] lists the rest.

const Placing := preload("placing.gd")
const StandInWorld := preload("stand_in_world.gd")

## Godot Physics shows new ground to rays only once it has stepped.
const PLACING_TICKS := 2

## The colour of the stand-in bodywork.
@export var paint := Color(0.08, 0.3, 0.75):
	set(value):
		paint = value
		if art:
			art.paint = value
## Whether it has stand-in bodywork and wheels. Turn it off when you add your own model.
@export var draws_car := true:
	set(value):
		draws_car = value
		_fit_art()
## Whether the keyboard and the first pad drive it. While this is off, the controls are yours.
@export var takes_input := true:
	set(value):
		takes_input = value
		if input:
			input.process_mode = PROCESS_MODE_INHERIT if value else PROCESS_MODE_DISABLED
## Whether its chase camera is the current one.
@export var uses_camera := true:
	set(value):
		uses_camera = value
		_fit_camera()
## Whether it brings flat ground to a scene that has nothing to stand on, and a sun and a sky to one
## that has no light. Turn it off if your game adds its level later.
@export var completes_scene := true

## Its bodywork, or null while [member draws_car] is off.
var art: GriplineCarArt3D
## Its keyboard and pad, from when it is ready.
var input: GriplineCarInput
## Its camera, or null while [member uses_camera] is off.
var camera: GriplineChaseCamera3D
## What tows the trailer that its car comes with, if any, from when it is ready. It is null if you
## have given it a hitch of your own.
var hitch: GriplineHitch3D

var _is_set_up := false
var _ticks_to_place := PLACING_TICKS
var _start: Vector3
# Done here, since a car may be fitted as soon as it is made, and a subclass may replace _init.
@warning_ignore("unused_private_class_variable")
var _hears_fits := fitted.is_connected(_drop_art) or fitted.connect(_drop_art) == OK


# Notifications reach every script in a chain of inheritance, so a subclass can have its own _ready.
func _notification(what: int) -> void:
	if what == NOTIFICATION_POST_ENTER_TREE and not _is_set_up:
		_is_set_up = true
		_fit_art()
		if not Engine.is_editor_hint():
			_set_up_driving()


func _set_up_driving() -> void:
	input = GriplineCarInput.new()
	takes_input = takes_input
	add_child(input, false, INTERNAL_MODE_BACK)
	if not get_children().any(func(child: Node) -> bool: return child is GriplineHitch3D):
		hitch = GriplineHitch3D.new()
		add_child(hitch, false, INTERNAL_MODE_BACK)
	_fit_camera()
	_arrive.call_deferred()


## It begins once the rest of the scene is ready.
func _arrive() -> void:
	if is_inside_tree():
		if completes_scene:
			StandInWorld.complete(self)
		_start = to_global(center_of_mass)
		get_tree().physics_frame.connect(_place)


## Before the car's step, whose force would otherwise outlast the move.
func _place() -> void:
	_ticks_to_place -= 1
	if _ticks_to_place == 0:
		(Engine.get_main_loop() as SceneTree).physics_frame.disconnect(_place)
		if is_inside_tree() and not freeze:
			Placing.lift_if_sunk(self, _start)


func _drop_art() -> void:
	draws_car = false


func _fit_art() -> void:
	if draws_car and _is_set_up and not art:
		art = GriplineCarArt3D.new()
		art.paint = paint
		add_child(art, false, INTERNAL_MODE_BACK)
	elif art and not draws_car:
		art.queue_free()
		art = null


func _fit_camera() -> void:
	if uses_camera and _is_set_up and not camera and not Engine.is_editor_hint():
		camera = GriplineChaseCamera3D.new()
		camera.fov = 60.0
		add_child(camera, false, INTERNAL_MODE_BACK)
		camera.make_current()
	elif camera and not uses_camera:
		camera.queue_free()
		camera = null
