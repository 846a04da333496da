extends Node3D
## Scenery for any circuit: trees, terraces, a skyline, and a gantry with the start lights.

const Primitives := preload("res://addons/gripline/art/primitives.gd")
const Skyline := preload("../rally/skyline.gd")
const Terraces := preload("../ground/terraces.gd")
const Wood := preload("../ground/wood.gd")

const TREES_PER_M := 0.7
## From the centre line: the nearest and the furthest.
const TREE_BELT_M := Vector2(32.0, 150.0)
const ROUTE_SPACING_M := 10.0
## The ground is looked for this far above and below the start line, and a trunk goes into it.
const SEARCH_M := 2000.0
const ROOT_M := 0.3
const HILLS := {"haze": Color(0.74, 0.82, 0.9), "skyline": Color("4d6f6a"), "peaks_m": 210.0}
## Along the road from the start line, the first and the last; and from the wall to their back.
const TERRACES_M := Vector2i(-50, 100)
const TERRACE_GAP_M := 2.0
const TERRACE_BASE_M := 0.6
const TERRACE_BACK_M := 10.0
const BEAM := Vector2(1.5, 0.6)
const BEAM_HEIGHT_M := 6.5
const POST_M := 0.5
const STEEL := Color(0.1, 0.13, 0.2)
const LAMPS := 3
const DARK := Color(0.12, 0.05, 0.05)

## The foot of each.
var trees := PackedVector3Array()

var _race: GriplineMatch3D
var _start: Vector3
var _lamps: Array[StandardMaterial3D] = []


func _init(race: GriplineMatch3D) -> void:
	_race = race
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	var route := GriplineRoute.new()
	var ends: Array[Vector3] = []
	for strip: GriplineStrip in GriplineStrip.all_of(race.source):
		if strip.kind == GriplineSlots.STRIP_KIND_CENTRE_LINE:
			route.along(strip.left, true, ROUTE_SPACING_M)
			_start = strip.left[0]
		elif strip.kind == GriplineSlots.STRIP_KIND_RUN_OFF:
			ends.append_array([strip.left[0], strip.right[0]])
	var leftward := Vector3.UP.cross(route.direction_at(0.0))
	ends.sort_custom(func(a: Vector3, b: Vector3) -> bool: return a.dot(leftward) > b.dot(leftward))
	_plant(route)
	_add_terraces(route, (_start - ends[-1]).dot(leftward))
	_add_gantry(ends[0], ends[-1])
	add_child(Skyline.new(HILLS))


## One more lamp is red each second, and all are green at the start.
func _process(_delta: float) -> void:
	var time_s := _race.state[GriplineSlots.STATE_OUTPUT_TIME_S]
	for index: int in LAMPS:
		var waiting := Color.RED if time_s >= index - LAMPS else DARK
		_lamps[index].albedo_color = waiting if time_s < 0.0 else Color.GREEN


## The highest ground under a point of the map. Past the land's edge it is not finite.
func _on_ground(point: Vector3) -> Vector3:
	var middle := Vector3(point.x, _start.y, point.z)
	var hit := _race.cast_ray(middle + Vector3.UP * SEARCH_M, middle - Vector3.UP * SEARCH_M, false)
	return hit.get("position", Vector3.INF)


## They end where another part of the circuit comes too near. They stand as high as the wall's foot.
func _add_terraces(route: GriplineRoute, wall_m: float) -> void:
	var line := PackedVector3Array()
	for along_m: int in range(TERRACES_M.x, TERRACES_M.y, int(ROUTE_SPACING_M)):
		var at_m := fposmod(along_m, route.get_length_m())
		var back := route.point_at(at_m, -wall_m - TERRACE_BACK_M)
		if absf(route.nearest(back).offset_m) < wall_m + 0.5 * TERRACE_BACK_M:
			break
		var inside := _on_ground(route.point_at(at_m, POST_M - wall_m))
		if inside.is_finite():
			line.append(route.point_at(at_m, -wall_m) + Vector3.UP * inside.y)
	if line.size() > 1:
		add_child(Terraces.new(line, TERRACE_GAP_M, TERRACE_BASE_M))


func _plant(route: GriplineRoute) -> void:
	var random := RandomNumberGenerator.new()
	random.seed = 1
	for _tree: int in roundi(TREES_PER_M * route.get_length_m()):
		var out_m := lerpf(TREE_BELT_M.x, TREE_BELT_M.y, random.randf() ** 2.0)
		var side := signf(random.randf() - 0.5)
		var foot := route.point_at(random.randf() * route.get_length_m(), side * out_m)
		if foot.distance_to(route.point_at(route.nearest(foot).distance_m, 0.0)) > TREE_BELT_M.x:
			foot = _on_ground(foot) + Vector3.DOWN * ROOT_M
			if foot.is_finite():
				trees.append(foot)
	add_child(Wood.new(trees))


## Its posts stand behind the walls.
func _add_gantry(left: Vector3, right: Vector3) -> void:
	var steel := Primitives.material(STEEL, 0.6)
	var span_m := (right - left).slide(Vector3.UP).length() + 3.0 * POST_M
	var post_m := BEAM_HEIGHT_M + absf(right.y - left.y) + Terraces.FOOTING_M
	var beam := Primitives.add(self, Primitives.box(Vector3(span_m, BEAM.x, BEAM.y)), steel)
	beam.basis = Basis.looking_at(Vector3.UP.cross(right - left))
	beam.position = left.lerp(right, 0.5) + Vector3.UP * BEAM_HEIGHT_M
	beam.position.y += 0.5 * absf(right.y - left.y)
	var post := Primitives.box(Vector3(POST_M, post_m, POST_M))
	for side: float in [-0.5, 0.5]:
		Primitives.add(beam, post, steel, Vector3(side * (span_m - POST_M), -0.5 * post_m, 0))
		var words := Label3D.new()
		words.text = "GRIPLINE"
		words.font_size = 96
		words.pixel_size = 0.011
		words.position = Vector3(0.5 * side * span_m, 0.0, BEAM.y)
		beam.add_child(words)
	for index: int in LAMPS:
		_lamps.append(Primitives.material(DARK, 1.0))
		_lamps[index].shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
		var at := Vector3((index - 0.5 * (LAMPS - 1)) * BEAM.x, 0.0, 0.5 * BEAM.y)
		var lamp := Primitives.add(beam, Primitives.cylinder(0.35 * BEAM.x, 0.2), _lamps[index], at)
		lamp.rotate_x(PI / 2.0)
