class_name GriplineCarSound3D
extends Node3D
## Engine, tyre, road and crash sound for the [GriplineCar3D] or [GriplineMatchCar3D] above it.
##
## It needs no sound files. It plays generated loops, whose pitch and volume follow the car's
## outputs, and stops those that cannot be heard.

enum Voice { PULLING, COASTING, SQUEAL, CRUNCH, ROAR, CRASH }

const Loops := preload("loops.gd")

## How many times each built-in engine fires in two turns, where that is not four.
const FIRINGS: Dictionary[String, int] = {"v6": 6, "v8": 8, "v12": 12, "kart": 2}
## Tyres crunch on these, and squeal on the rest.
const LOOSE: Array[int] = [
	GriplineSlots.SURFACE_GRASS,
	GriplineSlots.SURFACE_DIRT,
	GriplineSlots.SURFACE_GRAVEL,
	GriplineSlots.SURFACE_GRAVEL_TRAP,
	GriplineSlots.SURFACE_SAND,
	GriplineSlots.SURFACE_MUD,
	GriplineSlots.SURFACE_SNOW,
	GriplineSlots.SURFACE_ICE,
	GriplineSlots.SURFACE_WATER,
]
## How quickly a volume follows, per second.
const EASING := 18.0
const QUIETEST := 0.004
## A match that has not ticked for this long is paused, or is a replay at its end.
const HELD_S := 0.1
## It has its full volume this far from the listener.
const NEAR_M := 9.0
const LOUDEST_MPS := 45.0
const HARDEST_HIT_MPS := 15.0

## Of a four-stroke engine. 0 takes it from a built-in engine's name, or else is four.
@export_range(0, 16) var cylinders := 0:
	set(value):
		cylinders = clampi(value, 0, 16)
		if _car:
			_fit()
@export_range(-40.0, 12.0, 0.1, "suffix:dB") var volume_db := 0.0
## It is silent further than this from the camera.
@export_range(10.0, 500.0, 1.0, "suffix:m") var range_m := 120.0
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
var _contest: GriplineMatch3D
var _levels := PackedFloat32Array()
var _tick := 0.0
var _held_s := 0.0


func _init() -> void:
	name = "Sound"
	_levels.resize(Voice.size())
	for _voice: int in Voice.size():
		players.append(AudioStreamPlayer3D.new())
		add_child(players[-1], false, INTERNAL_MODE_BACK)


func _ready() -> void:
	GriplineThreads.keep_to_main(self)
	_car = GriplineDamage.car_above(self)
	if not _car:
		set_process(false)
		return
	if _car is GriplineMatchCar3D:
		_contest = _car.get_parent().get_parent()
	players[Voice.SQUEAL].stream = Loops.squeal()
	players[Voice.CRUNCH].stream = Loops.crunch()
	players[Voice.ROAR].stream = Loops.roar()
	players[Voice.CRASH].stream = Loops.crash()
	_car.car_changed.connect(_fit)
	_car.damage.impact.connect(_on_impact)
	_place_players()
	_fit()


func _process(delta: float) -> void:
	var share := 1.0 - exp(-EASING * delta)
	if _contest:
		var tick := _contest.state[GriplineSlots.STATE_OUTPUT_TICK]
		_held_s = _held_s + delta if tick == _tick else 0.0
		_tick = tick
	if _is_heard():
		_sound_engine(share)
		_sound_tyres(share)
	else:
		for voice: Voice in Voice.CRASH:
			_sound(voice, 0.0, players[voice].pitch_scale, share)


func _is_heard() -> bool:
	if not is_visible_in_tree() or _held_s > HELD_S:
		return false
	var camera := get_viewport().get_camera_3d()
	return is_close or not camera or camera.global_position.distance_to(global_position) < range_m


func _sound_engine(share: float) -> void:
	var outputs: PackedFloat32Array = _car.outputs
	var rpm := absf(outputs[GriplineSlots.OUTPUT_RPM])
	var revs: float = minf(rpm / _car.description.limiter_rpm, 1.0)
	var cut := maxf(outputs[GriplineSlots.OUTPUT_LIMITER], outputs[GriplineSlots.OUTPUT_IGNITION_CUT])
	var pull := clampf(outputs[GriplineSlots.OUTPUT_ENGINE_LOAD], 0.0, 1.0) * (1.0 - cut)
	var level := lerpf(0.4, 0.8, revs) if _car.description.idle_rpm > 0.0 else 0.25 * sqrt(revs)
	level *= outputs[GriplineSlots.OUTPUT_ENGINE_RUNNING]
	_sound(Voice.PULLING, level * pull, rpm / Loops.ENGINE_RPM, share)
	_sound(Voice.COASTING, 0.5 * level * (1.0 - pull), rpm / Loops.ENGINE_RPM, share)


func _sound_tyres(share: float) -> void:
	var pace := minf(absf(_car.outputs[GriplineSlots.OUTPUT_SPEED_MPS]) / LOUDEST_MPS, 1.0)
	var count: int = _car.description.wheels.size()
	var squeal := 0.0
	var crunch := 0.0
	for wheel: int in count:
		if _car.wheel_output(wheel, GriplineSlots.WHEEL_OUTPUT_LOAD_N) <= 0.0:
			continue
		var skid: float = _car.wheel_output(wheel, GriplineSlots.WHEEL_OUTPUT_SKID)
		if int(_car.wheel_output(wheel, GriplineSlots.WHEEL_OUTPUT_SURFACE)) in LOOSE:
			crunch += (0.5 * pace + 0.5 * skid) / count
		else:
			squeal = maxf(squeal, skid)
	_sound(Voice.SQUEAL, 0.35 * squeal, lerpf(1.1, 0.88, squeal), share)
	_sound(Voice.CRUNCH, crunch, 0.7 + 0.7 * pace, share)
	_sound(Voice.ROAR, 0.5 * pace * pace, 0.7 + 0.8 * pace, share)


func _sound(voice: Voice, level: float, pitch: float, share: float) -> void:
	var player := players[voice]
	_levels[voice] = lerpf(_levels[voice], level, share)
	if _levels[voice] < QUIETEST:
		if player.playing:
			player.stop()
		return
	player.volume_db = volume_db + linear_to_db(_levels[voice])
	player.pitch_scale = clampf(pitch, 0.05, 8.0)
	if not player.playing:
		player.play()


func _on_impact(_other: Object, _point: Vector3, closing_mps: float, _lost: float) -> void:
	if is_inside_tree() and _is_heard():
		var hardness := clampf(closing_mps / HARDEST_HIT_MPS, 0.05, 1.0)
		players[Voice.CRASH].volume_db = volume_db + linear_to_db(hardness)
		players[Voice.CRASH].pitch_scale = lerpf(1.3, 0.8, hardness)
		players[Voice.CRASH].play()


func _fit() -> void:
	var firings: int = cylinders if cylinders > 0 else FIRINGS.get(_engine_name(), 4)
	var is_electric: bool = _car.description.idle_rpm == 0.0
	for voice: Voice in [Voice.PULLING, Voice.COASTING]:
		var loop := Loops.motor() if is_electric else Loops.engine(firings, voice == Voice.PULLING)
		if players[voice].stream != loop:
			players[voice].stream = loop


## A snapshot client is not told it.
func _engine_name() -> String:
	if _contest and _contest.source is not Match:
		return ""
	var spec: String = _contest.game.get_spec_json(_car.seat) if _contest else _car.sim.get_spec_json()
	return str(JSON.parse_string(spec).get("engine", {}).get("name")) if spec else ""


func _place_players() -> void:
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
