extends "row.gd"
## Does one thing.

signal pressed

var _button := Button.new()


func _init(title: String, verb: String, meaning: String) -> void:
	super(title, _button)
	about = meaning
	_button.text = verb
	_button.pressed.connect(pressed.emit)


func nudge(_direction: int) -> void:
	pressed.emit()
