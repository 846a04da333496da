@tool
extends GriplineDents3D
## What every kind of bodywork shares: the car's box, the finishes, and blocks and tubes.
##
## Its origin is the car's footprint. Shapes are given in shares of the box: across from the centre
## line, up from the road, and back from the nose.

const Loft := preload("loft.gd")
const Primitives := preload("primitives.gd")

const TRIM := Color(0.05, 0.05, 0.06)
const STEEL := Color(0.62, 0.64, 0.68)
const HEAD_LAMP := Color(1.0, 0.97, 0.85)
const TAIL_LAMP := Color(0.45, 0.02, 0.02)
const HAZARD_LAMP := Color(1.0, 0.6, 0.0)
const OVERALLS := Color(0.1, 0.16, 0.35)
## The meshes have a vertex about this often, to show dents.
const GRAIN_M := 0.15
## A corner reaches this far from its end, and a side's panel begins this far out and this far back.
const CORNER := 0.24
const SIDE := Vector2(0.3, 0.33)

var _size: Vector3
## The distance behind the footprint, the radius and the width of each axle's wheels, in metres.
var _axles: PackedVector3Array
var _paint: Material
var _trim := Primitives.material(TRIM, 0.8)
var _steel := Primitives.material(STEEL, 0.45, 0.3)
var _head_lamp := Primitives.material(HEAD_LAMP, 0.2)
var _tail_lamp := Primitives.material(TAIL_LAMP, 0.3)
var _hazard_lamps := Node3D.new()
## What loses its share of a lost panel, and its mesh when whole.
var _skins: Dictionary[MeshInstance3D, Mesh] = {}
var _lost: Array[int] = []


func _init(size: Vector3, axles: PackedVector3Array, paint: Material) -> void:
	_size = size
	_axles = axles
	_paint = paint
	_tail_lamp.emission_enabled = true
	_hazard_lamps.hide()
	add_child(_hazard_lamps)


func show_braking(brake: float) -> void:
	_tail_lamp.emission = Color.RED * (0.35 + brake)


## Moves whatever goes with the wheels.
func show_wheels(_car: Node3D) -> void:
	pass


func show_hazard(is_lit: bool) -> void:
	_hazard_lamps.visible = is_lit


## Leaves out the bodywork of these parts.
func show_lost(parts: Array) -> void:
	if parts == _lost:
		return
	_lost.assign(parts)
	for skin: MeshInstance3D in _skins:
		skin.mesh = _cut(_skins[skin], skin.transform) if parts else _skins[skin]
	refresh()


## The part that a point of the skin belongs to, or -1. [param at] is across, up and back.
func _part_at(at: Vector3) -> int:
	var right := int(at.x > 0.0)
	if at.z < CORNER:
		return GriplineSlots.PART_FRONT_LEFT + right
	if at.z > 1.0 - CORNER:
		return GriplineSlots.PART_REAR_LEFT + right
	var is_side := absf(at.x) > SIDE.x and at.z > SIDE.y and at.z < 1.0 - SIDE.y
	return GriplineSlots.PART_LEFT_SIDE + right if is_side else -1


## What is left of a mesh, or null.
func _cut(whole: Mesh, place: Transform3D) -> Mesh:
	var arrays := whole.surface_get_arrays(0)
	var to_shares := Transform3D(Basis.from_scale(_size.inverse()), Vector3.BACK * 0.5) * place
	var points: PackedVector3Array = to_shares * arrays[Mesh.ARRAY_VERTEX]
	var all: PackedInt32Array = arrays[Mesh.ARRAY_INDEX]
	var kept := PackedInt32Array()
	for first: int in range(0, all.size(), 3):
		var corners := AABB(points[all[first]], Vector3.ZERO).expand(points[all[first + 1]])
		# Both halves of a quad have one middle, so the cut has no teeth.
		if not _part_at(corners.expand(points[all[first + 2]]).get_center()) in _lost:
			kept.append_array(all.slice(first, first + 3))
	if kept.is_empty():
		return null
	arrays[Mesh.ARRAY_INDEX] = kept
	var left := ArrayMesh.new()
	left.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	return left


## Makes it part of the panels that can come off.
func _skin(instance: MeshInstance3D) -> void:
	_skins[instance] = instance.mesh


