extends Control
## A camera and instruments for each person. While it is open, two of them share the screen.

const ChaseCamera := preload("../driving/chase_camera.gd")
const Telemetry := preload("../hud/telemetry.gd")

const INSTRUMENT_SCALE := 0.75
const DIVIDER := 4.0
const VIEW_ACTIONS: Array[StringName] = [&"first_view", &"second_view"]
const KEYS: PackedStringArray = [
	"WASD  drive     R  recover     V  camera", "Arrows  drive     L  recover     K  camera"
]

## By pane, from the left. The first of each is the scene's own.
var cameras: Array[ChaseCamera] = []
var instruments: Array[Control] = []

var _contest: GriplineMatch3D
var _panes: Array[SubViewport] = []
var _home: Node
var _keys_alone: String


func _init(contest: GriplineMatch3D, camera: ChaseCamera, own: Control) -> void:
	_contest = contest
	_home = camera.get_parent()
	cameras = [camera]
	instruments = [own]
	mouse_filter = MOUSE_FILTER_IGNORE
	set_anchors_preset(PRESET_FULL_RECT)


func _ready() -> void:
	get_viewport().size_changed.connect(_fit, CONNECT_DEFERRED)


func _exit_tree() -> void:
	if _panes:
		get_viewport().disable_3d = false


## A viewport hears only what is passed to it.
func _unhandled_input(event: InputEvent) -> void:
	if event is not InputEventMouse:
		for pane: SubViewport in _panes:
			pane.push_input(event)


func _draw() -> void:
	for index: int in _panes.size():
		draw_texture_rect(_panes[index].get_texture(), _half(index), false)
	if _panes:
		draw_rect(Rect2(0.5 * (size.x - DIVIDER), 0.0, DIVIDER, size.y), Color.BLACK)


func watch(pane: int, car: GriplineMatchCar3D) -> void:
	cameras[pane].car = car
	for instrument: Control in instruments[pane].get_children():
		instrument.car = car


## Gives the right half to [param second].
func open(second: GriplineMatchCar3D) -> void:
	if _panes:
		return
	_keys_alone = instruments[0].get_node("Keys").text
	cameras.append(_another_camera())
	instruments.append(_other_instruments())
	_home.remove_child(cameras[0])
	for index: int in cameras.size():
		_panes.append(SubViewport.new())
		_panes[index].msaa_3d = get_viewport().msaa_3d
		_panes[index].render_target_update_mode = SubViewport.UPDATE_ALWAYS
		add_child(_panes[index])
		_panes[index].add_child(cameras[index])
		cameras[index].keep_aspect = Camera3D.KEEP_WIDTH
		cameras[index].view_action = VIEW_ACTIONS[index]
		instruments[index].get_node("Keys").text = KEYS[index]
	_panes[0].audio_listener_enable_3d = true
	get_viewport().disable_3d = true
	watch(1, second)
	_fit()


func close() -> void:
	if not _panes:
		return
	cameras[0].reparent(_home)
	cameras[0].keep_aspect = Camera3D.KEEP_HEIGHT
	cameras[0].view_action = &"view"
	cameras[0].make_current()
	cameras.pop_back().car = null
	instruments.pop_back().free()
	for pane: SubViewport in _panes:
		pane.free()
	_panes.clear()
	instruments[0].get_node("Keys").text = _keys_alone
	instruments[0].scale = Vector2.ONE
	instruments[0].set_anchors_and_offsets_preset(PRESET_FULL_RECT)
	get_viewport().disable_3d = false
	queue_redraw()


func _another_camera() -> ChaseCamera:
	var camera := ChaseCamera.new()
	camera.physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	camera.stand_off_m = cameras[0].stand_off_m
	camera.follows_slopes = cameras[0].follows_slopes
	camera.near = cameras[0].outside_near_m
	return camera


func _other_instruments() -> Control:
	var other: Control = load(instruments[0].scene_file_path).instantiate()
	other.propagate_call(&"set", [&"contest", _contest])
	other.propagate_call(&"set", [&"recover_key", "L"])
	other.add_child(Telemetry.new())
	other.get_node("Telemetry").visible = instruments[0].get_node("Telemetry").visible
	instruments[0].add_sibling(other)
	return other


## A pane has the window's own pixels, however the instruments are stretched.
func _fit() -> void:
	for index: int in _panes.size():
		_panes[index].size = Vector2i(get_window().size / Vector2i(2, 1)).max(Vector2i(2, 2))
		instruments[index].set_anchors_preset(PRESET_TOP_LEFT)
		instruments[index].scale = Vector2.ONE * INSTRUMENT_SCALE
		instruments[index].position = _half(index).position
		instruments[index].size = _half(index).size / INSTRUMENT_SCALE
	queue_redraw()


func _half(index: int) -> Rect2:
	return Rect2(0.5 * index * size.x, 0.0, 0.5 * size.x, size.y)
