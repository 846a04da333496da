extends "../hud/instrument.gd"
## What the player must know at once: the countdown, the last lap, the wrong way, and time left.

## How long a passing notice stays.
const NOTICE_S := 1.5
const PADDING := Vector2(26.0, 6.0)

@export var race: GriplineMatch3D


func _draw() -> void:
	var shown := notice()
	if shown.is_empty():
		return
	var font := get_theme_default_font()
	var extent := font.get_string_size(shown.text, HORIZONTAL_ALIGNMENT_LEFT, -1, shown.size)
	draw_style_box(_panel, Rect2(0.5 * (size - extent) - PADDING, extent + 2.0 * PADDING))
	_draw_text(shown.text, 0.5 * size, shown.size, shown.colour)


## Its text, size and colour, or nothing.
func notice() -> Dictionary:
	var time_s := race.state[GriplineSlots.STATE_OUTPUT_TIME_S]
	var left_s := race.state[GriplineSlots.STATE_OUTPUT_TIME_LEFT_S]
	var standing: PackedFloat32Array = car.standing
	var laps_left := (
		race.state[GriplineSlots.STATE_OUTPUT_LAPS] - standing[GriplineSlots.STANDING_OUTPUT_LAPS]
	)
	var shown := []
	if time_s < 0.0:
		shown = [str(ceili(-time_s)), 72, INK]
	elif time_s < NOTICE_S:
		shown = ["GO", 72, GREEN]
	elif standing[GriplineSlots.STANDING_OUTPUT_WRONG_WAY] > 0.0:
		shown = ["WRONG WAY: R recovers", 32, RED]
	elif standing[GriplineSlots.STANDING_OUTPUT_OFF_COURSE] > 0.0:
		shown = ["OFF COURSE: R recovers", 32, AMBER]
	elif laps_left == 1.0 and standing[GriplineSlots.STANDING_OUTPUT_LAP_S] < NOTICE_S:
		shown = ["LAST LAP", 32, INK]
	elif left_s >= 0.0:
		shown = ["%d s to finish" % ceili(left_s), 20, AMBER]
	return {"text": shown[0], "size": shown[1], "colour": shown[2]} if shown else {}