func _add_loft(sections: Array[PackedVector3Array], finish: Material) -> MeshInstance3D:
	var make := func() -> Mesh: return Loft.new(sections, GRAIN_M).to_mesh()
	return Primitives.add(self, Primitives.shared(sections, make), finish)


## One each side. They are seen only while lit.
func _add_hazard_lamps(at: Vector3) -> void:
	const SIZE := Vector3(0.26, 0.17, 0.12)
	var glow := Primitives.material(HAZARD_LAMP, 1.0)
	glow.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	for mirror: Vector3 in [Vector3.ONE, Vector3(-1.0, 1.0, 1.0)]:
		Primitives.add(_hazard_lamps, Primitives.box(SIZE), glow, at * mirror)


func _add_block(shares: Vector3, at: Vector3, finish: Material) -> MeshInstance3D:
	return Primitives.add(self, Primitives.box(shares * _size, GRAIN_M), finish, at)


## A tube through some points, and its mirror image.
func _add_tubes(points: Array[Vector3], radius_m: float, finish: Material) -> void:
	for mirror: Vector3 in [Vector3.ONE, Vector3(-1.0, 1.0, 1.0)]:
		for index: int in points.size() - 1:
			var from := points[index] * mirror
			var to := points[index + 1] * mirror
			var pipe := Primitives.cylinder(radius_m, from.distance_to(to) + radius_m)
			pipe.radial_segments = 10
			pipe.rings = floori(pipe.height / GRAIN_M)
			var tube := Primitives.add(self, pipe, finish, from.lerp(to, 0.5))
			tube.quaternion = Quaternion(Vector3.UP, from.direction_to(to))


## A tapering box. Each station is a distance back, a half width, a bottom and a top.
func _add_pod(stations: Array[Vector4], finish: Material) -> MeshInstance3D:
	const TUMBLEHOME := 0.8
	var sections: Array[PackedVector3Array] = []
	for at: Vector4 in stations:
		sections.append(_section(at.x, [Vector2(at.y, at.z), Vector2(TUMBLEHOME * at.y, at.w)]))
	return _add_loft(sections, finish)


## A person is the same size in any car, so these lengths are in metres.
func _add_driver(hips: Vector3) -> void:
	var overalls := Primitives.material(OVERALLS, 0.9)
	var helmet := SphereMesh.new()
	helmet.radius = 0.13
	helmet.height = 2.0 * helmet.radius
	var head := hips + Vector3(0.0, 0.6, 0.06)
	Primitives.add(self, helmet, Primitives.material(Color.WHITE, 0.25), head)
	Primitives.add(
		self, Primitives.box(Vector3(0.2, 0.07, 0.1)), _trim, head + Vector3(0, 0, -0.09)
	)
	var chest := hips + Vector3(0.0, 0.23, 0.04)
	Primitives.add(self, Primitives.box(Vector3(0.36, 0.46, 0.2)), overalls, chest).rotate_x(0.2)
	var seat := hips + Vector3(0.0, 0.14, 0.15)
	Primitives.add(self, Primitives.box(Vector3(0.4, 0.36, 0.05)), _trim, seat).rotate_x(0.2)
	var hand := hips + Vector3(0.13, 0.33, -0.42)
	_add_tubes(
		[hips + Vector3(0.2, 0.41, 0.06), hips + Vector3(0.24, 0.27, -0.17), hand], 0.04, overalls
	)
	_add_tubes([hand, hand * Vector3(0.0, 1.0, 1.0), hips + Vector3(0.0, 0.05, -0.7)], 0.02, _trim)
	var knee := hips + Vector3(0.14, 0.17, -0.4)
	_add_tubes(
		[hips + Vector3(0.1, 0.05, 0.0), knee, hips + Vector3(0.1, 0.05, -0.8)], 0.06, overalls
	)


## A whole section from its right half, which runs from the bottom up.
func _section(back: float, half: Array[Vector2]) -> PackedVector3Array:
	var points := PackedVector3Array()
	for index: int in half.size():
		points.insert(index, _point(half[index].x, half[index].y, back))
		points.insert(index, _point(-half[index].x, half[index].y, back))
	return points


func _point(across: float, up: float, back: float) -> Vector3:
	return _size * Vector3(across, up, back - 0.5)
