extends Object
## Plain meshes and materials.

const MOST_SHARED := 256

static var _shared: Dictionary[Array, WeakRef] = {}


## What [param make] gives, unless a mesh that was made from the same [param measures] is in use.
static func shared(measures: Array, make: Callable) -> Mesh:
	var mesh: Mesh = _shared[measures].get_ref() if measures in _shared else null
	if not mesh:
		if _shared.size() >= MOST_SHARED:
			_shared.clear()
		mesh = make.call()
		_shared[measures] = weakref(mesh)
	return mesh


static func material(colour: Color, roughness: float, metallic: float = 0.0) -> StandardMaterial3D:
	var made := StandardMaterial3D.new()
	made.albedo_color = colour
	made.roughness = roughness
	made.metallic = metallic
	return made


static func add(parent: Node3D, mesh: Mesh, finish: Material, at := Vector3.ZERO) -> MeshInstance3D:
	var instance := MeshInstance3D.new()
	instance.mesh = mesh
	instance.material_override = finish
	instance.position = at
	parent.add_child(instance)
	return instance


## No edge is longer than [param grain_m].
static func box(size: Vector3, grain_m: float = INF) -> BoxMesh:
	var mesh := BoxMesh.new()
	mesh.size = size
	# Odd, so that one cut runs along the middle.
	mesh.subdivide_width = floori(size.x / grain_m) | int(size.x > grain_m)
	mesh.subdivide_height = floori(size.y / grain_m)
	mesh.subdivide_depth = floori(size.z / grain_m)
	return mesh


static func cylinder(radius: float, height: float) -> CylinderMesh:
	var mesh := CylinderMesh.new()
	mesh.top_radius = radius
	mesh.bottom_radius = radius
	mesh.height = height
	mesh.radial_segments = 28
	mesh.rings = 0
	return mesh
