extends Node3D
## Eight cars on Godot's own physics, each fitted to a model, in a [GriplineRace3D].

const Hills := preload("hills.gd")
const Touch := preload("../driving/touch.gd")
const Van := preload("van.gd")

const NAMES: PackedStringArray = ["Red", "Green", "Violet", "Amber", "Teal", "Pink", "Lime", "You"]

@export var hills: Hills
@export var race: GriplineRace3D

var player := GriplinePlayerCar3D.new()


func _ready() -> void:
	race.path = hills.path
	player.completes_scene = false
	for seat: int in NAMES.size():
		var car := player if seat == NAMES.size() - 1 else GriplineCar3D.new()
		car.name = NAMES[seat]
		car.position = Vector3(8.0 * seat, 10.0, 0.0)
		car.fit_to_model(Van.new(3.7 + 0.1 * seat, GriplineMatch3D.paint_of(seat)))
		car.add_child(GriplineCarSound3D.new())
		race.add_child(car)
	player.input.touch.extra_buttons = ["Pause"]
	player.input.touch.button_pressed.connect(Touch.send, CONNECT_DEFERRED)
