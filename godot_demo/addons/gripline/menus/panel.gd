extends PanelContainer
## A heading over a column of rows, for the arrow keys, the d-pad and the mouse.

const Row := preload("row.gd")

const SELECTED := Color(1.0, 0.72, 0.15)
const FAINT := Color(0.62, 0.67, 0.75)
const TITLE_SIZE := 22
const ABOUT_SIZE := Vector2(310.0, 40.0)
## Across, then down, by key and by button. It needs no input map.
const KEYS: Dictionary[Key, Vector2i] = {
	KEY_UP: Vector2i.UP, KEY_DOWN: Vector2i.DOWN, KEY_LEFT: Vector2i.LEFT, KEY_RIGHT: Vector2i.RIGHT
}
const BUTTONS: Dictionary[JoyButton, Vector2i] = {
	JOY_BUTTON_DPAD_UP: Vector2i.UP,
	JOY_BUTTON_DPAD_DOWN: Vector2i.DOWN,
	JOY_BUTTON_DPAD_LEFT: Vector2i.LEFT,
	JOY_BUTTON_DPAD_RIGHT: Vector2i.RIGHT,
}

var _column: VBoxContainer
var _title: Label
var _about: Label
var _rows: Array[Row] = []
var _selected := 0


func _input(event: InputEvent) -> void:
	var move := Vector2i.ZERO
	if event is InputEventKey:
		move = KEYS.get(event.physical_keycode, move)
	elif event is InputEventJoypadButton:
		move = BUTTONS.get(event.button_index, move)
	if move and event.is_pressed() and is_visible_in_tree():
		get_viewport().set_input_as_handled()
		_move(move)


## [param keys] says how to work it.
func _lay_out(title: String, keys: String) -> void:
	_column = VBoxContainer.new()
	_title = Label.new()
	_about = Label.new()
	add_child(_column)
	_column.add_theme_constant_override(&"separation", 2)
	var heading := HBoxContainer.new()
	_title.text = title
	_title.add_theme_font_size_override(&"font_size", TITLE_SIZE)
	_title.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	heading.add_child(_title)
	var hint := Label.new()
	hint.text = keys
	hint.modulate = FAINT
	heading.add_child(hint)
	_column.add_child(heading)
	_about.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	_about.custom_minimum_size = ABOUT_SIZE
	_about.modulate = FAINT
	_column.add_child(_about, false, INTERNAL_MODE_BACK)


func _add(row: Row) -> void:
	row.mouse_entered.connect(_select.bind(_rows.size()))
	_rows.append(row)
	_column.add_child(row)


func _move(by: Vector2i) -> void:
	var index := posmod(_selected + by.y, _rows.size())
	while by.y != 0 and not _rows[index].visible:
		index = posmod(index + by.y, _rows.size())
	_select(index)
	if by.x != 0:
		_rows[_selected].nudge(by.x)


func _select(index: int) -> void:
	_rows[_selected].modulate = Color.WHITE
	_selected = index
	_rows[index].modulate = SELECTED
	_about.text = _rows[index].about
