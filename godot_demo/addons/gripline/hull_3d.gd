class_name GriplineHull3D
extends CollisionShape3D
## The collision shape of a [GriplineCar3D] that was given none. Its origin is the car's footprint.

## The heights of the floor and of the bumpers, in wheel radii.
const FLOOR_RADII := 0.6
const BUMPER_RADII := 1.0
## The bonnet's height and the roof's width, as shares of the car's.
const WAIST_SHARE := 0.65
const ROOF_SHARE := 0.75


static func has_own_shape(body: CollisionObject3D) -> bool:
	return not body.get_shape_owners().is_empty()


## The floor rises beyond the outer axles, so that the ends clear the foot of a ramp. A car that is
## taller than it is wide is a van or a truck, and is square at the top.
func fit(description: Dictionary) -> void:
	var size: Vector3 = description.size_m
	var wheels: Array = description.wheels
	var radius_m: float = wheels[0].radius_m
	var wheelbase_m: float = wheels[-1].rest_position.z - wheels[0].rest_position.z
	var waist_m := size.y if size.y > size.x else WAIST_SHARE * size.y
	var points := PackedVector3Array()
	for x: float in [-0.5 * size.x, 0.5 * size.x]:
		for end: float in [-0.5, 0.5]:
			points.append(Vector3(x, BUMPER_RADII * radius_m, end * size.z))
			points.append(Vector3(x, waist_m, end * size.z))
			points.append(Vector3(x, FLOOR_RADII * radius_m, end * wheelbase_m))
			points.append(Vector3(ROOF_SHARE * x, size.y, end * wheelbase_m))
	if not shape or shape.points != points:
		var convex := ConvexPolygonShape3D.new()
		convex.points = points
		shape = convex
