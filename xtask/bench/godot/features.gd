extends SceneTree
## The work of ../src/features.rs through GDScript, and some that only nodes have.

const FRAME_S := 1.0 / 60.0


func _initialize() -> void:
	await process_frame
	for model: String in ["coupe", "tank"]:
		_time_car(model)
		_time_nodes(model)
	for count: int in [1000, 100000]:
		_time_dents(count)
	_time("Making an engine's sound", func() -> void: GriplineSoundMix.make_clip(0, 8))
	for count: int in [1, 64]:
		_time_race(count)
	quit()


func _time_car(model: String) -> void:
	var title := "A %s: " % model
	var sim := PhysicsSim.new()
	sim.load_car(model)
	var inputs := PackedFloat32Array()
	inputs.resize(sim.get_input_count())
	inputs[GriplineSlots.INPUT_ORIENTATION_W] = 1.0
	inputs[GriplineSlots.INPUT_THROTTLE] = 0.5
	const FIRST := GriplineSlots.FIRST_WHEEL_INPUT
	for slot: int in range(FIRST, inputs.size(), GriplineSlots.WHEEL_INPUT_STRIDE):
		inputs[slot] = -1.0
	_time(title + "making it", func() -> void: PhysicsSim.new().load_car(model))
	_time(title + "a step in the air, at 60 Hz", sim.step.bind(inputs, FRAME_S))
	var outputs := sim.step(inputs, FRAME_S)
	var wheels := outputs.slice(GriplineSlots.FIRST_WHEEL_OUTPUT)
	var sound := GriplineSoundMix.new()
	_time(title + "a frame of sound", sound.follow.bind(outputs, wheels, FRAME_S))
	_time(title + "reading its dents", sim.dents)
	_time(title + "describing it", sim.describe)
	_time(title + "a checkpoint and back", func() -> void: sim.restore(sim.checkpoint()))
	_time(title + "saving and loading it", func() -> void: sim.load_save(sim.save()))
	var biases := [0.6, 0.7]
	var change := func() -> void:
		biases.reverse()
		sim.change_car({"brakes.front_bias": biases[0]})
	_time(title + "changing a part", change)


func _time_nodes(model: String) -> void:
	var make := func() -> GriplineCar3D:
		var made := GriplineCar3D.new()
		made.car = model
		root.add_child(made)
		return made
	_time("A %s: making its node" % model, func() -> void: make.call().free())
	var car: GriplineCar3D = make.call()
	make.call().add_child(GriplineCarArt3D.new())
	var add_art := func() -> void:
		var art := GriplineCarArt3D.new()
		car.add_child(art)
		art.free()
	_time("A %s: giving that art, beside another" % model, add_art)
	for node: Node in root.get_children():
		node.free()


func _time_dents(count: int) -> void:
	var dents := PackedVector3Array()
	dents.resize(GriplineSlots.DENT_NODES)
	dents.fill(Vector3.BACK * 0.05)
	var lattice := GriplineLattice.new()
	lattice.set_dents(PhysicsSim.new().describe().lattice, dents)
	var arrays := [PackedVector3Array(), PackedVector3Array()]
	for index: int in count:
		arrays[Mesh.ARRAY_VERTEX].append(Vector3(0.5, 0.5, float(index) / count))
		arrays[Mesh.ARRAY_NORMAL].append(Vector3.UP)
	_time("Denting %d vertices" % count, lattice.bend.bind(arrays, Transform3D.IDENTITY))


func _time_race(count: int) -> void:
	var title := "A race of %d: " % count
	var game := Match.new()
	var setup := {"version": 1, "venue": "parkland", "seats": [{"driver": "bot", "count": count}]}
	_time(title + "setting it up", func() -> void: Match.new().set_up(setup))
	var node := GriplineMatch3D.new()
	root.add_child(node)
	_time(title + "starting its node, with art", node.start.bind(setup))
	node.free()
	game.set_up(setup)
	game.advance([], 10.0)
	_time(title + "describing it", game.describe)
	_time(title + "a checkpoint and back", func() -> void: game.restore(game.checkpoint()))
	_time(title + "saving and loading it", func() -> void: Match.new().set_up(game.save()))
	var read := func() -> void:
		game.read(GriplineSlots.RECORD_KIND_POSES)
		game.read(GriplineSlots.RECORD_KIND_GAUGES)
		game.read(GriplineSlots.RECORD_KIND_WHEELS)
	_time(title + "reading poses, gauges and wheels", read)
	_time(title + "a frame", func() -> void: game.advance([], FRAME_S))
	var server := GriplineSnapshotServer.new()
	var client := GriplineSnapshotClient.new()
	var id := server.join(-1)
	var serve := func(frames: int) -> void:
		for _frame: int in frames:
			server.advance(game, [], FRAME_S)
			for packet: PackedByteArray in server.take_packets(id):
				client.receive(packet)
			client.advance([], FRAME_S)
			var reply := client.take_packet()
			if reply:
				server.receive(id, reply)
	serve.call(60)
	_time(title + "six frames, sent to a spectator", serve.bind(6))


func _time(title: String, work: Callable) -> void:
	var count := 1
	var rounds_us: Array[float] = []
	while rounds_us.size() < 7:
		var start_us := Time.get_ticks_usec()
		for _turn: int in count:
			work.call()
		var us := Time.get_ticks_usec() - start_us
		if us < 1000:
			count *= 2
		else:
			rounds_us.append(float(us) / count)
	rounds_us.sort()
	print("%s\t%f" % [title, rounds_us[3]])
