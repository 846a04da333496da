extends "case.gd"
## The events that a keyboard, a pad and a mouse send.


func _enter_tree() -> void:
	# A headless window is too small to hold the panels.
	get_window().size = get_window().content_scale_size


func hold(keys: Array[Key], time_s: float) -> void:
	set_keys(keys, true)
	await wait(time_s)
	set_keys(keys, false)


func tap(key: Key) -> void:
	set_keys([key], true)
	set_keys([key], false)


func set_keys(keys: Array[Key], pressed: bool) -> void:
	for key: Key in keys:
		var event := InputEventKey.new()
		event.physical_keycode = key
		event.pressed = pressed
		_send(event)


func tap_button(button: JoyButton) -> void:
	for pressed: bool in [true, false]:
		var event := InputEventJoypadButton.new()
		event.button_index = button
		event.pressed = pressed
		_send(event)


func move_axis(axis: JoyAxis, value: float) -> void:
	var event := InputEventJoypadMotion.new()
	event.axis = axis
	event.axis_value = value
	_send(event)


## [param place] is in the viewport.
func click(place: Vector2) -> void:
	var motion := InputEventMouseMotion.new()
	motion.position = place
	_send(motion)
	for pressed: bool in [true, false]:
		var event := InputEventMouseButton.new()
		event.button_index = MOUSE_BUTTON_LEFT
		event.position = place
		event.pressed = pressed
		_send(event)


## Puts a finger down, or lifts it. [param place] is in the viewport.
func set_finger(finger: int, place: Vector2, pressed: bool) -> void:
	var event := InputEventScreenTouch.new()
	event.index = finger
	event.position = place
	event.pressed = pressed
	_send(event)


func drag_finger(finger: int, place: Vector2) -> void:
	var event := InputEventScreenDrag.new()
	event.index = finger
	event.position = place
	_send(event)


func row(menu: Control, heading: String) -> Control:
	return menu.find_child(heading, true, false)


## Goes down a menu to a row, and presses it.
func press_by_keys(menu: Control, heading: String) -> void:
	const MOST_ROWS := 30
	var wanted := row(menu, heading)
	for _row: int in MOST_ROWS:
		if wanted.modulate == menu.SELECTED:
			tap(KEY_ENTER)
			return
		tap(KEY_DOWN)
	check(false, "the keys reach " + heading)


func _send(event: InputEvent) -> void:
	Input.parse_input_event(event)
	Input.flush_buffered_events()
