extends "../match_case.gd"
## Matches in three dimensions: rays, tilted paths, what is drawn, and the cameras.

const Trackside := preload("res://race/trackside.gd")
const DemoCamera := preload("res://driving/chase_camera.gd")

const RIDGEWAY := {"venue": "ridgeway", "rules": "none", "seats": [{}]}
const RAMPYARD := {"venue": "rampyard", "rules": "none", "seats": [{}]}
## Where Ridgeway crosses itself. Its file has the upper road at 8 m there, and the lower near 0.
const CROSSING := Vector3(-68.0, 0.0, 0.0)
const DISTANCE := GriplineSlots.RAY_OUTPUT_DISTANCE_M
const RADIUS_M := 100.0

var _node := GriplineMatch3D.new()


static func needs_each_engine() -> bool:
	return false


func _ready() -> void:
	add_child(_node)


func test_a_ray_meets_the_ground_a_prop_and_a_car_in_global_axes() -> void:
	_node.transform = Transform3D(Basis(Vector3.BACK, 0.5 * PI), Vector3(100.0, 0.0, 0.0))
	_node.start(RAMPYARD)
	# The table in the middle is 1 m high, and the match's up is now the world's -X.
	var hit := _node.cast_ray(Vector3(90.0, 0.0, 0.0), Vector3(110.0, 0.0, 0.0))
	check(hit.position.distance_to(Vector3(99.0, 0.0, 0.0)) < 1e-3, "the table's top", hit)
	check(hit.normal.distance_to(Vector3.LEFT) < 1e-3 and hit.seat == -1 and hit.prop == -1, "ground")
	check(hit.surface == _node.description.surfaces.dirt, "its surface")
	_node.transform = Transform3D.IDENTITY
	var crate := {"position": Vector3.UP, "size_m": [2, 2, 2], "mass_kg": 9}
	var id := _node.command(crate.merged({"command": "add_prop"}))
	hit = _node.cast_ray(Vector3.UP * 9.0, Vector3.ZERO)
	check(hit.prop == id and absf(hit.position.y - 3.0) < 1e-3, "a crate on it", hit)
	check(_node.cast_ray(Vector3.UP * 9.0, Vector3.ZERO, false).prop == -1, "or through that")
	var car := _node.cars[0].position
	check(_node.cast_ray(car + Vector3.UP * 9.0, car).seat == 0, "a car")
	check(_node.cast_ray(Vector3.UP * 9.0, Vector3.UP * 20.0).is_empty(), "the sky is empty")
	check(_node.game.cast_ray(Vector3.ONE, Vector3.ONE)[DISTANCE] == -1.0, "so is no distance")
	for far: Vector3 in [Vector3(NAN, 0.0, 0.0), Vector3.INF, Vector3.DOWN * 1e30]:
		check(_node.game.cast_ray(Vector3.UP, far)[DISTANCE] == -1.0, "a bad ray meets nothing")
		check(_node.game.get_status_name() == "INVALID_INPUT", "and is refused")


func test_a_rollback_session_and_a_snapshot_client_cast_the_same_ray() -> void:
	var game := Match.new()
	game.set_up(RIDGEWAY)
	var ends := [CROSSING + Vector3.UP * 2.0, CROSSING + Vector3.UP * 20.0]
	var wanted := game.cast_ray(ends[0], ends[1])
	check_near(wanted[DISTANCE], 8.0 - 0.8 - 2.0, 0.1, "the underside of a deck 0.8 m thick")
	var session := GriplineRollback.new()
	var client := GriplineSnapshotClient.new()
	check(session.cast_ray(ends[0], ends[1])[DISTANCE] == -1.0, "a session that is not set up")
	check(client.cast_ray(ends[0], ends[1])[DISTANCE] == -1.0, "a client that has heard nothing")
	session.set_up(game, 0, 2, 20)
	_bytes_until_ready(game, client)
	check(session.cast_ray(ends[0], ends[1]) == wanted, "the session's")
	check(client.cast_ray(ends[0], ends[1]) == wanted, "the client's")
	check(_node.draw(client) and not _node.is_level() and _node.cast_ray(ends[0], ends[1]), "a node's")
	check(_node.find_child("Bridge*", true, false) != null, "which draws the bridge too")


