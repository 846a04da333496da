extends "../hud/road_map.gd"
## The stage's name and its road, with north up: lit as far as the car has got.

const Road := preload("road.gd")

const MARGIN := 16.0
const HEADING_HEIGHT := 46.0
## The road has a point every metre, which is more than the map can show.
const STRIDE := 10


func _ready() -> void:
	contest.started.connect(_fit)


func _draw() -> void:
	var stage: Dictionary = contest.description.stage
	var done_m := clampf(car.standing[GriplineSlots.STANDING_OUTPUT_DISTANCE_M], 0.0, stage.length_m)
	_draw_panel()
	_draw_text(stage.name, Vector2(0.5 * size.x, 20.0), 17, INK)
	var progress := "%.1f of %.1f km" % [done_m / 1000.0, stage.length_m / 1000.0]
	_draw_text(progress, Vector2(0.5 * size.x, 40.0), 13, FAINT)
	draw_polyline(_road, ROAD, 2.5, true)
	if done_m >= STRIDE:
		draw_polyline(_road.slice(0, floori(done_m / STRIDE) + 1), AMBER, 2.5, true)
	for split_m: float in stage.splits_m:
		draw_circle(_road[floori(split_m / STRIDE)], 2.5, INK, true, -1.0, true)
	draw_circle(_road[-1], 4.0, RED, true, -1.0, true)
	draw_circle(place_of(car.position), 5.0, INK, true, -1.0, true)


func _fit() -> void:
	var room := Rect2(Vector2.ZERO, size).grow(-MARGIN).grow_side(SIDE_TOP, -HEADING_HEIGHT)
	var indices := range(0, contest.description.stage.length_m + 1, STRIDE)
	_fit_road(Road.points(contest.source), indices, room)
