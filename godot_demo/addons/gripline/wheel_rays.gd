class_name GriplineWheelRays
extends RefCounted
## Finds the ground under each wheel, and writes it into a step's inputs.

const NO_HIT_M := -1.0

var _origins: PackedVector3Array
var _lengths_m: PackedFloat32Array
var _query := PhysicsRayQueryParameters3D.new()
var _surfaces: GriplineSurfaceIds


func _init(own_body: RID, surfaces: GriplineSurfaceIds) -> void:
	_query.exclude = [own_body]
	_surfaces = surfaces


func fit(description: Dictionary) -> void:
	_surfaces.fit(description)
	_origins.clear()
	_lengths_m.clear()
	for wheel: Dictionary in description.wheels:
		_origins.append(wheel.ray_origin)
		_lengths_m.append(wheel.ray_length_m)


func count() -> int:
	return _origins.size()


## [param chassis] has its origin at the centre of mass.
func cast(
	space: PhysicsDirectSpaceState3D, chassis: Transform3D, mask: int, inputs: PackedFloat32Array
) -> void:
	_query.collision_mask = mask
	for wheel: int in count():
		var first := GriplineSlots.FIRST_WHEEL_INPUT + wheel * GriplineSlots.WHEEL_INPUT_STRIDE
		_query.from = chassis * _origins[wheel]
		_query.to = _query.from - chassis.basis.y * _lengths_m[wheel]
		var hit := space.intersect_ray(_query)
		if hit.is_empty():
			inputs[first + GriplineSlots.WHEEL_INPUT_DISTANCE_M] = NO_HIT_M
			inputs[first + GriplineSlots.WHEEL_INPUT_SURFACE] = GriplineSlots.SURFACE_TARMAC
			continue
		var point: Vector3 = hit.position
		var velocity := _velocity_at(hit.rid, point)
		inputs[first + GriplineSlots.WHEEL_INPUT_DISTANCE_M] = _query.from.distance_to(point)
		inputs[first + GriplineSlots.WHEEL_INPUT_SURFACE] = _surfaces.id_of(hit.collider)
		GriplineVectors.write(inputs, first + GriplineSlots.WHEEL_INPUT_NORMAL_X, hit.normal)
		GriplineVectors.write(inputs, first + GriplineSlots.WHEEL_INPUT_GROUND_VELOCITY_X, velocity)


## The server knows the velocity of every kind of body: a conveyor, a platform or a rigid body.
static func _velocity_at(body: RID, point: Vector3) -> Vector3:
	var ground := PhysicsServer3D.body_get_direct_state(body)
	if not ground:
		return Vector3.ZERO
	return ground.get_velocity_at_local_position(point - ground.transform.origin)
