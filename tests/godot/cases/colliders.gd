extends "../scenery_case.gd"
## Every kind of collider is shared with the wheels, and is followed as it changes.

const BODY := GriplineSlots.WHEEL_OUTPUT_GROUND_BODY
## Wheels that rise straight up do not scrub, so after a jolt the car is back at its ride height.
const UPRIGHT := {
	"assists.auto_reverse": false,
	"axles[*].suspension":
	{"roll_centre_height_m": null, "hub_slope": null, "braked_patch_slope": null}
}


func test_a_round_wheel_stands_on_each_kind_of_shape_where_a_ray_does() -> void:
	var wedge := ConvexPolygonShape3D.new()
	wedge.points = [Vector3(-9, 0, 9), Vector3(9, 0, 9), Vector3(0, 1, -9), Vector3(0, -3, 0)]
	var sheet := ConcavePolygonShape3D.new()
	sheet.set_faces([Vector3(-9, 0, 9), Vector3(0, 1, -9), Vector3(9, 0, 9)])
	var map := HeightMapShape3D.new()
	map.map_width = 4
	map.map_depth = 3
	map.map_data = [0, 0.1, 0.4, 0, 0.3, 0, 0.2, 0.1, 0, 0.4, 0.1, 0.3]
	var boundary := WorldBoundaryShape3D.new()
	boundary.plane = Plane(Vector3(0.1, 1, 0).normalized(), 0.5)
	var drum := CylinderShape3D.new()
	drum.radius = 5.0
	for shape: Shape3D in [wedge, sheet, map, boundary, drum]:
		var body := StaticBody3D.new()
		add_shape(body, shape, Vector3(0.3, -1.0, 0.2)).scale *= 3.0 if shape == map else 1.0
		body.rotation.y = 0.4
		add_child(body)
		var cars: Array[GriplineCar3D] = [add_car("rally", NO_REVERSE), add_car("rally", NO_REVERSE)]
		cars[1].wheel_shape = GriplineCar3D.WHEEL_SHAPE_RAY
		for car: GriplineCar3D in cars:
			car.position.y += 0.2
			car.brake = 1.0
		await wait(3.0)
		var title := shape.get_class()
		check_near(cars[0].position.y, cars[1].position.y, 0.015, title + "'s height")
		var under := cars[0].collider_of(int(cars[0].wheel_output(0, BODY)))
		# Jolt puts such a plane elsewhere than its data says, so it is left to rays.
		check(under == body or shape == boundary, title + " is named")
		check(cars[0].get_ray_count() == 0 or shape == boundary, title + " needs no ray")
		for node: Node in cars + [body]:
			node.free()


func test_ground_that_is_moved_edited_disabled_or_put_on_another_layer_is_followed() -> void:
	add_ground()
	var deck := add_block(StaticBody3D.new(), Vector3(20, 0.2, 20), Vector3.ZERO)
	var collider: CollisionShape3D = deck.get_child(0)
	var car := add_car("suv", UPRIGHT)
	car.position.y += 0.1
	car.brake = 1.0
	for change: Array in [
		[deck, "position", Vector3.UP * 0.04, 0.14],
		[collider, "position", Vector3.DOWN * 0.08, 0.06],
		[collider.shape, "size", Vector3(20, 0.3, 20), 0.11],
		[collider, "disabled", true, 0.0],
		[collider, "disabled", false, 0.11],
		[deck, "collision_layer", 4, 0.0],
		[car, "ground_mask", 5, 0.11],
		[deck, "process_mode", PROCESS_MODE_DISABLED, 0.0],
		[deck, "process_mode", PROCESS_MODE_INHERIT, 0.11],
	]:
		await wait(0.1)
		change[0].set(change[1], change[2])
		await wait(2.5)
		_check_height(car, change[3], "%s = %s" % [change[1], change[2]])


func test_a_large_terrain_streams_in_on_rays_and_is_then_shared_and_edited() -> void:
	var map := HeightMapShape3D.new()
	map.map_width = 513
	map.map_depth = 513
	var terrain := StaticBody3D.new()
	add_shape(terrain, map)
	add_child(terrain)
	var car := add_car("suv", NO_REVERSE)
	car.brake = 1.0
	await wait(0.5)
	var rays := car.get_ray_count()
	await wait(1.0)
	check(rays > 0 and car.get_ray_count() == rays, "rays fill in, and then stop", rays)
	_check_height(car, 0.0, "at first")
	var heights := map.map_data
	heights.fill(0.08)
	map.map_data = heights
	await wait(2.5)
	_check_height(car, 0.08, "after an edit")
	check(car.wheel_output(0, BODY) > 0.0, "it is shared again")


func test_tiles_that_come_and_go_ahead_of_a_fast_car_carry_it() -> void:
	var car := add_car("coupe")
	car.respawn(Transform3D.IDENTITY, 50.0)
	var tiles: Array[Node] = []
	for index: int in 30:
		tiles.append(add_block(StaticBody3D.new(), Vector3(20, 1, 10), Vector3(0, -0.5, -10.0 * index)))
		if index > 3:
			tiles[index - 4].free()
		while car.position.z > 10.0 - 10.0 * index:
			await tick()
			check(car.outputs[GriplineSlots.OUTPUT_WHEELS_ON_GROUND] == 4 or index < 3, "it has ground")
	check(speed_mps(car) > 35.0 and car.get_ray_count() == 0, "it rolls on", car.linear_velocity)


