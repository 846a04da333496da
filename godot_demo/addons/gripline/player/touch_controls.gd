@icon("../editor/icons/input.svg")
class_name GriplineTouchControls
extends Control
## Pedals and steering on a touch screen. A [GriplineCarInput] has one of its own.
##
## It appears at the first touch, or at once on a phone, and goes when a key or a pad is used. The
## left thumb steers, or the device's tilt does. It takes no touch that another control has taken.

## A finger has come down on a button, such as [code]Reset[/code] or one of [member extra_buttons].
signal button_pressed(title: String)

enum Steering { SLIDER, TILT }

const SLIDER := "Steer"
## Sizes are in this share of the screen's shorter side. That is about 12 mm on a phone.
const UNIT_SHARE := 0.17
const GAP_UNITS := 0.12
## Full steer is this far from the slider's middle, as a share of its width.
const SLIDER_REACH := 0.38
const DEAD_ZONE := 0.04
## A hand's shake is smoothed over this long.
const TILT_LAG_S := 0.06
const IDLE := Color(0.05, 0.06, 0.08, 0.4)
const HELD := Color(1.0, 0.72, 0.15, 0.55)

## Tilt needs an accelerometer, and on Android the project setting
## [code]input_devices/sensors/enable_accelerometer[/code]. With none, the slider is shown.
@export var steering := Steering.SLIDER
## How far the device is turned for full steer.
@export_range(5.0, 80.0, 1.0, "suffix:°") var full_tilt_deg := 28.0
## Small buttons of your own, along the bottom.
@export var extra_buttons: PackedStringArray = []

## From -1 (left) to 1 (right).
var steer: float:
	get:
		return _tilt if _is_tilted else _slide

var _slide := 0.0
var _tilt := 0.0
var _is_tilted := false
## Whether the screen is what the player last used.
var _is_in_use := OS.has_feature("mobile")
## What each finger is on, or an empty string while it has slid off every button.
var _fingers: Dictionary[int, String] = {}
var _box := StyleBoxFlat.new()


func _init() -> void:
	mouse_filter = MOUSE_FILTER_IGNORE
	set_anchors_preset(PRESET_FULL_RECT)
	hide()


func _notification(what: int) -> void:
	const WAKING: Array[int] = [NOTIFICATION_READY, NOTIFICATION_UNPAUSED, NOTIFICATION_ENABLED]
	if what in WAKING:
		_show_if(_is_in_use and can_process())
	elif what == NOTIFICATION_PAUSED or what == NOTIFICATION_DISABLED:
		_show_if(false)
	elif what == NOTIFICATION_APPLICATION_FOCUS_OUT:
		_let_go()


func _process(delta: float) -> void:
	var down := Input.get_accelerometer() if steering == Steering.TILT else Vector3.ZERO
	if _is_tilted != (down != Vector3.ZERO):
		_is_tilted = not _is_tilted
		_let_go()
	# Turned clockwise, a device feels gravity along its own X, however far it leans back.
	var wanted := _shaped(rad_to_deg(asin(down.normalized().x)) / full_tilt_deg)
	_tilt = lerpf(wanted, _tilt, exp(-delta / TILT_LAG_S))


func _input(event: InputEvent) -> void:
	if event is InputEventScreenTouch or event is InputEventKey or event is InputEventJoypadButton:
		_is_in_use = event is InputEventScreenTouch
		_show_if(_is_in_use)
	if event is InputEventScreenDrag and event.index in _fingers:
		_move(event.index, make_input_local(event).position)
	elif event is InputEventScreenTouch and not event.pressed and _fingers.erase(event.index):
		_slide = _slide if is_held(SLIDER) else 0.0
		queue_redraw()


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventScreenTouch and event.pressed and visible:
		var place: Vector2 = make_input_local(event).position
		if _title_at(place):
			get_viewport().set_input_as_handled()
			_fingers[event.index] = SLIDER if _title_at(place) == SLIDER else ""
			_move(event.index, place)


func _draw() -> void:
	var font := get_theme_default_font()
	var areas := button_areas()
	var font_size := roundi(0.2 * UNIT_SHARE * minf(size.x, size.y))
	_box.set_corner_radius_all(font_size)
	for title: String in areas:
		var area := areas[title]
		_box.bg_color = HELD if is_held(title) and title != SLIDER else IDLE
		draw_style_box(_box, area)
		if title == SLIDER:
			var knob := area.get_center() + Vector2.RIGHT * (_slide * SLIDER_REACH * area.size.x)
			draw_circle(knob, 0.1 * area.size.x, HELD)
		var start := Vector2(area.position.x, area.get_center().y + 0.35 * font_size)
		draw_string(font, start, tr(title), HORIZONTAL_ALIGNMENT_CENTER, area.size.x, font_size)


