extends "../match_case.gd"
## Checkpoints, saves, recordings and differences.

const PAIR := {"venue": "oval", "seats": [{"car": "kart"}, {"car": "kart", "driver": "racer"}]}
const TICK := GriplineSlots.STATE_OUTPUT_TICK

var _game := Match.new()
var _finder := GriplineDifference.new()


func test_a_match_goes_on_alike_from_a_checkpoint_a_save_and_its_file() -> void:
	_game.set_up(PAIR)
	_game.advance(pedals(1.0), 5.0)
	var checkpoint := _game.checkpoint()
	var text := _game.save()
	var wanted := _go_on(_game)
	check(checkpoint.get_tick() == 600 and _game.restore(checkpoint) == OK, "it goes back")
	check(_game.get_hash() != wanted and _go_on(_game) == wanted, "from the checkpoint")
	for stored: String in [text, save("saved.json", text.to_utf8_buffer())]:
		var other := Match.new()
		check(other.set_up(stored) == OK, "it loads", other.get_error_message())
		check(_go_on(other) == wanted, "from the save")
	_game.set_up(JSON.parse_string(text))
	check_refusal(_game, "INVALID_DATA", "as text")
	_game.restore(null)
	check_refusal(_game, "INVALID_INPUT", "checkpoint is null")
	_game.roll_back(PhysicsSim.new().checkpoint())
	check_refusal(_game, "INVALID_INPUT", "PhysicsSim's")
	check(_game.get_hash() == wanted, "a refusal changes nothing")


func test_rolling_back_cancels_only_what_does_not_happen_again() -> void:
	_game.set_up({"seats": [{"car": "coupe"}]})
	var checkpoint := _game.checkpoint()
	var told := []
	for throttle: float in [1.0, 1.0, 0.0]:
		_game.roll_back(checkpoint)
		_game.advance(pedals(throttle), 8.0)
		told.append(_game.take_events().map(func(event: Dictionary) -> String: return event.name))
	check("shift" in told[0] and told[1].is_empty() and "cancelled" in told[2], "the events", told)


func test_a_hosted_car_goes_on_alike_from_a_checkpoint_and_a_save() -> void:
	add_ground()
	var car := add_car("rally")
	var steps: Array[PackedFloat32Array] = []
	car.throttle = 1.0
	await wait(1.0)
	var checkpoint := car.sim.checkpoint()
	var text := car.sim.save()
	car.stepped.connect(
		func(inputs: PackedFloat32Array, _delta: float) -> void: steps.append(inputs.duplicate())
	)
	await wait(1.0)
	var sims: Array[PhysicsSim] = [PhysicsSim.new(), PhysicsSim.new()]
	check(sims[0].restore(checkpoint) == OK and sims[1].load_save(text) == OK, "both load")
	for sim: PhysicsSim in sims:
		check(sim.get_hash() != car.sim.get_hash(), "the car has moved on")
		sim.set_ground_of(car.sim)
		for inputs: PackedFloat32Array in steps:
			sim.step(inputs, 1.0 / USUAL_RATE_HZ)
		check(sim.get_hash() == car.sim.get_hash(), "the same steps give the same hash")
	check(_finder.between_saves(sims[0].save(), car.sim.save()) == {}, "and the same save")
	check(_finder.between_saves(text, car.sim.save()).has("field"), "an earlier one differs")
	check(sims[0].load_save("{}") != OK and sims[0].restore(_game.checkpoint()) != OK, "refusals")


func test_a_recording_is_drawn_and_sought_and_two_are_told_apart() -> void:
	check(_game.get_recording() == "" and "record" in _game.get_error_message(), "none yet")
	var replays: Array[Match] = [Match.new(), Match.new()]
	for index: int in 2:
		_game.set_up(PAIR)
		_game.command({"command": "record"})
		_game.advance(pedals(1.0), 4.0)
		_game.command({"command": "spawn", "car": "kart", "driver": "racer"})
		_game.advance(pedals(1.0, 0.5 * index), 2.0)
		check(replays[index].set_up(_game.get_recording()) == OK, "it opens")
	var found: Dictionary = _finder.in_replays(replays[0], replays[1])
	check(found.tick == 481 and "steer" in found.field, "the first difference", found)
	check(_finder.in_replays(replays[0], replays[0]) == {}, "one replay agrees with itself")
	check(_finder.between(_game, _game) == {}, "so does a match")
	check(_finder.between(_game, replays[0]).has("field"), "but not with its replay's start")
	check(_finder.between_saves("{", "{}") == null and _finder.get_status() != OK, "rubbish")
	var node := add_match()
	node.draw(replays[1])
	node.command({"command": "seek", "tick": 660})
	await wait(1.0)
	check(node.game.get_hash() == _game.get_hash() and node.cars.size() == 3, "it ends alike")
	node.command({"command": "seek", "tick": 100})
	check(node.state[TICK] == 100.0 and node.cars.size() == 2, "back before the third car")


func _go_on(game: Match) -> String:
	for _tick: int in 240:
		game.tick(pedals(1.0, 0.2))
	return game.get_hash()
