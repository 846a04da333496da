extends "instrument.gd"
## Every tyre from above: three tread zones inside the carcass, and its readings beside it.

const PA_PER_BAR := 100_000.0
const WORKING := Color(0.25, 0.8, 0.35)
const COLD := Color(0.2, 0.45, 1.0)
## A tyre this far outside its working range is wholly blue or red.
const FULL_COLOUR_C := 30.0
const HEADING_HEIGHT := 30.0
const AXLE_HEIGHT := 92.0
const ZONE := Vector2(25.0, 54.0)
const CARCASS_RIM := 4.0
const CARCASS_FOOT := 17.0
const GAP := 5.0
const LINE_HEIGHT := 19.0
const ZONES: Array[int] = [
	GriplineSlots.WHEEL_OUTPUT_INNER_C,
	GriplineSlots.WHEEL_OUTPUT_MIDDLE_C,
	GriplineSlots.WHEEL_OUTPUT_OUTER_C,
]
const GRIP_FACTORS: Array[int] = [
	GriplineSlots.WHEEL_OUTPUT_HEAT_GRIP,
	GriplineSlots.WHEEL_OUTPUT_PRESSURE_GRIP,
	GriplineSlots.WHEEL_OUTPUT_WEAR_GRIP,
	GriplineSlots.WHEEL_OUTPUT_SURFACE_GRIP,
	GriplineSlots.WHEEL_OUTPUT_WET_GRIP,
]


func _process(delta: float) -> void:
	super(delta)
	if is_visible_in_tree():
		custom_minimum_size.y = HEADING_HEIGHT + AXLE_HEIGHT * (car.description.wheels[-1].axle + 1)
		size.y = custom_minimum_size.y


func _draw() -> void:
	_draw_panel()
	var range_c: Array = car.description.wheels[0].working_range_c
	var heading := "Tyres: full grip from %.0f to %.0f °C" % range_c
	_draw_text(heading, Vector2(0.5 * size.x, 0.55 * HEADING_HEIGHT), 13, FAINT)
	for wheel: int in car.description.wheels.size():
		_draw_tyre(wheel)


## Green within the wheel's working range, blue below it and red above it.
func colour_of(wheel: int, slot: int) -> Color:
	var range_c: Array = car.description.wheels[wheel].working_range_c
	var reading_c: float = car.wheel_output(wheel, slot)
	var outside := (reading_c - clampf(reading_c, range_c[0], range_c[1])) / FULL_COLOUR_C
	var extreme := COLD if outside < 0.0 else RED
	var between := COOL if outside < 0.0 else AMBER
	var share := 2.0 * minf(absf(outside), 1.0)
	return WORKING.lerp(between, share) if share < 1.0 else between.lerp(extreme, share - 1.0)


func readings(wheel: int) -> Array[String]:
	var grip := 1.0
	for slot: int in GRIP_FACTORS:
		grip *= car.wheel_output(wheel, slot)
	var id := int(car.wheel_output(wheel, GriplineSlots.WHEEL_OUTPUT_SURFACE))
	var is_loaded: bool = car.wheel_output(wheel, GriplineSlots.WHEEL_OUTPUT_LOAD_N) > 0.0
	return [
		"%.2f bar" % (car.wheel_output(wheel, GriplineSlots.WHEEL_OUTPUT_PRESSURE_PA) / PA_PER_BAR),
		"wear %.1f %%" % (100.0 * car.wheel_output(wheel, GriplineSlots.WHEEL_OUTPUT_WEAR)),
		"grip %.0f %%" % (100.0 * grip),
		str(_surfaces().find_key(id)).replace("_", " ") if is_loaded else "in the air",
	]


## A match has one table for all its cars.
func _surfaces() -> Dictionary:
	var holder := car.get_parent().get_parent() if car is GriplineMatchCar3D else car
	return holder.description.surfaces


func _draw_tyre(wheel: int) -> void:
	var outward := 1.0 if car.description.wheels[wheel].rest_position.x > 0.0 else -1.0
	var extent := Vector2(
		ZONES.size() * ZONE.x + 2.0 * CARCASS_RIM, CARCASS_RIM + ZONE.y + CARCASS_FOOT
	)
	var x := 0.5 * size.x + outward * (GAP + 0.5 * extent.x)
	var top: float = HEADING_HEIGHT + AXLE_HEIGHT * car.description.wheels[wheel].axle + GAP
	var carcass := Rect2(Vector2(x - 0.5 * extent.x, top), extent)
	var foot := Vector2(x, carcass.end.y - 0.5 * CARCASS_FOOT)
	_draw_patch(carcass, foot, wheel, GriplineSlots.WHEEL_OUTPUT_CARCASS_C)
	for index: int in ZONES.size():
		var zone := Rect2(
			Vector2(x + (outward * (index - 1) - 0.5) * ZONE.x, top + CARCASS_RIM), ZONE
		)
		_draw_patch(zone, zone.get_center(), wheel, ZONES[index])
		draw_rect(zone, Color.BLACK, false, 1.5)
	var text_x := 0.5 * size.x + outward * 0.5 * (GAP + extent.x + 0.5 * size.x)
	var lines := readings(wheel)
	for line: int in lines.size():
		var colour := AMBER if line == lines.size() - 1 else INK
		_draw_text(lines[line], Vector2(text_x, top + (line + 0.5) * LINE_HEIGHT), 13, colour)


func _draw_patch(area: Rect2, text_centre: Vector2, wheel: int, slot: int) -> void:
	draw_rect(area, colour_of(wheel, slot))
	_draw_text(str(roundi(car.wheel_output(wheel, slot))), text_centre, 12, Color.BLACK)
