extends "../case.gd"
## A car that is changed while it drives.

const CRUISE_MPS := 20.0


func test_every_car_takes_new_parts_and_numbers_with_no_jolt() -> void:
	## A third of a g in one tick.
	const JOLT_MPS := 0.055
	add_ground()
	var cars := await _cruise(add_cars())
	var velocities := {}
	for car: GriplineCar3D in cars:
		var motion := [car.transform, car.linear_velocity, car.angular_velocity]
		velocities[car] = car.linear_velocity
		var changes := {
			"engine": "v6",
			"differentials": "lsd",
			"tyres": "snow",
			"body.mass_kg": 1.4 * car.mass,
			"axles[*].wheel.radius_m": 1.1 * car.description.wheels[0].radius_m,
		}
		var inertia := car.inertia
		check(car.change_car(changes), car.car + " changes")
		check(motion == [car.transform, car.linear_velocity, car.angular_velocity], "its motion")
		check_near(car.mass, changes["body.mass_kg"], 0.01, car.car + "'s mass")
		check_near(car.inertia.y / inertia.y, 1.4, 0.01, car.car + "'s inertia")
	await tick()
	for car: GriplineCar3D in cars:
		check_near(
			car.linear_velocity.distance_to(velocities[car]), 0.0, JOLT_MPS, car.car + " jolts"
		)
	await wait(2.0)
	for car: GriplineCar3D in cars:
		_check_rides_at_its_height(car)


func test_a_change_keeps_the_gear_and_the_tyres_and_a_pit_stop_renews_them() -> void:
	add_ground()
	var car := add_car("hatchback", {"assists.shifting": "sequential"})
	car.respawn(Transform3D.IDENTITY, 30.0)
	car.handbrake = 1.0
	car.shift = -1
	await wait(2.0)
	car.handbrake = 0.0
	var gear := car.outputs[GriplineSlots.OUTPUT_GEAR]
	var wear := car.wheel_output(2, GriplineSlots.WHEEL_OUTPUT_WEAR)
	var tread_c := car.wheel_output(2, GriplineSlots.WHEEL_OUTPUT_MIDDLE_C)
	car.change_car({"brakes.front_bias": 0.6})
	await tick()
	check(car.outputs[GriplineSlots.OUTPUT_GEAR] == gear, "the gear is kept")
	check(
		wear > 0.0 and car.wheel_output(2, GriplineSlots.WHEEL_OUTPUT_WEAR) >= wear, "and the wear"
	)
	car.renew_tyres()
	await tick()
	check(
		car.wheel_output(2, GriplineSlots.WHEEL_OUTPUT_WEAR) < 0.05 * wear, "new tyres are unworn"
	)
	check(car.wheel_output(2, GriplineSlots.WHEEL_OUTPUT_MIDDLE_C) < tread_c - 5.0, "and cool")


func test_bodywork_stays_on_the_road_while_the_centre_of_mass_rises() -> void:
	const RISE_M := 0.2
	add_ground()
	var car := add_car("coupe")
	await _cruise([car])
	var hull: Node3D = car.get_child(-1, true)
	var height_m := hull.global_position.y
	car.change_car(
		{"body.centre_of_mass_height_m": car.description.centre_of_mass_height_m + RISE_M}
	)
	check_near(hull.global_position.y, height_m, 1e-4, "the hull jumps")
	for _tick: int in ticks_in(3.0):
		await tick()
		check_near(hull.global_position.y, height_m, 0.75 * RISE_M, "the hull leaves the road")
	check_near(hull.global_position.y, 0.0, 0.01, "the hull ends on the road")
	_check_rides_at_its_height(car)


func test_a_kart_changed_into_a_truck_and_back_ends_on_its_wheels() -> void:
	add_ground()
	var car := add_car("kart")
	await _cruise([car])
	for model: String in ["boxtruck", "kart"]:
		car.change_car({"base": model})
		await wait(3.0)
		check(car.description.name == model, "it is the " + model)
		_check_rides_at_its_height(car)


func test_another_number_of_axles_is_refused_and_a_new_car_may_have_it() -> void:
	add_ground()
	var car := add_car("coupe")
	car.add_child(GriplineCarArt3D.new())
	var spec: Dictionary = JSON.parse_string(six_wheeler())
	var messages := await refusals(car, car.change_car.bind({"axles": spec.axles}))
	check(messages.size() == 1 and "make a new one" in messages[0], "the refusal", messages)
	check(car.description.wheels.size() == 4, "the car is as it was")
	car.car = six_wheeler()
	car.throttle = 0.5
	await wait(3.0)
	check(car.outputs[GriplineSlots.OUTPUT_WHEELS_ON_GROUND] == 6.0, "six wheels carry it")
	check(car.wheel_nodes[5].transform.is_equal_approx(car.wheel_transform(5)), "the last is posed")
	check(speed_mps(car) > 3.0, "it drives", speed_mps(car))


