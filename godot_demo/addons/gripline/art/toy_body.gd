@tool
extends "body.gd"
## A radio-controlled car: a shell on a plate, with a wing and an aerial.


func _init(size: Vector3, axles: PackedVector3Array, paint: Material) -> void:
	super(size, axles, paint)
	_add_block(Vector3(0.5, 0.05, 0.9), _point(0.0, 0.24, 0.5), _trim)
	var shell: Array[Vector4] = [
		Vector4(0.05, 0.1, 0.26, 0.36), Vector4(0.35, 0.28, 0.26, 0.55),
		Vector4(0.55, 0.28, 0.26, 0.85), Vector4(0.85, 0.18, 0.26, 0.55)
	]
	_add_pod(shell, paint)
	_add_block(Vector3(0.66, 0.04, 0.14), _point(0.0, 0.95, 0.93), paint)
	_add_block(Vector3(0.2, 0.4, 0.02), _point(0.0, 0.74, 0.88), _trim)
	_add_block(Vector3(0.012, 1.4, 0.008), _point(0.18, 1.2, 0.7), _steel)
