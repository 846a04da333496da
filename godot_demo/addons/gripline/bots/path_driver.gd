@tool
@icon("../editor/icons/driver.svg")
class_name GriplinePathDriver
extends Node
## Drives a [GriplineCar3D] along a [Path3D], through streets, or after another car. Add it as a
## child of the car.
##
## It minds every other [GriplineCar3D], and any [Node3D] in the group
## [code]gripline_obstacles[/code]. As a last resort it puts a stuck car back on the path. While its
## car's [member GriplinePlayerCar3D.takes_input] is on, it leaves the controls to the player.

## The car ended a lap, or came to the end of an open path.
signal lap_completed(time_s: float)
## The car was stuck, and has been put back.
signal rescued
## The path or a setting was refused. The message also goes to Godot's error log.
signal refused(message: String)

const GroundFinder := preload("ground_finder.gd")

## Godot Physics shows new ground to rays only once it has stepped, so the path is read a tick late.
const SET_UP_TICKS := 2

## The middle of the road. With no path, streets or quarry, the car's controls are left to you.
@export var path: Path3D:
	set(value):
		path = value
		update_configuration_warnings()
		restart()
## In place of a path: every [Path3D] under this node is a street of two ways, and it turns from one
## into another where they meet. A path may have the metadata [code]gripline_one_way[/code] and
## [code]gripline_width_m[/code].
@export var streets: Node3D:
	set(value):
		streets = value
		update_configuration_warnings()
		restart()
## What it chases or flees, on its road if it has one.
@export var quarry: Node3D:
	set(value):
		quarry = value
		if quarry and quarry is not GriplineCar3D and not Engine.is_editor_hint():
			quarry.add_to_group(&"gripline_obstacles")
		update_configuration_warnings()
		_assign()
		if not _is_driving():
			restart()
## What it does about its quarry.
@export_enum("follow", "ram", "box_in", "flee") var tactic := "follow":
	set(value):
		if value in ["follow", "ram", "box_in", "flee"]:
			tactic = value
			_assign()
		else:
			push_error('GriplinePathDriver: tactic is "%s"; give follow, ram, box_in or flee' % value)
## A built-in name, or JSON text that extends one.
@export var personality: String = "racer":
	set(value):
		personality = value
		update_configuration_warnings()
		restart()
## From edge to edge. It takes a racing line within that.
@export_range(1.0, 200.0, 0.1, "suffix:m") var road_width_m: float = 8.0:
	set(value):
		road_width_m = value
		restart()
## How far beyond each edge it may go to turn round.
@export_range(0.0, 200.0, 0.1, "suffix:m") var run_off_m: float = 2.0:
	set(value):
		run_off_m = value
		restart()
## It uses from 60 % of the grip at 0 to all of it at 1, and thinks more often.
@export_range(0.0, 1.0) var skill: float = 1.0:
	set(value):
		skill = value
		tune({"skill": value})
## The seed of whatever it leaves to chance.
@export var random_seed: int = 0
## If false, a stuck car waits, and [member state] says where to put it.
@export var rescues: bool = true

## The driver itself, which this node seats and feeds.
var bot := GriplineDriver.new()
## What it is doing, indexed by the [code]GriplineSlots.DRIVER_OUTPUT_[/code] slots.
var state: PackedFloat32Array:
	get:
		var now := bot.get_state()
		if not (_pilot and _pilot.has_controls):
			now.fill(0.0)
		return now

var _car: GriplineCar3D
var _settings := {}
var _pilot: GriplinePilot
var _last_refusal: String


# As in GriplineCar3D, a subclass can have its own _ready and _physics_process.
func _notification(what: int) -> void:
	if Engine.is_editor_hint():
		if what == NOTIFICATION_ENTER_TREE or what == NOTIFICATION_EDITOR_PRE_SAVE:
			update_configuration_warnings()
		return
	match what:
		NOTIFICATION_READY:
			_car = get_parent() as GriplineCar3D
			if not _car:
				_report("it must be a child of a GriplineCar3D")
				return
			_add_pilot()
			GriplineThreads.keep_to_main(self)
		NOTIFICATION_DISABLED, NOTIFICATION_EXIT_TREE:
			if _is_driving():
				_pilot.let_go()
		NOTIFICATION_UNPARENTED:
			_car = null
			if _pilot:
				_pilot.is_driving = false
			_assign()
			restart()
			request_ready()


