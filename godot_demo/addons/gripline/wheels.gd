class_name GriplineWheels
extends Object
## Where a car's wheels are, in its own axes and from its centre of mass.


## A wheel, steered, leaning and turned. Its record begins at [param first].
static func pose(slots: PackedFloat32Array, first: int) -> Transform3D:
	var turn := (
		Basis(Vector3.UP, -slots[first + GriplineSlots.WHEEL_OUTPUT_STEER_RAD])
		* Basis(Vector3.BACK, -slots[first + GriplineSlots.WHEEL_OUTPUT_LEAN_RAD])
		* Basis(Vector3.RIGHT, -slots[first + GriplineSlots.WHEEL_OUTPUT_ROTATION_RAD])
	)
	var hub := GriplineVectors.read(slots, first + GriplineSlots.WHEEL_OUTPUT_POSITION_X)
	return Transform3D(turn, hub)


## The point on the road midway between the first and last axles, when the car is at rest.
static func footprint(description: Dictionary) -> Vector3:
	var wheels: Array = description.wheels
	var middle_z: float = 0.5 * (wheels[0].rest_position.z + wheels[-1].rest_position.z)
	return Vector3(0.0, -description.centre_of_mass_height_m, middle_z)
