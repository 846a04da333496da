class_name GriplineCourse3D
extends Node3D
## Stand-in meshes for a course: its triangles, coloured by surface, and its gates.
##
## A road of even width gets lines and striped walls. Any other mesh is ruled into panels.

const Finishes := preload("../art/finishes.gd")
const Primitives := preload("../art/primitives.gd")
const Ribbon := preload("ribbon.gd")

const ROAD := preload("road.gdshader")

const CORNERS: Array[int] = [
	GriplineSlots.TRIANGLE_OUTPUT_A_X,
	GriplineSlots.TRIANGLE_OUTPUT_B_X,
	GriplineSlots.TRIANGLE_OUTPUT_C_X,
]
const LINES := Color(0.95, 0.95, 0.92, 0.9)
## A corner keeps its own face's normal if the cosine to the mean of those round it is less.
const CREASE := 0.96

## It has a part for each surface.
var mesh := ArrayMesh.new()
## The material of each part, by its surface's name.
var finishes: Dictionary[String, ShaderMaterial] = {}
## The ring round each gate.
var gates: GriplineGates3D


## [param game] is a [Match] on a course, or anything that is read as one.
func _init(game: RefCounted = null) -> void:
	name = "Venue"
	var description: Dictionary = game.describe() if game else {}
	if not description.get("course"):
		return
	var records: PackedFloat32Array = game.read(GriplineSlots.RECORD_KIND_TRIANGLES)
	var corners := PackedVector3Array()
	var parts: Dictionary[int, PackedInt32Array] = {}
	for first: int in range(0, records.size(), GriplineSlots.TRIANGLE_OUTPUT_STRIDE):
		var id := int(records[first + GriplineSlots.TRIANGLE_OUTPUT_SURFACE])
		if not id in parts:
			parts[id] = PackedInt32Array()
		for slot: int in CORNERS:
			parts[id].append(corners.size())
			corners.append(GriplineVectors.read(records, first + slot))
	var ribbon := Ribbon.new(corners)
	for id: int in parts:
		_add_part(corners, ribbon.places, parts[id])
		_add_finish(description.surfaces.find_key(id), ribbon.width_m if ribbon.places else 0.0)
	var road := Primitives.add(self, mesh, null)
	road.name = "Road"
	road.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_DOUBLE_SIDED
	gates = GriplineGates3D.new(game)
	add_child(gates)


func _add_part(all: PackedVector3Array, road: PackedVector2Array, own: PackedInt32Array) -> void:
	var corners := PackedVector3Array()
	var places := PackedVector2Array()
	for corner: int in own:
		corners.append(all[corner])
		places.append(road[corner] if road else Vector2.ZERO)
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = corners
	arrays[Mesh.ARRAY_NORMAL] = _normals(corners)
	arrays[Mesh.ARRAY_TEX_UV] = places
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)


## For the last part.
func _add_finish(surface: String, road_width_m: float) -> void:
	var look: Array = Finishes.LOOKS.get(surface, Finishes.LOOKS.dirt)
	var finish := ShaderMaterial.new()
	finish.shader = ROAD
	finish.set_shader_parameter(&"grain", Finishes.GRAIN)
	finish.set_shader_parameter(&"colour", look[0])
	finish.set_shader_parameter(&"fleck", look[1])
	finish.set_shader_parameter(&"fleck_size", look[3])
	finish.set_shader_parameter(&"gloss", look[4])
	finish.set_shader_parameter(&"road_width", road_width_m)
	if "tarmac" in surface:
		finish.set_shader_parameter(&"lines", LINES)
	finishes[surface] = finish
	mesh.surface_set_material(mesh.get_surface_count() - 1, finish)


## Smooth, but for creases. Neighbouring triangles may be wound either way.
static func _normals(corners: PackedVector3Array) -> PackedVector3Array:
	var normals := PackedVector3Array()
	var sums: Dictionary[Vector3, Vector3] = {}
	for first: int in range(0, corners.size(), 3):
		var face := Plane(corners[first], corners[first + 1], corners[first + 2]).normal
		for corner: int in range(first, first + 3):
			var sum: Vector3 = sums.get(corners[corner], Vector3.ZERO)
			sums[corners[corner]] = sum + face if sum.dot(face) >= 0.0 else sum - face
			normals.append(face if face else Vector3.UP)
	for corner: int in corners.size():
		var mean := sums[corners[corner]].normalized()
		var likeness := mean.dot(normals[corner])
		if absf(likeness) > CREASE:
			normals[corner] = mean * signf(likeness)
	return normals
