extends Node3D
## Scenery for any pitch: terraces with each team's crowd, and floodlights.

const Crowd := preload("../ground/crowd.gd")
const Glow := preload("res://addons/gripline/football/glow.gd")
const Primitives := preload("res://addons/gripline/art/primitives.gd")

## From the side walls and the goal lines to the first terrace, which leaves the camera room.
const GAP_M := Vector2(8.0, 15.0)
const CORNER_M := 20.0
const CORNER_PIECES := 10
## The depth and the rise of each.
const STEP_M := Vector2(1.6, 0.95)
const STEPS := 11
const FASCIA_M := 2.2
const CONCRETE := Color("343a4e")
const PERSON_M := Vector3(0.5, 0.95, 0.5)
const MAST_M := Vector2(0.5, 30.0)
const LAMP := Color("fff6dc")

var pitch: Dictionary

var _random := RandomNumberGenerator.new()


func _init(played_on: Dictionary) -> void:
	pitch = played_on
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	_random.seed = 1
	var half := 0.5 * Vector2(pitch.width_m, pitch.length_m) + GAP_M
	var rim := _rim(half)
	var concrete := Primitives.material(CONCRETE, 0.9)
	var crowd := Crowd.new(Primitives.box(PERSON_M))
	for step: int in STEPS:
		var foot := STEP_M * step
		var edge := foot + Vector2(0.0, STEP_M.y)
		var tread := rim.beside(edge, foot + STEP_M)
		Glow.add(self, rim.beside(foot, edge).to_mesh(), concrete)
		Glow.add(self, tread.to_mesh(), concrete)
		crowd.seat_on(tread, 0.5 * PERSON_M.y, _random)
	var top := STEP_M * STEPS
	var eaves := top + Vector2(0.0, FASCIA_M)
	Glow.add(self, rim.beside(top, eaves).to_mesh(), concrete)
	Glow.add(self, rim.beside(eaves, eaves + Vector2(0.0, 0.3)).to_mesh(), Glow.flat(LAMP))
	_add_crowd(crowd, half.y)
	for x: float in [-half.x - 0.5 * top.x, half.x + 0.5 * top.x]:
		for z: float in [-half.y - 0.5 * top.x, half.y + 0.5 * top.x]:
			_add_mast(Vector3(x, MAST_M.y, z))


## A rectangle with round corners, anticlockwise.
static func _rim(half: Vector2) -> GriplineStrip:
	var rim := GriplineStrip.new()
	var middle := Vector3(half.x - CORNER_M, 0.0, half.y - CORNER_M)
	for corner: int in 4:
		var side := Vector3(1.0, 0.0, -1.0).rotated(Vector3.UP, 0.5 * PI * corner).sign()
		for piece: int in CORNER_PIECES + 1:
			var out := Vector3.RIGHT.rotated(Vector3.UP, 0.5 * PI * (corner + 1.0 * piece / CORNER_PIECES))
			rim.left.append(middle * side + out * CORNER_M)
			# A point just along each straight keeps the corner's end square to it.
			if piece == CORNER_PIECES:
				rim.left.append(rim.left[-1] + Vector3.UP.cross(out))
	rim.left.append(rim.left[0])
	return rim


func _add_crowd(crowd: Crowd, half_length_m: float) -> void:
	const NEUTRAL_SHARE := 0.3
	for index: int in crowd.seats.size():
		var team := int(crowd.seats[index].z < _random.randf_range(-0.5, 0.5) * half_length_m)
		var coat := Color.GRAY if _random.randf() < NEUTRAL_SHARE else GriplineFootball.COLOURS[team]
		var turn := Basis(Vector3.UP, _random.randf() * TAU)
		crowd.dress(index, coat.lerp(CONCRETE, _random.randf_range(0.2, 0.8)), turn)
	crowd.material_override.vertex_color_is_srgb = true
	add_child(crowd)


func _add_mast(head: Vector3) -> void:
	var steel := Primitives.material(CONCRETE, 0.6)
	Glow.add(self, Primitives.cylinder(MAST_M.x, head.y), steel, head * Vector3(1.0, 0.5, 1.0))
	var bank := Glow.add(self, Primitives.box(Vector3(9.0, 4.6, 1.4)), steel, head)
	bank.basis = Basis.looking_at(-head)
	for lamp: int in 8:
		var at := Vector3(2.1 * (lamp % 4 - 1.5), 2.1 * ((lamp >> 2) - 0.5), -0.8)
		Glow.add(bank, Primitives.box(Vector3(1.6, 1.6, 0.2)), Glow.flat(LAMP), at)
	Glow.add_pool(bank, Color(LAMP, 0.55), Vector2(30.0, 22.0), Vector3.FORWARD * 2.0).rotate_x(PI / 2)
