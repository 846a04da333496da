extends "../menus/pressing.gd"
## Picks a wheel and its pedals, learns their controls, and sets the force.

signal closed

const ChoiceRow := preload("../menus/choice_row.gd")
const LevelRow := preload("../settings/level_row.gd")
const MeterRow := preload("meter_row.gd")
const SwitchRow := preload("../settings/switch_row.gd")

const WIDTH := 460.0
const NONE := "none"
const TRIAL_NM := 2.0
const TRIAL_S := 0.5

## The control that is being learnt, if any.
var learning: String

var _controls: Dictionary[String, MeterRow] = {}
var _clipping := MeterRow.new("Clipping", "In your drive's worst second. Less gain cures it.")
var _trial_s := 0.0
var _told: String


func _ready() -> void:
	custom_minimum_size.x = WIDTH
	_lay_out("Wheel", "Arrows change, Esc closes")
	# It may have been plugged in since.
	if not Rig.wheel.is_attached() or Rig.trouble:
		Rig.open()
	var devices := WheelDevice.list_devices()
	_offer("Wheel", "wheel", devices, "Drive with the keys or a pad.")
	_offer("Pedals", "pedals", devices, "They have no plug of their own.")
	for control: String in WheelDevice.get_instructions():
		_controls[control] = MeterRow.new(control.capitalize(), "Enter learns it.")
		_controls[control].pressed.connect(_learn.bind(control))
		_add(_controls[control])
	_add_force()
	_add(ActionRow.new("Back", "", closed.emit))
	_select(0)


func _process(delta: float) -> void:
	Rig.poll()
	for row: Row in _rows.slice(1, -1):
		row.visible = Rig.wheel.is_attached()
	for control: String in _controls:
		var zero := 0.5 if control == "steering" else 0.0
		_controls[control].show_reading(_state_of(control), zero, lerpf(zero, 1.0, Rig.reading(control)))
	_clipping.show_reading("%.0f %%" % (100.0 * Rig.worst_clipping), 0.0, Rig.worst_clipping)
	if _trial_s > 0.0:
		_trial_s -= delta
		Rig.push(TRIAL_NM, delta)
	else:
		Rig.rest()
	if Rig.trouble != _told:
		_told = Rig.trouble
		_about.text = _told if _told else _rows[_selected].about


func _exit_tree() -> void:
	_cancel()
	Rig.rest()


## Godot takes a wheel for a pad too, and the button being learnt must not work the menu.
func _input(event: InputEvent) -> void:
	if learning and (event is InputEventJoypadButton or event is InputEventJoypadMotion):
		get_viewport().set_input_as_handled()
	else:
		super(event)


func _offer(title: String, key: String, devices: Array[Dictionary], without: String) -> void:
	var choices := {NONE: without}
	for device: Dictionary in devices:
		var force := "It has force feedback." if device.force_feedback else "It has no force feedback."
		choices[device.name] = device.problem if device.problem else force
	var chosen: String = Settings.value(key) if Settings.value(key) else NONE
	var row := ChoiceRow.new(title, choices.merged({chosen: "It is not plugged in."}), chosen)
	row.picked.connect(_select.bind(_rows.size()))
	row.picked.connect(func() -> void: Settings.put(key, "" if row.value == NONE else row.value))
	_add(row)


func _add_force() -> void:
	var turn := LevelRow.new("Range", Rig, "range_deg", "From end to end, as the wheel itself is set.")
	_add(turn.between(180.0, 1440.0, 30.0).shown_as("%.0f°", 1.0))
	_add(LevelRow.new("Gain", Rig, "gain", "The strength of the force.").between(0.0, 4.0, 0.05))
	_add(_clipping)
	var trial := "Hold the rim. It should turn gently to the right."
	_add(ActionRow.new("Try the force", trial, func() -> void: _trial_s = TRIAL_S))
	_add(SwitchRow.new("Invert force", Rig, "invert_force", "If it turned to the left."))


func _select(index: int) -> void:
	_cancel()
	super(index)


func _state_of(control: String) -> String:
	if control == learning:
		return "learning"
	return "ready" if Rig.is_learnt(control) else "not learnt"


func _learn(control: String) -> void:
	var device: WheelDevice = Rig.device_for(control)
	if learning != control:
		device.learn(control)
		learning = control
		_about.text = "%s. Then press Enter." % WheelDevice.get_instructions()[control]
	elif device.finish_learning() == OK:
		learning = ""
		Rig.keep(device)
		_about.text = "It is learnt."
	else:
		_about.text = device.get_error_message()
		_cancel()


func _cancel() -> void:
	if learning:
		Rig.device_for(learning).cancel_learning()
	learning = ""
