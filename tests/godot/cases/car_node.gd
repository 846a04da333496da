extends "../case.gd"
## GriplineCar3D as a game uses it.


func test_a_bare_node_drives_steers_right_and_stops() -> void:
	add_ground()
	var car := GriplineCar3D.new()
	car.position.y = 1.0
	add_child(car)
	car.throttle = 1.0
	await wait(4.0)
	check(speed_mps(car) > 8.0 and car.position.z < -10.0, "it drives along -Z", car.position)
	car.throttle = 0.0
	car.steer = 0.1
	await wait(1.0)
	check(car.position.x > 0.5, "it turns right", car.position)
	check(car.wheel_transform(0).basis.x.z > 0.01, "a front wheel is posed to the right")
	car.handbrake = 1.0
	await wait(10.0)
	check_near(car.linear_velocity.length(), 0.0, 0.01, "the handbrake stops it")


func test_a_car_on_its_roof_lies_on_its_hull() -> void:
	add_ground()
	var car := add_car("hatchback")
	car.transform = Transform3D(Basis(Vector3.BACK, PI), Vector3.UP * 1.5)
	await wait(3.0)
	var roof_m: float = car.description.size_m.y - car.description.centre_of_mass_height_m
	check_near(car.position.y, roof_m, 0.05, "the height")


func test_moving_the_centre_of_mass_off_the_origin_does_not_change_a_drive() -> void:
	const OFFSET := Vector3(0.1, 0.5, -0.4)
	add_ground()
	var plain := add_car("coupe")
	var shifted := add_car("coupe")
	shifted.center_of_mass = OFFSET
	shifted.change_car({})
	for car: GriplineCar3D in [plain, shifted]:
		car.respawn(Transform3D.IDENTITY)
		car.throttle = 0.5
		car.steer = 0.1
	await wait(4.0)
	check(plain.position.length() > 10.0, "it moves", plain.position)
	check_near(plain.position.distance_to(shifted.transform * OFFSET), 0.0, 0.02, "the gap")


func test_a_parked_car_rides_a_conveyor_and_reads_its_surface() -> void:
	const BELT := Vector3(2.0, 0.0, 1.0)
	var ground := add_ground()
	ground.constant_linear_velocity = BELT
	ground.set_meta(GriplineWheelRays.SURFACE_META, 1)
	var car := add_car("hatchback", NO_REVERSE)
	car.brake = 1.0
	await wait(4.0)
	check_near(car.linear_velocity.distance_to(BELT), 0.0, 0.01, "the speed over the belt")
	check(car.wheel_output(3, GriplineSlots.WHEEL_OUTPUT_SURFACE) == 1.0, "the surface")


func test_a_car_that_gains_an_axle_gains_rays_and_wheels() -> void:
	add_ground()
	var car := add_car("coupe")
	car.add_child(GriplineCarArt3D.new())
	var axles: Array = JSON.parse_string(car.sim.get_spec_json()).axles
	axles.append(axles[1].merged({"ahead_m": axles[1].ahead_m - 0.8}, true))
	check(car.change_car({"axles": axles, "body.size_m": Vector3(1.9, 1.4, 5.2)}), "it changes")
	car.throttle = 0.5
	await wait(3.0)
	check(car.outputs[GriplineSlots.OUTPUT_WHEELS_ON_GROUND] == 6.0, "six wheels carry it")
	check(car.wheel_nodes[5].transform.is_equal_approx(car.wheel_transform(5)), "the last is posed")
	check(speed_mps(car) > 3.0, "it drives", speed_mps(car))


func test_a_refusal_is_signalled_once_and_the_car_drives_on() -> void:
	add_ground()
	var car := add_car("coupe")
	var messages: Array[String] = []
	car.refused.connect(messages.append)
	# These two errors are expected, and any error in the log fails the suite.
	Engine.print_error_messages = false
	car.car = "no such car"
	car.throttle = NAN
	await wait(0.1)
	Engine.print_error_messages = true
	check(messages.size() == 2 and "throttle" in messages[1], "one message each", messages)
	car.throttle = 1.0
	await wait(2.0)
	check(car.car == "coupe" and speed_mps(car) > 3.0, "the coupe drives on", speed_mps(car))
