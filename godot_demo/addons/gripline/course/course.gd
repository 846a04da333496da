class_name GriplineCourse
extends RefCounted
## A course, from a scene's meshes, collision shapes and markers as they stand when it is made.
##
## Every [MeshInstance3D], [GridMap] and CSG shape is solid, hidden or not, unless it is part of a
## [RigidBody3D] or a [CharacterBody3D]. So are the shapes of a
## [StaticBody3D] or a [GridMap], unless a mesh of their own stands for them. A surface is the
## [code]gripline_surface[/code] metadata or group of a node or of one above it, or else what its
## material's name suggests, or else tarmac.
##
## A [Node3D], [Marker3D] or [Area3D] named [code]start[/code], [code]start_finish[/code],
## [code]checkpoint_1[/code] or [code]CP1[/code] and so on, or [code]finish[/code], is a gate that
## faces its -Z. Its scale is its radius, in tens of metres.

## What is solid: both of these, only what is drawn, or only what Godot's own bodies would hit.
enum Solids { BOTH, MESHES, SHAPES }

const Shapes := preload("shapes.gd")

## A set-up's own [code]venue.course[/code] may give these.
const SET_UP_FIELDS: PackedStringArray = ["materials", "width_m"]
const OTHER_VENUES: PackedStringArray = ["circuit", "arena", "stage", "rally", "pitch"]
## As [method GriplineCourseBuilder.add_material] answers.
const DECOR := -1
## A shape may stand this far out of the mesh that it was made for.
const SLACK_M := 0.25

## The mesh, as [method Match.set_up_on_mesh] takes it.
var vertices := PackedVector3Array()
## Three indices into [member vertices] for each triangle.
var triangles := PackedInt32Array()
## Each triangle's surface, as an index into the [code]surfaces[/code] of [member fields].
var triangle_surfaces := PackedByteArray()
## The rest of [code]venue.course[/code]: its name, gates, materials, height fields and path.
var fields := {}

var _builder := GriplineCourseBuilder.new()
var _root: Node
var _solids := Solids.BOTH
var _height_fields: Array[Dictionary] = []
## The first node that has each surface.
var _nodes_by_surface: Dictionary[int, String] = {}
## The bounds of each solid mesh, under its own node and under each above it.
var _drawn: Dictionary[Node, Array] = {}
## Each adds some shapes, once every mesh is known.
var _waiting: Array[Callable] = []
var _fault: String
var _refusal: String


## The course is in [param root]'s own axes, moved by [param place]. It need not be in the tree.
## [param options] may have [code]solids[/code], which is one of [enum Solids]; a [Path3D] along the
## middle of the road as [code]path[/code]; and [code]materials[/code], from names to surfaces.
func _init(root: Node = null, place := Transform3D.IDENTITY, options := {}) -> void:
	_root = root
	_solids = options.get("solids", Solids.BOTH)
	_fault = _read(root, place, null) if root else "there is no scene"
	for add: Callable in _waiting:
		_fault = _fault if _fault else add.call()
	_waiting.clear()
	if not _fault and triangles.is_empty() and _height_fields.is_empty():
		_fault = '"%s" has no MeshInstance3D, GridMap, CSG shape or static shape to drive on' % root.name
	if not _fault:
		_fault = _gather_fields(place, options)


## Where [param root] stands in [param viewer]'s axes. Neither need be in the tree.
static func place_in(viewer: Node3D, root: Node3D) -> Transform3D:
	var place := _in_world(viewer).affine_inverse() * _in_world(root)
	# Rounding must not change the hash of a course that has not moved.
	return Transform3D.IDENTITY if place.is_equal_approx(Transform3D.IDENTITY) else place


## What is wrong with the scene, or with the last set-up. It is empty if nothing is.
func get_error_message() -> String:
	return _fault if _fault else _refusal


## Sets [param game] up on this course, in place of any that [param setup] names. Its
## [code]venue[/code] keeps its pads and the like, and its course's [code]materials[/code] and
## [code]width_m[/code].
## Returns false and changes nothing if the scene or the set-up is not valid.
func set_up(game: Match, setup: Dictionary) -> bool:
	_refusal = ""
	if _fault:
		return false
	var venue: Dictionary = setup.venue.duplicate() if setup.get("venue") is Dictionary else {}
	var course := _with_fields_of(venue.get("course"))
	for kind: String in OTHER_VENUES:
		venue.erase(kind)
	venue.course = course
	var whole := setup.merged({"venue": venue}, true)
	if game.set_up_on_mesh(whole, vertices, triangles, triangle_surfaces) == OK:
		return true
	_refusal = game.get_error_message()
	for index: int in _nodes_by_surface:
		var entry := "materials.%s:" % fields.surfaces[index]
		_refusal = _refusal.replace(entry, 'node "%s":' % _nodes_by_surface[index])
	return false


