extends SceneTree
## Times GriplineCar3D beside VehicleBody3D. `cargo xtask bench godot` starts it, with one tick a frame.
##
## The fleets take turns in the world. A car's time is what its fleet adds to an empty frame, so it holds
## the rigid body, the rays and the four wheel nodes.

const CARS := 100
## The hills are a mesh of triangles of this size, which reaches this far from the origin.
const CELL_M := 2.0
const REACH_M := 560.0
const SPEED_MPS := 14.0
const CIRCLE_M := 40.0
const WARM_UP_S := 6.0
const ROUNDS := 21
const ROUND_S := 0.5
## Throttles are set between spells of this length, outside the time.
const SPELL_S := 0.1

var _world := Node3D.new()


func _initialize() -> void:
	Engine.physics_ticks_per_second = int(OS.get_cmdline_user_args()[0])
	root.add_child(_world)
	_add_hills()
	await physics_frame
	var fleets: Array[Node3D] = [
		Node3D.new(),
		_fleet(_vehicle),
		_fleet(_car.bind(GriplineCar3D.WHEEL_SHAPE_ROUND)),
		_fleet(_car.bind(GriplineCar3D.WHEEL_SHAPE_RAY)),
	]
	var times: Array[Array] = [[], [], [], []]
	for turn: int in ROUNDS + 1:
		for index: int in fleets.size():
			times[index].append(await _run(fleets[index], ROUND_S if turn else WARM_UP_S))
	for fleet: Node3D in fleets:
		for car: RigidBody3D in fleet.get_children():
			if absf(car.linear_velocity.length() - SPEED_MPS) > 2.0:
				push_error("%s is doing %s m/s" % [car, car.linear_velocity.length()])
		fleet.free()
	_report("round", times[2], times[1], times[0])
	_report("rays", times[3], times[1], times[0])
	quit()


## Microseconds a tick.
func _run(fleet: Node3D, time_s: float) -> float:
	var ticks := roundi(SPELL_S * Engine.physics_ticks_per_second)
	var spells := roundi(time_s / SPELL_S)
	var total_us := 0
	if not fleet.is_inside_tree():
		_world.add_child(fleet)
	fleet.process_mode = Node.PROCESS_MODE_INHERIT
	for spell: int in spells + 1:
		for car: RigidBody3D in fleet.get_children():
			var pedal := clampf(0.15 + 0.3 * (SPEED_MPS - car.linear_velocity.length()), 0.0, 1.0)
			if car is GriplineCar3D:
				car.throttle = pedal
			else:
				car.engine_force = 2000.0 * pedal
		var start_us := Time.get_ticks_usec()
		for _tick: int in ticks:
			await physics_frame
		total_us += Time.get_ticks_usec() - start_us if spell else 0
	# This takes its bodies out of the physics space.
	fleet.process_mode = Node.PROCESS_MODE_DISABLED
	return float(total_us) / (ticks * spells)


func _report(title: String, ours: Array, peer: Array, empty: Array) -> void:
	var columns: Array[Array] = [[], [], []]
	for turn: int in range(1, ROUNDS + 1):
		columns[0].append((ours[turn] - empty[turn]) / CARS)
		columns[1].append((peer[turn] - empty[turn]) / CARS)
		columns[2].append(columns[0][-1] / columns[1][-1])
	var figures := ["GriplineCar3D, %s, %s" % [" Hz, ".join(OS.get_cmdline_user_args()), title]]
	for column: Array in columns:
		column.sort()
		figures.append(column[ROUNDS >> 1])
	figures += [columns[2][ROUNDS >> 2], columns[2][(3 * ROUNDS) >> 2]]
	print("| %-46s | %7.2f | VehicleBody3D                  | %7.2f | %5.2f | %.2f to %.2f |" % figures)


func _fleet(make: Callable) -> Node3D:
	var fleet := Node3D.new()
	for index: int in CARS:
		var car: RigidBody3D = make.call()
		car.position = Vector3(index % 10 - 4.5, 0, floorf(index / 10.0) - 4.5) * 2.5 * CIRCLE_M
		car.position = _on_hills(car.position.x, car.position.z) + Vector3.UP * 0.8
		car.linear_velocity = -car.basis.z * SPEED_MPS * (1 if car is GriplineCar3D else -1)
		fleet.add_child(car)
	return fleet


func _car(shape: int) -> RigidBody3D:
	var car := GriplineCar3D.new()
	car.car = "coupe"
	car.wheel_shape = shape
	car.steer = 0.12
	for _wheel: int in 4:
		car.wheel_nodes.append(Node3D.new())
		car.add_child(car.wheel_nodes[-1])
	return car


func _vehicle() -> RigidBody3D:
	var car := VehicleBody3D.new()
	var box := BoxShape3D.new()
	box.size = Vector3(1.8, 0.6, 4.4)
	_add_shape(car, box)
	car.mass = 1400.0
	car.linear_damp_mode = RigidBody3D.DAMP_MODE_REPLACE
	for corner: Vector2 in [Vector2(1, 1), Vector2(-1, 1), Vector2(1, -1), Vector2(-1, -1)]:
		var wheel := VehicleWheel3D.new()
		wheel.position = Vector3(0.8 * corner.x, -0.1, 1.3 * corner.y)
		wheel.wheel_radius = 0.33
		wheel.suspension_stiffness = 50.0
		wheel.suspension_max_force = 20000.0
		wheel.use_as_steering = corner.y > 0
		wheel.use_as_traction = corner.y < 0
		wheel.steering = 2.6 / CIRCLE_M if corner.y > 0 else 0.0
		car.add_child(wheel)
	return car


func _add_hills() -> void:
	var faces := PackedVector3Array()
	for x: int in range(-REACH_M, REACH_M, CELL_M):
		for z: int in range(-REACH_M, REACH_M, CELL_M):
			for corner: int in [0, 1, 2, 2, 1, 3]:
				faces.append(_on_hills(x + CELL_M * (corner & 1), z + CELL_M * (corner >> 1)))
	var mesh := ConcavePolygonShape3D.new()
	mesh.set_faces(faces)
	var hills := StaticBody3D.new()
	_add_shape(hills, mesh)
	_world.add_child(hills)


static func _on_hills(x: float, z: float) -> Vector3:
	return Vector3(x, 1.5 * sin(x / 20.0) * cos(z / 25.0), z)


func _add_shape(body: PhysicsBody3D, shape: Shape3D) -> void:
	var collider := CollisionShape3D.new()
	collider.shape = shape
	body.add_child(collider)
