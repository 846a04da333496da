extends SceneTree
## What the two runs of the game share: checks, scenes, and a person at the keys.
##
## A script that extends it has a [code]_play[/code]. `cargo xtask test tutorial` starts each.

## A new project's.
const WINDOW := Vector2i(1152, 648)
const GHOST_FILE := "user://best_ghost.json"
## The sample track's tightest bend has a radius of about 35 m, which 0.85 g allows at 17 m/s.
const PACE_MPS := 17.0
const WHEELS: PackedStringArray = ["Wheel_FL", "Wheel_FR", "Wheel_RL", "Wheel_RR"]

var _checked := 0
var _failed := 0


func _initialize() -> void:
	await process_frame
	root.size = WINDOW
	await call(&"_play")
	for child: Node in root.get_children():
		child.free()
	# The audio server lets go of a sound only when it next mixes.
	OS.delay_msec(200)
	await wait(0.1)
	print("%d checked, %d failed" % [_checked, _failed])
	quit(int(_failed > 0))


func check(holds: bool, claim: String, found: Variant = "") -> void:
	print("ok     " + claim if holds else "FAILED %s; found %s" % [claim, found])
	_checked += 1
	_failed += int(not holds)


## Runs a scene as it is on the disk, in place of the last.
func run(file: String) -> Node:
	press_keys([])
	for child: Node in root.get_children():
		child.free()
	var scene: PackedScene = ResourceLoader.load(file, "", ResourceLoader.CACHE_MODE_REPLACE)
	root.add_child(scene.instantiate())
	return root.get_child(0)


func wait(time_s: float) -> void:
	for _tick: int in roundi(time_s * Engine.physics_ticks_per_second):
		await physics_frame


## Holds these keys down, and lets go of the rest.
func press_keys(held: Array) -> void:
	for key: Key in [KEY_W, KEY_A, KEY_S, KEY_D]:
		if Input.is_physical_key_pressed(key) != (key in held):
			var event := InputEventKey.new()
			event.physical_keycode = key
			event.pressed = key in held
			Input.parse_input_event(event)
	Input.flush_buffered_events()


## Clicks where the button is on the screen, so one that is hidden or covered does nothing.
func click(game: Node, title: String) -> void:
	await wait(0.05)
	var button: Button = game.get_node("Hud/Menu/" + title)
	for pressed: bool in [true, false]:
		var event := InputEventMouseButton.new()
		event.button_index = MOUSE_BUTTON_LEFT
		event.position = button.get_global_rect().get_center()
		event.pressed = pressed
		button.get_viewport().push_input(event, true)


## The middle of a match's road, with a point about every metre.
func road_of(race: GriplineMatch3D) -> PackedVector3Array:
	var records := race.game.read(GriplineSlots.RECORD_KIND_ROAD)
	var road := PackedVector3Array()
	for first: int in range(0, records.size(), GriplineSlots.ROAD_OUTPUT_STRIDE):
		road.append(GriplineVectors.read(records, first + GriplineSlots.ROAD_OUTPUT_POSITION_X))
	return road


## How far to the right of the car's nose the road lies, a little way ahead.
func bearing_rad(car: GriplineMatchCar3D, road: PackedVector3Array, ahead_m := 14.0) -> float:
	var length_m: float = car.match_node.description.course.length_m
	var along_m := car.standing[GriplineSlots.STANDING_OUTPUT_DISTANCE_M] + ahead_m
	var aim := car.to_local(road[posmod(int(along_m / length_m * road.size()), road.size())])
	return atan2(aim.x, -aim.z)


## Follows the road by the keys, until the player finishes or the time is up.
func drive(race: GriplineMatch3D, longest_s: float, pace_mps := PACE_MPS) -> void:
	# Wheel angle for each radian of bearing: twice the wheelbase over the aim's distance, and some
	# more for understeer.
	const GAIN := 0.5
	var road := road_of(race)
	var car := race.own_car()
	for _tick: int in roundi(longest_s * Engine.physics_ticks_per_second):
		if car.standing[GriplineSlots.STANDING_OUTPUT_FINISHED]:
			break
		var wanted_rad := GAIN * bearing_rad(car, road)
		var keys := [KEY_W] if car.linear_velocity.length() < pace_mps else []
		if car.wheel_output(0, GriplineSlots.WHEEL_OUTPUT_STEER_RAD) / wanted_rad < 1.0:
			keys.append(KEY_D if wanted_rad > 0.0 else KEY_A)
		press_keys(keys)
		await physics_frame
	press_keys([])
	await wait(0.05)


## Whether each of the model's own wheels is drawn where the physics has that wheel.
func has_model_wheels(car: Node3D) -> bool:
	for index: int in WHEELS.size():
		var wheel := car.find_child(WHEELS[index], true, false) as Node3D
		var hub: Transform3D = car.global_transform * car.wheel_transform(index)
		if not wheel or wheel.global_position.distance_to(hub.origin) > 0.01:
			return false
		if absf(wheel.global_basis.x.normalized().dot(hub.basis.x)) < 0.999:
			return false
	return true


func text_of(game: Node, path: String) -> String:
	return game.get_node("Hud/" + path).text


func best_time_s() -> float:
	var ghost := GriplineGhost.new()
	return ghost.get_time_s() if ghost.open(GHOST_FILE) == OK else NAN
