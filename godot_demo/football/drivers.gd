extends "../driving/driver.gd"
## Passes each person's keys and pad to their car. One who plays alone may use either set.


func _ready() -> void:
	super()
	touch.extra_buttons.append("Dodge")


func _drive_alone() -> void:
	_drive_by(SETS, car)
	car.dodge = car.dodge or touch.is_held("Dodge")


func _drive_by(sets: PackedStringArray, own: GriplineMatchCar3D) -> void:
	super(sets, own)
	own.handbrake = _held(sets, "handbrake")
	own.dodge = _held(sets, "dodge") > 0.0
