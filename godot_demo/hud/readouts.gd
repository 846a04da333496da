extends "instrument.gd"
## Bars for the turbo or the load and for steering torque, what is left in the tank,
## and a lamp for each assist.

const PA_PER_BAR := 100_000.0
const W_PER_KW := 1000.0
const FULL_SCALE_NM := 12.0
## An assist that takes this share away lights its lamp fully.
const FULL_LAMP_SHARE := 0.1
const MARGIN := 14.0
const BAR_HEIGHT := 7.0
const LAMP_HEIGHT := 24.0
const LAMPS: Dictionary[String, int] = {
	"ABS": GriplineSlots.OUTPUT_ABS,
	"TC": GriplineSlots.OUTPUT_TRACTION_CONTROL,
	"ESC": GriplineSlots.OUTPUT_STABILITY_CONTROL,
}


func _draw() -> void:
	_draw_panel()
	var most_pa: float = car.description.max_turbo_pa
	if most_pa > 0.0:
		var turbo_pa: float = car.outputs[GriplineSlots.OUTPUT_TURBO_PA]
		_draw_bar("Turbo  %.2f bar" % (turbo_pa / PA_PER_BAR), 18.0, 0.0, turbo_pa / most_pa)
	else:
		var power_kw := roundi(car.outputs[GriplineSlots.OUTPUT_ENGINE_POWER_W] / W_PER_KW)
		_draw_bar(
			"Engine  %d kW" % power_kw, 18.0, 0.0, car.outputs[GriplineSlots.OUTPUT_ENGINE_LOAD]
		)
	var torque_nm: float = car.outputs[GriplineSlots.OUTPUT_STEERING_TORQUE_NM]
	var left := maxf(car.outputs[GriplineSlots.OUTPUT_FUEL], car.outputs[GriplineSlots.OUTPUT_CHARGE])
	var tank := "   Fuel %.0f %%" % (100.0 * left) if left > 0.0 and left < 1.0 else ""
	var title := "Steering  %.1f N m%s" % [absf(torque_nm), tank]
	_draw_bar(title, 56.0, 0.5, 0.5 * torque_nm / FULL_SCALE_NM)
	for column: int in LAMPS.size():
		_draw_lamp(LAMPS.keys()[column], column)


## From 0 when dark to 1 when fully lit.
func glow(lamp: String) -> float:
	return minf(1.0, car.outputs[LAMPS[lamp]] / FULL_LAMP_SHARE)


## The bar fills [param share] of its length from [param zero], in either direction.
func _draw_bar(title: String, y: float, zero: float, share: float) -> void:
	var track := Rect2(MARGIN, y + 12.0, size.x - 2.0 * MARGIN, BAR_HEIGHT)
	var length := clampf(share, -zero, 1.0 - zero) * track.size.x
	_draw_text(title, Vector2(0.5 * size.x, y), 13, FAINT)
	draw_rect(track, UNLIT)
	draw_rect(Rect2(MARGIN + zero * track.size.x, track.position.y, length, BAR_HEIGHT).abs(), COOL)


func _draw_lamp(title: String, column: int) -> void:
	var width := (size.x - MARGIN) / LAMPS.size() - MARGIN
	var top := size.y - MARGIN - LAMP_HEIGHT
	var lamp := Rect2(MARGIN + column * (width + MARGIN), top, width, LAMP_HEIGHT)
	var lit := glow(title)
	draw_rect(lamp, UNLIT.lerp(AMBER, lit))
	_draw_text(title, lamp.get_center(), 14, FAINT.lerp(Color.BLACK, lit))
