extends "field_row.gd"
## Turns one field on and off.

var _switch := CheckButton.new()


func _init(title: String, path: String, meaning: String) -> void:
	super(title, _switch, path, meaning)
	_switch.toggled.connect(_ask_for)


func nudge(_direction: int) -> void:
	_ask_for(not _switch.button_pressed)


func show_car(spec: Dictionary) -> void:
	_switch.set_pressed_no_signal(_value_in(spec))
	_switch.text = "on" if _switch.button_pressed else "off"
