extends "../hud/instrument.gd"
## The player's place and lap, over the running order and each car's gap to the leader.

const Times := preload("times.gd")

const HEADING_HEIGHT := 52.0
const ROW_HEIGHT := 21.0
const MARGIN := 14.0
const SWATCH := Vector2(4.0, 14.0)

@export var race: GriplineMatch3D


func _ready() -> void:
	race.started.connect(_fit)


func _draw() -> void:
	_draw_panel()
	var order := race.running_order()
	var y := 0.5 * HEADING_HEIGHT
	var laps := [Times.lap_number(car, race), race.state[GriplineSlots.STATE_OUTPUT_LAPS]]
	_draw_text("P%d" % (order.find(car) + 1), Vector2(MARGIN, y), 32, AMBER, 0.0)
	_draw_text("Lap %d / %d" % laps, Vector2(size.x - MARGIN, y), 20, INK, 1.0)
	for place: int in order.size():
		_draw_row(order[place], place)


func _fit() -> void:
	size.y = HEADING_HEIGHT + ROW_HEIGHT * race.cars.size() + 0.7 * MARGIN


func _draw_row(other: GriplineMatchCar3D, place: int) -> void:
	var top := HEADING_HEIGHT + place * ROW_HEIGHT
	var y := top + 0.5 * ROW_HEIGHT
	var colour := AMBER if other == car else INK
	if other == car:
		draw_rect(Rect2(0.0, top, size.x, ROW_HEIGHT), UNLIT)
	else:
		_draw_text(other.driver, Vector2(MARGIN + 84.0, y), 12, FAINT, 0.0)
	_draw_text(str(place + 1), Vector2(MARGIN + 14.0, y), 14, colour, 1.0)
	draw_rect(Rect2(Vector2(MARGIN + 21.0, y - 0.5 * SWATCH.y), SWATCH), other.art.paint)
	_draw_text(other.driver_name, Vector2(MARGIN + 32.0, y), 14, colour, 0.0)
	_draw_text(Times.gap(other), Vector2(size.x - MARGIN, y), 14, colour, 1.0)
