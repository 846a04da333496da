extends "../match_case.gd"
## Time attack: its hash, its ghosts, how a course is drawn, and courses from a scene's meshes.

const FIXTURES := "res://tests/fixtures/"
const AUTOPILOT := {"rules": {"countdown_s": 0}, "seats": [{"driver": "bot"}]}
## The road before the stunt course's start and after its finish, and the gap in it.
const APRONS_M := 135.0
const JUMP_M := 22.0


func test_the_recorded_run_gives_the_same_hash_as_in_rust() -> void:
	var game := Match.new()
	check(game.set_up(FIXTURES + "attack-v1.json") == OK, "it is set up", game.get_error_message())
	for _tick: int in 4800:
		game.tick(pedals(1.0, 0.1))
	var wanted := FileAccess.get_file_as_string(FIXTURES + "attack.hash").strip_edges()
	check(game.get_hash() == wanted, "its hash", game.get_hash())


func test_the_recorded_ghosts_of_a_course_and_a_stage_verify() -> void:
	for mode: String in ["attack", "rally"]:
		var ghost := GriplineGhost.new()
		check(ghost.open(FIXTURES + mode + ".ghost.json") == OK, mode, ghost.get_error_message())
		var answer := GriplineVerifier.new().verify(ghost)
		check(answer.get("verdict") == "verified" and answer.identity.mode == mode, mode, answer)


func test_a_course_is_drawn_whole_and_its_car_upside_down_in_the_loop() -> void:
	var node := add_match()
	node.start(AUTOPILOT.merged({"venue": "stunt"}))
	var course := node.venue as GriplineCourse3D
	var count: int = 3 * node.description.course.triangles
	check(course.mesh.get_faces().size() == count, "every triangle is drawn")
	check(course.finishes.has_all(["tarmac", "ice", "concrete"]), "by surface", course.finishes)
	var normals: PackedVector3Array = course.mesh.surface_get_arrays(1)[Mesh.ARRAY_NORMAL]
	var bent := range(0, normals.size(), 3).filter(
		func(first: int) -> bool: return normals[first] != normals[first + 2]
	)
	check(bent.size() > normals.size() / 6.0, "most triangles are shaded as curved", bent.size())
	check(course.gates.get_child_count() == 6, "a start, four checkpoints and a finish")
	var places: PackedVector2Array = course.mesh.surface_get_arrays(1)[Mesh.ARRAY_TEX_UV]
	check_near(places[0].x, -6.0, 1e-3, "markings are measured from the middle of the road")
	var paved_m: float = node.description.course.length_m + APRONS_M - JUMP_M
	check_near(places[-1].y, paved_m, 0.01 * paved_m, "and along all of it")
	var car := node.cars[0]
	node.speed = 8.0
	await wait_until(func() -> bool: return car.basis.y.y < -0.9, 10.0, "it turns upside down")
	var solid := course.mesh.generate_triangle_mesh()
	var road := solid.intersect_segment(car.position, car.position - car.basis.y)
	check(road and road.position.y > car.position.y, "with the drawn road just over it", road)
	node.start({"venue": "velodrome", "seats": [{}]})
	check(node.venue.gates.get_child_count() == 2, "a lap has one ring for its start and finish")
	node.start({"venue": {"course": FIXTURES + "course.glb"}, "seats": [{}]})
	var finish: ShaderMaterial = node.venue.finishes.values()[0]
	check(finish.get_shader_parameter(&"road_width") == 0.0, "another mesh gets no road markings")


func test_a_course_from_a_scenes_meshes_is_driven_to_its_finish_and_not_drawn_twice() -> void:
	var node := add_match()
	node.course_scene = _scene()
	node.course_scene.position = Vector3(30.0, 5.0, 0.0)
	add_child(node.course_scene)
	check(node.start(AUTOPILOT) and node.venue == null, "it starts, and draws no venue")
	var course: Dictionary = node.description.course
	check(course.triangles == 16 and course.checkpoints_m.size() == 2, "all but the decor", course)
	var surfaces := []
	var splits := []
	node.match_event.connect(
		func(event: Dictionary) -> void:
			if event.name == "split":
				splits.append(event.number)
	)
	var car := node.cars[0]
	var is_home := func() -> bool:
		var id := int(car.wheel_output(0, GriplineSlots.WHEEL_OUTPUT_SURFACE))
		if not node.description.surfaces.find_key(id) in surfaces:
			surfaces.append(node.description.surfaces.find_key(id))
		return car.standing[GriplineSlots.STANDING_OUTPUT_FINISH_S] > 0.0
	node.speed = 5.0
	await wait_until(is_home, 5.0, "the autopilot finishes")
	check(splits == [1, 2], "by way of each checkpoint", splits)
	check(surfaces == ["tarmac", "gravel", "ice"], "a material and metadata name surfaces", surfaces)
	var finish: Node3D = node.course_scene.get_node("finish")
	check(car.global_position.distance_to(finish.global_position) < 4.0, "where the scene is")
	check(node.start(JSON.stringify(AUTOPILOT.merged({"version": 1}))), "a set-up may be text")
	check(node.description.course.hash == course.hash, "of the same course")
	var rink := node.course_scene.get_node("Far/Rink")
	rink.remove_meta(GriplineSurfaceIds.META)
	rink.add_to_group("gripline_surface_snow")
	check("snow" in GriplineCourse.new(node.course_scene).fields.surfaces, "a group names one too")


