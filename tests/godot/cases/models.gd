extends "../scenery_case.gd"
## Fitting a car to a model, and posing wheels that lie inside one.

const Van := preload("res://hosted/van.gd")

## In centimetres, under a node that is turned a quarter.
const MODEL := "res://tests/fixtures/van.gltf"


func test_one_call_fits_a_turned_and_scaled_model_which_drives_with_wheels_in_arches() -> void:
	add_ground()
	for model: Node3D in [load(MODEL).instantiate(), Van.new(4.2, Color.RED)]:
		model.transform = Transform3D(Basis(Vector3.UP, 1.0) * 1.1, Vector3(2, -1, 3))
		var car := GriplinePlayerCar3D.new()
		car.takes_input = false
		add_child(car)
		var places := _places(model)
		check(car.fit_to_model(model) and not car.draws_car, "it is fitted")
		await _check_drives(car, model, places)
		car.free()


func test_a_fitted_car_is_stored_in_a_scene_and_can_be_fitted_again() -> void:
	add_ground()
	var first := GriplineCar3D.new()
	first.fit_to_model(load(MODEL).instantiate())
	first.get_child(0).owner = first
	var scene := PackedScene.new()
	scene.pack(first)
	first.free()
	ResourceSaver.save(scene, "res://fitted.tscn")
	var car: GriplineCar3D = load("res://fitted.tscn").instantiate()
	add_child(car)
	var model: Node3D = car.get_child(0)
	var places := _places(model)
	await _check_drives(car, model, places)
	check(car.fit_to_model(car, '{"mass_kg": 3000}') and car.mass == 3000.0, "again", car.mass)
	await _check_drives(car, model, places)


func test_wheel_nodes_inside_a_turned_and_scaled_model_are_posed_at_their_hubs() -> void:
	add_ground()
	var car := add_car("van")
	var model: Node3D = load(MODEL).instantiate()
	model.rotation.y = 0.5 * PI
	car.add_child(model)
	for corner: String in ["FL", "FR", "RL", "RR"]:
		car.wheel_nodes.append(model.find_child("Wheel_" + corner))
	var size := car.wheel_nodes[0].global_basis.get_scale()
	car.throttle = 0.4
	car.steer = 0.5
	await wait(2.0)
	for wheel: int in 4:
		var found := car.global_transform.inverse() * car.wheel_nodes[wheel].global_transform
		var wanted := car.wheel_transform(wheel)
		check_near(found.origin.distance_to(wanted.origin), 0.0, 1e-3, "its place")
		check_near(absf(found.basis.x.normalized().dot(wanted.basis.x)), 1.0, 1e-4, "its axle")
		check_near(found.basis.get_scale().distance_to(size), 0.0, 1e-3, "its size")


func test_a_vehicle_body_becomes_a_car_that_looks_the_same_and_goes_the_same_way() -> void:
	add_ground()
	for has_meshes: bool in [true, false]:
		var vehicle := _vehicle(has_meshes)
		var camera := Camera3D.new()
		vehicle.add_child(camera)
		add_child(vehicle)
		var view := camera.global_transform
		var ahead := vehicle.basis.z
		var car := GriplineCar3D.from_vehicle(vehicle)
		vehicle.free()
		check(get_node("Cart") == car and car.is_in_group(&"carts"), "it takes the vehicle's place")
		check(camera.global_transform.is_equal_approx(view), "its children stay where they were")
		check(car.description.wheels[0].driven and not car.description.wheels[2].driven, "front drive")
		check_near(car.description.wheels[0].radius_m, 0.3, 0.002, "the wheels' radius")
		car.throttle = 0.6
		await wait(3.0)
		check(car.linear_velocity.dot(ahead) > 4.0, "it drives", car.linear_velocity)
		car.free()


func test_a_running_vehicle_is_converted_with_what_it_tows() -> void:
	add_ground()
	var vehicle := _vehicle(true)
	add_child(vehicle)
	var towed := RigidBody3D.new()
	towed.mass = 20.0
	towed.gravity_scale = 0.0
	towed.position = vehicle.transform * Vector3(0.0, 0.0, -2.0)
	add_child(towed)
	var joint := PinJoint3D.new()
	joint.position = towed.position
	add_child(joint)
	joint.node_a = vehicle.get_path()
	joint.node_b = towed.get_path()
	vehicle.steering = 0.5
	vehicle.angular_velocity = vehicle.basis.x
	await wait(0.4)
	var car := GriplineCar3D.from_vehicle(vehicle)
	vehicle.free()
	car.throttle = 0.6
	await wait(4.0)
	check(speed_mps(car) > 4.0, "it drives", speed_mps(car))
	check_near(car.position.distance_to(towed.position), 2.0, 0.2, "the tow bar's length")


