extends "../mode_case.gd"
## The demo's race, played by its keys and its pad.

const Times := preload("res://race/times.gd")
const TIME := GriplineSlots.STATE_OUTPUT_TIME_S

@onready var _race: GriplineMatch3D = scene.get_node("Match")
@onready var _lobby: Control = scene.get_node("Hud/Lobby")
@onready var _interval: Control = scene.get_node("Hud/Middle/Interval")
@onready var _hud: Control = scene.get_node("Hud/Instruments")


func title() -> String:
	return "Race"


func play() -> Control:
	for change: Array in [["Laps", -2], ["Opponents", -3], ["Car", 1]]:
		_lobby.find_child(change[0], true, false).nudge(change[1])
	await _click_row(_lobby, "Start")
	var player: GriplineMatchCar3D = scene.player
	check(_race.cars.size() == 2 and player.description.name != "coupe", "the choices count")
	_race.command({"command": "set_driver", "seat": player.seat, "driver": "racer"})
	_race.speed = 20.0
	await wait_until(_interval.is_visible, 7.5, "the results are shown")
	_race.speed = 1.0
	var result: Dictionary = _race.game.get_results().cars[player.seat]
	var sectors_s: Array = _hud.get_node("Timing").sectors_s.values()
	check_near(sectors_s[0] + sectors_s[1] + sectors_s[2], result.finish_s, 1e-3, "the sectors")
	var cells: PackedStringArray = _interval.cells(player)
	check(cells[0] == str(result.position) and cells[-1] == Times.lap(result.finish_s), "its row")
	tap(KEY_LEFT)
	check(_interval.visible, "steering presses nothing")
	tap(KEY_ENTER)
	await wait(0.1)
	check(notice() == "3" and player.driver == "person" and _hud.visible, "the rematch")
	check(_hud.get_node("Timing").sectors_s.is_empty(), "the old times are gone")
	check(Times.lap(59.9996) == "1:00.000" and Times.lap(83.4) == "1:23.400", "minutes")
	return pause()


func test_the_player_waits_for_the_lights_drives_pauses_and_recovers() -> void:
	tap(KEY_ENTER)
	var player: GriplineMatchCar3D = scene.player
	check(_hud.visible and not _lobby.visible and player.driver == "person", "the race is on")
	check(_race.description.circuit.name == "ridgeway", "on the hills")
	check(_hud.get_node("Minimap")._bridges.size() == 1, "with its bridge on the map")
	await hold([KEY_W], 1.5)
	check(notice() == "2" and player.linear_velocity.length() < 0.1, "the countdown", notice())
	await hold([KEY_W], 2.0)
	check(notice() == "GO" and player.linear_velocity.length() > 0.5, "the start", notice())
	check(scene.camera.is_position_in_frustum(player.position), "the car is in view")
	var map := _hud.get_node("Minimap")
	for car: GriplineMatchCar3D in _race.cars:
		check(Rect2(Vector2.ZERO, map.size).has_point(map.place_of(car.position)), "it is on the map")
	tap(KEY_ESCAPE)
	var paused_s := _race.state[TIME]
	await wait(0.5)
	check(_interval.visible and _race.state[TIME] == paused_s, "Escape pauses")
	tap_button(JOY_BUTTON_A)
	_race.command({"command": "respawn", "seat": player.seat, "heading_rad": 0.5 * PI})
	await hold([KEY_W], 3.0)
	check("WRONG WAY" in notice(), "it resumes, and warns of the wrong way", notice())
	await hold([KEY_R], 0.5)
	check(player.basis.z.x < -0.9 and notice() == "", "R recovers", notice())


func test_touches_alone_start_a_race_pause_it_and_drive_it_to_the_results() -> void:
	const AHEAD_M := 14
	const PACE_MPS := 17.0
	choose({"Circuit": "test_loop", "Laps": 1, "Opponents": 1, "Assists": "arcade"})
	await _touch(row(_lobby, "Start"))
	var player: GriplineMatchCar3D = scene.player
	var touch: GriplineTouchControls = scene.driver.touch
	set_finger(0, touch.button_areas().Pause.get_center(), true)
	set_finger(0, Vector2.ZERO, false)
	await wait(0.1)
	check(_interval.visible and not touch.visible, "it is paused, with the pedals put away")
	await _touch(row(_interval, "Resume"))
	check(touch.visible and not _interval.visible, "it goes on")
	var areas := touch.button_areas()
	var line := GriplineStrip.first_of(_race.source, GriplineSlots.STRIP_KIND_CENTRE_LINE).left
	set_finger(0, areas.Go.get_center(), true)
	set_finger(1, areas.Steer.get_center(), true)
	_race.speed = 3.0
	for _tick: int in ticks_in(50.0):
		var along := int(player.standing[GriplineSlots.STANDING_OUTPUT_DISTANCE_M]) + AHEAD_M
		var aim := player.transform.affine_inverse() * line[posmod(along, line.size() - 1)]
		drag_finger(1, areas.Steer.get_center() + Vector2(atan2(aim.x, -aim.z) * areas.Steer.size.x, 0))
		drag_finger(0, areas.Go.get_center() * float(player.linear_velocity.length() < PACE_MPS))
		await tick()
		if _interval.visible:
			break
	check(_race.game.get_results().cars[player.seat].finish_s != null, "it finishes", player.standing)
	await wait(0.1)
	check(_interval.visible and not touch.visible, "the results are shown")
	set_finger(0, Vector2.ZERO, false)
	set_finger(1, Vector2.ZERO, false)


func test_the_lobby_offers_every_circuit_and_personality_and_the_tourist_flashes() -> void:
	var circuits := {}
	tap(KEY_DOWN)
	tap(KEY_DOWN)
	for _circuit: String in PhysicsSim.get_catalogue().circuits:
		tap(KEY_RIGHT)
		await tick()
		circuits[_race.description.circuit.name] = true
	check(circuits.size() == PhysicsSim.get_catalogue().circuits.size(), "the circuits", circuits)
	var drivers := _race.cars.map(func(car: GriplineMatchCar3D) -> String: return car.driver)
	for personality: String in PhysicsSim.get_catalogue().personalities:
		check(personality in drivers or personality == "chaser", personality + " is in the field")
	var seat := drivers.find("tourist")
	var art := _race.cars[seat].art
	var keen := {"base": "tourist", "stops_per_km": 20}
	_race.command({"command": "set_driver", "seat": seat, "driver": keen})
	check(not art.is_flashing(), "the hazard lights start dark")
	_race.speed = 10.0
	await wait_until(art.is_flashing, 12.0, "the tourist's hazard lights come on")
	_race.speed = 1.0
	await wait_until(func() -> bool: return not art.is_flashing(), 0.5, "they flash")


func _click_row(menu: Control, title: String) -> void:
	await wait(0.05)
	click(menu.find_child(title, true, false).get_global_rect().get_center())


func _touch(control: Control) -> void:
	await wait(0.1)
	for pressed: bool in [true, false]:
		set_finger(0, control.get_global_rect().get_center(), pressed)
	await wait(0.1)
