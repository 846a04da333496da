@tool
extends MeshInstance3D
## A tyre on a five-spoke rim, with its axle on X. It is one mesh, since each part would cost as
## much to move as the whole.

const Primitives := preload("primitives.gd")

const SPOKES := 5
const RUBBER := Color(0.06, 0.06, 0.07)
const ALLOY := Color(0.82, 0.84, 0.88)
const WELL := Color(0.14, 0.15, 0.17)
## The radius and the width of each disc, as shares of the tyre's. Each stands proud of the last.
const TREAD := Vector2(1.0, 0.86)
const SIDEWALL := Vector2(0.94, 1.0)
const RIM := Vector2(0.7, 1.02)
const RIM_WELL := Vector2(0.63, 1.04)
const HUB := Vector2(0.18, 1.1)
const SPOKE := Vector3(1.07, 0.66, 0.14)

var _surfaces: Dictionary[Material, SurfaceTool] = {}


func _init(radius_m: float, width_m: float, is_twin := false) -> void:
	mesh = Primitives.shared([radius_m, width_m, is_twin], _build.bind(radius_m, width_m, is_twin))


func _build(radius_m: float, width_m: float, is_twin: bool) -> Mesh:
	var size := Vector2(radius_m, width_m)
	var rubber := Primitives.material(RUBBER, 0.9)
	var alloy := Primitives.material(ALLOY, 0.4, 0.3)
	if is_twin:
		for side: float in [-1.0, 1.0]:
			_add_disc(TREAD * size * Vector2(1.0, 0.5), rubber, 0.26 * side * width_m)
	else:
		_add_disc(TREAD * size, rubber)
	_add_disc(SIDEWALL * size, rubber)
	_add_disc(RIM * size, alloy)
	_add_disc(RIM_WELL * size, Primitives.material(WELL, 0.7))
	_add_disc(HUB * size, alloy)
	var spoke := Primitives.box(SPOKE * Vector3(width_m, radius_m, radius_m))
	for index: int in SPOKES:
		var place := Transform3D(Basis.IDENTITY, Vector3.UP * 0.5 * spoke.size.y)
		_add(spoke, alloy, place.rotated(Vector3.RIGHT, TAU * index / SPOKES))
	var whole := ArrayMesh.new()
	for finish: Material in _surfaces:
		_surfaces[finish].set_material(finish)
		_surfaces[finish].commit(whole)
	_surfaces.clear()
	return whole


func _add_disc(size: Vector2, finish: Material, aside_m := 0.0) -> void:
	var place := Transform3D(Basis(Vector3.BACK, PI / 2.0), Vector3.RIGHT * aside_m)
	_add(Primitives.cylinder(size.x, size.y), finish, place)


func _add(part: Mesh, finish: Material, place: Transform3D) -> void:
	var surface: SurfaceTool = _surfaces.get_or_add(finish, SurfaceTool.new())
	surface.append_from(part, 0, place)
