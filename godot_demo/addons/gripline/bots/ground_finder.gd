extends RefCounted
## Finds the ground near a path, which is seldom drawn exactly on it. It sees through cars.

const Traffic := preload("traffic.gd")

const ABOVE_M := 2.0
const BELOW_M := 5.0

var _car: GriplineCar3D
var _space: PhysicsDirectSpaceState3D
var _query := PhysicsRayQueryParameters3D.new()


func _init(car: GriplineCar3D) -> void:
	_car = car
	_space = car.get_world_3d().direct_space_state
	_query.collision_mask = car.ground_mask
	var cars: Array[RID] = []
	for other: GriplineCar3D in car.get_tree().get_nodes_in_group(Traffic.CARS):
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