func test_art_and_hull_are_rebuilt_only_for_what_they_show() -> void:
	var car := add_car("coupe")
	var art := GriplineCarArt3D.new()
	car.add_child(art)
	var hull: CollisionShape3D = car.get_child(-1, true)
	var built := [art.get_children(true), hull.shape]
	car.change_car({"engine": "v8", "tyres": "slick", "body.mass_kg": 2000, "conditions.air_c": 5})
	art.paint = Color.BLUE
	check(built == [art.get_children(true), hull.shape], "nothing is rebuilt")
	car.change_car({"body.size_m": Vector3(2.0, 2.3, 5.3), "axles[1].wheel.radius_m": 0.4})
	await wait(0.1)
	check(art.kind == &"van" and hull.shape != built[1], "a new size is shown", art.kind)
	check(art.get_child_count(true) == built[0].size(), "the old meshes are gone")


func test_each_kind_of_car_gets_its_own_bodywork() -> void:
	for model: String in [
		"hatchback", "coupe", "suv", "pickup", "van", "buggy", "kart", "boxtruck"
	]:
		var art := GriplineCarArt3D.new()
		add_car(model).add_child(art)
		check(art.kind == model.trim_prefix("box"), model + "'s bodywork", art.kind)
	var derby := {
		"brawler": &"saloon",
		"hauler": &"pickup",
		"terrier": &"hatchback",
		"wagon": &"estate",
		"scarab": &"rear_engined",
	}
	for model: String in derby:
		var art := GriplineCarArt3D.new()
		add_car(model).add_child(art)
		check(art.kind == derby[model], model + "'s bodywork", art.kind)


func _cruise(cars: Array[GriplineCar3D]) -> Array[GriplineCar3D]:
	for car: GriplineCar3D in cars:
		car.respawn(Transform3D.IDENTITY, CRUISE_MPS)
		car.clutch = 1.0
	await wait(1.0)
	return cars


func _check_rides_at_its_height(car: GriplineCar3D) -> void:
	check_near(car.position.y, car.description.centre_of_mass_height_m, 0.01, car.car + "'s height")
	check(car.outputs[GriplineSlots.OUTPUT_WHEELS_ON_GROUND] == 4.0, car.car + " is on its wheels")
	check(speed_mps(car) > 0.5 * CRUISE_MPS, car.car + " rolls on", speed_mps(car))


func test_a_copy_of_a_car_has_its_own_art_once() -> void:
	add_ground()
	var car := add_car("coupe")
	car.add_child(GriplineCarArt3D.new())
	await wait(0.1)
	var copy: GriplineCar3D = car.duplicate()
	add_child(copy)
	await wait(0.1)
	var counts := [car, copy].map(
		func(it: Node) -> int: return it.find_children("*", "", true, false).size()
	)
	check(counts[0] == counts[1], "as many nodes", counts)
	check(copy.wheel_nodes.all(copy.is_ancestor_of), "its own wheels")


func test_the_art_grows_new_wheels_after_one_was_freed() -> void:
	add_ground()
	var car := add_car("coupe")
	car.add_child(GriplineCarArt3D.new())
	car.wheel_nodes[1].free()
	await tick()
	car.car = "van"
	await tick()
	check(car.wheel_nodes.size() == 4 and car.wheel_nodes.all(is_instance_valid), "all four")


func test_fuel_runs_down_when_asked_and_is_refilled() -> void:
	add_ground()
	var car := add_car("hatchback", {"conditions.fuel_use": 300})
	car.throttle = 1.0
	await wait(4.0)
	var left := car.outputs[GriplineSlots.OUTPUT_FUEL]
	check(left > 0.5 and left < 0.95, "fuel is used", left)
	check(car.refill(), "it is filled")
	await wait(0.05)
	check_near(car.outputs[GriplineSlots.OUTPUT_FUEL], 1.0, 0.01, "the tank")


func test_a_mass_that_a_script_gives_the_body_is_the_cars_too() -> void:
	add_ground()
	var car := add_car("hatchback")
	await wait(0.2)
	car.mass += 400.0
	await wait(3.0)
	var load_n := 0.0
	for wheel: int in 4:
		load_n += car.wheel_output(wheel, GriplineSlots.WHEEL_OUTPUT_LOAD_N)
	check(car.description.mass_kg == car.mass, "the simulation has it")
	check_near(load_n, 9.8 * car.mass, 0.01 * load_n, "the wheels carry it")
