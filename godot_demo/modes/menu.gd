extends "../contest/menu.gd"
## The main menu: the game's name over its modes.

## Each mode's scene, and a line about it.
const MODES: Dictionary[String, Array] = {
	"Free drive": ["res://ground/free_drive.tscn", "A test ground, a town, and a garage for any car."],
	"Race": ["res://race/race.tscn", "Laps against bots, a friend or your best ghost."],
	"Kart race": ["res://karts/karts.tscn", "Hop, drift and boost. For one or two."],
	"Derby": ["res://derby/derby.tscn", "The last car running wins. For one or two."],
	"Rally": ["res://rally/rally.tscn", "Stages against the clock, with pace notes."],
	"Football": ["res://football/football.tscn", "Two teams and a ball. For one or two."],
	"Time attack": ["res://attack/attack.tscn", "Loops, jumps and wallrides, against the clock."],
	"Hosted race": ["res://hosted/hosted.tscn", "Fitted vans race on Godot's own physics."],
	"Online": ["res://online/online.tscn", "Join a room of a server."],
}
const NAME_SIZE := 68
const ROW_SIZE := 25
const ROW_HEIGHT := 40.0
const SLANT := 0.2


func _ready() -> void:
	_lay_out("GRIPLINE", "")
	var slanted := FontVariation.new()
	slanted.variation_embolden = 1.0
	slanted.variation_transform = Transform2D(Vector2(1.0, SLANT), Vector2.DOWN, Vector2.ZERO)
	_title.add_theme_font_override(&"font", slanted)
	_title.add_theme_font_size_override(&"font_size", NAME_SIZE)
	var stripe := ColorRect.new()
	stripe.color = SELECTED
	stripe.custom_minimum_size = Vector2(96.0, 5.0)
	stripe.size_flags_horizontal = SIZE_SHRINK_BEGIN
	_column.add_child(stripe)
	_column.add_spacer(false).custom_minimum_size.y = 26.0
	for title: String in MODES:
		var enter := get_tree().change_scene_to_file.bind(MODES[title][0])
		_add(ActionRow.new(title, MODES[title][1], enter))
	_add_settings()
	_add(ActionRow.new("Quit", "", get_tree().quit))
	_column.add_spacer(false).custom_minimum_size.y = 16.0
	_about.add_theme_font_size_override(&"font_size", 16)
	_select(0)


func _add(row: Row) -> void:
	var button: Button = row.get_child(1)
	button.flat = true
	for state: StringName in [&"normal", &"hover", &"pressed"]:
		button.add_theme_stylebox_override(state, StyleBoxEmpty.new())
	row.custom_minimum_size.y = ROW_HEIGHT
	button.alignment = HORIZONTAL_ALIGNMENT_LEFT
	button.add_theme_font_size_override(&"font_size", ROW_SIZE)
	super(row)
