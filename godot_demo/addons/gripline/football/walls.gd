extends Node3D
## A pitch's boards, with glass above them, and its two goals. Each half is in its team's colour.

const Glow := preload("glow.gd")
const Primitives := preload("../art/primitives.gd")

## Their thickness and height.
const BOARDS_M := Vector2(0.5, 1.3)
const RAIL_M := 0.16
const GLASS_M := 3.2
const GOAL_HEIGHT_M := 5.0
const POST_M := 0.24
const NET_CELL_M := 0.6
## A goal fades out this near the camera, or its crossbar would hide the ball from a keeper.
const FADE_M := Vector2(8.0, 13.0)

var _half_length_m: float


## [param foot] goes anticlockwise from the back of a goal, and closes.
func _init(foot: PackedVector3Array, pitch: Dictionary) -> void:
	name = "Walls"
	_half_length_m = 0.5 * pitch.length_m
	var run := GriplineStrip.new()
	var points := _cut_at_halfway(foot)
	for index: int in points.size() - 1:
		if _is_in_goal(points[index]) or _is_in_goal(points[index + 1]):
			continue
		run.left.append(points[index])
		if points[index + 1].z == 0.0 or _is_in_goal(points[(index + 2) % points.size()]):
			run.left.append(points[index + 1])
			_add_boards(run, GriplineFootball.COLOURS[int(points[index].z + run.left[-1].z < 0.0)])
			run = GriplineStrip.new()
	for team: int in GriplineFootball.COLOURS.size():
		_add_goal(team, 0.5 * pitch.goal_width_m, pitch.goal_depth_m)


static func _cut_at_halfway(foot: PackedVector3Array) -> PackedVector3Array:
	var points := foot.slice(0, 1)
	for point: Vector3 in foot.slice(1):
		if point.z * points[-1].z < 0.0:
			points.append(Vector3(point.x, 0.0, 0.0))
		points.append(point)
	return points


func _is_in_goal(point: Vector3) -> bool:
	return absf(point.z) > _half_length_m + 1.0


func _add_boards(run: GriplineStrip, colour: Color) -> void:
	var panel := Primitives.material(colour.darkened(0.55), 0.5)
	panel.emission_enabled = true
	panel.emission = colour.darkened(0.7)
	var rail := Glow.flat(colour.lightened(0.25))
	var top := Vector2(0.0, BOARDS_M.y)
	var under_rail := Vector2(0.0, BOARDS_M.y - RAIL_M)
	Glow.add(self, run.beside(Vector2.ZERO, under_rail).to_mesh(), panel)
	Glow.add(self, run.beside(under_rail, top).to_mesh(), rail)
	Glow.add(self, run.beside(top, BOARDS_M).to_mesh(), rail)
	Glow.add(self, run.beside(BOARDS_M, Vector2(BOARDS_M.x, -0.1)).to_mesh(), panel)
	var glass: StandardMaterial3D = Glow.fading(Color(colour, 0.3), Vector2.ZERO, Vector2.RIGHT)
	glass.uv1_scale.x = 1.0 / GLASS_M
	Glow.add(self, run.beside(top, top + Vector2(0.0, GLASS_M)).to_mesh(), glass)


## It is built with its mouth at the origin and its back towards +Z.
func _add_goal(team: int, half_width_m: float, depth_m: float) -> void:
	var colour := GriplineFootball.COLOURS[team]
	var goal := Node3D.new()
	goal.name = GriplineFootball.NAMES[team] + "Goal"
	goal.rotation.y = PI * team
	goal.position = goal.basis.z * _half_length_m
	add_child(goal)
	var out_m := half_width_m + POST_M
	var feet: PackedVector3Array = [
		Vector3(-out_m, 0.0, POST_M),
		Vector3(-out_m, 0.0, depth_m + POST_M),
		Vector3(out_m, 0.0, depth_m + POST_M),
		Vector3(out_m, 0.0, POST_M),
	]
	var tops := Transform3D(Basis.IDENTITY, Vector3.UP * GOAL_HEIGHT_M) * feet
	var net := Glow.net(colour.lightened(0.45), NET_CELL_M)
	_add_net(goal, feet, tops, net)
	_add_net(goal, [tops[0], tops[3]], [tops[1], tops[2]], net)
	var frame := Glow.flat(colour.lightened(0.2))
	for finish: BaseMaterial3D in [frame, net]:
		finish.distance_fade_mode = BaseMaterial3D.DISTANCE_FADE_PIXEL_ALPHA
		finish.distance_fade_min_distance = FADE_M.x
		finish.distance_fade_max_distance = FADE_M.y
	for corner: int in feet.size():
		var is_post := corner in [0, 3]
		_add_bar(goal, feet[corner], tops[corner], POST_M if is_post else 0.4 * POST_M, frame)
		_add_bar(goal, tops[corner], tops[corner - 1], POST_M if corner == 0 else 0.4 * POST_M, frame)
	var bed := PlaneMesh.new()
	bed.size = Vector2(2.0 * half_width_m, depth_m)
	Glow.add(goal, bed, Glow.flat(colour.darkened(0.45)), Vector3(0.0, 0.018, 0.5 * depth_m))


static func _add_net(
	goal: Node3D, left: PackedVector3Array, right: PackedVector3Array, net: Material
) -> void:
	var sheet := GriplineStrip.new()
	sheet.left = left
	sheet.right = right
	Glow.add(goal, sheet.to_mesh(), net)


static func _add_bar(
	goal: Node3D, from: Vector3, to: Vector3, radius_m: float, finish: Material
) -> void:
	var pipe := Primitives.cylinder(radius_m, from.distance_to(to) + 2.0 * radius_m)
	var bar := Primitives.add(goal, pipe, finish, from.lerp(to, 0.5))
	bar.quaternion = Quaternion(Vector3.UP, from.direction_to(to))
