extends Label
## The countdown or the lap, and the running order with its gaps.

@export var race: GriplineRace3D


func _process(_delta: float) -> void:
	var order := race.running_order()
	if not order:
		return
	var time_s := race.state[GriplineSlots.STATE_OUTPUT_TIME_S]
	var lap := int(race.standing(order[0])[GriplineSlots.STANDING_OUTPUT_LAPS]) + 1
	text = "Lap %d of %d" % [mini(lap, race.laps), race.laps] if time_s > 0.0 else str(ceili(-time_s))
	if race.replay:
		text = "Replay: " + text
	for place: int in order.size():
		var gap_s := race.standing(order[place])[GriplineSlots.STANDING_OUTPUT_GAP_S]
		text += "\n%d  %s  %s" % [place + 1, order[place].name, "+%.1f" % gap_s if gap_s > 0.0 else ""]
