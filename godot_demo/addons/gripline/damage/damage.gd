class_name GriplineDamage
extends RefCounted
## What has become of a car: the [code]damage[/code] of a [GriplineCar3D] or a [GriplineMatchCar3D].
##
## A part is a [code]GriplineSlots.PART_[/code] code. Points are global. The other party in a signal
## is a collider, or in a match another car. It is null for a match's walls and props.

## The car hit something, and lost this many whole parts' worth.
signal impact(other: Object, point: Vector3, closing_mps: float, lost: float)
## It slides along something. This comes four times a second.
signal scraped(other: Object, point: Vector3, sliding_mps: float)
## A tyre went flat.
signal punctured(part: int)
## A part fell off. [param piece] moves as it does, and has no mesh until you give it one.
signal part_off(part: int, piece: Node3D)
## The engine is damaged enough to smoke.
signal began_smoking
## The engine is damaged enough to burn.
signal caught_fire
## The engine died. [param by] is the last to hit it within 8 s, or null.
signal wrecked(by: Object)

const WHOLE_CAR := -1
const FIRST_TYRE := GriplineSlots.PART_FRONT_LEFT_TYRE

## Each part that has fallen off, until it is repaired.
var debris: Dictionary[int, Node3D] = {}

var _car: Node3D


func _init(car: Node3D) -> void:
	_car = car


## The nearest car of either kind above a node. With none, it logs an error and gives null.
static func car_above(node: Node) -> Node3D:
	var above := node.get_parent()
	while above and not above.get(&"damage") is GriplineDamage:
		above = above.get_parent()
	if not above:
		push_error("%s needs a GriplineCar3D or GriplineMatchCar3D above it" % node.name)
	return above


## From 1 (whole) to 0 (destroyed), or -1 if there is no such part.
func health(part: int) -> float:
	var is_part := part >= 0 and part <= GriplineSlots.PART_SUSPENSION
	return _car.outputs[GriplineSlots.OUTPUT_HEALTH_FRONT_LEFT + part] if is_part else -1.0


## Whether the engine is dead.
func is_wrecked() -> bool:
	return health(GriplineSlots.PART_ENGINE) == 0.0


## The index of a tyre's wheel, or -1 for another part.
func wheel_of(part: int) -> int:
	var tyre := part - FIRST_TYRE
	if tyre < 0 or part > GriplineSlots.PART_REAR_RIGHT_TYRE:
		return -1
	var wheels: Array = _car.description.wheels
	var end := 0 if tyre < 2 else wheels.size() - 1
	var inner := end + (1 if tyre < 2 else -1)
	var is_outermost := tyre in [0, 3]
	return end if is_outermost or wheels[inner].axle != wheels[end].axle else inner


## Signals an event that is neither an impact nor a part coming off.
func _tell(kind: int, part: int, other: Object, point: Vector3, value: float) -> void:
	match kind:
		GriplineSlots.EVENT_KIND_SCRAPE:
			scraped.emit(other, point, value)
		GriplineSlots.EVENT_KIND_PUNCTURE:
			punctured.emit(part)
		GriplineSlots.EVENT_KIND_SMOKE:
			began_smoking.emit()
		GriplineSlots.EVENT_KIND_FIRE:
			caught_fire.emit()
		GriplineSlots.EVENT_KIND_WRECKED:
			wrecked.emit(other)


func _shed(part: int, piece: Node3D) -> void:
	piece.name = "Debris" + str(_car.description.parts[part].name).to_pascal_case()
	debris[part] = piece
	_show_wheel(part, false)
	part_off.emit(part, piece)


## Takes back the parts that are mended. A lost wheel stays hidden, even if its node is new.
func _review_debris() -> void:
	for part: int in debris.keys():
		var is_mended := health(part) > 0.0
		_show_wheel(part, is_mended)
		if is_mended:
			if is_instance_valid(debris[part]):
				debris[part].queue_free()
			debris.erase(part)


func _show_wheel(part: int, is_on: bool) -> void:
	var wheel := wheel_of(part)
	if wheel < 0:
		return
	# A fitted wheel may be several nodes.
	for index: int in range(wheel, _car.wheel_nodes.size(), _car.description.wheels.size()):
		if is_instance_valid(_car.wheel_nodes[index]):
			_car.wheel_nodes[index].visible = is_on
