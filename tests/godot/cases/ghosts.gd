extends "../match_case.gd"
## Ghosts, their node, the verifier, and relayed inputs.

const SOLO := {"venue": "oval", "rules": {"laps": 1}, "seats": [{"car": "kart", "driver": "racer"}]}

var _game := Match.new()
var _verifier := GriplineVerifier.new()


func test_a_ghost_is_stored_verified_and_replayed_and_a_changed_one_is_refuted() -> void:
	check(_game.make_ghost() == null and _game.get_status() != OK, "there is no run yet")
	var text := _run().get_json()
	var ghost := GriplineGhost.new()
	check(ghost.at(0.0).is_empty() and _verifier.verify(ghost).is_empty(), "an empty one is refused")
	check(ghost.open(save("ghost.json", text.to_utf8_buffer())) == OK, "its file opens")
	check(ghost.get_time_s() == _game.get_results().cars[0].finish_s, "its time")
	var answer := _verifier.verify(ghost)
	check(answer.verdict == "verified" and answer.identity == _game.get_identity(), "true", answer)
	var bare := ghost.without_venue()
	check(ghost.describe().has_venue and not bare.describe().has_venue, "a copy drops its venue")
	check(bare.get_run_id() and bare.get_run_id() == ghost.get_run_id(), "and is the same run")
	var opened := ghost.get_json()
	check(ghost.open("{}") != OK and ghost.get_json() == opened, "rubbish changes nothing")
	check(ghost.at(NAN).is_empty() and ghost.beside(_game, 1).is_empty(), "bad questions")
	check(ghost.get_status() == GriplineSlots.STATUS_INVALID_INPUT, "there is no such seat")
	var replay := Match.new()
	check(ghost.replay_in(replay) == OK, "it replays")
	replay.command({"command": "seek", "tick": 100_000})
	check(replay.get_results().cars[0].finish_s == ghost.get_time_s(), "to the same time")
	var changes := {
		'"time_s":': ['"time_s":1', "refuted"], '"revision":': ['"revision":9', "cannot_judge"]
	}
	for field: String in changes:
		check(ghost.open(text.replace(field, changes[field][0])) == OK, "a changed one opens")
		answer = _verifier.verify(ghost)
		check(answer.verdict == changes[field][1] and answer.reason, "it is not verified", answer)


func test_relayed_inputs_drive_the_same_run_on_a_peer_and_on_a_verifier() -> void:
	_game.set_up(SOLO)
	_game.command({"command": "record"})
	var setup := _game.get_solo_setup()
	var peer := Match.new()
	check(peer.feed_inputs([1]) != OK and peer.set_up_relayed(setup) == OK, "only a relayed run")
	var all := PackedByteArray()
	for _second: int in 90:
		_game.advance([], 1.0)
		var inputs := _game.take_inputs()
		all.append_array(inputs)
		peer.feed_inputs(inputs)
		peer.advance([], 1.0)
	var time_s: float = _game.get_results().cars[0].finish_s
	check(peer.get_results().cars[0].finish_s == time_s, "the peer's time")
	check(_verifier.add_venue(_game) == OK, "the venue is kept")
	check(_verifier.drive(setup, all).ghost.get_time_s() == time_s, "the verifier's")
	check(_verifier.drive(setup, all.slice(0, 50)).verdict == "refuted", "half a run")


func test_the_ghost_node_keeps_to_a_match_and_gives_the_gap() -> void:
	var race := add_match()
	var node := GriplineGhost3D.new()
	add_child(node)
	node.ghost = _run()
	node.race_seat(race, 0)
	race.position.x = 50.0
	race.start(SOLO)
	await wait(8.0)
	check_near(node.position.distance_to(race.cars[0].global_position), 0.0, 0.05, "the same run")
	check_near(node.gap_s, 0.0, 0.02, "no gap")
	var meshes := node.find_children("*", "MeshInstance3D", true, false)
	check(node.visible and meshes and meshes[-1].material_override.albedo_color.a < 1.0, "it shows")
	race.command({"command": "set_driver", "seat": 0, "driver": "person"})
	race.cars[0].brake = 0.5
	await wait(2.0)
	check(node.gap_s > 0.2, "a player who brakes falls behind", node.gap_s)
	node.ghost = null
	await wait(0.05)
	check(not node.visible and node.gap_s == 0.0, "with no ghost it hides")


func test_a_hosted_car_races_its_own_ghost() -> void:
	add_ground()
	var car := add_car("hatchback")
	var recorder := GriplineGhostRecorder.new()
	check(recorder.make_ghost() == null and recorder.start(car.sim, "Auk") == OK, "it starts")
	car.stepped.connect(recorder.add)
	car.throttle = 1.0
	await wait(5.0)
	# Where it was as its last step began.
	var end := car.position - car.linear_velocity / USUAL_RATE_HZ
	var node := GriplineGhost3D.new()
	add_child(node)
	node.ghost = recorder.make_ghost()
	check(node.ghost.describe().name == "Auk", "its driver")
	check(_verifier.verify(node.ghost).verdict == "cannot_judge", "a trace proves nothing")
	var late := add_car("hatchback")
	node.race_car(late)
	await wait(1.0)
	late.throttle = 1.0
	await wait(4.0)
	check_near(node.position.distance_to(end), 0.0, 0.05, "the ghost ends where the car did")
	check_near(node.gap_s, 1.0, 0.15, "a car that waits a second is a second behind")


func test_a_ghost_node_set_up_in_the_inspector_starts_again_when_its_player_respawns() -> void:
	add_ground()
	var car := add_car("hatchback")
	var recorder := GriplineGhostRecorder.new()
	recorder.start(car.sim, "Auk")
	car.stepped.connect(recorder.add)
	car.throttle = 1.0
	await wait(3.0)
	var node := GriplineGhost3D.new()
	node.ghost_file = save("auk.json", recorder.make_ghost().get_json().to_utf8_buffer())
	node.player = car
	add_child(node)
	await wait(2.0)
	check(node.visible and node.position.z < -2.0, "it drives", node.position)
	car.respawn(Transform3D.IDENTITY)
	await wait(0.1)
	check(node.visible and node.position.z > -0.1, "it is back at the start", node.position)


func _run() -> GriplineGhost:
	_game.set_up(SOLO)
	_game.command({"command": "record"})
	_game.advance([], 45.0)
	_game.advance([], 45.0)
	return _game.make_ghost()
