class_name GriplineThreads
extends Object
## Process groups that have a thread of their own.


## Takes a node out of such a group. From there it could not ask the physics space, show a mesh or
## play a sound.
static func keep_to_main(node: Node) -> void:
	var above := node
	while above and above.process_thread_group == Node.PROCESS_THREAD_GROUP_INHERIT:
		above = above.get_parent()
	var is_aside := above and above.process_thread_group == Node.PROCESS_THREAD_GROUP_SUB_THREAD
	if is_aside and not Engine.is_editor_hint():
		# Godot would leave a child that is already processing in the old group.
		for child: Node in node.get_children(true):
			keep_to_main(child)
		node.process_thread_group = Node.PROCESS_THREAD_GROUP_MAIN_THREAD
