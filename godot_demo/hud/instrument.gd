extends Control
## What every instrument shares: the car, the palette, and lettering.

const FACE := Color(0.04, 0.05, 0.08, 0.95)
const INK := Color(0.95, 0.96, 0.98)
const FAINT := Color(0.62, 0.67, 0.75)
const UNLIT := Color(1.0, 1.0, 1.0, 0.13)
const COOL := Color(0.25, 0.78, 1.0)
const AMBER := Color(1.0, 0.72, 0.15)
const GREEN := Color(0.3, 0.9, 0.45)
const RED := Color(1.0, 0.27, 0.22)

## A [GriplineCar3D] or a [GriplineMatchCar3D].
@export var car: Node3D

var _panel := StyleBoxFlat.new()


func _init() -> void:
	mouse_filter = MOUSE_FILTER_IGNORE
	_panel.bg_color = FACE
	_panel.set_corner_radius_all(10)


func _process(_delta: float) -> void:
	queue_redraw()


func _draw_panel() -> void:
	draw_style_box(_panel, Rect2(Vector2.ZERO, size))


## [param align] is the share of the text's width that lies left of [param at].
func _draw_text(text: String, at: Vector2, font_size: int, colour: Color, align := 0.5) -> void:
	var font := get_theme_default_font()
	var extent := font.get_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size)
	var baseline := at - Vector2(align, 0.5) * extent + Vector2.DOWN * font.get_ascent(font_size)
	draw_string(font, baseline, text, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size, colour)
