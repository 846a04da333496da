@tool
extends "body.gd"
## A trailer: a box over its wheels, or a caravan with windows and a drawbar.

const GLASS := Color(0.08, 0.12, 0.17)


## [param coupling] is from the middle of the bodywork, at the height of the road.
func _init(size: Vector3, axles: PackedVector3Array, paint: Material, coupling: Vector3) -> void:
	super(size, axles, paint)
	var floor_up := (coupling.y + 0.02) / size.y
	var has_drawbar := coupling.z < -0.5 * size.z
	var shares := Vector3(0.98, 1.0 - floor_up, 1.0)
	_skin(_add_block(shares, _point(0.0, 0.5 + 0.5 * floor_up, 0.5), paint))
	if has_drawbar:
		_add_tubes([coupling, _point(0.25, floor_up, 0.05)], 0.035, _steel)
		var glass := Primitives.material(GLASS, 0.1)
		_add_block(Vector3(0.7, 0.22, 1.005), _point(0.0, 0.66, 0.5), glass)
		for back: float in [0.22, 0.75]:
			_add_block(Vector3(0.99, 0.2, 0.24), _point(0.0, 0.66, back), glass)
	else:
		_add_block(Vector3(0.4, 0.08, 0.7), _point(0.0, floor_up - 0.04, 0.64), _trim)
	for across: float in [-0.38, 0.38]:
		_add_block(Vector3(0.16, 0.04, 0.01), _point(across, floor_up + 0.05, 1.0), _tail_lamp)
	_add_hazard_lamps(_point(0.38, floor_up + 0.12, 1.0))
