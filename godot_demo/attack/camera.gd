extends "../driving/chase_camera.gd"
## Follows a car through loops and along walls, with the road under it for its floor.
##
## Its axes trail the car's. So it has no pole to flip at, and in a loop it looks along the chord.

## How fast it turns with a car on the road, and comes upright in the air, against a chase camera.
const TURN_RATES := Vector2(1.6, 0.25)
const STAND_OFF_M := Vector3(0.0, 0.7, 0.8)
## It looks at a point this far over the roof.
const AIM_M := 0.5

var _axes := Quaternion.IDENTITY


func _follow(share: float) -> void:
	var own := car.global_basis.get_rotation_quaternion()
	if share == 1.0 or _is_on_the_road():
		_axes = _axes.slerp(own, 1.0 - pow(1.0 - share, TURN_RATES.x)).normalized()
	else:
		# It does not tumble with the car, but comes upright.
		var upright := (Quaternion(_axes * Vector3.UP, Vector3.UP) * _axes).normalized()
		_axes = _axes.slerp(upright, 1.0 - pow(1.0 - share, TURN_RATES.y)).normalized()
	var size: Vector3 = car.description.size_m
	var roof := Vector3.UP * (size.y + car.footprint().y as float)
	var offset := roof + Vector3.BACK * 0.5 * size.z + GAP_M + GAP_HEIGHTS * size.y + STAND_OFF_M
	var arm := _axes * offset
	_find_room(car.global_position, car.global_position + arm, share)
	var view := Basis.looking_at(roof + Vector3.UP * AIM_M - offset)
	global_transform = Transform3D(Basis(_axes) * view, car.global_position + arm * _room)
	_widen(share)


func _is_on_the_road() -> bool:
	var loaded := 0
	for wheel: int in car.description.wheels.size():
		loaded += int(car.wheel_output(wheel, GriplineSlots.WHEEL_OUTPUT_LOAD_N) > 0.0)
	return loaded >= 2
