extends RefCounted
## The physics server's joint between a car's hitch and a trailer's coupling.

## Both engines turn freely only about a joint's X, so that stands upright. Y is then the pitch.
const AXES := Basis(Vector3.UP, Vector3.LEFT, Vector3.BACK)
const TILT_RAD := 0.7
## Godot Physics lets a limit give way at 300 N m unless it is told. Jolt's is 0, for no limit.
const STRENGTH := PhysicsServer3D.G6DOF_JOINT_ANGULAR_FORCE_LIMIT
const STOP_NM := 1e7

var _joint := PhysicsServer3D.joint_create()


func _init(car: GriplineCar3D, trailer: GriplineCar3D) -> void:
	var hitch: Dictionary = car.description.hitch
	PhysicsServer3D.joint_make_generic_6dof(
		_joint,
		car.get_rid(),
		Transform3D(AXES, car.center_of_mass + hitch.position),
		trailer.get_rid(),
		Transform3D(AXES, trailer.center_of_mass + trailer.description.coupling.position)
	)
	var limits := Vector3(hitch.swing_rad, TILT_RAD, TILT_RAD if hitch.kind == "ball" else 0.0)
	for axis: Vector3.Axis in [Vector3.AXIS_X, Vector3.AXIS_Y, Vector3.AXIS_Z]:
		_enable(axis, PhysicsServer3D.G6DOF_JOINT_FLAG_ENABLE_LINEAR_LIMIT)
		_enable(axis, PhysicsServer3D.G6DOF_JOINT_FLAG_ENABLE_ANGULAR_LIMIT)
		_limit(axis, PhysicsServer3D.G6DOF_JOINT_LINEAR_LOWER_LIMIT, 0.0)
		_limit(axis, PhysicsServer3D.G6DOF_JOINT_LINEAR_UPPER_LIMIT, 0.0)
		_limit(axis, PhysicsServer3D.G6DOF_JOINT_ANGULAR_LOWER_LIMIT, -limits[axis])
		_limit(axis, PhysicsServer3D.G6DOF_JOINT_ANGULAR_UPPER_LIMIT, limits[axis])
		if PhysicsServer3D.generic_6dof_joint_get_param(_joint, axis, STRENGTH) > 0.0:
			_limit(axis, STRENGTH, STOP_NM)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		PhysicsServer3D.free_rid(_joint)


func _enable(axis: Vector3.Axis, flag: PhysicsServer3D.G6DOFJointAxisFlag) -> void:
	PhysicsServer3D.generic_6dof_joint_set_flag(_joint, axis, flag, true)


func _limit(axis: Vector3.Axis, limit: PhysicsServer3D.G6DOFJointAxisParam, value: float) -> void:
	PhysicsServer3D.generic_6dof_joint_set_param(_joint, axis, limit, value)
