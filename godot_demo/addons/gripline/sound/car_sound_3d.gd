class_name GriplineCarSound3D
extends Node3D
## Engine, tyre, road and crash sound for the [GriplineCar3D] or [GriplineMatchCar3D] above it.
##
## It needs no sound files. It plays generated loops, whose pitch and volume follow the car's
## outputs, and stops those that cannot be heard.

enum Voice { PULLING, COASTING, SQUEAL, CRUNCH, ROAR, CRASH }

## It has its full volume this far from the listener.
const NEAR_M := 9.0

## By voice and cylinders. All cars share them.
static var _clips: Dictionary[Vector2i, AudioStreamWAV] = {}

## Of a four-stroke engine. 0 takes it from a built-in engine's name, or else is four.
@export_range(0, 16) var cylinders := 0:
	set(value):
		cylinders = clampi(value, 0, 16)
		if _car:
			_fit()
@export_range(-40.0, 12.0, 0.1, "suffix:dB") var volume_db := 0.0:
	set(value):
		volume_db = value
		_mix._listen(volume_db, range_m, is_close)
## It is silent further than this from the camera.
@export_range(10.0, 500.0, 1.0, "suffix:m") var range_m := 120.0:
	set(value):
		range_m = value
		_mix._listen(volume_db, range_m, is_close)
## Heard as from close by, wherever the camera is. It suits each person's car on a split screen.
@export var is_close := false:
	set(value):
		is_close = value
		_place_players()
@export var bus := &"Master":
	set(value):
		bus = value
		_place_players()

## By [enum Voice].
var players: Array[AudioStreamPlayer3D] = []

var _car: Node3D
var _mix := GriplineSoundMix.new()


func _init() -> void:
	name = "Sound"
	for _voice: int in Voice.size():
		players.append(AudioStreamPlayer3D.new())
		add_child(players[-1], false, INTERNAL_MODE_BACK)


func _ready() -> void:
	GriplineThreads.keep_to_main(self)
	if is_instance_valid(_car):
		_car.car_changed.disconnect(_fit)
		_car.damage.impact.disconnect(_on_impact)
	_car = GriplineDamage.car_above(self)
	_mix._play(self, _car, players)
	if _car:
		_car.car_changed.connect(_fit)
		_car.damage.impact.connect(_on_impact)
		_place_players()
		_fit()


# It may come back under another car.
func _exit_tree() -> void:
	request_ready()
	for player: AudioStreamPlayer3D in players:
		player.stop()


func _on_impact(_other: Object, _point: Vector3, closing_mps: float, _lost: float) -> void:
	if is_inside_tree() and can_process():
		_mix.hit_mps = maxf(_mix.hit_mps, closing_mps)


func _fit() -> void:
	var description: Dictionary = _car.description
	_mix.idle_rpm = description.idle_rpm
	_mix.limiter_rpm = description.limiter_rpm
	var firings: int = cylinders if cylinders and description.cylinders else description.cylinders
	for voice: Voice in Voice.size():
		var key := Vector2i(voice, firings if voice <= Voice.COASTING else 0)
		if not key in _clips:
			_clips[key] = GriplineSoundMix.make_clip(key.x, key.y)
		if players[voice].stream != _clips[key]:
			players[voice].stream = _clips[key]


func _place_players() -> void:
	_mix._listen(volume_db, range_m, is_close)
	for player: AudioStreamPlayer3D in players:
		player.bus = bus
		player.unit_size = NEAR_M
		player.max_db = 0.0
		player.attenuation_filter_db = 0.0
		player.panning_strength = 0.0 if is_close else 1.0
		player.attenuation_model = (
			AudioStreamPlayer3D.ATTENUATION_DISABLED
			if is_close
			else AudioStreamPlayer3D.ATTENUATION_INVERSE_DISTANCE
		)