static func _in_world(node: Node3D) -> Transform3D:
	var parent := node.get_parent() as Node3D
	return _in_world(parent) * node.transform if parent and not node.top_level else node.transform


func _with_fields_of(given: Variant) -> Dictionary:
	var course := fields.duplicate()
	for key: String in SET_UP_FIELDS:
		if given is Dictionary and key in given:
			var is_map := given[key] is Dictionary
			course[key] = course.get(key, {}).merged(given[key], true) if is_map else given[key]
	return course


func _gather_fields(place: Transform3D, options: Dictionary) -> String:
	fields = _builder.get_fields()
	if fields.is_empty():
		return _builder.get_error_message()
	fields.name = _course_name()
	if _height_fields:
		fields.height_fields = _height_fields
	if options.get("materials"):
		fields.materials = fields.get("materials", {}).merged(options.materials, true)
	var path: Path3D = options.get("path")
	if not path:
		const ADVICE := "add a Marker3D named start, or start_finish for laps"
		return "" if fields.start else "start is missing; " + ADVICE
	if not path.curve or path.curve.point_count < 2:
		return 'the path "%s" needs a curve of at least two points' % path.name
	var from_root := place_in(_root, path) if _root is Node3D else _in_world(path)
	fields.path = GriplinePaths.control_points(path, place * from_root)
	fields.closed = fields.closed or (GriplinePaths.is_closed(path) and not fields.finish)
	return ""


## Gives the first fault at or below [param node]. [param surface] is the one named above it.
func _read(node: Node, place: Transform3D, surface: Variant) -> String:
	for group: String in node.get_groups():
		if group.begins_with(GriplineSurfaceIds.GROUP_PREFIX):
			surface = group.trim_prefix(GriplineSurfaceIds.GROUP_PREFIX)
			break
	if node.has_meta(GriplineSurfaceIds.META):
		surface = node.get_meta(GriplineSurfaceIds.META)
	var fault := _named(node, _add_node(node, place, surface))
	if node != _root and node is Node3D:
		_builder.add_solid(node.name, _title(node))
	for child: Node in node.get_children():
		# What moves is no part of the road.
		var has_cars := child is GriplineMatch3D or child is GriplineGhost3D
		if not (fault or has_cars or child is RigidBody3D or child is CharacterBody3D):
			fault = _read(child, place * child.transform if child is Node3D else place, surface)
	return fault


func _add_node(node: Node, place: Transform3D, surface: Variant) -> String:
	var fault := ""
	if node is MeshInstance3D:
		if node.mesh and _solids != Solids.SHAPES:
			fault = _add_mesh(node, node.mesh, place, surface)
	elif node.is_class("GridMap"):
		if _solids != Solids.SHAPES:
			fault = _add_built_meshes(node, place, surface)
		if _solids != Solids.MESHES and node.mesh_library:
			_waiting.append(_add_cell_shapes.bind(node, place, surface))
	elif node.is_class("CSGShape3D"):
		if node.is_root_shape() and (node.use_collision or _solids != Solids.SHAPES):
			fault = _add_built_meshes(node, place, surface)
	elif node is CollisionShape3D or node is CollisionPolygon3D:
		var parent := node.get_parent()
		var is_static := parent is StaticBody3D or parent is not CollisionObject3D
		if is_static and not node.disabled and _solids != Solids.MESHES:
			_waiting.append(_add_collider.bind(node, place, surface))
	elif node is MultiMeshInstance3D:
		_builder.leave_out(_title(node))
	elif node != _root and node.get_class() in ["Node3D", "Marker3D", "Area3D"]:
		_builder.add_marker(node.name, place)
		fault = _builder.get_error_message()
	return fault


## A [GridMap] and a CSG shape each give a list of places and meshes, by turns.
func _add_built_meshes(node: Node3D, place: Transform3D, named: Variant) -> String:
	if node.is_class("CSGShape3D"):
		# Godot would not build it until the end of the frame.
		if node.is_inside_tree() and node.has_method(&"_update_shape"):
			node.call(&"_update_shape")
		if node.get_meshes().is_empty():
			return "a CSG shape has no mesh until it is in the tree"
	var built: Array = node.get_meshes()
	for first: int in range(0, built.size(), 2):
		var fault := _add_mesh(node, built[first + 1], place * built[first], named)
		if fault:
			return fault
	return ""


