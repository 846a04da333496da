extends "res://addons/gripline/menus/row.gd"
## Sets a number. Unless told otherwise, it is from 0 to 1, and shown as a percentage.

const READING_WIDTH := 52.0

var _slider := HSlider.new()
var _reading := Label.new()
var _store: Node
var _key: String
var _format := "%.0f %%"
var _scale := 100.0


## [param store] is Settings or Rig.
func _init(title: String, store: Node, key: String, meaning: String) -> void:
	super(title, _slider)
	about = meaning
	_store = store
	_key = key
	_reading.custom_minimum_size.x = READING_WIDTH
	_reading.horizontal_alignment = HORIZONTAL_ALIGNMENT_RIGHT
	add_child(_reading)
	between(0.0, 1.0, 0.05)


func _ready() -> void:
	_show_level()
	_slider.value_changed.connect(func(level: float) -> void: _store.put(_key, level))


func _process(_delta: float) -> void:
	_show_level()


func between(least: float, most: float, step: float) -> Control:
	_slider.max_value = most
	_slider.min_value = least
	_slider.step = step
	return self


func shown_as(format: String, scale_by: float) -> Control:
	_format = format
	_scale = scale_by
	return self


func nudge(direction: int) -> void:
	_slider.value += direction * _slider.step


func _show_level() -> void:
	_slider.set_value_no_signal(_store.value(_key))
	_reading.text = _format % (_store.value(_key) * _scale)
