class_name GriplineHull3D
extends CollisionShape3D
## The collision shape of a [GriplineCar3D] that was given none.

## The heights of the floor and of the bumpers, in wheel radii.
const FLOOR_RADII := 0.6
const BUMPER_RADII := 1.0
## The bonnet's height and the roof's width, as shares of the car's.
const WAIST_SHARE := 0.65
const ROOF_SHARE := 0.75


static func has_own_shape(body: CollisionObject3D) -> bool:
	return not body.get_shape_owners().is_empty()


## The box that a car fills at rest, from the road up, measured from its centre of mass.
static func bounds(description: Dictionary) -> AABB:
	var size: Vector3 = description.size_m
	var middle_z: float = (
		0.5 * (description.wheels[0].rest_position.z + description.wheels[-1].rest_position.z)
	)
	var road_y: float = -description.centre_of_mass_height_m
	return AABB(Vector3(-0.5 * size.x, road_y, middle_z - 0.5 * size.z), size)


## The floor rises beyond the outer axles, so that the ends clear the foot of a ramp.
func fit(description: Dictionary, centre_of_mass: Vector3) -> void:
	var box := bounds(description)
	var radius_m: float = description.wheels[0].radius_m
	var road_y := box.position.y
	var points := PackedVector3Array()
	for x: float in [box.position.x, box.end.x]:
		for z: float in [box.position.z, box.end.z]:
			points.append(Vector3(x, road_y + BUMPER_RADII * radius_m, z))
			points.append(Vector3(x, road_y + WAIST_SHARE * box.size.y, z))
		for wheel: Dictionary in [description.wheels[0], description.wheels[-1]]:
			var z: float = wheel.rest_position.z
			points.append(Vector3(x, road_y + FLOOR_RADII * radius_m, z))
			points.append(Vector3(ROOF_SHARE * x, box.end.y, z))
	var convex := ConvexPolygonShape3D.new()
	convex.points = points
	shape = convex
	position = centre_of_mass
