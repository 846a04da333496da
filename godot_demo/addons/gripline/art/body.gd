extends Node3D
## Bodywork that fills a car's size, with an arch over every wheel.
##
## Shapes are given in shares of the car's box: across from the centre line, up from the road, and
## back from the nose.

const Primitives := preload("primitives.gd")

const SECTIONS := 120
const GLASS := Color(0.05, 0.09, 0.14)
const TRIM := Color(0.05, 0.05, 0.06)
const HEAD_LAMP := Color(1.0, 0.97, 0.85)
const CARGO := Color(0.72, 0.74, 0.76)
const TAIL_LAMP := Color(0.45, 0.02, 0.02)
## In wheel radii.
const FLOOR_RADII := 0.55
const OVERHANG_RADII := 0.95
const ARCH_RADII := 1.17
const WING_RADII := 0.3
## The width of the flanks and of the deck. The tyres stand a little outside the flanks.
const FLANK := 0.475
const DECK := 0.41
const ROOF := 0.335
## How much the nose and tail narrow, and over what share of the length.
const TAPER := 0.16
const TAPER_LENGTH := 0.14

## Each outline has a waist (height by distance back) and a cabin: the distances back of the foot
## of the windscreen, its top, the end of the roof, and the foot of the rear window. A roof
## is the height of a cab that stands lower than the cargo box behind it.
const KART := {"waist": {0.0: 0.3, 0.3: 0.5, 0.45: 0.35, 1.0: 0.45}, "cabin": []}
const COUPE := {
	"waist": {0.0: 0.46, 0.06: 0.56, 0.3: 0.67, 0.9: 0.71, 1.0: 0.68},
	"cabin": [0.31, 0.48, 0.67, 0.91],
}
const HATCHBACK := {
	"waist": {0.0: 0.46, 0.06: 0.56, 0.26: 0.64, 0.95: 0.67, 1.0: 0.63},
	"cabin": [0.25, 0.43, 0.85, 0.97],
}
const TRUCK := {
	"roof": 0.8,
	"waist": {0.0: 0.42, 0.02: 0.47, 0.28: 0.47, 0.29: 0.38, 1.0: 0.38},
	"cabin": [0.02, 0.06, 0.265, 0.275],
}
## The outline of a car that is no taller than each height, in metres.
const OUTLINES: Dictionary[float, Dictionary] = {
	0.95: KART, 1.38: COUPE, 2.2: HATCHBACK, INF: TRUCK
}

var _box: AABB
var _wheels: Array
var _waist := Curve.new()
var _tail_lamp := Primitives.material(TAIL_LAMP, 0.3)


func _init(description: Dictionary, colour: Color) -> void:
	_box = GriplineHull3D.bounds(description)
	_wheels = description.wheels
	var outline := _outline()
	for back: float in outline.waist:
		var point := Vector2(back, outline.waist[back])
		_waist.add_point(point, 0.0, 0.0, Curve.TANGENT_LINEAR, Curve.TANGENT_LINEAR)
	var paint := Primitives.material(colour, 0.32, 0.15)
	_add_shell(paint)
	_add_trim()
	if outline.cabin.is_empty():
		_add_driver(paint)
	else:
		_add_cabin(outline.cabin, outline.get("roof", 1.0), paint)
	if "roof" in outline:
		_add_cargo(outline.cabin[-1])


func show_braking(brake: float) -> void:
	_tail_lamp.emission = Color.RED * (0.35 + brake)


func _outline() -> Dictionary:
	for height_m: float in OUTLINES:
		if _box.size.y <= height_m:
			return OUTLINES[height_m]
	return TRUCK


func _add_shell(paint: Material) -> void:
	var wing: float = WING_RADII * _wheels[0].radius_m / _box.size.y
	var sections: Array[PackedVector3Array] = []
	for index: int in SECTIONS + 1:
		var back := float(index) / SECTIONS
		var to_end := maxf(0.0, 1.0 - minf(back, 1.0 - back) / TAPER_LENGTH)
		var width := 1.0 - TAPER * to_end * to_end
		var sill := _sill(back)
		var deck := maxf(_waist.sample(back), sill + wing)
		var half: Array[Vector2] = [
			Vector2(FLANK * width, sill),
			Vector2(FLANK * width, deck - 0.8 * wing),
			Vector2(DECK * width, deck - 0.15 * wing),
			Vector2(0.5 * DECK * width, deck),
		]
		sections.append(_section(back, half))
	Primitives.add(self, Primitives.loft(sections), paint)


