extends Object
## Plain meshes and materials.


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


static func box(size: Vector3) -> BoxMesh:
	var mesh := BoxMesh.new()
	mesh.size = size
	return mesh


static func cylinder(radius: float, height: float) -> CylinderMesh:
	var mesh := CylinderMesh.new()
	mesh.top_radius = radius
	mesh.bottom_radius = radius
	mesh.height = height
	mesh.radial_segments = 28
	mesh.rings = 0
	return mesh


## A skin over convex sections that run from front to back, each clockwise as seen from behind.
## It is smooth along its length, and creased where a section has a corner.
static func loft(sections: Array[PackedVector3Array]) -> ArrayMesh:
	var skin := SurfaceTool.new()
	skin.begin(Mesh.PRIMITIVE_TRIANGLES)
	var corners := sections[0].size()
	for corner: int in corners:
		var next := (corner + 1) % corners
		skin.set_smooth_group(corner if sections.size() > corners else -1)
		for index: int in sections.size() - 1:
			var ahead := sections[index]
			var behind := sections[index + 1]
			_add_face(skin, [ahead[corner], ahead[next], behind[next], behind[corner]])
	var nose := sections[0].duplicate()
	nose.reverse()
	skin.set_smooth_group(-1)
	_add_face(skin, nose)
	_add_face(skin, sections[-1])
	skin.generate_normals()
	return skin.commit()


static func _add_face(skin: SurfaceTool, points: PackedVector3Array) -> void:
	for index: int in range(1, points.size() - 1):
		for point: Vector3 in [points[0], points[index], points[index + 1]]:
			skin.add_vertex(point)
