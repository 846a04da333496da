@tool
@icon("../editor/icons/spec.svg")
class_name GriplineCarSpec
extends Resource
## A car to edit in the inspector: a base car, parts from the shelves, and any field changed.
##
## Give it to a [GriplineCar3D] as its [code]spec[/code]. The car takes each change as it drives,
## also one made in the editor while the game runs. Only what differs from the base car and the
## chosen parts is stored.
## [br][br]Each field of a car file is a property, with [code]/[/code] between the steps of its
## path. A part is chosen by its [code]base[/code], and [code]null[/code] reverts a field.
## [codeblock]
## var spec := GriplineCarSpec.new()
## spec.base = "coupe"
## spec.set("engine/base", "v8")
## spec.set("axles/1/suspension/anti_roll_n_per_m", 16000)
## $Car.spec = spec
## [/codeblock]
## A value that makes no valid car is kept, so that you can mend it, and
## [method get_error_message] says what is wrong. The car drives on as it was meanwhile.

const Field := preload("field.gd")
const Stock := preload("stock.gd")

## The format that this addon stores, and the newest that it reads.
const FORMAT_VERSION := 1

## The built-in car to start from. A script may also give a car file's path or its text.
@export var base := "hatchback":
	set(value):
		base = value
		_start_again()
## A car file to start from, in place of [member base].
@export_file("*.json") var base_file := "":
	set(value):
		base_file = value
		_start_again()

var _format_version: Variant = FORMAT_VERSION
## By path, as JSON holds them, but for a [GriplineTyre].
var _changes: Dictionary[String, Variant] = {}
## These are worked out when they are next needed.
var _stock: Stock
var _json := ""
var _error := ""


## The complete car, as [method PhysicsSim.load_car] and a match's seat take it. It is empty if the
## car is not valid.
func to_json() -> String:
	_build()
	return _json


## Why the car is not valid, with the field at fault, or an empty string.
func get_error_message() -> String:
	_build()
	return _error


func _validate_property(property: Dictionary) -> void:
	if property.name == "base":
		property.hint = PROPERTY_HINT_ENUM
		property.hint_string = ",".join(PhysicsSim.get_catalogue().cars)
		if base_file:
			property.usage |= PROPERTY_USAGE_READ_ONLY


func _get_property_list() -> Array[Dictionary]:
	var list: Array[Dictionary] = [
		{"name": "format_version", "type": TYPE_INT, "usage": PROPERTY_USAGE_STORAGE}
	]
	var paths := Field.paths_of(_get_stock().car)
	for path: String in paths:
		var field := Field.new(path)
		if not field.switch or _is_on(Field.new(field.switch)):
			var stored := PROPERTY_USAGE_STORAGE if _differs(field) else 0
			list.append(field.property(PROPERTY_USAGE_EDITOR | stored))
	# What has no place in this car is shown too, so that it is not lost and can be reverted.
	for path: String in _changes:
		var field := Field.new(path)
		if not field.kind:
			list.append({"name": path, "type": typeof(_changes[path])})
		elif _get_stock().error and not path in paths:
			list.append(field.property(PROPERTY_USAGE_DEFAULT))
	return list


func _get(property: StringName) -> Variant:
	if property == &"format_version":
		return _format_version
	var field := Field.new(property)
	if field.kind == "switch":
		return _is_on(field)
	if field.path in _changes:
		return field.to_variant(_changes[field.path])
	return _property_get_revert(property) if field.kind else null


func _set(property: StringName, value: Variant) -> bool:
	if property == &"format_version":
		_format_version = value
		_renew()
		return true
	var field := Field.new(property)
	if not field.kind and (not "/" in field.path or field.path.begins_with("metadata/")):
		return false
	var axles: Variant = _get(&"axles/count") if field.kind == "count" else null
	_store(field, Field.to_json(value))
	if axles is int:
		_stock = null
		_renumber_axles(axles, _get(&"axles/count"))
	if field.is_choice():
		_start_again()
		return true
	if field.kind in ["", "switch"]:
		notify_property_list_changed()
	_renew()
	return true


func _property_can_revert(property: StringName) -> bool:
	return Field.new(property).kind != "" or String(property) in _changes


func _property_get_revert(property: StringName) -> Variant:
	var field := Field.new(property)
	if field.kind == "tir":
		# To Godot a plain null from _get means no such property, and then an edit has no undo.
		return type_convert(null, TYPE_OBJECT)
	var value: Variant = _get_stock().value_of(field) if field.kind else null
	if value == null and field.switch and _get_stock().car:
		value = _get_stock().first_value(field)
	return field.to_variant(value)


