@tool
extends RefCounted
## A base car with its chosen parts fitted. It is what the other fields differ from, and revert to.

const Field := preload("field.gd")
const Tyre := preload("tyre.gd")

## From one axle to a new one ahead of it, in wheel radii.
const AXLE_GAP_RADII := 2.3
const FIRST_NEW_SURFACE := 32
## Of a tyre at its rated load, as a share of its radius.
const USUAL_SQUASH := 0.06

## The whole car. It is empty if the base was refused, and lacks the parts if they were.
var car := {}
var error := ""

var _sim := PhysicsSim.new()
var _base_axles := 0


func _init(base: String, changes: Dictionary[String, Variant]) -> void:
	if not _take(_sim.load_car(base), "base: "):
		return
	_base_axles = car.axles.size()
	if _fit_axles(changes.get("axles/count", _base_axles)):
		var parts := _parts(changes)
		if parts and not error:
			_take(_sim.change_car(parts))


## JSON text that the car's reader takes.
static func to_text(whole: Dictionary) -> String:
	# Godot writes these control characters in ways that JSON does not allow.
	var unwritable := RegEx.create_from_string(r"[\x01-\x07\x0b\x0e-\x1f]")
	for axle: Dictionary in whole.axles:
		if axle.tyre.get("tir") is String:
			axle.tyre.tir = unwritable.sub(axle.tyre.tir, " ", true)
	return JSON.stringify(whole, "", false)


## What lies at a path in a car, or null.
static func find(whole: Dictionary, path: String) -> Variant:
	var found: Variant = whole
	for step: String in path.split("/", false):
		if found is Array and step.is_valid_int() and int(step) in range(found.size()):
			found = found[int(step)]
		else:
			found = found.get(step) if found is Dictionary else null
	return found


## What a field is until it is changed, or null if the car lacks it.
func value_of(field: Field) -> Variant:
	match field.kind:
		"part":
			return Field.STOCK_PART
		"tir":
			return null
		"count":
			return _base_axles
		"names":
			return []
		"switch":
			return find(car, field.switched) != null
	return find(car, field.path)


## Where a field that the car lacks starts from, once it is switched on.
func first_value(field: Field) -> Variant:
	if field.path == "body/inertia_kgm2":
		return Field.to_json(_sim.describe().inertia_kgm2)
	if field.path == "axles/0/steer_share":
		return 1.0
	if field.path.ends_with("/tyre_n_per_m"):
		var wheel: Dictionary = find(car, field.path.get_base_dir())
		return roundf(wheel.rated_load_n / (USUAL_SQUASH * wheel.radius_m))
	if "usual" in field.row or "choices" in field.row:
		return field.row.usual if "usual" in field.row else field.row.choices[0]
	if field.path.begins_with("engine/"):
		for entry: Dictionary in PhysicsSim.get_shelf("engines").entries:
			var found: Variant = find({"engine": JSON.parse_string(entry.json)}, field.path)
			if found != null:
				return found
	# The ranges run about as many times above a usual value as below it.
	var middle := sqrt(maxf(field.row.least, 0.0) * field.row.most)
	var rounded := snappedf(middle, 1.0 if middle > 100.0 else 0.01)
	var lists := {"pair": [rounded, rounded], "triple": [rounded, rounded, rounded]}
	return lists.get(field.kind, rounded)


func _take(status: int, place := "") -> bool:
	if status == OK:
		car = JSON.parse_string(_sim.get_spec_json())
	else:
		error = place + _sim.get_error_message()
	return status == OK


## The first and last axles stay, since the centre of mass must lie between them.
func _fit_axles(count: Variant) -> bool:
	var field := Field.new("axles/count")
	var row := field.row
	if not field.to_variant(count) in range(row.least, row.most + 1):
		error = "axles/count is %s; it must be from %d to %d" % [count, row.least, row.most]
		return false
	if count == _base_axles:
		return true
	var resized := car.duplicate(true)
	while resized.axles.size() > count:
		resized.axles.remove_at(1)
	if resized.axles.size() == 1 and count > 1:
		var lone: Dictionary = resized.axles[0]
		var gap_m: float = AXLE_GAP_RADII * lone.wheel.radius_m
		resized.axles.append(lone.merged({"ahead_m": lone.ahead_m - gap_m}, true))
	while resized.axles.size() < count:
		var axle: Dictionary = resized.axles[1].duplicate(true)
		var room_m: float = 0.5 * (resized.axles[0].ahead_m - axle.ahead_m)
		axle.ahead_m += snappedf(minf(AXLE_GAP_RADII * axle.wheel.radius_m, room_m), 0.01)
		resized.axles.insert(1, axle)
	return _take(_sim.load_car(to_text(resized)), "axles/count: ")


## As [method PhysicsSim.change_car] takes them.
func _parts(changes: Dictionary[String, Variant]) -> Dictionary:
	var surfaces := _surfaces(changes.get("surfaces/names", []))
	var parts := {"surfaces": surfaces} if surfaces else {}
	for path: String in changes:
		var kind := Field.new(path).kind
		var place := path.get_base_dir()
		var value: Variant = changes[path]
		if not kind in ["part", "tir"]:
			continue
		if kind == "tir" and (not value is Tyre or value.get_error_message()):
			var fault: String = value.get_error_message() if value is Tyre else "give a GriplineTyre"
			error = "%s: %s" % [path, fault]
		elif place.begins_with("surfaces/"):
			surfaces.get(place.get_file(), {}).base = value
		elif not place.begins_with("axles/") or find(car, place):
			var key := place.replace("axles/", "axles[").replace("/tyre", "].tyre").replace("/", ".")
			parts.get_or_add(key, {})[path.get_file()] = value.text if kind == "tir" else value
	return parts


## The base car's own and those named, each with its id. A new one takes the first that is free.
func _surfaces(names: Variant) -> Dictionary:
	if not names is Array:
		error = "surfaces/names is %s; it must be a list of names" % [names]
		return {}
	var surfaces := {}
	var taken: Array = _sim.describe().surfaces.values()
	for surface: Variant in car.get("surfaces", {}).keys() + names:
		var id := _sim.find_surface(str(surface))
		if id < 0:
			id = FIRST_NEW_SURFACE
			while id in taken:
				id += 1
		if str(surface) and not str(surface) in surfaces:
			taken.append(id)
			surfaces[str(surface)] = {"id": id}
	return surfaces
