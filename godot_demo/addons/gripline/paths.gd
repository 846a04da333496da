class_name GriplinePaths
extends Object
## A [Path3D] as the points that circuits, bots and routes take.

## A smooth curve goes through the samples, and this is as far as it can cut a sharp corner.
const SPACING_M := 3.0
const LEAST_SPANS := 8


## A value for a set-up's [code]venue.circuit[/code]. The lap starts at the path's first point, and
## is closed and level whether or not the path is. [param fields] are the circuit's others, such as
## [code]{"width_m": 10}[/code]. A curve with no handles is rounded off through its points.
static func circuit(path: Path3D, fields: Dictionary = {}) -> Dictionary:
	var on_map := PackedVector2Array()
	for point: Vector3 in points(path) if _has_handles(path.curve) else _corners(path):
		on_map.append(Vector2(point.x, -point.z))
	return fields.merged({"name": path.name, "points": on_map})


## Evenly spaced points along the curve as it is drawn, in the world. A closed one's last is its
## first.
static func points(path: Path3D) -> PackedVector3Array:
	var samples := PackedVector3Array()
	if path.curve and path.curve.point_count > 1:
		var length := path.curve.get_baked_length()
		var stretch := _place(path).basis.get_scale().abs()
		var spans := maxi(roundi(length * maxf(stretch.x, stretch.z) / SPACING_M), LEAST_SPANS)
		for index: int in spans + 1:
			samples.append(path.curve.sample_baked(length * index / spans))
	return _place(path) * samples


## Whether the curve is marked as closed, or ends where it began.
static func is_closed(path: Path3D) -> bool:
	var corners := _corners(path)
	return corners.size() > 2 and (path.curve.closed or corners[0].is_equal_approx(corners[-1]))


static func _corners(path: Path3D) -> PackedVector3Array:
	var corners := PackedVector3Array()
	for index: int in path.curve.point_count if path.curve else 0:
		corners.append(path.curve.get_point_position(index))
	return _place(path) * corners


static func _has_handles(curve: Curve3D) -> bool:
	for index: int in curve.point_count if curve else 0:
		if curve.get_point_in(index) != Vector3.ZERO or curve.get_point_out(index) != Vector3.ZERO:
			return true
	return false


static func _place(path: Path3D) -> Transform3D:
	return path.global_transform if path.is_inside_tree() else path.transform
