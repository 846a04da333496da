extends "instrument.gd"
## The score, either side of the clock.

const Clock := preload("../hud/clock.gd")

const SCORE_WIDTH := 68.0
const CLOSING_S := 10.0


func _draw() -> void:
	_draw_plate(Rect2(Vector2.ZERO, size), FACE)
	for team: int in GriplineFootball.COLOURS.size():
		var area := Rect2(team * (size.x - SCORE_WIDTH), 0.0, SCORE_WIDTH, size.y)
		_draw_plate(area, GriplineFootball.COLOURS[team].darkened(0.1))
		_draw_text(str(football.score(team)), area.get_center(), 36, INK)
	var is_closing := contest.state[GriplineSlots.STATE_OUTPUT_TIME_LEFT_S] < CLOSING_S
	if football.is_overtime():
		_draw_text("OVERTIME", size * Vector2(0.5, 0.22), 12, AMBER)
		_draw_text(clock(), size * Vector2(0.5, 0.63), 24, AMBER)
	else:
		_draw_text(clock(), 0.5 * size, 28, RED if is_closing else INK)


func clock() -> String:
	return Clock.text(contest.state[GriplineSlots.STATE_OUTPUT_TIME_LEFT_S])
