extends "menu.gd"
## What the lobbies share: rows of choices, from which each makes a match's set-up.

signal changed
signal start_chosen

const ChoiceRow := preload("../menus/choice_row.gd")

const NAMES: PackedStringArray = [
	"Auk", "Crow", "Dove", "Egret", "Finch", "Gull", "Heron", "Ibis",
	"Kite", "Lark", "Owl", "Rook", "Swift", "Tern", "Wren",
]
const SKILLS := {"novice": 0.2, "club": 0.6, "expert": 1.0}
const SHARING := {
	"one": "The keys, a pad or a wheel.",
	"two": "On a split screen: WASD or the first pad, and the arrows or the second.",
}

var _choices: Dictionary[String, ChoiceRow] = {}


func player_seat() -> int:
	return _chosen("Opponents")


## The first person's, and any second's.
func people_seats() -> Array[int]:
	var seats: Array[int] = [player_seat()]
	if "People" in _choices and _chosen("People") == "two":
		seats.append(player_seat() + 1)
	return seats


## [param _player] is who drives each person's car.
func setup(_player: String) -> Dictionary:
	return {}


## [param opponent] makes a bot's seat from its index.
func _seats(opponent: Callable, player: String) -> Array:
	var seats := []
	for seat: int in player_seat():
		seats.append(opponent.call(seat).merged({"name": NAMES[seat], "skill": _skill()}))
	for person: int in people_seats().size():
		seats.append({"name": _name_of(person), "car": _car(person), "driver": player})
	return seats


func _name_of(person: int) -> String:
	return "You" if people_seats().size() == 1 else "P%d" % (person + 1)


## Two people have no keys for the gears.
func _car(person := 0) -> Dictionary:
	var assists := _wheel_assists(person).merged({"base": _chosen("Assists")})
	if Settings.value("gears") == "manual" and people_seats().size() == 1:
		assists.shifting = "sequential"
	return {"base": _chosen("Car"), "assists": assists}


## A wheel is the first person's.
func _wheel_assists(person: int) -> Dictionary:
	return Rig.NO_STEERING_AIDS if person == 0 and Rig.wheel.is_attached() else {}


func _skill() -> float:
	return SKILLS[_chosen("Their skill")]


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
		if label != "cars" or not _is_trailer(entry.name):
			choices[entry.name] = entry.description
	return choices


static func _is_trailer(car: String) -> bool:
	var sim := PhysicsSim.new()
	return sim.load_car(car) == OK and sim.describe().form == "trailer"


static func _about_each(values: Array, about: String) -> Dictionary:
	var choices := {}
	for value: Variant in values:
		choices[value] = about
	return choices
