extends "../match_case.gd"
## Rally stages: their hash, their files, their notes, and how the match node draws them.

const Road := preload("res://rally/road.gd")

const GOLDEN := "res://tests/fixtures/rally"
const SHORT := {"theme": "forest", "seed": 3, "length_m": 500}


func test_the_recorded_stage_gives_the_same_hash_as_in_rust() -> void:
	var game := Match.new()
	check(game.set_up(GOLDEN + "-v1.json") == OK, "it is set up", game.get_error_message())
	for _tick: int in 4800:
		game.tick(pedals(1.0, 0.1))
	var wanted := FileAccess.get_file_as_string(GOLDEN + ".hash").strip_edges()
	check(game.get_hash() == wanted, "its hash", game.get_hash())


func test_a_stage_and_a_rally_load_from_files_even_in_a_pack() -> void:
	var game := Match.new()
	game.set_up({"venue": {"stage": SHORT}, "seats": [{}]})
	var road := Road.points(game)
	var file := save("stage.json", JSON.stringify(SHORT.merged({"version": 1})).to_utf8_buffer())
	var rally := save("rally.json", JSON.stringify({"version": 1, "stages": [SHORT]}).to_utf8_buffer())
	for venue: Dictionary in [{"stage": file}, {"stage": pack(file)}, {"rally": pack(rally)}]:
		game = Match.new()
		check(game.set_up({"venue": venue, "seats": [{}]}) == OK, str(venue), game.get_error_message())
		check(road.size() > 500 and Road.points(game) == road, "it is the same road", venue)
	check(game.set_up({"venue": {"stage": "res://none.json"}, "seats": [{}]}) != OK, "no such file")
	check("none.json" in game.get_error_message(), "it is named", game.get_error_message())


func test_a_routes_notes_give_each_bends_way_and_grade() -> void:
	var points := PackedVector3Array([Vector3.ZERO])
	var way := Vector3.FORWARD
	# Each piece is a length and a curvature: left at a radius of 50 m, then right at 20 m.
	for piece: Array in [[100, 0.0], [60, 1 / 50.0], [120, 0.0], [30, -1 / 20.0], [100, 0.0]]:
		for _metre: int in piece[0]:
			way = way.rotated(Vector3.UP, piece[1])
			points.append(points[-1] + way)
	var route := GriplineRoute.new()
	check(route.along(points, false, 1.0) == OK, "it is made", route.get_error_message())
	var bends := route.get_notes().filter(func(note: Dictionary) -> bool: return note.kind == "bend")
	check(bends.size() == 2, "there are two", bends)
	check(bends[0].text.begins_with("left 3") and bends[1].text.begins_with("right 1"), "them", bends)
	check_near(bends[0].start_m, 100.0, 8.0, "where the first starts")
	check_near(bends[1].radius_m, 20.0, 1.0, "how tight the second is")


func test_a_stages_meshes_have_its_heights_and_all_of_its_fixtures() -> void:
	var node := add_match()
	node.start(GOLDEN + "-v1.json")
	var roads := node.venue.find_children("Road*", "", false, false)
	var road := Road.points(node.game)
	var meshes := roads.map(func(it: Node) -> TriangleMesh: return it.mesh.generate_triangle_mesh())
	for metre: int in range(5, road.size() - 5, 25):
		var point := road[metre].lerp(road[metre + 1], 0.3)
		var reach := Vector3.UP * 0.03
		var meets := func(mesh: TriangleMesh) -> bool:
			return not mesh.intersect_segment(point + reach, point - reach).is_empty()
		check(meshes.any(meets), "the road is at its height", metre)
		var under_m: float = point.y - node.venue.land.height_at(point)
		check(under_m > 0.0, "the land is under it", metre)
	check(not node.venue.find_children("Ford*", "", false, false).is_empty(), "a ford has water")
	check(node.venue.find_children("Line*", "", false, false).size() == 5, "the lines")
	var fixtures := node.game.read(GriplineSlots.RECORD_KIND_FIXTURES)
	var kinds := []
	for first: int in range(0, fixtures.size(), GriplineSlots.FIXTURE_OUTPUT_STRIDE):
		kinds.append(int(fixtures[first + GriplineSlots.FIXTURE_OUTPUT_KIND]))
	var models := {
		"Tree": GriplineSlots.FIXTURE_KIND_TREE,
		"Rock": GriplineSlots.FIXTURE_KIND_ROCK,
		"Post": GriplineSlots.FIXTURE_KIND_POST,
	}
	for model: String in models:
		var count := 0
		for batch: Node in node.venue.fixtures.find_children(model + "*", "", false, false):
			count += batch.multimesh.instance_count
		check(count > 0 and count == kinds.count(models[model]), "each " + model, count)


