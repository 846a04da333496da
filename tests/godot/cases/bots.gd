extends "../case.gd"
## GriplinePathDriver and GriplineDriver, on Godot's own rigid bodies.

const END := Vector3(0.0, 0.0, -150.0)

var _times_s: Array[float] = []


func test_a_bot_laps_a_closed_path_on_the_road_and_times_itself() -> void:
	const RADIUS_M := 40.0
	add_ground()
	var car := add_car("coupe")
	car.respawn(Transform3D(Basis.IDENTITY, Vector3.RIGHT * RADIUS_M))
	var driver := _add_driver(car, add_path(circle(RADIUS_M, 48), true), "racer")
	driver.tune({"speed_limit_mps": 12})
	var ends_s: Array[float] = []
	for count: int in ticks_in(70.0):
		await tick()
		check_near(car.position.length(), RADIUS_M, 4.0, "it stays on the road")
		if _times_s.size() > ends_s.size():
			ends_s.append(float(count) / USUAL_RATE_HZ)
		if ends_s.size() == 2:
			break
	check_near(_times_s[1], ends_s[1] - ends_s[0], 0.03, "its clock")
	check_near(_times_s[1], TAU * RADIUS_M / 12.0, 3.0, "its speed limit")


func test_a_bot_goes_round_a_car_and_an_obstacle_and_stops_at_the_end() -> void:
	add_ground()
	var parked := add_car("van")
	parked.respawn(Transform3D(Basis.IDENTITY, 0.3 * END))
	var rock := Node3D.new()
	rock.position = 0.7 * END
	rock.set_meta("gripline_size", Vector3(2.0, 1.0, 2.0))
	rock.add_to_group("gripline_obstacles")
	add_child(rock)
	var car := add_car("hatchback")
	_add_driver(car, add_path([Vector3.ZERO, END], false), "racer").road_width_m = 12.0
	for _tick: int in ticks_in(60.0):
		await tick()
		for other: Node3D in [parked, rock]:
			var apart := (car.position - other.position).abs()
			check(apart.x > 1.8 or apart.z > 3.0, "it keeps clear", car.position)
		if _times_s.size() > 0 and car.linear_velocity.length() < 0.1:
			break
	check(_times_s.size() == 1, "it arrives once", _times_s)
	check(car.position.distance_to(END) < 8.0, "it stands at the end", car.position)


func test_a_bot_on_its_roof_is_stood_on_a_slope_that_the_path_floats_over() -> void:
	var slope := Basis(Vector3.RIGHT, 0.15)
	add_ground(slope)
	var car := add_car("hatchback")
	car.global_transform = Transform3D(slope * Basis(Vector3.BACK, PI), Vector3.UP * 1.2)
	var driver := _add_driver(car, add_path([Vector3.UP, slope * END + Vector3.UP], false), "racer")
	var poses: Array[Transform3D] = []
	driver.rescued.connect(func() -> void: poses.append(car.global_transform))
	await wait_until(func() -> bool: return _times_s.size() > 0, 60.0, "it arrives")
	check(poses.size() == 1, "it is rescued once", poses.size())
	check(driver.state[GriplineSlots.DRIVER_OUTPUT_RESCUES] == 1.0, "the bot counts that")
	check(poses[0].basis.y.dot(slope.y) > 0.9999, "it is square to the slope")
	var height_m: float = car.description.centre_of_mass_height_m
	check_near(poses[0].origin.dot(slope.y), height_m, 0.01, "it stands on it")


func test_a_bot_knows_the_surface_under_its_path() -> void:
	add_ground()
	var ice := add_ground()
	ice.position = Vector3(0.0, 0.01, -0.5 * FIELD.z - 80.0)
	ice.set_meta("gripline_surface", "snow")
	var car := add_car("coupe")
	_add_driver(car, add_path([Vector3.ZERO, END], false), "racer")
	await wait_until(func() -> bool: return _times_s.size() > 0, 60.0, "it arrives")
	await wait(3.0)
	check(car.position.distance_to(END) < 8.0, "it has braked in time for snow", car.position)


func test_a_bad_setting_is_reported_once_and_a_driver_with_no_path_lets_go() -> void:
	add_ground()
	var car := add_car("coupe")
	var driver := _add_driver(car, add_path([Vector3.ZERO, END], false), "pirate")
	var messages := await refusals(driver, wait.bind(0.5))
	check(messages.size() == 1 and "pirate" in messages[0], "the refusal", messages)
	driver.personality = '{"base": "commuter", "cruise_mps": 4}'
	await wait(6.0)
	check_near(speed_mps(car), 4.0, 0.7, "its own personality's speed")
	messages = await refusals(driver, driver.tune.bind({"pace": 9}))
	check(messages.size() == 1 and "pace" in messages[0], "the refusal of a setting", messages)
	driver.path = null
	await wait(0.1)
	check(car.throttle == 0.0 and car.steer == 0.0, "the controls are let go")


func test_the_bot_class_fills_in_controls_and_refuses_what_is_bad() -> void:
	var car := add_car("coupe")
	var inputs := car.motion_inputs(0.02)
	var bot := GriplineDriver.new()
	check(bot.drive(inputs, [], 0.02) == inputs, "with no car, the inputs come back")
	check_refusal(bot, "INVALID_INPUT", "set_up")
	bot.set_up(null, {})
	check_refusal(bot, "INVALID_INPUT", "null")
	var file := save("bots.json", '{"base": "oval"}'.to_utf8_buffer())
	check(bot.set_up(car.sim, {"circuit": pack(file)}) == OK, "it is set up", bot.get_error_message())
	bot.drive(inputs.slice(0, 5), [], 0.02)
	check_refusal(bot, "SHORT_INPUT", "needs 22")
	car.respawn(Transform3D(Basis.looking_at(Vector3.RIGHT)))
	inputs = car.motion_inputs(0.02)
	var driven := inputs
	for _step: int in 10:
		driven = bot.drive(inputs, [], 0.02)
	check(driven[GriplineSlots.INPUT_THROTTLE] > 0.0, "it sets off", bot.get_state())
	check(inputs[GriplineSlots.INPUT_THROTTLE] == 0.0, "the caller's array is untouched")


func test_a_bot_that_is_disabled_or_freed_lets_go() -> void:
	add_ground()
	var car := add_car("coupe")
	var driver := _add_driver(car, add_path([Vector3.ZERO, END], false), "racer")
	await wait(1.0)
	check(car.throttle > 0.0, "it drives")
	driver.process_mode = PROCESS_MODE_DISABLED
	check(car.throttle == 0.0, "disabled, it lets go")
	driver.process_mode = PROCESS_MODE_INHERIT
	await wait(0.2)
	check(car.throttle > 0.0, "it drives on")
	driver.free()
	check(car.throttle == 0.0, "freed, it lets go")


func test_a_bot_drives_through_the_place_of_a_disabled_car() -> void:
	add_ground()
	var car := add_car("coupe")
	var other := add_car("van")
	other.position.z = -30.0
	other.process_mode = PROCESS_MODE_DISABLED
	var path := add_path([Vector3.ZERO, Vector3.FORWARD * 100.0], false)
	_add_driver(car, path, "commuter").road_width_m = 3.0
	await wait_until(func() -> bool: return car.position.z < -40.0, 12.0, "it gets past")


func _add_driver(car: GriplineCar3D, path: Path3D, personality: String) -> GriplinePathDriver:
	var driver := GriplinePathDriver.new()
	driver.path = path
	driver.personality = personality
	driver.lap_completed.connect(_times_s.append)
	car.add_child(driver)
	return driver
