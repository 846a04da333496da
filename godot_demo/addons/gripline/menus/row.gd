extends HBoxContainer
## One line of a menu: a title, and a widget for the mouse.
##
## No widget takes the focus, since Godot would then give it the keys and the stick that drive.

const TITLE_WIDTH := 104.0
const HEIGHT := 24.0

## A line about what the row holds, shown while it is selected.
var about: String


func _init(title: String, widget: Control) -> void:
	name = title
	custom_minimum_size.y = HEIGHT
	var label := Label.new()
	label.text = title
	label.custom_minimum_size.x = TITLE_WIDTH
	add_child(label)
	widget.focus_mode = Control.FOCUS_NONE
	widget.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	widget.size_flags_vertical = Control.SIZE_SHRINK_CENTER
	widget.mouse_filter = Control.MOUSE_FILTER_PASS
	add_child(widget)


## What left (-1) and right (1) do.
func nudge(_direction: int) -> void:
	pass


## What Enter and the pad's A do.
func press() -> void:
	pass


## [param spec] is the whole car, as [method PhysicsSim.get_spec_json] gives it.
func show_car(_spec: Dictionary) -> void:
	pass