func test_a_blender_file_imported_by_godot_gives_the_same_gates_as_when_read_directly() -> void:
	var document := GLTFDocument.new()
	var state := GLTFState.new()
	document.append_from_file(FIXTURES + "course.glb", state)
	var scene := document.generate_scene(state)
	add_child(scene)
	var games: Array[Match] = [Match.new(), Match.new()]
	var course := GriplineCourse.new(scene)
	check(course.set_up(games[0], AUTOPILOT), "the scene is a course", course.get_error_message())
	games[1].set_up(AUTOPILOT.merged({"venue": {"course": FIXTURES + "course.glb"}}))
	check(games[0].describe().course.triangles == games[1].describe().course.triangles, "its mesh")
	var found := games[0].read(GriplineSlots.RECORD_KIND_GATES)
	var wanted := games[1].read(GriplineSlots.RECORD_KIND_GATES)
	check(found.size() == wanted.size() and found.size() > 0, "as many gates", found.size())
	for slot: int in mini(found.size(), wanted.size()):
		check_near(found[slot], wanted[slot], 1e-3, "a gate's place, way and size")


func test_a_grid_map_and_a_csg_shape_are_solid_in_the_frame_that_they_are_added() -> void:
	var node := add_match()
	node.course_scene = Node3D.new()
	var grid := GridMap.new()
	grid.cell_size = Vector3(20.0, 1.0, 20.0)
	grid.mesh_library = MeshLibrary.new()
	grid.mesh_library.create_item(0)
	grid.mesh_library.set_item_mesh(0, PlaneMesh.new())
	grid.mesh_library.get_item_mesh(0).size = Vector2(20.0, 20.0)
	grid.set_cell_item(Vector3i.ZERO, 0)
	grid.set_cell_item(Vector3i.FORWARD, 0)
	_put(node.course_scene, grid, "Tiles", 0.0).position = Vector3(-10.0, -0.5, 0.0)
	var deck := CSGBox3D.new()
	deck.size = Vector3(20.0, 1.0, 60.0)
	deck.material = StandardMaterial3D.new()
	deck.material.resource_name = "gravel"
	_put(node.course_scene, deck, "Deck", -50.0).position.y = -0.5
	_put(node.course_scene, Marker3D.new(), "start", 10.0)
	_put(node.course_scene, Marker3D.new(), "finish", -50.0)
	var early := GriplineCourse.new(node.course_scene).get_error_message()
	check('node "Deck"' in early and "in the tree" in early, "CSG needs the tree", early)
	add_child(node.course_scene)
	check(node.start(AUTOPILOT) and node.description.course.triangles == 16, "two tiles and a box")
	var car := node.cars[0]
	var is_home := func() -> bool: return car.standing[GriplineSlots.STANDING_OUTPUT_FINISH_S] > 0.0
	node.speed = 5.0
	await wait_until(is_home, 3.0, "the autopilot crosses both")
	var surface := car.wheel_output(0, GriplineSlots.WHEEL_OUTPUT_SURFACE)
	check(surface == node.description.surfaces.gravel, "and ends on the shape's material", surface)


func test_a_broken_mesh_is_named() -> void:
	var corners := PackedVector3Array([Vector3.ZERO, Vector3.RIGHT, Vector3.BACK, Vector3.ONE])
	var meshes: Dictionary[String, Array] = {
		"its mesh is of strips": [Mesh.PRIMITIVE_TRIANGLE_STRIP, corners],
		"its mesh has a vertex that is not": [
			Mesh.PRIMITIVE_TRIANGLES, corners.slice(2) + PackedVector3Array([Vector3(NAN, 0.0, 0.0)])
		],
	}
	for fault: String in meshes:
		var arrays := []
		arrays.resize(Mesh.ARRAY_MAX)
		arrays[Mesh.ARRAY_VERTEX] = meshes[fault][1]
		var mesh := ArrayMesh.new()
		mesh.add_surface_from_arrays(meshes[fault][0], arrays)
		var scene := _scene()
		scene.get_node("Far/Track").mesh = mesh
		var course := GriplineCourse.new(scene)
		check(not course.set_up(Match.new(), AUTOPILOT), "it is refused")
		var said := course.get_error_message()
		check(said.begins_with('node "Far/Track": ' + fault), fault, said)
		scene.free()


