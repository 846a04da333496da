extends "../contest/contest.gd"
## A run on a stunt course, against the clock and a ghost.

const Rival := preload("rival.gd")
const Scenery := preload("scenery.gd")
const Splits := preload("splits.gd")
const Weather := preload("../rally/weather.gd")

## It shows against tarmac, ice and the ghost.
const PAINT := Color(0.9, 0.55, 0.02)
const KEYS := "R  respawn       Enter  start again       V  camera       Esc  pause"

@export var weather: Weather

var best := Rival.new()
var splits := Splits.new()

## Who drives the player's car on a run.
var _driver := "person"


func _ready() -> void:
	best.contest = contest
	instruments.add_child(best)
	splits.rival = best.rival
	interval.splits = splits
	instruments.get_node("Timing").splits = splits
	instruments.get_node("Banner").splits = splits
	instruments.get_node("Keys").text = KEYS
	weather.suit("mountain")
	contest.started.connect(_dress)
	super()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"start_again") and _is_playing():
		_rematch()
	else:
		super(event)


## The autopilot drives the course behind the lobby.
func _preview() -> void:
	_begin(lobby.setup("bot").merged({"rules": {"mode": "attack", "countdown_s": 0}}))
	_show(lobby)


func _start() -> void:
	_driver = lobby.driver()
	_begin(lobby.setup(_driver))
	_open_run()


## A ghost must come from a match that no command has changed, so a finished one is set up anew.
func _rematch() -> void:
	if player.standing[GriplineSlots.STANDING_OUTPUT_FINISH_S] >= 0.0:
		_start()
	else:
		contest.command({"command": "rematch"})
		_open_run()


func _open_run() -> void:
	contest.command({"command": "record"})
	splits.clear()
	best.begin()
	if _driver == "person":
		best.fall_back_on(lobby.setup("bot"))
	_show(instruments)


func _mark(car: GriplineMatchCar3D, _person: int) -> void:
	car.art.paint = PAINT


func _on_event(event: Dictionary) -> void:
	if lobby.visible and event.kind == GriplineSlots.EVENT_KIND_OVER:
		contest.command({"command": "rematch"})
	elif _is_playing():
		splits.take(event, player, contest.description.course)
	super(event)


func _finish() -> void:
	var remark := best.keep() if _driver == "person" else ""
	super()
	interval.remark(remark)


## The scenery is the venue's child, and goes with it.
func _dress() -> void:
	contest.venue.add_child(Scenery.new(contest, weather.climate))
