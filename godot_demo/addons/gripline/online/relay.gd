extends Node3D
## A relay room: the player's run, whose inputs go out, and the others' runs, driven from theirs.

## A request, and some of the player's inputs, for the server.
signal said(fields: Dictionary)
signal streamed(inputs: PackedByteArray)

const SEND_EVERY_S := 0.05
## A rival that has more ticks than the first waiting jumps to where it has the second.
const MOST_BEHIND_TICKS := 120.0
const CAUGHT_UP_TICKS := 12.0

## Each draws one car, with no venue.
var rivals: Dictionary[int, GriplineMatch3D] = {}
## It is false for a spectator.
var is_driving: bool

var _match: GriplineMatch3D
var _setup: String
var _is_running := false
var _unsent_s := 0.0


func _init(match_node: GriplineMatch3D, setup: String, drives: bool) -> void:
	_match = match_node
	_setup = setup
	is_driving = drives
	match_node.match_event.connect(_on_event)


func _process(delta: float) -> void:
	global_transform = _match.global_transform
	_unsent_s += delta
	if _is_running and _unsent_s >= SEND_EVERY_S:
		_unsent_s = 0.0
		streamed.emit(_match.game.take_inputs())
	for rival: GriplineMatch3D in rivals.values():
		var last := rival.state[GriplineSlots.STATE_OUTPUT_LAST_TICK]
		if last - rival.state[GriplineSlots.STATE_OUTPUT_TICK] > MOST_BEHIND_TICKS * rival.speed:
			rival.command({"command": "seek", "tick": last - CAUGHT_UP_TICKS})


## Begins the player's run, and abandons the last. A spectator gets the venue alone.
func start_run() -> bool:
	# Not Match.set_up, which would open any file that the server named.
	var checked := Match.new()
	if checked.set_up_relayed(_setup) != OK or not _match.start(checked.get_solo_setup()):
		return false
	_is_running = is_driving
	if is_driving:
		_match.command({"command": "record"})
		said.emit({"type": "start", "setup": _match.game.get_solo_setup()})
	else:
		_match.command({"command": "remove_car", "seat": 0})
	return true


func hear(fields: Dictionary, players: Dictionary[int, String]) -> void:
	if fields.type == "run":
		_add_rival(int(fields.seat), fields.setup)
	elif fields.type == "players":
		for seat: int in rivals.keys():
			if not seat in players:
				_drop_rival(seat)


func feed(seat: int, inputs: PackedByteArray) -> void:
	if seat in rivals and rivals[seat].game.feed_inputs(inputs) != OK:
		_drop_rival(seat)


## A peer's set-up is unchecked, and one that is not valid is not drawn.
func _add_rival(seat: int, setup: String) -> void:
	_drop_rival(seat)
	var run := Match.new()
	if run.set_up_relayed(setup) != OK:
		return
	var rival := GriplineMatch3D.new()
	rival.car_scene = _match.car_scene
	rival.draws_venue = false
	rival.draws_props = false
	rival.speed = _match.speed
	add_child(rival)
	rival.draw(run)
	rival.cars[0].paint = GriplineMatch3D.paint_of(seat)
	rivals[seat] = rival


func _drop_rival(seat: int) -> void:
	if seat in rivals:
		rivals[seat].queue_free()
		rivals.erase(seat)


func _on_event(event: Dictionary) -> void:
	if _is_running and event.kind == GriplineSlots.EVENT_KIND_FINISH:
		_is_running = false
		streamed.emit(_match.game.take_inputs())
		said.emit({"type": "finish", "time_s": _match.game.get_results().cars[0].finish_s})
