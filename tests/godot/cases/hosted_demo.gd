extends "../mode_case.gd"
## The demo's hosted race.


func title() -> String:
	return "Hosted race"


func play() -> Control:
	var race: GriplineRace3D = scene.race
	var menu: Control = scene.get_node("Hud/Middle/Menu")
	await wait(3.2)
	await hold([KEY_W], 2.0)
	check(speed_mps(scene.player) > 3.0, "the player drives", scene.player.linear_velocity)
	check("Lap 1 of 2" in scene.get_node("Hud/Board").text, "the board shows the lap")
	var seat := race.field.find(scene.player)
	race.command({"command": "set_driver", "seat": seat, "driver": "racer"})
	await wait_until(menu.is_visible, 150.0, "the race ends")
	press_by_keys(menu, "Replay")
	await wait(5.0)
	check(race.state[GriplineSlots.STATE_OUTPUT_TIME_S] < 3.0 and scene.player.freeze, "a replay")
	tap(KEY_ESCAPE)
	return menu
