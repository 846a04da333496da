@tool
@icon("editor/icons/telemetry.svg")
class_name GriplineTelemetrySender
extends Node
## Writes a car's telemetry to a CSV file, and sends it to dashboards.
##
## Add it as a child of a [GriplineCar3D], or of a [GriplineMatch3D] for one [member seat]. It
## starts as it first enters the tree, and rests while it is out. What is left empty is off.

## A setting was refused, or the file could not be written. The message also goes to the error log.
signal refused(message: String)

const PARENT_ADVICE := "Its parent must be a GriplineCar3D or a GriplineMatch3D."

## A file to write, such as [code]user://lap.csv[/code]. It is replaced at each start.
@export var csv: String
## Where to send OutGauge packets.
@export_placeholder("127.0.0.1:4444") var outgauge: String
## If it is not negative, each OutGauge packet ends with it, and has 96 bytes and not 92.
@export var outgauge_id := -1
## Where to send Forza "Dash" packets.
@export_placeholder("127.0.0.1:5300") var forza: String
@export_range(1.0, 1000.0, 1.0, "suffix:Hz") var rate_hz := 60.0
## Which car of a match.
@export_range(0, 63) var seat := 0

var telemetry := GriplineTelemetry.new()

var _car: GriplineCar3D
var _match: GriplineMatch3D
var _is_on := false
var _last_refusal: String


func _notification(what: int) -> void:
	if what == NOTIFICATION_READY:
		GriplineThreads.keep_to_main(self)
	if Engine.is_editor_hint():
		return
	match what:
		NOTIFICATION_ENTER_TREE:
			if _is_on:
				_follow_parent()
			else:
				start()
		NOTIFICATION_EXIT_TREE:
			_let_go()
			if _is_on:
				telemetry.pause()
				_accepted(telemetry.flush())
		NOTIFICATION_PREDELETE:
			stop()
		NOTIFICATION_PAUSED:
			telemetry.pause()
		NOTIFICATION_PROCESS:
			if _match:
				_record_seat()
			elif _car and (_car.freeze or Engine.time_scale == 0.0):
				telemetry.pause()


func _get_configuration_warnings() -> PackedStringArray:
	return PackedStringArray([] if _has_a_subject() else [PARENT_ADVICE])


## Begins afresh, with the properties as they are now. Returns false if it is then off.
func start() -> bool:
	stop()
	var settings := {"rate_hz": rate_hz}
	for key: String in ["csv", "outgauge", "forza"]:
		if get(key):
			settings[key] = get(key)
	if settings.size() == 1:
		return false
	if outgauge_id >= 0:
		settings.outgauge_id = outgauge_id
	if not _has_a_subject():
		_report(PARENT_ADVICE)
		return false
	if not _accepted(telemetry.start(settings)):
		return false
	_is_on = true
	_follow_parent()
	return true


## Closes the file, and sends no more.
func stop() -> void:
	_let_go()
	_is_on = false
	_accepted(telemetry.stop())


func _follow_parent() -> void:
	_let_go()
	_car = get_parent() as GriplineCar3D
	_match = get_parent() as GriplineMatch3D
	if _car:
		_car.stepped.connect(_record_step)
	# A child is processed after its parent, which has then advanced the match.
	set_process(true)


func _let_go() -> void:
	if _car:
		_car.stepped.disconnect(_record_step)
	_car = null
	_match = null


func _has_a_subject() -> bool:
	return get_parent() is GriplineCar3D or get_parent() is GriplineMatch3D


func _record_step(inputs: PackedFloat32Array, delta: float) -> void:
	_accepted(telemetry.record(_car.sim, inputs, delta))


func _record_seat() -> void:
	if _match.cars.is_empty():
		telemetry.pause()
	elif _match.source != _match.game:
		_report("a snapshot client or a rollback session has no telemetry")
	else:
		_accepted(telemetry.record_seat(_match.game, seat))


func _accepted(status: int) -> bool:
	_report("" if status == OK else telemetry.get_error_message())
	return status == OK


## Reports a refusal once, however many ticks it lasts.
func _report(message: String) -> void:
	if message and message != _last_refusal:
		push_error("GriplineTelemetrySender %s: %s" % [name, message])
		refused.emit(message)
	_last_refusal = message
