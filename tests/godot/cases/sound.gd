extends "../match_case.gd"
## GriplineCarSound3D, and its loops.

const Sound := preload("res://addons/gripline/sound/car_sound_3d.gd")


func test_an_engines_note_is_its_rate_of_firing() -> void:
	add_ground()
	var car := add_car("coupe")
	var sound := _add_sound(car)
	car.throttle = 1.0
	for engine: Array in [["i4", 4], ["v8", 8], ["v12", 12]]:
		car.change_car({"engine": engine[0]})
		await wait(0.5)
		var player := sound.players[Sound.Voice.PULLING]
		var firing_hz: float = car.outputs[GriplineSlots.OUTPUT_RPM] / 120.0 * engine[1]
		check(player.playing, engine[0] + " is heard")
		check_near(_note_hz(player.stream) * player.pitch_scale, firing_hz, 0.02 * firing_hz, engine[0])
	car.car = "electric"
	var whine := GriplineSoundMix.make_clip(GriplineSlots.VOICE_PULLING, 0)
	check(sound.players[Sound.Voice.PULLING].stream.data == whine.data, "a motor whines")


func test_a_sliding_tyre_squeals_on_tarmac_and_crunches_on_gravel() -> void:
	for surface: String in ["tarmac", "gravel"]:
		var ground := add_ground()
		ground.set_meta("gripline_surface", surface)
		var car := add_car("coupe")
		var sound := _add_sound(car)
		await wait(0.3)
		check(_heard(sound).max() == Sound.Voice.COASTING, "at rest it only idles", _heard(sound))
		car.respawn(Transform3D.IDENTITY, 25.0)
		car.handbrake = 1.0
		await wait(0.5)
		check((Sound.Voice.SQUEAL in _heard(sound)) == (surface == "tarmac"), surface, _heard(sound))
		check((Sound.Voice.CRUNCH in _heard(sound)) == (surface == "gravel"), surface, _heard(sound))
		car.free()
		ground.free()


func test_a_matchs_car_is_silent_while_paused_or_far_off_and_crashes_aloud() -> void:
	var race := add_match()
	race.start({"venue": "bowl", "rules": "none", "seats": [{"car": "brawler"}]})
	var sound := _add_sound(race.cars[0])
	var camera := Camera3D.new()
	add_child(camera)
	for state: Array in [["resume", 0.0, true], ["pause", 0.0, false], ["resume", 300.0, false]]:
		race.command({"command": state[0]})
		camera.position.y = state[1]
		await wait(0.5)
		check(_heard(sound).is_empty() != state[2], str(state), _heard(sound))
	sound.is_close = true
	race.command({"command": "respawn", "seat": 0, "position": [0, 36], "speed_mps": 15})
	await wait_until(sound.players[Sound.Voice.CRASH].is_playing, 2.0, "it hits the wall")


func test_sound_and_marks_go_by_their_new_car_and_a_frozen_one_is_silent() -> void:
	add_ground()
	var cars: Array[GriplineCar3D] = [add_car("coupe"), add_car("coupe")]
	var sound := _add_sound(cars[0])
	var effects := GriplineEffects3D.new()
	cars[0].add_child(effects)
	cars[0].respawn(Transform3D.IDENTITY, 35.0)
	cars[0].handbrake = 1.0
	await wait(0.5)
	var laid: int = effects.skid_marks.laid
	check(Sound.Voice.SQUEAL in _heard(sound) and laid > 0, "it skids")
	sound.reparent(cars[1], false)
	effects.reparent(cars[1], false)
	await wait(1.0)
	cars[0].free()
	check(_heard(sound).max() == Sound.Voice.COASTING, "the other only idles", _heard(sound))
	check(effects.skid_marks.laid == laid, "and leaves no marks")
	cars[1].freeze = true
	await wait(1.0)
	check(_heard(sound).is_empty(), "frozen, it is silent", _heard(sound))


func _add_sound(car: Node3D) -> GriplineCarSound3D:
	var sound := GriplineCarSound3D.new()
	car.add_child(sound)
	return sound


func _heard(sound: GriplineCarSound3D) -> Array:
	var is_playing := func(voice: int) -> bool: return sound.players[voice].playing
	return Sound.Voice.values().filter(is_playing)


func _samples(loop: AudioStreamWAV) -> PackedFloat32Array:
	var bytes := loop.data
	var wave := PackedFloat32Array()
	for index: int in loop.loop_end:
		wave.append(bytes.decode_s16(2 * index) / 32767.0)
	return wave


## The strongest multiple of 25 Hz, which is the rate of the loop's cycles.
func _note_hz(loop: AudioStreamWAV) -> float:
	var wave := _samples(loop).slice(0, 3 * loop.mix_rate / 25)
	var strengths: Array[float] = []
	for order: int in 26:
		var sum := Vector2.ZERO
		for index: int in wave.size():
			sum += Vector2.from_angle(TAU * 25.0 * order * index / loop.mix_rate) * wave[index]
		strengths.append(sum.length())
	return 25.0 * strengths.find(strengths.max())
