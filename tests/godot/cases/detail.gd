extends "../crash_case.gd"
## Far cars, which take long steps and whose hulls Jolt does not test against the road.


func test_detail_follows_the_camera_and_keeps_the_path() -> void:
	add_ground()
	add_child(Camera3D.new())
	var cars: Array[GriplineCar3D] = []
	for detail_m: float in [-1.0, 1000.0, 40.0]:
		cars.append(add_car("hatchback"))
		cars[-1].detail_m = detail_m
		cars[-1].throttle = 0.4
		cars[-1].steer = 0.02
	await wait(15.0)
	var apart_m := cars[2].position.distance_to(cars[0].position)
	check(cars[1].position == cars[0].position, "a near car is in full detail")
	check(apart_m > 0.0 and apart_m < 0.05 * cars[0].position.length(), "a far one is not", apart_m)


func test_a_far_car_keeps_to_the_speed_and_path_of_a_near_one_on_hills() -> void:
	_add_hills()
	for model: String in ["coupe", "van", "kart", "boxtruck"]:
		var cars: Array[GriplineCar3D] = [add_car(model), add_car(model)]
		cars[1].detail_m = 0.0
		var length_m := 0.0
		for second: int in 16:
			for car: GriplineCar3D in cars:
				car.throttle = 0.45 if second < 5 else 0.2
				car.brake = 0.1 if second > 13 else 0.0
				car.steer = [0.0, 0.04, -0.04, 0.08][second >> 2]
			await wait(1.0)
			length_m += speed_mps(cars[0])
			check_near(speed_mps(cars[1]), speed_mps(cars[0]), 0.05 * speed_mps(cars[0]) + 0.1, model)
		check_near(cars[1].position.distance_to(cars[0].position), 0.0, 0.05 * length_m, model)
		cars.map(func(car: Node) -> void: car.free())


func test_a_far_car_hits_a_wall_that_is_part_of_its_road() -> void:
	for ahead_m: float in [60.0, 60.3, 60.6]:
		var ground := add_ground()
		var wall := add_box(StaticBody3D.new(), ahead_m)
		wall.get_child(0).reparent(ground)
		wall.free()
		var car := await _add_cruiser()
		var impacts := record(car.damage.impact)
		await wait(4.0)
		check(car.position.z > -ahead_m and speed_mps(car) < 5.0, "it is stopped", car.position)
		check(not impacts.is_empty() and impacts[0][2] > 17.0, "it feels the hit", impacts)
		car.free()
		ground.free()


func test_a_far_car_does_not_fall_through_its_road_whatever_is_done_to_it() -> void:
	add_ground()
	var stop := func(car: GriplineCar3D) -> void:
		car.disable_mode = CollisionObject3D.DISABLE_MODE_KEEP_ACTIVE
		car.process_mode = PROCESS_MODE_DISABLED
	var slam := func(car: GriplineCar3D) -> void: car.apply_impulse(Vector3.DOWN * 15.0 * car.mass)
	var flip := func(car: GriplineCar3D) -> void: car.rotate_z(PI)
	var nearer := func(car: GriplineCar3D) -> void: car.detail_m = -1.0
	for deed: Callable in [stop, slam, flip, nearer]:
		for ticks: int in 3:
			var car := await _add_cruiser()
			for _tick: int in ticks:
				await tick()
			deed.call(car)
			await wait(1.0)
			check(car.position.y > 0.0, "it is on the road", car.position)
			check(deed == slam or car.get_collision_exceptions().is_empty(), "and collides with it")
			car.free()


func test_a_far_cars_hull_is_tested_if_it_or_its_road_has_a_shape_that_may_meet() -> void:
	var ground := add_ground()
	for is_cars: bool in [true, false]:
		var car := await _add_cruiser()
		var collider := CollisionShape3D.new()
		collider.shape = BoxShape3D.new()
		collider.position.y = 1.0
		collider.disabled = not is_cars
		(car if is_cars else ground).add_child(collider)
		await wait(0.2)
		check(car.get_collision_exceptions().is_empty(), "it collides with the road")
		car.free()


func test_a_far_car_keeps_an_exception_that_a_script_adds() -> void:
	var ground := add_ground()
	var car := await _add_cruiser()
	car.add_collision_exception_with(ground)
	await wait(1.0)
	check(car.position.y < -1.0, "it falls", car.position)
	check(car.get_collision_exceptions().size() == 1, "with just that one")


func test_a_far_cars_event_is_in_its_outputs_for_one_tick() -> void:
	add_ground()
	var car := await _add_cruiser()
	var events := record(car.car_event)
	var seen := 0
	car.throttle = 1.0
	for _tick: int in ticks_in(8.0):
		await tick()
		seen += int(car.outputs[GriplineSlots.OUTPUT_EVENT_COUNT])
	check(seen > 0 and seen == events.size(), "each is seen once", [seen, events.size()])


func _add_cruiser() -> GriplineCar3D:
	var car := add_car("coupe")
	car.detail_m = 0.0
	car.respawn(Transform3D.IDENTITY, 20.0)
	car.throttle = 0.15
	await wait(1.0)
	var is_jolt: bool = ProjectSettings.get_setting("physics/3d/physics_engine") == "Jolt Physics"
	check(car.get_collision_exceptions().size() == int(is_jolt), "Jolt passes over its hull")
	return car


func _add_hills() -> void:
	var faces := PackedVector3Array()
	for x: int in range(-200, 200, 2):
		for z: int in range(-320, 60, 2):
			for corner: int in [0, 1, 2, 2, 1, 3]:
				var at := Vector2(x + 2 * (corner & 1), z + 2 * (corner >> 1))
				faces.append(Vector3(at.x, sin(at.x / 20.0) * sin(at.y / 25.0), at.y))
	var collider := add_ground().get_child(0) as CollisionShape3D
	collider.shape = ConcavePolygonShape3D.new()
	collider.shape.set_faces(faces)
	collider.position = Vector3.ZERO
