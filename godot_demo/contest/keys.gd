extends "../hud/instrument.gd"
## The keys that are not for driving.

const PADDING := 16.0
const FONT_SIZE := 13

@export var text := "R  recover       V  camera       Tab  telemetry       Esc  pause"


func _draw() -> void:
	var font := get_theme_default_font()
	var extent := font.get_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, -1, FONT_SIZE)
	var width := extent.x + 2.0 * PADDING
	draw_style_box(_panel, Rect2(0.5 * (size.x - width), 0.0, width, size.y))
	_draw_text(text, 0.5 * size, FONT_SIZE, FAINT)
