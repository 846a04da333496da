extends Node3D
## What the driver sees of their own car: the dashboard, the roof's lining and a wheel that turns.
##
## Its origin is the car's footprint.

const Outlines := preload("../art/outlines.gd")
const Primitives := preload("../art/primitives.gd")

const TRIM := Color(0.17, 0.175, 0.19)
const FASCIA := Color(0.27, 0.28, 0.31)
const LINING := Color(0.3, 0.3, 0.32)
const LEATHER := Color(0.07, 0.07, 0.08)
const STEEL := Color(0.5, 0.52, 0.56)
const AMBER := Color(1.0, 0.72, 0.15)
const KMH_PER_MPS := 3.6
## The eye is this far under the roof, and this far behind the top of the windscreen.
const HEADROOM_M := 0.15
const SET_BACK_M := 0.32
## In shares of the car's width.
const SEAT_ACROSS := -0.17
const DECK_WIDTH := 0.79
const ROOF_WIDTH := 0.66
## Where the art of an open car has its driver's hips, in shares of the car's size, and the way from
## there to the front of the visor.
const HIPS: Dictionary[StringName, Vector3] = {
	&"kart": Vector3(0.0, 0.12, 0.14),
	&"buggy": Vector3(0.0, 0.36, 0.1),
	&"motorcycle": Vector3(0.0, 0.52, -0.08),
	&"tracked": Vector3(0.0, 0.9, -0.05),
	&"tractor": Vector3(-0.22, 0.55, -0.62),
	&"trailer": Vector3(0.0, 1.0, 0.0),
	&"toy": Vector3(0.0, -2.0, 0.0),
}
const VISOR_M := Vector3(0.0, 0.6, 0.06)
## From the eye.
const HUB_M := Vector3(0.0, -0.28, -0.5)
const DISPLAY_M := Vector3(0.0, -0.24, -0.62)
const FASCIA_M := Vector3(0.0, -0.22, -0.72)
const ROLL_M := 0.06
const RIM_M := 0.17
const RAKE_RAD := 0.3
const DIP_RAD := 0.07
## What is drawn over all else is hidden from any camera further off than this.
const SEEN_M := 1.3

var eye: Vector3
var bonnet: Vector3
var steering_wheel: Node3D
var display: Label3D

var _car: Node3D


func _init(car: Node3D) -> void:
	_car = car


func _ready() -> void:
	_car.car_changed.connect(_build)
	_build()


## Brings it up to date, and gives where a camera is in the world: at the wheel, or on the bonnet.
func look(is_inside: bool) -> Transform3D:
	visible = is_inside
	position = _car.footprint()
	steering_wheel.rotation.z = -_car.outputs[GriplineSlots.OUTPUT_STEERING_WHEEL_RAD]
	display.text = str(roundi(absf(_car.outputs[GriplineSlots.OUTPUT_SPEED_MPS]) * KMH_PER_MPS))
	var place := Transform3D(Basis(Vector3.LEFT, DIP_RAD), position + (eye if is_inside else bonnet))
	return _car.global_transform * place


func _build() -> void:
	for part: Node in get_children():
		part.free()
	var size: Vector3 = _car.description.size_m
	var kind := _kind()
	if kind in HIPS:
		eye = HIPS[kind] * size + VISOR_M
		bonnet = Vector3(0.0, 0.6 * size.y + 0.2, -0.22 * size.z)
	else:
		_add_cabin(size, Outlines.ALL[kind])
	_add_controls()


## That of the car's stand-in bodywork, or of what it would have.
func _kind() -> StringName:
	for child: Node in _car.get_children(true):
		if child is GriplineCarArt3D:
			return child.kind
	return GriplineCarArt3D.kind_of(_car.description)


