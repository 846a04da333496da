class_name GriplineMatchCar3D
extends Node3D
## One seat of a [GriplineMatch3D], which makes and moves it. A person drives by its controls.
##
## Its origin is the centre of mass, and its nose points along -Z. What it shares with
## [GriplineCar3D] has the same name there, so one camera, gauge or input script serves both.

## The seat has another car or driver, and [member description] is new.
signal car_changed
## The car was put somewhere: by a rescue, on request, or for a rematch.
signal respawned

const Kit := preload("../football/kit.gd")

## The node that made it.
var match_node: GriplineMatch3D
## Its index in the match.
var seat: int
## The seat's name.
var driver_name: String
## [code]person[/code], or the name of the bot's personality.
var driver: String
## The car, as [method PhysicsSim.describe] gives it.
var description: Dictionary
## Children to pose as wheels: front left, front right, then each axle behind. Each axle is on X.
var wheel_nodes: Array[Node3D] = []
## Its stand-in bodywork, if the match draws that.
var art: GriplineCarArt3D
## The trailer that came with its car, or null. That has a pose, wheels and a description, and
## lights its brake lamps. It is made before [signal car_changed].
var trailer: GriplineMatchCar3D
## Its health, dents and debris, and the signals of its crashes.
var damage: GriplineMatchDamage

## From 0 to 1.
var throttle := 0.0
## From 0 to 1.
var brake := 0.0
## -1 is left and 1 is right.
var steer := 0.0
## From 0 to 1.
var handbrake := 0.0
## The pedal: 1 is pressed.
var clutch := 0.0
## 1 shifts up and -1 down, once each time it leaves 0.
var shift := 0
## Read only in H-pattern mode: -1 is reverse and 0 is neutral.
var gear_lever := 0
## Thrust along the nose, from 0 to 1.
var boost := 0.0
## Respawns the car, once each time it turns true.
var recover := false
## In football: dodges, or asks to skip a replay, once each time it turns true.
var dodge := false

## Its gauges, indexed by the [code]GriplineSlots.OUTPUT_[/code] slots.
var outputs: PackedFloat32Array
## Its place and score, indexed by the [code]GriplineSlots.STANDING_OUTPUT_[/code] slots.
var standing: PackedFloat32Array
## What its bot is doing, indexed by the [code]GriplineSlots.DRIVER_OUTPUT_[/code] slots.
var driver_state: PackedFloat32Array
## In football, its boost and statistics, indexed by the [code]GriplineSlots.PLAYER_OUTPUT_[/code]
## slots. In any other mode it is empty.
var player: PackedFloat32Array
## A [code]GriplineSlots.TEAM_[/code] code, or -1.
var team: int:
	get:
		return int(player[GriplineSlots.PLAYER_OUTPUT_TEAM]) if player else -1
## In the match's axes.
var linear_velocity: Vector3
## Whether a wheel stands on a prop, a platform or another car.
var is_carried := false
## Whether its bot has the hazard lights on.
var hazard: bool:
	get:
		return driver_state[GriplineSlots.DRIVER_OUTPUT_HAZARD] > 0.0
## Always the origin.
var center_of_mass: Vector3:
	get:
		return Vector3.ZERO

var _wheels: PackedFloat32Array
var _kit: Kit


## As [method GriplineCar3D.footprint].
func footprint() -> Vector3:
	return GriplineWheels.footprint(description)


## One [code]GriplineSlots.WHEEL_OUTPUT_[/code] slot of one wheel.
func wheel_output(wheel: int, slot: int) -> float:
	var index := wheel * GriplineSlots.WHEEL_OUTPUT_STRIDE + slot
	return _wheels[index] if index < _wheels.size() else 0.0


## Where a wheel is in this node's own axes, steered, leaning and turned.
func wheel_transform(wheel: int) -> Transform3D:
	return GriplineWheels.pose(_wheels, wheel * GriplineSlots.WHEEL_OUTPUT_STRIDE)


## Its controls, as a record for [method Match.advance].
func controls() -> PackedFloat32Array:
	var record := PackedFloat32Array()
	record.resize(GriplineSlots.CONTROL_INPUT_STRIDE)
	record[GriplineSlots.CONTROL_INPUT_THROTTLE] = throttle
	record[GriplineSlots.CONTROL_INPUT_BRAKE] = brake
	record[GriplineSlots.CONTROL_INPUT_STEER] = steer
	record[GriplineSlots.CONTROL_INPUT_HANDBRAKE] = handbrake
	record[GriplineSlots.CONTROL_INPUT_CLUTCH] = clutch
	record[GriplineSlots.CONTROL_INPUT_SHIFT] = shift
	record[GriplineSlots.CONTROL_INPUT_GEAR_LEVER] = gear_lever
	record[GriplineSlots.CONTROL_INPUT_BOOST] = boost
	record[GriplineSlots.CONTROL_INPUT_RECOVER] = float(recover)
	record[GriplineSlots.CONTROL_INPUT_DODGE] = float(dodge)
	return record


