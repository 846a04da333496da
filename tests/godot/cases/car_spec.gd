extends "../case.gd"
## GriplineCarSpec and GriplineTyre, as scripts and files use them.

const FIXTURE := "res://tests/fixtures/car-spec-v1.tres"
const TIR := "res://tests/fixtures/made_up.tir"
const SAVED := "res://saved_spec.tres"
## What the fixture holds, as a car file.
const TRACK_DAY := {
	"version": 1,
	"base": "coupe",
	"name": "track day",
	"body": {"mass_kg": 1400, "size_m": [1.9, 1.25, 4.4]},
	"tyres": "slick",
	"axles[0].wheel.pressure_pa": 190000,
	"axles[1].suspension.anti_roll_n_per_m": 16000,
	"engine": {"base": "turbo4", "limiter_rpm": 7000, "turbo": null},
	"gearbox.ratios": [3.2, 2.1, 1.5, 1.1],
	"drivetrain.layout": "all",
	"surfaces": {"oil": {"base": "ice", "id": 32, "grip_across": 0.05}},
}


func test_an_untouched_spec_is_its_base_car_and_each_slider_can_show_its_value() -> void:
	for model: String in PhysicsSim.get_catalogue().cars:
		var spec := _spec(model)
		check(spec.to_json() == _whole(model), model + " is unchanged", spec.get_error_message())
		for property: Dictionary in _fields(spec):
			var words: PackedStringArray = property.hint_string.split(",")
			# The steps suit vehicles that a person can sit in.
			if property.type == TYPE_FLOAT and not "radians_as_degrees" in words and model != "rc_car":
				var value: float = spec.get(property.name)
				var steps := (value - float(words[0])) / float(words[2])
				var is_shown := steps >= 0.0 and value <= float(words[1])
				check(is_shown and absf(steps - roundf(steps)) < 0.01, property.name + " fits", value)


func test_every_value_in_a_car_file_has_a_property() -> void:
	var spec := _spec("rally", {"surfaces/names": ["mud"], "axles/count": 3})
	var names := _fields(spec).map(func(it: Dictionary) -> String: return it.name)
	var paths := _leaves(JSON.parse_string(spec.to_json()), "", names)
	check("axles/2/wheel/radius_m" in paths and "surfaces/mud/cooling" in paths, "the car is whole")
	for path: String in paths:
		check(path in names or path == "version", path + " is in the inspector")


func test_the_first_format_opens_and_is_the_car_that_its_car_file_is() -> void:
	var spec: GriplineCarSpec = load(FIXTURE)
	var wanted := TRACK_DAY.merged({"description": spec.get("description")})
	check(spec.to_json() == _whole(JSON.stringify(wanted)), "the car", spec.get_error_message())
	check(_reloaded(spec).to_json() == spec.to_json(), "it survives saving")
	check(_stored_in(SAVED) == _stored_in(FIXTURE), "it is saved alike", _stored_in(SAVED))
	check(spec.duplicate().to_json() == spec.to_json(), "it survives copying")


func test_only_what_differs_is_stored_and_a_field_reverts_to_the_chosen_part() -> void:
	var spec := _spec("coupe", {"engine/base": "v8", "engine/limiter_rpm": 6000, "body/mass_kg": 900})
	var v8_rpm: float = _part("engines", "v8").limiter_rpm
	check(spec.property_get_revert("engine/limiter_rpm") == v8_rpm, "the limiter is the V8's")
	spec.set("engine/limiter_rpm", v8_rpm)
	spec.set("body/mass_kg", null)
	spec.set("axles/0/tyre/affinity", spec.get("axles/0/tyre/affinity"))
	spec.set("engine/torque_curve", spec.get("engine/torque_curve"))
	_reloaded(spec)
	var wanted := ["script", "base", "format_version", "engine/base"]
	check(_stored_in(SAVED) == wanted, "what is stored", _stored_in(SAVED))


func test_each_switch_gives_a_valid_car_and_turning_it_back_on_loses_nothing() -> void:
	for model: String in ["kart", "boxtruck"]:
		var spec := _spec(model)
		for property: Dictionary in _fields(spec):
			# These two make another kind of vehicle.
			var is_kind: bool = property.name.begins_with("motorcycle/") or "skid_" in property.name
			if ("/custom_" in property.name or "/has_" in property.name) and not is_kind:
				spec.set(property.name, true)
		check(spec.to_json() != "", model + " with every switch on", spec.get_error_message())
	var turbo := _spec("coupe", {"engine/turbo/spool_s": 2.0})
	check(_car(turbo).engine.turbo.spool_s == 2.0, "a value turns its switch on")
	turbo.set("engine/has_turbo", false)
	check(turbo.to_json() == _whole("coupe"), "off, it is the coupe")
	turbo.set("engine/has_turbo", true)
	check(_car(turbo).engine.turbo.spool_s == 2.0, "on again, it has its value")


func test_a_bad_value_is_named_and_kept_through_saving() -> void:
	var wrong := {
		"body/mass_kg": [0.5, "body.mass_kg is 0.5"],
		"body/mas_kg": [900.0, "body/mas_kg is not a field"],
		"aero/drag_area_m2": [INF, "must be finite"],
		"brakes/front_bias": ["much", "brakes.front_bias"],
		"gearbox/ratios": [PackedFloat64Array([1.0, 2.0]), "gearbox.ratios[1]"],
		"engine/base": ["v99", "v99"],
		"axles/count": [9, "from 1 to 8"],
		"tyres/tir": ["a.tir", "give a GriplineTyre"],
		"format_version": [2, "update the addon"],
		"base_file": ["res://absent.json", "absent.json"],
	}
	for path: String in wrong:
		var spec := _reloaded(_spec("coupe", {"steering/ratio": 9.0, path: wrong[path][0]}))
		check(spec.to_json() == "", path + " is refused")
		check(wrong[path][1] in spec.get_error_message(), path, spec.get_error_message())
		check(spec.get(path) == wrong[path][0], path + " is kept", spec.get(path))
		spec.set(path, {"format_version": 1, "base_file": ""}.get(path))
		check(spec.to_json() and _car(spec).steering.ratio == 9.0, path + ": the rest is kept")


