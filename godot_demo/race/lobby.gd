extends "menu.gd"
## Chooses the circuit, the car and the opponents, and makes a match's set-up of them.

signal changed
signal start_chosen

const ChoiceRow := preload("../menus/choice_row.gd")

const NAMES: PackedStringArray = [
	"Auk", "Crow", "Dove", "Egret", "Finch", "Gull", "Heron", "Ibis",
	"Kite", "Lark", "Owl", "Rook", "Swift", "Tern", "Wren",
]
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
const SKILLS := {"novice": 0.2, "club": 0.6, "expert": 1.0}

var _choices: Dictionary[String, ChoiceRow] = {}


func _ready() -> void:
	_lay_out("Race", "Arrows change, Enter presses")
	_add(ActionRow.new("Start", "Race from the back of the grid.", start_chosen.emit))
	_offer("Circuit", _shelf("circuits"), "test_loop")
	_offer("Direction", DIRECTIONS, "forward")
	_offer("Laps", _about_each([1, 2, 3, 5, 10], "The length of the race."), 3)
	_offer("Car", _shelf("cars"), "coupe")
	_offer("Assists", _shelf("assists"), "arcade")
	_offer("Opponents", _about_each([0, 1, 3, 5, 7, 11, 15], "How many bots race you."), 7)
	_offer("Their style", {MIXED: "Some of each."}.merged(_shelf("personalities")), MIXED)
	_offer("Their car", {SAME_CAR: "An even race."}.merged(_shelf("cars")), SAME_CAR)
	_offer("Their skill", _about_each(SKILLS.keys(), "How near the limit they drive."), "club")
	_add_way_out()
	_select(0)


func player_seat() -> int:
	return _chosen("Opponents")


## [param player] is who drives the player's car.
func setup(player: String) -> Dictionary:
	var seats: Array = range(player_seat()).map(_opponent)
	var car := {"base": _chosen("Car"), "assists": _chosen("Assists")}
	seats.append({"name": "You", "car": car, "driver": player})
	var circuit := {
		"base": _chosen("Circuit"),
		"reversed": _chosen("Direction") == "reversed",
		"mirrored": _chosen("Direction") == "mirrored",
	}
	return {
		"seed": randi(),
		"venue": {"circuit": circuit},
		"rules": {"laps": _chosen("Laps"), "finish_within_s": 90},
		"seats": seats,
	}


func _opponent(seat: int) -> Dictionary:
	var style: String = _chosen("Their style")
	return {
		"name": NAMES[seat],
		"car": _chosen("Car" if _chosen("Their car") == SAME_CAR else "Their car"),
		"driver": MIX[seat % MIX.size()] if style == MIXED else style,
		"skill": SKILLS[_chosen("Their skill")],
	}


func _offer(title: String, choices: Dictionary, first: Variant) -> void:
	_choices[title] = ChoiceRow.new(title, choices, first)
	_choices[title].picked.connect(_select.bind(_rows.size()))
	_choices[title].picked.connect(changed.emit)
	_add(_choices[title])


func _chosen(title: String) -> Variant:
	return _choices[title].value


static func _shelf(label: String) -> Dictionary:
	var choices := {}
	for entry: Dictionary in PhysicsSim.get_shelf(label).entries:
		choices[entry.name] = entry.description
	return choices


static func _about_each(values: Array, about: String) -> Dictionary:
	var choices := {}
	for value: Variant in values:
		choices[value] = about
	return choices
