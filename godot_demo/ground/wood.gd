extends MultiMeshInstance3D
## Trees, as scenery with no collision.

const Primitives := preload("res://addons/gripline/art/primitives.gd")

const COLOUR := Color(0.13, 0.3, 0.17)


func _init(feet: PackedVector3Array) -> void:
	var tree := Primitives.cylinder(3.5, 12.0)
	tree.top_radius = 0.0
	tree.radial_segments = 6
	tree.material = Primitives.material(COLOUR, 1.0)
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	multimesh = MultiMesh.new()
	multimesh.transform_format = MultiMesh.TRANSFORM_3D
	multimesh.mesh = tree
	multimesh.instance_count = feet.size()
	var random := RandomNumberGenerator.new()
	random.seed = 1
	for index: int in feet.size():
		var growth := random.randf_range(0.7, 1.6)
		var middle := feet[index] + Vector3.UP * 0.5 * tree.height * growth
		var pose := Transform3D(Basis.from_scale(Vector3.ONE * growth), middle)
		multimesh.set_instance_transform(index, pose)
