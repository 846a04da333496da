extends "../case.gd"
## The Match class.

const RACE := "res://tests/fixtures/match-v1.json"
const RECORDED_TICKS := 4800
const NO_CONTROLS: PackedFloat32Array = []
const PAIR := {"venue": "oval", "seats": [{"name": "Auk"}, {"car": "kart", "driver": "racer"}]}

var _game := Match.new()
var _controls := PackedFloat32Array()


func _init() -> void:
	_controls.resize(GriplineSlots.CONTROL_INPUT_STRIDE)
	_controls[GriplineSlots.CONTROL_INPUT_THROTTLE] = 1.0
	_controls[GriplineSlots.CONTROL_INPUT_STEER] = 0.1


func test_the_recorded_race_and_derby_give_the_same_hashes_as_in_rust() -> void:
	for fixture: String in ["res://tests/fixtures/match", "res://tests/fixtures/derby"]:
		check(_game.set_up(fixture + "-v1.json") == OK, "it is set up", _game.get_error_message())
		for _tick: int in RECORDED_TICKS:
			_game.tick(_controls)
		var wanted := FileAccess.get_file_as_string(fixture + ".hash").strip_edges()
		check(_game.get_hash() == wanted, fixture + "'s hash", _game.get_hash())
		check(_game.get_results().hash == wanted, fixture + "'s results' hash")


func test_the_recorded_matches_under_solid_contact_give_the_same_hashes_as_in_rust() -> void:
	for title: String in ["hills", "ramps", "mesh", "vehicles"]:
		var fixture := "res://tests/fixtures/" + title
		check(_game.set_up(fixture + "-v1.json") == OK, title, _game.get_error_message())
		for _tick: int in RECORDED_TICKS:
			_game.tick(_controls)
		var wanted := FileAccess.get_file_as_string(fixture + ".hash").strip_edges()
		check(_game.get_hash() == wanted, title + "'s hash", _game.get_hash())


func test_a_file_its_text_and_its_dictionary_run_alike_in_frames_of_any_length() -> void:
	var text := FileAccess.get_file_as_string(RACE)
	var frames := {1: RACE, 30: text, 144: JSON.parse_string(text)}
	var hashes := {}
	for rate_hz: int in frames:
		check(_game.set_up(frames[rate_hz]) == OK, "it is set up", _game.get_error_message())
		for _frame: int in 3 * rate_hz:
			_game.advance(_controls, 1.0 / rate_hz)
		var state := _game.read(GriplineSlots.RECORD_KIND_STATE)
		check(state[GriplineSlots.STATE_OUTPUT_TICK] == 360.0, "3 s are 360 ticks", state)
		hashes[_game.get_hash()] = rate_hz
	check(hashes.size() == 1, "there is one hash", hashes)


func test_events_come_once_and_the_same_as_dictionaries_or_as_records() -> void:
	const STRIDE := GriplineSlots.MATCH_EVENT_OUTPUT_STRIDE
	var twin := Match.new()
	for game: Match in [_game, twin]:
		game.set_up(RACE)
		game.advance(_controls, 10.0)
	var events := _game.take_events()
	var records := twin.read(GriplineSlots.RECORD_KIND_EVENTS)
	check(records.size() == events.size() * STRIDE, "there are as many")
	for index: int in events.size():
		var event := events[index]
		var slots := PackedFloat32Array()
		for field: Variant in event.values():
			if field is Vector3:
				slots.append_array([field.x, field.y, field.z])
			elif not field is String:
				slots.append(field)
		var record := records.slice(index * STRIDE, index * STRIDE + slots.size())
		check(slots == record, "alike", [slots, record])
	var names := events.map(func(event: Dictionary) -> String: return event.name)
	check(names[0] == "countdown" and "go" in names and "impact" in names, "the names", names)
	check(_game.take_events().is_empty() and twin.take_events().is_empty(), "none comes twice")


func test_a_description_and_results_hold_godots_own_types() -> void:
	var circuit := {"base": "oval", "sectors_m": [100, 200, 300]}
	_game.set_up(PAIR.merged({"venue": {"circuit": circuit}}, true))
	var described := _game.describe()
	var kart := PhysicsSim.new()
	kart.load_car("kart")
	var hub: Vector3 = kart.describe().wheels[3].rest_position
	check(described.seats[1].car.wheels[3].rest_position == hub, "a car is as a hosted one")
	check(described.seats[1].car.size_m is Vector3, "a size is a vector")
	check(described.circuit.sectors_m is Array, "three sectors' ends are no vector")
	check(JSON.parse_string(_game.get_spec_json(1)).name == "kart", "a seat's whole car")
	check(_game.get_spec_json(2) + _game.get_spec_json(-1) == "", "no other seat has one")
	var results := _game.get_results()
	check(results.phase == "countdown" and results.winner == null, "nobody has won", results)
	check(results.cars[0].name == "Auk" and results.cars[1].position == 2, "the grid", results)


func test_commands_take_vectors_and_answer_with_what_they_made() -> void:
	check(_game.command({"command": "spawn", "position": Vector3(5, 0, -7)}) == 0, "seat 0")
	check(_game.command('{"command": "spawn", "position": [50, 7]}') == 1, "seat 1")
	var wall := PackedVector2Array([Vector2(0, 20), Vector2(10, 20)])
	check(_game.command({"command": "add_wall", "points": wall}) == 1, "the wall's id")
	_controls[GriplineSlots.CONTROL_INPUT_STEER] = 0.0
	_game.advance(_controls, 4.0)
	var hits := _game.take_events().filter(func(it: Dictionary) -> bool: return it.name == "impact")
	check(hits.size() > 0 and hits[0].seat == 0 and hits[0].other_seat == -1, "a car hits it", hits)
	check_near(hits[0].position.z, -20.0, 0.3, "north on the map is -Z")


func test_what_is_bad_is_refused_by_name_and_changes_nothing() -> void:
	_game.set_up(PAIR)
	_game.advance(_controls, 4.0)
	var before := _game.get_hash()
	var setups := {
		"version": '{"venue": "oval"}',
		"line 2": '{"version": 1,\n"version": 1}',
		"object": null,
		"seats[0]": {"seats": [{"car": "barge"}]},
		"laps": PAIR.merged({"rules": {"laps": NAN}}),
		"skill": {"seats": [{"skill": Color.RED}]},
	}
	for words: String in setups:
		check(_game.set_up(setups[words]) != OK, words + " is refused")
		check_refusal(_game, "INVALID_DATA", words)
	check(_game.command({"command": "respawn", "seat": 2}) == -1, "a bad command answers -1")
	check_refusal(_game, "INVALID_DATA", "seat is 2")
	_game.advance(NO_CONTROLS, -1.0)
	check_refusal(_game, "INVALID_TIME_STEP", "dt is")
	_controls[GriplineSlots.CONTROL_INPUT_STEER] = NAN
	_game.tick(_controls)
	check_refusal(_game, "INVALID_INPUT", "steer")
	for kind: int in [-1, 99]:
		check(_game.read(kind).is_empty(), "an unknown kind has no records")
		check_refusal(_game, "INVALID_INPUT", str(kind))
	check(_game.get_hash() == before, "the match is as it was")
	check(_game.tick(NO_CONTROLS) == OK and _game.get_error_message() == "", "a good tick clears it")
