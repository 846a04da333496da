extends PanelContainer
## Changes the car while it drives. The arrow keys and the d-pad work it while it is open.

const ButtonRow := preload("button_row.gd")
const CarSetup := preload("../driving/car_setup.gd")
const FieldRow := preload("field_row.gd")
const Menu := preload("menu.gd")
const Row := preload("row.gd")
const ShelfRow := preload("shelf_row.gd")
const SliderRow := preload("slider_row.gd")
const SwitchRow := preload("switch_row.gd")

const SELECTED := Color(1.0, 0.72, 0.15)
const FAINT := Color(0.62, 0.67, 0.75)
const TITLE_SIZE := 22
const ABOUT_SIZE := Vector2(310.0, 40.0)
## Across, then down.
const MOVES: Dictionary[StringName, Vector2i] = {
	&"garage_up": Vector2i.UP,
	&"garage_down": Vector2i.DOWN,
	&"garage_left": Vector2i.LEFT,
	&"garage_right": Vector2i.RIGHT,
}

@export var car: GriplineCar3D
@export var setup: CarSetup
## It lies under the garage, and is hidden while that is open.
@export var card: Control

var _column := VBoxContainer.new()
var _about := Label.new()
var _rows: Array[Row] = []
var _selected := 0


func _ready() -> void:
	add_child(_column)
	_column.add_theme_constant_override(&"separation", 2)
	_add_heading()
	_add_rows()
	_about.autowrap_mode = TextServer.AUTOWRAP_WORD
	_about.custom_minimum_size = ABOUT_SIZE
	_about.modulate = FAINT
	_column.add_child(_about)
	car.car_changed.connect(_show_car)
	_show_car()


func _input(event: InputEvent) -> void:
	if event.is_action_pressed(&"garage"):
		visible = not visible
		card.visible = not visible
		get_viewport().set_input_as_handled()
	elif visible:
		for action: StringName in MOVES:
			if event.is_action_pressed(action, true):
				_move(MOVES[action])
				get_viewport().set_input_as_handled()


func _add_heading() -> void:
	var heading := HBoxContainer.new()
	var title := Label.new()
	title.text = "Garage"
	title.add_theme_font_size_override(&"font_size", TITLE_SIZE)
	title.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	heading.add_child(title)
	var keys := Label.new()
	keys.text = "Arrows change, G closes"
	keys.modulate = FAINT
	heading.add_child(keys)
	_column.add_child(heading)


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
	var pit_stop := ButtonRow.new("Pit stop", "Fit new tyres", "Unworn, and as cool as the air.")
	pit_stop.pressed.connect(car.renew_tyres)
	_add(pit_stop)


func _add(row: Row) -> void:
	if row is FieldRow:
		row.changed.connect(_change)
	row.mouse_entered.connect(_select.bind(_rows.size()))
	_rows.append(row)
	_column.add_child(row)


func _move(by: Vector2i) -> void:
	_select(posmod(_selected + by.y, _rows.size()))
	if by.x != 0:
		_rows[_selected].nudge(by.x)


func _select(index: int) -> void:
	_rows[_selected].modulate = Color.WHITE
	_selected = index
	_rows[index].modulate = SELECTED
	_about.text = _rows[index].about


func _fit(key: String, entry: String) -> void:
	if key == "base":
		setup.choose_car(entry)
	else:
		_change({key: entry})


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
