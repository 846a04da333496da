extends "../demo_case.gd"
## The demo's garage.

const Menu := preload("res://addons/gripline/garage/menu.gd")

var _garage: Control = demo.get_node("Hud/Garage")


func test_the_keyboard_fits_every_car_and_part_while_driving() -> void:
	await hold([KEY_W], 2.0)
	tap(KEY_G)
	set_keys([KEY_W], true)
	for shelf: String in Menu.SHELVES.values():
		var unseen: PackedStringArray = PhysicsSim.get_catalogue()[shelf]
		for _turn: int in unseen.size():
			tap(KEY_RIGHT)
			await wait(0.05)
			var part := Menu.fitted(spec(), shelf)
			unseen.remove_at(unseen.find(part.name))
			check(speed_mps(car) > 4.0, "it drives on with " + part.name, speed_mps(car))
		check(unseen.is_empty(), "all the %s are offered" % shelf, unseen)
		tap(KEY_DOWN)
	set_keys([KEY_W], false)


func test_the_arrows_drive_only_while_the_garage_is_closed() -> void:
	await hold([KEY_UP], 0.1)
	check(car.throttle == 1.0, "up is the throttle")
	tap(KEY_G)
	await hold([KEY_UP], 0.1)
	check(_garage.visible and car.throttle == 0.0, "up is the garage's")
	tap(KEY_G)
	check(not _garage.visible, "G closes it")


func test_a_pad_works_every_slider_and_switch_and_a_new_car_keeps_the_weather() -> void:
	var stock := spec()
	tap_button(JOY_BUTTON_DPAD_DOWN)
	for _row: int in Menu.SHELVES.size():
		tap_button(JOY_BUTTON_DPAD_DOWN)
	for _row: int in Menu.SLIDERS.size() + Menu.SWITCHES.size():
		tap_button(JOY_BUTTON_DPAD_RIGHT)
		tap_button(JOY_BUTTON_DPAD_DOWN)
	var now := spec()
	check(car.mass > stock.body.mass_kg, "the mass")
	for axle: int in 2:
		var spring: float = now.axles[axle].suspension.spring_n_per_m
		check(spring > stock.axles[axle].suspension.spring_n_per_m, "the springs")
	check(now.brakes.front_bias > stock.brakes.front_bias, "the brake bias")
	check(now.conditions.air_c > stock.conditions.air_c, "the air")
	check(now.conditions.road_c > stock.conditions.road_c, "the road")
	check(
		not (now.conditions.heat or now.conditions.pressure or now.conditions.wear), "the effects"
	)
	check(now.assists == stock.assists, "the d-pad leaves the assists alone")
	tap_button(JOY_BUTTON_Y)
	check(car.car != stock.name and spec().conditions == now.conditions, "the weather is kept")


func test_no_slider_reaches_a_bad_car() -> void:
	tap(KEY_G)
	for model: String in PhysicsSim.get_catalogue().cars:
		_garage.Placing.swap(car, model)
		for title: String in Menu.SLIDERS:
			var slider: HSlider = _widget(title)
			for end: float in [slider.min_value, slider.max_value]:
				slider.value = end
				check(car.sim.get_status() == OK, model + ": " + title, car.sim.get_error_message())
				check_near(slider.value, end, 1e-4 * absf(end), model + ": " + title)


func test_the_mouse_works_a_menu_a_slider_a_switch_and_the_pit_stop() -> void:
	car.respawn(Transform3D.IDENTITY, 25.0)
	tap(KEY_G)
	await hold([KEY_SPACE], 1.0)
	var wear := car.wheel_output(2, GriplineSlots.WHEEL_OUTPUT_WEAR)
	_click_on("Pit stop")
	await wait(0.05)
	check(car.wheel_output(2, GriplineSlots.WHEEL_OUTPUT_WEAR) < 0.2 * wear, "the tyres are new")
	var mass_kg := car.mass
	_click_on("Mass")
	check_near(car.mass / mass_kg, 1.3, 0.05, "the middle of the slider")
	_click_on("Wear effect")
	check(not spec().conditions.wear, "the switch")
	_click_on("Engine")
	var list: PopupMenu = _widget("Engine").get_popup()
	check(list.visible, "the list opens")
	list.index_pressed.emit(0)
	check(spec().engine.name == PhysicsSim.get_catalogue().engines[0], "its first engine is fitted")


func _widget(title: String) -> Control:
	return _garage.find_child(title, true, false).get_child(1)


func _click_on(title: String) -> void:
	click(_widget(title).get_global_rect().get_center())
