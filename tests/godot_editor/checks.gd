@tool
extends Node
## What a person sees and does in the editor, on yard.tscn, which it opened as it started.

const CarGizmo := preload("res://addons/gripline/editor/car_gizmo.gd")
const SCENE := "res://yard.tscn"
const PATIENCE_MS := 30_000

var _count := 0
var _faults := PackedStringArray()
var _yard: Node3D
var _car: GriplineCar3D


func _ready() -> void:
	_yard = EditorInterface.get_edited_scene_root()
	_car = _yard.get_node("Car")
	_the_gizmo_shows_the_coupes_wheels_travel_and_centre_of_mass()
	await _an_edit_in_the_inspector_reaches_the_car_and_can_be_undone()
	await _a_tir_file_is_dropped_on_the_car()
	await _the_art_follows_the_car_and_stays_out_of_the_scenes_file()
	await _each_node_says_what_is_wrong_until_it_is_mended()
	await _a_button_fits_a_car_and_another_converts_a_vehicle_body()
	await _an_edit_reaches_the_running_game()
	print("\n".join(_faults), "\n%d checked, %d failed" % [_count, _faults.size()])
	get_tree().root.propagate_notification(NOTIFICATION_WM_CLOSE_REQUEST)


func _the_gizmo_shows_the_coupes_wheels_travel_and_centre_of_mass() -> void:
	var is_ours := func(gizmo: EditorNode3DGizmo) -> bool: return gizmo.get_plugin() is CarGizmo
	_check(_car.get_gizmos().any(is_ours), "the car has a gizmo")
	var lines := CarGizmo.lines_of(_car)
	# The coupe's file: rear drive, wheels of 0.335 m at 1.39 m behind, and front travel of 0.16 m.
	var driven := _bounds(lines.driven_wheels)
	_check(absf(driven.get_center().z - 1.39) < 1e-3, "the driven wheels are the rear", driven)
	_check(absf(driven.size.y - 0.67) < 1e-3, "their size", driven)
	_check(absf(lines.travel[1].y - lines.travel[0].y - 0.16) < 1e-3, "the travel", lines.travel)
	_check(_bounds(lines.centre_of_mass).get_center().length() < 1e-3, "the centre of mass")
	_check(absf(lines.road[0].y + 0.48) < 1e-3, "the road", lines.road)


func _an_edit_in_the_inspector_reaches_the_car_and_can_be_undone() -> void:
	EditorInterface.inspect_object(_car.spec)
	await _frames()
	var row := _row("body/mass_kg")
	var slider: EditorSpinSlider = row.find_children("*", "EditorSpinSlider", true, false)[0]
	var shown := [row.label, slider.value, slider.suffix.strip_edges(), slider.min_value]
	_check(shown == ["Mass", 1520.0, "kg", 1.0], "the label, value, unit and range", shown)
	slider.value = 1400.0
	await _frames()
	_check(_car.description.mass_kg == 1400.0, "the car has the new mass", _car.description.mass_kg)
	var fault: Label = EditorInterface.get_inspector().find_child("GriplineFault", true, false)
	_check(not fault.visible, "a valid car shows no fault")
	await _edit("engine/limiter_rpm", 600.0)
	_check(fault.visible and "limiter_rpm is 600" in fault.text, "a fault is shown", fault.text)
	await _undo()
	await _undo()
	_check(_car.description.mass_kg == 1520.0, "undo", _car.description.mass_kg)
	await _edit("engine/has_turbo", true)
	_check(_row("engine/turbo/spool_s") != null, "a switch brings its rows")
	await _undo()


func _a_tir_file_is_dropped_on_the_car() -> void:
	var fitted: String = _yard.get_node("Player").sim.get_spec_json()
	_check("FNOMIN = 4500" in fitted, "a scene that names one opens in a new project")
	var listed := EditorInterface.get_resource_filesystem().get_file_type("res://made_up.tir")
	_check(listed == "Resource", "the FileSystem dock has it", listed)
	var tyre: GriplineTyre = load("res://made_up.tir")
	await _edit("tyres/tir", tyre)
	_check("FNOMIN = 4500" in _car.sim.get_spec_json(), "the car has the file's tyre")
	await _undo()
	_check(not "FNOMIN = 4500" in _car.sim.get_spec_json(), "undo takes it off")


func _the_art_follows_the_car_and_stays_out_of_the_scenes_file() -> void:
	var art: GriplineCarArt3D = _car.get_node("Art")
	_check(art.kind == &"coupe" and _meshes(art) > 20, "the coupe is drawn", art.kind)
	_check(_meshes(_yard.get_node("Player")) > 20, "the player's car is drawn")
	_car.spec.base = "pickup"
	await _frames()
	_check(art.kind == &"pickup", "the art follows the spec", art.kind)
	var copy := _car.duplicate()
	_yard.add_child(copy)
	_check(_meshes(copy) == _meshes(_car), "a copy is drawn once", _meshes(copy))
	copy.free()
	_car.spec.base = "coupe"
	EditorInterface.save_scene_as(SCENE, false)
	await _frames()
	var saved := FileAccess.get_file_as_string(SCENE)
	_check(saved.count("[node ") == 4 and not "wheel_nodes" in saved, "no art is saved", saved)
	_check(not "mass_kg" in saved and "format_version = 1" in saved, "nor what was undone", saved)


