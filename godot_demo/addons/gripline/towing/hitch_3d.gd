@icon("../editor/icons/spec.svg")
class_name GriplineHitch3D
extends Node3D
## Tows a trailer, or any car by a rope, behind the [GriplineCar3D] above it.
##
## It makes the joint, passes the brakes on, and brings what it tows along when the car respawns.
## With no [member trailer], it makes the one that the car comes with, as [code]semi[/code] does.

## It made a trailer, which is now [member trailer]. Give that your own model here.
signal trailer_made(trailer: GriplineCar3D)
## Something could not be coupled. The message also goes to Godot's error log.
signal refused(message: String)

const Joint := preload("joint.gd")
const Rope := preload("rope.gd")

## A trailer can be coupled from this share of its width away.
const REACH_SHARE := 0.4

## What it tows, or last towed. To change that while the game runs, use [method couple].
@export var trailer: GriplineCar3D
## Over 0, it tows by a rope of this length. It is read at each coupling.
@export_range(0.0, 100.0, 0.1, "suffix:m") var rope_m := 0.0
## Whether it gives a trailer that it makes stand-in bodywork, and draws its rope.
@export var draws := true

## Whether it is towing now.
var is_coupled: bool:
	get:
		return _is_coupled and is_instance_valid(trailer)

var _car: GriplineCar3D
var _is_coupled := false
var _joint: Joint
var _rope: Rope
## The length of the rope that is tied, or 0.
var _tied_m := 0.0
## Kept, since the car must be told of a trailer that has been freed.
var _towed: PhysicsSim
## The trailer that it made, and the file that that is from.
var _made: GriplineCar3D
var _made_from: Variant


func _ready() -> void:
	GriplineThreads.keep_to_main(self)
	# It acts before the cars step.
	process_physics_priority = -1
	_car = get_parent() as GriplineCar3D
	if not _car:
		push_error("GriplineHitch3D %s must be a child of a GriplineCar3D" % name)
		return
	_car.car_changed.connect(_refit)
	_car.respawned.connect(_fetch)
	# A car becomes ready after its children, and a trailer may be later still.
	_begin.call_deferred()


func _exit_tree() -> void:
	if is_queued_for_deletion():
		uncouple()


func _physics_process(_delta: float) -> void:
	if not _is_coupled:
		return
	if not (is_instance_valid(trailer) and trailer.is_inside_tree()):
		uncouple()
	elif _tied_m > 0.0:
		_pull()
	elif _car.sim.tow(_towed, _car.handbrake) != OK:
		_refuse(_car.sim.get_error_message())
		uncouple()


## Takes a car in tow, or with none [member trailer]. With [param fetch] that is put in place behind
## the car, and otherwise it must be near enough. Returns false if it is refused.
func couple(towed: GriplineCar3D = null, fetch := true) -> bool:
	towed = towed if towed else (trailer if is_instance_valid(trailer) else null)
	if not (_car and towed and towed != _car and towed.is_inside_tree()):
		return _refuse("it needs a car above it, and another in the scene tree to tow")
	uncouple()
	if rope_m > 0.0 and not _car.sim.rope_pull(towed.sim, rope_m):
		return _refuse(_car.sim.get_error_message())
	if rope_m <= 0.0 and _car.sim.tow(towed.sim, _car.handbrake) != OK:
		return _refuse(_car.sim.get_error_message())
	var gap := _gap_to(towed)
	if not (fetch or reaches(towed)):
		_car.sim.uncouple(towed.sim)
		var reach_m := _reach_m(towed)
		return _refuse("the two are %.2f m apart; bring them within %.2f m" % [gap.length(), reach_m])
	trailer = towed
	_towed = towed.sim
	_tied_m = maxf(rope_m, 0.0)
	_is_coupled = true
	if fetch:
		_fetch()
	elif _tied_m == 0.0:
		trailer.global_position += gap.slide(Vector3.UP)
	trailer.car_changed.connect(_join)
	_join()
	return true


## Whether [param towed] is near enough to be coupled where it stands.
func reaches(towed: GriplineCar3D) -> bool:
	return _car and towed and towed.is_inside_tree() and _gap_to(towed).length() <= _reach_m(towed)


