extends RigidBody3D
## A part that has fallen off a [GriplineCar3D].
##
## It is on no layer. So cars shove it and feel nothing, and no wheel stands on it.

const DAMPING := Vector2(0.3, 1.0)

var _car: RigidBody3D
## It starts inside its car, and meets that only after this time.
var _loose_s: float


func _init(car: GriplineCar3D, code: int, is_wheel: bool) -> void:
	var part: Dictionary = car.description.parts[code]
	var thrown := car.sim.throw_part(code)
	_car = car
	_loose_s = thrown[GriplineSlots.THROW_OUTPUT_LOOSE_S]
	top_level = true
	mass = part.mass_kg
	linear_damp = DAMPING.x
	angular_damp = DAMPING.y
	continuous_cd = true
	collision_layer = 0
	collision_mask = car.collision_mask | car.collision_layer | car.ground_mask
	add_collision_exception_with(car)
	add_child(_collider(part.size_m, is_wheel))
	basis = car.global_basis
	position = GriplineVectors.read(thrown, GriplineSlots.THROW_OUTPUT_POSITION_X)
	linear_velocity = GriplineVectors.read(thrown, GriplineSlots.THROW_OUTPUT_VELOCITY_X)
	angular_velocity = GriplineVectors.read(thrown, GriplineSlots.THROW_OUTPUT_ANGULAR_VELOCITY_X)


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
