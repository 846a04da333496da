extends "../match_case.gd"
## A course from a scene's collision shapes, materials and path, and races and derbies on one.

const FREE := {"rules": "none", "seats": [{}]}
const RING_M := 60.0

var _node := GriplineMatch3D.new()
var _scene := Node3D.new()


func _ready() -> void:
	_scene.name = "Track"
	add_child(_scene)
	add_child(_node)
	_node.course_scene = _scene


func test_a_venues_pads_stay_on_the_scene_and_a_misspelt_field_is_refused() -> void:
	_add_floor()
	var venue := {"circuit": "oval", "pads": [{"position": [0, 9], "burst_s": 1}]}
	check(_node.start(FREE.merged({"venue": venue})) and _node.description.course, "it starts")
	var pads := _node.game.read(GriplineSlots.RECORD_KIND_PADS)
	check(pads.size() == GriplineSlots.PAD_OUTPUT_STRIDE, "it has the pad", pads)
	var messages := await refusals(_node, _node.start.bind(FREE.merged({"venue": {"pods": []}})))
	check(messages.size() == 1 and "pods" in messages[0], "it names the field", messages)


## Godot's own rays are the reference. 32 sides leave a round shape of 3 m up to 15 mm thin each
## way, and the rays keep to where that is at most doubled by the slope.
func test_each_kind_of_shape_is_where_godots_own_rays_find_it() -> void:
	_add_floor()
	var shapes: Array[Shape3D] = [
		BoxShape3D.new(), SphereShape3D.new(), CylinderShape3D.new(), CapsuleShape3D.new(),
		ConvexPolygonShape3D.new(), ConcavePolygonShape3D.new()
	]
	shapes[0].size = Vector3(6.0, 2.0, 7.0)
	for index: int in [1, 2, 3]:
		shapes[index].radius = 3.0
	shapes[2].height = 7.0
	shapes[3].height = 9.0
	var points := circle(4.0, 9) + PackedVector3Array([Vector3.UP * 0.3, Vector3.DOWN])
	shapes[4].points = points + Transform3D(Basis.IDENTITY, Vector3.UP * 1.5) * circle(1.5, 5)
	shapes[4].margin = 0.001
	shapes[5].set_faces([Vector3(-6, 0, 4), Vector3(0, 2, -7), Vector3(6, 1, 4)])
	for index: int in shapes.size():
		_add_shape(shapes[index], Vector3(20.0 + 20.0 * index, 9.0, 0.0)).rotation = Vector3(0.2, 1, 0.1)
	var prism := CollisionPolygon3D.new()
	prism.polygon = [Vector2(-4, 0), Vector2(-4, 2), Vector2(0, 1), Vector2(4, 3), Vector2(4, 0)]
	prism.depth = 6.0
	_add(StaticBody3D.new(), "Prism", Vector3(140.0, 9.0, 0.0)).add_child(prism)
	check(_node.start(FREE), "it starts")
	await wait(0.1)
	for index: int in shapes.size() + 1:
		for aside: Vector3 in circle(1.3, 7):
			_check_as_in_godot(Vector3(20.0 + 20.0 * index, 0.0, 0.0) + aside, 0.04, "shape %d" % index)


func test_a_height_map_is_a_height_field_with_godots_own_heights() -> void:
	var map := HeightMapShape3D.new()
	map.map_width = 41
	map.map_depth = 24
	var heights := PackedFloat32Array()
	for index: int in 41 * 24:
		heights.append(sin(0.5 * (index % 41)) * cos(0.4 * floorf(index / 41.0)))
	map.map_data = heights
	var body := _add_shape(map, Vector3(3.0, 5.0, -2.0))
	body.rotation.y = 0.4
	body.get_child(0).scale = Vector3.ONE * 3.0
	body.set_meta(GriplineSurfaceIds.META, "snow")
	_add(Marker3D.new(), "start", Vector3.UP * 10.0)
	var course := GriplineCourse.new(_scene)
	check(course.triangles.is_empty() and course.fields.height_fields.size() == 1, "it is no mesh")
	check(_node.start(FREE) and _node.description.course.triangles == 2 * 40 * 23, "two to a cell")
	await wait(0.1)
	# Cutting a cell by its other diagonal would be out by up to 3 m * 0.5 * 0.4 / 2 = 0.3 m. Jolt
	# rounds each height to about a centimetre.
	for point: Vector3 in circle(13.0, 20) + circle(29.0, 20):
		_check_as_in_godot(point, 0.02, "the terrain")
	check(_below(Vector3.RIGHT * 20.0).surface == _node.description.surfaces.snow, "its surface")


