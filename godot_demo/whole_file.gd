extends Object
## Files that are replaced whole or not at all.


## A full disk may show only once a file is closed, so the draft is read back.
static func replace(path: String, text: String) -> bool:
	var name := path + ".new"
	var draft := FileAccess.open(name, FileAccess.WRITE)
	if not draft:
		return false
	draft.store_string(text)
	draft.close()
	if FileAccess.get_file_as_string(name) == text and DirAccess.rename_absolute(name, path) == OK:
		return true
	DirAccess.remove_absolute(name)
	return false