func _a_button_fits_a_car_and_another_converts_a_vehicle_body() -> void:
	var car := GriplineCar3D.new()
	var vehicle := VehicleBody3D.new()
	vehicle.name = "Old"
	for body: Node3D in [car, vehicle]:
		var is_car := body == car
		_add(body, _yard)
		_add(load("res://van.gltf").instantiate(), body)
		EditorInterface.inspect_object(body)
		await _frames()
		EditorInterface.get_inspector().find_child("GriplineFit", true, false).pressed.emit()
		await _frames()
		var fitted: GriplineCar3D = car if is_car else _yard.get_node("Old")
		var size_m: Vector3 = fitted.description.size_m
		_check(fitted.wheel_nodes.size() == 4 and is_equal_approx(size_m.z, 4.8), "fitted", size_m)
		_check(fitted.get_child(0).owner == _yard, "its model is still the scene's")
		if is_car:
			await _undo()
			_check(car.car == "hatchback" and not car.wheel_nodes, "a fit is undone", car.car.left(20))
			_check(car.get_child(0).transform == Transform3D.IDENTITY, "and so is the model's turn")
		EditorInterface.inspect_object(_yard)
		fitted.free()
	EditorInterface.save_scene_as(_yard.scene_file_path, false)


func _each_node_says_what_is_wrong_until_it_is_mended() -> void:
	var driver := GriplinePathDriver.new()
	var dents := GriplineDents3D.new()
	var effects := GriplineEffects3D.new()
	var art := GriplineCarArt3D.new()
	var bare := GriplineCar3D.new()
	_add(bare, _yard)
	for node: Node in [
		driver, dents, effects, art, GriplineCarInput.new(), GriplineChaseCamera3D.new()
	]:
		_add(node, _yard)
		_check_warning(node, "a GriplineCar3D")
		node.reparent(bare)
	await _frames()
	_check_warning(effects, "doubled")
	art.free()
	_check_warning(effects, "")
	_check_warning(dents, "has none")
	_add(MeshInstance3D.new(), dents)
	_check_warning(dents, "")
	_check_warning(driver, "no Path")
	driver.path = _add(Path3D.new(), _yard)
	_check_warning(driver, "two points")
	driver.path.curve = Curve3D.new()
	driver.path.curve.add_point(Vector3.ZERO)
	driver.path.curve.add_point(Vector3.RIGHT * 50.0)
	_check_warning(driver, "")
	driver.personality = "reckless"
	_check_warning(driver, "reckless")
	var ghost: GriplineGhost3D = _add(GriplineGhost3D.new(), _yard)
	_check_warning(ghost, "")
	ghost.ghost_file = "res://absent.json"
	_check_warning(ghost, "absent.json")
	_check(ghost.visible, "the scene does not save the ghost as hidden")
	for node: Node in [driver.path, ghost, bare]:
		node.free()


func _an_edit_reaches_the_running_game() -> void:
	EditorInterface.play_current_scene()
	_check(await _game_has_mass(1520.0), "the game starts")
	EditorInterface.inspect_object(_car.spec)
	await _frames()
	await _edit("body/mass_kg", 1234.0)
	_check(await _game_has_mass(1234.0), "the running car takes the edit")
	EditorInterface.stop_playing_scene()
	EditorInterface.save_scene_as(SCENE, false)


func _game_has_mass(mass_kg: float) -> bool:
	var until_ms := Time.get_ticks_msec() + PATIENCE_MS
	while Time.get_ticks_msec() < until_ms:
		await _frames()
		if FileAccess.file_exists("res://mass.txt"):
			if float(FileAccess.get_file_as_string("res://mass.txt")) == mass_kg:
				return true
	return false


func _check(holds: bool, claim: String, found: Variant = "") -> void:
	_count += 1
	if not holds:
		_faults.append("FAILED %s; found %s" % [claim, found])


## With no [param words], that it has no warning.
func _check_warning(node: Node, words: String) -> void:
	var said := "\n".join(node.call(&"_get_configuration_warnings"))
	var title: String = node.get_script().get_global_name()
	_check(words in said if words else said == "", "%s warns of '%s'" % [title, words], said)


func _add(node: Node, parent: Node) -> Node:
	parent.add_child(node)
	node.owner = _yard
	return node


func _row(path: String) -> EditorProperty:
	for row: EditorProperty in EditorInterface.get_inspector().find_children(
		"*", "EditorProperty", true, false
	):
		if row.get_edited_property() == path:
			return row
	return null


func _edit(path: String, value: Variant) -> void:
	_row(path).emit_changed(path, value)
	await _frames()


func _undo() -> void:
	var histories := EditorInterface.get_editor_undo_redo()
	histories.get_history_undo_redo(histories.get_object_history_id(_car.spec)).undo()
	await _frames()


func _frames() -> void:
	for _frame: int in 3:
		await get_tree().process_frame


func _meshes(under: Node) -> int:
	return under.find_children("*", "MeshInstance3D", true, false).size()


func _bounds(points: PackedVector3Array) -> AABB:
	var bounds := AABB(points[0], Vector3.ZERO)
	for point: Vector3 in points:
		bounds = bounds.expand(point)
	return bounds
