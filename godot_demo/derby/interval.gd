extends "../contest/interval.gd"
## A derby's table: each car's score, its wrecks, and what became of it.

const Clock := preload("../hud/clock.gd")
const Words := preload("words.gd")


func _init() -> void:
	_noun = "derby"
	_columns = {"": 24.0, "Driver": 70.0, "Car": 76.0, "Score": 56.0, "Wrecks": 60.0, "Fate": 170.0}


func cells(car: GriplineMatchCar3D) -> PackedStringArray:
	var place := int(car.standing[GriplineSlots.STANDING_OUTPUT_POSITION])
	var wrecked_s := car.standing[GriplineSlots.STANDING_OUTPUT_WRECKED_S]
	var is_over := contest.state[GriplineSlots.STATE_OUTPUT_PHASE] == GriplineSlots.PHASE_OVER
	var fate := "running"
	if is_over and place == 1:
		fate = "winner"
	elif wrecked_s >= 0.0:
		fate = "%s at %s" % [Words.fate(car, contest), Clock.text(wrecked_s)]
	return [
		str(place),
		car.driver_name,
		car.description.name,
		str(int(car.standing[GriplineSlots.STANDING_OUTPUT_SCORE])),
		str(int(car.standing[GriplineSlots.STANDING_OUTPUT_WRECKS])),
		fate,
	]
