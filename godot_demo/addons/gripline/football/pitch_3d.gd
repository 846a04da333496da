class_name GriplinePitch3D
extends Node3D
## Stand-in meshes for football: the floor, its markings, the wall, goals, ball and pads.
##
## It is drawn from records alone, so it serves a snapshot client and a rollback session too.

const Ball := preload("ball.gd")
const Blast := preload("blast.gd")
const Finishes := preload("../art/finishes.gd")
const Glow := preload("glow.gd")
const Pads := preload("../match/pads.gd")
const Walls := preload("walls.gd")

const TINT_M := 0.01
const PAINT_M := 0.025
const APRON_M := Vector3(1200.0, -0.08, 1200.0)
const APRON_LOOK: Array = [Color("232838"), Color("1c2030"), Finishes.Pattern.STONES, 4.0, 0.1]
## A team's colour on the floor is this strong at its goal line, and gone by the middle.
const TINT := 0.36
const LINE := Color("e8eef2")

## The ball's model.
var ball: Ball
## The boost pads' models.
var pads: Pads

var _blast_m: float
var _goals := -1


## [param game] is a [Match] of football, or anything that is read as one.
func _init(game: RefCounted = null) -> void:
	name = "Venue"
	if not game:
		return
	var description: Dictionary = game.describe()
	_blast_m = description.football.blast_m
	for strip: GriplineStrip in GriplineStrip.all_of(game):
		match strip.kind:
			GriplineSlots.STRIP_KIND_ROAD:
				_add_floor(strip.to_mesh(), description.surfaces.find_key(strip.surface))
			GriplineSlots.STRIP_KIND_MARKING:
				_lay("Marking", strip.to_mesh(), Glow.flat(LINE), PAINT_M)
			GriplineSlots.STRIP_KIND_WALL:
				add_child(Walls.new(strip.left, description.pitch))
	var apron := PlaneMesh.new()
	apron.size = Vector2(APRON_M.x, APRON_M.z)
	apron.subdivide_width = 30
	apron.subdivide_depth = 30
	_lay("Apron", apron, Finishes.with_look(APRON_LOOK), APRON_M.y)
	ball = Ball.new(0.5 * description.football.ball_diameter_m)
	pads = Pads.new(game.read(GriplineSlots.RECORD_KIND_PADS))
	add_child(ball)
	add_child(pads)


## Moves the ball and lights the pads, from a match, a snapshot client or a rollback session.
func show_frame(game: RefCounted) -> void:
	const TICK_HZ: float = GriplineSlots.TICK_HZ
	var football: PackedFloat32Array = game.read(GriplineSlots.RECORD_KIND_FOOTBALL)
	if football.is_empty():
		return
	var state: PackedFloat32Array = game.read(GriplineSlots.RECORD_KIND_STATE)
	var ticks := state[GriplineSlots.STATE_OUTPUT_TICK] + state[GriplineSlots.STATE_OUTPUT_BLEND]
	ball.show_frame(game.read(GriplineSlots.RECORD_KIND_BALL), ticks / TICK_HZ)
	pads.show_frame(game.read(GriplineSlots.RECORD_KIND_PADS), ticks / TICK_HZ)
	_show_goal(football)


func _show_goal(football: PackedFloat32Array) -> void:
	var blue := football[GriplineSlots.FOOTBALL_OUTPUT_BLUE]
	var goals := int(blue + football[GriplineSlots.FOOTBALL_OUTPUT_ORANGE])
	var period := int(football[GriplineSlots.FOOTBALL_OUTPUT_PERIOD])
	var team := int(football[GriplineSlots.FOOTBALL_OUTPUT_SCORING_TEAM])
	var is_new := _goals >= 0 and goals > _goals
	if is_new and period in [GriplineSlots.PERIOD_GOAL, GriplineSlots.PERIOD_OVER]:
		add_child(Blast.new(ball.position, GriplineFootball.COLOURS[team], _blast_m, 1.7), true)
	_goals = goals


func _add_floor(mesh: Mesh, surface: String) -> void:
	_lay("Floor", mesh, Finishes.of(surface), 0.0)
	var length_m := mesh.get_aabb().size.z
	for team: int in GriplineFootball.COLOURS.size():
		var colour := Color(GriplineFootball.COLOURS[team], TINT)
		var end := Vector2(0.0, 1.0 - team)
		var tint: StandardMaterial3D = Glow.fading(colour, end, Vector2(0.0, 0.5))
		tint.uv1_triplanar = true
		tint.uv1_scale = Vector3.ONE / length_m
		tint.uv1_offset = Vector3.ONE * 0.5
		tint.render_priority = -2
		_lay("Tint", mesh, tint, TINT_M)


func _lay(title: String, mesh: Mesh, finish: Material, height_m: float) -> void:
	Glow.add(self, mesh, finish, Vector3.UP * height_m).name = "%s%d" % [title, get_child_count()]
