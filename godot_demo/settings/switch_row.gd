extends "res://addons/gripline/menus/row.gd"
## Turns a setting on and off.

var _switch := CheckButton.new()
var _store: Node
var _key: String


## [param store] is Settings or Rig.
func _init(title: String, store: Node, key: String, meaning: String) -> void:
	super(title, _switch)
	about = meaning
	_store = store
	_key = key
	_switch.toggled.connect(func(is_on: bool) -> void: store.put(key, is_on))


func _process(_delta: float) -> void:
	_switch.set_pressed_no_signal(bool(_store.value(_key)))
	_switch.text = "on" if _switch.button_pressed else "off"


func nudge(_direction: int) -> void:
	press()


func press() -> void:
	_store.put(_key, not _store.value(_key))
