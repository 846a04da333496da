extends "../input_case.gd"
## GriplineTouchControls, under a player's car.

var _car := GriplinePlayerCar3D.new()
var _touch: GriplineTouchControls


static func needs_each_engine() -> bool:
	return false


func _ready() -> void:
	add_child(_car)
	_touch = _car.input.touch


func _exit_tree() -> void:
	Input.set_accelerometer(Vector3.ZERO)


func test_two_thumbs_drive_and_each_lets_go_by_itself() -> void:
	await wait(0.1)
	check(not _touch.visible, "it is hidden until the screen is touched")
	var slider := _touch.button_areas()["Steer"]
	set_finger(0, _middle("Go"), true)
	set_finger(1, slider.get_center(), true)
	# Half of the way to full steer, less the dead zone of 0.04.
	drag_finger(1, slider.get_center() + Vector2.LEFT * 0.19 * slider.size.x)
	await wait(2.0)
	check_near(_car.steer, -0.46 / 0.96, 1e-4, "the steer")
	check(_touch.visible and speed_mps(_car) > 4.0 and _car.position.x < -0.5, "it goes left")
	drag_finger(1, _middle("Brake"))
	await wait(0.05)
	check(_car.steer == 1.0 and _car.brake == 0.0, "a thumb that steers presses nothing")
	set_finger(1, _middle("Brake"), false)
	drag_finger(0, _middle("Brake"))
	await wait(0.05)
	check([_car.steer, _car.throttle, _car.brake] == [0.0, 0.0, 1.0], "the other slides to the brake")
	tap(KEY_F9)
	await wait(0.05)
	check(not _touch.visible and _car.brake == 0.0, "a key puts it away")


func test_no_pedal_sticks_over_a_pause_or_a_loss_of_focus() -> void:
	for what: int in [NOTIFICATION_PAUSED, NOTIFICATION_APPLICATION_FOCUS_OUT]:
		set_finger(0, _middle("Go"), true)
		await wait(0.05)
		check(_car.throttle == 1.0, "it is pressed")
		_touch.notification(what)
		await wait(0.05)
		check(_car.throttle == 0.0, "it is let go")
		set_finger(0, _middle("Go"), false)


func test_tilt_steers_at_any_lean_and_without_a_sensor_the_slider_stays() -> void:
	_touch.steering = GriplineTouchControls.Steering.TILT
	set_finger(0, _middle("Go"), true)
	await wait(0.1)
	check("Steer" in _touch.button_areas(), "there is no sensor")
	for lean_rad: float in [0.0, 1.0]:
		# The right-hand edge is down by half of the full tilt.
		var down := Vector3(sin(deg_to_rad(14.0)), -cos(deg_to_rad(14.0)), 0.0)
		Input.set_accelerometer(9.8 * down.rotated(Vector3.RIGHT, lean_rad))
		await wait(0.7)
		check_near(_car.steer, 0.46 / 0.96, 1e-3, "the steer")
	check(not "Steer" in _touch.button_areas(), "the slider has gone")
	set_finger(0, _middle("Go"), false)


func test_no_two_buttons_overlap_or_leave_the_screen_either_way_up() -> void:
	_touch.extra_buttons = ["View", "Pause", "Dodge"]
	_touch.set_anchors_preset(Control.PRESET_TOP_LEFT)
	for screen: Vector2 in [Vector2(1280, 720), Vector2(1024, 768), Vector2(720, 1600)]:
		_touch.size = screen
		var areas := _touch.button_areas().values()
		for area: Rect2 in areas:
			check(Rect2(Vector2.ZERO, screen).encloses(area), "it is on the screen", [screen, area])
			check(areas.filter(area.intersects).size() == 1, "it is alone", [screen, area])


func _middle(title: String) -> Vector2:
	return _touch.button_areas()[title].get_center()