func test_a_client_that_has_the_venue_is_not_sent_it() -> void:
	var heights := PackedFloat32Array(range(250 * 250).map(func(_it: int) -> float: return randf()))
	var base64 := Marshalls.raw_to_base64(heights.to_byte_array())
	var field := {"origin": [-500, 0, -500], "spacing_m": 4, "columns": 250, "heights_m": base64}
	var course := {"height_fields": [field], "start": {"position": [0, 2, 0]}}
	var games: Array[Match] = [Match.new(), Match.new()]
	for game: Match in games:
		game.set_up({"venue": {"course": course}, "rules": "none", "seats": [{}]})
	var client := GriplineSnapshotClient.new()
	check(client.add_venue(null) != OK and client.add_venue(games[1]) == OK, "it is given")
	# Random heights hold at least 23 bits each, however they are packed.
	var least := 250 * 250 * 23 / 8.0
	check(_bytes_until_ready(games[0], GriplineSnapshotClient.new()) > least, "another is sent it")
	check(_bytes_until_ready(games[0], client) < 0.1 * least, "this one is not")


func test_a_paths_heights_and_tilts_make_a_circuit_that_leans_as_godots_curve_does() -> void:
	for has_handles: bool in [false, true]:
		var path := _ring(has_handles)
		for index: int in path.curve.point_count:
			path.curve.set_point_tilt(index, -0.3)
		path.position.y = 7.0
		_node.start(RIDGEWAY.merged({"venue": {"circuit": GriplinePaths.circuit(path)}}, true))
		for index: int in [0, 5, 11]:
			var point := path.curve.get_point_position(index)
			var up := path.curve.sample_baked_up_vector(path.curve.get_closest_offset(point), true)
			var hit := _below(path.position + point)
			check_near(hit.position.y, 7.0, 0.01, "the road is at the path's height")
			check(up.dot(point) < 0.0 and hit.normal.dot(point) < 0.0, "both lean inwards", hit)
			check_near(acos(hit.normal.y), acos(up.y), 0.01, "by as much")
		var route := GriplineRoute.new()
		route.load_circuit(GriplinePaths.circuit(path))
		check_near(route.banking_at(50.0), -0.3, 0.002, "a route has that banking")
		check_near(route.point_at(50.0, -5.0).y, 7.0 + 5.0 * tan(0.3), 0.02, "and its heights")


func test_a_path_that_lies_in_a_sloping_plane_gives_that_plane() -> void:
	for mirror: float in [1.0, -1.0]:
		var path := _ring(true)
		path.basis = Basis(Vector3.RIGHT, 0.15) * Basis.from_scale(Vector3(mirror, 1.0, 1.0))
		_node.start(RIDGEWAY.merged({"venue": {"circuit": GriplinePaths.circuit(path)}}, true))
		for point: Vector3 in path.transform * circle(RADIUS_M + 4.0, 7):
			# Smoothing over 4 m lowers a wave of 15 m round 100 m by 15 * 4^2 / (2 * 100^2) = 12 mm.
			check_near(_below(point).position.y, point.y, 0.03, "the road's outer lane")


func test_a_flat_path_or_a_levelled_one_is_a_level_circuit_at_height_0() -> void:
	var path := _ring(false)
	path.position.y = 0.5
	_node.start(RIDGEWAY.merged({"venue": {"circuit": GriplinePaths.circuit(path)}}, true))
	check(_node.is_level(), "a flat one")
	path.position.y = 50.0
	_node.start(RIDGEWAY.merged({"venue": {"circuit": GriplinePaths.circuit(path)}}, true))
	check_near(_node.cars[0].position.y, 50.5, 0.3, "one on a plateau stays there")
	path.curve.set_point_tilt(3, 1.5)
	path.curve.set_point_position(3, path.curve.get_point_position(3) + Vector3.UP * 9.0)
	var levelled := GriplinePaths.circuit(path, {"level": true})
	check(_node.start(RIDGEWAY.merged({"venue": {"circuit": levelled}}, true)), "it starts")
	check(_node.is_level(), "a levelled one")
	check(_node.game.set_up({"venue": {"circuit": GriplinePaths.circuit(path)}}) != OK, "too steep")
	check_refusal(_node.game, "INVALID_DATA", "banking_rad[3]")


