extends "res://addons/gripline/menus/panel.gd"
## A menu in which Enter and the pad's A press a row. They drive while any other is open.

const ActionRow := preload("action_row.gd")


func _input(event: InputEvent) -> void:
	if is_visible_in_tree() and event.is_action_pressed(&"menu_press"):
		get_viewport().set_input_as_handled()
		_rows[_selected].press()
	else:
		super(event)
