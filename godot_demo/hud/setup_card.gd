extends RichTextLabel
## Names the car and its settings, beside the keys that change them.

const SHIFTING := {"automatic": "automatic", "sequential": "sequential", "h_pattern": "H-pattern"}
const KEY_COLOUR := Color(1.0, 0.72, 0.15)
const TITLE_SIZE := 22

@export var car: GriplineCar3D


func _ready() -> void:
	car.car_changed.connect(_write)
	_write()


func _write() -> void:
	var assists: Dictionary = JSON.parse_string(car.sim.get_spec_json()).assists
	clear()
	push_font_size(TITLE_SIZE)
	add_text(str(car.description.name).capitalize() + "\n")
	pop()
	push_table(2)
	_add_row("Esc", "Pause")
	_add_row("G", "Garage")
	_add_row("C", "Next car")
	_add_row("V", "Camera")
	_add_row("H", "Police chase")
	_add_row("Tab", "Telemetry")
	_add_row("B", "ABS: " + ("on" if assists.abs > 0.0 else "off"))
	_add_row("T", "Traction control: " + ("on" if assists.traction_control > 0.0 else "off"))
	_add_row("M", "Shifting: " + SHIFTING[assists.shifting])
	_add_row("R", "Restart")
	_add_row("F", "Repair")
	if car.description.trailer:
		_add_row("U", "Drop or fetch the trailer")
	_add_row("WASD", "Drive")
	_add_row("E  Q", "Gear up, down")
	_add_row("Space", "Handbrake")
	_add_row("Shift", "Boost")
	pop()


func _add_row(keys: String, meaning: String) -> void:
	push_cell()
	push_color(KEY_COLOUR)
	add_text(keys + "   ")
	pop()
	pop()
	push_cell()
	add_text(meaning)
	pop()
