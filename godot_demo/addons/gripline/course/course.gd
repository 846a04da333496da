class_name GriplineCourse
extends RefCounted
## A time attack's course, from a scene's meshes and markers as they stand when it is made.
##
## Every [MeshInstance3D], [GridMap] and CSG shape is solid, hidden or not. Its surface is the
## [code]gripline_surface[/code] metadata or group of it or of a node above it, or else its
## material's name, or else tarmac. One that begins with [code]decor[/code] is left out.
##
## A [Node3D], [Marker3D] or [Area3D] named [code]start[/code], [code]start_finish[/code],
## [code]checkpoint_1[/code] and so on, or [code]finish[/code], is a gate that faces its -Z. Its
## scale is its radius, in tens of metres.

const Markers := preload("markers.gd")

const MOST_SURFACES := 256

## The mesh, as [method Match.set_up_on_mesh] takes it.
var vertices := PackedVector3Array()
## Three indices into [member vertices] for each triangle.
var triangles := PackedInt32Array()
## Each triangle's surface, as an index into the [code]surfaces[/code] of [member fields].
var triangle_surfaces := PackedByteArray()
## The rest of [code]venue.course[/code]: its name, its markers and its surfaces' names.
var fields := {}

var _markers := Markers.new()
## The first node that has each surface.
var _surfaces: Dictionary[String, String] = {}
var _fault: String
var _refusal: String


## The course is in [param root]'s own axes, moved by [param place]. It need not be in the tree.
func _init(root: Node = null, place := Transform3D.IDENTITY) -> void:
	_fault = _read(root, root, place, null) if root else "there is no scene"
	if not _fault and triangles.is_empty():
		_fault = '"%s" has no MeshInstance3D, GridMap or CSG shape to drive on' % root.name
	if not _fault:
		_fault = _markers.missing()
	if not _fault:
		fields = _markers.fields().merged({"version": 1, "name": str(root.name)})
		fields.surfaces = _surfaces.keys()


## Where [param root] stands in [param viewer]'s axes. Neither need be in the tree.
static func place_in(viewer: Node3D, root: Node3D) -> Transform3D:
	var place := _in_world(viewer).affine_inverse() * _in_world(root)
	# Rounding must not change the hash of a course that has not moved.
	return Transform3D.IDENTITY if place.is_equal_approx(Transform3D.IDENTITY) else place


## What is wrong with the scene, or with the last set-up. It is empty if nothing is.
func get_error_message() -> String:
	return _fault if _fault else _refusal


## Sets [param game] up on this course, in place of any venue that [param setup] names. Returns
## false and changes nothing if the scene or the set-up is not valid.
func set_up(game: Match, setup: Dictionary) -> bool:
	_refusal = ""
	if _fault:
		return false
	var whole := setup.merged({"venue": {"course": fields}}, true)
	if game.set_up_on_mesh(whole, vertices, triangles, triangle_surfaces) == OK:
		return true
	_refusal = game.get_error_message()
	for index: int in _surfaces.size():
		var entry := "surfaces[%d]" % index
		if "course" in _refusal and entry in _refusal:
			_refusal = _refusal.replace(entry, 'node "%s"' % _surfaces.values()[index])
	return false


static func _in_world(node: Node3D) -> Transform3D:
	var parent := node.get_parent() as Node3D
	return _in_world(parent) * node.transform if parent and not node.top_level else node.transform


## Gives the first fault at or below [param node]. [param surface] is the one named above it.
func _read(root: Node, node: Node, place: Transform3D, surface: Variant) -> String:
	for group: String in node.get_groups():
		if group.begins_with(GriplineSurfaceIds.GROUP_PREFIX):
			surface = group.trim_prefix(GriplineSurfaceIds.GROUP_PREFIX)
			break
	if node.has_meta(GriplineSurfaceIds.META):
		surface = node.get_meta(GriplineSurfaceIds.META)
	var title := str(root.name if node == root else root.get_path_to(node))
	var fault := ""
	if node is MeshInstance3D and node.mesh:
		fault = _add_mesh(node, node.mesh, title, place, surface)
	elif node.is_class("GridMap") or (node.is_class("CSGShape3D") and node.is_root_shape()):
		fault = _add_built_meshes(node, title, place, surface)
	elif node != root and node.get_class() in ["Node3D", "Marker3D", "Area3D"]:
		fault = _markers.add(node.name, place)
	if node != root and node is Node3D:
		_markers.expect(node.name, title)
	if fault:
		return 'node "%s": %s' % [title, fault]
	for child: Node in node.get_children():
		# Their cars are no part of the road.
		if child is GriplineMatch3D or child is GriplineGhost3D:
			continue
		fault = _read(root, child, place * child.transform if child is Node3D else place, surface)
		if fault:
			break
	return fault


