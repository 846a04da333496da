extends "../input_case.gd"
## The whole demo, from the scene that it opens on.

const Menu := preload("res://modes/menu.gd")

## The case that plays each mode.
const PLAYERS: Dictionary[String, GDScript] = {
	"Free drive": preload("free_drive.gd"),
	"Race": preload("race.gd"),
	"Kart race": preload("karts.gd"),
	"Derby": preload("derby.gd"),
	"Rally": preload("rally.gd"),
	"Football": preload("football_demo.gd"),
	"Time attack": preload("attack_demo.gd"),
	"Hosted race": preload("hosted_demo.gd"),
	"Online": preload("online.gd"),
}


## Other cases drive the modes that are on Godot's physics under each engine.
static func needs_each_engine() -> bool:
	return false


func test_every_mode_is_played_from_the_main_menu_to_its_results_and_back() -> void:
	await _open_the_demo()
	var nodes := _count_nodes()
	for mode: String in Menu.MODES:
		press_by_keys(get_tree().current_scene.menu, mode)
		await wait(0.1)
		var player: Node = PLAYERS[mode].new()
		player.scene = get_tree().current_scene
		check(player.scene.scene_file_path == Menu.MODES[mode][0], mode + " opens")
		add_child(player)
		press_by_keys(await player.play(), "Main menu")
		check(player.checks > 0 and player.faults.is_empty(), mode, "\n\t\t".join(player.faults))
		player.free()
		await wait(0.1)
		check(_count_nodes() == nodes, mode + " leaves no node behind", [nodes, _count_nodes()])
	check(not get_tree().paused and not get_viewport().disable_3d, "nothing is left switched")
	get_tree().unload_current_scene()


func test_bots_play_each_mode_in_turn_behind_the_main_menu_and_hear_no_keys() -> void:
	await _open_the_demo()
	var modes := get_tree().current_scene
	for mode: String in modes.SHOWS.keys() + ["Race"]:
		var showing: Node = modes.showing
		check(showing.scene_file_path == Menu.MODES[mode][0], mode + " has its turn")
		for key: Key in [KEY_ESCAPE, KEY_RIGHT, KEY_V]:
			tap(key)
		await wait(1.0)
		check(showing.lobby.visible and showing.player.driver != "person", "it stays a show")
		check(showing.player.linear_velocity.length() > 0.3, mode + " is in motion")
		check(get_viewport().get_camera_3d() == showing.camera and modes.curtain.color.a == 0.0, "seen")
		modes.shown_s = modes.SHOW_S
		await wait(0.05)
	tap_button(JOY_BUTTON_DPAD_DOWN)
	tap_button(JOY_BUTTON_A)
	await wait(0.1)
	check(get_tree().current_scene.name == &"Race", "a pad works the menu")
	tap_button(JOY_BUTTON_B)
	await wait(0.1)
	check(get_tree().current_scene.name == &"Modes", "and goes back")
	get_tree().unload_current_scene()


func _open_the_demo() -> void:
	get_tree().change_scene_to_file(ProjectSettings.get_setting("application/run/main_scene"))
	await wait(0.1)


## In the tree, and out of it.
func _count_nodes() -> Array:
	return [get_tree().get_node_count(), Performance.get_monitor(Performance.OBJECT_ORPHAN_NODE_COUNT)]
