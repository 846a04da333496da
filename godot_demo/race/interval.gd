extends "menu.gd"
## The menu of a paused race, and the results of one that the player has finished.

signal resume_chosen
signal rematch_chosen
signal lobby_chosen

const Times := preload("times.gd")

const HEADINGS: PackedStringArray = ["", "Driver", "Style", "Car", "Best lap", "Time"]
const CELL_WIDTHS: PackedFloat32Array = [24.0, 80.0, 90.0, 80.0, 76.0, 76.0]

@export var race: GriplineMatch3D

var player: GriplineMatchCar3D

var _table := GridContainer.new()


func _ready() -> void:
	_lay_out("", "Arrows move, Enter presses")
	_table.columns = HEADINGS.size()
	_table.add_theme_constant_override(&"v_separation", 1)
	_column.add_child(_table)
	_column.add_spacer(false).custom_minimum_size.y = 8.0
	_add(ActionRow.new("Resume", "Carry on.", resume_chosen.emit))
	_add(ActionRow.new("Rematch", "The same race, from the grid.", rematch_chosen.emit))
	_add(ActionRow.new("New race", "Another circuit, car or field.", lobby_chosen.emit))
	_add_way_out()


func _process(_delta: float) -> void:
	if visible:
		_fill_table()


func open() -> void:
	var is_paused := race.state[GriplineSlots.STATE_OUTPUT_PAUSED] > 0.0
	_title.text = "Paused" if is_paused else "Results"
	_rows[0].visible = is_paused
	_select(0 if is_paused else 1)
	_fill_table()
	show()


## One row of the table, from the left.
func cells(car: GriplineMatchCar3D) -> PackedStringArray:
	var finish_s := car.standing[GriplineSlots.STANDING_OUTPUT_FINISH_S]
	var is_over := race.state[GriplineSlots.STATE_OUTPUT_PHASE] == GriplineSlots.PHASE_OVER
	var unfinished := "out of time" if is_over else "lap %d" % Times.lap_number(car, race)
	return [
		str(int(car.standing[GriplineSlots.STANDING_OUTPUT_POSITION])),
		car.driver_name,
		"" if car == player else car.driver,
		car.description.name,
		Times.lap(car.standing[GriplineSlots.STANDING_OUTPUT_BEST_LAP_S]),
		Times.lap(finish_s) if finish_s >= 0.0 else unfinished,
	]


func _move(by: Vector2i) -> void:
	super(by)
	if not _rows[_selected].visible:
		super(by)


func _fill_table() -> void:
	var order := race.running_order()
	while _table.get_child_count() > (order.size() + 1) * HEADINGS.size():
		_table.get_child(-1).free()
	_write(0, HEADINGS, FAINT)
	for place: int in order.size():
		_write(place + 1, cells(order[place]), SELECTED if order[place] == player else Color.WHITE)


func _write(row: int, texts: PackedStringArray, colour: Color) -> void:
	for column: int in texts.size():
		var index := row * texts.size() + column
		if index == _table.get_child_count():
			_table.add_child(Label.new())
		var cell: Label = _table.get_child(index)
		cell.custom_minimum_size.x = CELL_WIDTHS[column]
		cell.text = texts[column]
		cell.modulate = colour
