extends "../contest/lobby.gd"
## Chooses the arena, the car, the opponents and the time limit, and makes a match's set-up of them.

## The bots take these in turn.
const FIELD: PackedStringArray = ["hauler", "terrier", "wagon", "scarab", "brawler"]
const LIMITS_S := {"none": null, "1 minute": 60, "3 minutes": 180, "5 minutes": 300}


func _ready() -> void:
	_lay_out("Derby", "Arrows change, Enter presses")
	var cars := _shelf("cars")
	var derby_first := {}
	for model: String in FIELD:
		derby_first[model] = cars[model]
	_add(ActionRow.new("Start", "The last car running wins.", start_chosen.emit))
	_offer("People", SHARING, "one")
	_offer("Arena", _shelf("arenas"), "rampyard")
	_offer("Car", derby_first.merged(cars), "brawler")
	_offer("Assists", _shelf("assists"), "arcade")
	_offer("Opponents", _about_each([1, 3, 5, 7, 11, 15], "How many bots are after you."), 5)
	_offer("Their skill", _about_each(SKILLS.keys(), "How well they aim and dodge."), "club")
	_offer("Time limit", _about_each(LIMITS_S.keys(), "Then the best score wins."), "3 minutes")
	_add_way_out()
	_select(0)


func setup(player: String) -> Dictionary:
	return {
		"seed": randi(),
		"venue": {"arena": _chosen("Arena")},
		"rules": {"mode": "derby", "time_limit_s": LIMITS_S[_chosen("Time limit")]},
		"seats": _seats(_opponent, player),
	}


func _opponent(seat: int) -> Dictionary:
	return {"car": FIELD[seat % FIELD.size()], "driver": "bot"}
