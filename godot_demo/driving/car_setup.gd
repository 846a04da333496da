extends Node
## Chooses the car, its assists and its shifting, and mends and restarts it.

const Broadcast := preload("broadcast.gd")
const Placing := preload("res://addons/gripline/player/placing.gd")

const SHIFTING: Array[String] = ["automatic", "sequential", "h_pattern"]
const ASSIST_STRENGTH := 0.8
const FIRST_ASSISTS := "sport"
const PAINTS: Array[Color] = [
	Color(0.08, 0.3, 0.75),
	Color(0.85, 0.55, 0.05),
	Color(0.7, 0.08, 0.08),
	Color(0.1, 0.5, 0.35),
	Color(0.42, 0.16, 0.62),
]
## A car that has fallen this far off the edge goes back to the start.
const LOST_BELOW_M := -30.0

@export var car: GriplineCar3D
@export var art: GriplineCarArt3D
@export var start: Marker3D

var _names: PackedStringArray = PhysicsSim.get_catalogue().cars
var _hitch := GriplineHitch3D.new()


func _ready() -> void:
	car.add_child(Broadcast.new())
	car.add_child(_hitch)
	Rig.changed.connect(_choose_assists)
	car.car_changed.connect(_paint)
	_choose_assists()
	_paint()
	restart()


func _physics_process(_delta: float) -> void:
	if car.global_position.y < LOST_BELOW_M:
		restart()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"next_car"):
		Placing.swap(car, _names[(_names.find(car.description.name) + 1) % _names.size()])
	elif event.is_action_pressed(&"toggle_abs"):
		_toggle("abs")
	elif event.is_action_pressed(&"toggle_traction_control"):
		_toggle("traction_control")
	elif event.is_action_pressed(&"next_shifting"):
		_next_shifting()
	elif event.is_action_pressed(&"restart"):
		restart()
	elif event.is_action_pressed(&"repair"):
		car.damage.repair()
	elif event.is_action_pressed(&"hitch") and _hitch.is_coupled:
		_hitch.uncouple()
	elif event.is_action_pressed(&"hitch") and _hitch.trailer:
		_hitch.couple()


func restart() -> void:
	car.respawn(start.global_transform)


func _choose_assists() -> void:
	car.change_car({"assists": FIRST_ASSISTS})
	if Settings.value("gears") == "manual":
		car.change_car({"assists.shifting": "sequential"})
	if Rig.wheel.is_attached():
		car.change_car({"assists": Rig.NO_STEERING_AIDS})


func _paint() -> void:
	var paint := PAINTS[_names.find(car.description.name) % PAINTS.size()]
	if art.paint != paint:
		art.paint = paint


func _toggle(assist: String) -> void:
	car.change_car({"assists": {assist: 0.0 if _spec().assists[assist] > 0.0 else ASSIST_STRENGTH}})


func _next_shifting() -> void:
	var index := (SHIFTING.find(_spec().assists.shifting) + 1) % SHIFTING.size()
	car.gear_lever = int(car.outputs[GriplineSlots.OUTPUT_GEAR])
	car.change_car({"assists.shifting": SHIFTING[index]})


func _spec() -> Dictionary:
	return JSON.parse_string(car.sim.get_spec_json())
