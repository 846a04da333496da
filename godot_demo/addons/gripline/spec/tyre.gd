@tool
@icon("../editor/icons/tyre.svg")
class_name GriplineTyre
extends Resource
## A measured tyre: the text of a Pacejka .tir file, for a [GriplineCarSpec].
##
## Each .tir file in the project loads as one of these, in an exported game too. Drop it on
## [b]Tyres > Tir File[/b] in a [GriplineCarSpec], or on one axle's.

const MAX_FILE_BYTES := 1 << 20

## What the file holds.
@export_multiline var text := "":
	set(value):
		text = value
		_error = ""
		_is_checked = false
		emit_changed()

var _error := ""
var _is_checked := false


## Takes the text of a .tir file. Returns why it was refused, with the file and the line, or an
## empty string. A refused file changes nothing.
func read_file(path: String) -> String:
	var file := FileAccess.open(path, FileAccess.READ)
	if not file:
		return "%s: could not be opened (%s)" % [path, error_string(FileAccess.get_open_error())]
	if file.get_length() > MAX_FILE_BYTES:
		return "%s: larger than the limit of 1 MiB" % path
	var found := PhysicsSim.decode_text(file.get_buffer(file.get_length()))
	var fault := _fault_in(found)
	if fault:
		return "%s: %s" % [path, fault]
	text = found
	return ""


## Why a car would refuse [member text], with the line or the coefficient, or an empty string.
func get_error_message() -> String:
	if not _is_checked:
		_is_checked = true
		_error = _fault_in(text)
	return _error


## Godot cannot write a .tir file back.
func _validate_property(property: Dictionary) -> void:
	if property.name == "text" and resource_path.get_extension().to_lower() == "tir":
		property.usage |= PROPERTY_USAGE_READ_ONLY


## Without the name of the axle that it was tried on.
static func _fault_in(tir: String) -> String:
	var sim := PhysicsSim.new()
	sim.change_car({"tyres": {"tir": tir}})
	return RegEx.create_from_string(r"^axles\[0\][^ ]*: (tir: )?").sub(sim.get_error_message(), "")
