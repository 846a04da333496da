extends MeshInstance3D
## Hills with a road over them, as one mesh and its collider. The wheels go by its materials' names.

const Primitives := preload("res://addons/gripline/art/primitives.gd")

const STATIONS := 240
## From the middle outwards: how far each ring of vertices is from the middle of the road, and the
## material between it and the next.
const RINGS: Dictionary[float, String] = {
	-55.0: "Grass",
	-40.0: "Grass",
	-28.0: "Grass",
	-18.0: "Grass",
	-9.0: "M_Gravel",
	-6.0: "Asphalt",
	-2.0: "Asphalt",
	2.0: "Asphalt",
	6.0: "M_Gravel",
	9.0: "Grass",
	18.0: "Grass",
	30.0: "Grass",
	50.0: "Grass",
	80.0: "Grass",
	400.0: "",
}
const COLOURS: Dictionary[String, Color] = {
	"Asphalt": Color(0.2, 0.2, 0.22),
	"M_Gravel": Color(0.62, 0.53, 0.38),
	"Grass": Color(0.25, 0.42, 0.16),
}

## The middle of the road.
var path := Path3D.new()


func _ready() -> void:
	var whole := ArrayMesh.new()
	for title: String in COLOURS:
		var tool := SurfaceTool.new()
		tool.begin(Mesh.PRIMITIVE_TRIANGLES)
		var material := Primitives.material(COLOURS[title], 0.95)
		material.resource_name = title
		tool.set_material(material)
		for ring: int in RINGS.size() - 1:
			if RINGS.values()[ring] == title:
				_add_band(tool, RINGS.keys()[ring], RINGS.keys()[ring + 1])
		if title == "Grass":
			_add_band(tool, -INF, RINGS.keys()[0])
		tool.generate_normals()
		tool.commit(whole)
	mesh = whole
	create_trimesh_collision()
	path.curve = Curve3D.new()
	for station: int in range(0, STATIONS, 2):
		path.curve.add_point(_point(station, 0.0))
	path.curve.closed = true
	add_child(path)


func _add_band(tool: SurfaceTool, inner_m: float, outer_m: float) -> void:
	for station: int in STATIONS:
		for corner: int in [0, 2, 1, 1, 2, 3]:
			tool.add_vertex(_point(station + (corner >> 1), outer_m if corner & 1 else inner_m))


static func _point(station: int, out_m: float) -> Vector3:
	var angle := TAU * (station % STATIONS) / STATIONS
	var radius_m := maxf(105.0 + 24.0 * cos(2.0 * angle) - 12.0 * sin(3.0 * angle) + out_m, 0.0)
	var point := Vector3.BACK.rotated(Vector3.UP, angle) * radius_m
	point.y = 4.0 * sin(point.x / 45.0) * cos(point.z / 60.0)
	return point
