extends "../case.gd"
## GriplineCar3D as a game uses it.


class Subclass:
	extends GriplineCar3D

	func _init() -> void:
		collision_layer = CAR_LAYER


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
	var shifted := Subclass.new()
	shifted.center_of_mass = OFFSET
	shifted.car = "coupe"
	add_child(shifted)
	check(shifted.center_of_mass == OFFSET, "it is kept", shifted.center_of_mass)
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
	ground.set_meta(GriplineSurfaceIds.META, 1)
	var car := add_car("hatchback", NO_REVERSE)
	car.brake = 1.0
	await wait(4.0)
	check_near(car.linear_velocity.distance_to(BELT), 0.0, 0.01, "the speed over the belt")
	check(car.wheel_output(3, GriplineSlots.WHEEL_OUTPUT_SURFACE) == 1.0, "the surface")


func test_a_parked_car_turns_with_a_turntable() -> void:
	const SPIN := Vector3(0.0, 0.3, 0.0)
	var ground := add_ground()
	ground.constant_angular_velocity = SPIN
	var car := add_car("hatchback", NO_REVERSE)
	car.brake = 1.0
	await wait(2.0)
	check_near(car.angular_velocity.distance_to(SPIN), 0.0, 0.01, "the spin over the table")
	ground.free()
	check(car.surface_of(ground) == 0, "ground that is freed counts as tarmac")


func test_a_tick_made_too_long_by_the_time_scale_is_refused_with_the_cure() -> void:
	add_ground()
	var car := add_car("coupe")
	var messages := await refusals(
		car,
		func() -> void:
			Engine.time_scale = 16.0
			await wait(0.05)
			await set_rate(16 * USUAL_RATE_HZ)
	)
	check(messages.size() == 1 and "physics_ticks_per_second" in messages[0], "why", messages)
	car.respawn(Transform3D.IDENTITY)
	car.throttle = 1.0
	await wait(0.5)
	Engine.time_scale = 1.0
	check(speed_mps(car) > 5.0, "it drives at 16 times the rate", speed_mps(car))


func test_a_refusal_is_signalled_once_and_the_car_drives_on() -> void:
	add_ground()
	var car := add_car("coupe")
	var messages := await refusals(
		car,
		func() -> void:
			car.car = "no such car"
			car.throttle = NAN
			await wait(0.1)
	)
	check(messages.size() == 2 and "throttle" in messages[1], "one message each", messages)
	car.throttle = 1.0
	await wait(2.0)
	check(car.car == "coupe" and speed_mps(car) > 3.0, "the coupe drives on", speed_mps(car))


func test_wheel_nodes_are_posed_at_their_own_scale_and_may_be_freed() -> void:
	add_ground()
	var car := add_car("coupe")
	for _wheel: int in 4:
		car.wheel_nodes.append(Node3D.new())
		car.add_child(car.wheel_nodes[-1])
	car.wheel_nodes[0].scale = Vector3(2.0, 3.0, 3.0)
	car.wheel_nodes[1].free()
	car.wheel_nodes[2] = null
	car.steer = 0.5
	car.throttle = 0.5
	await wait(2.0)
	var posed := GriplineWheels.pose(car.outputs, GriplineSlots.FIRST_WHEEL_OUTPUT)
	var wanted := posed.scaled_local(Vector3(2.0, 3.0, 3.0))
	var found := car.wheel_nodes[0].transform
	for axis: int in 3:
		check_near(found.basis[axis].distance_to(wanted.basis[axis]), 0.0, 1e-3, "an axis")
	check(found.origin == wanted.origin, "the hub", found.origin)
	check(car.wheel_output(9, 0) == 0.0 and car.wheel_output(0, -1) == 0.0, "there is no such slot")


func test_a_car_is_native_and_drives_on_after_it_leaves_the_tree_or_is_frozen() -> void:
	check(ClassDB.get_parent_class("GriplineCar3D") == "RigidBody3D", "it is native")
	add_ground()
	var car := add_car("coupe")
	car.throttle = 1.0
	await wait(1.0)
	remove_child(car)
	await wait(0.1)
	add_child(car)
	car.freeze = true
	await wait(0.1)
	car.freeze = false
	car.car_event.connect(func(_event: Dictionary) -> void: car.car = six_wheeler())
	await wait(6.0)
	check(car.description.wheels.size() == 6, "a handler changed the car")
	check(speed_mps(car) > 10.0, "it drives", speed_mps(car))


func test_a_respawn_just_after_the_step_takes_back_its_force() -> void:
	add_ground()
	var car := add_car("coupe")
	car.throttle = 1.0
	await wait(1.0)
	await car.stepped
	car.respawn(Transform3D.IDENTITY)
	await tick()
	check_near(car.linear_velocity.length(), 0.0, 0.002, "the speed")
	check_near(car.angular_velocity.length(), 0.0, 0.002, "the spin")
