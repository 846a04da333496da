@icon("../editor/icons/spec.svg")
class_name GriplineGarage
extends "../menus/panel.gd"
## A panel that changes a [GriplineCar3D] while it drives: its parts, its assists and its weather.
##
## Add it anywhere in a scene. G, or down on the d-pad, opens it, and G or Esc closes it. While it
## is open, the arrow keys and the d-pad work it, and do not drive.

const ButtonRow := preload("../menus/button_row.gd")
const FieldRow := preload("field_row.gd")
const Menu := preload("menu.gd")
const Placing := preload("../player/placing.gd")
const ShelfRow := preload("shelf_row.gd")
const SliderRow := preload("slider_row.gd")
const SwitchRow := preload("switch_row.gd")
const GROUP := &"gripline_garages"

## With none, it takes the car that it is under, or else the scene's first [GriplinePlayerCar3D].
@export var car: GriplineCar3D
## The key that opens and closes it.
@export var key := KEY_G
## Whatever lies under the panel. Each is hidden while that is open.
@export var covered: Array[Control] = []


func _ready() -> void:
	theme = theme if theme else preload("../menus/theme.tres")
	car = car if car else _find_car()
	if not car:
		push_error("GriplineGarage %s has no car. Set its Car, or put it under a GriplineCar3D." % name)
		hide()
		return
	add_to_group(GROUP)
	_lay_out("Garage", "Arrows change, %s closes" % OS.get_keycode_string(key))
	_add_rows()
	for other: Control in covered:
		visibility_changed.connect(func() -> void: other.visible = not visible)
	car.car_changed.connect(_show_car)
	# A car becomes ready after its children.
	if car.is_node_ready():
		_show_car()
	else:
		_show_car.call_deferred()


func _input(event: InputEvent) -> void:
	if not is_instance_valid(car):
		return
	var toggles := false
	if event is InputEventKey:
		var is_typing := get_viewport().gui_get_focus_owner() is LineEdit
		var code: Key = event.physical_keycode
		toggles = (code == key and not is_typing) or (visible and code == KEY_ESCAPE)
	elif event is InputEventJoypadButton:
		toggles = event.button_index == (JOY_BUTTON_START if visible else JOY_BUTTON_DPAD_DOWN)
	if toggles and event.is_pressed() and not event.is_echo():
		visible = not visible
		get_viewport().set_input_as_handled()
	else:
		super(event)


## Whether any garage in a node's scene tree is open.
static func is_any_open(node: Node) -> bool:
	var is_open := func(garage: Control) -> bool: return garage.is_visible_in_tree()
	return node.get_tree().get_nodes_in_group(GROUP).any(is_open)


func _find_car() -> GriplineCar3D:
	var above := get_parent()
	while above and above is not GriplineCar3D:
		above = above.get_parent()
	var players := get_tree().root.find_children("*", "GriplinePlayerCar3D", true, false)
	return above if above else players.pop_front()


func _add_rows() -> void:
	for title: String in Menu.SHELVES:
		var shelf := Menu.SHELVES[title]
		var row := ShelfRow.new(title, shelf, Menu.fitted.bind(shelf))
		row.picked.connect(_fit)
		_add(row)
	for title: String in Menu.SLIDERS:
		_add(SliderRow.new(title, Menu.SLIDERS[title]))
	for title: String in Menu.SWITCHES:
		_add(SwitchRow.new(title, Menu.SWITCHES[title][0], Menu.SWITCHES[title][1]))
	var pit_stop := ButtonRow.new("Pit stop", "New tyres and fuel", "Unworn, cool and full.")
	pit_stop.pressed.connect(car.renew_tyres)
	pit_stop.pressed.connect(car.refill)
	_add(pit_stop)


func _add(row: Row) -> void:
	if row is FieldRow:
		row.changed.connect(_change)
	super(row)


func _fit(field: String, entry: String) -> void:
	if field == "base":
		Placing.swap(car, entry)
	else:
		_change({field: entry})


func _change(changes: Dictionary) -> void:
	if not car.change_car(changes):
		var reason := car.sim.get_error_message()
		_show_car()
		_about.text = reason


func _show_car() -> void:
	var spec: Dictionary = JSON.parse_string(car.sim.get_spec_json())
	for row: Row in _rows:
		row.show_car(spec)
	_select(_selected)
