extends "../case.gd"
## Streets, stop lines and pursuits, with [GriplinePathDriver].

const Town := preload("res://town/town.gd")


func _street(from: Vector3, to: Vector3) -> Node3D:
	var streets := Node3D.new()
	var path := Path3D.new()
	path.curve = Curve3D.new()
	path.curve.add_point(from)
	path.curve.add_point(to)
	streets.add_child(path)
	add_child(streets)
	return streets


func test_the_demos_traffic_flows_and_its_police_box_the_player_in() -> void:
	add_ground()
	var town := Town.new()
	town.player = GriplineCar3D.new()
	town.player.position = Vector3(-30.0, 0.6, 30.0)
	add_child(town.player)
	add_child(town)
	var hits := []
	var driven_m := PackedFloat32Array([0, 0, 0, 0, 0, 0])
	for car: GriplineCar3D in town.commuters:
		car.damage.impact.connect((func() -> void: hits.append(car.car)).unbind(4))
	for _second: int in 70:
		await wait(1.0)
		for index: int in driven_m.size():
			driven_m[index] += town.commuters[index].linear_velocity.length()
	check(hits.is_empty(), "nobody collides", hits)
	check(Array(driven_m).min() > 200.0, "and all get on", driven_m)

	town.player.respawn(Transform3D(Basis.IDENTITY, Vector3(2.0, 0.0, 30.0)))
	town._pursue(true)
	var is_near := func() -> bool: return town.police.position.distance_to(town.player.position) < 9.0
	await wait_until(is_near, 50.0, "the police get to the player")


func test_a_bot_waits_at_a_closed_line_and_hands_over_while_a_person_has_the_car() -> void:
	add_ground()
	var line := GriplineStopLine3D.new()
	line.position = Vector3(2.0, 0.0, -50.0)
	add_child(line)
	var car := GriplinePlayerCar3D.new()
	car.takes_input = false
	car.position = Vector3(9.0, 0.6, 0.0)
	var driver := GriplinePathDriver.new()
	driver.streets = _street(Vector3(0.0, 0.0, 20.0), Vector3(0.0, 0.0, -600.0))
	driver.personality = "commuter"
	car.add_child(driver)
	add_child(car)
	await wait(15.0)
	check(car.position.distance_to(Vector3(2.0, 0.5, -47.0)) < 1.5, "at the line", car.position)
	line.is_closed = false
	await wait(4.0)
	check(speed_mps(car) > 5.0, "it goes on")

	car.takes_input = true
	await wait(2.0)
	check(car.throttle == 0.0 and speed_mps(car) > 3.0, "it rolls on, in the player's hands")
	check(driver.state[GriplineSlots.DRIVER_OUTPUT_MODE] == GriplineSlots.DRIVER_MODE_PERSON, "mode")
	car.takes_input = false
	await wait(6.0)
	check(speed_mps(car) > 10.0 and absf(car.position.x - 2.0) < 0.5, "and back", car.position)
