@tool
extends EditorPlugin
## The car's gizmo, and its rows in the inspector. The extension starts it, so it needs no enabling.

const CarGizmo := preload("car_gizmo.gd")
const FitInspector := preload("fit_inspector.gd")
const SpecInspector := preload("spec_inspector.gd")

var _gizmo := CarGizmo.new()
var _fitter := FitInspector.new()
var _inspector := SpecInspector.new()


func _enter_tree() -> void:
	add_node_3d_gizmo_plugin(_gizmo)
	add_inspector_plugin(_inspector)
	add_inspector_plugin(_fitter)
	_list_tyres(EditorInterface.get_resource_filesystem().get_filesystem())
	# The editor may have opened a scene already, and a node asks for its gizmos only once.
	for car: GriplineCar3D in get_tree().get_nodes_in_group(&"gripline_cars"):
		car.clear_gizmos()
		car.update_gizmos()
		if car.spec:
			car.spec.notify_property_list_changed()


func _exit_tree() -> void:
	remove_inspector_plugin(_inspector)
	remove_inspector_plugin(_fitter)
	remove_node_3d_gizmo_plugin(_gizmo)


## A project's first scan comes before Godot knows the loader of .tir files, and passes them over.
## It would leave them out of the FileSystem dock, and of an export.
func _list_tyres(folder: EditorFileSystemDirectory) -> void:
	for file: String in DirAccess.get_files_at(folder.get_path()):
		if file.get_extension().to_lower() == "tir" and folder.find_file_index(file) < 0:
			EditorInterface.get_resource_filesystem().update_file(folder.get_path().path_join(file))
	for index: int in folder.get_subdir_count():
		_list_tyres(folder.get_subdir(index))
