@icon("../editor/icons/driver.svg")
class_name GriplineStopLine3D
extends Marker3D
## While it is closed, a [GriplinePathDriver] that drives along this node's -Z stops before it.
##
## One that is too near to stop goes through, as at an amber light.

const GROUP := &"gripline_stop_lines"

## Whether it stops traffic.
@export var is_closed := true
## Across the road, about this node.
@export_range(0.1, 400.0, 0.1, "suffix:m") var width_m := 8.0


func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_TREE:
		add_to_group(GROUP)