## Whether a finger is on a button: [code]Go[/code], [code]Brake[/code], [code]Slide[/code] for the
## handbrake, [code]Boost[/code], [code]Reset[/code] or one of [member extra_buttons].
func is_held(title: String) -> bool:
	return _fingers.find_key(title) != null


## Adds the fingers' controls to those that a car has just been given. [code]Reset[/code] is left
## to you.
func add_to(car: Node3D) -> void:
	if visible:
		car.throttle = maxf(car.throttle, float(is_held("Go")))
		car.brake = maxf(car.brake, float(is_held("Brake")))
		car.handbrake = maxf(car.handbrake, float(is_held("Slide")))
		car.boost = maxf(car.boost, float(is_held("Boost")))
		car.steer = clampf(car.steer + steer, -1.0, 1.0)


## Where each button and the slider, [code]Steer[/code], lie. Override it for a layout of your own.
func button_areas() -> Dictionary[String, Rect2]:
	var unit := UNIT_SHARE * minf(size.x, size.y)
	var room := _safe_area().grow(-GAP_UNITS * unit)
	var left := Vector2(room.position.x, room.end.y)
	var box := func(corner: Vector2, units: Rect2) -> Rect2:
		return Rect2(corner + units.position * unit, units.size * unit).grow(-0.5 * GAP_UNITS * unit)
	var areas: Dictionary[String, Rect2] = {
		"Go": box.call(room.end, Rect2(-1.2, -1.3, 1.2, 1.3)),
		"Boost": box.call(room.end, Rect2(-1.2, -1.9, 1.2, 0.6)),
		"Brake": box.call(room.end, Rect2(-2.4, -1.3, 1.2, 1.3)),
		"Slide": box.call(room.end, Rect2(-2.4, -1.9, 1.2, 0.6)),
	}
	if _is_tilted:
		# The left thumb is free.
		areas.Brake = box.call(left, Rect2(0.0, -1.3, 1.2, 1.3))
		areas.Slide = box.call(left, Rect2(0.0, -1.9, 1.2, 0.6))
	else:
		areas[SLIDER] = box.call(left, Rect2(0.0, -1.3, 3.0, 1.3))
	var small := PackedStringArray(["Reset"]) + extra_buttons
	# On an upright screen there is no room between the thumbs.
	var row_y := -0.55 if room.size.x > (5.6 + small.size()) * unit else -2.5
	for index: int in small.size():
		var units := Rect2(0.3 + index - 0.5 * small.size(), row_y, 1.0, 0.55)
		areas[small[index]] = box.call(Vector2(room.get_center().x, room.end.y), units)
	return areas


## Clear of a phone's notch and its rounded corners.
func _safe_area() -> Rect2:
	var whole := Rect2(Vector2.ZERO, size)
	if not OS.has_feature("mobile"):
		return whole
	var from_screen := (get_viewport().get_final_transform() * get_global_transform()).affine_inverse()
	return whole.intersection(from_screen * Rect2(DisplayServer.get_display_safe_area()))


func _title_at(place: Vector2) -> String:
	var areas := button_areas()
	for title: String in areas:
		if areas[title].grow(0.5 * GAP_UNITS * UNIT_SHARE * minf(size.x, size.y)).has_point(place):
			return title
	return ""


## A finger that steers does so until it is lifted. Any other may slide from button to button.
func _move(finger: int, place: Vector2) -> void:
	queue_redraw()
	if _fingers[finger] == SLIDER:
		var area := button_areas()[SLIDER]
		_slide = _shaped((place.x - area.get_center().x) / (SLIDER_REACH * area.size.x))
		return
	var title := _title_at(place)
	if title != _fingers[finger]:
		_fingers[finger] = "" if title == SLIDER else title
		if _fingers[finger]:
			button_pressed.emit(title)


func _show_if(is_shown: bool) -> void:
	visible = is_shown
	set_process(is_shown)
	if not is_shown:
		_let_go()


func _let_go() -> void:
	_fingers.clear()
	_slide = 0.0
	_tilt = 0.0
	queue_redraw()


static func _shaped(share: float) -> float:
	return signf(share) * clampf(inverse_lerp(DEAD_ZONE, 1.0, absf(share)), 0.0, 1.0)
