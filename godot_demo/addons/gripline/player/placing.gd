extends Object
## Stands a car on the ground near it.

## Wheels this far into the ground are not just a squashed spring.
const SUNK_RADII := 0.5
const BELOW_M := 1000.0


## On its wheels, on the ground under it, and heading as it was. With no ground there, it rights
## the car where it is.
static func recover(car: GriplineCar3D) -> void:
	var middle := car.to_global(car.center_of_mass)
	var hit := _cast(car, middle, middle + Vector3.DOWN * BELOW_M)
	_stand(car, hit.get("position", middle), hit.get("normal", Vector3.UP))


## A node's origin is the centre of mass, so a car that was dropped into a scene at the height of
## the ground is half in it. [param middle] is where that was, before physics began to push it out.
static func lift_if_sunk(car: GriplineCar3D, middle: Vector3) -> void:
	var height_m: float = car.description.centre_of_mass_height_m
	var sunk_m: float = SUNK_RADII * car.description.wheels[0].radius_m
	var roof: Vector3 = middle + Vector3.UP * (car.description.size_m.y - height_m)
	var hit := _cast(car, roof, middle + Vector3.DOWN * (height_m - sunk_m))
	if hit and middle.distance_to(car.to_global(car.center_of_mass)) < car.description.size_m.y:
		_stand(car, hit.position, hit.normal)


static func _stand(car: GriplineCar3D, point: Vector3, normal: Vector3) -> void:
	var tail := car.global_basis.z
	var heading := Basis(Vector3.UP, atan2(tail.x, tail.z))
	car.respawn(Transform3D(Basis(Quaternion(Vector3.UP, normal)) * heading, point), 0.0)


static func _cast(car: GriplineCar3D, from: Vector3, to: Vector3) -> Dictionary:
	var query := PhysicsRayQueryParameters3D.create(from, to, car.ground_mask, [car.get_rid()])
	return car.get_world_3d().direct_space_state.intersect_ray(query)


## Another built-in car rolls on from where this one is, with the same assists and weather.
## A trailer comes with a car to tow it.
static func swap(car: GriplineCar3D, model: String) -> void:
	var spec: Dictionary = JSON.parse_string(car.sim.get_spec_json())
	var height_m: float = car.description.centre_of_mass_height_m
	var place := car.global_transform.translated_local(Vector3.DOWN * height_m)
	var speed_mps := -car.global_basis.z.dot(car.linear_velocity)
	var wanted := PhysicsSim.new()
	var coupling: Variant = wanted.describe().coupling if wanted.load_car(model) == OK else null
	if coupling:
		var tow_car := "pickup" if coupling.kind == "ball" else "semi"
		model = JSON.stringify({"version": 1, "base": tow_car, "name": model, "trailer": model})
	car.car = model
	car.change_car({"assists": null})
	car.change_car({"assists": spec.assists, "conditions": spec.conditions})
	car.respawn(place, speed_mps)
