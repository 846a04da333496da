extends Node3D
## What a test is made of: checks, ground, cars and time. Each test gets a fresh one.

const USUAL_RATE_HZ := 60
const FIELD := Vector3(2000.0, 2.0, 2000.0)
## Cars are on a layer that nothing looks at, so that all of them can share one spot.
const CAR_LAYER := 2
const NO_REVERSE := {"assists.auto_reverse": false}
const OTHER_VEHICLES: Array[String] = [
	"motorbike", "trike", "tank", "semi", "semi_trailer", "caravan", "rc_car"
]

var checks := 0
var faults := PackedStringArray()
var gravity_mps2: float = ProjectSettings.get_setting("physics/3d/default_gravity")


static func needs_each_engine() -> bool:
	return true


## A fault that lasts many ticks is listed once.
func check(holds: bool, claim: String, found: Variant = null) -> void:
	checks += 1
	if not holds and not claim in "\n".join(faults):
		faults.append(claim if found == null else "%s; found %s" % [claim, found])


func check_near(found: float, wanted: float, within: float, what: String) -> void:
	check(absf(found - wanted) <= within, what, "%s, not %s +/- %s" % [found, wanted, within])


## [param of] is one of the extension's classes.
func check_refusal(of: Object, status: String, words: String) -> void:
	check(of.get_status_name() == status, words + ": " + status, of.get_status_name())
	check(words in of.get_error_message(), words + ": the message", of.get_error_message())


## Points on the ground, anticlockwise as seen from above, from the one due east of the origin.
func circle(radius_m: float, count: int) -> PackedVector3Array:
	var points := PackedVector3Array()
	for index: int in count:
		points.append(Vector3.RIGHT.rotated(Vector3.UP, TAU * index / count) * radius_m)
	return points


func add_path(points: PackedVector3Array, closed: bool) -> Path3D:
	var path := Path3D.new()
	path.curve = Curve3D.new()
	for point: Vector3 in points:
		path.curve.add_point(point)
	path.curve.closed = closed
	add_child(path)
	return path


## A slab whose top passes through the origin.
func add_ground(tilt := Basis.IDENTITY) -> StaticBody3D:
	var slab := BoxShape3D.new()
	slab.size = FIELD
	var collider := CollisionShape3D.new()
	collider.shape = slab
	collider.position.y = -0.5 * FIELD.y
	var ground := StaticBody3D.new()
	ground.basis = tilt
	ground.add_child(collider)
	add_child(ground)
	return ground


## A car that stands at the origin.
func add_car(model: String, changes := {}, turn := Basis.IDENTITY) -> GriplineCar3D:
	var car := GriplineCar3D.new()
	car.car = model
	car.collision_layer = CAR_LAYER
	car.change_car(changes)
	add_child(car)
	car.respawn(Transform3D(turn))
	return car


## Every built-in car that is not in [constant OTHER_VEHICLES], each at the origin.
func add_cars(changes := {}, turn := Basis.IDENTITY) -> Array[GriplineCar3D]:
	var cars: Array[GriplineCar3D] = []
	for model: String in PhysicsSim.get_catalogue().cars:
		if not model in OTHER_VEHICLES:
			cars.append(add_car(model, changes, turn))
	return cars


## The coupe with another axle, as JSON.
func six_wheeler() -> String:
	var sim := PhysicsSim.new()
	sim.load_car("coupe")
	var coupe: Dictionary = JSON.parse_string(sim.get_spec_json())
	coupe.axles.append(coupe.axles[1].merged({"ahead_m": coupe.axles[1].ahead_m - 0.8}, true))
	coupe.body.size_m[2] += 0.8
	return JSON.stringify(coupe)


## What a node refuses during [param action]. It is kept from the log, where it would fail the run.
func refusals(of: Node, action: Callable) -> Array[String]:
	var messages: Array[String] = []
	var note := func(message: String) -> void: messages.append(message)
	of.refused.connect(note)
	Engine.print_error_messages = false
	await action.call()
	Engine.print_error_messages = true
	of.refused.disconnect(note)
	return messages


func set_rate(rate_hz: int) -> void:
	Engine.physics_ticks_per_second = rate_hz
	# The rate is read once a frame.
	await get_tree().process_frame
	await tick()


## Resumes just before the cars' next step.
func tick() -> void:
	await get_tree().physics_frame


func wait(time_s: float) -> void:
	for _tick: int in ticks_in(time_s):
		await tick()


## Waits until [param holds] returns true, and checks that it does in time.
func wait_until(holds: Callable, longest_s: float, claim: String) -> void:
	for _tick: int in ticks_in(longest_s):
		if holds.call():
			break
		await tick()
	check(holds.call(), claim)


func ticks_in(time_s: float) -> int:
	return roundi(time_s * Engine.physics_ticks_per_second)


## Brakes each car until it stops, and gives where each did.
func brake_to_a_stop(cars: Array[GriplineCar3D]) -> Dictionary[GriplineCar3D, Vector3]:
	const STOPPED_MPS := 0.01
	const LONGEST_S := 20.0
	var stops: Dictionary[GriplineCar3D, Vector3] = {}
	for _tick: int in ticks_in(LONGEST_S):
		for car: GriplineCar3D in cars:
			if speed_mps(car) < STOPPED_MPS and not car in stops:
				stops[car] = car.position
			car.brake = 0.0 if car in stops else 1.0
		if stops.size() == cars.size():
			break
		await tick()
	check(stops.size() == cars.size(), "every car stops")
	return stops


func speed_mps(car: GriplineCar3D) -> float:
	return -car.basis.z.dot(car.linear_velocity)


## The project is a scratch copy.
func save(file: String, bytes: PackedByteArray) -> String:
	FileAccess.open("res://" + file, FileAccess.WRITE).store_buffer(bytes)
	return "res://" + file


## Puts a file in a pack, as an exported game holds it.
func pack(path: String) -> String:
	var packed := "res://packed/" + path.get_file()
	var packer := PCKPacker.new()
	packer.pck_start(path + ".pck")
	packer.add_file(packed, path)
	packer.flush()
	ProjectSettings.load_resource_pack(path + ".pck")
	return packed