func _add_cabin(size: Vector3, outline: Dictionary) -> void:
	var roof_m: float = 0.96 * outline.get("roof", 1.0) * size.y
	var waist_m := _waist(outline, outline.cabin[0], outline.cabin[1]) * size.y
	var along_m: Array = outline.cabin.map(func(back: float) -> float: return (back - 0.5) * size.z)
	var eye_m := minf(roof_m - HEADROOM_M, waist_m + 0.36)
	eye = Vector3(SEAT_ACROSS * size.x, eye_m, along_m[1] + SET_BACK_M)
	bonnet = Vector3(0.0, waist_m + 0.4, along_m[0] - 0.02)
	_add_slab(DECK_WIDTH * size.x, waist_m, Vector2(along_m[0] + 0.1, along_m[2]), TRIM)
	_add_slab(ROOF_WIDTH * size.x, roof_m - 0.01, Vector2(along_m[1], along_m[2]), LINING)
	_add_fascia(DECK_WIDTH * size.x)


func _add_slab(width_m: float, height_m: float, ends_m: Vector2, colour: Color) -> void:
	var slab := Primitives.box(Vector3(width_m, 0.03, ends_m.y - ends_m.x))
	var middle := Vector3(0.0, height_m, 0.5 * (ends_m.x + ends_m.y))
	Primitives.add(self, slab, Primitives.material(colour, 1.0), middle)


## The art's deck has no well for the driver, so the fascia and all before it are drawn over that.
func _add_fascia(width_m: float) -> void:
	var middle := Vector3(0.0, eye.y + FASCIA_M.y, eye.z + FASCIA_M.z)
	var roll := Primitives.cylinder(ROLL_M, width_m)
	_add_over(self, roll, FASCIA, 2, middle + Vector3.DOWN * ROLL_M).rotate_z(0.5 * PI)
	var face := Primitives.box(Vector3(width_m, 0.5, 0.02))
	_add_over(self, face, TRIM, 1, middle + Vector3.DOWN * (ROLL_M + 0.25))
	for across_m: float in [-0.07, 0.07]:
		var vent := Primitives.box(Vector3(0.12, 0.04, 0.01))
		_add_over(self, vent, LEATHER, 3, middle + Vector3(across_m + 0.08, -ROLL_M, ROLL_M))


func _add_controls() -> void:
	var pod := Primitives.cylinder(0.07, 0.03)
	_add_over(self, pod, LEATHER, 3, eye + DISPLAY_M).rotate_x(0.5 * PI)
	display = Label3D.new()
	display.position = eye + DISPLAY_M + Vector3(0.0, 0.008, 0.02)
	display.font_size = 64
	display.pixel_size = 0.0007
	display.outline_size = 0
	display.modulate = AMBER
	display.no_depth_test = true
	display.render_priority = 4
	display.visibility_range_end = SEEN_M
	add_child(display)
	steering_wheel = Node3D.new()
	steering_wheel.position = eye + HUB_M
	steering_wheel.rotation.x = -RAKE_RAD
	add_child(steering_wheel)
	var rim := TorusMesh.new()
	rim.inner_radius = RIM_M - 0.028
	rim.outer_radius = RIM_M
	rim.rings = 40
	rim.ring_segments = 10
	_add_over(steering_wheel, Primitives.box(Vector3(1.8 * RIM_M, 0.035, 0.01)), STEEL, 5)
	_add_over(steering_wheel, Primitives.cylinder(0.04, 0.02), LEATHER, 6).rotate_x(0.5 * PI)
	_add_over(steering_wheel, rim, LEATHER, 6).rotate_x(0.5 * PI)
	var mark := Primitives.box(Vector3(0.012, 0.028, 0.02))
	_add_over(steering_wheel, mark, AMBER, 7, Vector3.UP * (RIM_M - 0.014))


## A higher [param layer] covers a lower.
func _add_over(
	parent: Node3D, mesh: Mesh, colour: Color, layer: int, at := Vector3.ZERO
) -> MeshInstance3D:
	var finish := Primitives.material(colour, 0.55)
	finish.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
	finish.no_depth_test = true
	finish.render_priority = layer
	var part := Primitives.add(parent, mesh, finish, at)
	part.visibility_range_end = SEEN_M
	return part


## The waist's greatest height between two distances back, in shares of the car's size.
static func _waist(outline: Dictionary, from: float, to: float) -> float:
	var waist := Curve.new()
	for back: float in outline.waist:
		var point := Vector2(back, outline.waist[back])
		waist.add_point(point, 0.0, 0.0, Curve.TANGENT_LINEAR, Curve.TANGENT_LINEAR)
	return maxf(waist.sample(from), waist.sample(to))
