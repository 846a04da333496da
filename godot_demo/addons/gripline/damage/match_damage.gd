class_name GriplineMatchDamage
extends GriplineDamage
## The damage of a [GriplineMatchCar3D]. The match moves its debris.

var _match: Node3D


func _init(car: Node3D, match_node: Node3D) -> void:
	super(car)
	_match = match_node


## Its dents stay. Returns false if it is refused.
func set_health(part: int, value: float) -> bool:
	return _command({"command": "set_health", "part": part, "health": value})


## Makes a part, or the whole car, as new and beats out its dents. Returns false if it is refused.
func repair(part: int = WHOLE_CAR) -> bool:
	return _command({"command": "repair"}.merged({} if part == WHOLE_CAR else {"part": part}))


## As [method PhysicsSim.dents].
func dents() -> PackedVector3Array:
	const LENGTH := GriplineSlots.DENT_NODES * GriplineSlots.DENT_OUTPUT_STRIDE
	var all: PackedFloat32Array = _match.source.read(GriplineSlots.RECORD_KIND_DENTS)
	var moves := PackedVector3Array()
	# A match keeps the dents of its seats' cars alone.
	if _car.get_parent() is GriplineMatchCar3D:
		moves.resize(GriplineSlots.DENT_NODES)
		return moves
	var first: int = _car.seat * LENGTH
	for slot: int in range(first, mini(first + LENGTH, all.size()), GriplineSlots.DENT_OUTPUT_STRIDE):
		moves.append(GriplineVectors.read(all, slot))
	return moves


## Takes its share of every car's debris.
func show_frame(records: PackedFloat32Array) -> void:
	if debris:
		_review_debris()
	for first: int in range(0, records.size(), GriplineSlots.DEBRIS_OUTPUT_STRIDE):
		if records[first + GriplineSlots.DEBRIS_OUTPUT_SEAT] != _car.seat:
			continue
		var part := int(records[first + GriplineSlots.DEBRIS_OUTPUT_PART])
		var place := Transform3D(
			GriplineVectors.read_turn(records, first + GriplineSlots.DEBRIS_OUTPUT_ORIENTATION_X),
			GriplineVectors.read(records, first + GriplineSlots.DEBRIS_OUTPUT_POSITION_X)
		)
		if not part in debris:
			var piece := Node3D.new()
			piece.top_level = true
			piece.transform = _to_global(place)
			_car.add_child(piece, false, Node.INTERNAL_MODE_FRONT)
			_shed(part, piece)
		elif is_instance_valid(debris[part]):
			debris[part].transform = _to_global(place)


## Acts on one of [method Match.take_events] that the car had a part in.
func take_event(event: Dictionary) -> void:
	var is_first: bool = event.seat == _car.seat
	var other_seat: int = event.other_seat if is_first else event.seat
	var other: Node3D = _match.cars[other_seat] if other_seat >= 0 else null
	var point := _to_global(Transform3D(Basis.IDENTITY, event.position)).origin
	if event.kind == GriplineSlots.EVENT_KIND_IMPACT:
		impact.emit(other, point, event.value, event.damage if is_first else event.other_damage)
	elif is_first or event.kind == GriplineSlots.EVENT_KIND_SCRAPE:
		_tell(event.kind, event.number, other, point, event.value)


func _to_global(place: Transform3D) -> Transform3D:
	return _match.global_transform * place if _match.is_inside_tree() else place


func _command(fields: Dictionary) -> bool:
	return _match.command(fields.merged({"seat": _car.seat})) >= 0
