extends "res://addons/gripline/menus/row.gd"
## Holds a line of text. Click it, or press it, to type.

var field := LineEdit.new()


func _init(title: String, text: String, meaning: String) -> void:
	super(title, field)
	about = meaning
	field.text = text
	field.focus_mode = Control.FOCUS_CLICK
	field.editing_toggled.connect(_on_editing, CONNECT_DEFERRED)


func press() -> void:
	field.grab_focus()


## Enter and Escape give the keys back to the menu.
func _on_editing(is_on: bool) -> void:
	if not is_on and field.has_focus():
		field.release_focus()
