extends Node3D
## Stand-in meshes for a match's props and platforms: tyre stacks, bales, drums, balls and crates.

const Finishes := preload("../art/finishes.gd")
const Primitives := preload("../art/primitives.gd")

const DRUM := Color(0.9, 0.35, 0.06)
const CRATE := Color(0.6, 0.43, 0.22)
const BALL := Color(0.92, 0.9, 0.84)
const STRAW: Array = [Color("e0bd5e"), Color("b48d38"), Finishes.Pattern.BLOTCHES, 0.05, 0.0]
const TWINE := Color("c23b22")
## A stack's tyres, from the ground up.
const TYRES: PackedColorArray = [Color("18181a"), Color("d8d8d2"), Color("18181a"), Color("b8281e")]

var _by_id: Dictionary[int, Node3D] = {}
## The first ids are an arena's tyre stacks, or a stage's bales.
var _stacks := 0
var _bales := 0


func _init(game: RefCounted, description: Dictionary) -> void:
	const KIND := GriplineSlots.FIXTURE_OUTPUT_KIND
	if description.arena:
		_stacks = description.arena.tyre_stacks.size()
	if description.get("stage"):
		var fixtures: PackedFloat32Array = game.read(GriplineSlots.RECORD_KIND_FIXTURES)
		for slot: int in range(KIND, fixtures.size(), GriplineSlots.FIXTURE_OUTPUT_STRIDE):
			_bales += int(fixtures[slot] == GriplineSlots.FIXTURE_KIND_BALE)


func show_frame(records: PackedFloat32Array) -> void:
	const STRIDE := GriplineSlots.PROP_OUTPUT_STRIDE
	if not (records or _by_id):
		return
	var gone := _by_id
	_by_id = {}
	for first: int in range(0, records.size(), STRIDE):
		var prop := records.slice(first, first + STRIDE)
		var id := int(prop[GriplineSlots.PROP_OUTPUT_ID])
		var foot := GriplineVectors.read(prop, GriplineSlots.PROP_OUTPUT_POSITION_X)
		var turn := GriplineVectors.read_turn(prop, GriplineSlots.PROP_OUTPUT_ORIENTATION_X)
		_by_id[id] = gone[id] if id in gone else _add(prop)
		_by_id[id].transform = Transform3D(turn.normalized(), foot + Vector3.UP * 0.5 * _size(prop).y)
		gone.erase(id)
	for node: Node3D in gone.values():
		node.free()


## A ball's record has no height.
static func _size(prop: PackedFloat32Array) -> Vector3:
	var width_m := prop[GriplineSlots.PROP_OUTPUT_WIDTH_M]
	var height_m := prop[GriplineSlots.PROP_OUTPUT_HEIGHT_M]
	var length_m := prop[GriplineSlots.PROP_OUTPUT_LENGTH_M]
	return Vector3(width_m, height_m if height_m > 0.0 else width_m, length_m)


func _add(prop: PackedFloat32Array) -> Node3D:
	var size := _size(prop)
	var id := int(prop[GriplineSlots.PROP_OUTPUT_ID])
	var is_round := prop[GriplineSlots.PROP_OUTPUT_ROUND] > 0.0
	var mesh: Mesh = Primitives.cylinder(0.5 * size.x, size.y) if is_round else Primitives.box(size)
	var finish := Primitives.material(DRUM if is_round else CRATE, 0.7)
	var node: Node3D
	if id <= _stacks:
		node = _add_stack(0.5 * size.x, size.y)
	elif id <= _bales:
		node = Primitives.add(self, mesh, Finishes.with_look(STRAW))
		var twine := Primitives.cylinder(0.51 * size.x, 0.15 * size.y)
		Primitives.add(node, twine, Primitives.material(TWINE, 0.9))
	elif prop[GriplineSlots.PROP_OUTPUT_HEIGHT_M] == 0.0:
		node = _add_ball(0.5 * size.x)
	else:
		node = Primitives.add(self, mesh, finish)
	node.name = "Prop%d" % id
	return node


## A band round it shows it roll.
func _add_ball(radius_m: float) -> Node3D:
	var sphere := SphereMesh.new()
	sphere.radius = radius_m
	sphere.height = 2.0 * radius_m
	var ball := Primitives.add(self, sphere, Primitives.material(BALL, 0.5))
	var band := Primitives.cylinder(1.01 * radius_m, 0.3 * radius_m)
	Primitives.add(ball, band, Primitives.material(DRUM, 0.5))
	return ball


func _add_stack(radius_m: float, height_m: float) -> Node3D:
	var stack := Node3D.new()
	var tyre := TorusMesh.new()
	tyre.outer_radius = radius_m
	tyre.inner_radius = 0.5 * radius_m
	tyre.rings = 24
	tyre.ring_segments = 10
	var thickness_m := height_m / TYRES.size()
	for index: int in TYRES.size():
		var at := Vector3.UP * ((index + 0.5) * thickness_m - 0.5 * height_m)
		var ring := Primitives.add(stack, tyre, Primitives.material(TYRES[index], 0.85), at)
		ring.scale.y = 1.15 * thickness_m / (tyre.outer_radius - tyre.inner_radius)
	add_child(stack)
	return stack