## Godot calls it before it reads the file again into this object.
func _reset_state() -> void:
	_changes.clear()
	_format_version = FORMAT_VERSION
	base_file = ""
	base = "hatchback"


func _store(field: Field, value: Variant) -> void:
	var old: Variant = _changes.get(field.path)
	_changes.erase(field.path)
	if old is Resource and not old in _changes.values():
		old.changed.disconnect(_start_again)
	if value == null or _is_stock(field, value):
		return
	if value is Resource and not value.changed.is_connected(_start_again):
		value.changed.connect(_start_again)
	_changes[field.path] = value


## Axles come and go just behind the first, and each edit stays with the axle that it was made for.
func _renumber_axles(before: int, now: Variant) -> void:
	if now is not int or now == before or now < 1 or now > 8 or before < 1 or before > 8:
		return
	var moved: Dictionary[String, Variant] = {}
	for path: String in _changes.keys():
		var steps := path.split("/", true, 2)
		if steps.size() == 3 and steps[0] == "axles" and int(steps[1]) in range(1, before):
			var index: int = int(steps[1]) + now - before
			if index > 0:
				moved["axles/%d/%s" % [index, steps[2]]] = _changes[path]
			_changes.erase(path)
	_changes.merge(moved, true)


func _is_stock(field: Field, value: Variant) -> bool:
	if field.kind == "switch":
		return value is bool and value == _is_on(field)
	if field.kind == "part":
		return value is String and value in [Field.STOCK_PART, ""]
	if not field.kind or not _get_stock().car or (_get_stock().error and not field.is_choice()):
		return false
	return field.is_same_value(value, _get_stock().value_of(field))


func _differs(field: Field) -> bool:
	if field.kind == "switch":
		return _is_on(field) != _get_stock().value_of(field)
	return field.path in _changes


## A script need not touch a switch: to give the field a value turns it on.
func _is_on(switch: Field) -> bool:
	if switch.path in _changes:
		return true if _changes[switch.path] else false
	var is_under := func(path: String) -> bool: return (path + "/").begins_with(switch.switched + "/")
	return _get_stock().value_of(switch) or _changes.keys().any(is_under)


func _get_stock() -> Stock:
	if not _stock:
		var file := base_file
		if file.begins_with("uid://") and ResourceUID.has_id(ResourceUID.text_to_id(file)):
			file = ResourceUID.get_id_path(ResourceUID.text_to_id(file))
		_stock = Stock.new(file if file else base, _changes)
	return _stock


func _start_again() -> void:
	_stock = null
	notify_property_list_changed()
	_renew()


func _renew() -> void:
	_json = ""
	_error = ""
	emit_changed()


func _build() -> void:
	if _json or _error:
		return
	_error = _first_fault()
	if _error:
		return
	var car := _get_stock().car.duplicate(true)
	for path: String in Field.paths_of(car):
		_write(Field.new(path), car)
	var sim := PhysicsSim.new()
	if sim.load_car(Stock.to_text(car)) == OK:
		_json = sim.get_spec_json()
	_error = sim.get_error_message()


func _first_fault() -> String:
	if not _format_version is int or _format_version < 1 or _format_version > FORMAT_VERSION:
		return (
			"format_version is %s, and this Gripline reads up to %d; update the addon"
			% [_format_version, FORMAT_VERSION]
		)
	for path: String in _changes:
		if not Field.new(path).kind:
			return "%s is not a field of a car" % path
		if not Field.is_all_finite(_changes[path]):
			return "%s is %s; it must be finite" % [path, _changes[path]]
	return _get_stock().error


## A switch comes before its fields, and makes or removes their place.
func _write(field: Field, car: Dictionary) -> void:
	var path := field.switched if field.kind == "switch" else field.path
	var holder: Variant = Stock.find(car, path.get_base_dir())
	if not holder is Dictionary:
		return
	if field.kind == "switch":
		if not _is_on(field):
			holder.erase(path.get_file())
		elif holder.get(path.get_file()) == null:
			holder[path.get_file()] = {}
	elif field.switch:
		if _is_on(Field.new(field.switch)):
			holder[path.get_file()] = Field.to_json(_get(path))
	elif path in _changes and not field.is_choice():
		holder[path.get_file()] = _changes[path]
