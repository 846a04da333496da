extends Object
## A derby's fates in words.


## Who wrecked a car, or nothing if it runs.
static func fate(car: GriplineMatchCar3D, contest: GriplineMatch3D) -> String:
	if car.standing[GriplineSlots.STANDING_OUTPUT_WRECKED_S] < 0.0:
		return ""
	var by := int(car.standing[GriplineSlots.STANDING_OUTPUT_WRECKED_BY])
	return "wrecked" if by < 0 else "wrecked by " + contest.cars[by].driver_name
