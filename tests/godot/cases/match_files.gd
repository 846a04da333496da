extends "../case.gd"
## Circuits, arenas and cars from files, on disk and in a pack as an exported game has them.

const RADIUS_M := 100.0
const METRES_PER_DEGREE := 111_000.0
const HEAVY := {"version": 1, "base": "coupe", "body": {"mass_kg": 1777}}

var _game := Match.new()


func test_a_circuit_loads_from_json_csv_and_geojson_wherever_it_lies() -> void:
	var files := {"ring.json": _json(), "ring.CSV": _csv(), "ring.geojson": _geojson()}
	for file: String in files:
		var on_disk := save(file, files[file])
		FileAccess.open("user://" + file, FileAccess.WRITE).store_buffer(files[file])
		for path: String in [on_disk, pack(on_disk), "user://" + file, file]:
			for venue: Variant in [path, {"circuit": {"base": path, "reversed": true}}]:
				_game.set_up({"venue": venue, "seats": [{}]})
				check(_game.get_status() == OK, path, _game.get_error_message())
				_check_ring(path)
		DirAccess.remove_absolute("user://" + file)


func test_a_set_up_finds_the_files_beside_it_and_they_find_theirs() -> void:
	var files := {
		"outer.json": {"base": "inner.csv", "name": "ring"},
		"heavy.json": HEAVY,
		"long.json":
		{
			"version": 1,
			"base": "heavy.json",
			"body.size_m": [1.8, 1.3, 5],
			"axles[0].wheel.pressure_pa": 300_000,
		},
		"race.json":
		{
			"version": 1,
			"venue": "outer.json",
			"seats": [{"car": "long.json"}, {"car": {"base": "heavy.json", "engine": "v8"}}],
		},
	}
	var paths: Array[String] = [save("inner.csv", _csv())]
	for file: String in files:
		paths.append(save(file, JSON.stringify(files[file]).to_utf8_buffer()))
	var hashes := []
	for is_packed: bool in [false, true]:
		if is_packed:
			paths.assign(paths.map(_move_to_a_pack))
		check(_game.set_up(paths[-1]) == OK, paths[-1], _game.get_error_message())
		_check_ring(paths[-1])
		var seats: Array = _game.describe().seats
		check(seats[0].car.mass_kg == 1777.0 and seats[0].car.size_m.z == 5.0, "the first car")
		check(JSON.parse_string(_game.get_spec_json(1)).engine.name == "v8", "the second's engine")
		check(_game.command({"command": "spawn", "car": paths[2]}) == 2, "a command names a file")
		_game.advance([], 4.0)
		hashes.append(_game.get_hash())
	check(hashes[0] == hashes[1], "it runs alike from a pack")


func test_an_arena_loads_by_name_or_from_files_wherever_they_lie() -> void:
	const PAIR := [{"count": 2}]
	_game.set_up({"venue": "quarry", "seats": PAIR})
	check(_game.describe().mode == "derby", "by name", _game.get_error_message())
	var files := {
		"pit.json": {"base": "small.json", "name": "", "pillars": [{"position": [3, 4], "radius_m": 1}]},
		"small.json": {"base": "bowl", "radius_m": 33},
	}
	for file: String in files:
		var bytes := JSON.stringify(files[file]).to_utf8_buffer()
		pack(save(file, bytes))
		FileAccess.open("user://" + file, FileAccess.WRITE).store_buffer(bytes)
	for path: String in ["res://pit.json", "res://packed/pit.json", "user://pit.json"]:
		for given: Variant in [path, {"base": path, "surface": "sand"}]:
			_game.set_up({"venue": {"arena": given}, "seats": PAIR})
			check(_game.get_status() == OK, path, _game.get_error_message())
			var arena: Dictionary = _game.describe().arena
			check(arena.name == "pit" and arena.radius_m == 33.0, path + " and its base", arena)
			check(arena.pillars[0].position == Vector2(3, 4), "a position is on the map")
	for file: String in files:
		DirAccess.remove_absolute("user://" + file)
	var tiny := save("tiny.json", '{"version": 1, "radius_m": 2}'.to_utf8_buffer())
	_game.set_up({"venue": {"arena": tiny}})
	check_refusal(_game, "INVALID_DATA", "venue.arena: res://tiny.json: radius_m")


