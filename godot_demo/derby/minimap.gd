extends "../hud/instrument.gd"
## The arena from above, turned so that the car in view points up. A wreck is a cross.

const MARGIN := 8.0
const FLOOR := Color(0.3, 0.25, 0.2)
const PATCH := Color(0.17, 0.13, 0.1)
const RAMP := Color(0.52, 0.47, 0.4)
const ARROW: PackedVector2Array = [Vector2(0, -7), Vector2(4.5, 6), Vector2(-4.5, 6)]
const CROSS: PackedVector2Array = [Vector2(-4, -4), Vector2(4, 4), Vector2(4, -4), Vector2(-4, 4)]

@export var contest: GriplineMatch3D


func _draw() -> void:
	var arena: Dictionary = contest.description.arena
	draw_circle(0.5 * size, 0.5 * size.x, FACE, true, -1.0, true)
	_draw_disc({"position": Vector2.ZERO, "radius_m": arena.radius_m}, FLOOR)
	for patch: Dictionary in arena.patches:
		_draw_disc(patch, PATCH)
	for ramp: Dictionary in arena.get("ramps", []):
		_draw_ramp(ramp)
	for pillar: Dictionary in arena.pillars:
		_draw_disc(pillar, FAINT)
	for other: GriplineMatchCar3D in contest.cars:
		var place := Transform2D(car.rotation.y - other.rotation.y, place_of(other.position))
		var colour := INK if other == car else other.art.paint.lightened(0.25)
		if other.damage.is_wrecked():
			draw_multiline(place * CROSS, colour, 1.5, true)
		else:
			draw_colored_polygon(place * ARROW, colour)


func place_of(point: Vector3) -> Vector2:
	return 0.5 * size + Vector2(point.x, point.z).rotated(car.rotation.y) * _zoom()


func _zoom() -> float:
	return (0.5 * size.x - MARGIN) / contest.description.arena.radius_m


func _draw_disc(disc: Dictionary, colour: Color) -> void:
	var middle := place_of(Vector3(disc.position.x, 0.0, -disc.position.y))
	draw_circle(middle, disc.radius_m * _zoom(), colour, true, -1.0, true)


func _draw_ramp(ramp: Dictionary) -> void:
	var middle := Vector3(ramp.position.x, 0.0, -ramp.position.y)
	var place := Transform3D(Basis(Vector3.UP, ramp.heading_rad), middle)
	var half := 0.5 * Vector2(ramp.width_m, ramp.deck_m)
	var near: float = half.y + ramp.up_m
	var far: float = -half.y - ramp.down_m
	var corners := PackedVector2Array()
	for corner: Vector2 in [
		Vector2(-half.x, near), Vector2(half.x, near), Vector2(half.x, far), Vector2(-half.x, far)
	]:
		corners.append(place_of(place * Vector3(corner.x, 0.0, corner.y)))
	draw_colored_polygon(corners, RAMP)
