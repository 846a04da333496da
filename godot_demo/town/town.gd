extends Node3D
## A few streets with traffic, on Godot's own rigid bodies. Hit a car, or press H, and the police
## give chase.

const Blocks := preload("blocks.gd")
const Lights := preload("lights.gd")
const Signpost := preload("../ground/signpost.gd")
const STREETS := 3
const BLOCK_M := 60.0
const LANE_M := 2.0
const MODELS: PackedStringArray = ["hatchback", "van", "suv", "pickup", "electric", "hatchback"]
## The police give up after this long.
const PURSUIT_S := 60.0
const BEACON: PackedColorArray = [Color("2050ff"), Color("f0f0f0")]

@export var player: GriplineCar3D

var commuters: Array[GriplineCar3D] = []
var police: GriplineCar3D
var _streets := Node3D.new()
var _pursuit_s := 0.0


func _ready() -> void:
	var side_m := (STREETS - 1) * BLOCK_M
	add_child(_streets)
	for index: int in STREETS:
		_add_street(Vector3.RIGHT * index * BLOCK_M, Vector3.BACK * side_m)
		_add_street(Vector3.BACK * index * BLOCK_M, Vector3.RIGHT * side_m)
	add_child(Blocks.new(STREETS, BLOCK_M))
	add_child(Lights.new(Vector3(BLOCK_M, 0.0, BLOCK_M)))
	add_child(Signpost.new("TOWN", Vector3(0.0, 9.0, -8.0)))
	for index: int in MODELS.size():
		var at := Vector3(index % STREETS * BLOCK_M + LANE_M, 0.0, 0.5 * BLOCK_M)
		at.z += BLOCK_M if index >= STREETS else 0.0
		commuters.append(_add_car(MODELS[index], at, index))
	police = _add_car("muscle", Vector3(LANE_M, 0.0, 0.8 * BLOCK_M), MODELS.size())
	police.get_node("Art").paint = BEACON[1]
	police.get_node("Driver").tactic = "box_in"
	player.body_entered.connect(_on_touched)


func _physics_process(delta: float) -> void:
	if _pursuit_s > 0.0:
		_pursuit_s -= delta
		police.get_node("Art").paint = BEACON[int(3.0 * _pursuit_s) % 2]
		if _pursuit_s <= 0.0:
			_pursue(false)


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_pressed() and not event.is_echo() and event.physical_keycode == KEY_H:
		_pursue(_pursuit_s <= 0.0)


func _on_touched(body: Node) -> void:
	if body is GriplineCar3D and body.get_parent() == self:
		_pursue(true)


func _pursue(is_on: bool) -> void:
	var driver: GriplinePathDriver = police.get_node("Driver")
	if is_on != (driver.quarry != null):
		driver.personality = "chaser" if is_on else "commuter"
		driver.quarry = player if is_on else null
	_pursuit_s = PURSUIT_S if is_on else 0.0
	police.get_node("Art").paint = BEACON[1]


func _add_street(from: Vector3, along: Vector3) -> void:
	var path := Path3D.new()
	path.curve = Curve3D.new()
	path.curve.add_point(from)
	path.curve.add_point(from + along)
	_streets.add_child(path)


func _add_car(model: String, at: Vector3, number: int) -> GriplineCar3D:
	var car := GriplineCar3D.new()
	car.car = model
	var art := GriplineCarArt3D.new()
	art.name = "Art"
	art.paint = GriplineMatch3D.paint_of(number)
	car.add_child(art)
	var driver := GriplinePathDriver.new()
	driver.name = "Driver"
	driver.streets = _streets
	driver.personality = "commuter"
	driver.random_seed = number
	driver.rescued.connect(car.damage.repair)
	car.add_child(driver)
	add_child(car)
	car.respawn(Transform3D(Basis.IDENTITY, to_global(at)))
	return car
