extends Label3D
## Words in the air that turn to face the driver.

const INK := Color(0.05, 0.1, 0.2)


func _init(title: String, at: Vector3) -> void:
	text = title
	position = at
	font_size = 64
	pixel_size = 0.022
	line_spacing = -20.0
	modulate = INK
	outline_modulate = Color.WHITE
	vertical_alignment = VERTICAL_ALIGNMENT_BOTTOM
	billboard = BaseMaterial3D.BILLBOARD_FIXED_Y
