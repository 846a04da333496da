class_name GriplinePaths
extends Object
## A [Path3D] as the points that circuits, bots and routes take.

## A smooth curve goes through the samples, and this is as far as it can cut a sharp corner.
const SPACING_M := 3.0
const LEAST_SPANS := 8
## A path with no tilt whose heights differ by less than this was drawn as a map.
const LEVEL_M := 0.1
const LEVEL_RAD := 1e-4
## A level path this near to a height of 0 is taken to have been drawn just above the ground.
const GROUNDED_M := 1.0


## A value for a set-up's [code]venue.circuit[/code]. The lap starts at the path's first point, and
## is closed whether or not the path is. It has the path's heights, and its tilts as banking. A path
## with neither gives a level circuit at height 0, as [code]"level": true[/code] does.
## [param fields] are the circuit's others, such as [code]{"width_m": 10}[/code]. A curve with no
## handles is rounded off through its points.
static func circuit(path: Path3D, fields: Dictionary = {}) -> Dictionary:
	var on_map := PackedVector2Array()
	var heights_m := []
	for point: Vector3 in control_points(path, _place(path)):
		on_map.append(Vector2(point.x, -point.z))
		heights_m.append(point.y)
	var whole := fields.merged({"name": path.name, "points": on_map})
	if on_map.size() < 3 or (fields.get("level") is bool and fields.level):
		return whole
	var banking_rad := _banking_rad(path)
	if maxf(banking_rad.max(), -banking_rad.min()) > LEVEL_RAD:
		whole.merge({"heights_m": heights_m, "banking_rad": banking_rad})
	elif heights_m.max() - heights_m.min() > LEVEL_M or absf(heights_m[0]) > GROUNDED_M:
		whole.merge({"heights_m": heights_m})
	return whole


## Evenly spaced points along the curve as it is drawn, in the world. A closed one's last is its
## first.
static func points(path: Path3D) -> PackedVector3Array:
	return _samples(path, _place(path))


## Points for a smooth line to pass through, with the path at [param place]: the curve's own if it
## has no handles, or else evenly spaced ones.
static func control_points(path: Path3D, place: Transform3D) -> PackedVector3Array:
	return _samples(path, place) if _has_handles(path.curve) else place * _corners(path)


## Whether the curve is marked as closed, or ends where it began.
static func is_closed(path: Path3D) -> bool:
	var corners := _corners(path)
	return corners.size() > 2 and (path.curve.closed or corners[0].is_equal_approx(corners[-1]))


static func _samples(path: Path3D, place: Transform3D) -> PackedVector3Array:
	var samples := PackedVector3Array()
	if path.curve and path.curve.point_count > 1:
		var length := path.curve.get_baked_length()
		var stretch := place.basis.get_scale().abs()
		var spans := maxi(roundi(length * maxf(stretch.x, stretch.z) / SPACING_M), LEAST_SPANS)
		for index: int in spans + 1:
			samples.append(path.curve.sample_baked(length * index / spans))
	return place * samples


static func _corners(path: Path3D) -> PackedVector3Array:
	var corners := PackedVector3Array()
	for index: int in path.curve.point_count if path.curve else 0:
		corners.append(path.curve.get_point_position(index))
	return corners


## At each of the control points. A tilt turns the road clockwise about the way ahead, which raises
## its left edge. It is measured from level, and not from Godot's up vector, which twists on a hill.
static func _banking_rad(path: Path3D) -> Array:
	var place := _place(path)
	var line := control_points(path, place)
	var tilts := _tilts_rad(path.curve, line.size())
	var to_own := place.basis.inverse()
	var angles := []
	for index: int in line.size():
		var ahead := line[(index + 1) % line.size()] - line[index - 1]
		var own := (to_own * ahead).normalized()
		var edge := place.basis * Vector3.UP.cross(own).rotated(own, tilts[index]) if own else ahead
		var normal := ahead.cross(edge)
		normal *= signf(normal.y)
		angles.append(atan2(-normal.dot(Vector3.UP.cross(ahead).normalized()), normal.y))
	return angles


static func _tilts_rad(curve: Curve3D, count: int) -> PackedFloat32Array:
	var tilts := PackedFloat32Array()
	if not _has_handles(curve):
		return range(count).map(curve.get_point_tilt)
	var baked := curve.get_baked_points()
	var baked_tilts := curve.get_baked_tilts()
	var distances := PackedFloat32Array([0.0])
	for index: int in range(1, baked.size()):
		distances.append(distances[-1] + baked[index].distance_to(baked[index - 1]))
	for index: int in count:
		var along := distances[-1] * index / (count - 1)
		var next := clampi(distances.bsearch(along), 1, baked.size() - 1)
		var share := (along - distances[next - 1]) / maxf(distances[next] - distances[next - 1], 1e-9)
		tilts.append(lerpf(baked_tilts[next - 1], baked_tilts[next], share))
	return tilts


static func _has_handles(curve: Curve3D) -> bool:
	for index: int in curve.point_count if curve else 0:
		if curve.get_point_in(index) != Vector3.ZERO or curve.get_point_out(index) != Vector3.ZERO:
			return true
	return false


static func _place(path: Path3D) -> Transform3D:
	return path.global_transform if path.is_inside_tree() else path.transform
