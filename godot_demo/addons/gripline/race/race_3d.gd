@tool
@icon("../editor/icons/match.svg")
class_name GriplineRace3D
extends Node3D
## A race between [GriplineCar3D]s, on Godot's own physics. Give it a path, and put cars under it.
##
## It has a [Match]'s rules: the grid, the countdown, laps, positions, gaps, checkpoints, respawns,
## results and a replay. The race starts at the path's first point.

## The cars are about to be put on the grid.
signal started
## Something happened. [param event] is as [method Match.take_events] gives it, and its
## [code]seat[/code] is an index into [member field].
signal race_event(event: Dictionary)
## The race is over. [param results] is as [method results] gives them.
signal finished(results: Dictionary)
## A setting or a command was refused. The message also goes to Godot's error log.
signal refused(message: String)

const GroundFinder := preload("../bots/ground_finder.gd")
const Replay := preload("replay.gd")

## A car's metadata of this name gives its driver: [code]person[/code], or a bot's personality.
const DRIVER_META := &"gripline_driver"
## Godot Physics shows new ground to rays only once it has stepped, so the path is read a tick late.
const SET_UP_TICKS := 2

## The middle of the road. A closed one has laps.
@export var path: Path3D:
	set(value):
		path = value
		update_configuration_warnings()
## From pole position back. If it is empty, they are the cars under this node.
@export var cars: Array[GriplineCar3D] = []
## Those that you work the controls of. So is any that takes the keyboard's input. Bots drive the
## rest.
@export var players: Array[GriplineCar3D] = []
## The bots' personality.
@export var personality := "racer"
## On a closed path.
@export_range(1, 100, 1, "or_greater") var laps := 3
## From edge to edge.
@export_range(3.0, 200.0, 0.1, "suffix:m") var road_width_m := 10.0
## A car that is further than this from the road's edge is off the course, and gains nothing.
@export_range(0.0, 200.0, 0.1, "suffix:m") var run_off_m := 8.0
## Gates to pass in order. Each faces its -Z, and its scale is its radius, in tens of metres.
@export var checkpoints: Array[Node3D] = []
## Any other of a match's rules, such as [code]{"countdown_s": 5}[/code].
@export var rules := {}
## The seed of whatever the bots leave to chance.
@export var random_seed := 0
## Whether it starts as the scene does.
@export var autostart := true

## The match that holds the rules.
var game := Match.new()
## The cars of the race that was last started, by seat. One that has gone is null.
var field: Array[GriplineCar3D] = []
## The race as a whole, indexed by the [code]GriplineSlots.STATE_OUTPUT_[/code] slots.
var state: PackedFloat32Array:
	get:
		return (replay.game if replay else game).read(GriplineSlots.RECORD_KIND_STATE)
## What [method play_replay] is showing, or null. Its [code]game[/code] takes the commands
## [code]pause[/code], [code]resume[/code] and [code]seek[/code].
var replay: Replay

var _ticks_to_start := 0
var _is_running := false
var _is_over := false
var _seated: Array[bool] = []
var _last_refusal: String


# As in GriplineCar3D, a subclass can have its own _ready and _physics_process.
func _notification(what: int) -> void:
	if Engine.is_editor_hint():
		return
	if what == NOTIFICATION_READY:
		# The signal comes before any car steps, whatever its priority or its process group.
		if not get_tree().physics_frame.is_connected(_tick):
			get_tree().physics_frame.connect(_tick)
		if autostart:
			start()


func _get_configuration_warnings() -> PackedStringArray:
	return [_fault()] if _fault() else []


## Starts the race, or starts it again, within two physics ticks.
func start() -> void:
	stop()
	_ticks_to_start = SET_UP_TICKS


## Leaves the cars to their own controls.
func stop() -> void:
	stop_replay()
	_is_running = false
	_ticks_to_start = 0


## Its place, laps, gaps and times, indexed by the [code]GriplineSlots.STANDING_OUTPUT_[/code]
## slots. They are all zero for a car that is not in the race.
func standing(car: GriplineCar3D) -> PackedFloat32Array:
	const STRIDE := GriplineSlots.STANDING_OUTPUT_STRIDE
	var seat := field.find(car)
	var all := (replay.game if replay else game).read(GriplineSlots.RECORD_KIND_STANDINGS)
	var own := all.slice(seat * STRIDE, (seat + 1) * STRIDE) if seat >= 0 else PackedFloat32Array()
	own.resize(STRIDE)
	return own


## The cars that are in the race, from the leader back.
func running_order() -> Array[GriplineCar3D]:
	var order: Array[GriplineCar3D] = []
	for seat: int in field.size():
		if is_instance_valid(field[seat]):
			var place := int(standing(field[seat])[GriplineSlots.STANDING_OUTPUT_POSITION])
			if place > 0:
				order.resize(maxi(order.size(), place))
				order[place - 1] = field[seat]
	return order