func test_a_body_that_has_no_node_is_shared_until_its_shape_is_disabled() -> void:
	add_ground()
	var box := BoxShape3D.new()
	box.size = Vector3(20, 0.2, 20)
	var body := PhysicsServer3D.body_create()
	PhysicsServer3D.body_set_mode(body, PhysicsServer3D.BODY_MODE_STATIC)
	PhysicsServer3D.body_add_shape(body, box.get_rid())
	PhysicsServer3D.body_set_space(body, get_world_3d().space)
	var car := add_car("suv", UPRIGHT)
	car.brake = 1.0
	for is_disabled: bool in [false, true, false]:
		PhysicsServer3D.body_set_shape_disabled(body, 0, is_disabled)
		await wait(2.5)
		_check_height(car, 0.0 if is_disabled else 0.1, "disabled: %s" % is_disabled)
		check(car.wheel_output(0, BODY) > 0.0, "it stands on shared ground")
	PhysicsServer3D.free_rid(body)
	await wait(2.5)
	_check_height(car, 0.0, "once it is freed")


func test_the_recorded_ground_is_driven_as_a_matchs_car_drives_it() -> void:
	var scene := Node3D.new()
	add_child(scene)
	for line: String in FileAccess.get_file_as_string("res://tests/fixtures/ground.jsonl").split("\n"):
		if '"box"' in line:
			var piece: Dictionary = JSON.parse_string(line)
			var block := add_block(StaticBody3D.new(), _vector(piece.size_m), _vector(piece.position))
			var id := PhysicsSim.new().surface_of_material(piece.materials[0])
			block.set_meta(GriplineSurfaceIds.META, id)
			block.reparent(scene)
	var start := Marker3D.new()
	start.name = "start"
	scene.add_child(start)
	var game := Match.new()
	GriplineCourse.new(scene).set_up(game, {"rules": "none", "seats": [{"car": "electric"}]})
	var car := add_car("electric")
	car.position.z = game.read(GriplineSlots.RECORD_KIND_POSES)[GriplineSlots.POSE_OUTPUT_POSITION_Z]
	car.throttle = 0.3
	await wait(9.0)
	var controls := PackedFloat32Array([car.throttle])
	controls.resize(GriplineSlots.CONTROL_INPUT_STRIDE)
	game.advance(controls, 9.0)
	var pose := game.read(GriplineSlots.RECORD_KIND_POSES)
	check(car.position.z < -60.0, "it gets to the seam", car.position)
	check_near(car.position.z / pose[GriplineSlots.POSE_OUTPUT_POSITION_Z], 1.0, 0.02, "the distance")
	check_near(-speed_mps(car) / pose[GriplineSlots.POSE_OUTPUT_VELOCITY_Z], 1.0, 0.02, "the speed")


func test_the_senses_drive_a_car_on_a_plain_rigid_body() -> void:
	add_ground().set_meta(GriplineSurfaceIds.META, func(_point: Vector3) -> String: return "gravel")
	var wall := add_block(StaticBody3D.new(), Vector3(20, 4, 1), Vector3(0, 2, -20))
	var sim := PhysicsSim.new()
	var car := sim.describe()
	var body := RigidBody3D.new()
	add_block(body, Vector3(1.6, 0.4, 3.8), Vector3.UP * car.centre_of_mass_height_m)
	body.mass = car.mass_kg
	body.inertia = car.inertia_kgm2
	body.can_sleep = false
	var senses := GriplineSenses.new()
	check(not senses.look(1, 0.01) and senses.get_status() != OK, "it must be set up")
	senses.set_up(body, sim.get_handle())
	var outputs := PackedFloat32Array()
	var met: Object
	for _tick: int in ticks_in(6.0):
		senses.look(1, 1.0 / USUAL_RATE_HZ)
		var inputs := senses.get_inputs()
		inputs[GriplineSlots.INPUT_THROTTLE] = 1.0
		outputs = sim.step(inputs, 1.0 / USUAL_RATE_HZ)
		body.apply_central_force(GriplineVectors.read(outputs, GriplineSlots.OUTPUT_FORCE_X))
		body.apply_torque(GriplineVectors.read(outputs, GriplineSlots.OUTPUT_TORQUE_X))
		senses.push_back()
		if senses.get_input(sim.get_input_count()) > 0.0:
			var first := sim.get_input_count() + GriplineSlots.EXTRA_INPUT_STRIDE
			met = senses.collider_of(int(inputs[first + GriplineSlots.CONTACT_INPUT_OTHER_ID]))
		await tick()
	var surface := outputs[GriplineSlots.FIRST_WHEEL_OUTPUT + GriplineSlots.WHEEL_OUTPUT_SURFACE]
	check(surface == GriplineSlots.SURFACE_GRAVEL and met == wall, "it drove to the wall", met)
	check(sim.health(GriplineSlots.PART_FRONT_LEFT) < 1.0, "and was hurt")


func _check_height(car: GriplineCar3D, ground_m: float, when: String) -> void:
	check_near(car.position.y - car.description.centre_of_mass_height_m, ground_m, 0.006, when)


static func _vector(numbers: Array) -> Vector3:
	return Vector3(numbers[0], numbers[1], numbers[2])
