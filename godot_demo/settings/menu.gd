extends "../menus/pressing.gd"
## The rows of the settings.

signal closed
signal wheel_chosen

const Broadcast := preload("../driving/broadcast.gd")
const ChoiceRow := preload("../menus/choice_row.gd")
const LevelRow := preload("level_row.gd")
const SwitchRow := preload("switch_row.gd")

const WIDTH := 460.0
const VIEWS := {
	"chase": "A drive begins from behind the car. V changes the camera at any time.",
	"bonnet": "A drive begins on the bonnet. V changes the camera at any time.",
	"cockpit": "A drive begins at the wheel. V changes the camera at any time.",
}
const PACKETS := {"OutGauge": "outgauge", "Forza Dash": "forza"}
const GEARS := {
	"automatic": "The car shifts for itself, from the next drive.",
	"manual": "E and Q, or the shoulder buttons, from the next drive of one person.",
}
const TOUCH := {
	"slider": "On a touch screen, your left thumb steers.",
	"tilt": "On a phone or a tablet, turn it like a wheel.",
}


func _ready() -> void:
	custom_minimum_size.x = WIDTH
	_lay_out("Settings", "Arrows change, Esc closes")
	_add(LevelRow.new("Volume", Settings, "volume", "All sound."))
	_offer("Camera", "view", VIEWS)
	_offer("Gears", "gears", GEARS)
	_offer("Touch", "touch", TOUCH)
	_add(SwitchRow.new("Full screen", Settings, "full_screen", "Or a window."))
	_add(SwitchRow.new("CSV", Settings, "csv", "A file for each drive, in " + Broadcast.folder()))
	for title: String in PACKETS:
		var to := "Telemetry for a dashboard, to UDP " + Broadcast.address(PACKETS[title])
		_add(SwitchRow.new(title, Settings, PACKETS[title], to))
	_add(ActionRow.new("Steering wheel", "Its controls and its force.", wheel_chosen.emit))
	_add(ActionRow.new("Back", "", closed.emit))
	_select(0)
	Settings.changed.connect(_tell_trouble.unbind(1), CONNECT_DEFERRED)
	_tell_trouble()


func _offer(title: String, key: String, choices: Dictionary) -> void:
	var chosen: String = Settings.value(key)
	var row := ChoiceRow.new(title, choices, chosen if chosen in choices else choices.keys()[0])
	row.picked.connect(_select.bind(_rows.size()))
	row.picked.connect(func() -> void: Settings.put(key, row.value))
	_add(row)


func _tell_trouble() -> void:
	if Settings.trouble:
		_about.text = Settings.trouble
