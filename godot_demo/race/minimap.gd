extends "../hud/road_map.gd"
## The circuit from above, with north up, and a dot for each car.

const MARGIN := 18.0
const ROAD_WIDTH := 6.0
## The centre line has a point every metre, which is more than the map can show.
const STRIDE := 4
const DOT_RADIUS := 4.0
## A road is over another if it crosses it by this much higher.
const BRIDGE_M := 3.0
## A bridge is drawn over this many of the map's points to each side.
const BRIDGE_POINTS := 7

var _bridges: Array[PackedVector2Array] = []


func _ready() -> void:
	contest.started.connect(_fit)
	if contest.cars:
		_fit()


func _draw() -> void:
	_draw_panel()
	draw_polyline(_road, ROAD, ROAD_WIDTH, true)
	for bridge: PackedVector2Array in _bridges:
		draw_polyline(bridge.slice(1, -1), Color(FACE, 1.0), 1.8 * ROAD_WIDTH, true)
		draw_polyline(bridge, ROAD, ROAD_WIDTH, true)
	var across := _road[0].direction_to(_road[1]).orthogonal() * ROAD_WIDTH
	draw_line(_road[0] - across, _road[0] + across, INK, 2.0, true)
	for other: GriplineMatchCar3D in contest.cars:
		_draw_dot(other, DOT_RADIUS, FACE)
	_draw_dot(car, 1.4 * DOT_RADIUS, INK)


func _fit() -> void:
	var line := GriplineStrip.first_of(contest.source, GriplineSlots.STRIP_KIND_CENTRE_LINE).left
	_fit_road(line, range(0, line.size() - 1, STRIDE) + [0], Rect2(Vector2.ZERO, size).grow(-MARGIN))
	_bridges.clear()
	for piece: int in 0 if contest.is_level() else _road.size() - 1:
		if _is_over_another(piece, line):
			_bridges.append(_road.slice(maxi(piece - BRIDGE_POINTS, 0), piece + BRIDGE_POINTS + 2))


func _is_over_another(piece: int, line: PackedVector3Array) -> bool:
	var below_m := line[piece * STRIDE].y - BRIDGE_M
	for other: int in _road.size() - 1:
		if line[other * STRIDE].y < below_m and absi(other - piece) > 1:
			var ends := [_road[piece], _road[piece + 1], _road[other], _road[other + 1]]
			if Geometry2D.segment_intersects_segment(ends[0], ends[1], ends[2], ends[3]) != null:
				return true
	return false


func _draw_dot(of: GriplineMatchCar3D, radius: float, rim: Color) -> void:
	draw_circle(place_of(of.position), radius + 1.2, rim, true, -1.0, true)
	draw_circle(place_of(of.position), radius, of.art.paint.lightened(0.15), true, -1.0, true)
