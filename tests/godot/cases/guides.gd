extends "../input_case.gd"
## The GDScript in the manual's pages, read from the Markdown. Each block is a whole script.

const PAGES := "res://tests/fixtures/pages/%s.md"


func test_every_script_in_the_guides_compiles() -> void:
	for file: String in DirAccess.get_files_at(PAGES.get_base_dir()):
		var page := file.get_basename()
		check(not _blocks(page).is_empty(), page + " has code")
		for code: String in _blocks(page):
			check(_compiled(code).can_instantiate(), page + ": " + code.left(120))


func test_the_guides_trailer_is_towed() -> void:
	add_ground()
	var car: GriplineCar3D = _add("godot-car", "GriplineHitch3D")
	await wait(0.1)
	var trailer: GriplineCar3D = car.get_child(0)
	var gap_m := trailer.position.distance_to(car.position)
	car.throttle = 1.0
	await wait(5.0)
	check(speed_mps(trailer) > 5.0, "it follows", trailer.linear_velocity)
	check_near(trailer.position.z - car.position.z, gap_m, 0.1, "the gap")
	car.throttle = 0.0
	car.respawn(Transform3D(Basis(Vector3.UP, 1.0), Vector3.RIGHT * 200.0))
	await wait(1.0)
	check(trailer.linear_velocity.length() < 1.5, "it is respawned too", trailer.linear_velocity)
	check_near(trailer.position.distance_to(car.position), gap_m, 0.1, "the gap after that")


func test_the_guides_specs_make_their_cars() -> void:
	var tuned: GriplineCar3D = _add("godot", "tuned")
	var wet: GriplineCar3D = _add("godot-editor", "wet")
	await wait(0.1)
	check(tuned.mass == 1400.0 and "V8" in tuned.sim.get_spec_json(), "the coupe", tuned.mass)
	check(wet.description.gears == 4 and "oil" in wet.description.surfaces, "the rally car")


func test_the_guides_cars_drive_from_the_arrows_over_its_grass() -> void:
	add_ground().set_script(_script("godot", "gripline_surface"))
	get_child(0).call(&"_ready")
	var cars: Array[GriplineCar3D] = [_add("godot", "dash"), _add("from-vehiclebody3d", "get_rpm")]
	for car: GriplineCar3D in cars:
		car.collision_layer = CAR_LAYER
		car.respawn(Transform3D.IDENTITY, 0.0)
	Input.action_press(&"ui_up")
	Input.action_press(&"ui_right", 0.2)
	await wait(3.0)
	Input.action_release(&"ui_up")
	Input.action_release(&"ui_right")
	for car: GriplineCar3D in cars:
		check(speed_mps(car) > 3.0 and car.position.x > 0.1, "it drives to the right", car.position)
		var surface := car.wheel_output(0, GriplineSlots.WHEEL_OUTPUT_SURFACE)
		check(surface == car.description.surfaces.grass, "on grass", surface)
	check_near(float(cars[0].dash.text.get_slice(" ", 0)), 3.6 * speed_mps(cars[0]), 1.5, "the dash")
	var rolling_rpm: float = speed_mps(cars[1]) / cars[1].description.wheels[2].radius_m * 60.0 / TAU
	check_near(cars[1].get_rpm(2), rolling_rpm, 0.05 * rolling_rpm, "a rear wheel's rpm")
	check(cars[1].is_in_contact(2) and cars[1].get_skidinfo(2) > 0.9, "it rolls on the ground")


func test_a_vehicle_body_is_as_the_guide_says_and_converts() -> void:
	add_ground()
	var old := _add_vehicle_body(1000.0)
	var light := _add_vehicle_body(300.0)
	var spare := _add_vehicle_body(40.0)
	var car := GriplineCar3D.from_vehicle(spare)
	spare.free()
	await wait(3.0)
	check(old.position.y > 0.45 and old.position.y < 0.55, "it sags, but not to its stops")
	check_near(light.position.y, old.position.y, 0.002, "a spring is stiffness times mass")
	old.engine_force = 1000.0
	old.steering = 0.1
	await wait(2.0)
	check(old.position.z > 1.0 and old.position.x > 0.05, "along +Z, and to its left", old.position)
	var wheel: Dictionary = car.description.wheels[3]
	check(wheel.driven and not car.description.wheels[0].driven, "rear drive")
	var front: Vector3 = car.description.wheels[0].rest_position
	check_near(wheel.rest_position.z - front.z, 2.6, 1e-3, "the wheelbase")
	check_near(wheel.rest_position.x, 0.8, 1e-5, "half the track")
	check_near(wheel.radius_m, 0.35, 1e-5, "the radius")


