extends "../contest/menu.gd"
## Stops a hosted race, or ends it.

@export var race: GriplineRace3D


func _ready() -> void:
	_lay_out("Paused", "Arrows move, Enter presses")
	_add(ActionRow.new("Resume", "Carry on.", _resume_with.bind(race.stop_replay)))
	_add(ActionRow.new("Replay", "Watch the race so far.", _resume_with.bind(race.play_replay)))
	_add(ActionRow.new("Rematch", "Back to the grid.", _resume_with.bind(race.start)))
	_add_way_out()
	race.finished.connect(_open.bind("Finished").unbind(1))


func _unhandled_input(event: InputEvent) -> void:
	if visible and (event.is_action_pressed(&"pause") or event.is_action_pressed(&"menu_back")):
		_resume_with(race.stop_replay)
	elif event.is_action_pressed(&"pause"):
		_open("Paused")


func _open(title: String) -> void:
	get_tree().paused = true
	_title.text = title
	_select(0)
	show()


func _resume_with(action: Callable) -> void:
	get_tree().paused = false
	hide()
	action.call()
