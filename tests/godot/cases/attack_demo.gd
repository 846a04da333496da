extends "../mode_case.gd"
## The demo's time attack, played by its keys.

const Times := preload("res://race/times.gd")
const KEYS: Array[Key] = [KEY_W, KEY_A, KEY_D]

@onready var _match: GriplineMatch3D = scene.contest


func title() -> String:
	return "Time attack"


func play() -> Control:
	choose({"Course": "velodrome"})
	tap(KEY_ENTER)
	var rival: GriplineGhost3D = scene.best.rival
	check(scene.best.is_autopilot and rival.ghost, "the first ghost is the autopilot's")
	var autopilot_s := rival.ghost.get_time_s()
	await hold([KEY_W], 1.5)
	check(notice() == "2" and scene.player.linear_velocity.length() < 0.5, "the countdown")
	await hold([KEY_W], 4.0)
	check(scene.player.position.z < -8.0, "W drives", scene.player.position)
	await hold([KEY_R], 0.1)
	check(absf(scene.player.position.z) < 4.0 and rival.gap_s > 2.0, "R respawns", rival.gap_s)
	tap(KEY_ENTER)
	await wait(0.1)
	check(notice() == "3" and rival.ghost, "Enter starts again", notice())
	var notices := await _drive_a_lap()
	var time_s: float = _match.game.get_results().cars[0].finish_s
	var texts: Array = scene.interval._table.get_children().map(
		func(cell: Label) -> String: return cell.text
	)
	check(texts.slice(-3, -1) == ["Finish", Times.lap(time_s)], "the results", texts)
	check_near(texts[-1].to_float(), time_s - autopilot_s, 0.006, "the gap at the finish")
	check("%s   %s" % [texts[4], texts[5]] in notices, "the split was shown", notices)
	check(texts[5].to_float() > 0.0 and texts[5].to_float() < texts[-1].to_float(), "its gap", texts)
	check("new best" in scene.interval._title.text, "it is kept", scene.interval._title.text)
	tap(KEY_ENTER)
	check(not scene.best.is_autopilot and rival.ghost.get_time_s() == time_s, "and raced next")
	check(GriplineVerifier.new().verify(rival.ghost).verdict == "verified", "it verifies")
	return pause()


func test_the_camera_follows_the_loop_and_the_wallride_smoothly_and_on_the_cars_side() -> void:
	choose({"Driver": "autopilot"})
	tap(KEY_ENTER)
	var camera: Camera3D = scene.camera
	var lowest_up := 1.0
	var drawn: TriangleMesh = scene.contest.venue.mesh.generate_triangle_mesh()
	for _tick: int in ticks_in(120.0):
		var before := camera.quaternion
		await tick()
		if scene.interval.visible:
			break
		var place: Vector3 = scene.player.position
		lowest_up = minf(lowest_up, camera.basis.y.y)
		check(before.angle_to(camera.quaternion) < 0.06, "it never snaps round", place)
		check(camera.is_position_in_frustum(place), "the car is in view", place)
		check(camera.position.distance_to(place) > 5.0, "from a distance", place)
		check(drawn.intersect_segment(place, camera.position).is_empty(), "not hidden", place)
	check(lowest_up < -0.9, "it goes upside down with the car", lowest_up)
	check(scene.splits.times_s.size() == 5, "every gate is timed", scene.splits.times_s)
	check(not DirAccess.dir_exists_absolute(scene.best.folder), "the autopilot leaves no ghost")
	scene.interval.find_child("Replay", true, false).press()
	await wait(0.2)
	tap(KEY_ESCAPE)
	check(scene.interval.visible and scene.splits.times_s.size() == 5, "a replay keeps the results")


## Follows the middle of the road by the keys, slower than the ghost. Gives the notices shown.
func _drive_a_lap() -> Dictionary:
	const PACE_MPS := 22.0
	var notices := {}
	var car: GriplineMatchCar3D = scene.player
	var road := _match.game.read(GriplineSlots.RECORD_KIND_ROAD)
	var first := 0
	for _tick: int in ticks_in(70.0):
		if scene.interval.visible:
			break
		var aim := car.to_local(GriplineVectors.read(road, first))
		while aim.length() < 18.0:
			first = (first + GriplineSlots.ROAD_OUTPUT_STRIDE) % road.size()
			aim = car.to_local(GriplineVectors.read(road, first))
		set_keys([KEY_W], car.linear_velocity.length() < PACE_MPS)
		set_keys([KEY_A], aim.x < -0.5)
		set_keys([KEY_D], aim.x > 0.5)
		notices[notice()] = true
		await tick()
	set_keys(KEYS, false)
	check(scene.interval.visible, "the results are shown", car.position)
	return notices
