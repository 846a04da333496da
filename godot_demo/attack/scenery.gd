extends Node3D
## What is only to be looked at round a course: its tints, its piers and the country below.

const Finishes := preload("res://addons/gripline/art/finishes.gd")
const Fixtures := preload("res://addons/gripline/stage/fixtures.gd")
const Primitives := preload("res://addons/gripline/art/primitives.gd")
const Skyline := preload("../rally/skyline.gd")

## Under the lowest of the course. A car that falls is put back just before it gets there.
const DEPTH_M := 11.0
const HORIZON_M := 3000.0
const FIELD: Array = [Color("6b9440"), Color("58843a"), Finishes.Pattern.BLOTCHES, 22.0, 0.0]
const ICE := {&"colour": Color("8fadbf"), &"fleck": Color("9fbac9")}
const TARMAC := {&"colour": Color("565f72"), &"fleck": Color("4f576a")}
## A pier is tried for this often, needs this much road all round it, and has this much to itself.
const SEARCH_M := 3.0
const EAVES_M := 3.6
const SPAN_M := 26.0
const PIER_M := 0.9
const TREES := 1500
const TREE_M := Vector2(6.0, 10.5)
const WOODS_M := 220.0

var _contest: GriplineMatch3D
var _bounds: AABB


func _init(contest: GriplineMatch3D, climate: Dictionary) -> void:
	var course := contest.venue as GriplineCourse3D
	_contest = contest
	_bounds = course.mesh.get_aabb()
	_bounds = _bounds.expand(_bounds.position + Vector3.DOWN * DEPTH_M)
	_paint(course.finishes.get("tarmac"), TARMAC)
	_paint(course.finishes.get("ice"), ICE)
	_add_field()
	_add_piers()
	_add_woods()
	add_child(Skyline.new(climate))


func _paint(finish: ShaderMaterial, parameters: Dictionary) -> void:
	for parameter: StringName in parameters if finish else {}:
		finish.set_shader_parameter(parameter, parameters[parameter])


func _add_field() -> void:
	var plane := PlaneMesh.new()
	plane.size = Vector2.ONE * 2.0 * HORIZON_M
	plane.subdivide_width = 40
	plane.subdivide_depth = 40
	var field := Primitives.add(self, plane, Finishes.with_look(FIELD), _bounds.position)
	field.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF


func _add_piers() -> void:
	var feet: Array[Vector3] = []
	var finish := Primitives.material(Color("b9b6ad"), 0.9)
	var column := Primitives.cylinder(PIER_M, 1.0)
	for x: int in _bounds.size.x / SEARCH_M:
		for z: int in _bounds.size.z / SEARCH_M:
			var foot := _bounds.position + Vector3(x, 0.0, z) * SEARCH_M
			var is_near := func(other: Vector3) -> bool: return other.distance_to(foot) < SPAN_M
			if is_inf(_headroom_m(foot)) or feet.any(is_near) or _round(foot, EAVES_M).has(INF):
				continue
			feet.append(foot)
			var height_m: float = _round(foot, PIER_M).min() - 0.1
			Primitives.add(self, column, finish, foot + Vector3.UP * 0.5 * height_m).scale.y = height_m


func _add_woods() -> void:
	var woods := Fixtures.new("grass")
	var random := RandomNumberGenerator.new()
	random.seed = 1
	var copses := FastNoiseLite.new()
	var land := _bounds.grow(WOODS_M)
	for _tree: int in 2 * TREES:
		var foot := land.position + land.size * Vector3(random.randf(), 0.0, random.randf())
		foot.y = _bounds.position.y
		if copses.get_noise_3dv(foot) > 0.0:
			woods.scatter("Tree", foot, random.randf_range(TREE_M.x, TREE_M.y))
	woods.commit()
	add_child(woods)


## The headroom at eight points of a circle.
func _round(middle: Vector3, radius_m: float) -> Array[float]:
	var heights_m: Array[float] = []
	for step: int in 8:
		var out := Vector3.RIGHT.rotated(Vector3.UP, TAU * step / 8.0)
		heights_m.append(_headroom_m(middle + out * radius_m))
	return heights_m


## From a point of the field up to the course, or INF under open sky.
func _headroom_m(foot: Vector3) -> float:
	var hit := _contest.cast_ray(foot, foot + Vector3.UP * (_bounds.size.y + 1.0), false)
	return hit.position.y - foot.y if hit else INF
