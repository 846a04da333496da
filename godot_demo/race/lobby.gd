extends "../contest/lobby.gd"
## Chooses the circuit, the car and the opponents, and makes a match's set-up of them.

const DIRECTIONS := {
	"forward": "The way that it was drawn.",
	"reversed": "The other way round.",
	"mirrored": "Left and right change places.",
}
const MIXED := "mixed"
## From the front of the grid, over and over.
const MIX: PackedStringArray = [
	"racer", "aggressive", "drifter", "tourist", "commuter", "racer", "aggressive"
]
const SAME_CAR := "same_as_yours"


func _ready() -> void:
	_lay_out("Race", "Arrows change, Enter presses")
	_add(ActionRow.new("Start", "Race from the back of the grid.", start_chosen.emit))
	_offer("People", SHARING, "one")
	_offer("Circuit", _shelf("circuits"), "ridgeway")
	_offer("Direction", DIRECTIONS, "forward")
	_offer("Laps", _about_each([1, 2, 3, 5, 10], "The length of the race."), 3)
	_offer("Car", _shelf("cars"), "coupe")
	_offer("Assists", _shelf("assists"), "arcade")
	_offer("Opponents", _about_each([0, 1, 3, 5, 7, 11, 15], "With none, race your best ghost."), 7)
	_offer("Their style", {MIXED: "Some of each."}.merged(_shelf("personalities")), MIXED)
	_offer("Their car", {SAME_CAR: "An even race."}.merged(_shelf("cars")), SAME_CAR)
	_offer("Their skill", _about_each(SKILLS.keys(), "How near the limit they drive."), "club")
	_add_way_out()
	_select(0)


func setup(player: String) -> Dictionary:
	var circuit := {
		"base": _chosen("Circuit"),
		"reversed": _chosen("Direction") == "reversed",
		"mirrored": _chosen("Direction") == "mirrored",
	}
	return {
		"seed": randi(),
		"venue": {"circuit": circuit},
		"rules": {"laps": _chosen("Laps"), "finish_within_s": 90},
		"seats": _seats(_opponent, player),
	}


func _opponent(seat: int) -> Dictionary:
	var style: String = _chosen("Their style")
	return {
		"car": _chosen("Car" if _chosen("Their car") == SAME_CAR else "Their car"),
		"driver": MIX[seat % MIX.size()] if style == MIXED else style,
	}
