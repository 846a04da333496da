@tool
@icon("../editor/icons/effects.svg")
class_name GriplineEffects3D
extends Node3D
## Smoke, fire, sparks and skid marks for the [GriplineCar3D] or [GriplineMatchCar3D] above it.

const Particles := preload("../art/particles.gd")
const Warnings := preload("warnings.gd")

const THIN_SMOKE := Color(0.85, 0.85, 0.85, 0.25)
const THICK_SMOKE := Color(0.1, 0.1, 0.11, 0.7)
## Sparks fly for this long after a scrape, or after an impact at this speed or more.
const SCRAPE_S := 0.3
const IMPACT_S := 0.1
const SPARKING_MPS := 4.0

## From a damaged engine. It is null until it is first needed.
var smoke: CPUParticles3D
## From a burning engine. It is null until it is first needed.
var fire: CPUParticles3D
## From scrapes and hard hits. It is null until it is first needed.
var sparks: CPUParticles3D
## The marks that sliding tyres leave.
var skid_marks: MultiMeshInstance3D

var _marks := GriplineSkidMarks.new()
var _car: Node3D
var _sparking_s := 0.0


func _init() -> void:
	skid_marks = _marks
	add_child(skid_marks, false, INTERNAL_MODE_BACK)


func _enter_tree() -> void:
	update_configuration_warnings()


func _ready() -> void:
	GriplineThreads.keep_to_main(self)
	var has_car := is_instance_valid(_car)
	for link: Array in _links() if has_car else []:
		link[0].disconnect(link[1])
	_car = null if Engine.is_editor_hint() else GriplineDamage.car_above(self)
	set_process(_car != null)
	if not _car:
		_marks._follow(null, [], null)
		return
	for link: Array in _links():
		link[0].connect(link[1])
	_fit()


# It may come back under another car.
func _exit_tree() -> void:
	request_ready()


func _process(delta: float) -> void:
	var gauges: PackedFloat32Array = _car.outputs
	var thickness := gauges[GriplineSlots.OUTPUT_SMOKE]
	var burns := gauges[GriplineSlots.OUTPUT_FIRE] > 0.0
	smoke = _rise_from_engine(smoke, Particles.smoke, thickness > 0.0)
	fire = _rise_from_engine(fire, Particles.fire, burns)
	if smoke:
		smoke.color = THIN_SMOKE.lerp(THICK_SMOKE, thickness)
	if sparks:
		sparks.emitting = _sparking_s > 0.0
		_sparking_s -= delta
	set_process(thickness > 0.0 or burns or (sparks != null and sparks.emitting))


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := Warnings.unless_under_car(self)
	var is_art := func(node: Node) -> bool: return node is GriplineCarArt3D
	if get_parent() and get_parent().get_children(true).any(is_art):
		warnings.append("The car's stand-in art has these effects already, so they will be doubled.")
	return warnings


## Each of its car's signals, with what hears it.
func _links() -> Array:
	return [
		[_car.damage.scraped, _on_scrape],
		[_car.damage.impact, _on_impact],
		[_car.respawned, _marks.lift],
		[_car.car_changed, _fit],
		[_car.looks_changed, set_process.bind(true)],
	]


func _fit() -> void:
	var sizes_m := PackedVector2Array()
	for wheel: Dictionary in _car.description.wheels:
		sizes_m.append(Vector2(wheel.radius_m, wheel.width_m))
	_marks._follow(_car, sizes_m, _car.match_node if _car is GriplineMatchCar3D else null)


func _rise_from_engine(emitter: CPUParticles3D, make: Callable, is_on: bool) -> CPUParticles3D:
	if is_on:
		if not emitter:
			emitter = make.call()
			add_child(emitter, false, INTERNAL_MODE_BACK)
		var engine: Dictionary = _car.description.parts[GriplineSlots.PART_ENGINE]
		var top: Vector3 = engine.position + Vector3.UP * 0.5 * engine.size_m.y
		emitter.global_position = _car.to_global(_car.center_of_mass + top)
	if emitter:
		emitter.emitting = is_on
	return emitter


func _on_scrape(_other: Object, point: Vector3, _sliding_mps: float) -> void:
	_spark(point, SCRAPE_S)


func _on_impact(_other: Object, point: Vector3, closing_mps: float, _lost: float) -> void:
	if closing_mps >= SPARKING_MPS:
		_spark(point, IMPACT_S)


## Flat contacts have no height, so the sparks are put level with the bumpers.
func _spark(point: Vector3, time_s: float) -> void:
	if not is_inside_tree():
		return
	if not sparks:
		sparks = Particles.sparks()
		add_child(sparks, false, INTERNAL_MODE_BACK)
	if _car is GriplineMatchCar3D and _car.match_node.description.get("contact") == "flat":
		point.y = _car.global_position.y
	sparks.global_position = point
	_sparking_s = time_s
	set_process(true)
