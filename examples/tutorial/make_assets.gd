extends SceneTree
## Writes the tutorial's car.glb and track.glb beside this file. From this folder:
## godot --headless --script make_assets.gd

const COLOURS: Dictionary[String, Color] = {
	"Paint": Color("d8401e"),
	"Glass": Color("1d2a36"),
	"Trim": Color("202124"),
	"Lamp": Color("fff3c4"),
	"TailLamp": Color("8a0d0d"),
	"Rim": Color("dcdfe3"),
	"Asphalt": Color("3f4043"),
	"Line": Color("ecece6"),
	"KerbRed": Color("c22a22"),
	"KerbWhite": Color("ecece6"),
	"Grass": Color("42632f"),
	"GrassVerge": Color("4d6f35"),
	"Barrier": Color("92969c"),
	"Foliage": Color("2a5230"),
	"Banner": Color("e9b91f"),
}

## Slices of the body from tail to nose, in metres: z, half its width, its floor and its top.
const HULL: Array[Vector4] = [
	Vector4(-1.95, 0.74, 0.42, 0.86),
	Vector4(-1.7, 0.82, 0.26, 0.94),
	Vector4(0.8, 0.82, 0.24, 0.92),
	Vector4(1.7, 0.8, 0.26, 0.78),
	Vector4(2.0, 0.68, 0.36, 0.64),
]
const CABIN: Array[Vector4] = [
	Vector4(-1.7, 0.72, 0.9, 0.94),
	Vector4(-1.1, 0.72, 0.9, 1.34),
	Vector4(0.15, 0.72, 0.9, 1.36),
	Vector4(0.85, 0.72, 0.9, 0.92),
]
const WHEEL_RADIUS_M := 0.34
const FRONT_LEFT_HUB := Vector3(0.8, WHEEL_RADIUS_M, 1.25)

## The road's middle passes through these, as x and z.
const BENDS: Array[Vector2] = [
	Vector2(0, 0),
	Vector2(0, -70),
	Vector2(-25, -130),
	Vector2(-85, -140),
	Vector2(-115, -90),
	Vector2(-120, -35),
	Vector2(-170, 5),
	Vector2(-180, 65),
	Vector2(-125, 105),
	Vector2(-55, 110),
	Vector2(-8, 70),
]
const PIECE_M := 4.0
const CHECKPOINTS := 4
## The right half of the road's section: metres from the middle, and above the hills.
const SECTION: Array[Vector2] = [
	Vector2(0, 0),
	Vector2(5.7, 0),
	Vector2(6, 0),
	Vector2(7, 0),
	Vector2(11, 0),
	Vector2(11, 0.9),
	Vector2(11.4, 0.9),
	Vector2(11.4, 0),
	Vector2(16, -1.5),
]
const SECTION_MATERIALS: PackedStringArray = [
	"Asphalt", "Line", "Kerb", "GrassVerge", "Barrier", "Barrier", "Barrier", "Grass"
]
const LAND := Rect2(-390, -315, 600, 600)
const CELL_M := 15.0
## The land lies this far down, so that its coarse cells never show through the road.
const SUNK_M := 0.9
const TREES := 220

var _parts: Dictionary[String, SurfaceTool] = {}
var _materials: Dictionary[String, Material] = {}


func _initialize() -> void:
	_write(_car(), "car.glb")
	_write(_track(), "track.glb")
	quit()


## It faces +Z, as glTF models do.
func _car() -> Node3D:
	var car := Node3D.new()
	car.name = "Model"
	_loft("Paint", HULL, 0.94)
	_loft("Glass", CABIN, 0.82)
	_box("Paint", Vector3(0, 1.36, -0.48), Vector3(1.22, 0.06, 1.34))
	_box("Trim", Vector3(0, 1.2, -1.8), Vector3(1.55, 0.04, 0.32))
	_box("Trim", Vector3(0, 0.45, 2.0), Vector3(0.7, 0.14, 0.04))
	_box("Trim", Vector3(0, 0.44, -1.92), Vector3(1.5, 0.16, 0.14))
	for side: float in [-1.0, 1.0]:
		_box("Trim", Vector3(0.5 * side, 1.04, -1.78), Vector3(0.05, 0.3, 0.16))
		_box("Lamp", Vector3(0.5 * side, 0.57, 1.99), Vector3(0.26, 0.11, 0.05))
		_box("TailLamp", Vector3(0.5 * side, 0.74, -1.95), Vector3(0.36, 0.12, 0.04))
	_add_mesh(car, "Body")
	for corner: String in ["FL", "FR", "RL", "RR"]:
		var tyre := _cylinder(WHEEL_RADIUS_M, WHEEL_RADIUS_M, 0.24, 20)
		_solid("Trim", tyre, Transform3D(Basis(Vector3.BACK, 0.5 * PI)))
		for spoke: int in 3:
			var bar := BoxMesh.new()
			bar.size = Vector3(0.26, 0.46, 0.07)
			_solid("Rim", bar, Transform3D(Basis(Vector3.RIGHT, spoke * PI / 3.0)))
		var mirror := Vector3(1 if corner[1] == "L" else -1, 1, 1 if corner[0] == "F" else -1)
		_add_mesh(car, "Wheel_" + corner).position = FRONT_LEFT_HUB * mirror
	return car


