extends RigidBody3D
## A part that has fallen off a [GriplineCar3D].
##
## It is on no layer. So cars shove it and feel nothing, and no wheel stands on it.

## It leaves its car this fast, outwards and upwards, and turns this fast for each m/s.
const THROWN_MPS := 2.5
const TUMBLE_PER_M := 1.5
## It starts inside its car, and meets that only after this time.
const LOOSE_S := 0.7
const DAMPING := Vector2(0.3, 1.0)

var _car: RigidBody3D
var _loose_s := LOOSE_S


## [param part] is one of the [code]parts[/code] that [method PhysicsSim.describe] gives.
func _init(car: RigidBody3D, part: Dictionary, is_wheel: bool) -> void:
	_car = car
	top_level = true
	mass = part.mass_kg
	linear_damp = DAMPING.x
	angular_damp = DAMPING.y
	continuous_cd = true
	collision_layer = 0
	collision_mask = car.collision_mask | car.collision_layer | car.ground_mask
	add_collision_exception_with(car)
	add_child(_collider(part.size_m, is_wheel))
	transform = car.global_transform.translated_local(car.center_of_mass + part.position)
	var arm: Vector3 = car.global_basis * part.position
	var outwards := arm.slide(Vector3.UP).normalized() * THROWN_MPS
	var carried := car.linear_velocity + car.angular_velocity.cross(arm)
	linear_velocity = carried + outwards + Vector3.UP * THROWN_MPS
	angular_velocity = car.angular_velocity + Vector3.UP.cross(outwards) * TUMBLE_PER_M


func _ready() -> void:
	GriplineThreads.keep_to_main(self)


func _physics_process(delta: float) -> void:
	_loose_s -= delta
	if _loose_s <= 0.0:
		remove_collision_exception_with(_car)
		set_physics_process(false)


static func _collider(size_m: Vector3, is_wheel: bool) -> CollisionShape3D:
	var collider := CollisionShape3D.new()
	if is_wheel:
		collider.shape = CylinderShape3D.new()
		collider.shape.radius = 0.5 * size_m.y
		collider.shape.height = size_m.x
		collider.rotate_z(PI / 2.0)
	else:
		collider.shape = BoxShape3D.new()
		collider.shape.size = size_m
	return collider
