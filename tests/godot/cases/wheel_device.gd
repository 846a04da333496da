extends "../case.gd"
## WheelDevice. Past each test's first check, it needs tests/wheel/mock.c loaded.

const WheelDriver := preload("../wheel_driver.gd")
const FIXTURE := "res://tests/fixtures/wheel-v1.json"
const AT_REST := "32768 255 255 255"

var _mock := OS.get_environment("MOCK_WHEEL")
var _wheel := WheelDevice.new()


func _init() -> void:
	add_child(_wheel)


func test_a_wheel_drives_a_car_whose_torque_centres_it() -> void:
	if not _plug_in():
		return
	_wheel.close()
	add_ground()
	DirAccess.copy_absolute(FIXTURE, "user://wheel.json")
	var driver := WheelDriver.new()
	driver.car = add_car("coupe")
	add_child(driver)
	DirAccess.remove_absolute("user://wheel.json")
	_set_mock("state", "36000 255 0 255")
	await wait(3.0)
	check(driver.car.position.x > 0.2, "it drives to the right", driver.car.position)
	check(_motor() < -0.02, "the rim pulls to the left", _motor())
	_set_mock("fault", "unplugged")
	await wait(0.1)
	check(driver.car.throttle == 0.0 and driver.car.steer == 0.0, "unplugged, it lets go")
	check(not driver.wheel.is_attached(), "it says so")
	check_refusal(driver.wheel, "NO_DEVICE", "unplugged")


func test_the_force_ends_with_a_pause_and_with_the_node() -> void:
	if not _plug_in():
		return
	_push("at first")
	get_tree().paused = true
	_wheel.send_torque(5.0, 0.01)
	check(_motor() == 0.0 and _wheel.get_force() == 0.0, "a paused wheel is still", _motor())
	get_tree().paused = false
	_push("after a pause")
	process_mode = Node.PROCESS_MODE_DISABLED
	check(_motor() == 0.0, "a disabled wheel is still", _motor())
	process_mode = Node.PROCESS_MODE_INHERIT
	_push("once enabled")
	remove_child(_wheel)
	check(_motor() == 0.0, "it is still once it leaves the tree", _motor())
	_push("outside the tree")
	_wheel.free()
	check(_motor() == 0.0, "a freed wheel is still", _motor())


func test_a_learnt_calibration_is_saved_and_opened_again() -> void:
	if not _plug_in():
		return
	check(WheelDevice.list_devices()[0].name == _wheel.describe().name, "the wheel is listed first")
	check("handbrake" in WheelDevice.get_instructions(), "the handbrake can be learnt")
	_wheel.learn("handbrake")
	_set_mock("state", AT_REST + " 0 0 2")
	_wheel.poll()
	check(_wheel.finish_learning() == OK and _wheel.change({"gain": 2}) == OK, "it learns")
	for _time: int in 2:
		check(_wheel.save_calibration("res://wheel.json") == OK, "it saves, and saves over that")
	var stored := JSON.stringify(JSON.parse_string(JSON.stringify(_wheel.get_calibration())))
	for source: Variant in ["res://wheel.json", stored, _wheel.get_calibration()]:
		_wheel.open("Mock Wheel")
		check(_wheel.calibrate(source) == OK, "it opens", _wheel.get_error_message())
		_wheel.poll()
		check(_wheel.get_handbrake() == 1.0 and _wheel.is_button_down(1), "the button is kept")
		check(_wheel.get_controls()[GriplineSlots.INPUT_HANDBRAKE] == 1.0, "it is in its slot")
	_wheel.send_torque(6.0, 1.0)
	check_near(_wheel.get_clipping(), 1.0 - exp(-1.0), 0.001, "the gain is kept, and clips")
	check(_wheel.get_axes()[1] == 1.0 and not _wheel.is_button_down(-1), "the raw state is read")


func test_a_bad_calibration_or_no_permission_is_explained() -> void:
	if not _plug_in():
		return
	_wheel.calibrate(save("loud.json", '{"version": 1, "gain": 9}'.to_utf8_buffer()))
	check_refusal(_wheel, "INVALID_DATA", "loud.json: gain is 9")
	_wheel.change({"smoothing_s": NAN})
	check_refusal(_wheel, "INVALID_DATA", "smoothing_s")
	_wheel.save_calibration("res://absent/wheel.json")
	check_refusal(_wheel, "IO", "absent/wheel.json")
	_set_mock("fault", "forbidden")
	_wheel.open("")
	check_refusal(_wheel, "PERMISSION_DENIED", "udev")
	check(_wheel.poll() != OK and _wheel.get_steer() == 0.0, "a closed wheel reads zero")


## Returns false if there is no mock.
func _plug_in() -> bool:
	_wheel.open("nonesuch")
	check_refusal(_wheel, "NO_DEVICE", '"nonesuch"')
	if _mock.is_empty():
		print("skip   most of the next test needs the mock wheel")
		return false
	_set_mock("fault", "")
	_set_mock("state", AT_REST)
	check(_wheel.open("") == OK and _wheel.calibrate(FIXTURE) == OK, "the mock wheel opens")
	return true


func _push(when: String) -> void:
	_wheel.send_torque(5.0, 0.01)
	check_near(_motor(), 0.5, 0.001, "the motor pushes " + when)


func _set_mock(file: String, text: String) -> void:
	FileAccess.open(_mock.path_join(file), FileAccess.WRITE).store_string(text)


func _motor() -> float:
	return FileAccess.get_file_as_string(_mock.path_join("motor")).get_slice(" ", 0).to_float()