## As [method Match.get_results]. Its [code]cars[/code] are by seat.
func results() -> Dictionary:
	return game.get_results()


## Puts a car back on the road. Returns false if that is refused.
func respawn(car: GriplineCar3D) -> bool:
	return command({"command": "respawn", "seat": field.find(car)}) >= 0


## As [method Match.command].
func command(fields: Dictionary) -> int:
	var answer := game.command(fields)
	_accepted(game.get_status())
	return answer


## The race so far, as text that [method play_replay] and [method Match.set_up] take.
func get_recording() -> String:
	return game.get_recording()


## Freezes the cars, and moves them as a recording says: by default, that of this race. The race
## waits meanwhile. Returns false if the recording is not of as many cars.
func play_replay(recording := "") -> bool:
	stop_replay()
	var shown := Match.new()
	if shown.set_up(recording if recording else get_recording()) != OK:
		_report(shown.get_error_message() if recording else "no race has been run")
		return false
	field = field if field else _entries()
	if shown.describe().seats.size() != field.size():
		_report("the recording is not of %d cars" % field.size())
		return false
	replay = Replay.new(shown, field)
	return true


## Puts the cars back as they were before the replay.
func stop_replay() -> void:
	if replay:
		replay.end()
	replay = null


func _entries() -> Array[GriplineCar3D]:
	var entries: Array[GriplineCar3D] = []
	entries.assign(cars if cars else find_children("*", "GriplineCar3D", false, false))
	return entries


func _fault() -> String:
	if not is_instance_valid(path) or not path.curve or path.curve.point_count < 2:
		return "it needs a path whose curve has at least two points"
	var entries := _entries()
	for index: int in entries.size():
		if not is_instance_valid(entries[index]) or not entries[index].is_inside_tree():
			return "cars[%d] is not in the scene" % index
		if entries.find(entries[index]) < index:
			return "cars lists %s twice" % entries[index].name
	return "" if entries else "it has no cars; put a GriplineCar3D under it, or list some in cars"


func _tick() -> void:
	if not is_inside_tree() or not can_process():
		return
	var delta := get_physics_process_delta_time()
	if replay:
		replay.advance(delta)
		return
	_ticks_to_start -= 1
	if _ticks_to_start == 0:
		_set_up()
	if not _is_running or delta == 0.0:
		return
	for seat: int in field.size():
		if _seated[seat] and not (is_instance_valid(field[seat]) and field[seat].is_inside_tree()):
			_seated[seat] = false
			field[seat] = null
			command({"command": "remove_car", "seat": seat})
	_accepted(game.host_cars(field, delta))
	for event: Dictionary in game.take_events():
		race_event.emit(event)
	var phase := game.read(GriplineSlots.RECORD_KIND_STATE)[GriplineSlots.STATE_OUTPUT_PHASE]
	if not _is_over and phase == GriplineSlots.PHASE_OVER:
		_is_over = true
		finished.emit(results())


func _set_up() -> void:
	if _fault():
		_report(_fault())
		return
	var entries := _entries()
	var own_rules := {"mode": "race"}
	if GriplinePaths.is_closed(path):
		own_rules.laps = laps
	var setup := {
		"seed": random_seed,
		"venue": {"course": _course(entries[0])},
		"rules": own_rules.merged(rules, true).merged({"contact": "hosted"}, true),
		"seats": entries.map(_seat),
	}
	if _accepted(game.set_up(setup)):
		field = entries
		_seated.resize(field.size())
		_seated.fill(true)
		_is_running = true
		_is_over = false
		command({"command": "record"})
		started.emit()


func _course(car: GriplineCar3D) -> Dictionary:
	var ground := GroundFinder.new(car).under(path)
	var gates := []
	for gate: Node3D in checkpoints.filter(is_instance_valid):
		var place := gate.global_transform
		var radius_m := 10.0 * place.basis.x.length()
		gates.append({"position": place.origin, "forward": -place.basis.z, "radius_m": radius_m})
	return {
		"name": path.name,
		"path": ground.points,
		"path_normals": ground.normals,
		"path_surfaces": ground.surfaces,
		"closed": GriplinePaths.is_closed(path),
		"width_m": road_width_m,
		"run_off_m": run_off_m,
		"checkpoints": gates,
	}


func _seat(car: GriplineCar3D) -> Dictionary:
	var is_person: bool = car in players or car.get(&"takes_input") == true
	return {
		"name": car.name,
		"car": car.sim.get_spec_json(),
		"driver": car.get_meta(DRIVER_META, "person" if is_person else personality),
	}


func _accepted(status: int) -> bool:
	_report("" if status == OK else game.get_error_message())
	return status == OK


## Reports a refusal once, however many ticks it lasts.
func _report(message: String) -> void:
	if message and message != _last_refusal:
		push_error("GriplineRace3D %s: %s" % [name, message])
		refused.emit(message)
	_last_refusal = message
