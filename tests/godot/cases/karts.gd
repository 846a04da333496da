extends "../mode_case.gd"
## The demo's kart race.


func title() -> String:
	return "Kart race"


func play() -> Control:
	choose({"Laps": 1, "Opponents": 3})
	tap(KEY_ENTER)
	var kinds := {}
	scene.contest.match_event.connect(func(event: Dictionary) -> void: kinds[event.kind] = true)
	await hold([KEY_W], 5.0)
	await hold([KEY_W, KEY_A, KEY_SPACE], 0.3)
	check(scene.player.outputs[GriplineSlots.OUTPUT_DRIFT] == -1.0, "a drift to the left")
	check(scene.contest.find_child("Pads", true, false) != null, "the pads are drawn")
	scene.contest.command({"command": "set_driver", "seat": scene.player.seat, "driver": "racer"})
	scene.contest.speed = 30.0
	await wait_until(scene.interval.is_visible, 4.0, "the race ends")
	check(GriplineSlots.EVENT_KIND_PAD in kinds and GriplineSlots.EVENT_KIND_BOOST in kinds, "boost")
	scene.contest.speed = 1.0
	return scene.interval
