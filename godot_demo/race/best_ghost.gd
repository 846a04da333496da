extends "../hud/instrument.gd"
## In a lone race: the player's best run of this circuit, distance and car, and the live gap to it.

const Times := preload("times.gd")
const WholeFile := preload("../whole_file.gd")

const MARGIN := 14.0

var contest: GriplineMatch3D
var folder := "user://ghosts"
var rival := GriplineGhost3D.new()

var _file: String
var _title := "Ghost"


func _ready() -> void:
	set_anchors_preset(PRESET_TOP_RIGHT)
	offset_left = -220.0
	offset_right = -20.0
	offset_top = 158.0
	offset_bottom = 208.0
	contest.add_child(rival)
	contest.started.connect(rival.set.bind(&"ghost", null))


func _draw() -> void:
	if not rival.ghost:
		return
	_draw_panel()
	_draw_text(_title, Vector2(MARGIN, 16.0), 14, COOL, 0.0)
	_draw_text(Times.lap(rival.ghost.get_time_s()), Vector2(MARGIN, 35.0), 14, FAINT, 0.0)
	var colour := RED if rival.gap_s > 0.0 else GREEN
	_draw_text("%+.2f" % rival.gap_s, Vector2(size.x - MARGIN, 0.5 * size.y), 28, colour, 1.0)


## Call it as a lone race starts. A file that does not open is the same as none.
func begin() -> void:
	var identity := contest.game.get_identity()
	_file = folder.path_join("%s.json" % JSON.stringify(identity).sha256_text().left(24))
	var ghost := GriplineGhost.new()
	rival.ghost = ghost if ghost.open(_file) == OK else null
	rival.race_seat(contest, 0)


## Stores the run that has just finished if it is the best, and says how it did.
func keep() -> String:
	var run := contest.game.make_ghost()
	if not run:
		return ""
	if rival.ghost and run.get_time_s() >= rival.ghost.get_time_s():
		return "%.3f s behind your ghost" % (run.get_time_s() - rival.ghost.get_time_s())
	return "a new best ghost" if _store(run.get_json()) else "the ghost could not be stored"


func _store(text: String) -> bool:
	DirAccess.make_dir_recursive_absolute(folder)
	return WholeFile.replace(_file, text)
