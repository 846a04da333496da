extends "../match_case.gd"
## Snapshots of a match and of a hosted car, and rollback, with packets carried by hand.

const PAIR := {"venue": "oval", "rules": "none", "seats": [{"car": "kart", "count": 2}]}


func test_a_snapshot_client_drives_its_seat_and_is_drawn_as_the_server_is() -> void:
	var host := add_match()
	host.server = GriplineSnapshotServer.new()
	host.start(PAIR)
	var id := host.server.join(1)
	check(host.server.join(1) == -1 and host.server.get_seat(id) == 1, "a seat has one client")
	var client := GriplineSnapshotClient.new()
	var view := add_match()
	check(not view.draw(client) and client.describe().is_empty(), "nothing has come yet")
	await _carry(host.server, id, client, 0.5)
	client.advance([], 0.1)
	check(view.draw(client) and client.get_seat() == 1, "it is drawn")
	var heard := []
	view.match_event.connect(func(event: Dictionary) -> void: heard.append(event.name))
	var start := host.cars[1].position
	for car: GriplineMatchCar3D in view.cars:
		car.throttle = 1.0
	await _carry(host.server, id, client, 2.0)
	view.cars[1].throttle = 0.0
	view.cars[1].handbrake = 1.0
	host.cars[0].damage.set_health(GriplineSlots.PART_ENGINE, 0.0)
	check(host.cars[0].linear_velocity.length() < 0.1, "it does not drive the other seat")
	await _carry(host.server, id, client, 6.0)
	check(host.cars[1].position.distance_to(start) > 5.0, "it drives its own")
	check_near(view.cars[1].position.distance_to(host.cars[1].position), 0.0, 0.01, "the pose")
	check(view.cars[0].damage.is_wrecked() and heard.count("wrecked") == 1, "the wreck", heard)
	check(client.receive([9, 9]) != OK and host.server.receive(id, [9]) != OK, "rubbish")
	var refused := await refusals(view, view.command.bind({"command": "pause"}))
	check(refused.size() == 1, "a client gives no command")
	host.start({"venue": "bowl", "seats": [{"car": "brawler", "count": 3}]})
	await _carry(host.server, id, client, 1.5)
	check(view.description.arena and view.cars.size() == 3, "it follows to another venue")
	check(host.server.set_seat(id, -1) == OK and host.server.get_silence_s(id) < 0.2, "it is heard")
	check(host.server.leave(id) and host.server.get_silence_s(id) == -1.0, "it leaves")


func test_a_hosted_car_is_sent_to_a_peer() -> void:
	add_ground()
	var car := add_car("rally")
	var sender := GriplineCarSender.new()
	var receiver := GriplineCarReceiver.new()
	var id := sender.join()
	car.stepped.connect(
		func(inputs: PackedFloat32Array, delta: float) -> void:
			check(sender.record(car.sim, inputs, car.outputs, delta) == OK, "each step is taken")
			receiver.advance(delta)
	)
	check(receiver.get_pose().is_empty() and not receiver.is_ready(), "nothing has come yet")
	car.throttle = 1.0
	car.damage.set_health(GriplineSlots.PART_BRAKES, 0.5)
	await _carry(sender, id, receiver, 3.0)
	var seen := GriplineVectors.read(receiver.get_pose(), GriplineSlots.POSE_OUTPUT_POSITION_X)
	check_near(seen.distance_to(car.position) / speed_mps(car), 0.1, 0.04, "it is drawn behind")
	check_near(receiver.get_outputs()[GriplineSlots.OUTPUT_HEALTH_BRAKES], 0.5, 0.01, "its health")
	check(receiver.describe().size_m == car.description.size_m, "its size")
	check(receiver.dents().size() == GriplineSlots.DENT_NODES, "its dents")
	check(sender.record(null, [], [], 0.01) != OK and receiver.advance(NAN) != OK, "refusals")


func test_rollback_peers_with_late_packets_draw_the_same_match() -> void:
	const LATE_FRAMES := 4
	var game := Match.new()
	game.set_up(PAIR)
	var views: Array[GriplineMatch3D] = [add_match(), add_match()]
	var peers: Array[GriplineRollback] = [GriplineRollback.new(), GriplineRollback.new()]
	check(peers[0].advance([], 0.1) != OK and peers[0].set_up(game, 2, 2, 20) != OK, "refusals")
	for seat: int in 2:
		check(peers[seat].set_up(game, seat, 2, 20) == OK and views[seat].draw(peers[seat]), "drawn")
	var starts := [views[0].cars[0].position, views[0].cars[1].position]
	var under_way: Array[Array] = []
	for frame: int in 300:
		for seat: int in 2:
			views[seat].cars[seat].throttle = 0.5
			views[seat].cars[seat].steer = 0.1 * sin(0.1 * mini(frame, 240) + seat)
		await tick()
		under_way.append([peers[1].take_packet(), peers[0].take_packet()])
		for seat: int in 2 if frame >= LATE_FRAMES else 0:
			check(peers[seat].receive(under_way[frame - LATE_FRAMES][seat]) == OK, "it is taken")
	for seat: int in 2:
		var place := views[0].cars[seat].position
		check(place.distance_to(starts[seat]) > 5.0, "each drives its own")
		check(place.is_equal_approx(views[1].cars[seat].position), "both draw it there")
		check(peers[seat].get_desync_tick() == -1 and peers[seat].get_confirmed_ticks() > 550, "in step")
	var other := Match.new()
	check(peers[0].copy_to(game) == OK and peers[1].copy_to(other) == OK, "the matches are copied")
	check(game.get_hash() == other.get_hash() and peers[0].receive([1]) != OK, "the same hash")


func test_a_match_node_has_a_rollback_sessions_results_once_they_are_certain() -> void:
	var view := add_match()
	var rules := {"mode": "derby", "countdown_s": 0, "time_limit_s": 1}
	view.start({"rules": rules, "seats": [{}, {"driver": "bot"}]})
	var session := GriplineRollback.new()
	check(session.set_up(view.game, 0, 2, 20) == OK and view.draw(session), "it is drawn")
	await wait(0.5)
	check(not session.is_over(), "it runs")
	await wait(1.0)
	check(session.is_over() and view.game.get_results().phase == "over", "the results")


func _carry(sender: RefCounted, id: int, receiver: RefCounted, time_s: float) -> void:
	for _tick: int in ticks_in(time_s):
		await tick()
		for packet: PackedByteArray in sender.take_packets(id):
			check(receiver.receive(packet) == OK, "a snapshot is taken", receiver.get_error_message())
		var answer: PackedByteArray = receiver.take_packet()
		check(answer.is_empty() or sender.receive(id, answer) == OK, "an answer is taken")
