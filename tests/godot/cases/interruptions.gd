extends "../case.gd"
## Fast forward, saves, and process groups.


## Sets another throttle in each tick, and counts the steps that did not have the last one.
class LateDriver:
	extends Node
	var cars: Array[GriplineCar3D]
	var stale_ticks := 0

	func _physics_process(_delta: float) -> void:
		var taken := cars[0].outputs[GriplineSlots.OUTPUT_THROTTLE]
		stale_ticks += int(absf(taken - cars[0].throttle) > 0.01)
		for car: GriplineCar3D in cars:
			car.throttle = 0.6 if car.throttle != 0.6 else 0.8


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


func test_a_crowd_is_stepped_after_every_script_and_drives_as_a_lone_car_does() -> void:
	add_ground()
	var places: Array[Vector3] = []
	for count: int in [1, 40]:
		var cars: Array[GriplineCar3D] = []
		for index: int in count:
			cars.append(add_car(["coupe", "kart", "van", "motorbike"][index % 4]))
		var late := LateDriver.new()
		late.process_physics_priority = 1000
		late.cars = cars
		add_child(late)
		await wait(0.1)
		check(cars[-1].outputs[GriplineSlots.OUTPUT_THROTTLE] > 0.0, "a late script is heard")
		check(late.stale_ticks == 0, "in the same tick", late.stale_ticks)
		await wait(3.0)
		places.append(cars[0].position)
		late.free()
		cars.map(func(car: Node) -> void: car.free())
	check(places[0].length() > 10.0, "it drives", places)
	check_near(places[1].distance_to(places[0]), 0.0, 0.001, "the gap")


func test_a_handler_may_move_change_and_remove_the_cars_that_step_with_its_own() -> void:
	add_ground()
	var cars: Array[GriplineCar3D] = []
	for _index: int in 36:
		cars.append(add_car("coupe"))
	await wait(0.2)
	var meddle := func(_inputs: PackedFloat32Array, _delta: float) -> void:
		for first: int in [1, 33]:
			cars[first].respawn(Transform3D(Basis.IDENTITY, Vector3.RIGHT * 20.0))
			cars[first + 1].car = six_wheeler()
			remove_child(cars[first + 2])
			cars[first + 2].queue_free()
		cars.append(add_car("van"))
	cars[0].stepped.connect(meddle, CONNECT_ONE_SHOT)
	await wait(2.0)
	for index: int in [1, 2, 33, 34, 36]:
		var standing := cars[index].outputs[GriplineSlots.OUTPUT_WHEELS_ON_GROUND]
		check(standing == cars[index].description.wheels.size(), "it stands", [index, standing])
	check_near(cars[33].position.x, 20.0, 0.05, "where it was put")
