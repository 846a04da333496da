extends Object
## A ray through anything that is read as a [Match], with its record as a dictionary.


## In the match's axes. It is empty if the ray met nothing.
static func cast(game: RefCounted, from: Vector3, to: Vector3, meets_bodies: bool) -> Dictionary:
	var record: PackedFloat32Array = (
		game.cast_ray(from, to) if game is GriplineSnapshotClient
		else game.cast_ray(from, to, meets_bodies)
	)
	if record[GriplineSlots.RAY_OUTPUT_DISTANCE_M] < 0.0:
		return {}
	return {
		"position": GriplineVectors.read(record, GriplineSlots.RAY_OUTPUT_POSITION_X),
		"normal": GriplineVectors.read(record, GriplineSlots.RAY_OUTPUT_NORMAL_X),
		"surface": int(record[GriplineSlots.RAY_OUTPUT_SURFACE]),
		"seat": int(record[GriplineSlots.RAY_OUTPUT_SEAT]),
		"prop": int(record[GriplineSlots.RAY_OUTPUT_PROP]),
	}
