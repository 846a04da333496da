extends "res://addons/gripline/menus/row.gd"
## Picks one of a list.

signal picked

## The value that is picked.
var value: Variant:
	get:
		return _choices.keys()[_menu.selected]

var _choices: Dictionary
var _menu := OptionButton.new()


## [param choices] has a line about each value.
func _init(title: String, choices: Dictionary, first: Variant) -> void:
	super(title, _menu)
	_choices = choices
	for choice: Variant in choices:
		_menu.add_item(str(choice).replace("_", " "))
	_menu.item_selected.connect(_pick)
	_pick(choices.keys().find(first))


func nudge(direction: int) -> void:
	_pick(posmod(_menu.selected + direction, _menu.item_count))


func _pick(index: int) -> void:
	_menu.select(index)
	about = _choices[value]
	picked.emit()
