extends Object
## Godot's collision shapes as a course takes them: triangles, or a height field.


## Those of a [CollisionShape3D] or a [CollisionPolygon3D].
static func of_node(node: Node3D) -> Array[Shape3D]:
	var shapes: Array[Shape3D] = []
	if node is CollisionPolygon3D and node.polygon.size() > 2:
		for piece: PackedVector2Array in Geometry2D.decompose_polygon_in_convex(node.polygon):
			var points := PackedVector3Array()
			for corner: Vector2 in piece:
				for side: float in [-0.5, 0.5]:
					points.append(Vector3(corner.x, corner.y, side * node.depth))
			shapes.append(ConvexPolygonShape3D.new())
			shapes[-1].points = points
	elif node is CollisionShape3D and node.shape:
		shapes.append(node.shape)
	return shapes


## As [method Mesh.surface_get_arrays] gives them. It is empty for a shape that is no mesh.
static func arrays(shape: Shape3D) -> Array:
	var corners := PackedVector3Array()
	if shape is ConcavePolygonShape3D:
		corners = shape.get_faces()
	elif shape is not HeightMapShape3D and shape is not WorldBoundaryShape3D:
		corners = GriplineGround.faces_of(shape)
	var all := []
	if corners:
		all.resize(Mesh.ARRAY_MAX)
		all[Mesh.ARRAY_VERTEX] = corners
	return all


static func bounds(shape: Shape3D) -> AABB:
	var points := PackedVector3Array()
	if shape is HeightMapShape3D:
		var half := 0.5 * Vector3(shape.map_width - 1, 0.0, shape.map_depth - 1)
		points = [Vector3.UP * shape.get_min_height() - half, Vector3.UP * shape.get_max_height() + half]
	elif arrays(shape):
		points = arrays(shape)[Mesh.ARRAY_VERTEX]
	var box := AABB(points[0], Vector3.ZERO) if points else AABB(Vector3.INF, Vector3.ZERO)
	for point: Vector3 in points:
		box = box.expand(point)
	return box


## An entry of a course's [code]height_fields[/code]. Godot puts the map's middle at its origin.
static func height_field(shape: HeightMapShape3D, place: Transform3D) -> Dictionary:
	return {
		"origin": place * (-0.5 * Vector3(shape.map_width - 1, 0.0, shape.map_depth - 1)),
		"axes": [place.basis.x, place.basis.y, place.basis.z],
		"columns": shape.map_width,
		"heights_m": Marshalls.raw_to_base64(shape.map_data.to_byte_array()),
	}
