extends GriplineTouchControls
## The demo's touch controls. They also pause and change the view, and push the instruments up.

## The input action that a button sends.
const ACTIONS: Dictionary[String, StringName] = {
	"Reset": &"restart", "View": &"view", "Pause": &"pause"
}
## The instruments are drawn this small, in this share of the screen's height.
const HUD_SCALE := 0.66
const HUD_HEIGHT := 0.67

var _hud: Node


func _init(hud: Node) -> void:
	super()
	_hud = hud
	extra_buttons = ["View", "Pause"]
	button_pressed.connect(send, CONNECT_DEFERRED)
	visibility_changed.connect(_make_room)
	Settings.changed.connect(_follow_settings.unbind(1))
	_follow_settings()


func _follow_settings() -> void:
	steering = Steering.TILT if Settings.value("touch") == "tilt" else Steering.SLIDER


static func send(title: String) -> void:
	if title in ACTIONS:
		for is_pressed: bool in [true, false]:
			var event := InputEventAction.new()
			event.action = ACTIONS[title]
			event.pressed = is_pressed
			Input.parse_input_event(event)


func _make_room() -> void:
	var factor := HUD_SCALE if visible else 1.0
	var bottom := HUD_HEIGHT if visible else 1.0
	var instruments: Control = _hud.get_node_or_null("Instruments")
	if instruments:
		instruments.scale = Vector2.ONE * factor
		instruments.set_anchor(SIDE_RIGHT, 1.0 / factor, true)
		instruments.set_anchor(SIDE_BOTTOM, bottom / factor, true)
		instruments.get_node("Keys").modulate.a = float(not visible)
		return
	if _hud.has_node("SetupCard"):
		_hud.get_node("SetupCard").modulate.a = float(not visible)
	# Free drive's lie beside its menus. Those at the bottom are moved one by one.
	for child: Control in _hud.get_children():
		if child.anchor_top > 0.5:
			child.set_anchor(SIDE_TOP, bottom, true)
			child.set_anchor(SIDE_BOTTOM, bottom, true)