func test_the_node_calls_notes_gives_advice_and_moves_to_the_next_stage() -> void:
	var node := add_match()
	var stages := [SHORT, SHORT.merged({"seed": 4}, true)]
	node.start({"venue": {"rally": {"stages": stages}}, "seats": [{"driver": "bot", "advice": true}]})
	var first := node.venue
	var called := []
	var moves := []
	node.note_called.connect(func(_car: Node, note: Dictionary) -> void: called.append(note))
	node.cars[0].respawned.connect(moves.append.bind(true))
	node.speed = 20.0
	await wait(0.3)
	check(node.advice(0)[GriplineSlots.CONTROL_INPUT_THROTTLE] == 1.0, "the advice is to go")
	check(node.advice(3) == pedals(0.0) and node.advice(-1) == pedals(0.0), "no seat has none")
	node.command({"command": "respawn", "seat": 0})
	await wait(0.05)
	check(not moves.is_empty(), "a recovery is a respawn")
	var is_over := func() -> bool:
		return node.state[GriplineSlots.STATE_OUTPUT_PHASE] == GriplineSlots.PHASE_OVER
	await wait_until(is_over, 4.0, "the stage ends")
	check(called == node.description.notes, "each note is called once", called.size())
	check(node.command({"command": "next_stage"}) == 1, "the next begins")
	check(node.venue != first and node.description.stage.seed == "4", "and is drawn")
	check(node.cars[0].position.distance_to(Road.points(node.game)[0]) < 4.0, "from its start")


func test_skid_marks_and_debris_lie_on_a_stages_ground() -> void:
	var node := add_match()
	node.start({"venue": "corniche-1", "rules": {"countdown_s": 0}, "seats": [{}]})
	var car := node.cars[0]
	var road_m := Road.points(node.game)[0].y
	check(absf(road_m) > 1.0, "the start is not at height 0", road_m)
	car.throttle = 1.0
	await wait(2.5)
	car.throttle = 0.0
	car.handbrake = 1.0
	car.damage.set_health(GriplineSlots.PART_FRONT_LEFT, 0.0)
	await wait(0.6)
	var marks: Node = car.find_children("*", "GriplineEffects3D", true, false)[0].skid_marks
	check(marks.laid > 0 and not marks.ends().is_empty(), "it leaves marks")
	for end: Vector3 in marks.ends():
		check_near(_over_road_m(node, end), 0.04, 0.035, "a mark's height")
	await wait(3.0)
	var piece: Node3D = car.damage.debris[GriplineSlots.PART_FRONT_LEFT]
	check_near(_over_road_m(node, piece.global_position), 0.2, 0.5, "the debris's height")


func _over_road_m(node: GriplineMatch3D, point: Vector3) -> float:
	var road := Road.points(node.game)
	var route := GriplineRoute.new()
	route.along(road, false, 1.0)
	var along_m: float = route.nearest(point).distance_m
	return point.y - lerpf(road[int(along_m)].y, road[int(along_m) + 1].y, fmod(along_m, 1.0))
