extends MeshInstance3D
## A tow rope, drawn straight between its ends.

const Primitives := preload("../art/primitives.gd")

const RADIUS_M := 0.02
const COLOUR := Color(0.95, 0.6, 0.1)


func _init() -> void:
	mesh = Primitives.cylinder(RADIUS_M, 1.0)
	material_override = Primitives.material(COLOUR, 0.9)


## Both ends are in its parent's axes.
func span(from: Vector3, to: Vector3) -> void:
	visible = not from.is_equal_approx(to)
	if visible:
		var along := Basis(Quaternion(Vector3.UP, from.direction_to(to)))
		var stretch := Basis.from_scale(Vector3(1.0, from.distance_to(to), 1.0))
		transform = Transform3D(along * stretch, from.lerp(to, 0.5))
