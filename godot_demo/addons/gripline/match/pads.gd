extends Node3D
## The boost pads. Each is a plate, with a charge above it while it can be taken.

const Glow := preload("../football/glow.gd")
const Primitives := preload("../art/primitives.gd")

const STRIDE := GriplineSlots.PAD_OUTPUT_STRIDE
const GOLD := Color("ffd23c")
const PLATE := Color("4a5160")
## A plate's radius, as a share of its pad's reach.
const PLATE_SHARE := 0.42
## The same for one that only gives a burst.
const DASH_SHARE := 0.8
const ORB_M := 0.6
const BOB := Vector2(0.15, 2.5)

var _charges: Array[Node3D] = []
var _orbs: Array[Node3D] = []


func _init(records: PackedFloat32Array) -> void:
	name = "Pads"
	var steel := Primitives.material(PLATE, 0.6)
	var gold := Glow.flat(GOLD)
	var spent := Glow.flat(GOLD.darkened(0.55))
	for first: int in range(0, records.size(), STRIDE):
		var at := GriplineVectors.read(records, first + GriplineSlots.PAD_OUTPUT_POSITION_X)
		var reach_m := records[first + GriplineSlots.PAD_OUTPUT_RADIUS_M]
		var is_dash := records[first + GriplineSlots.PAD_OUTPUT_BOOST] == 0.0
		var radius_m := (DASH_SHARE if is_dash else PLATE_SHARE) * reach_m
		var charge := Node3D.new()
		Glow.add(self, Primitives.cylinder(radius_m, 0.08), steel, at).add_child(charge)
		_charges.append(charge)
		Glow.add(self, Glow.ring(0.9 * radius_m, 0.14), spent, at + Vector3.UP * 0.045)
		Glow.add(charge, Glow.ring(0.9 * radius_m, 0.14), gold, Vector3.UP * 0.08)
		Glow.add_pool(charge, Color(GOLD, 0.6), Vector2.ONE * 4.0 * radius_m, Vector3.UP * 0.05)
		if records[first + GriplineSlots.PAD_OUTPUT_BIG] > 0.0:
			var orb := Primitives.material(GOLD, 0.3)
			orb.emission_enabled = true
			orb.emission = GOLD.darkened(0.35)
			_orbs.append(Primitives.add(charge, Glow.sphere(ORB_M), orb))
		else:
			Glow.add(charge, Primitives.cylinder(0.35 * radius_m, 0.2), gold)


func show_frame(records: PackedFloat32Array, time_s: float) -> void:
	for pad: int in _charges.size():
		_charges[pad].visible = records[pad * STRIDE + GriplineSlots.PAD_OUTPUT_WAIT_S] <= 0.0
	for orb: Node3D in _orbs:
		orb.position.y = 2.0 * ORB_M + BOB.x * sin(BOB.y * time_s)


func is_lit(pad: int) -> bool:
	return _charges[pad].visible
