@tool
extends RefCounted
## One field of a car: how the inspector shows it, and its value as Godot and as JSON hold it.

const Fields := preload("fields.gd")

## In place of a part's name: the one that the base car has.
const STOCK_PART := "stock"
const TYPES: Dictionary[String, int] = {
	"number": TYPE_FLOAT,
	"whole": TYPE_INT,
	"count": TYPE_INT,
	"flag": TYPE_BOOL,
	"switch": TYPE_BOOL,
	"text": TYPE_STRING,
	"word": TYPE_STRING,
	"part": TYPE_STRING,
	"names": TYPE_PACKED_STRING_ARRAY,
	"pair": TYPE_VECTOR2,
	"triple": TYPE_VECTOR3,
	"list": TYPE_PACKED_FLOAT64_ARRAY,
	"curve": TYPE_PACKED_VECTOR2_ARRAY,
	"table": TYPE_DICTIONARY,
	"tir": TYPE_OBJECT,
}
const DEGREE_STEP := 0.01
## A range that reaches this many times its least value, or from 0 to this, has a log slider.
const WIDE_RANGE := 100.0

var path: String
## Its entry in the generated table, or an empty one if a car has no such field.
var row: Dictionary
var kind: String
## The path of the switch that says whether the car has this field, if it need not.
var switch: String
## For a switch, the path of what it switches.
var switched: String


func _init(at: String) -> void:
	path = at
	var steps := at.split("/")
	var key := ""
	if steps.size() > 2 and (steps[0] == "surfaces" or steps[1].is_valid_int()):
		key = steps[1]
		steps[1] = "*"
	row = Fields.ALL.get("/".join(steps), {})
	kind = row.get("kind", "")
	switch = row.get("switch", "").replace("*", key)
	switched = row.get("of", "").replace("*", key)


## The path of every field of a whole car, in the inspector's order.
static func paths_of(car: Dictionary) -> Array[String]:
	var keys := {
		"axles": range(car.get("axles", []).size()), "surfaces": car.get("surfaces", {}).keys()
	}
	var sections: Dictionary[String, Array] = {}
	for pattern: String in Fields.ALL if car else {}:
		if pattern.get_slice("/", 0) in ["engine", "gearbox"] and not "engine" in car:
			continue
		for key: Variant in keys[pattern.get_slice("/", 0)] if "*" in pattern else [""]:
			var section := pattern.get_slice("*", 0) + str(key)
			sections.get_or_add(section, []).append(pattern.replace("*", str(key)))
	var paths: Array[String] = []
	for section: Array in sections.values():
		paths.append_array(section)
	return paths


## Whether it decides what the other fields start from.
func is_choice() -> bool:
	return kind in ["part", "tir", "count", "names"]


## An entry for [method Object._get_property_list].
func property(usage: int) -> Dictionary:
	var hint := _hint()
	return {"name": path, "type": TYPES[kind], "hint": hint[0], "hint_string": hint[1], "usage": usage}


## Its meaning, its name in scripts and its range.
func help() -> String:
	var limits := ""
	if "least" in row:
		limits = ": from %s to %s %s" % [row.least, row.most, row.get("unit", "")]
	return "%s\n\n%s%s" % [row.about, path, limits.strip_edges()]


## As the inspector holds it. A value of the wrong shape is left for the car's reader to refuse.
func to_variant(json: Variant) -> Variant:
	var value: Variant = json
	if kind == "number" and json is int:
		value = float(json)
	elif kind in ["whole", "count"] and json is float and json == roundf(json):
		value = int(json)
	elif kind == "pair" and _is_numbers(json, 2):
		value = Vector2(json[0], json[1])
	elif kind == "triple" and _is_numbers(json, 3):
		value = Vector3(json[0], json[1], json[2])
	elif kind == "list" and json is Array and _is_numbers(json, json.size()):
		value = PackedFloat64Array(json)
	elif kind == "curve" and json is Array and json.all(_is_numbers.bind(2)):
		value = PackedVector2Array(json.map(func(at: Array) -> Vector2: return Vector2(at[0], at[1])))
	elif kind == "names" and json is Array:
		value = PackedStringArray(json)
	elif kind == "table" and json is Dictionary and _is_numbers(json.values(), json.size()):
		value = Dictionary(json.duplicate(), TYPE_STRING, &"", null, TYPE_FLOAT, &"", null)
	return value


