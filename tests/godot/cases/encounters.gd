extends "../scenery_case.gd"
## What a car meets besides a road: other cars, loose things, seams and thin walls.

const LOAD_N := GriplineSlots.WHEEL_OUTPUT_LOAD_N


func test_closing_on_the_car_ahead_and_pushing_it_lifts_neither() -> void:
	add_ground()
	for model: String in ["muscle", "van", "buggy"]:
		var pair := [add_car(model), add_car(model)]
		var gap := Vector3.BACK * (pair[0].description.size_m.z + 1.0) as Vector3
		for index: int in 2:
			pair[index].collision_layer = 1
			pair[index].respawn(Transform3D(Basis.IDENTITY, gap * index), 35.0 + index)
			pair[index].throttle = 0.3 + 0.3 * index
		var height_m: float = pair[1].position.y
		for _tick: int in ticks_in(4.0):
			await tick()
			check(pair[1].position.y < height_m + 0.02, model + " stays down", pair[1].position.y)
			check(pair[1].wheel_output(0, LOAD_N) < 0.5 * gravity_mps2 * pair[1].mass, model + "'s load")
		check(pair[1].position.z - pair[0].position.z < gap.z - 0.9, model + " catches up")
		for car: GriplineCar3D in pair:
			car.free()


func test_the_wheels_ignore_a_body_while_either_has_an_exception_for_the_other() -> void:
	add_ground()
	var kerb := add_block(StaticBody3D.new(), Vector3(9, 0.2, 2), Vector3(0, 0, -8))
	var car := add_car("suv")
	for shape: int in [GriplineCar3D.WHEEL_SHAPE_ROUND, GriplineCar3D.WHEEL_SHAPE_RAY]:
		car.wheel_shape = shape
		for pair: Array in [[car, kerb], [kerb, car]]:
			pair[0].add_collision_exception_with(pair[1])
			check(await _rise_m(car, 8.0) < 0.002, "it passes through")
			pair[0].remove_collision_exception_with(pair[1])
			check(await _rise_m(car, 8.0) > 0.08, "it climbs again")
	car.add_collision_exception_with(kerb)
	await wait(0.1)
	kerb.free()
	check(await _rise_m(car, 8.0) < 0.002, "one that is freed logs no error")


func test_a_car_parked_on_a_truck_that_circles_moves_under_5_cm_in_a_minute() -> void:
	add_ground()
	var truck := GriplineCar3D.new()
	truck.car = "boxtruck"
	var deck := BoxShape3D.new()
	deck.size = Vector3(2.5, 0.2, 6.0)
	add_shape(truck, deck)
	add_child(truck)
	truck.respawn(Transform3D.IDENTITY)
	var car := add_car("coupe")
	car.respawn(Transform3D(Basis.IDENTITY, truck.position + Vector3.UP * 0.1))
	car.handbrake = 1.0
	await wait(2.0)
	var start := truck.to_local(car.position)
	truck.steer = -0.2
	for index: int in ticks_in(60.0):
		truck.throttle = clampf(0.5 * (minf(7.0, index / 60.0) - speed_mps(truck)), 0.0, 1.0)
		await tick()
	check(speed_mps(truck) * truck.angular_velocity.y > 1.2, "it corners", truck.angular_velocity)
	check_near(truck.to_local(car.position).distance_to(start), 0.0, 0.05, "the car's creep")


func test_a_car_under_a_scaled_and_turned_parent_drives_as_any_other() -> void:
	add_ground()
	var cars: Array[GriplineCar3D] = []
	for stretch: Vector3 in [Vector3.ONE, Vector3.ONE * 0.01, Vector3.ONE * 3.0]:
		var holder := Node3D.new()
		holder.basis = Basis(Vector3.UP, 0.7).scaled(stretch)
		add_child(holder)
		cars.append(GriplineCar3D.new())
		cars[-1].collision_layer = CAR_LAYER
		holder.add_child(cars[-1])
		cars[-1].respawn(Transform3D(Basis(Vector3.UP, 2.0)))
		cars[-1].throttle = 0.5
	await wait(4.0)
	for car: GriplineCar3D in cars:
		check(car.global_position.length() > 10.0, "it drives")
		check_near(car.global_position.distance_to(cars[0].global_position), 0.0, 0.02, "alike")


func test_anything_short_is_felt_at_any_speed_and_nothing_is_flung() -> void:
	add_ground()
	var car := add_car("hatchback")
	for speed: float in [3.0, 20.0, 50.0]:
		for thing: PhysicsBody3D in [StaticBody3D.new(), AnimatableBody3D.new(), RigidBody3D.new()]:
			thing.set(&"mass", 4.0)
			add_block(thing, Vector3(0.5, 0.06, 0.12), Vector3(-0.75, 0.03, -8.0))
			var rise_m := await _rise_m(car, speed)
			check(rise_m > 0.01, "a %s at %s m/s" % [thing.get_class(), speed], rise_m)
			check(thing.position.distance_to(Vector3(-0.75, 0.03, -8.0)) < 0.5, "it stays", thing.position)
			thing.free()


func test_a_seam_along_the_wheels_is_bridged() -> void:
	var car := add_car("coupe")
	var hub_x: float = car.description.wheels[0].rest_position.x
	for side: float in [-1.0, 1.0]:
		add_block(StaticBody3D.new(), Vector3(20, 1, 90), Vector3(hub_x + 10.04 * side, -0.5, 0))
	car.throttle = 0.3
	for _tick: int in ticks_in(3.0):
		await tick()
		check(absf(car.rotation.z) < 0.001 and car.wheel_output(0, LOAD_N) > 2000.0, "it is level")


func test_a_hull_that_meets_a_sheet_at_speed_stays_on_its_own_side() -> void:
	var sheet := ConcavePolygonShape3D.new()
	sheet.set_faces([Vector3(-300, 0, 300), Vector3(0, 0, -300), Vector3(300, 0, 300)])
	var body := StaticBody3D.new()
	add_shape(body, sheet)
	add_child(body)
	var random := RandomNumberGenerator.new()
	random.seed = 18
	var cars := add_cars()
	for car: GriplineCar3D in cars:
		var turn := Basis.from_euler(Vector3(random.randf(), random.randf(), random.randf()) * TAU)
		car.respawn(Transform3D(turn, Vector3.UP * random.randf_range(8.0, 10.0)))
		car.linear_velocity = Vector3.DOWN * random.randf_range(30.0, 80.0)
	await wait(2.0)
	for car: GriplineCar3D in cars:
		check(car.position.y > 0.0, car.car + " is above it", car.position)


## How far the front left hub rises as the car coasts over what lies 8 m ahead.
func _rise_m(car: GriplineCar3D, speed: float) -> float:
	car.respawn(Transform3D.IDENTITY, speed)
	car.clutch = 1.0
	await wait(2.0 / speed)
	var heights_m := []
	while car.position.z > -9.5:
		heights_m.append((car.transform * car.wheel_transform(0).origin).y)
		await tick()
	return heights_m.max() - heights_m[0]
