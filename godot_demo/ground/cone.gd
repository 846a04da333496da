extends RigidBody3D
## A traffic cone. It has a layer of its own, so that a car knocks it over and does not climb it.

const Primitives := preload("res://addons/gripline/art/primitives.gd")

const LAYER := 2
const HEIGHT_M := 0.7
const RADIUS_M := 0.2
const MASS_KG := 4.0
const ORANGE := Color(1.0, 0.35, 0.05)


func _init() -> void:
	mass = MASS_KG
	collision_layer = LAYER
	collision_mask |= LAYER
	var orange := Primitives.material(ORANGE, 0.6)
	_add_band(0.0, 0.45, orange)
	_add_band(0.45, 0.68, Primitives.material(Color.WHITE, 0.5))
	_add_band(0.68, 1.0, orange)
	var foot := Vector3(2.3 * RADIUS_M, 0.04, 2.3 * RADIUS_M)
	Primitives.add(self, Primitives.box(foot), orange, Vector3.UP * 0.5 * foot.y)
	var pyramid := ConvexPolygonShape3D.new()
	var points := PackedVector3Array([Vector3.UP * HEIGHT_M])
	for corner: int in 4:
		points.append(Vector3(0.5 * foot.x, 0.0, 0.5 * foot.z).rotated(Vector3.UP, corner * PI / 2))
	pyramid.points = points
	shape_owner_add_shape(create_shape_owner(self), pyramid)


## [param from] and [param to] are shares of the height.
func _add_band(from: float, to: float, finish: Material) -> void:
	const TIP_SHARE := 0.15
	var band := Primitives.cylinder(RADIUS_M * lerpf(1.0, TIP_SHARE, from), HEIGHT_M * (to - from))
	band.top_radius = RADIUS_M * lerpf(1.0, TIP_SHARE, to)
	Primitives.add(self, band, finish, Vector3.UP * 0.5 * HEIGHT_M * (from + to))