func _validate_property(property: Dictionary) -> void:
	if property.name == "personality":
		property.hint = PROPERTY_HINT_ENUM_SUGGESTION
		property.hint_string = ",".join(PhysicsSim.get_catalogue().personalities)


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := PackedStringArray()
	var car := get_parent() as GriplineCar3D
	if not car:
		warnings.append("It drives its parent. Make it a child of a GriplineCar3D.")
	elif car.get(&"takes_input"):
		warnings.append("The keyboard drives this car, so it will not. Turn off the car's Takes Input.")
	if not is_instance_valid(path):
		if not streets and not quarry:
			warnings.append("It has no Path, so it will not drive. Give it a Path3D, Streets or a Quarry.")
	elif not path.curve or path.curve.point_count < 2:
		warnings.append("%s needs a curve of at least two points." % path.name)
	elif car and car.is_ancestor_of(path):
		warnings.append("%s is under the car, and moves with it. Put it beside the car." % path.name)
	var trial := GriplineDriver.new()
	var straight := {"points": [Vector3.ZERO, Vector3.FORWARD * 100.0], "closed": false}
	if trial.set_up(PhysicsSim.new(), {"path": straight, "personality": _personality()}) != OK:
		warnings.append(trial.get_error_message())
	return warnings


## Reads the path and the car afresh within two ticks, and times laps from there. Call it after you
## edit the curve or swap the car.
func restart() -> void:
	if _pilot and _pilot.ticks_to_set_up <= 0:
		_pilot.ticks_to_set_up = SET_UP_TICKS


## Changes [code]skill[/code], [code]pace[/code], [code]aim_m[/code], [code]lane_m[/code] or
## [code]speed_limit_mps[/code]. They outlast a restart.
func tune(settings: Dictionary) -> void:
	if not _is_driving() or _accepted(bot.tune(settings)):
		_settings.merge(settings, true)
	if not _is_driving():
		restart()


func _is_driving() -> bool:
	return _pilot and _pilot.is_driving


func _add_pilot() -> void:
	if not _pilot:
		_pilot = GriplinePilot.new()
		_pilot.bot = bot
		_pilot.set_up_due.connect(_set_up)
		_pilot.lap_completed.connect(lap_completed.emit)
		_pilot.stuck.connect(_rescue)
		_pilot.status_changed.connect(func() -> void: _accepted(bot.get_status()))
		add_child(_pilot, false, INTERNAL_MODE_BACK)
	process_physics_priority = _car.process_physics_priority - 1
	restart()


func _assign() -> void:
	if _pilot:
		_pilot.assign(_car, quarry if is_instance_valid(quarry) else null, tactic)


func _set_up() -> void:
	if not _car:
		return
	var was_driving := _pilot.is_driving
	var has_job := is_instance_valid(path) or is_instance_valid(streets) or is_instance_valid(quarry)
	_pilot.is_driving = has_job and _accepted(bot.set_up(_car.sim, _setup()))
	_assign()
	if _pilot.is_driving:
		# The personality may have fitted its own assists, which the node has yet to hear of.
		_car.change_car({})
	elif was_driving:
		_pilot.let_go()


func _setup() -> Dictionary:
	var setup := _settings.merged({"personality": _personality(), "seed": random_seed})
	var fields := {"width_m": road_width_m, "run_off_m": run_off_m}
	if is_instance_valid(path):
		fields.closed = GriplinePaths.is_closed(path)
		setup.path = GroundFinder.new(_car).under(path).merged(fields)
	elif is_instance_valid(streets):
		setup.streets = GroundFinder.new(_car).under_streets(streets, fields)
	else:
		setup.chase = 0
	return setup


func _personality() -> Variant:
	var json := JSON.new()
	var is_object := json.parse(personality) == OK and json.data is Dictionary
	return json.data if is_object else personality


func _rescue() -> void:
	if not rescues:
		return
	var spot := GriplineVectors.read(state, GriplineSlots.DRIVER_OUTPUT_RESCUE_X)
	var height_m: float = _car.description.centre_of_mass_height_m
	var ground := GroundFinder.new(_car).near(spot + Vector3.DOWN * height_m)
	var heading := Basis(Vector3.UP, state[GriplineSlots.DRIVER_OUTPUT_RESCUE_HEADING_RAD])
	_car.respawn(Transform3D(Basis(Quaternion(Vector3.UP, ground.normal)) * heading, ground.position))
	rescued.emit()


## Reports a refusal once, however many ticks it lasts.
func _accepted(status: int) -> bool:
	var message := "" if status == OK else bot.get_error_message()
	if message and message != _last_refusal:
		_report(message)
	_last_refusal = message
	return status == OK


func _report(message: String) -> void:
	push_error("GriplinePathDriver %s: %s" % [name, message])
	refused.emit(message)
