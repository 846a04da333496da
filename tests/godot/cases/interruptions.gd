extends "../case.gd"
## Fast forward, saves, and process groups.


func test_every_car_stays_on_its_springs_at_four_and_at_fifteen_times_the_speed() -> void:
	add_ground()
	var cars := add_cars()
	for factor: float in [4.0, 15.0]:
		Engine.time_scale = factor
		for car: GriplineCar3D in cars:
			car.respawn(Transform3D.IDENTITY)
			car.throttle = 0.4
		for _tick: int in ticks_in(6.0 / factor):
			await tick()
			for car: GriplineCar3D in cars:
				check_near(car.position.y, car.description.centre_of_mass_height_m, 0.05, car.car)
		check(cars.all(func(car: GriplineCar3D) -> bool: return car.position.z < -3.0), "they drive")
	Engine.time_scale = 1.0


func test_a_disabled_car_is_no_ground_and_one_that_only_stops_stepping_is() -> void:
	add_ground()
	var cars: Array[GriplineCar3D] = [add_car("coupe"), add_car("coupe")]
	cars[1].position.x = 3.0
	await wait(0.5)
	cars[1].process_mode = PROCESS_MODE_DISABLED
	await wait(1.5)
	check(cars[0].get_ray_count() == 0, "it is not taken for a soft body", cars[0].get_ray_count())
	cars[1].process_mode = PROCESS_MODE_INHERIT
	cars[1].collision_layer = 1
	cars[1].freeze = true
	cars[0].car = "kart"
	cars[0].respawn(Transform3D(Basis.IDENTITY, Vector3(3, cars[1].description.size_m.y, 0)))
	await wait(0.3)
	var under := int(cars[0].wheel_output(0, GriplineSlots.WHEEL_OUTPUT_GROUND_BODY))
	check(cars[0].collider_of(under) == cars[1], "a kart stands on its roof")


func test_a_save_holds_the_body_and_another_node_drives_on_from_it_alike() -> void:
	add_ground()
	var cars: Array[GriplineCar3D] = [add_car("rally"), add_car("boxtruck")]
	cars[1].center_of_mass = Vector3(0.0, 0.4, 0.3)
	for car: GriplineCar3D in cars:
		car.throttle = 0.7
		car.steer = 0.1
	await wait(4.0)
	var messages := await refusals(cars[1], cars[1].load_save.bind("{}"))
	check(messages.size() == 1 and cars[1].mass > 3000.0, "a bad save changes nothing")
	check(cars[1].load_save(cars[0].save()) and cars[1].mass == cars[0].mass, "it has the mass")
	await wait(3.0)
	var apart_m := cars[1].to_global(cars[1].center_of_mass).distance_to(cars[0].position)
	check(apart_m < 0.05 and speed_mps(cars[1]) > 10.0, "they drive alike", apart_m)


func test_the_body_follows_a_car_that_is_loaded_into_its_sim() -> void:
	add_ground()
	var car := add_car("kart")
	var other := PhysicsSim.new()
	other.load_car(six_wheeler())
	await wait(0.1)
	car.position.y += 0.3
	car.sim.load_save(other.save())
	await wait(2.0)
	check(car.mass == other.describe().mass_kg and car.description.wheels.size() == 6, "its mass")
	check(car.outputs[GriplineSlots.OUTPUT_WHEELS_ON_GROUND] == 6.0, "it stands on its wheels")


func test_a_car_and_its_bot_drive_alike_in_a_process_group_with_its_own_thread() -> void:
	add_ground()
	var path := add_path(circle(40.0, 24), true)
	var cars: Array[GriplineCar3D] = [add_car("coupe"), add_car("coupe")]
	cars[1].process_thread_group = PROCESS_THREAD_GROUP_SUB_THREAD
	for car: GriplineCar3D in cars:
		car.remove_from_group(&"gripline_cars")
		car.respawn(Transform3D(Basis.IDENTITY, Vector3.RIGHT * 40.0))
		var bot := GriplinePathDriver.new()
		bot.path = path
		car.add_child(bot)
		car.add_child(GriplineCarArt3D.new())
		car.add_child(GriplineCarSound3D.new())
		car.add_child(GriplineChaseCamera3D.new())
	await wait(5.0)
	check(speed_mps(cars[1]) > 10.0, "it drives", cars[1].linear_velocity)
	check_near(cars[1].position.distance_to(cars[0].position), 0.0, 0.01, "the gap")
