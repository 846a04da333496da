extends RefCounted
## Does to the project's scenes what the tutorial's tables tell a reader to do in the editor.

const PAGE := "res://tests/godot.md"
## The Inspector's labels that are not their properties' names.
const PROPERTIES: Dictionary[String, String] = {"Focus > Mode": "focus_mode"}

var _scenes: Dictionary[String, Node] = {}


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		for scene: Node in _scenes.values():
			scene.free()


## Carries out one numbered section, and saves the scenes. A table is for the scene that the line
## of text above it names.
func follow(step: int) -> void:
	var page := FileAccess.get_file_as_string(PAGE)
	var section := page.get_slice("\n## %d. " % step, 1).get_slice("\n## %d. " % (step + 1), 0)
	var blocks := section.split("\n\n")
	for index: int in blocks.size():
		if not blocks[index].begins_with("| Node | Type | Settings |"):
			continue
		var file := "res://" + _find(r"`(\w+\.tscn)`", blocks[index - 1])[-1].get_string(1)
		for row: String in blocks[index].split("\n").slice(2):
			_follow_row(file, row.split("|"))
		if "press **Fit to Model**" in section:
			_scenes[file].fit_to_model(_scenes[file])
		if "press **Add Sun to Scene** and **Add Environment to Scene**" in section:
			_add_daylight(_scenes[file])
		var packed := PackedScene.new()
		packed.pack(_scenes[file])
		ResourceSaver.save(packed, file)


func _follow_row(file: String, cells: PackedStringArray) -> void:
	var path := cells[1].get_slice("`", 1)
	var type := cells[2].get_slice("`", 1)
	var scene: Node = _scenes.get(file)
	var node := scene.get_node_or_null(path) if scene else null
	if not node:
		node = _make(type)
		node.name = path.get_file()
		if scene:
			(scene.get_node(path.get_base_dir()) if "/" in path else scene).add_child(node)
			node.owner = scene
		else:
			_scenes[file] = node
	for setting: RegExMatch in _find(r"\*\*(.+?)\*\*: `(.+?)`", cells[3]):
		_set_in_inspector(node, setting.get_string(1), setting.get_string(2))


func _make(type: String) -> Node:
	if type.get_extension():
		return (load("res://" + type) as PackedScene).instantiate()
	for entry: Dictionary in ProjectSettings.get_global_class_list():
		if entry["class"] == type:
			return load(entry.path).new()
	return ClassDB.instantiate(type)


func _set_in_inspector(node: Node, label: String, text: String) -> void:
	var key: String = PROPERTIES.get(label, label.to_snake_case())
	var found := node.get_property_list().filter(func(it: Dictionary) -> bool: return it.name == key)
	if not found:
		push_error("%s has no setting called %s" % [node.name, label])
		return
	var value: Variant = text
	match found[0].hint:
		PROPERTY_HINT_NODE_TYPE:
			value = node.owner.get_node(text)
		PROPERTY_HINT_RESOURCE_TYPE:
			value = ResourceLoader.load("res://" + text, "", ResourceLoader.CACHE_MODE_REPLACE)
		PROPERTY_HINT_FILE:
			value = "res://" + text
		PROPERTY_HINT_ENUM:
			value = _choice(found[0].hint_string, text)
	if key == "anchors_preset":
		# The editor does this when it puts a control under a node that is no container.
		node.set(&"layout_mode", 1)
	node.set(key, value)


## Each of [param choices] is a name, and may have its number after a colon.
func _choice(choices: String, text: String) -> int:
	var all := choices.split(",")
	for index: int in all.size():
		if all[index].get_slice(":", 0).to_snake_case().trim_prefix("preset_") == text.to_snake_case():
			return int(all[index].get_slice(":", 1)) if ":" in all[index] else index
	push_error("%s is not one of %s" % [text, choices])
	return 0


## As the editor's preview has them.
func _add_daylight(scene: Node) -> void:
	var sun := DirectionalLight3D.new()
	sun.rotation_degrees = Vector3(-60, 150, 0)
	sun.shadow_enabled = true
	var world := WorldEnvironment.new()
	world.environment = Environment.new()
	world.environment.background_mode = Environment.BG_SKY
	world.environment.sky = Sky.new()
	world.environment.sky.sky_material = ProceduralSkyMaterial.new()
	world.environment.tonemap_mode = Environment.TONE_MAPPER_FILMIC
	for node: Node in [sun, world]:
		scene.add_child(node, true)
		node.owner = scene


func _find(pattern: String, text: String) -> Array[RegExMatch]:
	return RegEx.create_from_string(pattern).search_all(text)
