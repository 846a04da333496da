extends "../scenery_case.gd"
## GriplineRace3D.

const Hills := preload("res://hosted/hills.gd")

const DISTANCE_M := GriplineSlots.STANDING_OUTPUT_DISTANCE_M

var _race := GriplineRace3D.new()
var _events: Array[String] = []


func _ready() -> void:
	var hills := Hills.new()
	add_child(hills)
	_race.path = hills.path
	_race.road_width_m = 12.0
	_race.laps = 2
	_race.race_event.connect(func(event: Dictionary) -> void: _events.append(event.name))
	_race.autostart = false
	add_child(_race)


func test_eight_cars_race_over_hills_from_the_grid_to_results_and_are_replayed() -> void:
	for angle: float in [2.0, 4.0]:
		var gate := Marker3D.new()
		var along := _race.path.curve.get_baked_length() * angle / TAU
		gate.transform = _race.path.curve.sample_baked_with_rotation(along)
		add_child(gate)
		_race.checkpoints.append(gate)
	var results := []
	_race.finished.connect(results.append)
	await _start(["coupe", "hatchback", "muscle", "rally", "coupe", "hatchback", "van", "kart"])
	await wait(2.5)
	for car: GriplineCar3D in _race.field:
		check(car.linear_velocity.length() < 0.2, "it waits on the grid", car.linear_velocity)
		check(surfaces_under(car).count("tarmac") == 4, "which is on the road", surfaces_under(car))
	await wait(17.5)
	var places := _race.field.map(func(car: Node3D) -> Vector3: return car.position)
	await wait_until(func() -> bool: return not results.is_empty(), 120.0, "it ends")
	var last_s := 0.0
	for car: GriplineCar3D in _race.running_order():
		var finish_s: Variant = results[0].cars[_race.field.find(car)].finish_s
		check(finish_s != null and finish_s > last_s, "each finishes in its order", results[0].cars)
		last_s = finish_s if finish_s else 0.0
	check(_events.count("lap") == 16 and not "rescue" in _events, "laps", _events.count("lap"))
	check(_events.count("split") == 32, "checkpoints", _events.count("split"))

	var end := _race.field[0].position
	check(_race.play_replay(), "it is replayed")
	await wait(20.0)
	for seat: int in 8:
		check_near(_race.field[seat].position.distance_to(places[seat]), 0.0, 1.5, "a car's place")
	check(_race.field[0].outputs[GriplineSlots.OUTPUT_SPEED_MPS] > 5.0, "with its gauges")
	_race.stop_replay()
	check(_race.field[0].position.distance_to(end) < 1e-3 and not _race.field[0].freeze, "it ends")


func test_a_player_is_held_then_drives_is_respawned_and_a_freed_car_leaves_the_race() -> void:
	var player := GriplineCar3D.new()
	player.throttle = 1.0
	_race.players = [player]
	_race.add_child(player)
	await _start(["coupe", "coupe"])
	await wait(2.5)
	check(player.linear_velocity.length() < 0.2 and player.throttle == 1.0, "it is held")
	await wait(2.5)
	check(speed_mps(player) > 4.0, "it drives", player.linear_velocity)
	var gone_m := _race.standing(player)[DISTANCE_M]
	player.respawn(Transform3D(Basis.IDENTITY, Vector3(0, 5, -110)))
	_race.field[1].free()
	await wait(1.0)
	check(_race.standing(player)[DISTANCE_M] < gone_m + 1.0, "a teleport gains nothing")
	check(_race.respawn(player) and _race.running_order().size() == 2, "one car has left")
	await wait(0.3)
	check(player.position.z > 90.0 and surfaces_under(player)[0] == "tarmac", "it is back")


func test_a_race_that_cannot_start_says_why() -> void:
	var messages := await refusals(_race, _start.bind([]))
	_race.personality = "maniac"
	messages += await refusals(_race, _start.bind(["coupe"]))
	_race.path = null
	messages += await refusals(_race, _start.bind([]))
	check(messages.size() == 3 and "no cars" in messages[0], "no cars", messages)
	check("maniac" in messages[1] and "path" in messages[2], "the rest", messages)


func _start(models: Array) -> void:
	for model: String in models:
		var car := GriplineCar3D.new()
		car.car = model
		_race.add_child(car)
	_race.start()
	await wait(0.05)
