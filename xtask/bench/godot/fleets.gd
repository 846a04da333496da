extends SceneTree
## Times the addon's nodes. `cargo xtask bench godot` starts it, at 60 drawn frames a second.
##
## The fleets take turns in the world. A car's time is what its fleet adds to an empty frame, so it
## holds the rigid body, finding the ground and four wheel nodes.

const CARS := 64
const CROWD := 1000
const FIELD := 24
## The hills are a mesh of triangles of this size, which reaches this far from the origin.
const CELL_M := 2.0
const REACH_M := 560
const SPEED_MPS := 14.0
const CIRCLE_M := 40.0
const RING_M := 300.0
const WARM_UP_S := 6.0
const ROUNDS := 21
const ROUND_S := 0.5
## Throttles are set between spells of this many frames, outside the time.
const SPELL := 6
const ROW := "| %-46s | %7.2f | %-30s | %7.2f | %5.2f | %.2f to %.2f |"

var _world := Node3D.new()


## A match that is advanced and not drawn.
class Bare:
	extends Node3D
	var game := Match.new()

	func _process(delta: float) -> void:
		game.advance([], delta)
		game.take_events()


func _initialize() -> void:
	var rate := OS.get_cmdline_user_args()[0]
	var engine := OS.get_cmdline_user_args()[1]
	Engine.physics_ticks_per_second = int(rate)
	root.add_child(_world)
	_add_hills()
	await process_frame
	var title := "GriplineCar3D, %s Hz, %s" % [rate, engine]
	var rows: Array[Array] = [[title, CARS, "VehicleBody3D", _car, _vehicle, SPEED_MPS]]
	if rate == "60" and engine == "Jolt":
		rows.append(["The same, parked", CARS, "VehicleBody3D", _car, _vehicle, 0.0])
		var low := func() -> RigidBody3D: return _car(0.0)
		rows.append(["Each of 1,000 in low detail", CROWD, "VehicleBody3D", low, _vehicle, SPEED_MPS])
	for row: Array in rows:
		var fleets: Array[Node3D] = [_fleet(row[3], row[1], row[5]), _fleet(row[4], row[1], row[5])]
		await _compare([row[0], row[2]], fleets, row[1])
	if rate == "60" and engine == "Jolt":
		await _compare_drivers()
		await _compare_matches()
	quit()


func _compare_drivers() -> void:
	var ring := Path3D.new()
	ring.curve = Curve3D.new()
	for step: int in 240:
		var point := Vector3.RIGHT.rotated(Vector3.UP, TAU * step / 240) * RING_M
		ring.curve.add_point(_on_hills(point.x, point.z))
	ring.curve.closed = true
	_world.add_child(ring)
	var driven := _fleet(_car, FIELD, SPEED_MPS)
	driven.set_meta(&"is_driven", true)
	for car: GriplineCar3D in driven.get_children():
		var turn := Basis(Vector3.UP, TAU * car.get_index() / FIELD)
		car.transform = Transform3D(turn, _on_hills(turn.x.x * RING_M, turn.x.z * RING_M) + Vector3.UP)
		car.linear_velocity = Vector3.ZERO
		var driver := GriplinePathDriver.new()
		driver.path = ring
		driver.tune({"speed_limit_mps": SPEED_MPS})
		car.add_child(driver)
	var fleets: Array[Node3D] = [driven, _fleet(_car, FIELD, SPEED_MPS)]
	await _compare(["Each of 24 with a GriplinePathDriver", "The cars alone"], fleets, FIELD)


func _compare_matches() -> void:
	var seats := [{"car": "coupe", "driver": "racer", "count": FIELD}]
	var setup := {"version": 1, "venue": "ridgeway", "rules": {"laps": 99}, "seats": seats}
	for has_art: bool in [false, true]:
		var node := GriplineMatch3D.new()
		node.draws_cars = has_art
		_world.add_child(node)
		node.start(setup)
		var bare := Bare.new()
		bare.game.set_up(setup)
		var work := "Each of 24 in a GriplineMatch3D" + (", with art" if has_art else "")
		var fleets: Array[Node3D] = [node, bare]
		await _compare([work, "A bare Match"], fleets, FIELD)