func test_a_gpx_file_keeps_its_heights_and_a_course_may_be_based_on_a_packed_model() -> void:
	const DEGREES_PER_M := 1.0 / 111_320.0
	var gpx := '<gpx version="1.1"><trk><trkseg>'
	for point: Vector3 in circle(300.0, 120):
		var place := [-point.z * DEGREES_PER_M, point.x * DEGREES_PER_M, 20.0 + 0.05 * point.x]
		gpx += '<trkpt lat="%.8f" lon="%.8f"><ele>%.3f</ele></trkpt>' % place
	var route := GriplineRoute.new()
	var file := save("lap.gpx", (gpx + "</trkseg></trk></gpx>").to_utf8_buffer())
	check(route.load_circuit(file) == OK, "it loads from one line", route.get_error_message())
	var far := route.point_at(0.5 * route.get_length_m(), 0.0)
	check_near(route.point_at(0.0, 0.0).y - far.y, 0.05 * 600.0, 0.3, "its fall over half a lap")
	var model := save("track.glb", FileAccess.get_file_as_bytes("res://tests/fixtures/course.glb"))
	var course := {"base": pack(model), "materials": {"ice": "snow"}}
	check(_node.start({"venue": {"course": course}, "seats": [{}]}), "the course starts")
	var is_snow := func(material: Dictionary) -> bool: return material.surface == "snow"
	check(_node.description.course.materials.any(is_snow), "with its own map of materials")


## Layers of paint and run-off are set up to 45 mm apart, so that they show.
func test_what_is_drawn_is_the_ground_that_cars_drive_on() -> void:
	for setup: Dictionary in [RIDGEWAY, RAMPYARD]:
		_node.start(setup)
		check(not _node.is_level(), "it is not level")
		var drawn := _drawn(_node.venue, ["Wall", "Pillar"])
		var points := circle(5.0, 9) + circle(19.0, 60) + circle(24.0, 60)
		if setup == RIDGEWAY:
			var route := GriplineRoute.new()
			route.load_circuit("ridgeway")
			points.clear()
			for along_m: int in range(0, int(route.get_length_m()), 23):
				for left_m: float in [-70.0, -11.0, -5.0, 0.0, 5.0, 11.0, 70.0]:
					points.append(route.point_at(along_m, left_m))
		var worst_m := 0.0
		for point: Vector3 in points:
			var seen := drawn.intersect_ray(point + Vector3.UP * 99.0, Vector3.DOWN)
			worst_m = maxf(worst_m, absf(seen.position.y - _below(point).position.y))
		check_near(worst_m, 0.0, 0.045 + 0.03, setup.venue + ": the worst gap")


func test_a_bridge_has_an_underside_and_a_wall_its_own_height() -> void:
	var circuit := {"base": "ridgeway", "wall_height_m": 2.75}
	_node.start(RIDGEWAY.merged({"venue": {"circuit": circuit}}, true))
	var drawn := _drawn(_node.venue, [])
	var roof := drawn.intersect_ray(CROSSING + Vector3.UP * 2.0, Vector3.UP)
	check_near(roof.position.y, 8.0 - 0.8, 0.1, "the underside")
	var wall := GriplineStrip.first_of(_node.game, GriplineSlots.STRIP_KIND_WALL)
	var within := wall.beside(Vector2(0.2, 0.0), Vector2.ZERO).left[40]
	var top := drawn.intersect_ray(within + Vector3.UP * 5.0, Vector3.DOWN)
	check_near(top.position.y - within.y, 2.75, 0.01, "the wall's top")


func test_props_tumble_and_a_platform_moves_as_the_match_has_them() -> void:
	_node.start(RAMPYARD)
	var ids: Array[int] = []
	for fields: Dictionary in [
		{"command": "add_prop", "position": [30, 3, 9], "size_m": [1, 2, 3], "mass_kg": 9},
		{"command": "add_prop", "position": [30, 0, -9], "radius_m": 0.7, "ball": true, "mass_kg": 9},
		{
			"command": "add_platform", "position": [0, 3, 30], "size_m": [4, 0.4, 6],
			"to": [0, 7, 30], "period_s": 2
		},
	]:
		ids.append(_node.command(fields))
	var nodes := ids.map(func(id: int) -> Node: return _node.find_child("Prop%d" % id, true, false))
	check(nodes[0].get_aabb().size == Vector3(1, 2, 3) and nodes[1].mesh is SphereMesh, "shapes")
	var turn := Quaternion(Vector3.BACK, 0.5 * PI)
	var on_its_side := [turn.x, turn.y, turn.z, turn.w]
	_node.command({"command": "set_motion", "prop": ids[0], "orientation": on_its_side})
	await wait(5.0)
	check_near(nodes[0].position.y, 0.5, 0.03, "the box lies on its side")
	check(nodes[0].basis.x.y > 0.999, "and is drawn so", nodes[0].basis)
	check_near(nodes[1].position.y, 0.7, 0.03, "the ball rests on the floor")
	check_near(nodes[2].position.y, 7.2, 0.01, "the platform is at its top after 2.5 periods")


