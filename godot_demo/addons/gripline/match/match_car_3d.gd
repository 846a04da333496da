class_name GriplineMatchCar3D
extends GriplineSeat3D
## One seat of a [GriplineMatch3D], which makes and moves it. A person drives by its controls.
##
## Its origin is the centre of mass, and its nose points along -Z. What it shares with
## [GriplineCar3D] has the same name there, so one camera, gauge or input script serves both.

## The seat has another car or driver, and [member description] is new.
signal car_changed
## The car was put somewhere: by a rescue, on request, or for a rematch.
signal respawned

const CarScene := preload("car_scene.gd")
const Kit := preload("../football/kit.gd")

## The node that made it.
var match_node: GriplineMatch3D
## The seat's name.
var driver_name: String
## [code]person[/code], or the name of the bot's personality.
var driver: String
## The car, as [method PhysicsSim.describe] gives it.
var description: Dictionary
## Its stand-in bodywork, if the match draws that.
var art: GriplineCarArt3D
## Its copy of the model in the match's [code]car_scene[/code], in place of [member art], or null.
var model: Node3D
## The colour of its [member art], or of its [member model]'s material named [code]Paint[/code].
var paint: Color:
	set(value):
		paint = value
		if art:
			art.paint = value
		if model:
			CarScene.paint(model, value)
## The trailer that came with its car, or null. That has a pose, wheels and a description, and
## lights its brake lamps. It is made before [signal car_changed].
var trailer: GriplineMatchCar3D
## Its health, dents and debris, and the signals of its crashes.
var damage: GriplineMatchDamage

## A [code]GriplineSlots.TEAM_[/code] code, or -1.
var team: int:
	get:
		return int(player[GriplineSlots.PLAYER_OUTPUT_TEAM]) if player else -1
## Whether its bot has the hazard lights on.
var hazard: bool:
	get:
		return driver_state[GriplineSlots.DRIVER_OUTPUT_HAZARD] > 0.0
## Always the origin.
var center_of_mass: Vector3:
	get:
		return Vector3.ZERO

var _kit: Kit


## As [method GriplineCar3D.footprint].
func footprint() -> Vector3:
	return GriplineWheels.footprint(description)


## Takes on one of the seats that [method Match.describe] lists.
func fit(entry: Dictionary) -> void:
	driver_name = entry.name
	driver = entry.driver
	description = entry.car
	_fit_trailer(entry)
	if _kit:
		_dress()
	car_changed.emit()


## Gives it the scene's model if that suits its car, and otherwise stand-in bodywork.
func _draw_with(scene: CarScene) -> void:
	var has_model := scene != null and scene.is_model_of(description)
	var old: Node3D = model if model else art
	if old and has_model == (model != null):
		return
	if old:
		old.queue_free()
	_kit = null
	model = scene.make_model() if has_model else null
	art = null if has_model else GriplineCarArt3D.new()
	paint = paint if old else match_node.paint_of(seat)
	if model:
		var hubs: Array[Node3D] = []
		hubs.assign(model.get_children().slice(0, description.wheels.size()))
		wheel_nodes = hubs
	add_child(model if model else art)


## Moves what goes with it: its trailer, and in football its kit.
func show_frame(trailers: PackedFloat32Array) -> void:
	if trailer:
		trailer._show_trailer(self, trailers)
	if player and model and paint != GriplineFootball.COLOURS[team]:
		paint = GriplineFootball.COLOURS[team]
	if player and is_instance_valid(art):
		if not _kit:
			paint = GriplineFootball.COLOURS[team]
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
		trailer.fit(entry.merged({"car": wanted}, true))
		if match_node and match_node.draws_cars:
			trailer.art = GriplineCarArt3D.new()
			trailer.art.paint = match_node.paint_of(seat).lightened(0.6)
			trailer.add_child(trailer.art)
		add_child(trailer)


func _dress() -> void:
	if _kit:
		_kit.free()
	_kit = Kit.new(description, team)
	art.add_child(_kit)