func test_a_height_map_of_a_million_points_is_taken() -> void:
	var map := HeightMapShape3D.new()
	map.update_map_data_from_image(Image.create_empty(1000, 1000, false, Image.FORMAT_RF), 0.0, 1.0)
	var ground := CollisionShape3D.new()
	ground.shape = map
	_add(ground, "Ground")
	_add(Marker3D.new(), "start")
	check(_node.start(FREE) and _node.description.course.triangles == 2 * 999 * 999, "all of it")


func test_only_static_shapes_that_no_mesh_stands_for_are_solid() -> void:
	var road := _add_floor("M_Gravel")
	var before := _hash()
	road.create_trimesh_collision()
	var slab := BoxShape3D.new()
	slab.size = Vector3(400.0, 2.0, 400.0)
	_add_shape(slab, Vector3.DOWN)
	_add_shape(BoxShape3D.new(), Vector3.RIGHT * 10.0, Area3D.new())
	_add_shape(BoxShape3D.new(), Vector3.RIGHT * 20.0, RigidBody3D.new()).add_child(_plane(2.0, ""))
	_add_shape(BoxShape3D.new(), Vector3.RIGHT * 30.0).get_child(0).disabled = true
	_add_shape(WorldBoundaryShape3D.new(), Vector3.DOWN * 50.0).name = "Abyss"
	check(_hash() == before, "a scene of meshes is the same course with its colliders")
	check(_node.description.course.left_out == ["Abyss/Shape"], "an endless plane is listed")
	_add_shape(BoxShape3D.new(), Vector3.RIGHT * 40.0)
	check(_hash() != before and _node.description.course.triangles == 2 + 12, "an unseen wall counts")
	_node.course_solids = GriplineCourse.Solids.MESHES
	check(_hash() == before, "unless only meshes do")
	_node.course_solids = GriplineCourse.Solids.SHAPES
	check(_hash() and _node.description.course.triangles == 2 + 12 + 12, "or only shapes")


func test_a_grid_maps_own_shapes_are_solid_where_godot_has_them() -> void:
	_add_floor()
	var grid := GridMap.new()
	grid.cell_size = Vector3(10.0, 2.0, 10.0)
	grid.mesh_library = MeshLibrary.new()
	grid.mesh_library.create_item(0)
	grid.mesh_library.set_item_mesh(0, PlaneMesh.new())
	var wall := BoxShape3D.new()
	wall.size = Vector3(2.0, 3.0, 8.0)
	grid.mesh_library.set_item_shapes(0, [wall, Transform3D(Basis.IDENTITY, Vector3(3, 0, 0))])
	var quarter := grid.get_orthogonal_index_from_basis(Basis(Vector3.UP, 0.5 * PI))
	grid.set_cell_item(Vector3i(2, 0, 0), 0, quarter)
	_add(grid, "Tiles")
	_node.start(FREE)
	await wait(0.1)
	# The cell's middle is (25, 1, 5), and a quarter turn takes +X to -Z.
	check_near(_below(Vector3(28.0, 0.0, 2.0)).position.y, 2.5, 1e-4, "the wall's top")
	_check_as_in_godot(Vector3(28.0, 0.0, 2.0), 1e-3, "the wall")


