extends RefCounted
## Shows a recording on the cars of a [GriplineRace3D], which are frozen meanwhile.

## The recording, as it is played.
var game: Match
## How many of its seconds pass in one of Godot's.
var speed := 1.0

var _cars: Array[GriplineCar3D]
## Each car's save, and whether it was frozen and visible.
var _before: Array[Array] = []


func _init(recording: Match, cars: Array[GriplineCar3D]) -> void:
	game = recording
	_cars = cars.duplicate()
	for seat: int in _cars.size():
		_before.append([])
		if is_instance_valid(_cars[seat]):
			_before[seat] = [_cars[seat].save(), _cars[seat].freeze, _cars[seat].visible]
			_cars[seat].freeze = true


func advance(delta: float) -> void:
	const POSE := GriplineSlots.POSE_OUTPUT_STRIDE
	const GAUGES := GriplineSlots.OUTPUT_STRIDE
	const WHEEL := GriplineSlots.WHEEL_OUTPUT_STRIDE
	game.advance([], speed * delta)
	var poses := game.read(GriplineSlots.RECORD_KIND_POSES)
	var gauges := game.read(GriplineSlots.RECORD_KIND_GAUGES)
	var wheels := game.read(GriplineSlots.RECORD_KIND_WHEELS)
	for seat: int in _cars.size():
		if not is_instance_valid(_cars[seat]) or not _cars[seat].is_inside_tree():
			continue
		var car := _cars[seat]
		var pose := poses.slice(seat * POSE, (seat + 1) * POSE)
		var turn := GriplineVectors.read_turn(pose, GriplineSlots.POSE_OUTPUT_ORIENTATION_X)
		var centre := GriplineVectors.read(pose, GriplineSlots.POSE_OUTPUT_POSITION_X)
		var first := int(pose[GriplineSlots.POSE_OUTPUT_FIRST_WHEEL])
		var end := first + int(pose[GriplineSlots.POSE_OUTPUT_WHEEL_COUNT])
		car.global_transform = Transform3D(turn, centre).translated_local(-car.center_of_mass)
		car.visible = pose[GriplineSlots.POSE_OUTPUT_PRESENT] > 0.0
		car.show_frame(
			gauges.slice(seat * GAUGES, (seat + 1) * GAUGES), wheels.slice(first * WHEEL, end * WHEEL)
		)


func end() -> void:
	for seat: int in _cars.size():
		if is_instance_valid(_cars[seat]):
			_cars[seat].freeze = _before[seat][1]
			_cars[seat].visible = _before[seat][2]
			_cars[seat].load_save(_before[seat][0])
