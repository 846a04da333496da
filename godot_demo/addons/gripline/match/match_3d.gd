@icon("../editor/icons/match.svg")
class_name GriplineMatch3D
extends Node3D
## Runs a [Match] and draws it. Call [method start], then work the controls in [member cars].
##
## The match has its own physics, so Godot's bodies do not touch its cars. It is drawn in this
## node's axes.

## A new match was set up, and [member cars] are new.
signal started
## A seat has a new node: at the start, or after a [code]spawn[/code]. Give it your own model here.
signal car_added(car: GriplineMatchCar3D)
## Something happened. [param event] is as [method Match.take_events] gives it.
signal match_event(event: Dictionary)
## A pace note fell due. [param note] is one of the [code]notes[/code] in [member description].
signal note_called(car: GriplineMatchCar3D, note: Dictionary)
## A set-up, a command or a control was refused. The message also goes to Godot's error log.
signal refused(message: String)

const CarScene := preload("car_scene.gd")
const Pads := preload("pads.gd")
const Props := preload("props.gd")
const Ray := preload("ray.gd")
const Ropes := preload("ropes.gd")

const MOVES: Array[int] = [
	GriplineSlots.EVENT_KIND_RESCUE,
	GriplineSlots.EVENT_KIND_RESPAWN,
	GriplineSlots.EVENT_KIND_RECOVERY,
]
## The keys of [member description] that say where a match is.
const PLACES: PackedStringArray = ["circuit", "arena", "stage", "pitch", "course"]
## Those whose ground always has heights.
const UNEVEN_PLACES: PackedStringArray = ["stage", "course"]
## Each seat's paint is this much further round the colour wheel, which keeps any number apart.
const HUE_STEP := 0.382

## A JSON file to start from as the node becomes ready.
@export_file("*.json") var setup_file: String
## A scene whose root is a [GriplineCar3D]. Each seat that names no car gets that one, and each car
## of its shape is drawn with the scene's model. It is read at each start. A set-up that takes its
## car must name any other files from the top of the project.
@export var car_scene: PackedScene
## If it is set, each start makes a [GriplineCourse] of this node's meshes, shapes and markers,
## and takes that for the venue. The course is then not drawn again.
@export var course_scene: Node3D
## The middle of that course's road. With none, the road is found from the gates.
@export var course_path: Path3D
## Which of that scene's meshes and collision shapes are solid.
@export var course_solids := GriplineCourse.Solids.BOTH
## The surface, or [code]decor[/code], for each of its materials whose name does not say.
@export var course_materials: Dictionary[String, String] = {}
## Whether it builds meshes for the venue. It is read at each start.
@export var draws_venue := true
## Whether it gives each car a model or stand-in bodywork. It is read at each start.
@export var draws_cars := true
## Whether it builds meshes for the props, the ropes and the boost pads. It is read at each start.
@export var draws_props := true

## The match that [method start] sets up. It stands still while another [member source] is drawn,
## and becomes a copy of a rollback session's match once that is over.
var game := Match.new()
## What is advanced and drawn: [member game], or whatever [method draw] was given.
var source: RefCounted = game
## If it is set, [member game] is advanced through it, with its clients' controls.
var server: GriplineSnapshotServer
## How many seconds of the match pass in one of Godot's.
var speed := 1.0
## What [method Match.describe] gave after the last change of seats.
var description: Dictionary
## The match as a whole, indexed by the [code]GriplineSlots.STATE_OUTPUT_[/code] slots.
var state := game.read(GriplineSlots.RECORD_KIND_STATE)
## By seat. A car that was removed is hidden.
var cars: Array[GriplineMatchCar3D] = []
## What [method GriplineVenue3D.of] made, or null if it draws no venue.
var venue: Node3D

var _stage: Node3D
var _car_scene: CarScene
var _props: Props
var _pads: Pads
var _ropes: Ropes
var _revisions: PackedFloat32Array
## The cars that have a trailer or a kit.
var _accompanied: Array[GriplineMatchCar3D] = []
var _has_debris := false
var _scene_revision := 0
var _last_refusal: String


# As in GriplineCar3D, a subclass can have its own _ready and _process.
func _notification(what: int) -> void:
	match what:
		NOTIFICATION_POST_ENTER_TREE:
			if setup_file and not _stage:
				_start_from_file()
		NOTIFICATION_READY:
			set_process(true)
		NOTIFICATION_PROCESS:
			if _stage:
				_advance(speed * get_process_delta_time())