func test_an_artists_materials_are_listed_with_what_they_became() -> void:
	_add_floor("Asphalt")
	var names := ["M_Gravel", "Material.001", "Blue", "Pink", "Sky", "decor_bunting"]
	for index: int in names.size():
		_add(_plane(8.0, names[index]), "Patch", Vector3(20.0 + 10.0 * index, 1.0, 0.0))
	_add(MultiMeshInstance3D.new(), "Forest")
	_node.course_materials = {"Blue": "ice"}
	check(_node.start(FREE.merged({"venue": {"course": {"materials": {"Pink": "decor"}}}})), "starts")
	var became := {}
	for material: Dictionary in _node.description.course.materials:
		became[material.name] = [material.surface, material.by]
	var wanted := {
		"Asphalt": ["tarmac", "name"], "M_Gravel": ["gravel", "name"],
		"Material.001": ["tarmac", "default"], "Blue": ["ice", "given"],
		"Pink": [null, "given"], "Sky": [null, "name"],
	}
	check(became == wanted, "each material", became)
	check(_node.description.course.left_out == ["Forest", "decor_bunting"], "what was left out")
	check(_below(Vector3.RIGHT * 40.0).surface == _node.description.surfaces.ice, "it is icy there")
	check_near(_below(Vector3.RIGHT * 50.0).position.y, 0.0, 1e-4, "decor is not solid")
	_node.course_materials = {"Bleu": "ice"}
	var said := await refusals(_node, _node.start.bind(FREE))
	check(said.size() == 1 and 'no material is named "Bleu"' in said[0], "a slip is named", said)


func test_a_course_is_named_after_its_node_or_else_its_scene_file() -> void:
	_add_floor()
	check(GriplineCourse.new(_scene).fields.name == "Track", "a node's own name")
	var unnamed := Node3D.new()
	add_child(unnamed)
	_scene.reparent(unnamed)
	_node.course_scene = unnamed
	check(_node.start(FREE) and _node.description.course.name == "course", "a node with none")
	unnamed.scene_file_path = "res://levels/harbour.tscn"
	check(_node.start(FREE) and _node.description.course.name == "harbour", "its scene's file")


func test_bots_find_a_ring_road_from_its_gates_and_race_on_it() -> void:
	_add_ring()
	check(_node.start({"rules": {"mode": "race", "laps": 2}, "seats": _racers(4)}), "it starts")
	check(_node.description.course.checkpoints_m.size() == 3, "CP1 to CP3 are checkpoints")
	check_near(_node.description.course.length_m, TAU * RING_M, 0.01 * TAU * RING_M, "the middle")
	_finish_unaided()


func test_a_path_gives_the_road_with_no_marker_at_all() -> void:
	_add(_plane(400.0, ""), "Field")
	_scene.position = Vector3(500.0, 20.0, 0.0)
	_node.position = Vector3(0.0, 0.0, 40.0)
	_node.course_path = add_path(circle(RING_M, 12), true)
	_node.course_path.position = _scene.position
	var venue := {"course": {"width_m": 9}}
	var rules := {"mode": "race", "laps": 1}
	check(_node.start({"venue": venue, "rules": rules, "seats": _racers(2)}), "it starts")
	check_near(_node.description.course.length_m, TAU * RING_M, 0.005 * TAU * RING_M, "its length")
	var road := _node.game.read(GriplineSlots.RECORD_KIND_ROAD)
	var first := _node.to_global(GriplineVectors.read(road, GriplineSlots.ROAD_OUTPUT_POSITION_X))
	check(first.distance_to(Vector3(500.0 + RING_M, 20.0, 0.0)) < 0.1, "where the path is", first)
	check(road[GriplineSlots.ROAD_OUTPUT_WIDTH_M] == 9.0, "as wide as the set-up says")
	_finish_unaided()
	_node.course_path.curve.clear_points()
	var said := await refusals(_node, _node.start.bind(FREE))
	check(said.size() == 1 and "at least two points" in said[0], "an empty path is named", said)


