extends MeshInstance3D
## The land round a hilly circuit as one smooth mesh, which runs on down to a plain at the horizon.

## Past the land that a car can drive on, there is a line of the grid at each of these distances.
const BEYOND_M: PackedFloat32Array = [30.0, 80.0, 150.0, 250.0, 400.0, 800.0, 1400.0, 2200.0]
## It has come down to its lowest by this distance.
const FALL_M := 400.0
## A cell's corners, as steps along a row and to the next. It is cut as the core cuts it.
const CELL: Array[Vector2i] = [
	Vector2i(0, 0), Vector2i(0, 1), Vector2i(1, 0), Vector2i(1, 0), Vector2i(0, 1), Vector2i(1, 1)
]

var _columns: int


## [param rows] run east, from the south, and each shares its left edge with the next.
func _init(rows: Array[GriplineStrip], finish: Material) -> void:
	name = "Land"
	material_override = finish
	cast_shadow = SHADOW_CASTING_SETTING_OFF
	var lines: Array[PackedVector3Array] = [rows[0].right]
	for row: GriplineStrip in rows:
		lines.append(row.left)
	_columns = lines[0].size() + 2 * BEYOND_M.size()
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = _points(lines)
	arrays[Mesh.ARRAY_NORMAL] = _normals(arrays[Mesh.ARRAY_VERTEX])
	arrays[Mesh.ARRAY_INDEX] = _indices(lines.size() + 2 * BEYOND_M.size())
	mesh = ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)


## Takes the rows off the front of a circuit's strips. The land that is left is its banks.
static func take_rows(strips: Array[GriplineStrip]) -> Array[GriplineStrip]:
	var rows: Array[GriplineStrip] = []
	while strips and strips[0].kind == GriplineSlots.STRIP_KIND_LAND:
		if rows and strips[0].right != rows[-1].left:
			break
		rows.append(strips.pop_front())
	return rows


func _points(lines: Array[PackedVector3Array]) -> PackedVector3Array:
	var lowest_m := INF
	for line: PackedVector3Array in lines:
		for point: Vector3 in line:
			lowest_m = minf(lowest_m, point.y)
	var points := PackedVector3Array()
	var more := BEYOND_M.size()
	for row: int in range(-more, lines.size() + more):
		var line := lines[clampi(row, 0, lines.size() - 1)]
		for column: int in range(-more, line.size() + more):
			var out := Vector3(_beyond_m(column, line.size()), 0.0, -_beyond_m(row, lines.size()))
			var point := line[clampi(column, 0, line.size() - 1)] + out
			point.y = lerpf(point.y, lowest_m, smoothstep(0.0, FALL_M, out.length()))
			points.append(point)
	return points


static func _beyond_m(index: int, count: int) -> float:
	if index < 0:
		return -BEYOND_M[-index - 1]
	return BEYOND_M[index - count] if index >= count else 0.0


func _normals(points: PackedVector3Array) -> PackedVector3Array:
	var normals := PackedVector3Array()
	for index: int in points.size():
		var column := index % _columns
		var east := points[index + int(column < _columns - 1)] - points[index - int(column > 0)]
		var next := index + _columns if index + _columns < points.size() else index
		var north := points[next] - points[index - _columns if index >= _columns else index]
		normals.append(east.cross(north).normalized())
	return normals


func _indices(rows: int) -> PackedInt32Array:
	var indices := PackedInt32Array()
	for row: int in rows - 1:
		for column: int in _columns - 1:
			for step: Vector2i in CELL:
				indices.append((row + step.y) * _columns + column + step.x)
	return indices
