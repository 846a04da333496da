extends Object
## Every car, obstacle and closed line, as a bot takes them.
## All the bots of a world share one list a tick.

const CARS := &"gripline_cars"
const OBSTACLES := &"gripline_obstacles"
const SIZE_META := &"gripline_size"
## Of a [CharacterBody3D] that gives none.
const PERSON_M := Vector3(0.8, 1.8, 0.8)

static var _records: PackedFloat32Array
static var _nodes: Array[Node3D] = []
static var _tick := -1
static var _world: RID


static func around(car: GriplineCar3D) -> PackedFloat32Array:
	var world := car.get_world_3d()
	if _tick != Engine.get_physics_frames() or _world != world.space:
		_tick = Engine.get_physics_frames()
		_world = world.space
		_records = PackedFloat32Array()
		_nodes.clear()
		for group: StringName in [CARS, OBSTACLES, GriplineStopLine3D.GROUP]:
			for node: Node in car.get_tree().get_nodes_in_group(group):
				var is_open: bool = node is GriplineStopLine3D and not node.is_closed
				if node is Node3D and node.get_world_3d() == world and not is_open:
					_nodes.append(node)
					_records.append_array(_record(node))
	return _records


## Its place in this tick's list, or -1.
static func index_of(node: Node3D) -> int:
	return _nodes.find(node)


static func _record(node: Node3D) -> PackedFloat32Array:
	var middle := node.global_position
	var size: Vector3 = node.get_meta(SIZE_META, Vector3.ZERO)
	var velocity := Vector3.ZERO
	if node is GriplineCar3D:
		middle = node.to_global(node.center_of_mass)
		size = node.description.size_m
	elif node is GriplineStopLine3D:
		size.x = node.width_m
	if node is RigidBody3D:
		velocity = node.linear_velocity
	elif node is CharacterBody3D:
		velocity = node.velocity
	if node is CharacterBody3D and not size:
		size = PERSON_M
	var tail := node.global_basis.z
	var record := PackedFloat32Array()
	record.resize(GriplineSlots.OBSTACLE_INPUT_STRIDE)
	GriplineVectors.write(record, GriplineSlots.OBSTACLE_INPUT_POSITION_X, middle)
	GriplineVectors.write(record, GriplineSlots.OBSTACLE_INPUT_VELOCITY_X, velocity)
	record[GriplineSlots.OBSTACLE_INPUT_HEADING_RAD] = atan2(tail.x, tail.z)
	record[GriplineSlots.OBSTACLE_INPUT_WIDTH_M] = size.x
	record[GriplineSlots.OBSTACLE_INPUT_LENGTH_M] = size.z
	record[GriplineSlots.OBSTACLE_INPUT_STOP_LINE] = float(node is GriplineStopLine3D)
	return record
