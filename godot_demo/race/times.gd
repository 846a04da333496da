extends Object
## A race's times and counts in words. A time that is not set is negative.

const UNSET := "-"


static func lap(time_s: float) -> String:
	if time_s < 0.0:
		return UNSET
	var ms := roundi(1000.0 * time_s)
	return "%d:%06.3f" % [floori(ms / 60_000.0), (ms % 60_000) / 1000.0]


static func sector(time_s: float) -> String:
	return UNSET if time_s < 0.0 else "%.2f" % time_s


## How far a car is behind the leader.
static func gap(car: GriplineMatchCar3D) -> String:
	var laps := int(car.standing[GriplineSlots.STANDING_OUTPUT_LAPS_BEHIND])
	var gap_s := car.standing[GriplineSlots.STANDING_OUTPUT_GAP_S]
	if laps > 0:
		return "+%d %s" % [laps, "lap" if laps == 1 else "laps"]
	return "+%.1f" % gap_s if gap_s > 0.0 else ""


## The lap that a car is on, from 1.
static func lap_number(car: GriplineMatchCar3D, race: GriplineMatch3D) -> int:
	var done := int(car.standing[GriplineSlots.STANDING_OUTPUT_LAPS])
	return mini(done + 1, int(race.state[GriplineSlots.STATE_OUTPUT_LAPS]))
