extends "res://tests/case.gd"
## A case that builds colliders of its own.


func add_block(body: PhysicsBody3D, size: Vector3, middle: Vector3) -> PhysicsBody3D:
	var box := BoxShape3D.new()
	box.size = size
	box.margin = 0.0
	add_shape(body, box)
	body.position = middle
	add_child(body)
	return body


func add_shape(body: PhysicsBody3D, shape: Shape3D, at := Vector3.ZERO) -> CollisionShape3D:
	var collider := CollisionShape3D.new()
	collider.shape = shape
	collider.position = at
	body.add_child(collider)
	return collider


## The surface under each wheel, by name.
func surfaces_under(car: GriplineCar3D) -> Array:
	var name_of := func(wheel: int) -> String:
		var id := int(car.wheel_output(wheel, GriplineSlots.WHEEL_OUTPUT_SURFACE))
		return car.description.surfaces.find_key(id)
	return range(car.description.wheels.size()).map(name_of)