func _add_mesh(node: Node, mesh: Mesh, place: Transform3D, named: Variant) -> String:
	var count := triangles.size()
	for part: int in mesh.get_surface_count():
		var kind := Mesh.PRIMITIVE_TRIANGLES
		if mesh is ArrayMesh:
			kind = mesh.surface_get_primitive_type(part)
		if kind < Mesh.PRIMITIVE_TRIANGLES:
			continue
		var surface := _surface_of(node, named, _material_of(node, mesh, part))
		var fault := _builder.get_error_message()
		if surface > DECOR and kind != Mesh.PRIMITIVE_TRIANGLES:
			fault = "its mesh is of strips; give plain triangles"
		elif surface > DECOR:
			fault = _add_triangles(mesh.surface_get_arrays(part), place, surface)
		if fault:
			return fault
	var above := node if node is MeshInstance3D and triangles.size() > count else null
	while above:
		_drawn.get_or_add(above, []).append(place * mesh.get_aabb())
		above = above.get_parent() if above != _root else null
	return ""


## Its own meshes are those under its body, and the one that an importer puts the body under. A
## mesh that only lies beside its body must be of the same size.
func _add_collider(node: Node3D, place: Transform3D, named: Variant) -> String:
	var body := node.get_parent()
	var holder := body.get_parent() if body else null
	var own: Array = _drawn.get(holder if holder is MeshInstance3D else body, [])
	var beside: Array = _drawn.get(holder, [])
	for shape: Shape3D in Shapes.of_node(node):
		var bounds := place * Shapes.bounds(shape)
		var is_same := func(mesh: AABB) -> bool: return _covers(mesh, bounds) and _covers(bounds, mesh)
		if not own.any(_covers.bind(bounds)) and not beside.any(is_same):
			var fault := _add_shape(node, shape, place, named)
			if fault:
				return _named(node, fault)
	return ""


func _add_cell_shapes(grid: Node3D, place: Transform3D, named: Variant) -> String:
	var library: MeshLibrary = grid.mesh_library
	for item: int in library.get_item_list():
		var mesh := library.get_item_mesh(item) if _solids == Solids.BOTH else null
		var shapes := library.get_item_shapes(item)
		for first: int in range(0, shapes.size(), 2):
			var bounds: AABB = shapes[first + 1] * Shapes.bounds(shapes[first])
			if mesh and _covers(library.get_item_mesh_transform(item) * mesh.get_aabb(), bounds):
				continue
			for cell: Vector3i in grid.get_used_cells_by_item(item):
				var turn: Basis = grid.get_cell_item_basis(cell) * grid.cell_scale
				var in_grid: Transform3D = Transform3D(turn, grid.map_to_local(cell)) * shapes[first + 1]
				var fault := _add_shape(grid, shapes[first], place * in_grid, named)
				if fault:
					return _named(grid, fault)
	return ""


## Whether one holds the other as seen from above, and is as high. A floor's shape is often thicker
## than its mesh.
static func _covers(outer: AABB, inner: AABB) -> bool:
	var lid := AABB(Vector3(inner.position.x, inner.end.y, inner.position.z), inner.size)
	lid.size.y = 0.0
	return outer.grow(SLACK_M).encloses(lid)


func _add_shape(node: Node, shape: Shape3D, place: Transform3D, named: Variant) -> String:
	var arrays := Shapes.arrays(shape)
	if arrays.is_empty() and shape is not HeightMapShape3D:
		_builder.leave_out(_title(node))
		return ""
	var surface := _surface_of(node, named, null)
	if surface <= DECOR:
		return _builder.get_error_message()
	if shape is HeightMapShape3D:
		_height_fields.append(Shapes.height_field(shape, place).merged({"cell_surfaces": [surface]}))
		return ""
	return _add_triangles(arrays, place, surface)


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


## As [method GriplineCourseBuilder.add_material]. A material with no name goes by its own file's.
func _surface_of(node: Node, named: Variant, material: Material) -> int:
	if named != null:
		if named is int and named in PhysicsSim.new().describe().surfaces.values():
			named = PhysicsSim.new().describe().surfaces.find_key(named)
		var index := _builder.add_surface(str(named))
		if index > DECOR:
			_nodes_by_surface.get_or_add(index, _title(node))
		return index
	var title := material.resource_name if material else ""
	if material and not title and not material.is_built_in():
		title = material.resource_path.get_file().get_basename()
	return _builder.add_material(title if title else "tarmac")


## Godot calls a node that was given no name something like [code]@Node3D@2[/code].
func _course_name() -> String:
	if _root.name and not _root.name.begins_with("@"):
		return str(_root.name)
	return _root.scene_file_path.get_file().get_basename() if _root.scene_file_path else "course"


func _title(node: Node) -> String:
	return str(_root.name if node == _root else _root.get_path_to(node))


func _named(node: Node, fault: String) -> String:
	return 'node "%s": %s' % [_title(node), fault] if fault else ""
