# Plays the grey box of each game with the display's own keys and mouse, and takes its picture.
extends SceneTree

const Checks := preload("checks.gd")


func _initialize() -> void:
	await process_frame
	var example: Node = load("res://example/game.tscn").instantiate()
	root.add_child(example)
	var level: ProwlLevel = example.get_node("Level")
	await take_picture("start")
	xdotool(["keydown", "d"])
	while level.actor_nodes[0].position.x < 9:
		await process_frame
	xdotool(["keyup", "d"])
	click(Vector3(14, 0, -2))
	var thrown: ProwlGame.Event = (await level.decoy_thrown)[0]
	Checks.expect(thrown.position.round(), Vector2(14, 2), "the decoy's landing")
	await take_picture("patrol")
	example.queue_free()
	await process_frame

	level = Checks.add_level(self, "crossing")
	await take_picture("crossing")
	click(level.actor_nodes[1].position + Vector3.UP)
	Checks.expect((await level.figure_boarded)[1], level.actor_nodes[1], "who boards")
	await take_picture("crossing")
	level.queue_free()
	await process_frame

	level = Checks.add_level(self, "disks")
	var disk: ProwlNode = (await level.disk_launched)[1]
	level.playing = false
	for tick in 90:
		level.step()
	await take_picture("disks")
	click(disk.position)
	while not level.input.shoot:
		await process_frame
	level.step()
	Checks.expect(level.game.status().score, 1, "the score for a white disk")
	Checks.finish(self)


func xdotool(words: PackedStringArray) -> void:
	OS.execute("xdotool", words)


func click(point: Vector3) -> void:
	var pixel := root.position + Vector2i(root.get_camera_3d().unproject_position(point))
	xdotool(["mousemove", str(pixel.x), str(pixel.y), "click", "1"])


func take_picture(title: String) -> void:
	for i in 5:
		await RenderingServer.frame_post_draw
	var path := ProjectSettings.globalize_path("res://../pictures/grey-box-%s.png" % title)
	root.get_texture().get_image().save_png(path)
