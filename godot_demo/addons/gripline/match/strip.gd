class_name GriplineStrip
extends RefCounted
## A ribbon or a line of a match's venue, between two edges with as many points each.

const QUAD: PackedInt32Array = [0, 2, 1, 1, 2, 3]

## A [code]GriplineSlots.STRIP_KIND_[/code] code.
var kind: int
## The id of its surface.
var surface: int
## Looking along it. A line has the same points for both.
var left: PackedVector3Array
## The other edge.
var right: PackedVector3Array
## How tall a wall or a pillar is.
var height_m: float


## Every strip of a match, in the order to paint them.
static func all_of(game: RefCounted) -> Array[GriplineStrip]:
	var records: PackedFloat32Array = game.read(GriplineSlots.RECORD_KIND_STRIPS)
	var rungs: PackedFloat32Array = game.read(GriplineSlots.RECORD_KIND_RUNGS)
	var strips: Array[GriplineStrip] = []
	for first: int in range(0, records.size(), GriplineSlots.STRIP_OUTPUT_STRIDE):
		var strip := GriplineStrip.new()
		strip.kind = int(records[first + GriplineSlots.STRIP_OUTPUT_KIND])
		strip.surface = int(records[first + GriplineSlots.STRIP_OUTPUT_SURFACE])
		strip.height_m = records[first + GriplineSlots.STRIP_OUTPUT_HEIGHT_M]
		var first_rung := int(records[first + GriplineSlots.STRIP_OUTPUT_FIRST_RUNG])
		for rung: int in int(records[first + GriplineSlots.STRIP_OUTPUT_RUNG_COUNT]):
			var at := (first_rung + rung) * GriplineSlots.RUNG_OUTPUT_STRIDE
			strip.left.append(GriplineVectors.read(rungs, at + GriplineSlots.RUNG_OUTPUT_LEFT_X))
			strip.right.append(GriplineVectors.read(rungs, at + GriplineSlots.RUNG_OUTPUT_RIGHT_X))
		strips.append(strip)
	return strips


## The first strip of a kind, or null if the venue has none.
static func first_of(game: RefCounted, strip_kind: int) -> GriplineStrip:
	for strip: GriplineStrip in all_of(game):
		if strip.kind == strip_kind:
			return strip
	return null


## The same ribbon, wider by [param by_m] at each edge.
func widened(by_m: float) -> GriplineStrip:
	var wider := GriplineStrip.new()
	for rung: int in left.size():
		var outward := right[rung].direction_to(left[rung]) * by_m
		wider.left.append(left[rung] + outward)
		wider.right.append(right[rung] - outward)
	return wider


## A ribbon that runs beside this one's left edge. Each offset is to the right, and up.
func beside(left_offset: Vector2, right_offset: Vector2) -> GriplineStrip:
	var ribbon := GriplineStrip.new()
	var last := left.size() - 1
	var is_closed := left[0] == left[last]
	for rung: int in left.size():
		var before := left[rung - 1 if rung > 0 else (last - 1 if is_closed else 0)]
		var after := left[rung + 1 if rung < last else (1 if is_closed else last)]
		var across := (after - before).cross(Vector3.UP).normalized()
		ribbon.left.append(left[rung] + across * left_offset.x + Vector3.UP * left_offset.y)
		ribbon.right.append(left[rung] + across * right_offset.x + Vector3.UP * right_offset.y)
	return ribbon


## A mesh that faces up, or left if the ribbon stands on its left edge. Its UV is across and along,
## in metres.
func to_mesh() -> ArrayMesh:
	var skin := SurfaceTool.new()
	skin.begin(Mesh.PRIMITIVE_TRIANGLES)
	var along_m := 0.0
	for rung: int in left.size():
		var before := left[maxi(rung - 1, 0)]
		var across := right[rung] - left[rung]
		var normal := across.cross(left[mini(rung + 1, left.size() - 1)] - before).normalized()
		along_m += before.distance_to(left[rung])
		skin.set_normal(normal if normal else Vector3.UP)
		skin.set_uv(Vector2(0.0, along_m))
		skin.add_vertex(left[rung])
		skin.set_uv(Vector2(across.length(), along_m))
		skin.add_vertex(right[rung])
	for rung: int in left.size() - 1:
		for corner: int in QUAD:
			skin.add_index(2 * rung + corner)
	return skin.commit()


## As [method to_mesh], with a sharp edge at each rung.
func to_faceted_mesh() -> ArrayMesh:
	var skin := SurfaceTool.new()
	skin.begin(Mesh.PRIMITIVE_TRIANGLES)
	var along_m := 0.0
	for rung: int in left.size() - 1:
		var normal := (right[rung + 1] - left[rung]).cross(left[rung + 1] - right[rung]).normalized()
		var ends_m := [along_m, along_m + left[rung].distance_to(left[rung + 1])]
		along_m = ends_m[1]
		skin.set_normal(normal if normal else Vector3.UP)
		for corner: int in QUAD:
			var at := rung + (corner >> 1)
			skin.set_uv(Vector2((corner & 1) * left[at].distance_to(right[at]), ends_m[corner >> 1]))
			skin.add_vertex(right[at] if corner & 1 else left[at])
	return skin.commit()