func _track() -> Node3D:
	var track := Node3D.new()
	track.name = "Track"
	var line := Curve2D.new()
	for index: int in BENDS.size() + 1:
		var handle := (BENDS[(index + 1) % BENDS.size()] - BENDS[index - 1]) / 5.5
		line.add_point(BENDS[index % BENDS.size()], -handle, handle)
	_lay_road(line)
	_add_mesh(track, "Road")
	for row: int in LAND.size.y / CELL_M:
		for column: int in LAND.size.x / CELL_M:
			var corners: Array[Vector3] = []
			for step: Vector2 in [Vector2(0, 0), Vector2(1, 0), Vector2(1, 1), Vector2(0, 1)]:
				corners.append(_on_hills(LAND.position + (Vector2(column, row) + step) * CELL_M, -SUNK_M))
			_quad("Grass", corners, true)
	_add_mesh(track, "Land")
	_plant_scenery(line)
	_add_mesh(track, "Scenery")
	for gate: int in CHECKPOINTS + 1:
		var marker := Node3D.new()
		marker.name = "CP%d" % gate if gate else "start_finish"
		var along_m := line.get_baked_length() * gate / (CHECKPOINTS + 1)
		var place := _beside(line, along_m, Vector2.ZERO)
		var ahead := (_beside(line, along_m + 1.0, Vector2.ZERO) - place) * Vector3(1, 0, 1)
		marker.transform = Transform3D(Basis.looking_at(ahead), place)
		track.add_child(marker)
	return track


func _lay_road(line: Curve2D) -> void:
	var count := 2 * roundi(0.5 * line.get_baked_length() / PIECE_M)
	var piece_m := line.get_baked_length() / count
	for piece: int in count:
		var near_m := piece * piece_m
		var far_m := (piece + 1) % count * piece_m
		for strip: int in SECTION_MATERIALS.size():
			var material := SECTION_MATERIALS[strip]
			if material == "Kerb":
				material += "Red" if piece % 2 else "White"
			for side: Vector2 in [Vector2(1, 1), Vector2(-1, 1)]:
				var left := SECTION[strip + int(side.x < 0)] * side
				var right := SECTION[strip + int(side.x > 0)] * side
				var corners: Array[Vector3] = [
					_beside(line, near_m, left),
					_beside(line, far_m, left),
					_beside(line, far_m, right),
					_beside(line, near_m, right),
				]
				_quad(material, corners, material != "Barrier")


func _plant_scenery(line: Curve2D) -> void:
	var random := RandomNumberGenerator.new()
	random.seed = 1
	for _tree: int in TREES:
		var area := LAND.grow(-110.0)
		var spot := area.position + area.size * Vector2(random.randf(), random.randf())
		if spot.distance_to(line.get_closest_point(spot)) > 19.0:
			var height_m := random.randf_range(8.0, 15.0)
			var middle := _on_hills(spot, 0.5 * height_m - 2.0)
			_solid("Foliage", _cylinder(0.0, 0.3 * height_m, height_m, 6), Transform3D(Basis(), middle))
	var start := _on_hills(BENDS[0], 0.0)
	_box("Banner", start + Vector3.UP * 7.0, Vector3(24.6, 1.6, 0.4))
	for side: float in [-1.0, 1.0]:
		_box("Banner", start + Vector3(12.0 * side, 2.5, 0), Vector3(0.5, 9.0, 0.5))