func test_the_guides_model_is_fitted() -> void:
	var car: GriplineCar3D = _script("models", "fit_to_model").new()
	car.set(&"model", load("res://tests/fixtures/van.gltf"))
	add_child(car)
	await wait(1.0)
	check(car.mass == 1800.0 and car.outputs[GriplineSlots.OUTPUT_WHEELS_ON_GROUND] == 4, "it stands")


func test_the_guides_hosted_race_on_an_open_path_ends_in_its_replay() -> void:
	add_ground()
	var race: GriplineRace3D = _script("hosted-races", "play_replay").new()
	race.path = add_path([Vector3.ZERO, Vector3.FORWARD * 100.0], false)
	race.add_child(GriplineCar3D.new())
	add_child(race)
	await wait_until(func() -> bool: return race.replay != null, 20.0, "it is replayed")


func test_the_guides_matches_start() -> void:
	var race: GriplineMatch3D = _add("godot-matches", "Camera3D")
	var football: GriplineMatch3D = _add("godot-matches", "stadium")
	var rally: GriplineMatch3D = _add("godot-matches", "pinewood")
	await wait(0.1)
	check(race.cars.size() == 8 and race.cars[7].driver_name == "Me", "the race")
	check(football.cars.size() == 4 and football.cars[0].team >= 0, "the football")
	check(not rally.description.notes.is_empty(), "the rally")


func test_the_guides_hilly_path_is_raced() -> void:
	var race: GriplineMatch3D = _script("godot-matches", "GriplinePaths.circuit").new()
	var path := add_path(circle(80.0, 8), true)
	path.name = "Path3D"
	path.curve.set_point_tilt(2, -0.2)
	path.reparent(race)
	add_child(race)
	await wait(0.1)
	check(race.cars.size() == 4 and not race.is_level(), "it is banked")


func test_the_guides_ghost_keeps_pace_with_the_same_run() -> void:
	var race: GriplineMatch3D = _add("godot-matches", "race_the_last_run")
	race.game.advance([], 45.0)
	race.game.advance([], 45.0)
	race.race_the_last_run()
	race.game.advance([], 8.0)
	await wait(0.1)
	check(race.rival.visible and absf(race.rival.gap_s) < 0.05, "no gap", race.rival.gap_s)


func _add_vehicle_body(mass_kg: float) -> VehicleBody3D:
	var body := VehicleBody3D.new()
	body.mass = mass_kg
	body.position.y = 0.6
	body.collision_layer = CAR_LAYER
	body.can_sleep = false
	var collider := CollisionShape3D.new()
	collider.shape = BoxShape3D.new()
	collider.shape.size = Vector3(1.6, 0.4, 4.0)
	body.add_child(collider)
	for place: Vector3 in [
		Vector3(0.8, 0, -1.3), Vector3(0.8, 0, 1.3), Vector3(-0.8, 0, 1.3), Vector3(-0.8, 0, -1.3)
	]:
		var wheel := VehicleWheel3D.new()
		wheel.position = place
		wheel.wheel_radius = 0.35
		wheel.wheel_rest_length = 0.3
		wheel.suspension_stiffness = 25.0
		wheel.use_as_steering = place.z > 0.0
		wheel.use_as_traction = place.z < 0.0
		body.add_child(wheel)
	add_child(body)
	return body


func _blocks(page: String) -> Array:
	var pieces := FileAccess.get_file_as_string(PAGES % page).split("```gdscript\n").slice(1)
	return Array(pieces).map(func(piece: String) -> String: return piece.get_slice("```", 0))


func _compiled(code: String) -> GDScript:
	var script := GDScript.new()
	script.source_code = code
	script.reload()
	return script


## The one block of a page that holds [param words].
func _script(page: String, words: String) -> GDScript:
	var found := _blocks(page).filter(func(code: String) -> bool: return words in code)
	check(found.size() == 1, "%s has one script with %s" % [page, words], found.size())
	return _compiled(found[0])


func _add(page: String, words: String) -> Node:
	var node: Node = _script(page, words).new()
	add_child(node)
	return node