## The height of the lower edge of the flank.
func _sill(back: float) -> float:
	var z := _point(0.0, 0.0, back).z
	var is_overhang: bool = z < _wheels[0].rest_position.z or z > _wheels[-1].rest_position.z
	var height_m: float = (OVERHANG_RADII if is_overhang else FLOOR_RADII) * _wheels[0].radius_m
	for wheel: Dictionary in _wheels:
		var rise_m2 := pow(ARCH_RADII * wheel.radius_m, 2.0) - pow(z - wheel.rest_position.z, 2.0)
		if rise_m2 > 0.0:
			height_m = maxf(height_m, wheel.radius_m + sqrt(rise_m2))
	return height_m / _box.size.y


func _add_cabin(backs: Array, height: float, paint: Material) -> void:
	const EAVES := 0.965
	const SUNK := 0.025
	var glass: Array[PackedVector3Array] = []
	var roof: Array[PackedVector3Array] = []
	for index: int in backs.size():
		var back: float = backs[index]
		var foot := Vector2(DECK, _waist.sample(back) - SUNK)
		if index in [1, 2]:
			var eaves := Vector2(ROOF, EAVES * height)
			glass.append(_section(back, [foot, eaves]))
			roof.append(_section(back, [eaves * Vector2(1.02, 1.0), Vector2(0.88 * ROOF, height)]))
		else:
			glass.append(_section(back, [foot, foot + Vector2.DOWN * 0.01]))
	Primitives.add(self, Primitives.loft(glass), Primitives.material(GLASS, 0.12, 0.4))
	Primitives.add(self, Primitives.loft(roof), paint)
	for side: int in glass[0].size():
		var top := 1 if side < 2 else 2
		if side == top:
			_add_pillar(glass[0][top], glass[1][top], paint)
			_add_pillar(glass[3][top], glass[2][top], paint)
		else:
			var foot := glass[1][side].lerp(glass[2][side], 0.5)
			_add_pillar(foot, glass[1][top].lerp(glass[2][top], 0.5), paint)


func _add_pillar(from: Vector3, to: Vector3, paint: Material) -> void:
	var post := Primitives.cylinder(0.018 * _box.size.x, from.distance_to(to))
	var pillar := Primitives.add(self, post, paint, from.lerp(to, 0.5))
	pillar.quaternion = Quaternion(Vector3.UP, from.direction_to(to))


func _add_cargo(cab_back: float) -> void:
	const GAP := 0.02
	var bed := _waist.sample(1.0)
	var shares := Vector3(1.0, 1.0 - bed, 1.0 - cab_back - GAP)
	var middle := _point(0.0, bed + 0.5 * shares.y, 1.0 - 0.5 * shares.z)
	_add_block(shares, middle, Primitives.material(CARGO, 0.7))


func _add_driver(paint: Material) -> void:
	var helmet := SphereMesh.new()
	helmet.radius = 0.18 * _box.size.y
	helmet.height = 2.0 * helmet.radius
	Primitives.add(self, helmet, paint, _point(0.0, 0.9, 0.6))
	_add_block(Vector3(0.3, 0.45, 0.14), _point(0.0, 0.52, 0.62), Primitives.material(TRIM, 0.8))


func _add_trim() -> void:
	var trim := Primitives.material(TRIM, 0.8)
	var head_lamp := Primitives.material(HEAD_LAMP, 0.2)
	_tail_lamp.emission_enabled = true
	var floor_height := _sill(0.0)
	var nose := _waist.sample(0.0) - 0.09
	var tail := _waist.sample(1.0) - 0.12
	var well := nose - floor_height
	_add_block(Vector3(0.62, well, 0.9), _point(0.0, floor_height + 0.5 * well, 0.5), trim)
	_add_block(Vector3(0.76, 0.08, 1.01), _point(0.0, floor_height + 0.03, 0.5), trim)
	_add_block(Vector3(0.79, 0.1, 0.006), _point(0.0, tail, 1.0), trim)
	_add_block(Vector3(0.3, 0.06, 0.01), _point(0.0, nose, 0.0), trim)
	_add_block(Vector3(0.24, 0.07, 0.006), _point(0.0, 0.72 * tail, 1.0), head_lamp)
	for across: float in [-0.28, 0.28]:
		_add_block(Vector3(0.19, 0.06, 0.012), _point(across, nose, 0.0), head_lamp)
		_add_block(Vector3(0.21, 0.07, 0.012), _point(across, tail, 1.0), _tail_lamp)


func _add_block(shares: Vector3, at: Vector3, finish: Material) -> void:
	Primitives.add(self, Primitives.box(shares * _box.size), finish, at)


## A whole section from its right half, which runs from the bottom up.
func _section(back: float, half: Array[Vector2]) -> PackedVector3Array:
	var points := PackedVector3Array()
	for index: int in half.size():
		points.insert(index, _point(half[index].x, half[index].y, back))
		points.insert(index, _point(-half[index].x, half[index].y, back))
	return points


func _point(across: float, up: float, back: float) -> Vector3:
	return _box.position + _box.size * Vector3(0.5 + across, up, back)
