extends "../hud/instrument.gd"
## The controls of a replay: pause, seek, and whose car is in view.

signal next_chosen(by: int)
signal closed

const Clock := preload("../hud/clock.gd")

const TICK_HZ: float = GriplineSlots.TICK_HZ
const STEP_S := 5.0
const MARGIN := 16.0
const BAR := Vector2(38.0, 8.0)
const KEYS := "Enter  pause      Left, right  seek      Up, down  car      Esc  back"

var contest: GriplineMatch3D


func _ready() -> void:
	set_anchors_preset(PRESET_CENTER_BOTTOM)
	offset_left = -250.0
	offset_right = 250.0
	offset_top = -96.0
	offset_bottom = -20.0
	mouse_filter = MOUSE_FILTER_STOP


func _input(event: InputEvent) -> void:
	if not visible:
		return
	if event.is_action_pressed(&"menu_press"):
		contest.command({"command": "resume" if is_paused() else "pause"})
	elif event.is_action_pressed(&"menu_left", true):
		_seek(_tick() - STEP_S * TICK_HZ)
	elif event.is_action_pressed(&"menu_right", true):
		_seek(_tick() + STEP_S * TICK_HZ)
	elif event.is_action_pressed(&"menu_down") or event.is_action_pressed(&"next_car"):
		next_chosen.emit(1)
	elif event.is_action_pressed(&"menu_up"):
		next_chosen.emit(-1)
	elif event.is_action_pressed(&"pause"):
		closed.emit()
	else:
		return
	get_viewport().set_input_as_handled()


func _gui_input(event: InputEvent) -> void:
	if event is InputEventMouseButton and event.pressed and event.button_index == MOUSE_BUTTON_LEFT:
		_seek(inverse_lerp(MARGIN, size.x - MARGIN, event.position.x) * _last_tick())


func _draw() -> void:
	_draw_panel()
	var clock := "%s / %s" % [_clock(_tick()), _clock(_last_tick())]
	_draw_text("Replay, paused" if is_paused() else "Replay", Vector2(MARGIN, 20.0), 16, AMBER, 0.0)
	_draw_text(clock, Vector2(size.x - MARGIN, 20.0), 16, INK, 1.0)
	var bar := Rect2(MARGIN, BAR.x, size.x - 2.0 * MARGIN, BAR.y)
	draw_rect(bar, UNLIT)
	bar.size.x *= _tick() / maxf(_last_tick(), 1.0)
	draw_rect(bar, AMBER)
	_draw_text(KEYS, Vector2(0.5 * size.x, size.y - 15.0), 13, FAINT)


func is_paused() -> bool:
	return contest.state[GriplineSlots.STATE_OUTPUT_PAUSED] > 0.0


func _seek(tick: float) -> void:
	contest.command({"command": "seek", "tick": roundi(maxf(tick, 0.0))})


func _tick() -> float:
	return contest.state[GriplineSlots.STATE_OUTPUT_TICK]


func _last_tick() -> float:
	return contest.state[GriplineSlots.STATE_OUTPUT_LAST_TICK]


static func _clock(ticks: float) -> String:
	return Clock.text(floorf(ticks / TICK_HZ))
