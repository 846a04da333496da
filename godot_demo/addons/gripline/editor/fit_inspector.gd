@tool
extends EditorInspectorPlugin
## The button that fits a car to the model under it, and the one that makes a car of a
## [VehicleBody3D].

## What a fit changes, beside the places of the car's children.
const FITTED: PackedStringArray = [
	"spec", "car", "center_of_mass", "draws_car", "wheel_nodes", "wheel_rests"
]


func _can_handle(object: Object) -> bool:
	return object is GriplineCar3D or object is VehicleBody3D


func _parse_begin(object: Object) -> void:
	var button := Button.new()
	button.name = "GriplineFit"
	if object is GriplineCar3D:
		button.text = "Fit to Model"
		button.tooltip_text = "Finds the wheels among the meshes under it, and takes their shape."
		button.pressed.connect(fit.bind(object), CONNECT_DEFERRED)
	else:
		button.text = "Convert to GriplineCar3D"
		button.tooltip_text = "Its script is taken off. To go back, use Reload Saved Scene."
		button.pressed.connect(convert_vehicle.bind(object), CONNECT_DEFERRED)
	add_custom_control(button)


static func fit(car: GriplineCar3D) -> void:
	var before := _values(car)
	var tell := func(message: String) -> void:
		EditorInterface.get_editor_toaster().push_toast(message, EditorToaster.SEVERITY_ERROR)
	car.refused.connect(tell)
	var is_fitted := car.fit_to_model(car)
	car.refused.disconnect(tell)
	if not is_fitted:
		return
	var history := EditorInterface.get_editor_undo_redo()
	history.create_action("Fit to Model", UndoRedo.MERGE_DISABLE, car)
	for value: Array in _values(car):
		history.add_do_property(value[0], value[1], value[2])
	for value: Array in before:
		history.add_undo_property(value[0], value[1], value[2])
	history.commit_action(false)


static func convert_vehicle(vehicle: VehicleBody3D) -> void:
	var scene := EditorInterface.get_edited_scene_root()
	if vehicle != scene and (vehicle.owner != scene or vehicle.scene_file_path):
		var advice := "%s is part of another scene. Open that one, and convert it there."
		EditorInterface.get_editor_toaster().push_toast(advice % vehicle.name)
		return
	var history := EditorInterface.get_editor_undo_redo()
	var own_history := history.get_object_history_id(vehicle)
	var car := GriplineCar3D.from_vehicle(vehicle)
	if car:
		# Earlier steps may name the nodes that have gone.
		history.clear_history(own_history)
		EditorInterface.mark_scene_as_unsaved()
		EditorInterface.edit_node(car)
		vehicle.queue_free()


## Each is an object, a property and its value.
static func _values(car: GriplineCar3D) -> Array[Array]:
	var values: Array[Array] = []
	for property: String in FITTED:
		if property in car:
			values.append([car, property, car.get(property)])
	for child: Node in car.get_children():
		if child is Node3D:
			values.append([child, "transform", child.transform])
	return values
