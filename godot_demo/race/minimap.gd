extends "../hud/road_map.gd"
## The circuit from above, with north up, and a dot for each car.

const MARGIN := 18.0
const ROAD_WIDTH := 6.0
## The centre line has a point every metre, which is more than the map can show.
const STRIDE := 4
const DOT_RADIUS := 4.0


func _ready() -> void:
	contest.started.connect(_fit)
	if contest.cars:
		_fit()


func _draw() -> void:
	_draw_panel()
	draw_polyline(_road, ROAD, ROAD_WIDTH, true)
	var across := _road[0].direction_to(_road[1]).orthogonal() * ROAD_WIDTH
	draw_line(_road[0] - across, _road[0] + across, INK, 2.0, true)
	for other: GriplineMatchCar3D in contest.cars:
		_draw_dot(other, DOT_RADIUS, FACE)
	_draw_dot(car, 1.4 * DOT_RADIUS, INK)


func _fit() -> void:
	var line := GriplineStrip.first_of(contest.source, GriplineSlots.STRIP_KIND_CENTRE_LINE).left
	_fit_road(line, range(0, line.size() - 1, STRIDE) + [0], Rect2(Vector2.ZERO, size).grow(-MARGIN))


func _draw_dot(of: GriplineMatchCar3D, radius: float, rim: Color) -> void:
	draw_circle(place_of(of.position), radius + 1.2, rim, true, -1.0, true)
	draw_circle(place_of(of.position), radius, of.art.paint.lightened(0.15), true, -1.0, true)
