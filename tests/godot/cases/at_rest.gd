extends "../case.gd"
## A car that should stay where it is.


func test_a_parked_car_holds_on_a_twenty_percent_slope() -> void:
	var tilt := Basis(Vector3.RIGHT, atan(0.2))
	add_ground(tilt)
	var cars: Array[GriplineCar3D] = []
	for heading_rad: float in [0.0, PI, PI / 2.0]:
		cars += add_cars({}, tilt * Basis(Vector3.UP, heading_rad))
	for car: GriplineCar3D in cars:
		car.handbrake = 1.0
	await wait(5.0)
	var settled := _poses(cars)
	await wait(60.0)
	for car: GriplineCar3D in cars:
		check_near(car.position.distance_to(settled[car].origin), 0.0, 0.001, car.car + " creeps")
		_check_on_its_wheels(car)


func test_a_car_braked_to_a_stop_comes_to_rest() -> void:
	add_ground()
	var cars := add_cars()
	for car: GriplineCar3D in cars:
		car.respawn(Transform3D.IDENTITY, 15.0)
	await brake_to_a_stop(cars)
	await _check_come_to_rest(cars)


func test_a_dropped_car_lands_and_comes_to_rest() -> void:
	add_ground()
	var cars := add_cars()
	var landed := {}
	for car: GriplineCar3D in cars:
		car.position.y += 0.3
		car.car_event.connect(
			func(event: Dictionary) -> void:
				if event.name == "landing" and event.kind == GriplineSlots.EVENT_KIND_LANDING:
					landed[car] = true
		)
	await wait(sqrt(2.0 * 0.3 / gravity_mps2))
	await _check_come_to_rest(cars)
	check(landed.size() == cars.size(), "each car signals its landing", landed.size())


func test_the_loads_balance_the_weight_and_hubs_sit_one_loaded_radius_high() -> void:
	const TYRE_N_PER_M := 700_000.0
	add_ground()
	var wheels := {"tyre_n_per_m": TYRE_N_PER_M, "rated_pressure_pa": null}
	var cars := add_cars({"axles[*].wheel": wheels})
	await wait(3.0)
	for car: GriplineCar3D in cars:
		var weight_n := car.mass * gravity_mps2
		var total_n := 0.0
		var moment_nm := Vector3.ZERO
		for wheel: int in car.description.wheels.size():
			var load_n := car.wheel_output(wheel, GriplineSlots.WHEEL_OUTPUT_LOAD_N)
			var hub := car.transform * car.wheel_transform(wheel).origin
			var radius_m: float = car.description.wheels[wheel].radius_m
			check_near(hub.y, radius_m - load_n / TYRE_N_PER_M, 0.0005, car.car + "'s hub")
			total_n += load_n
			moment_nm += (hub - car.position).cross(Vector3.UP * load_n)
		check_near(total_n, weight_n, 0.001 * weight_n, car.car + "'s load")
		check_near(moment_nm.length(), 0.0, 0.001 * weight_n, car.car + "'s balance")


func test_a_car_left_for_a_minute_moves_at_once() -> void:
	add_ground()
	var cars := add_cars()
	await wait(60.0)
	for car: GriplineCar3D in cars:
		check_near(car.linear_velocity.length(), 0.0, 0.001, car.car + " waits")
		car.throttle = 1.0
	await wait(0.4)
	for car: GriplineCar3D in cars:
		check(speed_mps(car) > 0.1, car.car + " moves", speed_mps(car))


func _check_come_to_rest(cars: Array[GriplineCar3D]) -> void:
	await wait(3.0)
	var settled := _poses(cars)
	for _tick: int in ticks_in(10.0):
		await tick()
		for car: GriplineCar3D in cars:
			check_near(car.linear_velocity.length(), 0.0, 0.001, car.car + " still moves")
			check_near(car.angular_velocity.length(), 0.0, 0.001, car.car + " still rocks")
	for car: GriplineCar3D in cars:
		check_near(car.position.distance_to(settled[car].origin), 0.0, 0.0005, car.car + " drifts")
		check_near(car.basis.z.distance_to(settled[car].basis.z), 0.0, 1e-4, car.car + " turns")
		_check_on_its_wheels(car)


## A body that lay on its hull would keep still too.
func _check_on_its_wheels(car: GriplineCar3D) -> void:
	var carrying := car.outputs[GriplineSlots.OUTPUT_WHEELS_ON_GROUND]
	check(carrying == car.description.wheels.size(), car.car + " is on its wheels", carrying)
	var lift_n := car.outputs[GriplineSlots.OUTPUT_FORCE_Y]
	check_near(lift_n / car.mass, gravity_mps2, 0.01, car.car + "'s wheels carry it")


func _poses(cars: Array[GriplineCar3D]) -> Dictionary[GriplineCar3D, Transform3D]:
	var poses: Dictionary[GriplineCar3D, Transform3D] = {}
	for car: GriplineCar3D in cars:
		poses[car] = car.transform
	return poses
