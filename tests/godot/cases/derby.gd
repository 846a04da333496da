extends "../mode_case.gd"
## The demo's derby, played by its keys.

const ENGINE := GriplineSlots.PART_ENGINE

@onready var _derby: GriplineMatch3D = scene.get_node("Match")
@onready var _lobby: Control = scene.get_node("Hud/Lobby")
@onready var _interval: Control = scene.get_node("Hud/Middle/Interval")
@onready var _hud: Control = scene.get_node("Hud/Instruments")


func title() -> String:
	return "Derby"


func play() -> Control:
	_nudge("Opponents", -2)
	press_by_keys(_lobby, "Start")
	var player: GriplineMatchCar3D = scene.player
	await hold([KEY_W], 1.5)
	check(notice() == "2" and player.linear_velocity.length() < 0.1, "the countdown", notice())
	await wait(1.6)
	_derby.command({"command": "set_driver", "seat": 0, "driver": "person"})
	for place: Array in [[0, Vector2(30, 10), PI], [1, Vector2(30, -10), 0.0]]:
		_derby.command(
			{"command": "respawn", "seat": place[0], "position": place[1], "heading_rad": place[2]}
		)
	_derby.cars[0].damage.set_health(ENGINE, 0.05)
	set_keys([KEY_W], true)
	await wait_until(_interval.is_visible, 6.0, "the results are shown")
	set_keys([KEY_W], false)
	var cells: PackedStringArray = _interval.cells(player)
	check(cells[0] == "1" and cells[3].to_int() > 750 and cells[-1] == "winner", "its row", cells)
	check("wrecked by You" in _interval.cells(_derby.cars[0])[-1], "the other's row")
	var diagram := _hud.get_node("DamageDiagram")
	check(diagram.colour_of(GriplineSlots.PART_FRONT_LEFT) != diagram.GREEN, "its nose is hurt")
	check(diagram.colour_of(GriplineSlots.PART_REAR_LEFT).is_equal_approx(diagram.GREEN), "its tail")
	tap(KEY_ENTER)
	await wait(0.1)
	check(notice() == "3" and player.driver == "person" and _hud.visible, "the rematch")
	check(player.damage.health(ENGINE) == 1.0 and _hud.get_node("News").lines().is_empty(), "anew")
	return pause()


func test_a_wrecked_player_watches_the_bots_fight_to_the_time_limit() -> void:
	_nudge("Time limit", -1)
	press_by_keys(_lobby, "Start")
	var player: GriplineMatchCar3D = scene.player
	check(_derby.description.arena.name == "rampyard", "it is among the ramps")
	await wait(5.0)
	tap(KEY_C)
	check(scene.camera.car == player, "a player who runs keeps the view")
	player.damage.set_health(ENGINE, 0.0)
	await wait(1.0)
	check(notice().begins_with("WRECKED") and "You" in _hud.get_node("News").lines()[0], "the news")
	check("5 left" in _hud.get_node("Standings").progress(), "the count")
	await wait(2.5)
	var first: GriplineMatchCar3D = scene.camera.car
	check(first != player and first.driver_name in notice(), "the view moves on", notice())
	tap(KEY_C)
	check(not scene.camera.car in [first, player], "C picks the next")
	check(_hud.get_node("DamageDiagram").car == scene.camera.car, "the gauges follow")
	_derby.game.advance([], 54.0)
	await wait_until(_interval.is_visible, 2.0, "the derby ends")
	var winner := _derby.running_order()[0]
	check(winner.seat == _derby.game.get_results().winner, "the table leads with the winner")
	check(_interval.cells(winner)[3].to_int() > 500, "it has dealt damage", _interval.cells(winner))
	tap(KEY_ENTER)
	check(scene.camera.car == player, "a rematch brings the view back")


func test_the_derbys_lobby_offers_every_arena() -> void:
	_nudge("Opponents", 3)
	var unseen: PackedStringArray = PhysicsSim.get_catalogue().arenas
	var map := _hud.get_node("Minimap")
	for _arena: int in unseen.size():
		_nudge("Arena", 1)
		unseen.erase(_derby.description.arena.name)
		for car: GriplineMatchCar3D in _derby.cars:
			check(Rect2(Vector2.ZERO, map.size).has_point(map.place_of(car.position)), "on the map")
	check(unseen.is_empty() and _derby.cars.size() == 16, "the choices count", unseen)


func _nudge(title: String, by: int) -> void:
	_lobby.find_child(title, true, false).nudge(by)
