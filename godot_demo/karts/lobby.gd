extends "../contest/lobby.gd"
## Chooses a kart race: a circuit with pads on it, and cars that all have the same arcade assists.

const CIRCUITS: PackedStringArray = ["test_loop", "parkland", "ridgeway"]
const FEELS: PackedStringArray = ["kart_racer", "street", "stunt"]
## Along the lap: pads that give a burst, and rows of pickups that fill the tank.
const PADS_M: PackedFloat32Array = [45.0, 500.0, 900.0]
const PICKUPS_M: PackedFloat32Array = [340.0, 1080.0]
const ACROSS_M: PackedFloat32Array = [-3.6, 0.0, 3.6]


func _ready() -> void:
	_lay_out("Kart race", "Arrows change, Enter presses")
	_add(ActionRow.new("Start", "Steer and hold Space to drift. Shift boosts.", start_chosen.emit))
	_offer("People", SHARING, "one")
	_offer("Circuit", _some("circuits", CIRCUITS), CIRCUITS[0])
	_offer("Laps", _about_each([1, 2, 3, 5], "The length of the race."), 3)
	_offer("Car", _shelf("cars"), "kart")
	_offer("Assists", _some("assists", FEELS), FEELS[0])
	_offer("Opponents", _about_each([0, 1, 3, 5, 7, 11], "With none, race your best ghost."), 7)
	_offer("Their skill", _about_each(SKILLS.keys(), "How near the limit they drive."), "novice")
	_add_way_out()
	_select(0)


func setup(player: String) -> Dictionary:
	var pads := []
	for distance_m: float in PADS_M:
		pads.append({"distance_m": distance_m, "radius_m": 3.5, "burst_s": 0.8})
	for distance_m: float in PICKUPS_M:
		for offset_m: float in ACROSS_M:
			pads.append({"distance_m": distance_m, "offset_m": offset_m, "boost": 50, "gone_s": 2})
	return {
		"seed": randi(),
		"venue": {"circuit": _chosen("Circuit"), "pads": pads},
		"rules": {"laps": _chosen("Laps"), "finish_within_s": 90, "damage": 0},
		"seats": _seats(_opponent, player),
	}


func _opponent(_seat: int) -> Dictionary:
	return {"car": {"base": _chosen("Car"), "assists": _chosen("Assists")}, "driver": "racer"}


static func _some(shelf: String, names: PackedStringArray) -> Dictionary:
	var all := _shelf(shelf)
	var choices := {}
	for entry: String in names:
		choices[entry] = all[entry]
	return choices
