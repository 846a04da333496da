class_name GriplineHostedDamage
extends GriplineDamage
## The damage of a [GriplineCar3D]. Its debris are rigid bodies.

const Debris := preload("debris_body.gd")


## From 1 (whole) to 0 (destroyed), or -1 if there is no such part.
func health(part: int) -> float:
	return _car.sim.health(part)


## Its dents stay. The signals that follow come with the next tick. Returns false if it is refused.
func set_health(part: int, value: float) -> bool:
	_car.sim.set_health(part, value)
	return _car._accept()


## Makes a part, or the whole car, as new and beats out its dents. Returns false if it is refused.
func repair(part: int = WHOLE_CAR) -> bool:
	_car.sim.repair(part)
	return _car._accept()


## As [method PhysicsSim.dents].
func dents() -> PackedVector3Array:
	return _car.sim.dents()


## Brings the debris and the wheels up to date, and says whether any part is still off. The car
## calls it after each step until none is.
func review() -> bool:
	_review_debris()
	return not debris.is_empty()


## Acts on the event record that begins at [param first], and says whether any part is off.
func take_event(outputs: PackedFloat32Array, first: int) -> bool:
	var kind := int(outputs[first + GriplineSlots.EVENT_OUTPUT_KIND])
	var number := int(outputs[first + GriplineSlots.EVENT_OUTPUT_NUMBER])
	var value := outputs[first + GriplineSlots.EVENT_OUTPUT_VALUE]
	var point := GriplineVectors.read(outputs, first + GriplineSlots.EVENT_OUTPUT_POSITION_X)
	if kind == GriplineSlots.EVENT_KIND_IMPACT:
		var lost := outputs[first + GriplineSlots.EVENT_OUTPUT_DAMAGE]
		impact.emit(_car.collider_of(number), point, value, lost)
	elif kind != GriplineSlots.EVENT_KIND_PART_OFF:
		_tell(kind, number, _car.collider_of(number), point, value)
	elif not number in debris:
		var piece := Debris.new(_car, number, wheel_of(number) >= 0)
		_car.add_child(piece, false, Node.INTERNAL_MODE_FRONT)
		_shed(number, piece)
	return not debris.is_empty()
