extends Node3D
## Scenery for any arena: terraces with a crowd on them, and trees behind.

const Terraces := preload("../ground/terraces.gd")
const Wood := preload("../ground/wood.gd")

## From the wall to the first terrace, which is raised so that the crowd sees over it.
const GAP_M := 2.0
const BASE_M := 2.0
const PIECES := 72
const TREES := 260
const TREE_BELT_M := Vector2(16.0, 80.0)


func _init(radius_m: float) -> void:
	var rim := PackedVector3Array()
	for piece: int in PIECES + 1:
		rim.append(Vector3.RIGHT.rotated(Vector3.UP, TAU * (piece % PIECES) / PIECES) * radius_m)
	add_child(Terraces.new(rim, GAP_M, BASE_M))
	var random := RandomNumberGenerator.new()
	random.seed = 1
	var feet := PackedVector3Array()
	for _tree: int in TREES:
		var out_m := radius_m + random.randf_range(TREE_BELT_M.x, TREE_BELT_M.y)
		feet.append(Vector3.RIGHT.rotated(Vector3.UP, random.randf() * TAU) * out_m)
	add_child(Wood.new(feet))
