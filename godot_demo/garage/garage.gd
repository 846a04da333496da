extends "../menus/panel.gd"
## Changes the car while it drives. The arrow keys and the d-pad work it while it is open.

const ButtonRow := preload("../menus/button_row.gd")
const CarSetup := preload("../driving/car_setup.gd")
const FieldRow := preload("field_row.gd")
const Menu := preload("menu.gd")
const ShelfRow := preload("shelf_row.gd")
const SliderRow := preload("slider_row.gd")
const SwitchRow := preload("switch_row.gd")

@export var car: GriplineCar3D
@export var setup: CarSetup
## It lies under the garage, and is hidden while that is open.
@export var card: Control


func _ready() -> void:
	_lay_out("Garage", "Arrows change, G closes")
	_add_rows()
	visibility_changed.connect(func() -> void: card.visible = not visible)
	car.car_changed.connect(_show_car)
	_show_car()


func _input(event: InputEvent) -> void:
	# The pad's button for the garage is also its way down the rows.
	var is_moving := visible and event.is_action(&"menu_down")
	var closes := visible and event.is_action_pressed(&"pause")
	if closes or (event.is_action_pressed(&"garage") and not is_moving):
		visible = not visible
		get_viewport().set_input_as_handled()
	else:
		super(event)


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
