extends MultiMeshInstance3D
## People on terraces. Seat them, and then dress each.

const Primitives := preload("res://addons/gripline/art/primitives.gd")

const PEOPLE_PER_M := 0.7

var seats := PackedVector3Array()


func _init(person: Mesh) -> void:
	multimesh = MultiMesh.new()
	multimesh.transform_format = MultiMesh.TRANSFORM_3D
	multimesh.use_colors = true
	multimesh.mesh = person
	material_override = Primitives.material(Color.WHITE, 0.9)
	material_override.vertex_color_use_as_albedo = true
	cast_shadow = SHADOW_CASTING_SETTING_OFF
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF


## Each one's middle is [param lift_m] above the tread.
func seat_on(tread: GriplineStrip, lift_m: float, random: RandomNumberGenerator) -> void:
	for rung: int in tread.left.size() - 1:
		var from := tread.left[rung].lerp(tread.right[rung], 0.5)
		var to := tread.left[rung + 1].lerp(tread.right[rung + 1], 0.5)
		for _person: int in roundi(PEOPLE_PER_M * from.distance_to(to)):
			seats.append(from.lerp(to, random.randf()) + Vector3.UP * lift_m)
	multimesh.instance_count = seats.size()


func dress(index: int, coat: Color, turn := Basis.IDENTITY) -> void:
	multimesh.set_instance_transform(index, Transform3D(turn, seats[index]))
	multimesh.set_instance_color(index, coat)
