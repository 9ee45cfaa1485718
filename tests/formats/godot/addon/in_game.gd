# The values are those in the levels' files, and the hashes are those of `prowl-cli simulate`.
extends SceneTree

const Checks := preload("checks.gd")
const Mapped := preload("mapped.gd")


func _initialize() -> void:
	await process_frame
	var runs := Array(DirAccess.get_files_at("res://runs")).filter(
		func(file: String) -> bool: return file.ends_with(".hash")
	)
	Checks.expect(runs.size(), 11, "the count of runs")
	for file: String in runs:
		judge_run(file.get_basename())
	if "--shipped" not in OS.get_cmdline_user_args():
		judge_refusals()
		judge_types()
		await judge_heist()
		await judge_reload()
	Checks.finish(self)


func vector(pair: Array) -> Vector2:
	return Vector2(pair[0], pair[1])


func play(level: ProwlLevel, replay: String) -> void:
	level.playing = false
	level.default_controls = false
	for run: Dictionary in JSON.parse_string(replay).inputs:
		var input := level.input
		input.move = vector(run.get("move", [0, 0]))
		input.aim = vector(run.get("throw", run.get("shoot", [0, 0])))
		input.pick = run.get("pick", 0)
		input.throw_decoy = "throw" in run
		input.shoot = "shoot" in run
		for flag: String in ["sprint", "crouch", "unseen", "use"]:
			input.set(flag, run.get(flag, false))
		if "place" in run:
			level.game.place_player(vector(run.place))
		if "noise" in run:
			level.game.make_noise(vector(run.noise), run.get("loudness", 1))
		if "trigger" in run:
			level.game.fire_trigger(run.get("trigger_owner", -1), run.trigger - 1)
		for tick in int(run.ticks):
			level.step()


func replay_of(run: String) -> String:
	return FileAccess.get_file_as_string("res://runs/%s.replay.json" % run)


func judge_run(run: String) -> void:
	var expected := FileAccess.get_file_as_string("res://runs/%s.hash" % run).strip_edges()
	var level := Checks.add_level(self, run)
	var unheard: Array[String] = []
	level.happened.connect(
		func(event: ProwlGame.Event, node: ProwlNode) -> void:
			if not level.has_signal(event.name.replace("-", "_")) or (event.id != -1 and not node):
				unheard.append(event.name)
	)
	level.game.record()
	play(level, replay_of(run))
	Checks.expect(level.game.state_hash(), expected, run)
	Checks.expect(unheard, [], run + "'s events with no signal or no node")

	var second := ProwlGame.open(level.file.bytes)
	Checks.expect(second.restore(level.game.save()), true, run + "'s restoring")
	Checks.expect(second.state_hash(), expected, run + " restored")
	var recording := level.game.replay()
	level.game.restart()
	play(level, recording)
	Checks.expect(level.game.state_hash(), expected, run + " from its recording")
	level.free()


func judge_refusals() -> void:
	var bytes := FileAccess.get_file_as_bytes("res://runs/docks.prowlrun")
	var refusal := ProwlGame.Refusal.new()
	Checks.expect(ProwlGame.open(bytes.slice(0, -1), refusal) == null, true, "a refusal")
	Checks.expect(refusal.code, ProwlGame.Refusal.Code.TRUNCATED, "its code")
	Checks.expect(refusal.message.is_empty(), false, "its silence")
	Checks.expect(ProwlGame.open([], refusal) == null, true, "an empty file's refusal")
	Checks.expect(ProwlGame.open(bytes).restore(bytes, refusal), false, "restoring a level")


func scene_named(title: String) -> PackedScene:
	var node := Mapped.new()
	node.name = title
	var scene := PackedScene.new()
	scene.pack(node)
	node.free()
	return scene


func judge_types() -> void:
	var level := Checks.add_level(self, "docks")
	level.kind_scenes = {"guard": scene_named("Any")}
	level.type_scenes = {"Captain": scene_named("Captain")}
	Checks.expect(level.find("guard 23").content.name, &"Captain", "a mapped type")
	Checks.expect(level.find("guard 24").content.name, &"Any", "a mapped kind")
	Checks.expect(level.find("guard 24").content.key_when_ready, "guard 24", "a scene's parent")
	Checks.expect(level.find("guard 23").entity.properties, {"rank": 2.0}, "a type's properties")
	Checks.expect(level.find("guard 23").position, Vector3(12, 0, -3), "a guard's place")
	Checks.expect(level.actor_nodes[0].content is MeshInstance3D, true, "a grey box")
	level.grey_box = false
	Checks.expect(level.actor_nodes[0].content == null, true, "no grey box")
	level.free()


func judge_heist() -> void:
	var level := Checks.add_level(self, "bank-heist")
	level.kind_scenes = {"door": scene_named("Door")}
	Checks.expect((-level.find("Relief").basis.z).round(), Vector3.BACK, "facing south")
	Checks.expect(level.find("Hatch").local_points(), PackedVector3Array([Vector3.LEFT, Vector3.RIGHT]), "a door")
	var heard: Array[String] = []
	var hear := func(event: ProwlGame.Event, node: ProwlNode) -> void: heard.append(event.name + " " + node.key)
	level.treasure_collected.connect(hear)
	level.game_over.connect(hear)
	level.find("Hatch").happened.connect(hear.bind(level.find("Hatch")))
	play(level, replay_of("bank-heist"))
	Checks.expect(heard, ["treasure-collected treasure 45", "door-opened door 17", "game-over exit 2"], "the signals")
	await process_frame
	await process_frame
	Checks.expect(level.game.status().outcome, ProwlGame.Outcome.WON, "the outcome")
	Checks.expect(level.find("treasure 45").visible, false, "the gold's showing")
	Checks.expect(level.find("Bonds").visible, true, "the bonds' showing")
	Checks.expect(level.find("Hatch").content.was_open, true, "what the hatch's scene was told")
	Checks.expect(level.find("Hatch").visible, true, "a scene's own charge of its showing")
	level.free()


func judge_reload() -> void:
	var level := Checks.add_level(self, "bank-heist")
	level.playing = false
	level.kind_scenes = {"guard": scene_named("Guard")}
	var guard := level.find("guard 55").content
	var wall := level.find("entity 22 wall 1")
	var wall_id := wall.entity.id
	level.file.bytes = FileAccess.get_file_as_bytes("res://edited.bytes")
	await level.loaded
	Checks.expect(level.find("guard 55").content, guard, "a scene after a reload")
	Checks.expect(guard.global_position, Vector3(28, 0, -26), "its place")
	Checks.expect(level.find("entity 22 wall 1"), wall, "a baked wall's node")
	Checks.expect(wall.entity.id != wall_id, true, "the change of its id")
	Checks.expect(level.find("Bonds") == null, true, "a deleted treasure's going")
	level.queue_free()
