extends Node3D
## Steps with a crowd on them, to the right of a line on the ground.

const Crowd := preload("crowd.gd")
const Primitives := preload("res://addons/gripline/art/primitives.gd")

## The depth and the rise of each.
const STEP_M := Vector2(1.2, 0.7)
const STEPS := 5
## They go this far into the ground, which may fall away from the line.
const FOOTING_M := 8.0
const CONCRETE := Color(0.46, 0.46, 0.47)
const PERSON_M := Vector2(0.24, 1.1)

var _random := RandomNumberGenerator.new()


## The first step is [param gap_m] from the line, and begins [param base_m] above it.
func _init(line: PackedVector3Array, gap_m: float, base_m: float) -> void:
	_random.seed = 1
	var rim := GriplineStrip.new()
	rim.left = line
	var concrete := Primitives.material(CONCRETE, 0.9)
	concrete.cull_mode = BaseMaterial3D.CULL_DISABLED
	var crowd := Crowd.new(_person())
	var outline := PackedVector2Array([Vector2(gap_m, -FOOTING_M)])
	for step: int in STEPS:
		var edge := Vector2(gap_m, base_m + STEP_M.y) + STEP_M * step
		outline.append_array([edge, edge + Vector2(STEP_M.x, 0.0)])
		crowd.seat_on(rim.beside(outline[-2], outline[-1]), 0.4 * PERSON_M.y, _random)
	outline.append(Vector2(outline[-1].x, -FOOTING_M))
	for face: int in outline.size() - 1:
		Primitives.add(self, rim.beside(outline[face], outline[face + 1]).to_mesh(), concrete)
	if line[0] != line[-1]:
		Primitives.add(self, _ends(rim, outline), concrete)
	for index: int in crowd.seats.size():
		var coat := Color.from_hsv(_random.randf(), 0.7 * _random.randf(), _random.randf_range(0.2, 0.9))
		crowd.dress(index, coat)
	add_child(crowd)


## Two walls that close the steps.
static func _ends(rim: GriplineStrip, outline: PackedVector2Array) -> Mesh:
	var skin := SurfaceTool.new()
	skin.begin(Mesh.PRIMITIVE_TRIANGLES)
	skin.set_smooth_group(-1)
	for end: int in [0, -1]:
		for corner: int in Geometry2D.triangulate_polygon(outline):
			skin.add_vertex(rim.beside(outline[corner], outline[corner]).left[end])
	skin.generate_normals()
	return skin.commit()


static func _person() -> Mesh:
	var person := CapsuleMesh.new()
	person.radius = PERSON_M.x
	person.height = PERSON_M.y
	person.radial_segments = 6
	person.rings = 1
	return person
