extends Node3D
## A model as an artist might give it: facing +Z, with a mesh for each tyre and each hub cap.

const Primitives := preload("res://addons/gripline/art/primitives.gd")


func _init(length_m: float, paint: Color) -> void:
	var radius_m := 0.08 * length_m
	var size := Vector3(1.75, 0.6, length_m)
	var painted := Primitives.material(paint, 0.35)
	var dark := Primitives.material(Color(0.06, 0.07, 0.08), 0.6)
	var floor_m := 1.1 * radius_m
	Primitives.add(self, Primitives.box(size), painted, Vector3.UP * (floor_m + 0.3))
	var cabin := Vector3(0.0, floor_m + 0.85, -0.1 * length_m)
	Primitives.add(self, Primitives.box(size * Vector3(0.92, 0.85, 0.7)), dark, cabin)
	cabin.y += 0.29
	Primitives.add(self, Primitives.box(size * Vector3(0.94, 0.12, 0.72)), painted, cabin)
	for corner: Vector2 in [Vector2(1, 1), Vector2(-1, 1), Vector2(1, -1), Vector2(-1, -1)]:
		var hub := Vector3(0.82 * corner.x, radius_m, 0.31 * length_m * corner.y)
		var cap := Primitives.box(Vector3(radius_m, 0.26, radius_m))
		Primitives.add(self, cap, Primitives.material(Color.SILVER, 0.3), hub).rotate_z(0.5 * PI)
		Primitives.add(self, Primitives.cylinder(radius_m, 0.24), dark, hub).rotate_z(0.5 * PI)
