extends "../case.gd"
## Body assists on Godot's own rigid bodies.


func _rolling(model: String, assists: String, at := Vector3.ZERO, speed := 20.0) -> GriplineCar3D:
	var car := add_car(model)
	car.change_car({"assists": assists})
	car.respawn(Transform3D(Basis.IDENTITY, at), speed)
	return car


func test_a_drift_is_held_charges_and_ends_straight() -> void:
	add_ground()
	var cars: Array = ["kart", "coupe", "boxtruck"].map(_rolling.bind("kart_racer"))
	var kinds := []
	cars[0].car_event.connect(func(event: Dictionary) -> void: kinds.append(event.kind))
	for is_held: bool in [true, false]:
		for car: GriplineCar3D in cars:
			car.throttle = 1.0
			car.steer = float(is_held)
			car.handbrake = float(is_held)
		await wait(3.0 if is_held else 1.0)
		for car: GriplineCar3D in cars:
			var slip_rad := car.linear_velocity.angle_to(-car.global_basis.z)
			check_near(slip_rad, 0.65 if is_held else 0.0, 0.04, car.car + "'s slip")
			check(car.linear_velocity.length() > 19.0 and car.global_basis.y.y > 0.95, car.car)
	check(kinds.count(GriplineSlots.EVENT_KIND_DRIFT_STAGE) == 3, "three stages", kinds)
	check(GriplineSlots.EVENT_KIND_BOOST in kinds, "and a burst", kinds)


func test_a_stunt_car_lands_its_tumbles_and_gets_off_its_roof() -> void:
	add_ground()
	var random := RandomNumberGenerator.new()
	random.seed = 1
	var cars: Array[GriplineCar3D] = []
	for index: int in 12:
		cars.append(_rolling(["coupe", "van", "kart"][index % 3], "stunt", Vector3.UP * 6.0, 0.0))
	await wait(0.05)
	for car: GriplineCar3D in cars:
		var axis := Vector3(random.randfn(), random.randfn(), random.randfn()).normalized()
		car.global_basis = Basis(axis, random.randf() * PI)
		car.angular_velocity = axis.cross(Vector3.UP) * 7.0
		car.linear_velocity = Vector3(0.0, 5.0, -10.0)
	var upturned := _rolling("suv", "open_world", Vector3.ZERO, 0.0)
	upturned.global_transform = Transform3D(Basis(Vector3.FORWARD, PI), Vector3.UP * 1.15)
	await wait(2.2)
	check(cars.all(func(car: Node3D) -> bool: return car.global_basis.y.y > 0.95), "they land")
	await wait(4.0)
	check(upturned.global_basis.y.y > 0.99, "it is righted", upturned.global_basis.y)


func test_a_glancing_hit_on_a_wall_keeps_the_speed_and_a_pickup_fills_the_tank() -> void:
	add_ground()
	var wall := StaticBody3D.new()
	var collider := CollisionShape3D.new()
	collider.shape = BoxShape3D.new()
	collider.shape.size = Vector3(2.0, 6.0, 400.0)
	wall.add_child(collider)
	wall.position = Vector3(7.0, 0.0, 0.0)
	add_child(wall)
	var car := _rolling("coupe", "kart_racer")
	car.respawn(Transform3D(Basis(Vector3.UP, -0.5)), 25.0)
	await wait(1.0)
	check(speed_mps(car) > 20.0 and absf(car.global_basis.z.x) < 0.12, "along it", speed_mps(car))
	check(car.add_boost(70.0) and car.add_boost(70.0, 1.0), "it takes boost")
	await wait(0.05)
	check(car.outputs[GriplineSlots.OUTPUT_BOOST_TANK] == 100.0, "up to a full tank")
	check(car.outputs[GriplineSlots.OUTPUT_BOOSTING] == 1.0, "and a burst")


func test_the_garage_and_the_onboard_camera_work_when_dropped_under_a_car() -> void:
	add_ground()
	var car := GriplinePlayerCar3D.new()
	car.draws_car = false
	var garage := GriplineGarage.new()
	var camera := GriplineOnboardCamera3D.new()
	car.add_child(garage)
	car.add_child(camera)
	add_child(car)
	camera.make_current()
	await wait(0.3)
	var size: Vector3 = car.description.size_m
	var eye := car.to_local(camera.global_position) - car.footprint()
	check(eye.x < -0.2 and eye.y < size.y and absf(eye.z) < 0.5 * size.z, "at the wheel", eye)
	camera.view = GriplineOnboardCamera3D.View.BONNET
	await wait(0.05)
	check((car.to_local(camera.global_position) - car.footprint()).z < eye.z - 0.5, "on the bonnet")

	var before := car.car
	garage.find_child("Car", true, false).nudge(1)
	check(garage.car == car and car.car != before, "the garage finds its car, and changes it")
	await wait(0.1)
