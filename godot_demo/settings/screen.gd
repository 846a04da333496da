extends CanvasLayer
## The settings, over whatever menu opened them, which hears nothing until they close.

const Menu := preload("menu.gd")
const RigMenu := preload("../rig/menu.gd")
const THEME := preload("res://addons/gripline/menus/theme.tres")

const SHADE := Color(0.02, 0.03, 0.05, 0.8)

var menu := Menu.new()
## It takes the place of [member menu] while it is open.
var wheel_menu: RigMenu

var _middle := CenterContainer.new()


func _init() -> void:
	name = "SettingsScreen"
	layer = 10
	process_mode = PROCESS_MODE_ALWAYS
	var shade := ColorRect.new()
	shade.color = SHADE
	for cover: Control in [shade, _middle]:
		cover.set_anchors_preset(Control.PRESET_FULL_RECT)
		add_child(cover)
	_middle.theme = THEME
	menu.closed.connect(_close)
	menu.wheel_chosen.connect(_open_wheel)
	_middle.add_child(menu)


## Its menu has had the event first.
func _input(event: InputEvent) -> void:
	if event is not InputEventMouse:
		get_viewport().set_input_as_handled()
	if event.is_action_pressed(&"pause") or event.is_action_pressed(&"menu_back"):
		_close()


func _open_wheel() -> void:
	menu.hide()
	wheel_menu = RigMenu.new()
	wheel_menu.closed.connect(_close)
	_middle.add_child(wheel_menu)


func _close() -> void:
	if wheel_menu:
		wheel_menu.hide()
		wheel_menu.queue_free()
		wheel_menu = null
		menu.show()
	else:
		hide()
		set_process_input(false)
		queue_free()
