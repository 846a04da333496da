@tool
extends Camera3D
## What the addon's cameras share: finding the car above them, and moving in step with it.

var _car: Node3D


func _notification(what: int) -> void:
	if what == NOTIFICATION_READY:
		GriplineThreads.keep_to_main(self)
	if Engine.is_editor_hint():
		if what == NOTIFICATION_ENTER_TREE:
			update_configuration_warnings()
	elif what == NOTIFICATION_READY:
		_attach()
	elif what == NOTIFICATION_PHYSICS_PROCESS and _car and _car is GriplineCar3D:
		_move(get_physics_process_delta_time())
	elif what == NOTIFICATION_PROCESS and is_instance_valid(_car) and _car is GriplineMatchCar3D:
		if _car.is_inside_tree():
			_move(get_process_delta_time())


func _get_configuration_warnings() -> PackedStringArray:
	if get_parent() is GriplineCar3D or get_parent() is GriplineMatch3D:
		return []
	return ["It follows its parent. Make it a child of a GriplineCar3D or a GriplineMatch3D."]


func _attach() -> void:
	var parent := get_parent()
	top_level = true
	if parent is GriplineCar3D:
		set_physics_process(true)
		_watch(parent)
	elif parent is GriplineMatch3D or parent is GriplineMatchCar3D:
		# A match moves its cars in each frame, and blends their poses itself.
		physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
		set_process(true)
		if parent is GriplineMatch3D:
			parent.started.connect(_choose_car)
			_choose_car()
		else:
			_watch(parent)
	else:
		push_error("The camera %s must be a child of a car or a GriplineMatch3D" % name)


func _choose_car() -> void:
	var contest := get_parent() as GriplineMatch3D
	if contest and contest.cars:
		_watch(contest.own_car() if contest.own_car() else contest.cars[0])


func _watch(car: Node3D) -> void:
	_car = car
	_car.respawned.connect(_jump)
	_jump()


func _jump() -> void:
	if is_inside_tree():
		_move(INF)
		reset_physics_interpolation()


## [param _delta] is infinite when the car has jumped.
func _move(_delta: float) -> void:
	pass