func test_a_file_with_three_axles_is_a_base_and_the_count_can_change() -> void:
	var spec := GriplineCarSpec.new()
	spec.base_file = save("six.json", six_wheeler().to_utf8_buffer())
	check(spec.get("axles/count") == 3, "three axles", spec.get_error_message())
	for count: int in [2, 4]:
		spec.set("axles/count", count)
		spec.set("axles/%d/track_m" % (count - 1), 1.7)
		var axles: Array = _car(_reloaded(spec)).axles
		check(axles.size() == count and axles[-1].track_m == 1.7, "%d axles" % count)
	for model: String in PhysicsSim.get_catalogue().cars:
		if model != "motorbike":
			check(_car(_spec(model, {"axles/count": 4})).axles.size() == 4, model + " takes four")


func test_a_tir_file_is_read_in_any_encoding_and_travels_inside_the_spec() -> void:
	var text := FileAccess.get_file_as_string(TIR)
	var tyre := GriplineTyre.new()
	var wide := PackedByteArray([0xff, 0xfe]) + (text + "! é\u0007\n").to_utf16_buffer()
	check(tyre.read_file(save("wide.txt", wide)) == "" and "é" in tyre.text, "it reads UTF-16")
	var spec := _reloaded(_spec("coupe", {"tyres/tir": tyre, "axles/1/tyre/base": "road"}))
	check("FNOMIN = 4500" in _car(spec).axles[0].tyre.tir, "the front has it")
	check(_car(spec).axles[1].tyre.name == "road", "one axle's own choice wins")
	var broken := text.replace("FNOMIN = 4500", "FNOMIN = many")
	var refusal := tyre.read_file(save("broken.txt", broken.to_utf8_buffer()))
	check(refusal.begins_with("res://broken.txt: line 22"), "the file and the line", refusal)
	check("é" in tyre.text, "a refused file changes nothing")
	spec.get("tyres/tir").text = broken
	var message := spec.get_error_message()
	check(message.begins_with("tyres/tir: line 22"), "the spec hears of a change to it", message)


func test_a_tir_file_loads_from_a_pack_as_latin_1_or_utf_8() -> void:
	var bytes := FileAccess.get_file_as_bytes(TIR)
	var endings: Array[PackedByteArray] = [[0x21, 0xb0], [0x21, 0xc2, 0xb0]]
	for ending: PackedByteArray in endings:
		var tyre: GriplineTyre = load(pack(save("tyre%d.tir" % ending.size(), bytes + ending)))
		check(tyre.text.ends_with("\n!°"), "its last comment", tyre.text.right(4))
	var priced: GriplineTyre = load(save("priced.tir", bytes + PackedByteArray([0x21, 0x80])))
	check(priced.text.ends_with("\n!€"), "Windows-1252", priced.text.right(4))


func _spec(base: String, changes := {}) -> GriplineCarSpec:
	var spec := GriplineCarSpec.new()
	spec.base = base
	for path: String in changes:
		spec.set(path, changes[path])
	return spec


func _car(spec: GriplineCarSpec) -> Dictionary:
	check(spec.get_error_message() == "", "the car is valid", spec.get_error_message())
	return JSON.parse_string(spec.to_json())


func _whole(car: String) -> String:
	var sim := PhysicsSim.new()
	check(sim.load_car(car) == OK, "the car file is valid", sim.get_error_message())
	return sim.get_spec_json()


func _part(shelf: String, title: String) -> Dictionary:
	var is_it := func(entry: Dictionary) -> bool: return entry.name == title
	return JSON.parse_string(PhysicsSim.get_shelf(shelf).entries.filter(is_it)[0].json)


func _fields(spec: GriplineCarSpec) -> Array[Dictionary]:
	var is_shown := func(it: Dictionary) -> bool: return it.usage & PROPERTY_USAGE_EDITOR
	return spec.get_property_list().filter(is_shown)


## The paths in some JSON, each followed until it is one of [param names] or can go no further.
func _leaves(json: Variant, path: String, names: Array) -> Array[String]:
	var found: Array[String] = []
	if path in names or not (json is Dictionary or json is Array):
		found.append(path)
	else:
		for key: Variant in json if json is Dictionary else range(json.size()):
			found.append_array(_leaves(json[key], path.path_join(str(key)), names))
	return found


func _reloaded(spec: GriplineCarSpec) -> GriplineCarSpec:
	ResourceSaver.save(spec, SAVED)
	return ResourceLoader.load(SAVED, "", ResourceLoader.CACHE_MODE_IGNORE)


func _stored_in(path: String) -> Array:
	var lines := FileAccess.get_file_as_string(path).get_slice("[resource]\n", 1).split("\n", false)
	return Array(lines).map(func(line: String) -> String: return line.get_slice(" = ", 0))


func test_an_axles_edits_stay_with_it_as_others_come_and_go() -> void:
	var spec := GriplineCarSpec.new()
	spec.set("axles/1/suspension/anti_roll_n_per_m", 12345)
	for count: int in [4, 3, 2]:
		spec.set("axles/count", count)
		var axles: Array = JSON.parse_string(spec.duplicate().to_json()).axles
		check(axles.size() == count and axles[-1].suspension.anti_roll_n_per_m == 12345, "the last")
		check(axles[-2].suspension.anti_roll_n_per_m != 12345, "and no other")
