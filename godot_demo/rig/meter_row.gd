extends "res://addons/gripline/menus/row.gd"
## A bar that shows a share, with a word on it.

signal pressed

const FILL := Color(0.25, 0.78, 1.0, 0.55)

var _button := Button.new()
var _bar := ColorRect.new()


func _init(title: String, meaning: String) -> void:
	super(title, _button)
	about = meaning
	_bar.color = FILL
	_bar.mouse_filter = MOUSE_FILTER_IGNORE
	_bar.show_behind_parent = true
	_button.add_child(_bar)
	_button.pressed.connect(press)


func press() -> void:
	pressed.emit()


## The bar runs between two shares of the row's length.
func show_reading(text: String, from: float, to: float) -> void:
	_button.text = text
	_bar.position.x = minf(from, to) * _button.size.x
	_bar.size = _button.size * Vector2(absf(to - from), 1.0)
