extends "../contest/menu.gd"
## The service between two stages: the player spends the mechanics' time on what matters most.

signal next_chosen

const Clock := preload("../hud/clock.gd")
const DamageDiagram := preload("../hud/damage_diagram.gd")
const JobRow := preload("job_row.gd")

## The parts of each job, by their codes.
const JOBS: Dictionary[String, Dictionary] = {
	"Tyres": {
		GriplineSlots.PART_FRONT_LEFT_TYRE: "front_left_tyre",
		GriplineSlots.PART_FRONT_RIGHT_TYRE: "front_right_tyre",
		GriplineSlots.PART_REAR_LEFT_TYRE: "rear_left_tyre",
		GriplineSlots.PART_REAR_RIGHT_TYRE: "rear_right_tyre",
	},
	"Engine": {GriplineSlots.PART_ENGINE: "engine"},
	"Steering": {GriplineSlots.PART_STEERING: "steering"},
	"Suspension": {GriplineSlots.PART_SUSPENSION: "suspension"},
	"Brakes": {GriplineSlots.PART_BRAKES: "brakes"},
	"Bodywork": {
		GriplineSlots.PART_FRONT_LEFT: "front_left",
		GriplineSlots.PART_FRONT_RIGHT: "front_right",
		GriplineSlots.PART_REAR_LEFT: "rear_left",
		GriplineSlots.PART_REAR_RIGHT: "rear_right",
		GriplineSlots.PART_LEFT_SIDE: "left_side",
		GriplineSlots.PART_RIGHT_SIDE: "right_side",
	},
}

@export var contest: GriplineMatch3D

var _car: GriplineMatchCar3D
var _diagram := DamageDiagram.new()


func _ready() -> void:
	_lay_out("Service", "Enter presses")
	_diagram.custom_minimum_size = Vector2(200.0, 164.0)
	_diagram.size_flags_horizontal = SIZE_SHRINK_CENTER
	_column.add_child(_diagram)
	for job: String in JOBS:
		_add(JobRow.new(job, _mend.bind({"parts": JOBS[job].values()})))
	_add(ActionRow.new("Mend all", "From the top down, while the time lasts.", _mend.bind({})))
	_add(ActionRow.new("Next stage", "", next_chosen.emit))
	_add_way_out()


func open(car: GriplineMatchCar3D) -> void:
	_car = car
	_diagram.car = car
	var rally: Dictionary = contest.description.rally
	var next: Dictionary = rally.stages[rally.stage_index + 1]
	_rows[JOBS.size() + 1].about = (
		"%s, %.1f km. If you choose no work, the mechanics choose." % [next.name, next.length_m / 1000.0]
	)
	_select(0)
	_review()


func _mend(fields: Dictionary) -> void:
	contest.command(fields.merged({"command": "service", "seat": _car.seat}))
	_review()


func _review() -> void:
	var left_s := int(_car.standing[GriplineSlots.STANDING_OUTPUT_SERVICE_LEFT_S])
	_title.text = "Service: %s left" % Clock.text(left_s)
	for index: int in JOBS.size():
		_rows[index].show_health(_worst(JOBS.values()[index]))


## A tyre's wear counts against it too.
func _worst(parts: Dictionary) -> float:
	var health := 1.0
	for part: int in parts:
		health = minf(health, _car.damage.health(part))
	if parts == JOBS.Tyres:
		for wheel: int in _car.description.wheels.size():
			health = minf(health, 1.0 - _car.wheel_output(wheel, GriplineSlots.WHEEL_OUTPUT_WEAR))
	return health
