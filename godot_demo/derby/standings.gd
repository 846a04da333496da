extends "../contest/standings.gd"
## The cars and the time that are left, and each car's score.

const Clock := preload("../hud/clock.gd")


func progress() -> String:
	var left_s := contest.state[GriplineSlots.STATE_OUTPUT_TIME_LEFT_S]
	var time_s := left_s if left_s >= 0.0 else contest.state[GriplineSlots.STATE_OUTPUT_TIME_S]
	var running := contest.state[GriplineSlots.STATE_OUTPUT_CARS_RUNNING]
	return "%d left    %s" % [running, Clock.text(time_s)]


func remarks(other: GriplineMatchCar3D) -> PackedStringArray:
	var state: String = other.description.name
	if other.damage.is_wrecked():
		state = "wrecked"
	elif other.outputs[GriplineSlots.OUTPUT_FIRE] > 0.0:
		state = "on fire"
	return [state, str(int(other.standing[GriplineSlots.STANDING_OUTPUT_SCORE]))]
