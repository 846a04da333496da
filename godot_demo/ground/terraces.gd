extends Node3D
## Steps with a crowd on them, to the right of a line on the ground.

const Crowd := preload("crowd.gd")
const Primitives := preload("res://addons/gripline/art/primitives.gd")

## The depth and the rise of each.
const STEP_M := Vector2(1.2, 0.7)
const STEPS := 5
const CONCRETE := Color(0.46, 0.46, 0.47)
const PERSON_M := Vector2(0.24, 1.1)

var _random := RandomNumberGenerator.new()


## The first step is [param gap_m] from the line.
func _init(line: PackedVector3Array, gap_m: float) -> void:
	_random.seed = 1
	var rim := GriplineStrip.new()
	rim.left = line
	var concrete := Primitives.material(CONCRETE, 0.9)
	concrete.cull_mode = BaseMaterial3D.CULL_DISABLED
	var crowd := Crowd.new(_person())
	for step: int in STEPS:
		var foot := Vector2(gap_m, 0.0) + STEP_M * step
		var edge := foot + Vector2(0.0, STEP_M.y)
		var tread := rim.beside(edge, foot + STEP_M)
		Primitives.add(self, rim.beside(foot, edge).to_mesh(), concrete)
		Primitives.add(self, tread.to_mesh(), concrete)
		crowd.seat_on(tread, 0.4 * PERSON_M.y, _random)
	var top := Vector2(gap_m, 0.0) + STEP_M * STEPS
	Primitives.add(self, rim.beside(top, Vector2(top.x, 0.0)).to_mesh(), concrete)
	for index: int in crowd.seats.size():
		var coat := Color.from_hsv(_random.randf(), 0.7 * _random.randf(), _random.randf_range(0.2, 0.9))
		crowd.dress(index, coat)
	add_child(crowd)


static func _person() -> Mesh:
	var person := CapsuleMesh.new()
	person.radius = PERSON_M.x
	person.height = PERSON_M.y
	person.radial_segments = 6
	person.rings = 1
	return person