## Begins a match, from anything that [method Match.set_up] takes. The old cars are freed, with
## their children. Returns false, and changes nothing, if the set-up is not valid.
func start(setup: Variant) -> bool:
	var fields: Variant = _fields_of(setup) if course_scene or car_scene else null
	if car_scene and fields != null and CarScene.lacks_a_car(fields):
		var own := CarScene.new(car_scene)
		fields = own.seated_in(fields) if own.spec else "the root of car_scene must be a GriplineCar3D"
		if fields is String:
			_report(fields)
			return false
		setup = fields
	if course_scene and fields != null:
		return _set_up_on_scene(fields) and draw(game)
	return _accepted(game, game.set_up(setup)) and draw(game)


## As [method start], from a [Match], a [GriplineSnapshotClient] or a [GriplineRollback]. The node
## advances it, and you carry its packets. Returns false, and changes nothing, if it is not ready.
func draw(from: RefCounted) -> bool:
	var is_drawable := from is Match or from is GriplineSnapshotClient or from is GriplineRollback
	if not is_drawable or from.read(GriplineSlots.RECORD_KIND_STATE).is_empty():
		return false
	stop()
	source = from
	if from is Match:
		game = from
	_car_scene = CarScene.new(car_scene) if car_scene else null
	_stage = Node3D.new()
	# The match blends its own poses.
	_stage.physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	add_child(_stage)
	description = source.describe()
	if draws_venue and not (course_scene and description.get("course")):
		venue = GriplineVenue3D.of(source)
		_stage.add_child(venue)
	var pads: PackedFloat32Array = source.read(GriplineSlots.RECORD_KIND_PADS)
	_pads = Pads.new(pads) if draws_props and pads and not description.get("pitch") else null
	if _pads:
		_stage.add_child(_pads)
	_props = Props.new(source, description) if draws_props else null
	if _props:
		_stage.add_child(_props)
		_ropes = Ropes.new()
		_stage.add_child(_ropes)
	_show_frame()
	started.emit()
	return true


## Frees all that it has drawn, and advances nothing until the next start.
func stop() -> void:
	if _stage:
		remove_child(_stage)
		_stage.queue_free()
	_stage = null
	venue = null
	cars = []
	_accompanied = []
	_revisions.clear()


## As [method Match.command]. The nodes show the result at once. Only a [Match] takes commands.
func command(fields: Dictionary) -> int:
	if source != game:
		_report("a snapshot client or a rollback session takes no command")
		return -1
	var tick := state[GriplineSlots.STATE_OUTPUT_TICK]
	var answer := game.command(fields)
	if _accepted(game, game.get_status()) and _stage:
		_show_frame(tick)
	return answer


## The cars that are in the race or the derby, from the leader back.
func running_order() -> Array[GriplineMatchCar3D]:
	const POSITION := GriplineSlots.STANDING_OUTPUT_POSITION
	var order: Array[GriplineMatchCar3D] = []
	for car: GriplineMatchCar3D in cars:
		var place := int(car.standing[POSITION])
		if place > 0:
			order.resize(maxi(order.size(), place))
			order[place - 1] = car
	return order


## The keys that a seat's adviser would hold, by the [code]GriplineSlots.CONTROL_INPUT_[/code]
## slots. They are all zero for a seat with no advice.
func advice(seat: int) -> PackedFloat32Array:
	const STRIDE := GriplineSlots.CONTROL_INPUT_STRIDE
	var all: PackedFloat32Array = source.read(GriplineSlots.RECORD_KIND_ADVICE)
	var keys := all.slice(seat * STRIDE, (seat + 1) * STRIDE) if seat >= 0 else PackedFloat32Array()
	keys.resize(STRIDE)
	return keys


## Whether all of the ground is at a height of 0.
func is_level() -> bool:
	for key: String in UNEVEN_PLACES:
		if description.get(key):
			return false
	if description.get("arena"):
		return not description.arena.get("ramps")
	return description.circuit.level if description.get("circuit") else true


