extends "../demo_case.gd"
## Driving the demo, and what its instruments show.

const Readouts := preload("res://hud/readouts.gd")
const RevCounter := preload("res://hud/rev_counter.gd")
const TyreOverlay := preload("res://hud/tyre_overlay.gd")

var _camera: Camera3D = demo.get_node("ChaseCamera")
var _dial: RevCounter = demo.get_node("Hud/RevCounter")
var _lamps: Readouts = demo.get_node("Hud/Readouts")
var _tyres: TyreOverlay = demo.get_node("Hud/TyreOverlay")


func test_the_keyboard_drives_the_demo_and_the_camera_and_gauges_follow() -> void:
	await hold([KEY_W], 4.0)
	check(speed_mps(car) > 15.0, "W accelerates", speed_mps(car))
	check_near(_dial.speed_text().to_float(), 3.6 * speed_mps(car), 1.0, "the speedometer")
	check(_dial.gear_text().to_int() > 1, "the gear", _dial.gear_text())
	await hold([KEY_A], 0.8)
	check(car.basis.z.x > 0.1, "A turns left", car.basis.z)
	check(_camera.is_position_in_frustum(car.position), "the car is in view")
	check(car.to_local(_camera.position).z > 3.0, "the camera is behind it")
	await hold([KEY_S], 5.0)
	check(speed_mps(car) < -1.0 and _dial.gear_text() == "R", "S stops it, then reverses")
	await hold([KEY_R], 0.1)
	check(car.position.length() < 4.0 and absf(speed_mps(car)) < 0.1, "R restarts")


func test_a_pad_drives_the_demo_in_proportion() -> void:
	move_axis(JOY_AXIS_TRIGGER_RIGHT, 0.5)
	move_axis(JOY_AXIS_LEFT_X, 0.3)
	await wait(2.0)
	check_near(car.throttle, 0.5, 0.05, "the throttle")
	check(speed_mps(car) > 2.0 and car.angular_velocity.y < -0.05, "it drives to the right")
	move_axis(JOY_AXIS_TRIGGER_RIGHT, 0.0)
	move_axis(JOY_AXIS_LEFT_X, 0.0)


func test_the_demo_offers_every_car_and_each_drives() -> void:
	demo.get_node("Traffic").free()
	var unseen: PackedStringArray = PhysicsSim.get_catalogue().cars
	for _turn: int in unseen.size():
		await hold([KEY_R], 0.1)
		await hold([KEY_C], 0.1)
		await hold([KEY_W], 1.0)
		check(speed_mps(car) > 1.0, car.car + " drives", speed_mps(car))
		check(_camera.is_position_in_frustum(car.position), car.car + " is in view")
		unseen.remove_at(unseen.find(car.description.name))
	check(unseen.is_empty(), "no car is left out", unseen)


func test_the_demos_keys_switch_the_assists_and_shift_gear() -> void:
	await hold([KEY_B, KEY_T, KEY_M], 0.1)
	var assists: Dictionary = spec().assists
	check(assists.abs == 0.0 and assists.traction_control == 0.0, "the assists are off", assists)
	await hold([KEY_E], 1.0)
	check(_dial.gear_text() == "2", "E shifts up", _dial.gear_text())
	await hold([KEY_M], 0.1)
	await hold([KEY_4], 1.0)
	check(_dial.gear_text() == "4", "4 moves the lever", _dial.gear_text())


func test_each_surface_has_a_lane_that_a_car_drives_onto_and_the_overlay_names() -> void:
	var lanes := demo.get_node("SurfaceLanes")
	for surface: String in PhysicsSim.get_catalogue().surfaces:
		var lane: Node3D = lanes.get_node(surface)
		car.respawn(lane.global_transform.translated(Vector3.BACK * 2.0), 15.0)
		await wait(0.4)
		for wheel: int in 4:
			check(
				_tyres.readings(wheel)[-1] == surface.replace("_", " "),
				surface,
				_tyres.readings(wheel)
			)


func test_the_overlay_colours_tyres_against_their_range_and_has_room_for_six() -> void:
	const TREAD := GriplineSlots.WHEEL_OUTPUT_MIDDLE_C
	var colours := {20.0: TyreOverlay.COLD, 90.0: TyreOverlay.WORKING, 150.0: TyreOverlay.RED}
	for tread_c: float in colours:
		car.change_car({"tyres.working_range_c": [70, 110], "conditions.new_tyre_c": tread_c})
		car.renew_tyres()
		await wait(0.05)
		check(_tyres.colour_of(0, TREAD).is_equal_approx(colours[tread_c]), "at %d" % tread_c)
	var height := _tyres.size.y
	car.car = six_wheeler()
	await wait(0.1)
	check(_tyres.size.y == height + TyreOverlay.AXLE_HEIGHT, "there is another row")
	check(_tyres.readings(5)[0].to_float() > 1.0, "the last has a pressure", _tyres.readings(5))


func test_the_stability_lamp_lights_in_a_slide() -> void:
	car.respawn(Transform3D.IDENTITY, 25.0)
	await wait(0.2)
	check(_lamps.glow("ESC") == 0.0, "it is dark on the straight")
	car.angular_velocity.y = 2.5
	var brightest := 0.0
	for _tick: int in ticks_in(1.0):
		await tick()
		brightest = maxf(brightest, _lamps.glow("ESC"))
	check(brightest > 0.5, "it lights", brightest)


func test_the_block_dents_the_car_on_the_diagram_and_a_key_repairs_it() -> void:
	const NOSE := GriplineSlots.PART_FRONT_RIGHT
	var diagram := demo.get_node("Hud/DamageDiagram")
	var whole: Color = diagram.colour_of(NOSE)
	var foot: Vector3 = demo.get_node("TestGround").BLOCK_FOOT
	car.respawn(Transform3D(Basis.IDENTITY, foot + Vector3.BACK * 8.0), 15.0)
	await wait(1.0)
	check(diagram.colour_of(NOSE).r > whole.r + 0.3, "the nose is amber", diagram.colour_of(NOSE))
	tap(KEY_F)
	check(diagram.colour_of(NOSE) == whole, "F repairs it")


func test_the_test_grounds_bots_lap_with_no_rescue() -> void:
	demo.get_node("Hud").hide()
	for driver: GriplinePathDriver in demo.find_children("Driver", "GriplinePathDriver", true, false):
		if driver.path == null:
			continue
		var has_lapped := func() -> bool: return driver.state[GriplineSlots.DRIVER_OUTPUT_LAPS] > 0.0
		await wait_until(has_lapped, 150.0, driver.personality + " laps")
		check(driver.state[GriplineSlots.DRIVER_OUTPUT_RESCUES] == 0.0, "it needs no rescue")
