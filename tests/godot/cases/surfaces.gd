extends "../scenery_case.gd"
## What a collider is made of.

const GLUE := {"surfaces.glue": {"id": 40, "grip_along": 2.0}}


func test_a_surface_may_be_given_by_name_or_by_id() -> void:
	const ICE := GriplineSlots.SURFACE_ICE
	var ground := add_ground()
	var car := add_car("coupe", GLUE)
	for surface: Variant in ["ice", &"ice", "Ice", ICE, float(ICE), str(ICE), "glue", 40, null]:
		var id: int = {"glue": 40, 40: 40, null: 0}.get(surface, ICE)
		ground.set_meta(GriplineSurfaceIds.META, surface)
		await wait(0.05)
		check(_surface_under(car) == id, "%s is %d" % [surface, id], _surface_under(car))


func test_a_surface_may_be_given_by_a_group_and_metadata_wins() -> void:
	var ground := add_ground()
	ground.add_to_group("scenery")
	ground.add_to_group(GriplineSurfaceIds.GROUP_PREFIX + "wet_tarmac")
	var car := add_car("coupe")
	await wait(0.05)
	check(_surface_under(car) == GriplineSlots.SURFACE_WET_TARMAC, "the group", _surface_under(car))
	ground.set_meta(GriplineSurfaceIds.META, "ice")
	await wait(0.05)
	check(_surface_under(car) == GriplineSlots.SURFACE_ICE, "the metadata", _surface_under(car))


func test_a_collider_that_says_nothing_has_the_surface_of_the_node_above() -> void:
	set_meta(GriplineSurfaceIds.META, "ice")
	var ground := add_ground()
	var car := add_car("coupe")
	await wait(0.05)
	check(_surface_under(car) == GriplineSlots.SURFACE_ICE, "the parent's", _surface_under(car))
	ground.add_to_group(GriplineSurfaceIds.GROUP_PREFIX + "grass")
	await wait(0.05)
	check(_surface_under(car) == GriplineSlots.SURFACE_GRASS, "its own", _surface_under(car))


func test_an_unknown_surface_is_reported_once_and_counts_as_tarmac() -> void:
	var ground := add_ground()
	ground.name = "Lawn"
	var car := add_car("coupe")
	for surface: Variant in ["gras", 99, -1, 1.5, NAN, true, Color.RED, [1], {}]:
		ground.set_meta(GriplineSurfaceIds.META, surface)
		var messages := await refusals(
			car,
			func() -> void:
				await wait(0.1)
				car.change_car({"conditions.air_c": car.outputs[GriplineSlots.OUTPUT_RPM] / 100.0})
				await wait(0.1)
		)
		check(messages.size() == 1, "one message for %s" % [surface], messages)
		check("Lawn" in messages[0] and "grass" in messages[0], "it names the place", messages)
		check(_surface_under(car) == GriplineSlots.SURFACE_TARMAC, "it is tarmac")
		check_near(car.position.y, car.description.centre_of_mass_height_m, 0.002, "the height")


func test_a_change_that_adds_or_removes_a_surface_takes_effect() -> void:
	add_ground().set_meta(GriplineSurfaceIds.META, "glue")
	var car := add_car("coupe", GLUE)
	await wait(0.1)
	car.change_car({"surfaces.glue": null})
	var messages := await refusals(car, wait.bind(0.1))
	check(messages.size() == 1 and _surface_under(car) == 0, "it is tarmac without", messages)
	car.change_car(GLUE)
	await wait(0.1)
	check(_surface_under(car) == 40, "it is glue again", _surface_under(car))


func test_a_stop_on_ice_is_several_times_one_on_tarmac() -> void:
	var ground := add_ground()
	var car := add_car("hatchback", NO_REVERSE)
	var stops_m: Array[float] = []
	for surface: String in ["tarmac", "ice"]:
		ground.set_meta(GriplineSurfaceIds.META, surface)
		car.respawn(Transform3D.IDENTITY, 8.0)
		stops_m.append(-(await brake_to_a_stop([car]))[car].z)
	check(stops_m[1] > 4.0 * stops_m[0], "ice is slippery", stops_m)


func test_each_triangle_has_the_surface_of_its_material_unless_a_label_says() -> void:
	var model := MeshInstance3D.new()
	model.mesh = _halves("M_Grass.001", "Blue")
	model.scale *= 2.0
	add_child(model)
	model.create_trimesh_collision()
	var cars: Array[GriplineCar3D] = [add_car("coupe"), add_car("coupe")]
	cars[1].wheel_shape = GriplineCar3D.WHEEL_SHAPE_RAY
	await _check_sides(cars, "grass", "tarmac")
	model.set_meta(GriplineSurfaceIds.META, {"Blue": "ice"})
	await _check_sides(cars, "grass", "ice")
	model.set_surface_override_material(0, _named("Sand"))
	await _check_sides(cars, "sand", "ice")
	model.set_meta(GriplineSurfaceIds.META, "mud")
	await _check_sides(cars, "mud", "mud")


func test_each_shape_of_a_body_has_its_own_label_or_the_mesh_that_covers_it() -> void:
	var body := add_block(StaticBody3D.new(), Vector3(20, 1, 20), Vector3(-10, -0.5, 0))
	body.get_child(0).add_to_group(GriplineSurfaceIds.GROUP_PREFIX + "snow")
	add_shape(body, body.get_child(0).shape, Vector3.RIGHT * 20.0)
	var drawn := MeshInstance3D.new()
	drawn.mesh = BoxMesh.new()
	drawn.mesh.size = Vector3(20, 1, 20)
	drawn.material_override = _named("DirtRoad")
	drawn.position.x = 20.0
	body.add_child(drawn)
	await _check_sides([add_car("coupe")], "snow", "dirt")


