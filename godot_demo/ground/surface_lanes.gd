extends Node3D
## A lane of each built-in surface, side by side, with tarmac in the middle. They run along -Z.

const Primitives := preload("res://addons/gripline/art/primitives.gd")
const Signpost := preload("signpost.gd")
const Finishes := preload("res://addons/gripline/art/finishes.gd")

const LANE := Vector2(12.0, 120.0)
## Just proud of the field, so that a wheel's ray meets the lane first.
const TOP_M := 0.004
const DEPTH_M := 1.0
const SIGN_HEIGHT_M := 5.5


func _ready() -> void:
	for surface: String in Finishes.LOOKS:
		var lane := _make_lane(surface)
		lane.position.x = LANE.x * (get_child_count() - 0.5 * (Finishes.LOOKS.size() - 1))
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
		lane, plane, Finishes.of(surface), Vector3(0.0, TOP_M, -0.5 * LANE.y)
	)
	top.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	for along_m: float in [0.0, LANE.y]:
		var title := surface.replace("_", "\n").to_upper()
		lane.add_child(Signpost.new(title, Vector3(0.0, SIGN_HEIGHT_M, -along_m)))
	return lane
