extends "instrument.gd"
## The rev counter, with the gear and the speed inside it.

const KMH_PER_MPS := 3.6
const RPM_PER_MARK := 1000.0
const MOST_NUMERALS := 10.0
const START_RAD := 0.75 * PI
const SWEEP_RAD := 1.5 * PI
## The band turns red this close to the limiter.
const SHIFT_LIGHT_SHARE := 0.93
const ARC_POINTS := 64


func _draw() -> void:
	var centre := 0.5 * size
	var radius := centre.x
	var rpm: float = car.outputs[GriplineSlots.OUTPUT_RPM]
	var limiter_rpm: float = car.description.limiter_rpm
	draw_circle(centre, radius, FACE, true, -1.0, true)
	_draw_band(0.0, limiter_rpm, UNLIT)
	_draw_band(limiter_rpm, _marks() * RPM_PER_MARK, RED.darkened(0.25))
	_draw_band(0.0, rpm, RED if rpm > SHIFT_LIGHT_SHARE * limiter_rpm else COOL)
	for mark: int in range(0, _marks() + 1, ceili(_marks() / MOST_NUMERALS)):
		var outward := Vector2.from_angle(_angle(mark * RPM_PER_MARK)) * radius
		draw_line(centre + 0.78 * outward, centre + 0.83 * outward, FAINT, 1.5, true)
		_draw_text(str(mark), centre + 0.68 * outward, 15, FAINT)
	var needle := Vector2.from_angle(_angle(rpm)) * radius
	draw_line(centre + 0.76 * needle, centre + 0.97 * needle, INK, 3.0, true)
	_draw_text(speed_text(), centre + Vector2.UP * 0.08 * radius, 52, INK)
	_draw_text("km/h", centre + Vector2.DOWN * 0.24 * radius, 14, FAINT)
	_draw_text(gear_text(), centre + Vector2.DOWN * 0.66 * radius, 40, AMBER)


func speed_text() -> String:
	return str(roundi(absf(car.outputs[GriplineSlots.OUTPUT_SPEED_MPS]) * KMH_PER_MPS))


func gear_text() -> String:
	var gear := int(car.outputs[GriplineSlots.OUTPUT_GEAR])
	if gear == 1 and car.description.gears == 1:
		return "D"
	return {-1: "R", 0: "N"}.get(gear, str(gear))


func _draw_band(from_rpm: float, to_rpm: float, colour: Color) -> void:
	draw_arc(
		0.5 * size, 0.45 * size.x, _angle(from_rpm), _angle(to_rpm), ARC_POINTS, colour, 9.0, true
	)


## The dial ends on a numeral, past the limiter.
func _marks() -> int:
	var least := floori(car.description.limiter_rpm / RPM_PER_MARK) + 1
	var stride := ceili(least / MOST_NUMERALS)
	return stride * ceili(float(least) / stride)


func _angle(rpm: float) -> float:
	return START_RAD + SWEEP_RAD * clampf(rpm / (_marks() * RPM_PER_MARK), 0.0, 1.0)