## Takes on one of the seats that [method Match.describe] lists.
func fit(entry: Dictionary) -> void:
	driver_name = entry.name
	driver = entry.driver
	description = entry.car
	_fit_trailer(entry)
	if _kit:
		_dress()
	car_changed.emit()


## Takes its share of a frame's records, which are by kind.
func show_frame(records: Dictionary[int, PackedFloat32Array]) -> void:
	var pose := _own(records[GriplineSlots.RECORD_KIND_POSES], GriplineSlots.POSE_OUTPUT_STRIDE)
	outputs = _own(records[GriplineSlots.RECORD_KIND_GAUGES], GriplineSlots.OUTPUT_STRIDE)
	standing = _own(
		records[GriplineSlots.RECORD_KIND_STANDINGS], GriplineSlots.STANDING_OUTPUT_STRIDE
	)
	driver_state = _own(
		records[GriplineSlots.RECORD_KIND_DRIVERS], GriplineSlots.DRIVER_OUTPUT_STRIDE
	)
	_show_pose(pose, records[GriplineSlots.RECORD_KIND_WHEELS])
	if trailer:
		_show_trailer(records)
	player = _own(records[GriplineSlots.RECORD_KIND_PLAYERS], GriplineSlots.PLAYER_OUTPUT_STRIDE)
	if player and is_instance_valid(art):
		if not _kit:
			art.paint = GriplineFootball.COLOURS[team]
			_dress()
		_kit.show_frame(self, player)


func _fit_trailer(entry: Dictionary) -> void:
	var wanted: Variant = entry.car.get("trailer")
	if trailer and not wanted:
		trailer.queue_free()
		trailer = null
	elif trailer:
		trailer.fit(entry.merged({"car": wanted}, true))
	elif wanted:
		trailer = GriplineMatchCar3D.new()
		trailer.name = "Trailer"
		trailer.match_node = match_node
		trailer.seat = seat
		trailer.damage = GriplineMatchDamage.new(trailer, match_node)
		trailer.outputs.resize(GriplineSlots.OUTPUT_STRIDE)
		for part: int in GriplineSlots.PART_SUSPENSION + 1:
			trailer.outputs[GriplineSlots.OUTPUT_HEALTH_FRONT_LEFT + part] = 1.0
		trailer.fit(entry.merged({"car": wanted}, true))
		if match_node and match_node.draws_cars:
			trailer.art = GriplineCarArt3D.new()
			trailer.art.paint = match_node.paint_of(seat).lightened(0.6)
			trailer.add_child(trailer.art)
		add_child(trailer)


func _show_trailer(records: Dictionary[int, PackedFloat32Array]) -> void:
	const STRIDE := GriplineSlots.POSE_OUTPUT_STRIDE
	var all := records[GriplineSlots.RECORD_KIND_TRAILERS]
	trailer.driver_state = driver_state
	var is_there := false
	for first: int in range(0, all.size(), STRIDE):
		if all[first + GriplineSlots.POSE_OUTPUT_SEAT] == seat:
			var hitched := all[first + GriplineSlots.POSE_OUTPUT_HITCHED]
			trailer.outputs[GriplineSlots.OUTPUT_BRAKE] = hitched * outputs[GriplineSlots.OUTPUT_BRAKE]
			trailer._show_pose(all.slice(first, first + STRIDE), records[GriplineSlots.RECORD_KIND_WHEELS])
			trailer.transform = transform.affine_inverse() * trailer.transform
			is_there = true
	trailer.visible = is_there


func _show_pose(pose: PackedFloat32Array, wheels: PackedFloat32Array) -> void:
	var turn := GriplineVectors.read_turn(pose, GriplineSlots.POSE_OUTPUT_ORIENTATION_X)
	transform = Transform3D(turn, GriplineVectors.read(pose, GriplineSlots.POSE_OUTPUT_POSITION_X))
	linear_velocity = GriplineVectors.read(pose, GriplineSlots.POSE_OUTPUT_VELOCITY_X)
	is_carried = pose[GriplineSlots.POSE_OUTPUT_CARRIED] > 0.0
	visible = pose[GriplineSlots.POSE_OUTPUT_PRESENT] > 0.0
	var first := int(pose[GriplineSlots.POSE_OUTPUT_FIRST_WHEEL])
	_show_wheels(wheels, first, int(pose[GriplineSlots.POSE_OUTPUT_WHEEL_COUNT]))


func _dress() -> void:
	if _kit:
		_kit.free()
	_kit = Kit.new(description, team)
	art.add_child(_kit)


func _show_wheels(all: PackedFloat32Array, first: int, count: int) -> void:
	const STRIDE := GriplineSlots.WHEEL_OUTPUT_STRIDE
	_wheels = all.slice(first * STRIDE, (first + count) * STRIDE)
	for wheel: int in mini(wheel_nodes.size(), count):
		var node := wheel_nodes[wheel]
		if is_instance_valid(node):
			node.transform = wheel_transform(wheel).scaled_local(node.scale)


func _own(all: PackedFloat32Array, stride: int) -> PackedFloat32Array:
	return all.slice(seat * stride, (seat + 1) * stride)
