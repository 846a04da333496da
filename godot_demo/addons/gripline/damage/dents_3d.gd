@tool
@icon("../editor/icons/dents.svg")
class_name GriplineDents3D
extends Node3D
## Bends the meshes below it as its car is dented. Put it under a [GriplineCar3D] or a
## [GriplineMatchCar3D], and your bodywork under it, without the wheels.
##
## A mesh needs a vertex every 20 cm or so to show a dent. The mesh that you gave is never changed:
## a bent copy takes its place until the car is repaired. One with blend shapes is left alone.

const Warnings := preload("warnings.gd")

## The height of the folds in dented metal, as a share of the dent's depth.
@export_range(0.0, 0.5) var crumple := 0.22

var _lattice := GriplineLattice.new()
var _car: Node3D
var _revision := 0.0
## By each bent copy that is shown: the mesh that it was made from, and that mesh's arrays.
var _originals: Dictionary[Mesh, Array] = {}


func _ready() -> void:
	GriplineThreads.keep_to_main(self)
	_car = null if Engine.is_editor_hint() else GriplineDamage.car_above(self)
	if not _car:
		set_process(false)
	elif not _car.car_changed.is_connected(refresh):
		_car.car_changed.connect(refresh)
		_car.looks_changed.connect(set_process.bind(true))


func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_TREE or what == NOTIFICATION_CHILD_ORDER_CHANGED:
		update_configuration_warnings()


func _process(_delta: float) -> void:
	set_process(false)
	var revision: float = _car.outputs[GriplineSlots.OUTPUT_DENT_REVISION]
	if revision != _revision:
		_revision = revision
		_bend_all()


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := Warnings.unless_under_car(self)
	var instances := find_children("*", "MeshInstance3D", true, false)
	if instances.is_empty():
		warnings.append("It bends the meshes below it, and has none. Put the bodywork under it.")
	for instance: MeshInstance3D in instances:
		if instance.mesh and not _can_bend(instance.mesh):
			warnings.append("%s will not bend: its mesh has blend shapes or is immediate." % instance.name)
	return warnings


## Bends the meshes again in the next frame. Call it after you add or swap one.
func refresh() -> void:
	_revision = -1.0
	set_process(_car != null)


func _bend_all() -> void:
	_lattice.crumple = crumple
	_lattice.set_dents(_car.description.lattice, _car.damage.dents())
	var from_world := _car.global_transform.translated_local(_car.center_of_mass).affine_inverse()
	var before := _originals
	_originals = {}
	for instance: MeshInstance3D in find_children("*", "MeshInstance3D", true, false):
		var mesh := instance.mesh
		if mesh in before:
			_bend(instance, before[mesh], from_world * instance.global_transform)
		elif _lattice.is_dented() and _can_bend(mesh):
			var surfaces := range(mesh.get_surface_count()).map(mesh.surface_get_arrays)
			_bend(instance, [mesh, surfaces], from_world * instance.global_transform)


func _bend(instance: MeshInstance3D, original: Array, to_car: Transform3D) -> void:
	var mesh: Mesh = original[0]
	var surfaces: Array = original[1]
	if not _lattice.is_dented():
		instance.mesh = mesh
		return
	var bent := ArrayMesh.new()
	for surface: int in surfaces.size():
		var kind: int = (
			mesh.surface_get_primitive_type(surface) if mesh is ArrayMesh else Mesh.PRIMITIVE_TRIANGLES
		)
		var format: int = mesh.surface_get_format(surface) if mesh is ArrayMesh else 0
		var flags := format & ~Mesh.ARRAY_FLAG_COMPRESS_ATTRIBUTES
		bent.add_surface_from_arrays(kind, _lattice.bend(surfaces[surface], to_car), [], {}, flags)
		bent.surface_set_material(surface, mesh.surface_get_material(surface))
	instance.mesh = bent
	_originals[bent] = original


static func _can_bend(mesh: Mesh) -> bool:
	return mesh is PrimitiveMesh or (mesh is ArrayMesh and mesh.get_blend_shape_count() == 0)