## A [GridMap] and a CSG shape each give a list of places and meshes, by turns.
func _add_built_meshes(node: Node3D, title: String, place: Transform3D, named: Variant) -> String:
	if node.is_class("CSGShape3D"):
		# Godot would not build it until the end of the frame.
		if node.is_inside_tree() and node.has_method(&"_update_shape"):
			node.call(&"_update_shape")
		if node.get_meshes().is_empty():
			return "a CSG shape has no mesh until it is in the tree"
	var built: Array = node.get_meshes()
	for first: int in range(0, built.size(), 2):
		var fault := _add_mesh(node, built[first + 1], title, place * built[first], named)
		if fault:
			return fault
	return ""


func _add_mesh(node: Node, mesh: Mesh, title: String, place: Transform3D, named: Variant) -> String:
	for part: int in mesh.get_surface_count():
		var surface := _surface_name(named, _material_of(node, mesh, part))
		var kind := Mesh.PRIMITIVE_TRIANGLES
		if mesh is ArrayMesh:
			kind = mesh.surface_get_primitive_type(part)
		if surface.begins_with("decor") or kind < Mesh.PRIMITIVE_TRIANGLES:
			continue
		if kind != Mesh.PRIMITIVE_TRIANGLES:
			return "its mesh is of strips; give plain triangles"
		_surfaces.get_or_add(surface, title)
		if _surfaces.size() > MOST_SURFACES:
			return "it takes the course past %d surfaces" % MOST_SURFACES
		var arrays := mesh.surface_get_arrays(part)
		var fault := _add_triangles(arrays, place, _surfaces.keys().find(surface))
		if fault:
			return fault
	return ""


func _add_triangles(arrays: Array, place: Transform3D, surface: int) -> String:
	if arrays.is_empty() or arrays[Mesh.ARRAY_VERTEX] is not PackedVector3Array:
		return "its mesh has no vertices in three dimensions"
	var points: PackedVector3Array = place * (arrays[Mesh.ARRAY_VERTEX] as PackedVector3Array)
	for point: Vector3 in points:
		if not point.is_finite():
			return "its mesh has a vertex that is not a number"
	var indices: Variant = arrays[Mesh.ARRAY_INDEX]
	for index: int in indices if indices else range(points.size()):
		if index >= points.size():
			return "its mesh has a triangle with a vertex missing"
		triangles.append(vertices.size() + index)
		if triangles.size() % 3 == 0:
			triangle_surfaces.append(surface)
	vertices.append_array(points)
	return "its mesh has a triangle with a vertex missing" if triangles.size() % 3 else ""


static func _material_of(node: Node, mesh: Mesh, part: int) -> Material:
	if node is MeshInstance3D:
		return node.get_active_material(part)
	if node is GeometryInstance3D and node.material_override:
		return node.material_override
	return mesh.surface_get_material(part)


## Less the [code].001[/code] that Blender gives a copy.
static func _surface_name(named: Variant, material: Material) -> String:
	if named is int and named in PhysicsSim.new().describe().surfaces.values():
		return PhysicsSim.new().describe().surfaces.find_key(named)
	if named == null:
		named = material.resource_name if material and material.resource_name else "tarmac"
		if material and not material.resource_name:
			var file := Markers.plain(material.resource_path.get_file().get_basename())
			named = file if file in PhysicsSim.new().describe().surfaces else named
	var text := str(named)
	return Markers.plain(text.get_basename() if text.get_extension().is_valid_int() else text)
