extends "../case.gd"
## Choosing, changing and describing a car.

const HEAVY := '{\r\n"version": 1, "base": "coupe", "body": {"mass_kg": 1777}}\r\n'

var _sim := PhysicsSim.new()


func test_a_description_holds_godots_own_types() -> void:
	_sim.load_car("coupe")
	var described := _sim.describe()
	var spec: Dictionary = JSON.parse_string(_sim.get_spec_json())
	check(described.mass_kg == spec.body.mass_kg, "the mass")
	check(described.inertia_kgm2 is Vector3 and described.gears is int, "vectors and counts")
	check_near(described.wheels[0].ray_origin.z, -spec.axles[0].ahead_m, 1e-6, "the first ray")
	check(described.inputs.size() == _sim.get_input_count(), "every input has a name")
	check(described.outputs.find("rpm") == GriplineSlots.OUTPUT_RPM, "the rpm's slot")


func test_a_car_loads_from_text_and_from_a_file_as_an_editor_saves_it() -> void:
	var encodings := {
		"plain.json": HEAVY.to_utf8_buffer(),
		"with a märk.JSON": PackedByteArray([0xEF, 0xBB, 0xBF]) + HEAVY.to_utf8_buffer(),
		"wide.json": PackedByteArray([0xFF, 0xFE]) + HEAVY.to_utf16_buffer(),
	}
	var sources: Array[String] = [HEAVY]
	for file: String in encodings:
		sources.append(save(file, encodings[file]))
		sources.append(pack(sources[-1]))
	for source: String in sources:
		var sim := PhysicsSim.new()
		check(sim.load_car(source) == OK, source, sim.get_error_message())
		check(sim.describe().mass_kg == 1777.0, source + " gives its mass")


func test_a_car_file_finds_its_tyre_file_beside_it() -> void:
	save("bad.tir", "[MODEL]".to_utf8_buffer())
	var car := '{"version": 1, "base": "coupe", "tyres": {"tir_file": "bad.tir"}}'
	_sim.load_car(save("shod.json", car.to_utf8_buffer()))
	_check_refused("INVALID_DATA", "bad.tir")


func test_a_bad_car_is_refused_by_name_and_the_old_one_stays() -> void:
	_sim.load_car("no such car")
	_check_refused("INVALID_DATA", "coupe")
	_sim.load_car("res://missing.json")
	_check_refused("IO", "res://missing.json")
	var broken := save("broken.json", '{\n"version": 1,,\n}'.to_utf8_buffer())
	for source: String in [broken, pack(broken)]:
		_sim.load_car(source)
		_check_refused("INVALID_DATA", "broken.json")
		_check_refused("INVALID_DATA", "line 2")
	_sim.load_car(pack(save("huge.json", (HEAVY + " ".repeat(1 << 20)).to_utf8_buffer())))
	_check_refused("INVALID_DATA", "limit")


func test_changes_take_godots_own_types() -> void:
	var status := (
		_sim
		. change_car(
			{
				&"body": {"size_m": Vector3(2.0, 1.5, 4.0), "mass_kg": 1300},
				"assists.shifting": &"sequential",
				"gearbox.ratios": PackedFloat32Array([3.0, 2.0, 1.0]),
			}
		)
	)
	check(status == OK, "the change is taken", _sim.get_error_message())
	check(_sim.describe().size_m == Vector3(2.0, 1.5, 4.0), "the size")
	check(_sim.describe().gears == 3, "the gears")
	_sim.change_car('{"body.mass_kg": 1350}')
	check(_sim.describe().mass_kg == 1350.0, "JSON text changes it too")


func test_a_bad_change_is_refused_by_name_and_the_old_car_stays() -> void:
	for value: Variant in [NAN, INF, -5, "heavy", Color.RED, self]:
		_sim.change_car({"body.mass_kg": value})
		_check_refused("INVALID_DATA", "mass_kg")
	for changes: Variant in [null, 3, [1]]:
		_sim.change_car(changes)
		_check_refused("INVALID_DATA", "object")
	var endless := {}
	endless.body = endless
	_sim.change_car(endless)
	_check_refused("INVALID_DATA", "deep")
	endless.clear()


func test_a_shelf_gives_its_key_and_each_entrys_description_and_text() -> void:
	var cars := PhysicsSim.get_shelf("cars")
	check(cars.key == "base" and PhysicsSim.get_shelf("surfaces").key == null, "the keys")
	check(cars.entries.size() == 28, "there are 28 vehicles", cars.entries.size())
	for entry: Dictionary in cars.entries:
		check(_sim.load_car(entry.json) == OK and _sim.describe().name == entry.name, entry.name)
		check(entry.description != "" and entry.description in entry.json, "its description")
	Engine.print_error_messages = false
	check(PhysicsSim.get_shelf("hats").is_empty(), "an unknown shelf is empty")
	Engine.print_error_messages = true


func _check_refused(status: String, words: String) -> void:
	check_refusal(_sim, status, words)
	check(_sim.get_spec_json() == PhysicsSim.new().get_spec_json(), words + ": the car stays")
