extends "../case.gd"
## Motorcycles, tracks, trailers and ropes.


func test_each_vehicle_parks_on_a_slope_with_its_art() -> void:
	var tilt := Basis(Vector3.RIGHT, 0.12)
	add_ground(tilt)
	var places: Dictionary[GriplineCar3D, Vector3] = {}
	for model: String in OTHER_VEHICLES:
		var car := add_car(model, NO_REVERSE, tilt)
		car.add_child(GriplineCarArt3D.new())
		car.brake = 1.0
		places[car] = Vector3.ZERO
	await wait(8.0)
	for car: GriplineCar3D in places:
		places[car] = car.position
	await wait(10.0)
	for car: GriplineCar3D in places:
		check_near(car.position.distance_to(places[car]), 0.0, 0.005, car.car + " creeps")
		check(car.basis.y.y > 0.97, car.car + " stands", car.basis.y)


func test_each_players_vehicle_sets_off_and_turns_right() -> void:
	add_ground()
	var cars: Array[GriplinePlayerCar3D] = []
	for model: String in OTHER_VEHICLES:
		if model != "caravan" and model != "semi_trailer":
			cars.append(_add_player(model, Vector3.RIGHT * 150.0 * cars.size()))
	await wait(0.5)
	for car: GriplineCar3D in cars:
		car.throttle = 0.4
	await wait(4.0)
	for car: GriplineCar3D in cars:
		check(speed_mps(car) > 1.5, car.car + " sets off", speed_mps(car))
		car.throttle = 0.25
		car.steer = 0.3
	await wait(3.0)
	for car: GriplineCar3D in cars:
		check(car.angular_velocity.y < -0.03, car.car + " turns", car.angular_velocity)
		check(car.basis.y.y > 0.6, car.car + " is upright", car.basis.y)


func test_a_motorcycle_leans_as_its_turn_asks_and_a_tank_turns_on_the_spot() -> void:
	add_ground()
	var bike := add_car("motorbike")
	var tank := add_car("tank")
	bike.respawn(Transform3D.IDENTITY, 20.0)
	bike.throttle = 0.15
	bike.steer = 0.6
	tank.steer = 1.0
	await wait(6.0)
	var by_hand_rad := atan(-speed_mps(bike) * bike.angular_velocity.y / gravity_mps2)
	var lean_rad := absf(bike.outputs[GriplineSlots.OUTPUT_LEAN_RAD])
	# The tyres' width adds a few degrees.
	check(lean_rad > by_hand_rad and lean_rad < by_hand_rad + 0.09, "the lean", lean_rad)
	check(by_hand_rad > 0.3, "it turns hard", by_hand_rad)
	check(tank.angular_velocity.y < -0.4, "the tank turns", tank.angular_velocity)
	check_near(tank.position.slide(Vector3.UP).length(), 0.0, 0.5, "on the spot")


func test_a_semi_keeps_its_trailer_through_a_bend_a_stop_and_a_respawn() -> void:
	add_ground()
	var lorry := _add_player("semi", Vector3.ZERO)
	await wait(1.0)
	var trailer := lorry.hitch.trailer
	lorry.throttle = 1.0
	await wait(8.0)
	lorry.throttle = 0.2
	lorry.steer = 0.25
	await wait(5.0)
	check(trailer.linear_velocity.length() > 3.0, "it follows", trailer.linear_velocity)
	check_near(_gap_m(lorry, trailer), 0.0, 0.03, "the gap at the fifth wheel")
	check_near(trailer.global_basis.x.y, lorry.global_basis.x.y, 0.02, "the two roll as one")
	lorry.throttle = 0.0
	lorry.brake = 1.0
	await wait(0.6)
	check(trailer.outputs[GriplineSlots.OUTPUT_BRAKE] > 0.5, "its brakes follow")
	lorry.brake = 0.0
	lorry.respawn(Transform3D(Basis(Vector3.UP, 2.0), Vector3.RIGHT * 300.0))
	await wait(1.0)
	check_near(_gap_m(lorry, trailer), 0.0, 0.03, "the gap after a respawn")
	check(trailer.linear_velocity.length() < 0.7, "it is not thrown", trailer.linear_velocity)

	lorry.hitch.uncouple()
	lorry.throttle = 0.5
	await wait(4.0)
	check(trailer.linear_velocity.length() < 0.05 and trailer.basis.y.y > 0.99, "it stands alone")
	var refused := await refusals(lorry.hitch, lorry.hitch.couple.bind(null, false))
	check(refused.size() == 1 and "apart" in refused[0], "it is out of reach", refused)


