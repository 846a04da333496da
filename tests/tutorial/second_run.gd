extends "player.gd"
## The finished game, started again: the saved ghost, and two players in a room of the real server.
##
## GRIPLINE names the program. The first argument after `--` is the page's command for it.

## The server keeps real time, so the race is one lap in a room that is sped up. On a busy machine
## the players' controls come late, so it also waits longer for them to finish.
const RULES := '"laps": 1, "finish_within_s": 200'
const ROOM := '"speed": 3, "start_with"'
const PATIENCE_MS := 90_000

var _server: Dictionary


func _finalize() -> void:
	if _server:
		OS.kill(_server.pid)


func _play() -> void:
	print("-- Step 7, on the next run")
	await _ghost()
	print("-- Step 8, with a server")
	await _online()


func _ghost() -> void:
	var game := run("res://game.tscn")
	var race: GriplineMatch3D = game.get_node("Race")
	var ghost: GriplineGhost3D = game.get_node("Ghost")
	var before_s := best_time_s()
	await click(game, "Trial")
	await drive(race, 25.0)
	check(ghost.visible and ghost.gap_s < -0.5, "a faster lap leads the saved ghost", ghost.gap_s)
	var gap := text_of(game, "Gap")
	check(gap.begins_with("Best %.2f s, gap -" % before_s), "the HUD gives the gap", gap)
	var body: Mesh = race.own_car().find_child("Body", true, false).mesh
	var parts := ghost.get_child(0, true).get_children()
	check(parts.any(func(it: Node) -> bool: return it.get(&"mesh") == body), "it has the model")
	await drive(race, 60.0)
	var best_s := best_time_s()
	check(best_s < before_s, "that lap replaces it", best_s)
	await click(game, "Trial")
	await drive(race, 90.0, PACE_MPS - 2.0)
	var finish_s := race.own_car().standing[GriplineSlots.STANDING_OUTPUT_FINISH_S]
	check(finish_s > best_s and best_time_s() == best_s, "a slower one does not", finish_s)
	await click(game, "Bots")
	await wait(0.1)
	check(not ghost.visible and text_of(game, "Gap") == "", "a race has no ghost")
	game.free()


func _online() -> void:
	_replace("online.json", '"laps": 2', RULES)
	var host := run("res://game.tscn")
	await click(host, "Save")
	await wait(0.1)
	host.free()
	var address := _serve()
	var games: Array[Node] = [_add_window(address), _add_window(address)]
	var road := road_of(games[0].get_node("Race"))
	var says := func(game: Node, words: String) -> bool: return words in text_of(game, "Menu/Online")
	await click(games[0], "Online")
	await _until(says.bind(games[0], "Waiting: 1 of 2"), "the first player waits")
	await click(games[1], "Online")
	await _until(games.all.bind(says.bind("Racing online")), "the race starts with the second")
	var is_over := func() -> bool:
		for game: Node in games:
			_steer(game.get_node("Room").own_car(), road)
		return games.all(says.bind("Next race in 10 s"))
	await _until(is_over, "it is run to its end")
	var shows_result := func(game: Node) -> bool: return "Finished" in text_of(game, "Message")
	await _until(games.all.bind(shows_result), "both players finish")
	var orders := games.map(func(it: Node) -> String: return text_of(it, "Standings"))
	check(orders[0] != orders[1] and orders[0].count("Driver") == 2, "each has a seat", orders)
	check(orders[0].replace(" <", "") == orders[1].replace(" <", ""), "they see one order", orders)
	var race: GriplineMatch3D = games[0].get_node("Race")
	check(race.cars.size() == 4 and race.cars.all(has_model_wheels), "all four cars have the model")
	var course: Dictionary = race.description.course
	check(course.hash == race.game.describe().course.hash, "on the project's own track", course)
	await click(games[0], "Trial")
	var players: Dictionary = games[1].get_node("Room").players
	await _until(func() -> bool: return players.size() == 1, "a time trial leaves the room")
	check(race.cars.size() == 1 and text_of(games[0], "Standings") == "1. You <", "and starts")


## Runs the page's command on a free port, and gives the address.
func _serve() -> String:
	var arguments := OS.get_cmdline_user_args()[0].split(" ").slice(1)
	_replace(arguments[-1], '"start_with"', ROOM)
	arguments.append_array(["--port", "0"])
	_server = OS.execute_with_pipe(OS.get_environment("GRIPLINE"), arguments)
	var line: String = _server.stdio.get_line()
	var address := RegEx.create_from_string(r"ws://127\.0\.0\.1:\d+").search(line)
	check(address != null, "the server listens", "" if address else _server.stderr.get_line())
	return address.get_string() if address else ""


func _replace(file: String, old: String, new: String) -> void:
	var text := FileAccess.get_file_as_string(file)
	FileAccess.open(file, FileAccess.WRITE).store_string(text.replace(old, new))


## The windows would share one keyboard, so each has its controls set directly.
func _add_window(address: String) -> Node:
	var window := SubViewport.new()
	window.size = root.size
	window.own_world_3d = true
	var game: Node = load("res://game.tscn").instantiate()
	game.get_node("Race/Input").free()
	game.get_node("Hud/Menu/Online").address = address
	window.add_child(game)
	root.add_child(window)
	return game


func _steer(car: GriplineMatchCar3D, road: PackedVector3Array) -> void:
	if not car:
		return
	var turn_rad := bearing_rad(car, road, 20.0)
	car.steer = clampf(2.0 * turn_rad, -1.0, 1.0)
	car.throttle = clampf(0.4 * (PACE_MPS - car.linear_velocity.length()), 0.0, 1.0)
	# A busy machine can make the controls late enough for a spin.
	car.recover = absf(turn_rad) > 1.2 and not car.recover


## Each frame takes its real time, or more, since the server does not wait for it.
func _until(holds: Callable, claim: String) -> void:
	var began_ms := Time.get_ticks_msec()
	var frames := 0
	while not holds.call() and Time.get_ticks_msec() - began_ms < PATIENCE_MS and _failed == 0:
		frames += 1
		OS.delay_msec(maxi(0, began_ms + roundi(frames * 1000.0 / 60.0) - Time.get_ticks_msec()))
		await process_frame
	check(holds.call(), claim)
