extends "../match_case.gd"
## A match that takes its car, and the model to draw, from a scene.

## In centimetres, under a node that is turned a quarter.
const MODEL := "res://tests/fixtures/van.gltf"
const CORNERS: PackedStringArray = ["FL", "FR", "RL", "RR"]
const TWO_CARS := {"venue": "oval", "rules": {"countdown_s": 0}, "seats": [{}, {"car": "kart"}]}


static func needs_each_engine() -> bool:
	return false


func test_a_seat_that_names_no_car_drives_the_scenes_with_each_part_where_it_was() -> void:
	var hosted := _fitted_van()
	var wanted := hosted.description
	var places: Dictionary[StringName, Transform3D] = {}
	for part: Node3D in hosted.find_children("*", "MeshInstance3D", true, false):
		places[part.name] = GriplineCourse.place_in(hosted, part).translated(-hosted.center_of_mass)
	var race := _start(hosted, TWO_CARS)
	var car := race.cars[0]
	check(car.description.size_m == wanted.size_m and not car.art, "it is the van", car.description)
	check(race.cars[1].art and not race.cars[1].model, "the kart keeps its stand-in bodywork")
	check(not "car" in TWO_CARS.seats[0], "the set-up is left as it was")
	# The match has given them their camber and toe, and the road's own height.
	for wheel: int in CORNERS.size():
		car.wheel_nodes[wheel].transform = Transform3D(Basis(), wanted.wheels[wheel].rest_position)
	for title: String in places:
		var found := GriplineCourse.place_in(car, car.model.find_child(title, true, false))
		# A wheel rests where the fitted springs hold it, which is the artist's place to a few mm.
		var within_m := 0.005 if title.begins_with("Wheel") else 1e-4
		check_near(found.origin.distance_to(places[title].origin), 0.0, within_m, title + "'s place")
		check_near(found.basis.x.distance_to(places[title].basis.x), 0.0, 1e-4, title + "'s turn")
	car.throttle = 0.5
	car.steer = 0.2
	await wait(2.0)
	check(car.linear_velocity.length() > 2.0, "it drives", car.linear_velocity)
	for wheel: int in CORNERS.size():
		var hub := car.wheel_nodes[wheel]
		check(hub.find_child("Wheel_" + CORNERS[wheel], true, false) != null, "each hub has its wheel")
		check(hub.transform.is_equal_approx(car.wheel_transform(wheel)), "which is posed")


func test_a_seat_is_drawn_by_the_shape_of_the_car_that_it_has_now() -> void:
	var race := _start(_fitted_van(), TWO_CARS)
	var van: Dictionary = JSON.parse_string(race.game.get_spec_json(0))
	race.command({"command": "change_car", "seat": 0, "car": "coupe"})
	race.command({"command": "change_car", "seat": 1, "car": van})
	await wait(0.1)
	check(race.cars[0].art and not race.cars[0].model, "the coupe has stand-in bodywork")
	check(race.cars[1].model and not race.cars[1].art, "the van has the model")
	for car: GriplineMatchCar3D in race.cars:
		check(car.wheel_nodes.size() == 4 and car.wheel_nodes.all(is_instance_valid), "with wheels")


func test_only_a_material_named_paint_takes_each_seats_colour() -> void:
	var hosted := _fitted_van()
	for title: String in ["Paint", "Glass"]:
		var part := MeshInstance3D.new()
		part.name = title
		part.mesh = BoxMesh.new()
		part.mesh.material = StandardMaterial3D.new()
		part.mesh.material.resource_name = title
		hosted.add_child(part)
	var race := _start(hosted, {"seats": [{"count": 2}]})
	race.cars[1].paint = Color.TEAL
	var colour := func(seat: int, title: String) -> Color:
		return race.cars[seat].model.get_node(title).get_active_material(0).albedo_color
	check(colour.call(0, "Paint") == GriplineMatch3D.paint_of(0), "the seat's own")
	check(colour.call(1, "Paint") == Color.TEAL, "or one that it is given")
	check(colour.call(1, "Glass") == Color.WHITE, "and nothing else")


func test_a_player_car_with_no_model_gives_its_car_and_its_steering_aids() -> void:
	var hosted := GriplinePlayerCar3D.new()
	hosted.car = "hatchback"
	var race := _start(hosted, TWO_CARS)
	var spec: Dictionary = JSON.parse_string(race.game.get_spec_json(0))
	check(spec.name == "hatchback" and spec.assists.steering_ramp_s > 0.0, "its car", spec.assists)
	check(race.cars[0].art and not race.cars[0].model, "it has stand-in bodywork")


func test_a_seat_that_gives_only_changes_has_the_scenes_car_with_them() -> void:
	var race := _start(_fitted_van(), {"seats": [{"car": {"assists": "kart_racer"}}, {}]})
	check(race.cars[0].model and "kart_racer" in race.game.get_spec_json(0), "it has both")
	check(not "kart_racer" in race.game.get_spec_json(1), "the other is as it was")
	var messages := await refusals(race, race.start.bind({"seats": [{}, {"car": {"wings": 2}}]}))
	check(messages.size() == 1 and messages[0].begins_with("seats[1].car: "), "a bad one", messages)


func test_a_scene_that_is_no_car_is_refused() -> void:
	var race := add_match()
	race.car_scene = load(MODEL)
	var messages := await refusals(race, race.start.bind(TWO_CARS))
	check(messages == ["the root of car_scene must be a GriplineCar3D"], "it says why", messages)
	check(race.cars.is_empty(), "and nothing starts")


func _fitted_van() -> GriplineCar3D:
	var car := GriplineCar3D.new()
	car.fit_to_model(load(MODEL).instantiate())
	return car


func _start(car: GriplineCar3D, setup: Dictionary) -> GriplineMatch3D:
	for child: Node in car.get_children():
		child.owner = car
	var race := add_match()
	race.car_scene = PackedScene.new()
	race.car_scene.pack(car)
	car.free()
	check(race.start(setup), "it starts")
	return race
