extends "instrument.gd"
## The turbo and steering-torque bars, and the lamps that light while an assist acts.

const PA_PER_BAR := 100_000.0
const FULL_SCALE_NM := 12.0
## An assist that takes this share away lights its lamp fully.
const FULL_LAMP_SHARE := 0.1
const MARGIN := 14.0
const BAR_HEIGHT := 7.0
const LAMP_HEIGHT := 24.0

var _panel := StyleBoxFlat.new()


func _ready() -> void:
	_panel.bg_color = FACE
	_panel.set_corner_radius_all(10)


func _draw() -> void:
	draw_style_box(_panel, Rect2(Vector2.ZERO, size))
	var turbo_pa := car.outputs[GriplineSlots.OUTPUT_TURBO_PA]
	var most_pa: float = car.description.max_turbo_pa
	var turbo := "Turbo  %.2f bar" % (turbo_pa / PA_PER_BAR) if most_pa > 0.0 else "No turbo"
	_draw_bar(turbo, 18.0, 0.0, turbo_pa / maxf(most_pa, 1.0))
	var torque_nm := car.outputs[GriplineSlots.OUTPUT_STEERING_TORQUE_NM]
	_draw_bar("Steering  %.1f N m" % absf(torque_nm), 56.0, 0.5, 0.5 * torque_nm / FULL_SCALE_NM)
	_draw_lamp("ABS", 0, car.outputs[GriplineSlots.OUTPUT_ABS])
	_draw_lamp("TC", 1, car.outputs[GriplineSlots.OUTPUT_TRACTION_CONTROL])


## The bar fills [param share] of its length from [param zero], in either direction.
func _draw_bar(title: String, y: float, zero: float, share: float) -> void:
	var track := Rect2(MARGIN, y + 12.0, size.x - 2.0 * MARGIN, BAR_HEIGHT)
	var length := clampf(share, -zero, 1.0 - zero) * track.size.x
	_draw_text(title, Vector2(0.5 * size.x, y), 13, FAINT)
	draw_rect(track, UNLIT)
	draw_rect(Rect2(MARGIN + zero * track.size.x, track.position.y, length, BAR_HEIGHT).abs(), COOL)


func _draw_lamp(title: String, column: int, acting: float) -> void:
	var width := 0.5 * (size.x - 3.0 * MARGIN)
	var top := size.y - MARGIN - LAMP_HEIGHT
	var lamp := Rect2(MARGIN + column * (width + MARGIN), top, width, LAMP_HEIGHT)
	var lit := minf(1.0, acting / FULL_LAMP_SHARE)
	draw_rect(lamp, UNLIT.lerp(AMBER, lit))
	_draw_text(title, lamp.get_center(), 14, FAINT.lerp(Color.BLACK, lit))