func test_a_csg_shape_has_the_surfaces_of_its_materials() -> void:
	var whole := CSGCombiner3D.new()
	whole.use_collision = true
	for side: float in [-1.0, 1.0]:
		var half := CSGBox3D.new()
		half.size = Vector3(20, 1, 20)
		half.position = Vector3(10.0 * side, -0.5, 0)
		half.material = _named("gravel" if side < 0.0 else "concrete")
		whole.add_child(half)
	add_child(whole)
	await wait(0.05)
	await _check_sides([add_car("coupe")], "gravel", "concrete")


func test_a_tile_has_the_surface_of_its_material_or_else_of_its_name() -> void:
	var grid := GridMap.new()
	grid.cell_size = Vector3(8, 1, 8)
	grid.position.z = -4.0
	grid.mesh_library = MeshLibrary.new()
	var box := BoxShape3D.new()
	box.size = grid.cell_size
	for title: String in ["tile-grass", "tile-plain", "tile-sand"]:
		var item := grid.mesh_library.get_last_unused_item_id()
		grid.mesh_library.create_item(item)
		grid.mesh_library.set_item_name(item, title)
		grid.mesh_library.set_item_shapes(item, [box, Transform3D.IDENTITY])
		grid.mesh_library.set_item_mesh(item, BoxMesh.new())
		grid.mesh_library.get_item_mesh(item).size = box.size
	grid.mesh_library.get_item_mesh(2).material = _named("Ice")
	grid.set_cell_item(Vector3i(-1, -1, 0), 0)
	grid.set_cell_item(Vector3i(0, -1, 0), 1)
	add_child(grid)
	await wait(0.05)
	var cars: Array[GriplineCar3D] = [add_car("coupe")]
	await _check_sides(cars, "grass", "tarmac")
	grid.set_meta(GriplineSurfaceIds.META, {"tile-plain": "cobbles"})
	await _check_sides(cars, "grass", "cobbles")
	grid.set_cell_item(Vector3i(-1, -1, 0), 2)
	await _check_sides(cars, "ice", "cobbles")


func test_a_terrain_has_the_surfaces_of_a_map_or_of_a_callback() -> void:
	var terrain := StaticBody3D.new()
	add_shape(terrain, HeightMapShape3D.new()).scale *= 40.0
	var splat := Image.create_empty(2, 1, false, Image.FORMAT_RGB8)
	splat.set_pixel(0, 0, Color(0.7, 0.3, 0.0))
	splat.set_pixel(1, 0, Color(0.4, 0.6, 0.0))
	terrain.set_meta(GriplineSurfaceIds.MAP_META, splat)
	terrain.set_meta(GriplineSurfaceIds.META, {Color.RED: "mud", Color.GREEN: "grass"})
	add_child(terrain)
	var cars: Array[GriplineCar3D] = [add_car("coupe"), add_car("coupe")]
	cars[1].wheel_shape = GriplineCar3D.WHEEL_SHAPE_RAY
	await _check_sides(cars, "mud", "grass")
	splat.set_pixel(1, 0, Color.RED)
	await _check_sides(cars, "mud", "mud")
	var ask := func(point: Vector3) -> Variant:
		return "snow" if point.x > cars[0].position.x + cars[0].throttle else null
	terrain.set_meta(GriplineSurfaceIds.META, ask)
	await _check_sides(cars, "tarmac", "snow")


func test_a_ray_far_from_the_car_is_told_the_surface_that_a_wheel_would_find() -> void:
	var model := MeshInstance3D.new()
	model.mesh = _halves("gravel", "grass")
	model.position.z = 500.0
	add_child(model)
	model.create_trimesh_collision()
	var car := add_car("coupe")
	await wait(0.05)
	for side: float in [-1.0, 1.0]:
		var ray := PhysicsRayQueryParameters3D.create(Vector3(side, 1, 500), Vector3(side, -1, 500))
		var id := car.surface_at(get_world_3d().direct_space_state.intersect_ray(ray))
		check(id == car.description.surfaces["gravel" if side < 0.0 else "grass"], "its id", id)
	check(car.surface_at({}) == GriplineSlots.SURFACE_TARMAC, "no hit is tarmac")


func _check_sides(cars: Array[GriplineCar3D], left: String, right: String) -> void:
	await wait(0.7)
	for car: GriplineCar3D in cars:
		check(surfaces_under(car) == [left, right, left, right], left + "|" + right, surfaces_under(car))


## A floor with one material to the left of the origin, and another to the right.
func _halves(left: String, right: String) -> ArrayMesh:
	var mesh := ArrayMesh.new()
	for side: float in [-1.0, 1.0]:
		var half := PlaneMesh.new()
		half.size = Vector2(20, 20)
		half.center_offset.x = 10.0 * side
		mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, half.get_mesh_arrays())
		mesh.surface_set_material(int(side > 0.0), _named(left if side < 0.0 else right))
	return mesh


func _named(title: String) -> Material:
	var material := StandardMaterial3D.new()
	material.resource_name = title
	return material


func _surface_under(car: GriplineCar3D) -> int:
	return int(car.wheel_output(0, GriplineSlots.WHEEL_OUTPUT_SURFACE))
