extends MultiMeshInstance3D
## The marks that one car's tyres leave as they slide. The newest take the place of the oldest.

const MOST := 1500
const LENGTH_M := 0.5
## A tyre marks the ground from this much skid, and is this dark at the most.
const LEAST_SKID := 0.1
const DARKEST := Color(0.03, 0.025, 0.02, 0.5)
## A mark darkens and fades at this rate, so that a flickering skid leaves no dashes.
const FADING_PER_S := 4.0
## Clear of the paint on a road.
const LIFT_M := 0.025
## The ground is looked for this far below a tyre.
const REACH_M := 0.3

## How many have been laid, the replaced ones included.
var laid := 0

## Where the mark of each wheel that is sliding ends.
var _ends: Dictionary[int, Vector3] = {}
var _skids := PackedFloat32Array()


func _init() -> void:
	top_level = true
	cast_shadow = SHADOW_CASTING_SETTING_OFF
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF


## Returns whether any tyre skids, or has just done.
func follow(car: Node3D, delta: float) -> bool:
	var wheels: Array = car.description.wheels
	var contest: Node3D = car.match_node if car is GriplineMatchCar3D else null
	# What it stands on would move away from under the marks.
	if contest and car.is_carried:
		lift()
		return true
	_skids.resize(wheels.size())
	var skids := false
	for wheel: int in wheels.size():
		var skid: float = car.wheel_output(wheel, GriplineSlots.WHEEL_OUTPUT_SKID)
		skids = skids or maxf(skid, _skids[wheel]) >= LEAST_SKID
		skid = lerpf(skid, _skids[wheel], exp(-FADING_PER_S * delta))
		_skids[wheel] = skid
		if skid < LEAST_SKID or car.wheel_output(wheel, GriplineSlots.WHEEL_OUTPUT_LOAD_N) <= 0.0:
			_ends.erase(wheel)
			continue
		var hub: Vector3 = car.wheel_transform(wheel).origin
		var foot: Vector3 = car.to_global(hub + Vector3.DOWN * (wheels[wheel].radius_m - LIFT_M))
		var up := car.global_basis.y
		# A flat tyre's radius is not its own, and a car leans more than the road does.
		var ground: Dictionary = {}
		if contest:
			ground = contest.cast_ray(car.to_global(hub), foot - up * REACH_M, false)
		if ground:
			up = ground.normal
			foot = ground.position + up * LIFT_M
		var end: Vector3 = _ends.get_or_add(wheel, foot)
		if end.distance_to(foot) >= LENGTH_M:
			_lay(end, foot, up, wheels[wheel].width_m, skid)
			_ends[wheel] = foot
	return skids


## Ends every mark, so that none joins two places that the car did not drive between.
func lift() -> void:
	_ends.clear()
	_skids.fill(0.0)


func _lay(from: Vector3, to: Vector3, up: Vector3, width_m: float, skid: float) -> void:
	if not multimesh:
		multimesh = _blank()
	var across := up.cross(to - from).normalized() * width_m
	var place := Transform3D(Basis(across, up, to - from), from.lerp(to, 0.5))
	multimesh.set_instance_transform(laid % MOST, place)
	multimesh.set_instance_color(laid % MOST, Color(DARKEST, DARKEST.a * skid))
	laid += 1
	multimesh.visible_instance_count = mini(laid, MOST)


static func _blank() -> MultiMesh:
	var finish := StandardMaterial3D.new()
	finish.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	finish.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
	finish.vertex_color_use_as_albedo = true
	# Under smoke, however the two are sorted.
	finish.render_priority = -1
	var mark := PlaneMesh.new()
	mark.size = Vector2.ONE
	mark.material = finish
	var marks := MultiMesh.new()
	marks.transform_format = MultiMesh.TRANSFORM_3D
	marks.use_colors = true
	marks.mesh = mark
	marks.instance_count = MOST
	return marks
