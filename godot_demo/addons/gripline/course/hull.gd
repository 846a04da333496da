extends Object
## The faces of a convex shape, which Godot holds only as points.

## A point must be further than this outside a face to count, as a share of the shape's size.
const TOLERANCE := 1e-5


## Three corners for each triangle. Points in one plane give a sheet, and on one line nothing.
##
## It begins with both sides of one triangle. Each point in turn, furthest first, takes the place of
## the faces that it can see, and is joined to the rim of the hole that they leave.
static func faces(points: PackedVector3Array) -> PackedVector3Array:
	var corners := PackedVector3Array()
	if points.size() < 3:
		return corners
	var all := Array(points)
	var a := _furthest(all, points[0].distance_to)
	var b := _furthest(all, a.distance_to)
	var way := a.direction_to(b)
	var c := _furthest(all, func(point: Vector3) -> float: return (point - a).cross(way).length())
	var slack := TOLERANCE * a.distance_to(b)
	if (c - a).cross(way).length() <= slack:
		return corners
	var base := Plane(a, b, c)
	var apex := _furthest(all, func(point: Vector3) -> float: return absf(base.distance_to(point)))
	if absf(base.distance_to(apex)) <= slack:
		return _sheet(points, Transform3D(way, base.normal.cross(way), base.normal, a))
	var middle := (a + b + c + apex) / 4.0
	all.sort_custom(
		func(one: Vector3, other: Vector3) -> bool:
			return one.distance_to(middle) > other.distance_to(middle)
	)
	var hull: Array[PackedVector3Array] = [[a, b, c], [a, c, b]]
	for point: Vector3 in [apex] + all:
		hull = _grown(hull, point, slack)
	for face: PackedVector3Array in hull:
		corners.append_array(face)
	return corners


static func _grown(
	hull: Array[PackedVector3Array], point: Vector3, slack: float
) -> Array[PackedVector3Array]:
	var kept: Array[PackedVector3Array] = []
	var edges: Dictionary[Array, bool] = {}
	for face: PackedVector3Array in hull:
		if Plane(face[0], face[1], face[2]).distance_to(point) <= slack:
			kept.append(face)
			continue
		for corner: int in 3:
			if not edges.erase([face[corner], face[corner - 1]]):
				edges[[face[corner - 1], face[corner]]] = true
	for edge: Array in edges:
		kept.append([edge[0], edge[1], point])
	return kept


## The points lie in the X-Y plane of [param frame].
static func _sheet(points: PackedVector3Array, frame: Transform3D) -> PackedVector3Array:
	var flat := PackedVector2Array()
	for point: Vector3 in frame.inverse() * points:
		flat.append(Vector2(point.x, point.y))
	var rim := Geometry2D.convex_hull(flat)
	var corners := PackedVector3Array()
	# The rim's last point repeats its first.
	for index: int in range(2, rim.size() - 1):
		for corner: Vector2 in [rim[0], rim[index - 1], rim[index]]:
			corners.append(frame * Vector3(corner.x, corner.y, 0.0))
	return corners


static func _furthest(points: Array, distance: Callable) -> Vector3:
	var distances := points.map(distance)
	return points[distances.find(distances.max())]
