extends "../mode_case.gd"
## The demo in the rooms of a real `gripline serve` on loopback. GRIPLINE names the program.

const TRIAL := {"version": 1, "venue": "oval", "rules": {"laps": 1}, "seats": [{"car": "coupe"}]}
const RACE := {"version": 1, "venue": "ridgeway", "seats": [{"car": "kart", "count": 3}]}
const DERBY := {"version": 1, "venue": "rampyard", "seats": [{"car": "brawler", "count": 3}]}
const CONFIG := {
	"version": 1,
	"boards": [{"name": "oval", "match": TRIAL}],
	"rooms":
	[
		{"name": "race", "match": RACE},
		{"name": "derby", "match": DERBY},
		{"name": "trial", "board": "oval"},
	],
}
const PATIENCE_S := 30.0

var _server: Dictionary
var _address: String
## The server keeps real time, and the tests' frames otherwise outrun it.
var _frame_ms := 16


func _ready() -> void:
	var config := save("rooms.json", JSON.stringify(CONFIG).to_utf8_buffer())
	var times := "res://times%d.sqlite" % Time.get_ticks_usec()
	_server = OS.execute_with_pipe(
		OS.get_environment("GRIPLINE"),
		["serve", _on_disk(config), "--port", "0", "--database", _on_disk(times)]
	)
	var line: String = _server.stdio.get_line()
	_address = RegEx.create_from_string(r"ws://127\.0\.0\.1:\d+").search(line).get_string()
	scene.rooms.address.field.text = _address


func _process(_delta: float) -> void:
	OS.delay_msec(_frame_ms)


func _exit_tree() -> void:
	if _server:
		OS.kill(_server.pid)


func title() -> String:
	return "Online"


func play() -> Control:
	await _join("trial")
	var other := await _add_guest("trial")
	var race: GriplineMatch3D = scene.contest
	var own: GriplineMatchCar3D = scene.room.own_car()
	scene.driver.set_process(false)
	_frame_ms = 2
	scene.instruments.hide()
	await lap(
		race, own, 21.0, func() -> bool: return own.standing[GriplineSlots.STANDING_OUTPUT_FINISHED] > 0
	)
	_frame_ms = 16
	await wait_until(func() -> bool: return scene.news.text != "", PATIENCE_S, "a verdict comes")
	check("verified. Rank 1" in scene.news.text, "it is ranked", scene.news.text)
	var time_s: float = race.game.get_results().cars[0].finish_s
	var seen: Match = other.relay.rivals[0].game
	var agrees := func() -> bool: return is_same(seen.get_results().cars[0].finish_s, time_s)
	await wait_until(agrees, PATIENCE_S, "the peer drives the same time")
	check(scene.room.relay.rivals.size() == 1, "the player sees the peer")
	other.close()
	await wait_until(func() -> bool: return not scene.room.relay.rivals, PATIENCE_S, "until it goes")
	check(scene.interval.visible, "the results are shown")
	check(scene.interval.cells(own)[-1] == scene.Times.lap(time_s), "with the time")
	press_by_keys(scene.interval, "Rematch")
	await wait(0.05)
	check(race.state[GriplineSlots.STATE_OUTPUT_TIME_S] < 0.0, "another run starts")
	return pause()


func test_the_demo_drives_in_snapshot_rooms_and_outlives_the_server() -> void:
	press_by_keys(scene.rooms, "Name")
	check(scene.rooms.player.field.is_editing(), "Enter edits the name")
	var escape := InputEventKey.new()
	escape.keycode = KEY_ESCAPE
	escape.pressed = true
	_send(escape)
	await wait(0.05)
	await _join("race")
	var own: GriplineMatchCar3D = scene.room.own_car()
	var other := await _add_guest("race")
	var start := other.match_node.cars[own.seat].position
	var has_moved := func() -> bool:
		return other.match_node.cars[own.seat].position.distance_to(start) > 10.0
	set_keys([KEY_W], true)
	await wait_until(has_moved, PATIENCE_S, "another client sees the player drive")
	set_keys([KEY_W], false)
	check(scene.camera.car == own and own.driver == "person", "the player has the car")
	for key: Key in [KEY_V, KEY_TAB]:
		tap(key)
	await wait(0.1)
	check(scene.camera.cockpit and hud("Telemetry").traces.history, "the cameras and the overlay")
	check(own.driver_name == "Wren", "the player's name", own.driver_name)
	check(scene.contest.cars[other.own_car().seat].driver_name == "Auk", "the other's name")
	check(not row(pause(), "Rematch").visible, "only the server starts a match")
	press_by_keys(scene.interval, "Leave the room")
	await wait_until(scene.rooms.is_visible, PATIENCE_S, "the menu leaves the room")
	await _join("derby")
	check(scene.contest.description.arena and scene.instruments.has_node("News"), "the derby")
	var reasons := []
	scene.room.closed.connect(reasons.append)
	OS.kill(_server.pid)
	_server = {}
	await wait_until(scene.rooms.is_visible, PATIENCE_S, "a lost server leads back to the menu")
	check(reasons == ["the connection was lost"] and not scene.contest.cars, "it says so", reasons)
	scene.room.open("nonsense", {"name": "Wren"})
	check("ws://" in reasons[-1], "a bad address is explained")


func test_a_paused_tree_keeps_its_seat_for_longer_than_the_server_waits() -> void:
	var guest := await _add_guest("race")
	var reasons := []
	guest.closed.connect(reasons.append)
	get_tree().paused = true
	var until_ms := Time.get_ticks_msec() + 22_000
	while Time.get_ticks_msec() < until_ms:
		OS.delay_msec(_frame_ms)
		await tick()
	get_tree().paused = false
	await wait(1.0)
	var time_s := guest.match_node.state[GriplineSlots.STATE_OUTPUT_TIME_S]
	check(reasons.is_empty() and guest.own_car() and time_s > 10.0, "it plays on", [reasons, time_s])


func _join(room: String) -> void:
	var is_listed := func() -> bool: return row(scene.rooms, "Join " + room) != null
	if not is_listed.call():
		press_by_keys(scene.rooms, "Connect")
	await wait_until(is_listed, PATIENCE_S, "the rooms are listed")
	press_by_keys(scene.rooms, "Join " + room)
	await wait_until(func() -> bool: return scene.room.own_car() != null, PATIENCE_S, "a car")


func _add_guest(room: String) -> GriplineRoom:
	var guest := GriplineRoom.new()
	guest.match_node = add_match()
	guest.message.connect(
		func(fields: Dictionary) -> void:
			if fields.type == "welcome":
				guest.join(room)
	)
	add_child(guest)
	guest.open(_address, {"name": "Auk"})
	await wait_until(func() -> bool: return guest.own_car() != null, PATIENCE_S, "a guest joins")
	return guest


func _on_disk(path: String) -> String:
	return ProjectSettings.globalize_path(path)
