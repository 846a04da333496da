@tool
extends "body.gd"
## The tractor of an articulated lorry: a cab over the front axle, and a frame with a fifth wheel.

const GLASS := Color(0.08, 0.12, 0.17)


## [param hitch] is from the footprint.
func _init(size: Vector3, axles: PackedVector3Array, paint: Material, hitch: Vector3) -> void:
	super(size, axles, paint)
	_skin(_add_block(Vector3(1.0, 0.66, 0.36), _point(0.0, 0.64, 0.18), paint))
	_skin(_add_block(Vector3(1.0, 0.2, 0.1), _point(0.0, 0.21, 0.05), paint))
	var glass := Primitives.material(GLASS, 0.1)
	_add_block(Vector3(0.9, 0.2, 0.01), _point(0.0, 0.7, 0.0), glass)
	_add_block(Vector3(1.01, 0.18, 0.14), _point(0.0, 0.69, 0.1), glass)
	_add_block(Vector3(0.6, 0.18, 0.01), _point(0.0, 0.42, 0.0), _trim)
	_add_block(Vector3(0.36, 0.08, 0.9), _point(0.0, 0.24, 0.54), _trim)
	_add_block(Vector3(0.94, 0.14, 0.2), _point(0.0, 0.19, 0.52), _steel)
	Primitives.add(self, Primitives.cylinder(0.18 * size.x, 0.1), _steel, hitch + Vector3.DOWN * 0.06)
	for across: float in [-0.38, 0.38]:
		_add_block(Vector3(0.16, 0.05, 0.01), _point(across, 0.24, 0.0), _head_lamp)
		_add_block(Vector3(0.16, 0.04, 0.01), _point(across, 0.24, 1.0), _tail_lamp)
	_add_hazard_lamps(_point(0.38, 0.3, 1.0))