func _on_hills(spot: Vector2, above_m: float) -> Vector3:
	var height_m := 22.0 * exp(-spot.distance_squared_to(Vector2(-80, -150)) / 11000.0)
	height_m += 12.0 * exp(-spot.distance_squared_to(Vector2(-150, 110)) / 6000.0)
	# A rim of higher ground hides the edge of the land.
	var rim := smoothstep(190.0, 300.0, spot.distance_to(LAND.get_center()))
	height_m += rim * (34.0 + 14.0 * sin(spot.x / 41.0) * cos(spot.y / 53.0))
	return Vector3(spot.x, height_m + above_m, spot.y)


## [param offset] is to the right of the road's middle, and up.
func _beside(line: Curve2D, along_m: float, offset: Vector2) -> Vector3:
	var spots: Array[Vector2] = []
	for step_m: float in [-2.0, 0.0, 2.0]:
		spots.append(line.sample_baked(fposmod(along_m + step_m, line.get_baked_length()), true))
	return _on_hills(spots[1] - spots[0].direction_to(spots[2]).orthogonal() * offset.x, offset.y)


## The top of each slice is narrower than its floor by [param taper].
func _loft(material: String, slices: Array[Vector4], taper: float) -> void:
	var rings: Array[Array] = []
	for slice: Vector4 in slices:
		var ring: Array[Vector3] = [
			Vector3(-slice.y, slice.z, slice.x),
			Vector3(slice.y, slice.z, slice.x),
			Vector3(slice.y * taper, slice.w, slice.x),
			Vector3(-slice.y * taper, slice.w, slice.x),
		]
		rings.append(ring)
	for index: int in rings.size() - 1:
		var rear := rings[index]
		var front := rings[index + 1]
		for corner: int in 4:
			_quad(material, [rear[corner], rear[corner - 1], front[corner - 1], front[corner]], false)
	_quad(material, rings[0], false)
	rings[-1].reverse()
	_quad(material, rings[-1], false)


func _box(material: String, middle: Vector3, size: Vector3) -> void:
	var box := BoxMesh.new()
	box.size = size
	_solid(material, box, Transform3D(Basis(), middle))


func _cylinder(top_m: float, bottom_m: float, height_m: float, sides: int) -> CylinderMesh:
	var cylinder := CylinderMesh.new()
	cylinder.top_radius = top_m
	cylinder.bottom_radius = bottom_m
	cylinder.height = height_m
	cylinder.radial_segments = sides
	cylinder.rings = 0
	cylinder.cap_bottom = top_m > 0.0
	return cylinder


func _solid(material: String, mesh: Mesh, place: Transform3D) -> void:
	var corners := place * mesh.get_faces()
	for first: int in range(0, corners.size(), 3):
		if Plane(corners[first], corners[first + 1], corners[first + 2]).normal:
			for corner: Vector3 in corners.slice(first, first + 3):
				_part(material, 0 if mesh is CylinderMesh and not mesh.top_radius else -1).add_vertex(corner)


## The corners go clockwise.
func _quad(material: String, corners: Array[Vector3], is_smooth: bool) -> void:
	for corner: int in [0, 1, 2, 0, 2, 3]:
		_part(material, 0 if is_smooth else -1).add_vertex(corners[corner])


func _part(material: String, smooth_group: int) -> SurfaceTool:
	if not material in _parts:
		_parts[material] = SurfaceTool.new()
		_parts[material].begin(Mesh.PRIMITIVE_TRIANGLES)
	_parts[material].set_smooth_group(smooth_group)
	return _parts[material]


## Makes one mesh of all that was drawn since the last.
func _add_mesh(parent: Node3D, title: String) -> MeshInstance3D:
	var instance := MeshInstance3D.new()
	instance.name = title
	instance.mesh = ArrayMesh.new()
	for material: String in _parts:
		var finish: StandardMaterial3D = _materials.get_or_add(material, StandardMaterial3D.new())
		finish.resource_name = material
		finish.albedo_color = COLOURS[material]
		finish.roughness = 0.4 if material in ["Paint", "Glass"] else 1.0
		_parts[material].generate_normals()
		_parts[material].index()
		_parts[material].set_material(finish)
		_parts[material].commit(instance.mesh)
	_parts.clear()
	parent.add_child(instance)
	return instance


func _write(model: Node3D, file: String) -> void:
	for child: Node in model.get_children():
		child.owner = model
	var document := GLTFDocument.new()
	var state := GLTFState.new()
	document.append_from_scene(model, state)
	document.write_to_filesystem(state, get_script().resource_path.get_base_dir().path_join(file))
	model.free()
