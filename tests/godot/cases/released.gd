extends "../case.gd"
## The classes of the last release keep their members. GRIPLINE_RELEASING names the list, to add
## what is new to it.

const LIST := "res://tests/released/godot.txt"
## The addon's scripts call these on each other.
const INTERNAL := ["review", "take_event", "show_frame", "fit", "car_above", "place_in"]

var _today: Dictionary[String, bool] = {}


static func needs_each_engine() -> bool:
	return false


func test_every_released_member_is_still_there() -> void:
	for title: String in ClassDB.get_class_list():
		if ClassDB.class_get_api_type(title) == ClassDB.API_EXTENSION:
			_add_native(title, title)
	for entry: Dictionary in ProjectSettings.get_global_class_list():
		_add_script(entry["class"], entry.base, load(entry.path))
	var released := FileAccess.get_file_as_string(LIST).split("\n", false)
	for line: String in released:
		check(line in _today, "it is promised: " + line)
	if OS.has_environment("GRIPLINE_RELEASING") and faults.is_empty():
		var lines := _today.keys()
		lines.sort()
		var list := FileAccess.open(OS.get_environment("GRIPLINE_RELEASING"), FileAccess.WRITE)
		check(list.store_string("\n".join(lines) + "\n"), "the list is written")


## [param title] is the class itself, or a script that inherits its members.
func _add_native(native: String, title: String) -> void:
	_today["%s extends %s" % [title, ClassDB.get_parent_class(native)]] = true
	_add_calls(title, "func", ClassDB.class_get_method_list(native, true))
	_add_calls(title, "signal", ClassDB.class_get_signal_list(native, true))
	_add_properties(title, ClassDB.class_get_property_list(native, true))
	for key: String in ClassDB.class_get_integer_constant_list(native, true):
		_today["%s const %s = %d" % [title, key, ClassDB.class_get_integer_constant(native, key)]] = true


## Of constants, only enums and whole numbers in GriplineSlots are promised. The rest tune a script.
func _add_script(title: String, base: String, script: Script) -> void:
	_today["%s extends %s" % [title, base]] = true
	var native := script.get_instance_base_type()
	_today["%s extends %s" % [title, native]] = true
	if ClassDB.class_get_api_type(native) == ClassDB.API_EXTENSION:
		_add_native(native, title)
	_add_calls(title, "func", script.get_script_method_list())
	_add_calls(title, "signal", script.get_script_signal_list())
	_add_properties(title, script.get_script_property_list())
	var constants := script.get_script_constant_map()
	for key: String in constants:
		if script == GriplineSlots:
			_today["%s const %s = %d" % [title, key, constants[key]]] = true
		elif constants[key] is Dictionary and key != key.to_upper():
			for choice: String in constants[key]:
				_today["%s enum %s.%s = %d" % [title, key, choice, constants[key][choice]]] = true


## A line for each number of arguments that it takes, so that it may gain optional ones.
func _add_calls(title: String, kind: String, calls: Array[Dictionary]) -> void:
	for each: Dictionary in calls:
		var is_hidden: bool = each.name[0] in "_@" and each.name != "_init"
		if is_hidden or each.name in INTERNAL:
			continue
		var types: Array = each.args.map(_type)
		for count: int in range(types.size() - each.default_args.size(), types.size() + 1):
			var given := ", ".join(types.slice(0, count))
			var result := "" if each.return.type == TYPE_NIL else " -> " + _type(each.return)
			_today["%s %s %s(%s)%s" % [title, kind, each.name, given, result]] = true


func _add_properties(title: String, properties: Array[Dictionary]) -> void:
	const HEADING := PROPERTY_USAGE_CATEGORY | PROPERTY_USAGE_GROUP | PROPERTY_USAGE_SUBGROUP
	for property: Dictionary in properties:
		if not property.usage & HEADING and not property.name.begins_with("_"):
			_today["%s var %s: %s" % [title, property.name, _type(property)]] = true


func _type(info: Dictionary) -> String:
	if info.type == TYPE_OBJECT:
		return info["class_name"]
	return "Variant" if info.type == TYPE_NIL else type_string(info.type)