## A copy of a value, in which vectors and packed arrays are arrays.
static func to_json(value: Variant) -> Variant:
	if value is Vector2 or value is Vector3:
		return [value.x, value.y] + ([value.z] if value is Vector3 else [])
	if typeof(value) >= TYPE_ARRAY:
		return Array(value).map(to_json)
	if value is Dictionary:
		var fields := {}
		for key: Variant in value:
			fields[str(key)] = to_json(value[key])
		return fields
	return str(value) if value is StringName else value


## Whether JSON can hold every number in it.
static func is_all_finite(json: Variant) -> bool:
	if json is Array or json is Dictionary:
		return (json if json is Array else json.values()).all(is_all_finite)
	return not json is float or is_finite(json)


## Whether two values are one to the inspector, which rounds what it shows.
func is_same_value(first: Variant, second: Variant) -> bool:
	var one: Variant = to_variant(first)
	var other: Variant = to_variant(second)
	if typeof(one) != typeof(other):
		return false
	return is_equal_approx(one, other) if one is float else one == other


func _hint() -> Array:
	var choices := ",".join(row.get("choices", []))
	var hint := [PROPERTY_HINT_NONE, ""]
	match kind:
		"number", "whole", "count", "pair", "triple":
			hint = [PROPERTY_HINT_RANGE, _range()]
		"word":
			hint = [PROPERTY_HINT_ENUM, choices]
		"part":
			hint = [PROPERTY_HINT_ENUM, STOCK_PART + "," + choices]
		"names":
			var each := "%d/%d:%s" % [TYPE_STRING, PROPERTY_HINT_ENUM_SUGGESTION, choices]
			hint = [PROPERTY_HINT_TYPE_STRING, each]
		"list", "curve":
			var type := TYPE_FLOAT if kind == "list" else TYPE_VECTOR2
			hint = [PROPERTY_HINT_TYPE_STRING, "%d/%d:%s" % [type, PROPERTY_HINT_RANGE, _range()]]
		"table":
			var each := "%d:%s" % [PROPERTY_HINT_RANGE, _range()] if "least" in row else "0:"
			hint = [PROPERTY_HINT_TYPE_STRING, "%d:;%d/%s" % [TYPE_STRING, TYPE_FLOAT, each]]
		"tir":
			hint = [PROPERTY_HINT_RESOURCE_TYPE, "GriplineTyre"]
	return hint


func _range() -> String:
	var unit: String = row.get("unit", "")
	if unit == "rad":
		# A slider steps from its least value, so the limits are drawn in to whole steps.
		var least := ceilf(rad_to_deg(row.least) / DEGREE_STEP) * DEGREE_STEP
		var most := floorf(rad_to_deg(row.most) / DEGREE_STEP) * DEGREE_STEP
		return "%.2f,%.2f,%s,radians_as_degrees" % [least, most, DEGREE_STEP]
	# So it does here, and a toy's values may lie below the first step.
	var step := _step()
	var is_fine: bool = row.least > 0.0 and row.least < step
	var words: Array = [step if is_fine else row.least, row.most, step]
	if is_fine:
		words.append("or_less")
	if row.least >= 0 and row.most >= WIDE_RANGE * (row.least if row.least else 1):
		words.append("exp")
	if unit:
		words.append("suffix:" + unit)
	return ",".join(words)


func _step() -> float:
	if TYPES[kind] == TYPE_INT:
		return 1.0
	if row.most >= 1e4:
		return 1.0 if row.least >= 50 else 0.1
	if row.most <= 0.05:
		return 0.00001
	return 0.001 if row.most > 0.5 else 0.0001


static func _is_numbers(json: Variant, count: int) -> bool:
	var is_number := func(item: Variant) -> bool: return item is float or item is int
	return json is Array and json.size() == count and json.all(is_number)
