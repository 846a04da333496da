extends "../contest/menu.gd"
## Stops a free drive, and shows its figures so far.

const CarSetup := preload("../driving/car_setup.gd")
const Traces := preload("../hud/traces.gd")
const Clock := preload("../hud/clock.gd")

const KMH_PER_MPS := 3.6
## Cornering is smoothed over this long, so that a landing sets no record.
const SUSTAINED_S := 0.5

@export var car: GriplineCar3D
@export var setup: CarSetup
@export var garage: Control

var _table := GridContainer.new()
var _time_s := 0.0
var _distance_m := 0.0
var _fastest_mps := 0.0
var _cornering_g := 0.0
var _hardest_g := 0.0


func _ready() -> void:
	_lay_out("Paused", "Arrows move, Enter presses")
	_table.columns = 2
	_column.add_child(_table)
	_column.add_spacer(false).custom_minimum_size.y = 8.0
	_add(ActionRow.new("Resume", "Carry on.", _resume))
	_add(ActionRow.new("Garage", "Change the car as it drives.", _resume_with.bind(garage.show)))
	_add(ActionRow.new("Restart", "Back to the start.", _resume_with.bind(setup.restart)))
	_add_way_out()


func _physics_process(delta: float) -> void:
	if visible:
		return
	var speed_mps := absf(car.outputs[GriplineSlots.OUTPUT_SPEED_MPS])
	_time_s += delta
	_distance_m += speed_mps * delta
	_fastest_mps = maxf(_fastest_mps, speed_mps)
	_cornering_g = lerpf(_cornering_g, Traces.pull_g(car).x, delta / SUSTAINED_S)
	_hardest_g = maxf(_hardest_g, absf(_cornering_g))


func _notification(what: int) -> void:
	if what == NOTIFICATION_APPLICATION_FOCUS_OUT and not visible:
		_pause()


func _unhandled_input(event: InputEvent) -> void:
	if visible and (event.is_action_pressed(&"pause") or event.is_action_pressed(&"menu_back")):
		_resume()
	elif event.is_action_pressed(&"pause"):
		_pause()


func figures() -> Dictionary[String, String]:
	return {
		"Time": Clock.text(_time_s),
		"Distance": "%.2f km" % (_distance_m / 1000.0),
		"Top speed": "%.0f km/h" % (_fastest_mps * KMH_PER_MPS),
		"Hardest corner": "%.2f g" % _hardest_g,
	}


func _pause() -> void:
	get_tree().paused = true
	for cell: Node in _table.get_children():
		cell.free()
	var shown := figures()
	for title: String in shown:
		for text: String in [title, shown[title]]:
			var cell := Label.new()
			cell.text = text
			cell.modulate = FAINT if text == title else Color.WHITE
			cell.size_flags_horizontal = SIZE_EXPAND_FILL
			_table.add_child(cell)
	_select(0)
	show()


func _resume() -> void:
	get_tree().paused = false
	hide()


func _resume_with(action: Callable) -> void:
	_resume()
	action.call()
