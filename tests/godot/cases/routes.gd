extends "../case.gd"
## GriplineRoute, on shapes whose answers are known.

const RADIUS_M := 50.0

var _ring := GriplineRoute.new()


func _init() -> void:
	_ring.through(circle(RADIUS_M, 72), true, 1.0)


func test_a_circle_has_its_length_curvature_and_lanes() -> void:
	check_near(_ring.get_length_m(), TAU * RADIUS_M, 0.05, "its length")
	check(_ring.get_points().size() == 314 and _ring.is_closed(), "a point a metre")
	check_near(_ring.get_points()[0].distance_to(_ring.get_points()[1]), 1.0, 0.01, "the spacing")
	for curvature: float in _ring.get_curvatures() + PackedFloat32Array([_ring.curvature_at(7.5)]):
		check_near(curvature, 1.0 / RADIUS_M, 3e-4, "it turns left")
	check(_ring.direction_at(0.0).is_equal_approx(Vector3.FORWARD), "it sets off along -Z")
	check_near(_ring.lane(10.0).get_length_m(), TAU * (RADIUS_M - 10.0), 0.1, "the left lane")


func test_the_nearest_place_leads_back_to_the_point() -> void:
	var point := Vector3(0.0, 0.0, -RADIUS_M - 3.0)
	for place: Dictionary in [_ring.nearest(point + Vector3.UP), _ring.follow(point, 60.0)]:
		check_near(place.distance_m, 0.25 * TAU * RADIUS_M, 0.05, "a quarter of the way round")
		check_near(place.offset_m, -3.0, 0.01, "to the right")
		check(_ring.point_at(place.distance_m, place.offset_m).distance_to(point) < 0.01, "back")


func test_a_racing_line_straightens_a_wiggle_and_stays_on_a_circuit() -> void:
	var road := GriplineRoute.new()
	road.along([Vector3.ZERO, Vector3(2, 0, -100), Vector3(0, 0, -200)], false, 1.0)
	check_near(road.get_length_m(), 2.0 * Vector2(2, 100).length(), 0.01, "two straight lines")
	for curvature: float in road.racing_line([Vector2(5, 5)], 2.0).get_curvatures():
		check(absf(curvature) < 1e-3, "the line is straight", curvature)
	check(road.load_circuit({"base": "test_loop", "width_m": 10}) == OK, "a circuit loads")
	check(road.get_widths_m()[0] == Vector2(5, 5), "it has widths")
	var furthest_m := 0.0
	for point: Vector3 in road.racing_line(road.get_widths_m(), 2.0).get_points():
		furthest_m = maxf(furthest_m, absf(road.nearest(point).offset_m))
	check_near(furthest_m, 4.0, 0.1, "the car's side reaches the edge")


func test_a_speed_plan_holds_a_circle_at_the_cars_grip_and_brakes_for_an_end() -> void:
	var sim := PhysicsSim.new()
	var plan := _ring.plan(sim, "tarmac")
	var grip_mps2: float = plan.performance.cornering_mps2
	check(grip_mps2 > 6.0 and grip_mps2 < 11.0, "a road car's grip", grip_mps2)
	check_near(plan.speeds_mps[9], sqrt(grip_mps2 * RADIUS_M), 0.4, "the speed")
	check_near(plan.time_s, TAU * RADIUS_M / plan.speeds_mps[9], 0.2, "the time")
	var straight := GriplineRoute.new()
	straight.along([Vector3.ZERO, Vector3.FORWARD * 300.0], false, 1.0)
	var on_snow := straight.plan(sim, "snow")
	var stop: Dictionary = on_snow.braking_points[0]
	check(on_snow.performance.cornering_mps2 < 0.6 * grip_mps2, "snow has less grip")
	check(stop.to_mps == 0.0 and is_equal_approx(stop.distance_m + stop.length_m, 300.0), "a stop")


func test_what_is_bad_is_refused_and_the_route_stays() -> void:
	_ring.through([Vector3.ZERO, Vector3(NAN, 0, 0)], false, 1.0)
	check_refusal(_ring, "INVALID_DATA", "points[1]")
	_ring.load_circuit("res://nowhere.geojson")
	check_refusal(_ring, "IO", "nowhere.geojson")
	check(_ring.racing_line([Vector2(0.5, 0.5)], 2.0) == null, "a narrow road has no line")
	check(_ring.lane(INF) == null, "there is no such lane")
	check(_ring.plan(PhysicsSim.new(), "lava").is_empty(), "there is no plan")
	check_refusal(_ring, "INVALID_DATA", "lava")
	_ring.plan(null, 0)
	check_refusal(_ring, "INVALID_INPUT", "null")
	check(_ring.get_points().size() == 314, "the route is as it was")
	var empty := GriplineRoute.new()
	check(empty.lane(1.0) == null and empty.get_points().is_empty(), "a new one is empty")
	check_refusal(empty, "INVALID_INPUT", "no points")
