extends "../mode_case.gd"
## A steering wheel in the demo. Most of it needs tests/wheel/mock.c loaded.

const FIXTURE := "res://tests/fixtures/wheel-v1.json"
const AT_REST := "32768 255 255 255"
const DRIVING_RIGHT := "35000 255 0 255"

var _mock := OS.get_environment("MOCK_WHEEL")


func title() -> String:
	return "Free drive"


func _exit_tree() -> void:
	DirAccess.remove_absolute(Settings.file())
	Settings.read()


func test_a_wheel_is_picked_and_calibrated_in_the_settings_and_goes_slack_on_pause() -> void:
	Settings.put("wheel", "nonesuch")
	var menu := _open_menu()
	await wait(0.05)
	check("nonesuch" in menu._about.text and not row(menu, "Gain").visible, "a missing wheel")
	if not _has_mock():
		_close_menus()
		return
	tap(KEY_RIGHT)
	tap(KEY_RIGHT)
	await _move(AT_REST)
	check(Settings.value("wheel") == "Mock Wheel" and row(menu, "Gain").visible, "it is picked")
	await _learn(menu, "Brake", [])
	check(not Rig.is_learnt("brake") and "learnt." not in menu._about.text, "nothing moved")
	await _learn(menu, "Throttle", ["32768 255 0 255", AT_REST])
	await _learn(menu, "Shift Up", [AT_REST + " 0 0 16", AT_REST])
	press_by_keys(menu, "Try the force")
	await wait(0.2)
	check(_motor() > 0.1, "the trial turns it to the right", _motor())
	await wait(0.5)
	check(_motor() == 0.0, "and ends", _motor())
	row(menu, "Gain").nudge(60)
	# A rim with less range than the car's own wheel would be geared up.
	row(menu, "Range").nudge(13)
	Settings.read()
	check(Rig.is_learnt("throttle") and Rig.value("gain") == 4.0, "it is all kept in the file")
	_close_menus()
	var car: GriplineCar3D = scene.get_node("Car")
	await _move(DRIVING_RIGHT)
	await wait(3.0)
	var rim_rad := car.outputs[GriplineSlots.OUTPUT_STEERING_WHEEL_RAD]
	check_near(rim_rad, Rig.wheel.get_angle_rad(), 0.01, "the car's wheel is where the rim is")
	check(speed_mps(car) > 5.0 and _motor() < -0.05, "it drives, and pulls back", _motor())
	menu = _open_menu()
	check(_motor() == 0.0, "a pause takes the force away", _motor())
	await wait(0.05)
	check(row(menu, "Clipping").get_child(1).text.to_int() > 10, "four times the gain has clipped")
	_close_menus()


func test_a_wheel_drives_a_race_with_force_only_while_it_is_on() -> void:
	check(not Rig.wheel.is_attached(), "no wheel is used unless it is picked")
	if not _has_mock():
		return
	var calibration: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(FIXTURE))
	Settings.put("calibrations", {"Mock Wheel": calibration})
	Settings.put("wheel", "Mock Wheel")
	open("Race")
	choose({"Opponents": 0})
	await _move(DRIVING_RIGHT)
	await wait(0.5)
	check(_motor() == 0.0, "it is slack in the lobby", _motor())
	tap(KEY_ENTER)
	scene.contest.game.advance([], 3.0)
	await wait(1.5)
	check(scene.player.linear_velocity.length() > 3.0 and _motor() < -0.01, "it drives", _motor())
	pause()
	await wait(0.05)
	check(_motor() == 0.0, "it is slack in a pause", _motor())
	tap(KEY_ESCAPE)
	_set_mock("fault", "unplugged")
	await hold([KEY_A], 0.1)
	check(scene.player.steer == -1.0 and scene.player.throttle == 0.0, "unplugged, the keys drive")
	_set_mock("fault", "")


func _has_mock() -> bool:
	if _mock.is_empty():
		print("skip   most of the next test needs the mock wheel")
	else:
		_set_mock("fault", "")
	return not _mock.is_empty()


func _open_menu() -> Control:
	tap(KEY_ESCAPE)
	press_by_keys(scene.get_node("Hud/Middle/Pause"), "Settings")
	var screen := get_tree().root.get_node("SettingsScreen")
	press_by_keys(screen.menu, "Steering wheel")
	return screen.wheel_menu


func _close_menus() -> void:
	for _menu: int in 3:
		tap(KEY_ESCAPE)
	check(not get_tree().paused, "Escape closes each menu in turn")


func _learn(menu: Control, control: String, states: Array[String]) -> void:
	press_by_keys(menu, control)
	await wait(0.05)
	for state: String in states:
		await _move(state)
	tap_button(JOY_BUTTON_B)
	check(menu.learning != "", "the wheel's own buttons do not work the menu meanwhile")
	tap(KEY_ENTER)


func _move(state: String) -> void:
	_set_mock("state", state)
	await wait(0.05)


func _set_mock(file: String, text: String) -> void:
	FileAccess.open(_mock.path_join(file), FileAccess.WRITE).store_string(text)


func _motor() -> float:
	return FileAccess.get_file_as_string(_mock.path_join("motor")).get_slice(" ", 0).to_float()
