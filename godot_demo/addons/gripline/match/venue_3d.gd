class_name GriplineVenue3D
extends Node3D
## Stand-in meshes for a match's venue: its land, road, paint, kerbs, bridges, ramps and walls.
##
## It draws a circuit, an arena or a plain itself. [method of] makes the node for any venue.

const Country := preload("country.gd")
const Finishes := preload("../art/finishes.gd")
const Primitives := preload("../art/primitives.gd")
const Ray := preload("ray.gd")

## The script for each other kind of venue, by its key in [method Match.describe]. Each is a
## [Node3D] whose [code]_init[/code] takes the match. If it has a [code]show_frame[/code], a
## [GriplineMatch3D] calls that with the match each frame.
const KINDS: Dictionary[String, String] = {
	"course": "../course/course_3d.gd",
	"pitch": "../football/pitch_3d.gd",
	"stage": "../stage/stage_3d.gd",
}

## Each layer lies a little above the last, so that it shows. The road is at 0.
const FIELD_M := -0.045
const RUN_OFF_M := -0.03
const EDGE_LINE_M := -0.015
const PAINT_M := 0.012
## The ground reaches this far beyond the circuit.
const HORIZON_M := 2000.0
const LINE_WIDTH_M := 0.22
## The wall's outline from its inner foot: outwards in metres, and up as a share of its height.
const WALL: PackedVector2Array = [
	Vector2(0.0, 0.0), Vector2(0.08, 1.0), Vector2(0.32, 1.0), Vector2(0.4, 0.0)
]
## Its foot is this far down, so that it meets a bank that falls away behind it.
const FOOTING_M := 0.6
const GRID_MARK := Vector3(2.6, 0.0, 0.2)
const WHITE := Color("f2f2ee")
const CONCRETE := Color("96948c")
const LINE_LOOK: Array = [WHITE, WHITE, Finishes.Pattern.BLOTCHES, 1.0, 0.1]
const START_LOOK: Array = [WHITE, Color("18181a"), Finishes.Pattern.CHEQUERS, 0.5, 0.1]
const WALL_LOOK: Array = [WHITE, Color("2558a8"), Finishes.Pattern.STRIPES, 6.0, 0.2]
const WARNING_LOOK: Array = [Color("e8b820"), Color("1c1c1e"), Finishes.Pattern.STRIPES, 1.0, 0.2]
const FIELD_LOOK: Array = [Color("4f7a33"), Color("456d2c"), Finishes.Pattern.BLOTCHES, 9.0, 0.0]

var _line := Finishes.with_look(LINE_LOOK)
## What the land round a hilly circuit looks like.
var _country: ShaderMaterial
var _bounds: AABB
## How many of an arena's floor and patches are laid, or -1 on a circuit.
var _floors := -1


## [param game] is a [Match], or anything that is read as one.
func _init(game: RefCounted = Match.new()) -> void:
	name = "Venue"
	var description: Dictionary = game.describe()
	_floors = 0 if description.arena else -1
	var strips := GriplineStrip.all_of(game)
	var rows := Country.take_rows(strips)
	if rows:
		var surface: String = description.surfaces.find_key(rows[0].surface)
		_country = Finishes.with_look(FIELD_LOOK) if surface == "grass" else Finishes.of(surface)
		add_child(Country.new(rows, _country))
	for strip: GriplineStrip in strips:
		_add_strip(strip, Finishes.of(description.surfaces.find_key(strip.surface)))
	if description.circuit:
		_add_grid(game, description.seats)
	if not rows:
		_add_field(Finishes.with_look(FIELD_LOOK) if _bounds.has_surface() else Finishes.of("tarmac"))


## The meshes for whatever kind of venue [param game] has.
static func of(game: RefCounted) -> Node3D:
	var description: Dictionary = game.describe()
	var folder := (GriplineVenue3D as Script).resource_path.get_base_dir()
	for key: String in KINDS:
		if description.get(key):
			return load(folder.path_join(KINDS[key])).new(game)
	return GriplineVenue3D.new(game)


func _add_strip(strip: GriplineStrip, finish: ShaderMaterial) -> void:
	match strip.kind:
		GriplineSlots.STRIP_KIND_RUN_OFF:
			_lay("RunOff", strip.to_mesh(), finish, RUN_OFF_M)
		GriplineSlots.STRIP_KIND_ROAD when _floors >= 0:
			# Each patch is above the last, and all are below the height of paint.
			_lay("Floor", strip.to_mesh(), finish, PAINT_M * _floors / (_floors + 1.0))
			_floors += 1
		GriplineSlots.STRIP_KIND_ROAD:
			_lay("Road", strip.to_mesh(), finish, 0.0)
			# It shows only beyond the road, so it stops where another road crosses.
			_lay("EdgeLines", strip.widened(LINE_WIDTH_M).to_mesh(), _line, EDGE_LINE_M)
		GriplineSlots.STRIP_KIND_KERB:
			_lay("Kerb", strip.to_mesh(), _lengthwise(finish), PAINT_M)
		GriplineSlots.STRIP_KIND_START_LINE:
			_lay("StartLine", strip.to_mesh(), _lengthwise(Finishes.with_look(START_LOOK)), PAINT_M)
		GriplineSlots.STRIP_KIND_MARKING:
			_lay("Marking", strip.to_mesh(), _line, PAINT_M)
		GriplineSlots.STRIP_KIND_WALL:
			_add_wall(strip)
		GriplineSlots.STRIP_KIND_PILLAR:
			_add_pillar(strip.left, strip.height_m)
		GriplineSlots.STRIP_KIND_LAND:
			_add_bank(strip)
		GriplineSlots.STRIP_KIND_BRIDGE:
			_add_bridge(strip)
		GriplineSlots.STRIP_KIND_RAMP:
			_add_ramp(strip, finish)


