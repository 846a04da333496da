extends SceneTree
## Times the calls that a game makes now and then, through GDScript, on small and large inputs.

const ROUNDS := 15


func _initialize() -> void:
	await process_frame
	for model: String in ["coupe", "tank"]:
		_time_car(model)
	for count: int in [1, 64]:
		_time_match(count)
	quit()


func _time_car(model: String) -> void:
	var car := GriplineCar3D.new()
	car.car = model
	root.add_child(car)
	var make := func(_turn: int) -> void:
		var other := GriplineCar3D.new()
		other.car = model
		root.add_child(other)
		other.free()
	_time("Making a " + model, make)
	_time("Changing it", func(turn: int) -> void: car.change_car({"brakes.front_bias": 0.02 * turn}))
	_time("Saving and loading it", func(_turn: int) -> void: car.load_save(car.save()))
	for script: GDScript in [GriplineCarArt3D, GriplineCarSound3D]:
		var add := func(_turn: int) -> void:
			var node: Node = script.new()
			car.add_child(node)
			node.free()
		_time("Giving it a " + script.get_global_name(), add)
	var art := GriplineCarArt3D.new()
	car.add_child(art)
	car.damage.set_health(GriplineSlots.PART_FRONT_LEFT, 0.5)
	_time("Reading its dents", func(_turn: int) -> void: car.damage.dents())
	car.free()


func _time_match(count: int) -> void:
	var game := Match.new()
	var seats := [{"driver": "bot", "count": count}]
	var setup := {"version": 1, "venue": "parkland", "seats": seats}
	_time("Setting up a race of %d" % count, func(_turn: int) -> void: game.set_up(setup))
	game.advance([], 5.0)
	var read := func(_turn: int) -> void:
		for kind: int in range(GriplineSlots.RECORD_KIND_POSES, GriplineSlots.RECORD_KIND_DRIVERS + 1):
			game.read(kind)
	_time("Reading its cars' records", read)
	_time("Describing it", func(_turn: int) -> void: game.describe())
	_time("A checkpoint and back", func(_turn: int) -> void: game.restore(game.checkpoint()))
	_time("Saving and loading it", func(_turn: int) -> void: game.set_up(game.save()))
	var node := GriplineMatch3D.new()
	root.add_child(node)
	_time("Starting it in a GriplineMatch3D", func(_turn: int) -> void: node.start(setup))
	node.free()


func _time(title: String, work: Callable) -> void:
	var times_us: Array[int] = []
	for turn: int in ROUNDS:
		var start_us := Time.get_ticks_usec()
		work.call(turn)
		times_us.append(Time.get_ticks_usec() - start_us)
	times_us.sort()
	print("%s: %.2f ms" % [title, times_us[ROUNDS >> 1] / 1000.0])