func test_a_bad_file_is_refused_by_its_name_and_line() -> void:
	_game.set_up("res://nowhere.json")
	check_refusal(_game, "IO", "res://nowhere.json")
	_game.set_up({"venue": "res://nowhere.csv"})
	check_refusal(_game, "IO", "Keep File")
	var sheet := save("torn.csv", "x,y\n0,0\n100,0\n100,oops\n0,100\n".to_utf8_buffer())
	_game.set_up({"venue": pack(sheet)})
	check_refusal(_game, "INVALID_DATA", "venue.circuit: res://packed/torn.csv: line 4")
	_game.set_up({"venue": save("bare.csv", "x,y\n".to_utf8_buffer())})
	check_refusal(_game, "INVALID_DATA", "bare.csv: there is no table")
	var own_base := save("loop.json", '{"version": 1, "base": "loop.json"}'.to_utf8_buffer())
	for path: String in [own_base, pack(own_base)]:
		for setup: Dictionary in [
			{"venue": path}, {"venue": {"arena": path}}, {"seats": [{"car": path}]}
		]:
			_game.set_up(setup)
			check_refusal(_game, "INVALID_DATA", "its own base")


func test_a_path_becomes_a_circuit_where_it_lies() -> void:
	const CENTRE := Vector3(30.0, 5.0, -70.0)
	# Handles of this length make a quarter of a circle.
	const HANDLE := 0.5523
	var plain := add_path(circle(RADIUS_M, 12), false)
	var drawn := add_path(circle(0.5 * RADIUS_M, 4), true)
	drawn.scale = Vector3.ONE * 2.0
	for index: int in 4:
		var handle := HANDLE * Vector3.UP.cross(drawn.curve.get_point_position(index))
		drawn.curve.set_point_in(index, -handle)
		drawn.curve.set_point_out(index, handle)
	for path: Path3D in [plain, drawn]:
		path.name = "ring"
		path.position = CENTRE
		var circuit := GriplinePaths.circuit(path, {"width_m": 9})
		_game.set_up({"venue": {"circuit": circuit}, "seats": [{}]})
		_check_ring("a path")
		path.name = "done"
		var road := GriplineStrip.first_of(_game, GriplineSlots.STRIP_KIND_ROAD)
		var inner := Vector3(CENTRE.x + RADIUS_M - 4.5, CENTRE.y, CENTRE.z)
		check(road.left[0].distance_to(inner) < 0.05, "it starts there, turning left", road.left[0])
	_game.set_up({"venue": {"circuit": GriplinePaths.circuit(add_path([], false))}, "seats": [{}]})
	check_refusal(_game, "INVALID_DATA", "0 points")


func _check_ring(source: String) -> void:
	var circuit: Dictionary = _game.describe().circuit
	check(circuit.name == "ring", source + ": its name", circuit.name)
	check_near(circuit.length_m, TAU * RADIUS_M, 0.01 * TAU * RADIUS_M, source + ": its length")


func _move_to_a_pack(path: String) -> String:
	var packed := pack(path)
	DirAccess.remove_absolute(path)
	return packed


func _points(scale_by: float) -> Array:
	return Array(circle(RADIUS_M * scale_by, 24)).map(
		func(point: Vector3) -> Array: return [point.x, -point.z]
	)


func _json() -> PackedByteArray:
	return JSON.stringify({"version": 1, "points": _points(1.0)}).to_utf8_buffer()


## As a spreadsheet saves Unicode text where the decimal mark is a comma.
func _csv() -> PackedByteArray:
	var text := "x_m\ty_m\r\n"
	for point: Array in _points(1.0):
		text += ("%.3f\t%.3f\r\n" % point).replace(".", ",")
	return PackedByteArray([0xFF, 0xFE]) + text.to_utf16_buffer()


func _geojson() -> PackedByteArray:
	var line := {"type": "LineString", "coordinates": _points(1.0 / METRES_PER_DEGREE)}
	return JSON.stringify(line).to_utf8_buffer()
