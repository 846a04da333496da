extends Node
## What the player has chosen, kept in a file between runs. Every script has it as Settings.

signal changed(key: String)

const WholeFile := preload("../whole_file.gd")

## JSON has no whole numbers.
const DEFAULTS: Dictionary[String, Variant] = {
	"volume": 0.7,
	"view": "chase",
	"gears": "automatic",
	"touch": "slider",
	"full_screen": false,
	"wheel": "",
	"pedals": "",
	"calibrations": {},
	"csv": false,
	"outgauge": false,
	"outgauge_port": 4444.0,
	"forza": false,
	"forza_port": 5300.0,
}

## Why the file could not be read or written, if it could not.
var trouble: String

var _values := DEFAULTS.duplicate()


func _ready() -> void:
	changed.connect(_fit_window)
	read()


func value(key: String) -> Variant:
	return _values[key]


func put(key: String, chosen: Variant) -> void:
	_values[key] = chosen
	_write()
	changed.emit(key)


## A setting that is missing from the file, or is of the wrong kind, has its default.
func read() -> void:
	trouble = ""
	var stored := _stored() if FileAccess.file_exists(file()) else {}
	for key: String in DEFAULTS:
		var is_sound := typeof(stored.get(key)) == typeof(DEFAULTS[key])
		_values[key] = stored[key] if is_sound else DEFAULTS[key]
	for key: String in DEFAULTS:
		changed.emit(key)


func file() -> String:
	return ProjectSettings.globalize_path(ProjectSettings.get_setting("demo/settings_file"))


func _stored() -> Dictionary:
	var json := JSON.new()
	if json.parse(FileAccess.get_file_as_string(file())) == OK and json.data is Dictionary:
		return json.data
	DirAccess.rename_absolute(file(), file() + ".bad")
	trouble = "%s holds no settings, and is kept with .bad after its name." % file()
	return {}


func _write() -> void:
	var is_kept := WholeFile.replace(file(), JSON.stringify(_values, "\t"))
	trouble = "" if is_kept else "%s could not be written." % file()


func _fit_window(key: String) -> void:
	var window := get_window()
	if key == "full_screen" and _values.full_screen != (window.mode == Window.MODE_FULLSCREEN):
		window.mode = Window.MODE_FULLSCREEN if _values.full_screen else Window.MODE_WINDOWED
