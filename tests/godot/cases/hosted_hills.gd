extends "../case.gd"
## Bots on Godot's own bodies, where the road is not level.

const ROAD_M := 8.0
const VERGE_M := 2.0
## A straight along -Z, and then a quarter turn to the left.
const STRAIGHT_M := 300.0
const BEND_M := 40.0
const CREST_M := 240.0


## A hump of 2 m over 60 m bends down by 1 m * (pi / 30 m)^2, so a car leaves it at 30 m/s. These
## go faster on the straight, and can neither brake nor steer until they have landed and settled.
func test_a_bot_slows_for_a_crest_before_a_bend_and_stays_on_the_road() -> void:
	var line := PackedVector3Array()
	for along_m: int in range(0, int(STRAIGHT_M), 4):
		line.append(Vector3(0.0, _hump_m(-along_m), -along_m))
	for step: int in 17:
		var turned := Vector3.RIGHT.rotated(Vector3.UP, 0.5 * PI * step / 16.0) * BEND_M
		line.append(turned + Vector3(-BEND_M, 0.0, -STRAIGHT_M))
	line.append(line[-1] + Vector3.LEFT * 120.0)
	var ground := GriplineStrip.new()
	for z: int in range(20, -420, -2):
		ground.left.append(Vector3(-250.0, _hump_m(z), z))
		ground.right.append(Vector3(80.0, _hump_m(z), z))
	_add_solid(ground)
	var path := add_path(line, false)
	for model: String in ["coupe", "hatchback"]:
		var bot := _add_bot(model, path, Transform3D(Basis.IDENTITY, line[1]))
		var car: GriplineCar3D = bot.get_parent()
		var widest_m := 0.0
		var fastest_mps := 0.0
		var last_hop_m := 0.0
		for _tenth: int in 350:
			await wait(0.1)
			var off := path.curve.get_closest_point(car.position) - car.position
			widest_m = maxf(widest_m, off.slide(Vector3.UP).length())
			fastest_mps = maxf(fastest_mps, speed_mps(car))
			if car.outputs[GriplineSlots.OUTPUT_WHEELS_ON_GROUND] == 0.0:
				last_hop_m = -car.position.z
			if car.position.x < -100.0:
				break
		check(car.position.x < -100.0 and fastest_mps > 30.0, model + " gets round at speed")
		check(widest_m < 0.5 * ROAD_M + VERGE_M, model + " stays on the road", widest_m)
		check(last_hop_m < CREST_M + 30.0, model + " is down by the foot of the hump", last_hop_m)
		car.free()


## With a grip of 1, a banking of 0.3 rad gives sqrt((1 + tan 0.3) / (1 - tan 0.3)) = 1.38 times the
## speed of a level ring. A bot that did not know of it would gain nothing, so half is asked for.
func test_a_bot_uses_the_banking_of_the_ground_under_its_path() -> void:
	const RADIUS_M := 50.0
	var speeds_mps := []
	for banking_rad: float in [0.0, 0.3]:
		var middle := Vector3.UP * 100.0 * speeds_mps.size()
		var rise := Vector3.UP * 9.0 * tan(banking_rad)
		var ground := GriplineStrip.new()
		for way: Vector3 in circle(1.0, 180) + circle(1.0, 1):
			ground.left.append(middle + way * (RADIUS_M - 9.0) - rise)
			ground.right.append(middle + way * (RADIUS_M + 9.0) + rise)
		_add_solid(ground)
		var path := add_path(circle(RADIUS_M, 120), true)
		path.position = middle
		var start := Transform3D(Basis(Vector3.BACK, banking_rad), middle + Vector3.RIGHT * RADIUS_M)
		var car: GriplineCar3D = _add_bot("coupe", path, start).get_parent()
		await wait(20.0)
		speeds_mps.append(speed_mps(car))
		car.free()
	check(speeds_mps[1] > 1.19 * speeds_mps[0] and speeds_mps[0] > 15.0, "it is faster", speeds_mps)


func _hump_m(z: float) -> float:
	return 1.0 + cos(PI * minf(absf(z + CREST_M) / 30.0, 1.0))


func _add_solid(ground: GriplineStrip) -> void:
	var collider := CollisionShape3D.new()
	collider.shape = ground.to_mesh().create_trimesh_shape()
	var body := StaticBody3D.new()
	body.add_child(collider)
	add_child(body)


func _add_bot(model: String, path: Path3D, start: Transform3D) -> GriplinePathDriver:
	var car := add_car(model)
	car.respawn(start)
	var bot := GriplinePathDriver.new()
	bot.path = path
	bot.road_width_m = ROAD_M
	bot.run_off_m = VERGE_M
	bot.rescued.connect(check.bind(false, model + " needs no rescue"))
	car.add_child(bot)
	return bot
