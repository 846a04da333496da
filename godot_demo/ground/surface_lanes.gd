extends Node3D
## A lane of each built-in surface, side by side, with tarmac in the middle. They run along -Z.

enum Pattern { BLOTCHES, STRIPES, STONES }

const Primitives := preload("res://addons/gripline/art/primitives.gd")
const Signpost := preload("signpost.gd")
const SHADER := preload("surface.gdshader")

const LANE := Vector2(12.0, 120.0)
## Just proud of the field, so that a wheel's ray meets the lane first.
const TOP_M := 0.004
const DEPTH_M := 1.0
const SIGN_HEIGHT_M := 5.5
## From left to right: the colour, the pattern's colour, kind and size in metres, and the gloss.
const LOOKS: Dictionary[String, Array] = {
	"ice": [Color("a9d6e8"), Color("dff3fa"), Pattern.BLOTCHES, 1.5, 0.8],
	"snow": [Color("f4f7fb"), Color("d9e3f0"), Pattern.BLOTCHES, 0.8, 0.0],
	"water": [Color("2a6496"), Color("4f8fbd"), Pattern.BLOTCHES, 0.7, 0.9],
	"wet_tarmac": [Color("20242c"), Color("39465a"), Pattern.BLOTCHES, 1.5, 0.7],
	"kerb": [Color("c92a24"), Color("eeeeea"), Pattern.STRIPES, 1.5, 0.2],
	"cobbles": [Color("827a73"), Color("3d3835"), Pattern.STONES, 0.3, 0.2],
	"concrete": [Color("b1afa7"), Color("9a9891"), Pattern.STONES, 4.0, 0.0],
	"old_tarmac": [Color("6b6c6e"), Color("56575b"), Pattern.BLOTCHES, 1.6, 0.1],
	"tarmac": [Color("404249"), Color("383a41"), Pattern.BLOTCHES, 0.1, 0.0],
	"dirty_tarmac": [Color("4d4b49"), Color("726754"), Pattern.BLOTCHES, 0.6, 0.0],
	"astroturf": [Color("1f9a55"), Color("1a8549"), Pattern.STRIPES, 4.0, 0.0],
	"grass": [Color("5d8a35"), Color("456f28"), Pattern.BLOTCHES, 0.3, 0.0],
	"dirt": [Color("94683f"), Color("7d5533"), Pattern.BLOTCHES, 0.6, 0.0],
	"gravel": [Color("9b9488"), Color("69645c"), Pattern.BLOTCHES, 0.08, 0.0],
	"gravel_trap": [Color("cdb99a"), Color("8f7c62"), Pattern.BLOTCHES, 0.14, 0.0],
	"sand": [Color("e6c87f"), Color("d6b468"), Pattern.BLOTCHES, 0.9, 0.0],
	"mud": [Color("4f3622"), Color("352315"), Pattern.BLOTCHES, 0.7, 0.4],
}

@export var grain: Texture2D


func _ready() -> void:
	for surface: String in LOOKS:
		var lane := _make_lane(surface)
		lane.position.x = LANE.x * (get_child_count() - 0.5 * (LOOKS.size() - 1))
		add_child(lane)


func _make_lane(surface: String) -> StaticBody3D:
	var lane := StaticBody3D.new()
	lane.name = surface
	lane.set_meta(GriplineSurfaceIds.META, surface)
	var collider := CollisionShape3D.new()
	collider.shape = BoxShape3D.new()
	collider.shape.size = Vector3(LANE.x, DEPTH_M, LANE.y)
	# Jolt rounds a box's edges by its margin, and a ray would find the field between two lanes.
	collider.shape.margin = 0.0
	collider.position = Vector3(0.0, TOP_M - 0.5 * DEPTH_M, -0.5 * LANE.y)
	lane.add_child(collider)
	var plane := PlaneMesh.new()
	plane.size = LANE
	var top := Primitives.add(
		lane, plane, _finish(LOOKS[surface]), Vector3(0.0, TOP_M, -0.5 * LANE.y)
	)
	top.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	for along_m: float in [0.0, LANE.y]:
		var title := surface.replace("_", "\n").to_upper()
		lane.add_child(Signpost.new(title, Vector3(0.0, SIGN_HEIGHT_M, -along_m)))
	return lane


func _finish(look: Array) -> ShaderMaterial:
	const PARAMETERS: Array[StringName] = [
		&"colour", &"fleck", &"pattern", &"pattern_size", &"gloss"
	]
	var finish := ShaderMaterial.new()
	finish.shader = SHADER
	finish.set_shader_parameter(&"grain", grain)
	for index: int in PARAMETERS.size():
		finish.set_shader_parameter(PARAMETERS[index], look[index])
	return finish
