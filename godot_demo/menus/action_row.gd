extends "res://addons/gripline/menus/button_row.gd"
## A button across the whole menu. Left and right do not press it, since they may still be steering.


func _init(verb: String, meaning: String, action: Callable) -> void:
	super(verb, verb, meaning)
	get_child(0).hide()
	pressed.connect(action)


func nudge(_direction: int) -> void:
	pass


func press() -> void:
	pressed.emit()