func test_a_semi_stays_where_it_is_put_and_its_saves_bring_its_trailer_back() -> void:
	add_ground()
	var lorry := _add_player("semi", Vector3.ZERO)
	await wait(1.0)
	var trailer := lorry.hitch.trailer
	lorry.respawn(Transform3D.IDENTITY)
	check_near(_gap_m(lorry, trailer), 0.0, 0.05, "the gap at once")
	lorry.handbrake = 1.0
	await wait(1.0)
	check_near(lorry.to_global(lorry.center_of_mass).z, 0.0, 0.1, "it is not dragged")
	lorry.handbrake = 0.0
	lorry.throttle = 0.5
	lorry.steer = 0.6
	await wait(5.0)
	var saves := [lorry.save(), trailer.save()]
	var place := trailer.global_position
	await wait(2.0)
	check(lorry.load_save(saves[0]) and trailer.load_save(saves[1]), "both load")
	check_near(trailer.global_position.distance_to(place), 0.0, 0.001, "the trailer's place")
	await wait(0.5)
	check_near(_gap_m(lorry, trailer), 0.0, 0.03, "the gap as it drives on")


func test_a_dropped_trailer_outlasts_its_lorry_and_a_coupled_one_does_not() -> void:
	add_ground()
	var lorries: Array[GriplinePlayerCar3D] = []
	for index: int in 3:
		lorries.append(_add_player("semi", Vector3.RIGHT * 50.0 * index))
	await wait(1.0)
	var trailers := lorries.map(func(lorry: GriplinePlayerCar3D) -> Node: return lorry.hitch.trailer)
	var place: Vector3 = trailers[0].global_position
	check(lorries[0].hitch.reaches(trailers[0]), "its own is in reach")
	check(not lorries[0].hitch.reaches(trailers[1]), "another's is not")
	lorries[0].hitch.uncouple()
	lorries[0].queue_free()
	lorries[1].hitch.uncouple()
	lorries[1].car = "coupe"
	lorries[2].car = "coupe"
	await wait(2.0)
	var are_left := trailers.map(func(it: Variant) -> bool: return is_instance_valid(it))
	check(are_left == [true, true, false], "the dropped ones are left", are_left)
	check_near(trailers[0].global_position.distance_to(place), 0.0, 0.2, "where it stood")


func test_a_rope_tows_a_car_at_its_length() -> void:
	add_ground()
	var puller := add_car("pickup")
	var towed := add_car("hatchback")
	var hitch := GriplineHitch3D.new()
	hitch.rope_m = 5.0
	hitch.trailer = towed
	puller.add_child(hitch)
	towed.clutch = 1.0
	puller.throttle = 0.35
	await wait(8.0)
	check(speed_mps(towed) > 3.0, "it is towed", speed_mps(towed))
	check_near(_gap_m(puller, towed), 5.0, 0.5, "the rope's length")


func test_a_match_shows_a_seats_trailer_on_its_hitch() -> void:
	var node := GriplineMatch3D.new()
	add_child(node)
	node.start({"version": 1, "venue": "oval", "seats": [{"car": "semi", "driver": "bot"}]})
	await wait(12.0)
	var lorry := node.cars[0]
	var coupling := lorry.trailer.to_global(lorry.trailer.description.coupling.position)
	var hitch := lorry.to_global(lorry.description.hitch.position)
	check(lorry.trailer.visible and lorry.trailer.art != null, "it is drawn")
	check_near(coupling.distance_to(hitch), 0.0, 0.03, "the gap")


func _add_player(model: String, place: Vector3) -> GriplinePlayerCar3D:
	var car := GriplinePlayerCar3D.new()
	car.car = model
	car.takes_input = false
	add_child(car)
	car.respawn(Transform3D(Basis.IDENTITY, place))
	return car


func _gap_m(car: GriplineCar3D, towed: GriplineCar3D) -> float:
	var hitch := car.to_global(car.center_of_mass + car.description.hitch.position)
	return hitch.distance_to(towed.to_global(towed.center_of_mass + towed.description.towing_eye))
