extends RefCounted
## Finds the ground near a path, which is seldom drawn exactly on it. It sees through cars.

const CARS := &"gripline_cars"

const ABOVE_M := 2.0
const BELOW_M := 5.0
const WIDTH_META := &"gripline_width_m"
const ONE_WAY_META := &"gripline_one_way"

## The last streets that were read, and what for, since many drivers start in one tick.
static var _streets: Array[Dictionary] = []
static var _read_for := []

var _car: GriplineCar3D
var _space: PhysicsDirectSpaceState3D
var _query := PhysicsRayQueryParameters3D.new()


func _init(car: GriplineCar3D) -> void:
	_car = car
	_space = car.get_world_3d().direct_space_state
	_query.collision_mask = car.ground_mask
	var cars: Array[RID] = []
	for other: GriplineCar3D in car.get_tree().get_nodes_in_group(CARS):
		cars.append(other.get_rid())
	_query.exclude = cars


## As [method PhysicsDirectSpaceState3D.intersect_ray] gives it. Where there is none, it has a
## [code]position[/code] and a [code]normal[/code] that are level at the point itself.
func near(point: Vector3) -> Dictionary:
	_query.from = point + Vector3.UP * ABOVE_M
	_query.to = point + Vector3.DOWN * BELOW_M
	return _space.intersect_ray(_query).merged({"position": point, "normal": Vector3.UP})


## The [code]points[/code], [code]normals[/code] and [code]surfaces[/code] of the ground along it.
func under(path: Path3D) -> Dictionary:
	var points := GriplinePaths.points(path)
	var surfaces := PackedByteArray()
	var normals := PackedVector3Array()
	for index: int in points.size():
		var hit := near(points[index])
		points[index] = hit.position
		normals.append(hit.normal)
		surfaces.append(_car.surface_at(hit))
	return {"points": points, "normals": normals, "surfaces": surfaces}


## The same for every path under a node, with [param fields] for those that do not give their own.
func under_streets(root: Node3D, fields: Dictionary) -> Array[Dictionary]:
	var occasion := [root.get_instance_id(), Engine.get_physics_frames(), _car.ground_mask, fields]
	if occasion != _read_for:
		_read_for = occasion
		_streets = []
		for path: Path3D in root.find_children("*", "Path3D", true, false):
			var street := under(path)
			street.closed = GriplinePaths.is_closed(path)
			street.one_way = path.get_meta(ONE_WAY_META, false)
			street.width_m = path.get_meta(WIDTH_META, fields.width_m)
			_streets.append(street.merged(fields))
	return _streets
