# Judges each NAME.tscn and NAME.glb of the project by NAME.baked.json, and takes their pictures.
extends SceneTree

const PIXELS_PER_METRE := 32.0
const WALL_HEIGHT := 2.0


func expect(actual: Variant, expected: Variant, what: String) -> void:
	if typeof(actual) != typeof(expected) or actual != expected:
		printerr("ERROR: %s is %s, and not %s" % [what, var_to_str(actual), var_to_str(expected)])


func take_picture(name: String) -> Image:
	for i in 3:
		await RenderingServer.frame_post_draw
	var picture := root.get_texture().get_image()
	picture.save_png(ProjectSettings.globalize_path("res://../pictures/%s.png" % name))
	return picture


func bounds_of(scene: Node) -> Rect2:
	var corners: PackedVector2Array = scene.get_node("Bounds/Shape").polygon
	return Rect2(corners[0], corners[2] - corners[0]).abs()


func placed_entities(baked: Dictionary) -> Array:
	return baked.entities.filter(func(entity: Dictionary) -> bool: return not "from_field" in entity)


func path_of(entity: Dictionary) -> String:
	return "%s/%s %d" % [entity.kind, entity.kind, entity.id]


func is_solid_at(body: Node2D, metres: Vector2) -> bool:
	var query := PhysicsPointQueryParameters2D.new()
	query.position = Vector2(metres.x, -metres.y) * PIXELS_PER_METRE
	var hits := body.get_world_2d().direct_space_state.intersect_point(query)
	return hits.any(func(hit: Dictionary) -> bool: return hit.collider == body)


func judge_scene(name: String, baked: Dictionary) -> void:
	var scene: Node2D = load("res://%s.tscn" % name).instantiate()
	var bounds := bounds_of(scene)
	var camera := Camera2D.new()
	var fit := root.get_visible_rect().size / bounds.size
	camera.position = bounds.get_center()
	camera.zoom = Vector2.ONE * minf(fit.x, fit.y) * 0.95
	scene.add_child(camera)
	root.add_child(scene)
	await take_picture(name + "-scene")
	await physics_frame
	for entity: Dictionary in placed_entities(baked):
		var node: Node2D = scene.get_node(path_of(entity))
		var what := "%s.tscn: %s: " % [name, node.name]
		expect(node.get_meta("id"), int(entity.id), what + "id")
		expect(node.editor_description, entity.get("name", ""), what + "tooltip")
		for member: String in ["speed", "sense_radius", "heading", "position", "points"]:
			if member in entity:
				expect(var_to_str(node.get_meta(member)), var_to_str(entity[member]), what + member)
		if entity.kind in ["wall", "door"] and entity.thickness > 0:
			var end: Array = entity.points[0]
			var is_shut: bool = not entity.get("open", false)
			expect(is_solid_at(node, Vector2(end[0], end[1])), is_shut, what + "solidity")
	scene.free()


func count_black(picture: Image) -> int:
	var count := 0
	for y in range(0, picture.get_height(), 4):
		for x in range(0, picture.get_width(), 4):
			count += int(picture.get_pixel(x, y).v < 0.03)
	return count


# The only light is a sun behind the camera, so a face with a wrong normal, or none, is black.
# It looks from the north, since a missing normal is taken to point south.
func judge_model(name: String, baked: Dictionary) -> void:
	var model: Node3D = load("res://%s.glb" % name).instantiate()
	var level := model.get_node("Level")
	var ground: AABB = level.get_node("Floor").get_aabb()
	var camera := Camera3D.new()
	camera.projection = Camera3D.PROJECTION_ORTHOGONAL
	camera.size = ground.get_longest_axis_size() * 1.1
	camera.add_child(DirectionalLight3D.new())
	model.add_child(camera)
	root.add_child(model)
	var eye := ground.get_center() + Vector3(-0.3, 1, -0.8) * camera.size
	camera.look_at_from_position(eye, ground.get_center())
	var picture: Image = await take_picture(name + "-model")
	expect(count_black(picture) < 50, true, name + ".glb: being lit")
	var middle := picture.get_pixelv(picture.get_size() / 2)
	expect(middle.is_equal_approx(picture.get_pixel(0, 0)), false, name + ".glb: being blank")

	for node: MeshInstance3D in model.find_children("*", "MeshInstance3D"):
		var arrays := node.mesh.surface_get_arrays(0)
		expect(arrays[Mesh.ARRAY_TEX_UV] != null, true, "%s.glb: %s: UVs" % [name, node.name])
	for entity: Dictionary in placed_entities(baked):
		var node: Node3D = level.get_node(path_of(entity))
		var what := "%s.glb: %s: " % [name, node.name]
		expect(node.get_meta("extras").id, entity.id, what + "id")
		if entity.kind in ["wall", "door", "obstacle"]:
			expect(snappedf(node.get_aabb().size.y, 0.01), WALL_HEIGHT, what + "height")
	model.free()


func node_paths(file: String) -> Array:
	var scene: Node = load(file).instantiate()
	var paths := scene.find_children("*").map(scene.get_path_to)
	scene.free()
	return paths


func judge() -> void:
	for file in DirAccess.get_files_at("res://"):
		if file.ends_with(".baked.json"):
			var name := file.trim_suffix(".baked.json")
			var baked: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(file))
			await judge_scene(name, baked)
			await judge_model(name, baked)
			print("Judged ", name)
	for suffix: String in [".tscn", ".glb"]:
		expect(node_paths("renamed" + suffix), node_paths("awkward" + suffix), "renamed" + suffix)


func _initialize() -> void:
	await process_frame # The window has its size only then.
	await judge()
	print("Judged every export")
	quit()
