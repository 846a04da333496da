extends "player.gd"
## Builds the game step by step, and checks what the page says that the reader should see.

const Editor := preload("editor.gd")


func _play() -> void:
	var editor := Editor.new()
	var steps: Array[Callable] = [_drive_a_car, _model, _track, _bots, _hud, _menu, _ghost, _save]
	for index: int in steps.size():
		print("-- Step %d" % (index + 1))
		editor.follow(index + 1)
		await steps[index].call()


func _drive_a_car() -> void:
	var car: GriplinePlayerCar3D = run("res://car.tscn")
	press_keys([KEY_W])
	await wait(3.0)
	check(car.linear_velocity.z < -5.0, "W drives the car forwards", car.linear_velocity)


func _model() -> void:
	var car: GriplinePlayerCar3D = run("res://car.tscn")
	press_keys([KEY_W, KEY_A])
	await wait(3.0)
	# The sample's figures, from make_assets.gd.
	var wheels: Array = car.description.wheels
	var wheelbase_m: float = wheels[2].rest_position.z - wheels[0].rest_position.z
	check(absf(wheelbase_m - 2.5) < 0.01, "the car has the model's wheelbase", wheelbase_m)
	check(absf(wheels[0].radius_m - 0.34) < 0.01, "and its wheels' radius", wheels[0].radius_m)
	check(car.linear_velocity.length() > 3.0, "it drives", car.linear_velocity)
	check(has_model_wheels(car) and not car.art, "on the model's wheels, with no stand-in")


func _track() -> void:
	var race: GriplineMatch3D = run("res://game.tscn").get_node("Race")
	var heights := Array(road_of(race)).map(func(point: Vector3) -> float: return point.y)
	check(heights.max() - heights.min() > 15.0, "the road climbs the 22 m hill", heights.max())
	await drive(race, 2.9)
	check(race.own_car().linear_velocity.length() < 0.1, "the countdown holds the car")
	await drive(race, 5.0)
	var car := race.own_car()
	check(car.linear_velocity.length() > 8.0, "then the keys drive it", car.linear_velocity)
	check(has_model_wheels(car) and not car.art, "the match draws the model")
	var view_m := root.get_camera_3d().global_position.distance_to(car.global_position)
	check(view_m < 10.0, "the camera follows it", view_m)


func _bots() -> void:
	var race: GriplineMatch3D = run("res://game.tscn").get_node("Race")
	await wait(0.1)
	check(race.cars.size() == 6 and race.running_order()[-1] == race.own_car(), "five start ahead")
	check(race.cars.all(has_model_wheels), "each has the model")


func _hud() -> void:
	var game := run("res://game.tscn")
	var race: GriplineMatch3D = game.get_node("Race")
	await wait(0.5)
	check(text_of(game, "Message") == "3", "the HUD counts down", text_of(game, "Message"))
	await drive(race, 14.5)
	var gauges := text_of(game, "Gauges").split("\n")
	var speed_kmh := 3.6 * race.own_car().linear_velocity.length()
	check(gauges[0] == "Lap 1 of 2", "it shows the lap", gauges)
	check(absf(gauges[1].to_float() - 12.0) < 0.2, "the time since the countdown", gauges)
	check(absf(gauges[2].to_float() - speed_kmh) < 2.0 and speed_kmh > 30.0, "the speed", gauges)
	check(int(gauges[2].right(1)) > 1, "and the gear", gauges)
	for label: Label in game.find_children("*", "Label"):
		check(root.get_visible_rect().encloses(label.get_global_rect()), label.name + " is in view")
	await drive(race, 120.0)
	var results: Array = race.game.get_results().cars
	var is_home := func(car: Dictionary) -> bool: return car.finish_s != null
	check(results.all(is_home), "all six finish the race", results)
	var message := "Finished in place 6, in %.2f s" % results[-1].finish_s
	check(text_of(game, "Message") == message, "the HUD gives the result", text_of(game, "Message"))
	check(text_of(game, "Standings").ends_with("6. You <"), "and order", text_of(game, "Standings"))


func _menu() -> void:
	var game := run("res://game.tscn")
	var race: GriplineMatch3D = game.get_node("Race")
	await click(game, "Trial")
	check(race.cars.size() == 1, "one button starts a time trial", race.cars.size())
	await click(game, "Bots")
	check(race.cars.size() == 6, "the other starts a race", race.cars.size())
	check(not root.gui_get_focus_owner(), "neither takes the keys")


func _ghost() -> void:
	var game := run("res://game.tscn")
	var race: GriplineMatch3D = game.get_node("Race")
	await click(game, "Trial")
	await wait(0.1)
	check(not game.get_node("Ghost").visible, "there is no ghost at first")
	await drive(race, 90.0, PACE_MPS - 2.0)
	var time_s: float = race.game.get_results().cars[0].finish_s
	check(absf(best_time_s() - time_s) < 0.001, "the lap is saved as a ghost", best_time_s())


func _save() -> void:
	var game := run("res://game.tscn")
	await click(game, "Save")
	await wait(0.1)
	check(FileAccess.file_exists("res://server/match.json"), "the server's match is written")
