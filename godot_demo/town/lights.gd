extends Node3D
## Traffic lights at one crossroads. Each arm has a stop line, which is closed but for its green.

const Glow := preload("res://addons/gripline/football/glow.gd")
const Primitives := preload("res://addons/gripline/art/primitives.gd")
const GREEN_S := 8.0
## All four are red for this long between greens.
const CLEARING_S := 2.5
const LINE_M := Vector3(2.0, 0.0, 9.0)
const LAMP_M := Vector3(4.8, 3.0, 0.0)
const GREEN := Color("30e060")
const RED := Color("ff3020")

var lines: Array[GriplineStopLine3D] = []
var _lamps: Array[StandardMaterial3D] = []
var _time_s := 0.0


func _init(at: Vector3) -> void:
	position = at
	for arm: int in 4:
		var line := GriplineStopLine3D.new()
		line.width_m = 4.0
		line.transform = Transform3D(Basis.IDENTITY, LINE_M).rotated(Vector3.UP, 0.5 * PI * arm)
		add_child(line)
		lines.append(line)
		_lamps.append(Glow.flat(RED))
		Primitives.add(line, Primitives.box(Vector3(4.0, 0.02, 0.4)), Glow.flat(Color.WHITE))
		Primitives.add(line, Glow.sphere(0.35), _lamps[arm], LAMP_M)
		var pole := Primitives.cylinder(0.06, LAMP_M.y)
		Primitives.add(line, pole, Primitives.material(Color.DIM_GRAY, 0.5), LAMP_M * Vector3(1, 0.5, 1))


func _physics_process(delta: float) -> void:
	const TURN_S := GREEN_S + CLEARING_S
	_time_s += delta
	for arm: int in lines.size():
		lines[arm].is_closed = fmod(_time_s + TURN_S * (arm % 2), 2.0 * TURN_S) > GREEN_S
		_lamps[arm].albedo_color = RED if lines[arm].is_closed else GREEN