## Lets go. A trailer puts down its stand, and holds its brakes on. One that this node made then
## moves beside the car in the scene tree, so that it outlasts the car.
func uncouple() -> void:
	if not _is_coupled:
		return
	_is_coupled = false
	_joint = null
	_car.sim.uncouple(_towed)
	if _rope:
		_rope.hide()
	if is_instance_valid(trailer):
		trailer.car_changed.disconnect(_join)
		_car.remove_collision_exception_with(trailer)
		trailer.remove_collision_exception_with(_car)
		# It may have been called from an area's signal, where no body can leave the tree.
		_leave_made.call_deferred()


func _leave_made() -> void:
	var is_own := is_instance_valid(_made) and _made.get_parent() == self
	if is_own and is_inside_tree() and not (is_coupled and trailer == _made):
		_made.reparent(_car.get_parent())


func _begin() -> void:
	if is_inside_tree() and not _is_coupled:
		if trailer:
			couple()
		else:
			_refit()


## The car may now come with another trailer, and have its hitch elsewhere.
func _refit() -> void:
	if not (is_inside_tree() and _car.is_node_ready()):
		return
	var file: Variant = null
	if _car.description.trailer:
		var spec: Dictionary = JSON.parse_string(_car.sim.get_spec_json())
		file = spec.trailer
		file.conditions = spec.conditions
		file.surfaces = spec.get("surfaces", {})
	var is_free := not is_instance_valid(trailer) or trailer == _made
	if is_free and file != _made_from:
		_make(file)
	elif is_coupled:
		_join()


func _make(file: Variant) -> void:
	var was: Variant = _made_from
	_made_from = file
	if file and was and is_instance_valid(_made) and file.name == was.name:
		if _made.change_car(file):
			return
	_leave_made()
	uncouple()
	if is_instance_valid(_made) and _made.get_parent() == self:
		_made.queue_free()
	_made = GriplineCar3D.new() if file else null
	trailer = _made
	if not _made:
		return
	_made.name = "Trailer"
	_made.car = JSON.stringify(file)
	_made.top_level = true
	for property: StringName in [&"collision_layer", &"collision_mask", &"ground_mask"]:
		_made.set(property, _car.get(property))
	if draws:
		var art := GriplineCarArt3D.new()
		art.paint = Color(0.9, 0.9, 0.86)
		_made.add_child(art)
	add_child(_made, false, INTERNAL_MODE_BACK)
	trailer_made.emit(_made)
	couple()


func _join() -> void:
	if _tied_m == 0.0 and trailer.description.coupling:
		_joint = Joint.new(_car, trailer)
		_car.add_collision_exception_with(trailer)
		trailer.add_collision_exception_with(_car)


func _fetch() -> void:
	if not is_coupled:
		return
	var axes := _car.global_basis
	var eye: Vector3 = trailer.description.towing_eye
	var middle := _hitch() + axes * (Vector3.BACK * 0.9 * _tied_m - eye)
	# A respawn puts the centre of mass over its place.
	var foot := middle + axes.y * (trailer.footprint() - trailer.center_of_mass).y
	if _tied_m > 0.0:
		foot += axes.y * axes.y.dot(_car.to_global(_car.footprint()) - foot)
	trailer.respawn(Transform3D(axes, foot), -axes.z.dot(_car.linear_velocity))


func _pull() -> void:
	var ends: Array[Vector3] = []
	var pulls := _car.sim.rope_pull(_towed, _tied_m)
	for body: GriplineCar3D in [_car, trailer]:
		var first := ends.size() * GriplineSlots.PUSH_OUTPUT_STRIDE
		var point := GriplineVectors.read(pulls, first + GriplineSlots.PUSH_OUTPUT_POSITION_X)
		var force := GriplineVectors.read(pulls, first + GriplineSlots.PUSH_OUTPUT_FORCE_X)
		body.apply_force(force, point - body.global_position)
		ends.append(point)
	if draws and not _rope:
		_rope = Rope.new()
		add_child(_rope, false, INTERNAL_MODE_BACK)
	if _rope:
		var eye := trailer.to_global(trailer.center_of_mass + trailer.description.towing_eye)
		_rope.span(to_local(_hitch()), to_local(eye))


func _gap_to(towed: GriplineCar3D) -> Vector3:
	return _hitch() - towed.to_global(towed.center_of_mass + towed.description.towing_eye)


func _reach_m(towed: GriplineCar3D) -> float:
	return rope_m if rope_m > 0.0 else REACH_SHARE * towed.description.size_m.x


func _hitch() -> Vector3:
	return _car.to_global(_car.center_of_mass + _car.description.hitch.position)


func _refuse(message: String) -> bool:
	push_error("GriplineHitch3D %s: %s" % [name, message])
	refused.emit(message)
	return false
