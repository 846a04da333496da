class_name GriplineSurfaceIds
extends RefCounted
## Reads which surface a collider is made of.

## A collider names a surface that the car does not know. Each such name is signalled once.
signal unknown(message: String)

## A collider's metadata of this name holds its surface's name or id. Without it, it is tarmac.
const META := &"gripline_surface"

var _sim: PhysicsSim
var _surfaces: Dictionary
## By the metadata's value. The model's own search is too slow for every ray.
var _ids: Dictionary[Variant, int] = {}


func _init(sim: PhysicsSim) -> void:
	_sim = sim


func fit(description: Dictionary) -> void:
	if description.surfaces != _surfaces:
		_surfaces = description.surfaces
		_ids.clear()


func id_of(collider: Object) -> int:
	if not collider or not collider.has_meta(META):
		return GriplineSlots.SURFACE_TARMAC
	var surface: Variant = collider.get_meta(META)
	if surface in _ids:
		return _ids[surface]
	var id := _sim.find_surface(surface)
	_ids[surface] = id if id >= 0 else GriplineSlots.SURFACE_TARMAC
	if id < 0:
		var place := str(collider.get_path() if collider is Node else collider)
		unknown.emit("%s of %s counts as tarmac: %s" % [META, place, _sim.get_error_message()])
	return _ids.get(surface, GriplineSlots.SURFACE_TARMAC)