## The first thing on the line between two points in global axes: its [code]position[/code],
## [code]normal[/code] and [code]surface[/code], and the [code]seat[/code] or [code]prop[/code]
## that it is, or -1. It is empty if there is none. A snapshot client meets only the ground and the
## walls, as does any ray without [param meets_bodies].
func cast_ray(from: Vector3, to: Vector3, meets_bodies := true) -> Dictionary:
	var place := global_transform if is_inside_tree() else transform
	var to_own := place.affine_inverse()
	var hit := Ray.cast(source, to_own * from, to_own * to, meets_bodies)
	if hit:
		hit.position = place * hit.position
		hit.normal = (hit.normal * to_own.basis).normalized()
	return hit


## Where a camera that looks at [param aim] can stand, in global axes. That is [param eye], or a
## place [param gap_m] short of the first hill, bridge or wall on the way there.
func clear_view(aim: Vector3, eye: Vector3, gap_m := 0.5) -> Vector3:
	var hit := cast_ray(aim, eye + aim.direction_to(eye) * gap_m, false)
	if not hit:
		return eye
	# It stops short of the aim itself, which it could not look at.
	return hit.position.move_toward(aim, minf(gap_m, 0.9 * aim.distance_to(hit.position)))


## The car that this machine's player drives: the seat of a client or a rollback session, or else
## the first person's. It is null if there is none.
func own_car() -> GriplineMatchCar3D:
	for car: GriplineMatchCar3D in cars:
		if car.driver == "person" if source == game else car.seat == source.get_seat():
			return car
	return null


## The colour that a seat's car starts with.
static func paint_of(seat: int) -> Color:
	return Color.from_hsv(fmod(seat * HUE_STEP, 1.0), 0.88, 0.72)


## A CSG shape has no mesh until it is in the tree, which a later sibling is not yet.
func _start_from_file() -> void:
	if course_scene and not course_scene.is_inside_tree():
		var shapes := course_scene.find_children("*", "CSGShape3D", true, false)
		if shapes or course_scene.is_class("CSGShape3D"):
			if not course_scene.ready.is_connected(_start_from_file):
				course_scene.ready.connect(_start_from_file, CONNECT_ONE_SHOT)
			return
	if not _stage:
		start(setup_file)


## It is null for a save or a recording, which holds its own course and cars, and for anything that
## is no set-up. The match says what is wrong with that.
static func _fields_of(setup: Variant) -> Variant:
	var fields: Variant = setup
	if setup is String:
		var json := JSON.new()
		var is_file: bool = not "{" in setup and FileAccess.file_exists(setup)
		var text: String = setup
		if is_file:
			text = PhysicsSim.decode_text(FileAccess.get_file_as_bytes(setup))
		json.parse(text)
		fields = json.data
	return fields if fields is Dictionary and not "format" in fields else null


func _set_up_on_scene(fields: Dictionary) -> bool:
	var options := {"path": course_path, "solids": course_solids, "materials": course_materials}
	var place := GriplineCourse.place_in(self, course_scene)
	var course := GriplineCourse.new(course_scene, place, options)
	var is_set_up := course.set_up(game, fields)
	_report(course.get_error_message())
	return is_set_up


func _advance(delta: float) -> void:
	var own: int = 0 if source == game else source.get_seat()
	var driven: Array = cars if source == game else cars.slice(maxi(own, 0), own + 1)
	var controls := GriplineSeat3D._controls_of(driven)
	if server and source == game:
		_accepted(server, server.advance(game, controls, delta))
	else:
		var was_over: bool = source is GriplineRollback and source.is_over()
		_accepted(source, source.advance(controls, delta))
		if source is GriplineRollback and source.is_over() and not was_over:
			source.copy_to(game)
	_show_frame()
	if source == game and state[GriplineSlots.STATE_OUTPUT_EVENT_COUNT] == 0.0:
		return
	var stage := _stage
	for event: Dictionary in source.take_events():
		# It is of a seat that has gone with another scene.
		if maxi(event.seat, event.other_seat) >= cars.size():
			continue
		if event.kind in MOVES:
			cars[event.seat].respawned.emit()
		elif event.kind == GriplineSlots.EVENT_KIND_KICKOFF:
			for car: GriplineMatchCar3D in cars:
				car.respawned.emit()
		elif event.kind == GriplineSlots.EVENT_KIND_NOTE and event.number < description.notes.size():
			note_called.emit(cars[event.seat], description.notes[event.number])
		for seat: int in [event.seat, event.other_seat]:
			if seat >= 0 and stage == _stage:
				cars[seat].damage.take_event(event)
		if stage == _stage:
			match_event.emit(event)
		# A listener has started another match, in which the rest did not happen.
		if stage != _stage:
			break


