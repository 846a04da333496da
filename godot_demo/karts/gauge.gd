extends "../hud/instrument.gd"
## The tank of boost, and the stages of a drift's charge. It shows only while there is any of these.

const Effects := preload("effects.gd")
const FULL := 100.0
const MARGIN := 14.0
const BAR_HEIGHT := 12.0
const GAP := 6.0


func _draw() -> void:
	var outputs: PackedFloat32Array = car.outputs if is_instance_valid(car) else PackedFloat32Array()
	if not outputs or not _has_news(outputs):
		return
	_draw_panel()
	var is_boosting := outputs[GriplineSlots.OUTPUT_BOOSTING] > 0.0
	var tank := Rect2(64.0, MARGIN, size.x - 64.0 - MARGIN, BAR_HEIGHT)
	_draw_text("Boost", Vector2(MARGIN, tank.get_center().y), 13, INK if is_boosting else FAINT, 0.0)
	_draw_bar(tank, outputs[GriplineSlots.OUTPUT_BOOST_TANK] / FULL, INK if is_boosting else AMBER)

	var count := Effects.STAGES.size()
	var stage := Rect2(tank.position.x, size.y - MARGIN - BAR_HEIGHT, 0.0, BAR_HEIGHT)
	stage.size.x = (tank.size.x - GAP * (count - 1)) / count
	_draw_text("Drift", Vector2(MARGIN, stage.get_center().y), 13, FAINT, 0.0)
	for index: int in count:
		_draw_bar(stage, outputs[GriplineSlots.OUTPUT_DRIFT_CHARGE] - index, Effects.STAGES[index])
		stage.position.x += stage.size.x + GAP


func _draw_bar(track: Rect2, share: float, colour: Color) -> void:
	draw_rect(track, UNLIT)
	draw_rect(Rect2(track.position, track.size * Vector2(clampf(share, 0.0, 1.0), 1.0)), colour)


static func _has_news(outputs: PackedFloat32Array) -> bool:
	var is_drifting := outputs[GriplineSlots.OUTPUT_DRIFT] != 0.0
	var boost := outputs[GriplineSlots.OUTPUT_BOOST_TANK] + outputs[GriplineSlots.OUTPUT_BOOSTING]
	return is_drifting or boost > 0.0
