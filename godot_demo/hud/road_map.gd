extends "instrument.gd"
## A road from above, with north up.

const ROAD := Color(0.42, 0.46, 0.54)

@export var contest: GriplineMatch3D

var _road: PackedVector2Array
var _to_map: Transform2D


func place_of(point: Vector3) -> Vector2:
	return _to_map * Vector2(point.x, point.z)


## Makes the road of the [param points] at these indices, as large as [param room] allows.
func _fit_road(points: PackedVector3Array, indices: Array, room: Rect2) -> void:
	var bounds := Rect2(points[0].x, points[0].z, 1.0, 1.0)
	_road.clear()
	for index: int in indices:
		_road.append(Vector2(points[index].x, points[index].z))
		bounds = bounds.expand(_road[-1])
	var zoom := Vector2.ONE * minf(room.size.x / bounds.size.x, room.size.y / bounds.size.y)
	_to_map = Transform2D(0.0, zoom, 0.0, room.get_center() - zoom * bounds.get_center())
	_road = _to_map * _road
