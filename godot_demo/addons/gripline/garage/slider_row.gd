extends "field_row.gd"
## Sets one number.

const NUDGES := 30.0
const READING_WIDTH := 72.0

var _slider := HSlider.new()
var _reading := Label.new()
var _setting: Dictionary
var _car_name: String


## [param setting] has a path, a line about it, and a format and a scale for its reading. It has a
## range, or else shares: the range as multiples of the stock car's number. A vector's setting
## has the way that it points, as along.
func _init(title: String, setting: Dictionary) -> void:
	super(title, _slider, setting.path, setting.about)
	_setting = setting
	_slider.step = 0.0
	_slider.value_changed.connect(_slide)
	_reading.custom_minimum_size.x = READING_WIDTH
	_reading.horizontal_alignment = HORIZONTAL_ALIGNMENT_RIGHT
	add_child(_reading)


func nudge(direction: int) -> void:
	_slider.value += direction * (_slider.max_value - _slider.min_value) / NUDGES


func show_car(spec: Dictionary) -> void:
	var found: Variant = _value_in(spec)
	var value: float = Vector3(found[0], found[1], found[2]).length() if found is Array else found
	# A new range moves the slider, and that is not the user's doing.
	_slider.set_block_signals(true)
	if spec.name != _car_name:
		_car_name = spec.name
		var ends: Vector2 = _setting.shares * value if "shares" in _setting else _setting.range
		_slider.min_value = ends.x
		_slider.max_value = ends.y
	_slider.value = value
	_slider.set_block_signals(false)
	_reading.text = _setting.format % (value * _setting.get("scale", 1.0))


func _slide(value: float) -> void:
	if "along" in _setting:
		var vector: Vector3 = _setting.along * value
		_ask_for([vector.x, vector.y, vector.z])
	else:
		_ask_for(value)
