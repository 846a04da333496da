extends "../menus/row.gd"
## Picks one entry from a shelf of the catalogue.

## [param key] fits the entry to a car.
signal picked(key: String, entry: String)

var _shelf: Dictionary
var _fitted: Callable
var _menu := OptionButton.new()


## [param fitted] takes a car's spec, and gives the part of it that came from this shelf.
func _init(title: String, shelf: String, fitted: Callable) -> void:
	super(title, _menu)
	_shelf = PhysicsSim.get_shelf(shelf)
	_fitted = fitted
	for entry: Dictionary in _shelf.entries:
		_menu.add_item(entry.name)
	_menu.item_selected.connect(_pick)


func nudge(direction: int) -> void:
	var from := _menu.selected if direction > 0 else maxi(_menu.selected, 0)
	_pick(posmod(from + direction, _menu.item_count))


func show_car(spec: Dictionary) -> void:
	var part: Dictionary = _fitted.call(spec)
	var names: Array = _shelf.entries.map(func(entry: Dictionary) -> String: return entry.name)
	_menu.select(names.find(part.get("name")))
	if _menu.selected < 0:
		_menu.text = "stock"
	about = part.get("description", "")


func _pick(index: int) -> void:
	picked.emit(_shelf.key, _shelf.entries[index].name)