## A match that is past [param last_tick] has jumped there.
func _show_frame(last_tick := INF) -> void:
	const TIME := GriplineSlots.STATE_OUTPUT_TIME_S
	var time_before_s := state[TIME]
	var known := cars.size()
	state = source.read(GriplineSlots.RECORD_KIND_STATE)
	# A rematch, a seek, a restored checkpoint or a rally's next stage.
	var has_jumped := state[TIME] < time_before_s or state[GriplineSlots.STATE_OUTPUT_TICK] > last_tick
	if _is_another_scene(has_jumped):
		draw(source)
		return
	var poses: PackedFloat32Array = source.read(GriplineSlots.RECORD_KIND_POSES)
	_fit_seats(GriplineSeat3D._revisions_of(poses))
	GriplineSeat3D._show_all(cars, source, poses)
	if _accompanied:
		var trailers: PackedFloat32Array = source.read(GriplineSlots.RECORD_KIND_TRAILERS)
		for car: GriplineMatchCar3D in _accompanied:
			car.show_frame(trailers)
	if _props:
		_props.show_frame(source.read(GriplineSlots.RECORD_KIND_PROPS))
		_ropes.show_frame(source.read(GriplineSlots.RECORD_KIND_LINKS))
	if _pads:
		_pads.show_frame(source.read(GriplineSlots.RECORD_KIND_PADS), state[TIME])
	if venue and venue.has_method(&"show_frame"):
		venue.show_frame(source)
	if has_jumped:
		for car: GriplineMatchCar3D in cars:
			car.respawned.emit()
	for car: GriplineMatchCar3D in cars.slice(known):
		car_added.emit(car)
	var debris: PackedFloat32Array = source.read(GriplineSlots.RECORD_KIND_DEBRIS)
	if debris or _has_debris:
		_has_debris = false
		for car: GriplineMatchCar3D in cars:
			car.damage.show_frame(debris)
			_has_debris = _has_debris or not car.damage.debris.is_empty()


## Whether a seat has gone, as after a seek, or a rally or a server has moved to another venue.
func _is_another_scene(has_jumped: bool) -> bool:
	var may_have_moved := has_jumped
	if source is GriplineSnapshotClient and source.get_scene_revision() != _scene_revision:
		_scene_revision = source.get_scene_revision()
		may_have_moved = true
	if may_have_moved:
		var now: Dictionary = source.describe()
		for key: String in PLACES:
			if now.get(key) != description.get(key):
				return true
		description.rally = now.get("rally")
	return state[GriplineSlots.STATE_OUTPUT_SEAT_COUNT] < cars.size()


func _fit_seats(revisions: PackedFloat32Array) -> void:
	if revisions == _revisions:
		return
	description = source.describe()
	for seat: int in revisions.size():
		if seat == cars.size():
			_add_car()
		elif revisions[seat] != _revisions[seat]:
			cars[seat].fit(description.seats[seat])
			if _car_scene and (cars[seat].art or cars[seat].model):
				cars[seat]._draw_with(_car_scene)
	_revisions = revisions
	var has_kit: bool = description.get("pitch") != null
	_accompanied = cars.filter(func(car: GriplineMatchCar3D) -> bool: return has_kit or car.trailer)


func _add_car() -> void:
	var car := GriplineMatchCar3D.new()
	car.match_node = self
	car.seat = cars.size()
	car.name = "Seat%d" % car.seat
	car.damage = GriplineMatchDamage.new(car, self)
	car.fit(description.seats[car.seat])
	if draws_cars:
		car._draw_with(_car_scene)
	cars.append(car)
	_stage.add_child(car)


func _accepted(by: RefCounted, status: int) -> bool:
	_report("" if status == OK else by.get_error_message())
	return status == OK


## Reports a refusal once, however many frames it lasts.
func _report(message: String) -> void:
	if message and message != _last_refusal:
		push_error("GriplineMatch3D %s: %s" % [name, message])
		refused.emit(message)
	_last_refusal = message
