extends AudioStreamPlayer
## A beep for each second of a countdown, and a higher one at the start, a goal and the end.

const RATE_HZ := 8000
const TONE_HZ := 520.0
const PITCHES: Dictionary[int, float] = {
	GriplineSlots.EVENT_KIND_COUNTDOWN: 1.0,
	GriplineSlots.EVENT_KIND_GO: 2.0,
	GriplineSlots.EVENT_KIND_GOAL: 1.5,
	GriplineSlots.EVENT_KIND_OVER: 1.5,
}


func _init(contest: GriplineMatch3D) -> void:
	stream = _beep()
	volume_db = -14.0
	contest.match_event.connect(_on_event)


func _on_event(event: Dictionary) -> void:
	if event.kind in PITCHES:
		pitch_scale = PITCHES[event.kind]
		play()


## Half a second of a tone that dies away.
static func _beep() -> AudioStreamWAV:
	var bytes := PackedByteArray()
	bytes.resize(RATE_HZ)
	for index: int in RATE_HZ >> 1:
		var time_s := float(index) / RATE_HZ
		var swell := minf(200.0 * time_s, 1.0) * exp(-10.0 * time_s)
		bytes.encode_s16(2 * index, roundi(26000.0 * swell * sin(TAU * TONE_HZ * time_s)))
	var beep := AudioStreamWAV.new()
	beep.format = AudioStreamWAV.FORMAT_16_BITS
	beep.mix_rate = RATE_HZ
	beep.data = bytes
	return beep
