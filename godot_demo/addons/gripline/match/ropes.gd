extends Node3D
## The tow ropes of a match.

const Rope := preload("../towing/rope.gd")


func show_frame(links: PackedFloat32Array) -> void:
	var count := 0
	for first: int in range(0, links.size(), GriplineSlots.LINK_OUTPUT_STRIDE):
		if links[first + GriplineSlots.LINK_OUTPUT_ROPE_M] > 0.0:
			if count == get_child_count():
				add_child(Rope.new())
			var rope: Rope = get_child(count)
			rope.span(
				GriplineVectors.read(links, first + GriplineSlots.LINK_OUTPUT_FROM_X),
				GriplineVectors.read(links, first + GriplineSlots.LINK_OUTPUT_TO_X)
			)
			count += 1
	for index: int in range(count, get_child_count()):
		(get_child(index) as Rope).hide()
