extends "../scenery_case.gd"
## Kerbs, slots, ramps, platforms and trailers.

const KERB_M := 0.1
const TYRE_N_PER_M := 200_000.0
const LOAD_N := GriplineSlots.WHEEL_OUTPUT_LOAD_N
const SLOT_M := 0.05
## The edge that a test drives over lies this far along -Z.
const EDGE_M := 6.0


func test_a_wheel_bridges_a_5_cm_slot_where_a_ray_falls_in() -> void:
	add_block(StaticBody3D.new(), Vector3(20, 2, 40), Vector3(0, -1, 20 - EDGE_M))
	add_block(StaticBody3D.new(), Vector3(20, 2, 40), Vector3(0, -1, -20 - EDGE_M - SLOT_M))
	for rate_hz: int in [60, 240]:
		await set_rate(rate_hz)
		for speed: float in [0.7, 3.0, 11.0]:
			var drive := await _cross(speed, GriplineCar3D.WHEEL_SHAPE_ROUND)
			# A rigid circle of 0.3 m sinks 1 mm into it.
			var title := "at %s m/s and %d Hz" % [speed, rate_hz]
			check_near(drive.hubs.min(), drive.hubs[0], 0.003, "the lowest hub " + title)
			check_near(drive.hubs.max(), drive.hubs[0], 0.003, "the highest hub " + title)
	var pointed := await _cross(0.7, GriplineCar3D.WHEEL_SHAPE_RAY)
	check(pointed.hubs.min() < pointed.hubs[0] - 0.03, "a ray drops", pointed.hubs.min())


func test_a_wheel_rolls_up_a_10_cm_kerb_on_a_circle_with_no_launch() -> void:
	add_ground()
	add_block(StaticBody3D.new(), Vector3(20, 2, 40), Vector3(0, KERB_M - 1, -20 - EDGE_M))
	for rate_hz: int in [60, 240]:
		await set_rate(rate_hz)
		for speed: float in [1.0, 5.0, 15.0]:
			var drive := await _cross(speed, GriplineCar3D.WHEEL_SHAPE_ROUND)
			var title := " at %s m/s and %d Hz" % [speed, rate_hz]
			check(drive.hubs.min() > drive.hubs[0] - 0.01, "no drop" + title, drive.hubs.min())
			check(drive.rise_m < KERB_M + 0.05, "no launch" + title, drive.rise_m)
			check_near(drive.hubs[-1], drive.hubs[0] + KERB_M, 0.015, "it ends on top" + title)
			if speed > 1.0:
				continue
			for index: int in drive.hubs.size():
				var short_m := maxf(EDGE_M - drive.places[index], 0.0)
				var to_kerb_m := Vector2(short_m, drive.hubs[index] - KERB_M).length()
				var clear_m := minf(to_kerb_m, drive.hubs[index])
				check_near(clear_m, drive.radii[index], 0.01, "one loaded radius away" + title)


func test_a_round_wheel_drives_a_ramp_as_a_ray_does_with_no_rays() -> void:
	add_ground()
	var ramp := add_block(StaticBody3D.new(), Vector3(20, 2, 200), Vector3.ZERO)
	# One of 0.2 rad catches the nose, and two crashes would be compared.
	var foot := Transform3D(Basis(Vector3.RIGHT, 0.12), Vector3.FORWARD * 20.0)
	ramp.transform = foot.translated_local(Vector3(0, -1, -90))
	await set_rate(240)
	var cars: Array[GriplineCar3D] = [add_car("rally"), add_car("rally")]
	cars[1].wheel_shape = GriplineCar3D.WHEEL_SHAPE_RAY
	for car: GriplineCar3D in cars:
		car.respawn(Transform3D.IDENTITY, 15.0)
		car.throttle = 0.4
		car.steer = 0.005
	await wait(4.0)
	check(cars[0].position.y > 5.0, "it climbs", cars[0].position)
	check_near(cars[0].position.distance_to(cars[1].position), 0.0, 0.03, "the gap")
	check(cars[0].get_ray_count() == 0, "a round wheel casts no ray", cars[0].get_ray_count())
	check(cars[1].get_ray_count() > 0, "the other does")


func test_a_parked_car_falls_when_its_floor_goes() -> void:
	var ground := add_ground()
	var car := add_car("coupe")
	await wait(1.0)
	var height_m := car.position.y
	ground.free()
	await wait(1.0)
	check_near(height_m - car.position.y, 0.5 * gravity_mps2, 0.6, "the fall")


func test_a_parked_car_rides_a_platform_that_slides_lifts_and_turns() -> void:
	var platform := add_block(AnimatableBody3D.new(), Vector3(30, 1, 30), Vector3(0, -0.5, 0))
	var car := add_car("hatchback", NO_REVERSE)
	car.respawn(Transform3D(Basis.IDENTITY, Vector3(5, 0, 2)))
	car.brake = 1.0
	await wait(1.0)
	var start := platform.transform.inverse() * car.transform
	for index: int in ticks_in(9.0):
		var eased := smoothstep(0.0, ticks_in(8.0), index)
		var place := Vector3(12.0, 4.0, -7.0) * eased + Vector3.DOWN * 0.5
		platform.transform = Transform3D(Basis(Vector3.UP, 1.5 * eased), place)
		await tick()
	var end := platform.transform.inverse() * car.transform
	check(car.position.y > 4.0, "it was lifted", car.position)
	check_near(end.origin.distance_to(start.origin), 0.0, 0.05, "its place on the platform")
	check_near(end.basis.z.angle_to(start.basis.z), 0.0, 0.01, "its heading there")


