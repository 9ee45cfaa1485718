# A programmer hangs a node on a guard, and the designer exports again.
@tool
extends EditorPlugin

const Checks := preload("checks.gd")


func _ready() -> void:
	if "--judge-editor" not in OS.get_cmdline_user_args():
		return
	var files := EditorInterface.get_resource_filesystem()
	await files.sources_changed
	await get_tree().create_timer(2).timeout
	EditorInterface.open_scene_from_path("res://example/game.tscn")
	var scene := EditorInterface.get_edited_scene_root()
	var level: ProwlLevel = scene.get_node("Level")
	var anchor := ProwlAnchor.new()
	anchor.target = "guard 55"
	level.add_child(anchor, true)
	anchor.owner = scene
	Checks.expect(level.find("Bonds").content.name, &"Gem", "the example's mapping")
	var before := saved_text(scene)
	Checks.expect(before.count("[node "), 4, "the count of saved nodes")

	DirAccess.copy_absolute("res://edited.bytes", "res://example/level.prowlrun")
	files.scan_sources()
	await level.loaded
	Checks.expect(level.find("Bonds") == null, true, "a deleted treasure's going")
	Checks.expect(level.find("treasure 45").content.name, &"Gem", "the mapping after an export")
	await get_tree().process_frame
	await get_tree().process_frame
	Checks.expect(anchor.position, Vector3(28, 0, -26), "the anchor's place")
	Checks.expect(saved_text(scene), before, "the saved scene")
	await get_tree().create_timer(2).timeout
	Checks.finish(get_tree())


func saved_text(scene: Node) -> String:
	var packed := PackedScene.new()
	packed.pack(scene)
	ResourceSaver.save(packed, "user://saved.tscn")
	var text := FileAccess.get_file_as_string("user://saved.tscn")
	return RegEx.create_from_string("transform = .*\n").sub(text, "", true)