func test_a_loaded_car_is_the_one_that_a_copy_of_the_node_gets() -> void:
	var car := add_car("hatchback")
	var saved := car.save()
	car.car = "boxtruck"
	check(car.load_save(saved), "it loads")
	var copy: GriplineCar3D = car.duplicate()
	add_child(copy)
	check_near(copy.mass, 1180.0, 0.1, "the copy's mass")


func test_a_player_car_that_is_fitted_before_it_is_added_draws_only_its_model() -> void:
	var car := GriplinePlayerCar3D.new()
	var van := Van.new(4.0, Color.RED)
	check(car.fit_to_model(van) and not car.draws_car, "its stand-in bodywork is off")
	car.free()


func test_what_is_no_car_is_refused_and_changes_nothing() -> void:
	var car := add_car("coupe")
	var crate := MeshInstance3D.new()
	crate.mesh = BoxMesh.new()
	add_child(crate)
	for given: Array in [[crate, "two to eight axles"], [null, "null"], [self, "holds the car"]]:
		var messages := await refusals(car, car.fit_to_model.bind(given[0]))
		check(messages.size() == 1 and given[1] in messages[0], given[1], messages)
	check(car.car == "coupe" and crate.get_parent() == self, "all is as it was")


func _vehicle(has_meshes: bool) -> VehicleBody3D:
	var vehicle := VehicleBody3D.new()
	vehicle.name = "Cart"
	vehicle.add_to_group(&"carts")
	vehicle.transform = Transform3D(Basis(Vector3.UP, 2.0), Vector3(5, 0.35, 0))
	var box := BoxShape3D.new()
	box.size = Vector3(1.4, 0.8, 3.4)
	add_shape(vehicle, box, Vector3.UP * 0.4)
	for corner: Vector2 in [Vector2(1, 1), Vector2(-1, 1), Vector2(1, -1), Vector2(-1, -1)]:
		var wheel := VehicleWheel3D.new()
		wheel.position = Vector3(0.7 * corner.x, 0.0, 1.1 * corner.y)
		wheel.wheel_radius = 0.3
		wheel.use_as_traction = corner.y > 0.0
		vehicle.add_child(wheel)
		if has_meshes:
			var tyre := Van.Primitives.add(wheel, Van.Primitives.cylinder(0.3, 0.2), null)
			tyre.rotate_z(0.5 * PI)
	if has_meshes:
		Van.Primitives.add(vehicle, Van.Primitives.box(box.size), null, Vector3.UP * 0.4)
	return vehicle


## Each mesh's place in the model's axes.
func _places(model: Node3D) -> Dictionary[Node3D, Vector3]:
	var places: Dictionary[Node3D, Vector3] = {}
	for mesh: Node3D in model.find_children("*", "MeshInstance3D", true, false):
		var holder: Node3D = mesh.get_parent()
		places[mesh] = mesh.position if holder == model else holder.transform * mesh.position
	return places


func _check_drives(car: GriplineCar3D, model: Node3D, places: Dictionary[Node3D, Vector3]) -> void:
	car.respawn(Transform3D.IDENTITY)
	car.throttle = 0.7
	car.steer = 0.0
	await wait(4.0)
	check(car.position.z < -10.0, "it drives along -Z", car.position)
	check_near(model.global_position.y, 0.0, 0.03, "the model stands on the road")
	var moved := _places(model)
	for mesh: Node3D in places:
		check_near(moved[mesh].distance_to(places[mesh]), 0.0, 0.04, "each mesh is in its place")
	for node: Node3D in car.wheel_nodes:
		var before := node.basis
		await tick()
		check(not node.basis.is_equal_approx(before), "each part of each wheel turns")
	car.steer = 1.0
	await wait(3.0)
	check(car.basis.y.y > 0.97, "it stays on its wheels at full lock", car.basis.y)
