extends "../case.gd"
## PhysicsSim.step, on the recorded drive.

const DRIVE := "res://tests/fixtures/drive.f32"
const DRIVE_HASH := "res://tests/fixtures/drive.hash"
## 64-bit FNV-1a. The offset is 0xCBF29CE484222325, as a signed number.
const FNV_OFFSET := -3750763034362895579
const FNV_PRIME := 0x100000001B3
const DT := 1.0 / 60.0

var _drive := FileAccess.get_file_as_bytes(DRIVE).to_float32_array()
var _sim := PhysicsSim.new()


func _init() -> void:
	_sim.load_car("rally")


func test_the_recorded_drive_gives_the_same_bits_as_in_rust() -> void:
	_check_drive()


func test_the_drive_on_shared_ground_gives_the_same_bits_as_in_rust() -> void:
	var ground := GriplineGround.new()
	var pieces := FileAccess.get_file_as_string("res://tests/fixtures/ground.jsonl")
	for piece: String in pieces.split("\n", false):
		check(ground.add(piece, [], [], []) > 0, "a piece is added", ground.get_error_message())
	check(ground.add({"shape": "cone"}, [], [], []) == 0, "a bad piece is refused")
	check_refusal(ground, "INVALID_DATA", "cone")
	_sim.set_ground(ground)
	_drive = FileAccess.get_file_as_bytes("res://tests/fixtures/ground.f32").to_float32_array()
	_check_drive("res://tests/fixtures/ground.hash")


func test_a_bad_step_gets_a_status_a_message_and_zeros_and_changes_nothing() -> void:
	var good := _drive.slice(1, 1 + _sim.get_input_count())
	var names: Array = _sim.describe().inputs
	for slot: int in [GriplineSlots.INPUT_THROTTLE, GriplineSlots.INPUT_VELOCITY_Y]:
		for value: float in [NAN, INF, -INF]:
			var spoilt := good.duplicate()
			spoilt[slot] = value
			_check_refused(spoilt, DT, "INVALID_INPUT", names[slot])
	var unturned := good.duplicate()
	for part: int in 4:
		unturned[GriplineSlots.INPUT_ORIENTATION_X + part] = 0.0
	_check_refused(unturned, DT, "INVALID_INPUT", "quaternion")
	_check_refused(good.slice(0, -1), DT, "SHORT_INPUT", "needs 54")
	_check_refused(PackedFloat32Array(), DT, "SHORT_INPUT", "needs 54")
	for dt: float in [0.0, 10.0, -DT, NAN, 1e300]:
		_check_refused(good, dt, "INVALID_TIME_STEP", "dt is")
	check(_sim.reset(NAN) != OK and "speed" in _sim.get_error_message(), "NaN is no speed")
	check(_sim.load_car('{"version": 1,') != OK, "broken JSON is refused")
	_check_drive()
	check(_sim.get_status() == OK and _sim.get_error_message() == "", "a good step clears it")


func test_a_car_and_a_match_freed_through_the_c_functions_are_refused_in_gdscript() -> void:
	var other := PhysicsSim.new()
	var game := Match.new()
	OS.set_environment("GRIPLINE_MATCH_TO_FREE", str(game.get_handle()))
	OS.set_environment("GRIPLINE_SIM_TO_FREE", str(_sim.get_handle()))
	GDExtensionManager.load_extension("res://tests/probe/free_handle.gdextension")
	var inputs := _drive.slice(1, 1 + other.get_input_count())
	check(_sim.step(inputs, DT).is_empty(), "there are no outputs")
	check(_sim.get_status_name() == "INVALID_HANDLE", "the status", _sim.get_status_name())
	check(_sim.describe().is_empty(), "there is no description")
	check(game.tick([]) != OK and game.get_status_name() == "INVALID_HANDLE", "the match is gone")
	check(other.step(inputs, DT)[GriplineSlots.OUTPUT_RPM] > 0.0, "another car still steps")


func test_a_car_may_be_made_and_stepped_on_another_thread() -> void:
	var thread := Thread.new()
	thread.start(
		func() -> void:
			_sim = PhysicsSim.new()
			_sim.load_car("rally")
			_check_drive()
	)
	thread.wait_to_finish()


func _check_drive(hash_file := DRIVE_HASH) -> void:
	var stride := 1 + _sim.get_input_count()
	var digest := FNV_OFFSET
	for first: int in range(0, _drive.size(), stride):
		var outputs := _sim.step(_drive.slice(first + 1, first + stride), _drive[first])
		for byte: int in outputs.to_byte_array():
			digest = (digest ^ byte) * FNV_PRIME
	var found := String.num_uint64(digest, 16).lpad(16, "0")
	check(found == FileAccess.get_file_as_string(hash_file).strip_edges(), "the hash", found)


func _check_refused(inputs: PackedFloat32Array, dt: float, status: String, words: String) -> void:
	var outputs := _sim.step(inputs, dt)
	check(outputs.count(0.0) == _sim.get_output_count(), words + ": the outputs are zero")
	check(_sim.get_status() != OK, words + ": the status is not 0")
	check_refusal(_sim, status, words)