func _add_wall(foot: GriplineStrip) -> void:
	var finish := _lengthwise(Finishes.with_look(WALL_LOOK))
	var outline := PackedVector2Array()
	for corner: Vector2 in WALL:
		outline.append(Vector2(corner.x, lerpf(-FOOTING_M, foot.height_m, corner.y)))
	# On a bridge its underside shows too.
	for face: int in outline.size() - int(not _country):
		var mesh := foot.beside(outline[face], outline[(face + 1) % outline.size()]).to_mesh()
		_lay("Wall", mesh, finish, 0.0)


## Where it ends at a bridge, concrete closes the gap between its top and the underside of the deck.
func _add_bank(bank: GriplineStrip) -> void:
	_lay("Bank", bank.to_mesh(), _country, RUN_OFF_M)
	for end: int in [0, -1] if bank.left[0] != bank.left[-1] else []:
		var cap := GriplineStrip.new()
		cap.left = [bank.left[end], bank.right[end]]
		cap.right = Transform3D(Basis.IDENTITY, Vector3.DOWN * 2.0 * FOOTING_M) * cap.left
		_add_bridge(cap)


func _add_bridge(face: GriplineStrip) -> void:
	var concrete := Primitives.material(CONCRETE, 0.9)
	concrete.cull_mode = BaseMaterial3D.CULL_DISABLED
	var instance := _lay("Bridge", face.to_faceted_mesh(), concrete, RUN_OFF_M)
	instance.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_DOUBLE_SIDED


## A top is lighter than the floor, with a warning line along each edge. A side is darker.
func _add_ramp(face: GriplineStrip, finish: ShaderMaterial) -> void:
	var is_top := is_equal_approx(face.left[1].y, face.right[1].y)
	if is_top:
		var paint := _lengthwise(Finishes.with_look(WARNING_LOOK))
		for edge: PackedVector3Array in [face.left, face.right]:
			var line := GriplineStrip.new()
			var across := face.left[0].direction_to(face.right[0]) * 2.0 * LINE_WIDTH_M
			line.left = edge if edge == face.left else Transform3D(Basis.IDENTITY, -across) * edge
			line.right = Transform3D(Basis.IDENTITY, across) * line.left
			_lay("Marking", line.to_faceted_mesh(), paint, 2.0 * PAINT_M)
	for key: StringName in [&"colour", &"fleck"]:
		var tint: Color = finish.get_shader_parameter(key)
		finish.set_shader_parameter(key, tint.lightened(0.12) if is_top else tint.darkened(0.2))
	finish.set_shader_parameter(&"pattern", Finishes.Pattern.BLOTCHES)
	_lay("Ramp", face.to_faceted_mesh(), finish, 0.0)


## Concrete, with a warning band at the height of a car.
func _add_pillar(foot: PackedVector3Array, height_m: float) -> void:
	const BAND_M := Vector2(0.3, 1.2)
	var middle := foot[0].lerp(foot[(foot.size() - 1) >> 1], 0.5)
	var radius_m := middle.distance_to(foot[0])
	var column := Primitives.cylinder(radius_m, height_m)
	column.radial_segments = foot.size() - 1
	var pillar := _lay("Pillar", column, Primitives.material(CONCRETE, 0.9), 0.0)
	pillar.position = middle + Vector3.UP * 0.5 * height_m
	pillar.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_ON
	var rim := GriplineStrip.new()
	rim.left = foot
	var band := rim.beside(Vector2(PAINT_M, BAND_M.y), Vector2(PAINT_M, BAND_M.x))
	_lay("Band", band.to_mesh(), _lengthwise(Finishes.with_look(WARNING_LOOK)), 0.0)


## A bar in front of each car, which lies on the road however that leans.
func _add_grid(game: RefCounted, seats: Array) -> void:
	var slots: PackedFloat32Array = game.read(GriplineSlots.RECORD_KIND_GRID)
	for seat: int in seats.size():
		var first := seat * GriplineSlots.GRID_OUTPUT_STRIDE
		var mark := _lay("GridMark", Primitives.box(GRID_MARK), _line, 0.0)
		mark.position = GriplineVectors.read(slots, first + GriplineSlots.GRID_OUTPUT_POSITION_X)
		mark.rotation.y = slots[first + GriplineSlots.GRID_OUTPUT_HEADING_RAD]
		mark.translate(Vector3.FORWARD * (0.5 * seats[seat].car.size_m.z + 2.0 * GRID_MARK.z))
		var reach := Vector3.UP * GRID_MARK.x
		var ray := Ray.cast(game, mark.position + reach, mark.position - reach, false)
		if ray:
			mark.position = ray.position
			mark.basis = Basis(Quaternion(Vector3.UP, ray.normal)) * mark.basis
		mark.position.y += PAINT_M


func _add_field(finish: Material) -> void:
	var plane := PlaneMesh.new()
	plane.size = Vector2(_bounds.size.x, _bounds.size.z) + Vector2.ONE * 2.0 * HORIZON_M
	plane.subdivide_width = 60
	plane.subdivide_depth = 60
	plane.center_offset = _bounds.get_center() * Vector3(1.0, 0.0, 1.0)
	_lay("Field", plane, finish, FIELD_M if _bounds.has_surface() else 0.0)


func _lay(title: String, mesh: Mesh, finish: Material, height_m: float) -> MeshInstance3D:
	var instance := Primitives.add(self, mesh, finish, Vector3.UP * height_m)
	instance.name = "%s%d" % [title, get_child_count()]
	instance.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	_bounds = _bounds.merge(mesh.get_aabb())
	return instance


static func _lengthwise(finish: ShaderMaterial) -> ShaderMaterial:
	finish.set_shader_parameter(&"follows_uv", true)
	return finish
