@tool
extends RefCounted


static func expect(actual: Variant, expected: Variant, what: String) -> void:
	if typeof(actual) != typeof(expected) or actual != expected:
		printerr("ERROR: %s is %s, and not %s" % [what, actual, expected])


static func add_level(tree: SceneTree, run: String) -> ProwlLevel:
	var level := ProwlLevel.new()
	level.file = load("res://runs/%s.prowlrun" % run)
	tree.root.add_child(level)
	return level


static func finish(tree: SceneTree) -> void:
	print("Judged the add-on")
	tree.quit()
