extends "../menus/row.gd"
## A row that stands for one field of the car.

signal changed(changes: Dictionary)

## As a change names it, such as [code]axles[0].suspension.spring_n_per_m[/code].
var _path: String


func _init(title: String, widget: Control, path: String, meaning: String) -> void:
	super(title, widget)
	_path = path
	about = meaning


func _value_in(spec: Dictionary) -> Variant:
	var value: Variant = spec
	for step: String in _path.replace("[", ".").replace("]", "").split("."):
		value = value[mini(step.to_int(), value.size() - 1)] if value is Array else value.get(step, 0.0)
	return value


func _ask_for(value: Variant) -> void:
	changed.emit({_path: value})
