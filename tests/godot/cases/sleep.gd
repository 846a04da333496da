extends "../case.gd"
## Parked cars.


func test_a_parked_car_sleeps_and_wakes_at_a_pedal() -> void:
	add_ground()
	var car := await _add_sleeper()
	var height_m := car.position.y
	car.throttle = 0.5
	for _tick: int in ticks_in(2.0):
		await tick()
		check_near(car.position.y, height_m, 0.02, "it wakes with no jolt")
	check(speed_mps(car) > 2.0, "it drives off", speed_mps(car))


func test_a_sleeping_car_is_shoved_by_another() -> void:
	add_ground()
	var car := await _add_sleeper()
	var other := add_car("van")
	other.collision_mask |= CAR_LAYER
	car.collision_mask |= CAR_LAYER
	other.respawn(Transform3D(Basis.IDENTITY, Vector3.BACK * 8.0), 8.0)
	await wait(2.0)
	check(car.position.z < -1.0 and car.basis.y.y > 0.99, "it rolls away", car.position)
	check(car.position.y > 0.3, "on its springs", car.position)


func test_a_sleeping_car_falls_when_its_ground_goes() -> void:
	var ground := add_ground()
	var car := await _add_sleeper()
	ground.free()
	await wait(0.5)
	check(car.position.y < -0.3, "it falls", car.position)


func test_a_sleeping_car_follows_ground_that_is_moved_and_feels_a_puncture() -> void:
	var ground := add_ground()
	var car := await _add_sleeper()
	var height_m := car.position.y
	ground.position.y = -0.1
	await wait(3.0)
	check_near(car.position.y, height_m - 0.1, 0.005, "it settles on the lower ground")
	await wait_until(_sleeps.bind(car), 10.0, "it sleeps again")
	car.damage.set_health(GriplineSlots.PART_FRONT_LEFT_TYRE, 0.0)
	await wait(2.0)
	check(car.position.y < height_m - 0.11, "its corner drops", car.position)


func test_a_sleeping_car_rises_on_a_new_slab_and_falls_through_an_exception() -> void:
	var ground := add_ground()
	var car := await _add_sleeper()
	var height_m := car.position.y
	var changes := []
	car.sleeping_state_changed.connect(func() -> void: changes.append(car.sleeping))
	var slab := add_ground()
	slab.position.y = 0.06
	await wait(3.0)
	check_near(car.position.y, height_m + 0.06, 0.005, "it stands on the slab")
	await wait_until(_sleeps.bind(car), 10.0, "it sleeps again")
	await tick()
	check(changes.front() == false and changes.back() == true, "it tells of both", changes)
	car.add_collision_exception_with(ground)
	car.add_collision_exception_with(slab)
	await wait(1.0)
	check(car.position.y < -0.3, "it falls", car.position)


func test_a_new_mass_reaches_a_sleeping_car_and_outlasts_a_change() -> void:
	add_ground()
	var car := await _add_sleeper()
	car.mass = 2000.0
	await wait(0.1)
	check(car.description.mass_kg == 2000.0, "the model has it", car.description.mass_kg)
	car.mass = 2200.0
	car.change_car({"engine": "v8"})
	check(car.mass == 2200.0 and car.description.mass_kg == 2200.0, "both have it", car.mass)
	car.mass = 2400.0
	check(car.sim.change_car({"engine": "v6"}) == 0, "its model changes")
	await wait(0.1)
	check(car.mass == 2400.0 and car.description.mass_kg == 2400.0, "both keep it", car.mass)
	check(car.sim.change_car({"body.mass_kg": 1800}) == 0, "its model gets lighter")
	await wait(0.1)
	check(car.mass == 1800.0, "the body follows", car.mass)


func test_a_car_that_is_processed_in_a_pause_goes_on_as_it_was() -> void:
	add_ground()
	var cars: Array[GriplineCar3D] = [add_car("coupe"), add_car("coupe")]
	cars[1].process_mode = Node.PROCESS_MODE_ALWAYS
	for car: GriplineCar3D in cars:
		car.throttle = 0.5
	await wait(2.0)
	get_tree().paused = true
	await wait(2.0)
	get_tree().paused = false
	await wait(0.1)
	var apart_mps := cars[1].linear_velocity.distance_to(cars[0].linear_velocity)
	check(speed_mps(cars[0]) > 5.0 and apart_mps < 0.01, "it is as one that was paused", apart_mps)

	var before_mps := speed_mps(cars[1])
	get_tree().paused = true
	PhysicsServer3D.set_active(true)
	await wait(1.0)
	get_tree().paused = false
	check(speed_mps(cars[1]) > before_mps + 1.0, "it drives if the server is started again")


func test_unseen_wheels_are_posed_as_the_game_pauses() -> void:
	add_ground()
	var car := add_car("coupe")
	car.wheel_nodes.append(Node3D.new())
	car.add_child(car.wheel_nodes[0])
	await wait(0.1)
	car.hide()
	car.steer = 1.0
	await wait(1.0)
	check(absf(car.wheel_nodes[0].basis.x.z) < 0.05, "it is left straight")
	get_tree().paused = true
	get_tree().paused = false
	check(absf(car.wheel_nodes[0].basis.x.z) > 0.2, "it is steered")


func test_a_car_that_is_listened_to_or_told_not_to_stays_awake() -> void:
	add_ground()
	var cars: Array[GriplineCar3D] = [add_car("coupe"), add_car("coupe")]
	cars[0].sleeps_when_parked = false
	cars[1].stepped.connect(func(_inputs: PackedFloat32Array, _delta: float) -> void: pass)
	await wait(8.0)
	check(not cars.any(_sleeps), "neither sleeps")


func _add_sleeper() -> GriplineCar3D:
	var car := add_car("coupe")
	await wait_until(_sleeps.bind(car), 10.0, "it falls asleep")
	return car


func _sleeps(car: GriplineCar3D) -> bool:
	return car.sleeping and PhysicsServer3D.body_get_direct_state(car.get_rid()).sleeping
