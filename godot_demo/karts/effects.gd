extends Node3D
## Sparks in the colour of a drift's stage, and a flame for boost, on the car above it.

const Glow := preload("res://addons/gripline/football/glow.gd")
const STAGES: PackedColorArray = [Color("40b4ff"), Color("ff9a20"), Color("e060ff")]
const FLAME := Color("ffb030")
const FLAME_M := Vector2(0.13, 1.1)

var _sparks: Array[CPUParticles3D] = []
var _flame: MeshInstance3D

@onready var _car: Node3D = get_parent()


func _process(_delta: float) -> void:
	if not _car.outputs:
		return
	var stage := int(_car.outputs[GriplineSlots.OUTPUT_DRIFT_CHARGE])
	var thrust: float = _car.outputs[GriplineSlots.OUTPUT_BOOSTING]
	if not _flame and stage + thrust > 0.0:
		_build()
	if not _flame:
		return
	var size: Vector3 = _car.description.size_m
	var tail: Vector3 = _car.footprint() + Vector3(0.0, 0.1, 0.5 * size.z)
	for side: int in _sparks.size():
		_sparks[side].position = tail + Vector3.RIGHT * (side - 0.5) * size.x
		_sparks[side].emitting = stage > 0
		_sparks[side].color = STAGES[maxi(stage - 1, 0)]
	var length := thrust * randf_range(0.7, 1.0)
	_flame.visible = thrust > 0.0
	_flame.scale.y = maxf(length, 0.01)
	_flame.position = tail + Vector3(0.0, 0.2, 0.5 * FLAME_M.y * length)


func _build() -> void:
	var cone := CylinderMesh.new()
	cone.top_radius = 0.0
	cone.bottom_radius = FLAME_M.x
	cone.height = FLAME_M.y
	_flame = Glow.add(self, cone, Glow.flat(FLAME), Vector3.ZERO)
	_flame.rotation.x = 0.5 * PI
	var lit := Glow.flat(Color.WHITE)
	lit.vertex_color_use_as_albedo = true
	for _side: int in 2:
		var sparks := CPUParticles3D.new()
		sparks.mesh = Glow.sphere(0.03)
		sparks.material_override = lit
		sparks.amount = 24
		sparks.lifetime = 0.25
		sparks.local_coords = true
		sparks.direction = Vector3(0.0, 0.7, 1.0)
		sparks.initial_velocity_min = 1.5
		sparks.initial_velocity_max = 4.0
		add_child(sparks)
		_sparks.append(sparks)
