@tool
extends "body.gd"
## A tank: a hull between two tracks, a turret and a gun. The tracks' links move with the wheels.

const LINKS := 44

var _links: Array[MultiMesh] = []
## How far each track has run, in links.
var _run := Vector2.ZERO
var _loop := Curve3D.new()


func _init(size: Vector3, axles: PackedVector3Array, paint: Material) -> void:
	super(size, axles, paint)
	var deck: Array[Vector4] = [Vector4(0.0, 0.48, 0.42, 0.46), Vector4(0.16, 0.5, 0.4, 0.64)]
	_skin(_add_pod(deck + ([Vector4(1.0, 0.5, 0.4, 0.62)] as Array[Vector4]), paint))
	_add_block(Vector3(0.6, 0.26, 0.86), _point(0.0, 0.3, 0.5), paint)
	_add_pod(
		[Vector4(0.3, 0.2, 0.62, 0.86), Vector4(0.5, 0.33, 0.62, 0.98), Vector4(0.76, 0.28, 0.62, 0.94)],
		paint
	)
	_add_tubes([_point(0.0, 0.78, 0.32), _point(0.0, 0.8, -0.12)], 0.025 * size.x, _trim)
	_add_block(Vector3(0.7, 0.03, 0.01), _point(0.0, 0.52, 1.0), _tail_lamp)
	_add_hazard_lamps(_point(0.4, 0.52, 1.0))
	var radius_m := axles[0].y
	var ends := Vector2(axles[0].x - 0.4 * radius_m, axles[-1].x + 0.4 * radius_m)
	var raised := ends + Vector2(-1.6, 1.6) * radius_m
	for corner: Vector2 in [
		Vector2(ends.x, 0.05), Vector2(ends.y, 0.05), Vector2(raised.y, 1.5), Vector2(ends.y, 2.3),
		Vector2(ends.x, 2.3), Vector2(raised.x, 1.5), Vector2(ends.x, 0.05)
	]:
		_loop.add_point(Vector3(0.0, corner.y * radius_m, corner.x))
	for side: float in [-1.0, 1.0]:
		var track := MultiMeshInstance3D.new()
		track.multimesh = MultiMesh.new()
		track.multimesh.transform_format = MultiMesh.TRANSFORM_3D
		var link := Vector3(1.15 * axles[0].z, 0.14 * radius_m, 0.8 * _loop.get_baked_length() / LINKS)
		track.multimesh.mesh = Primitives.box(link)
		track.multimesh.instance_count = LINKS
		track.material_override = _trim
		track.position.x = side * (0.5 * size.x - 0.55 * axles[0].z)
		add_child(track)
		_links.append(track.multimesh)
		_lay(_links.size() - 1)


func show_wheels(car: Node3D) -> void:
	for side: int in 2:
		var spin_radps: float = car.wheel_output(side, GriplineSlots.WHEEL_OUTPUT_SPIN_RADPS)
		if spin_radps != 0.0:
			var run_m := spin_radps * _axles[0].y * get_physics_process_delta_time()
			_run[side] = fposmod(_run[side] + run_m * LINKS / _loop.get_baked_length(), 1.0)
			_lay(side)


func _lay(side: int) -> void:
	var pitch_m := _loop.get_baked_length() / LINKS
	for index: int in LINKS:
		var from := _loop.sample_baked(fposmod(index + _run[side] - 0.5, LINKS) * pitch_m)
		var to := _loop.sample_baked(fposmod(index + _run[side] + 0.5, LINKS) * pitch_m)
		var turn := Basis(Vector3.RIGHT, atan2(from.y - to.y, to.z - from.z))
		_links[side].set_instance_transform(index, Transform3D(turn, from.lerp(to, 0.5)))