func test_a_derby_on_a_later_csg_sibling_starts_and_is_driven_and_watched_with_no_script() -> void:
	var seats := [{"car": "brawler", "driver": "bot", "count": 3}, {"car": "brawler"}]
	var setup := {"version": 1, "rules": {"mode": "derby", "countdown_s": 0}, "seats": seats}
	var level := Node3D.new()
	var derby := GriplineMatch3D.new()
	var camera := GriplineChaseCamera3D.new()
	var yard := CSGBox3D.new()
	yard.size = Vector3(90.0, 1.0, 90.0)
	yard.add_child(Marker3D.new())
	yard.get_child(0).name = "start"
	yard.get_child(0).position.y = 1.0
	derby.setup_file = save("yard.json", JSON.stringify(setup).to_utf8_buffer())
	derby.course_scene = yard
	derby.add_child(camera)
	derby.add_child(GriplineCarInput.new())
	level.add_child(derby)
	level.add_child(yard)
	add_child(level)
	check(derby.description.get("mode") == "derby" and derby.own_car() == derby.cars[3], "it starts")
	var start := derby.cars[3].position
	await hold([KEY_W], 1.5)
	check(derby.cars[3].position.distance_to(start) > 1.0, "the keys drive the person's car")
	check(camera.is_position_in_frustum(derby.cars[3].position), "the camera has it in view")
	var hits := []
	derby.match_event.connect(
		func(event: Dictionary) -> void:
			if event.name == "impact" and event.other_seat >= 0:
				hits.append(event)
	)
	derby.speed = 10.0
	await wait_until(func() -> bool: return not hits.is_empty(), 2.0, "the cars hit each other")
	derby.start(setup)
	await tick()
	check(camera.position.distance_to(derby.cars[3].position) < 12.0, "it follows the new car")


func _racers(count: int) -> Array:
	return [{"driver": "racer", "count": count}]


func _finish_unaided() -> void:
	var names := []
	for _second: int in 90:
		_node.game.advance([], 1.0)
		names.append_array(_node.game.take_events().map(func(it: Dictionary) -> String: return it.name))
	check(names.count("finish") == _node.cars.size(), "all finish", names.count("finish"))
	check(not "rescue" in names and not "recovery" in names, "none is rescued")


func _check_as_in_godot(point: Vector3, within_m: float, what: String) -> void:
	var query := PhysicsRayQueryParameters3D.create(point + Vector3.UP * 30.0, point + Vector3.DOWN)
	var theirs := get_world_3d().direct_space_state.intersect_ray(query)
	check(not theirs.is_empty(), what + ": Godot finds it")
	if theirs:
		check_near(_below(point).position.y, theirs.position.y, within_m, what + ": its height")


func _below(point: Vector3) -> Dictionary:
	return _node.cast_ray(point + Vector3.UP * 30.0, point + Vector3.DOWN, false)


func _hash() -> String:
	return _node.description.course.hash if _node.start(FREE) else ""


## 12 m of asphalt round a field of grass, with a gate at each quarter.
func _add_ring() -> void:
	var ring := GriplineStrip.new()
	ring.left = circle(RING_M - 6.0, 90) + circle(RING_M - 6.0, 1)
	ring.right = circle(RING_M + 6.0, 90) + circle(RING_M + 6.0, 1)
	_add(_plane(1.0, "Asphalt"), "Road").mesh = ring.to_mesh()
	_add(_plane(300.0, "Grass"), "Field", Vector3.DOWN * 0.02)
	for index: int in 4:
		var title := "CP%d" % index if index else "start_finish"
		_add(Marker3D.new(), title, circle(RING_M, 4)[index]).rotation.y = 0.5 * PI * index


func _add_floor(material := "") -> MeshInstance3D:
	_add(Marker3D.new(), "start")
	return _add(_plane(400.0, material), "Floor")


func _add_shape(shape: Shape3D, at: Vector3, body: Node3D = StaticBody3D.new()) -> Node3D:
	var collider := CollisionShape3D.new()
	collider.name = "Shape"
	collider.shape = shape
	body.add_child(collider)
	return _add(body, "Body", at)


func _plane(side_m: float, material: String) -> MeshInstance3D:
	var plane := MeshInstance3D.new()
	plane.mesh = PlaneMesh.new()
	plane.mesh.size = Vector2.ONE * side_m
	plane.material_override = StandardMaterial3D.new()
	plane.material_override.resource_name = material
	return plane


func _add(node: Node3D, title: String, at := Vector3.ZERO) -> Node3D:
	node.name = title
	node.position = at
	_scene.add_child(node, true)
	return node
