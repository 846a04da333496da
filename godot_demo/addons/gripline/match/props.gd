extends Node3D
## Stand-in meshes for a match's props: a drum for a circle, and a crate for a box.

const Primitives := preload("../art/primitives.gd")

const DRUM := Color(0.9, 0.35, 0.06)
const CRATE := Color(0.6, 0.43, 0.22)
const HEIGHT_M := 0.9

var _by_id: Dictionary[int, Node3D] = {}


func show_frame(records: PackedFloat32Array) -> void:
	const STRIDE := GriplineSlots.PROP_OUTPUT_STRIDE
	var gone := _by_id
	_by_id = {}
	for first: int in range(0, records.size(), STRIDE):
		var prop := records.slice(first, first + STRIDE)
		var id := int(prop[GriplineSlots.PROP_OUTPUT_ID])
		var foot := GriplineVectors.read(prop, GriplineSlots.PROP_OUTPUT_POSITION_X)
		var turn := Basis(Vector3.UP, prop[GriplineSlots.PROP_OUTPUT_HEADING_RAD])
		_by_id[id] = gone[id] if id in gone else _add(prop)
		_by_id[id].transform = Transform3D(turn, foot + Vector3.UP * 0.5 * HEIGHT_M)
		gone.erase(id)
	for node: Node3D in gone.values():
		node.free()


func _add(prop: PackedFloat32Array) -> Node3D:
	var size := Vector3(
		prop[GriplineSlots.PROP_OUTPUT_WIDTH_M], HEIGHT_M, prop[GriplineSlots.PROP_OUTPUT_LENGTH_M]
	)
	var is_round := prop[GriplineSlots.PROP_OUTPUT_ROUND] > 0.0
	var mesh: Mesh = Primitives.cylinder(0.5 * size.x, size.y) if is_round else Primitives.box(size)
	var node := Primitives.add(self, mesh, Primitives.material(DRUM if is_round else CRATE, 0.7))
	node.name = "Prop%d" % prop[GriplineSlots.PROP_OUTPUT_ID]
	return node