func test_a_car_and_a_floating_raft_keep_their_momentum() -> void:
	const RAFT_KG := 4000.0
	var raft: RigidBody3D = add_block(RigidBody3D.new(), Vector3(20, 1, 80), Vector3(0, -0.5, 0))
	raft.mass = RAFT_KG
	raft.lock_rotation = true
	raft.gravity_scale = 0.0
	raft.linear_damp_mode = RigidBody3D.DAMP_MODE_REPLACE
	var car := add_car("coupe", {"aero.air_density_kg_per_m3": 0})
	# It floats only if the wheels press down with all of this.
	raft.constant_force = Vector3.UP * car.mass * gravity_mps2
	car.throttle = 0.5
	await wait(3.0)
	var car_ns := car.mass * car.linear_velocity.z
	check(car_ns < -3.0 * car.mass, "the car drives off", car.linear_velocity)
	check_near(RAFT_KG * raft.linear_velocity.z, -car_ns, -0.02 * car_ns, "the raft's momentum")
	check_near(raft.linear_velocity.y, 0.0, 0.05, "the raft's climb")


func test_a_light_plank_is_driven_over_and_not_shot_away() -> void:
	add_ground()
	var plank: RigidBody3D = add_block(RigidBody3D.new(), Vector3(3, 0.05, 1), Vector3(0, 0.03, -6))
	plank.mass = 5.0
	var car := add_car("coupe")
	car.respawn(Transform3D.IDENTITY, 4.0)
	car.clutch = 1.0
	await wait(3.0)
	check(car.position.z < -9.0, "the car is past it", car.position)
	check_near(plank.position.distance_to(Vector3(0, 0.025, -6)), 0.0, 0.3, "the plank's travel")


func test_a_trailer_on_a_joint_is_towed_round_a_bend_and_stops() -> void:
	add_ground()
	var car := add_car("pickup", NO_REVERSE)
	var trailer := add_car("res://addons/gripline/trailer.json")
	trailer.respawn(Transform3D(Basis.IDENTITY, Vector3.BACK * 6.0))
	trailer.clutch = 1.0
	var hitch := PinJoint3D.new()
	hitch.position = Vector3(0.0, 0.5, 3.0)
	hitch.node_a = car.get_path()
	hitch.node_b = trailer.get_path()
	add_child(hitch)
	car.throttle = 0.6
	await wait(1.5)
	var start_mps := speed_mps(car)
	var pull_ns := 0.0
	for _tick: int in ticks_in(2.0):
		await tick()
		pull_ns -= car.outputs[GriplineSlots.OUTPUT_FORCE_Z] / USUAL_RATE_HZ
	# The trailer's drag and its wheels' inertia take a few percent more.
	var moved_kg := pull_ns / (speed_mps(car) - start_mps)
	check_near(moved_kg, car.mass + trailer.mass, 0.25 * trailer.mass, "the mass that is pulled")
	car.throttle = 0.1
	car.steer = 0.15
	await wait(6.0)
	check(car.basis.z.angle_to(Vector3.BACK) > 1.0, "it turns", car.basis.z)
	check_near(trailer.basis.z.angle_to(car.basis.z), 0.15, 0.15, "the angle at the hitch")
	check_near(trailer.basis.x.dot(trailer.linear_velocity), 0.0, 0.6, "the trailer's slide")
	car.throttle = 0.0
	car.brake = 1.0
	await wait(8.0)
	check_near(trailer.linear_velocity.length(), 0.0, 0.01, "the trailer stops with it")


## Holds a speed until both axles are over the edge and a second has passed.
func _cross(speed: float, shape: int) -> Drive:
	var car := add_car("hatchback", {"axles[*].wheel.tyre_n_per_m": TYRE_N_PER_M})
	car.wheel_shape = shape
	car.respawn(Transform3D(Basis.IDENTITY, Vector3.FORWARD * (EDGE_M - 1.8 - 0.2 * speed)), speed)
	car.clutch = 1.0
	var drive := Drive.new()
	var radius_m: float = car.description.wheels[0].radius_m
	var height_m := car.position.y
	for _tick: int in ticks_in(4.0 / speed + 1.5):
		car.apply_central_force(Vector3.FORWARD * car.mass * 20.0 * (speed - speed_mps(car)))
		await tick()
		var hub := car.transform * car.wheel_transform(0).origin
		drive.places.append(-hub.z)
		drive.hubs.append(hub.y)
		drive.radii.append(radius_m - car.wheel_output(0, LOAD_N) / TYRE_N_PER_M)
		drive.rise_m = maxf(drive.rise_m, car.position.y - height_m)
	check(-car.position.z > EDGE_M + 2.0, "it gets across", car.position)
	car.free()
	return drive


## A front hub's distance, height and loaded radius in each tick, and the most that the body rose.
class Drive:
	var places: Array[float] = []
	var hubs: Array[float] = []
	var radii: Array[float] = []
	var rise_m := 0.0