func test_a_missing_marker_or_a_bad_node_is_named() -> void:
	var node := add_match()
	var faults_by_change: Dictionary[Array, String] = {
		["Start", &"name", "Begin"]: "start is missing",
		["finish", &"name", "End"]: "finish is missing",
		["Checkpoints/checkpoint_1", &"name", "Tree"]: "checkpoint_1 is missing",
		["Checkpoints/checkpoint_1", &"name", "checkpoint_x"]: 'node "Checkpoints/checkpoint_x": a',
		["Road", &"name", "checkpoint_3"]: 'node "checkpoint_3" is no marker',
		["finish", &"name", "start_finish"]: 'node "start_finish": there is already',
		["Far/Rink", &"metadata/gripline_surface", "custard"]: 'node "Far/Rink": "custard" is not',
	}
	for change: Array in faults_by_change:
		node.course_scene = _scene()
		add_child(node.course_scene)
		node.course_scene.get_node(change[0]).set(change[1], change[2])
		var said := await refusals(node, node.start.bind(AUTOPILOT))
		check(said.size() == 1 and faults_by_change[change] in said[0], faults_by_change[change], said)
	check(node.cars.is_empty(), "none of them starts")
	var fault := GriplineCourse.new(node).get_error_message()
	check("no MeshInstance3D" in fault, "nor does a scene with no mesh")


func test_an_area_is_a_marker_and_so_is_a_checkpoint_with_no_number() -> void:
	var scene := _scene()
	add_child(scene)
	scene.get_node("Checkpoints/checkpoint_1").name = "Checkpoint"
	_put(scene, Area3D.new(), "Checkpoint3", -100.0)
	var course := GriplineCourse.new(scene)
	var gates: Array = course.fields.get("checkpoints", [])
	var places := gates.map(func(gate: Dictionary) -> float: return gate.position.z)
	check(places == [-40.0, -80.0, -100.0], "all three, in order", places)


func test_an_event_has_its_height() -> void:
	var node := add_match()
	node.course_scene = _scene()
	node.course_scene.position.y = 50.0
	add_child(node.course_scene)
	node.start({"rules": "none", "seats": [{}]})
	node.command({"command": "set_motion", "seat": 0, "position": [0, 52, 0]})
	node.game.advance([], 1.0)
	var landings := node.game.take_events().filter(
		func(event: Dictionary) -> bool: return event.name == "landing"
	)
	check(landings and absf(landings[0].position.y - 50.5) < 0.5, "it lands at 50 m", landings)


## A road of tarmac, gravel and ice along -Z, with a wall across it that is only to be seen.
func _scene() -> Node3D:
	var root := Node3D.new()
	_put(root, _slab(Vector2(14.0, 60.0), ""), "Road", -20.0)
	var far := _put(root, Node3D.new(), "Far", -70.0)
	_put(far, _slab(Vector2(14.0, 40.0), "Gravel.001"), "Track", 0.0)
	var rink := _put(far, _slab(Vector2.ONE, "Blue"), "Rink", -80.0)
	rink.mesh = BoxMesh.new()
	rink.position.y = -0.5
	rink.scale = Vector3(14.0, 1.0, 120.0)
	rink.set_meta(GriplineSurfaceIds.META, "ice")
	_put(root, _slab(Vector2(14.0, 14.0), "decor_paper"), "Paper", -30.0).rotation.x = PI / 2.0
	_put(root, Marker3D.new(), "Start", 0.0)
	var checkpoints := _put(root, Node3D.new(), "Checkpoints", -40.0)
	_put(checkpoints, Marker3D.new(), "checkpoint_2", -40.0)
	_put(checkpoints, Node3D.new(), "checkpoint_1", 0.0)
	_put(root, Marker3D.new(), "finish", -120.0)
	return root


func _slab(size: Vector2, material: String) -> MeshInstance3D:
	var slab := MeshInstance3D.new()
	slab.mesh = PlaneMesh.new()
	slab.mesh.size = size
	slab.material_override = StandardMaterial3D.new()
	slab.material_override.resource_name = material
	return slab


func _put(parent: Node3D, node: Node3D, title: String, z: float) -> Node3D:
	node.name = title
	node.position.z = z
	parent.add_child(node)
	return node
