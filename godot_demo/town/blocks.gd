extends StaticBody3D
## The buildings between a grid's streets, and the paint down the middle of those.

const Primitives := preload("res://addons/gripline/art/primitives.gd")
## From a street's middle to its kerb, and to the walls.
const KERB_M := 6.5
const WALL_M := 9.5
const HEIGHTS_M: PackedFloat32Array = [9.0, 15.0, 6.0, 12.0]
const COLOURS: PackedColorArray = [
	Color("b08968"), Color("8d99ae"), Color("c9ada7"), Color("a3b18a")
]
const PAVEMENT := Color("8c8c88")
const PAINT := Color("e8e8e0")
const WINDOWS := Color("2a3442")
const STOREY_M := 3.0


func _init(streets: int, block_m: float) -> void:
	var paint := Primitives.material(PAINT, 0.9)
	var line := Vector3(0.15, 0.02, block_m - 2.0 * WALL_M)
	for across: int in streets:
		for along: int in streets - 1:
			var at := Vector3(across, 0.0, along + 0.5) * block_m
			Primitives.add(self, Primitives.box(line), paint, at)
			Primitives.add(self, Primitives.box(line), paint, Vector3(at.z, 0.0, at.x)).rotate_y(0.5 * PI)
			if across < streets - 1:
				_add_building(at + Vector3.RIGHT * 0.5 * block_m, block_m, across * 2 + along)


func _add_building(middle: Vector3, block_m: float, number: int) -> void:
	var pavement := Vector3(block_m - 2.0 * KERB_M, 0.04, block_m - 2.0 * KERB_M)
	Primitives.add(self, Primitives.box(pavement), Primitives.material(PAVEMENT, 0.9), middle)
	var size := Vector3.ONE * (block_m - 2.0 * WALL_M)
	size.y = HEIGHTS_M[number % HEIGHTS_M.size()]
	var walls := Primitives.material(COLOURS[number % COLOURS.size()], 0.9)
	var collider := CollisionShape3D.new()
	collider.shape = BoxShape3D.new()
	collider.shape.size = size
	collider.position = middle + Vector3.UP * 0.5 * size.y
	add_child(collider)
	Primitives.add(collider, Primitives.box(size), walls)
	var band := Primitives.box(Vector3(size.x + 0.1, 1.0, size.z + 0.1))
	for storey: int in int(size.y / STOREY_M):
		var at := middle + Vector3.UP * (storey + 0.6) * STOREY_M
		Primitives.add(self, band, Primitives.material(WINDOWS, 0.2), at)