func test_skid_marks_lie_on_a_banked_road() -> void:
	var path := _ring(false)
	for index: int in path.curve.point_count:
		path.curve.set_point_tilt(index, -0.3)
	_node.start(RIDGEWAY.merged({"venue": {"circuit": GriplinePaths.circuit(path)}}, true))
	_node.command({"command": "respawn", "seat": 0, "speed_mps": 20})
	_node.cars[0].handbrake = 1.0
	await wait(0.5)
	var marks := _node.cars[0].find_children("*", "MultiMeshInstance3D", true, false)[0]
	check(marks.laid > 0, "there are marks")
	for end: Vector3 in marks.ends():
		check_near(end.y - _below(end).position.y, 0.025 / cos(0.3), 0.002, "just above it")


func test_both_cameras_stay_inside_an_arenas_wall_and_out_of_a_hill() -> void:
	var heights := [40, 0, 0, 40, 0, 0]
	var field := {"origin": [-10, 0, 24], "columns": 3, "heights_m": heights, "spacing_m": 20}
	field.axes = [Vector3.FORWARD, Vector3.UP, Vector3.RIGHT]
	var hill := {"height_fields": [field], "start": {"position": [0, 1, 0]}}
	for venue: Variant in ["rampyard", {"course": hill}]:
		_node.start(RAMPYARD.merged({"venue": venue}, true))
		var car := _node.cars[0]
		var is_arena := venue is String
		var at := Vector2(0.0, -41.0 if is_arena else 0.0)
		_node.command({"command": "respawn", "seat": 0, "position": at, "heading_rad": 0})
		var cameras: Array[Camera3D] = [GriplineChaseCamera3D.new(), DemoCamera.new()]
		cameras[1].car = car
		car.add_child(cameras[0])
		add_child(cameras[1])
		await wait(0.2)
		for camera: Camera3D in cameras:
			var eye := camera.global_position
			# The wall is at 45 m. The hill rises by 2 m for each metre from 4 m behind the car.
			check(eye.z < 45.0 if is_arena else eye.y > 2.0 * (eye.z - 4.0), "it is in the open", eye)
			check(eye.z > car.position.z + 2.0, "still behind the car", eye)
			check(camera.is_position_in_frustum(car.position), "with the car in view")
			camera.free()


func test_the_demos_trees_stand_on_the_hills() -> void:
	_node.start(RIDGEWAY)
	var trackside := Trackside.new(_node)
	add_child(trackside)
	var land := _drawn(_node.venue, [])
	check(trackside.trees.size() > 500, "there are woods", trackside.trees.size())
	for foot: Vector3 in trackside.trees:
		var ground := land.intersect_ray(foot + Vector3.UP * 99.0, Vector3.DOWN)
		check_near(ground.position.y - foot.y, Trackside.ROOT_M, 0.05, "a trunk is rooted")


## Anticlockwise, and level.
func _ring(has_handles: bool) -> Path3D:
	const COUNT := 16
	var path := add_path(circle(RADIUS_M, COUNT), true)
	for index: int in COUNT if has_handles else 0:
		var ahead := Vector3.UP.cross(path.curve.get_point_position(index))
		path.curve.set_point_out(index, ahead * 4.0 / 3.0 * tan(0.5 * PI / COUNT))
		path.curve.set_point_in(index, -path.curve.get_point_out(index))
	return path


func _below(point: Vector3) -> Dictionary:
	return _node.cast_ray(point + Vector3.UP * 99.0, point + Vector3.DOWN * 99.0, false)


## Every mesh under a node as one, but for those whose names begin so.
func _drawn(venue: Node3D, but: Array[String]) -> TriangleMesh:
	var faces := PackedVector3Array()
	for node: MeshInstance3D in venue.find_children("*", "MeshInstance3D", true, false):
		if not but.any(node.name.begins_with):
			faces.append_array(node.transform * node.mesh.get_faces())
	var whole := TriangleMesh.new()
	whole.create_from_faces(faces)
	return whole


func _bytes_until_ready(game: Match, client: GriplineSnapshotClient) -> int:
	var server := GriplineSnapshotServer.new()
	var id := server.join(-1)
	var bytes := 0
	for _frame: int in 3600:
		server.advance(game, [], 1.0 / 60.0)
		for packet: PackedByteArray in server.take_packets(id):
			bytes += packet.size()
			client.receive(packet)
		client.advance([], 1.0 / 60.0)
		server.receive(id, client.take_packet())
		if client.is_ready():
			break
	check(client.is_ready(), "the client gets ready")
	return bytes
