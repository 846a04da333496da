@tool
extends "body.gd"
## A motorcycle or a three-wheeler, with its rider. The fork turns with the front wheel.

const TUBE_M := 0.022

var _fork := Node3D.new()
var _axis: Vector3


func _init(size: Vector3, axles: PackedVector3Array, paint: Material, axis: Vector3) -> void:
	super(size, axles, paint)
	_axis = axis
	var front := axles[0]
	var rear := axles[-1]
	var hub := Vector3(0.0, front.y, front.x)
	var head := hub + axis * 2.3 * front.y
	var hips := Vector3(0.0, 2.7 * rear.y, lerpf(head.z, rear.x, 0.68))
	var middle := Vector3(0.0, 1.4 * rear.y, lerpf(head.z, rear.x, 0.35))
	Primitives.add(self, Primitives.box(Vector3(0.34, 0.4, 0.5)), _steel, middle)
	var tank := Primitives.box(Vector3(0.3, 0.22, hips.z - head.z - 0.2), GRAIN_M)
	Primitives.add(self, tank, paint, head.lerp(hips, 0.42) + Vector3.DOWN * 0.05)
	Primitives.add(self, Primitives.box(Vector3(0.26, 0.08, 0.5)), _trim, hips + Vector3.DOWN * 0.04)
	var tail := Vector3(0.0, hips.y, rear.x + 0.1)
	var fairing := Primitives.box(Vector3(0.2, 0.1, tail.z - hips.z))
	Primitives.add(self, fairing, paint, tail.lerp(hips, 0.5) + Vector3.BACK * 0.2)
	_add_tubes([head, middle, tail], 1.5 * TUBE_M, _trim)
	var tail_lamp := Primitives.box(Vector3(0.14, 0.06, 0.03))
	Primitives.add(self, tail_lamp, _tail_lamp, tail + Vector3.BACK * 0.2)
	_add_hazard_lamps(tail + Vector3(0.15, 0.0, 0.15))
	var beside := Vector3.RIGHT * (0.5 * rear.z + TUBE_M)
	_add_tubes([middle + beside, Vector3(0.0, rear.y, rear.x) + beside], 1.5 * TUBE_M, _trim)
	if size.x > 1.2:
		var deck := Primitives.box(Vector3(size.x - 2.4 * rear.z, 0.4, 0.8), GRAIN_M)
		Primitives.add(self, deck, paint, Vector3(0.0, 1.5 * rear.y, rear.x))
	_add_rider(hips, head + Vector3(0.3, 0.08, 0.08))
	_add_fork(hub, head, 0.5 * front.z + TUBE_M)


func show_wheels(car: Node3D) -> void:
	var steer_rad: float = car.wheel_output(0, GriplineSlots.WHEEL_OUTPUT_STEER_RAD)
	_fork.basis = Basis(_axis, -steer_rad / _axis.y)


func _add_fork(hub: Vector3, head: Vector3, half_width_m: float) -> void:
	var count := get_child_count()
	var beside := Vector3.RIGHT * half_width_m
	_add_tubes([hub + beside, head + beside, head + Vector3(0.33, 0.08, 0.08)], TUBE_M, _steel)
	var lamp := Primitives.box(Vector3(0.18, 0.16, 0.1))
	Primitives.add(self, lamp, _head_lamp, head + Vector3(0.0, -0.1, -0.14))
	_fork.position = head
	for part: Node3D in get_children().slice(count):
		part.position -= head
		part.reparent(_fork, false)
	add_child(_fork)


func _add_rider(hips: Vector3, hand: Vector3) -> void:
	var overalls := Primitives.material(OVERALLS, 0.9)
	var shoulders := hips + Vector3(0.0, 0.42, -0.26)
	var chest := Primitives.box(Vector3(0.34, 0.52, 0.2))
	Primitives.add(self, chest, overalls, hips.lerp(shoulders, 0.55)).rotate_x(-0.55)
	var helmet := SphereMesh.new()
	helmet.radius = 0.13
	helmet.height = 2.0 * helmet.radius
	var white := Primitives.material(Color.WHITE, 0.25)
	Primitives.add(self, helmet, white, shoulders + Vector3(0.0, 0.15, -0.07))
	_add_tubes([shoulders + Vector3.RIGHT * 0.19, hand], 0.04, overalls)
	var knee := hips + Vector3(0.21, -0.1, -0.36)
	_add_tubes([hips + Vector3.RIGHT * 0.1, knee, hips + Vector3(0.2, -0.42, -0.08)], 0.06, overalls)