## Times are in microseconds, for one car and one frame. It frees the fleets.
func _compare(titles: Array, fleets: Array[Node3D], count: int) -> void:
	fleets.append(Node3D.new())
	for fleet: Node3D in fleets:
		fleet.process_mode = Node.PROCESS_MODE_DISABLED
	var columns: Array[Array] = [[], [], []]
	for turn: int in ROUNDS + 1:
		var times: Array[float] = []
		for fleet: Node3D in fleets:
			times.append(await _run(fleet, ROUND_S if turn else WARM_UP_S))
		if turn:
			columns[0].append((times[0] - times[2]) / count)
			columns[1].append((times[1] - times[2]) / count)
			columns[2].append(columns[0][-1] / columns[1][-1])
	for fleet: Node3D in fleets:
		for car: Node in fleet.get_children():
			var planned_mps: float = fleet.get_meta(&"speed_mps", 0.0)
			if car is RigidBody3D and absf(car.linear_velocity.length() - planned_mps) > 2.5:
				push_error("%s is doing %s m/s" % [car, car.linear_velocity.length()])
		fleet.free()
	for column: Array in columns:
		column.sort()
	var middle := ROUNDS >> 1
	var figures := [titles[0], columns[0][middle], titles[1], columns[1][middle], columns[2][middle]]
	print(ROW % (figures + [columns[2][ROUNDS >> 2], columns[2][(3 * ROUNDS) >> 2]]))


## Microseconds a frame.
func _run(fleet: Node3D, time_s: float) -> float:
	var spells := roundi(time_s * 60.0 / SPELL)
	var speed_mps: float = fleet.get_meta(&"speed_mps", 0.0)
	# A parked car that is put back in the world takes a moment to fall asleep.
	var untimed := 1 if speed_mps or not fleet.has_meta(&"speed_mps") else 40
	var total_us := 0
	if not fleet.is_inside_tree():
		_world.add_child(fleet)
	fleet.process_mode = Node.PROCESS_MODE_INHERIT
	for spell: int in spells + untimed:
		if speed_mps and not fleet.has_meta(&"is_driven"):
			_hold_speed(fleet)
		var start_us := Time.get_ticks_usec()
		for _frame: int in SPELL:
			await process_frame
		total_us += Time.get_ticks_usec() - start_us if spell >= untimed else 0
	# This takes its bodies out of the physics space.
	fleet.process_mode = Node.PROCESS_MODE_DISABLED
	return float(total_us) / (SPELL * spells)


func _hold_speed(fleet: Node3D) -> void:
	for car: RigidBody3D in fleet.get_children():
		var pedal := clampf(0.15 + 0.3 * (SPEED_MPS - car.linear_velocity.length()), 0.0, 1.0)
		if car is GriplineCar3D:
			car.throttle = pedal
		else:
			car.engine_force = 2000.0 * pedal


## In a crowd the circles overlap, so the cars pass through each other.
func _fleet(make: Callable, count: int, speed_mps: float) -> Node3D:
	var fleet := Node3D.new()
	fleet.set_meta(&"speed_mps", speed_mps)
	var side := ceili(sqrt(count))
	for index: int in count:
		var car: RigidBody3D = make.call()
		var cell := Vector2(index % side, floorf(float(index) / side))
		var place := (cell / side - Vector2.ONE * 0.47) * 880
		car.position = _on_hills(place.x, place.y) + Vector3.UP * 0.8
		car.linear_velocity = -car.basis.z * speed_mps * (1 if car is GriplineCar3D else -1)
		car.collision_layer = 2
		if not speed_mps:
			car.set(&"handbrake", 1.0)
			car.get_children().map(func(wheel: Node) -> void: wheel.set(&"brake", 100.0))
		fleet.add_child(car)
	return fleet


func _car(detail_m := -1.0) -> RigidBody3D:
	var car := GriplineCar3D.new()
	car.car = "coupe"
	car.detail_m = detail_m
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
