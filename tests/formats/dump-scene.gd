# Loads level.tscn and prints what Godot made of it: a JSON object of nodes by path.
extends SceneTree


func pairs(points: PoolVector2Array, node: Node2D) -> Array:
	var result: Array = []
	for point in points:
		var place: Vector2 = node.global_transform.xform(point)
		result.append([place.x, place.y])
	return result


func points_of(node: Node2D) -> PoolVector2Array:
	var points: PoolVector2Array = []
	if node is Path2D:
		for i in node.curve.get_point_count():
			points.append(node.curve.get_point_position(i))
	elif node is CollisionPolygon2D:
		points = node.polygon
	elif node is CollisionShape2D and node.shape is CapsuleShape2D:
		points = [Vector2(0, node.shape.height / 2), Vector2(0, -node.shape.height / 2)]
	else:
		points = [Vector2.ZERO, Vector2.RIGHT]
	return points


func describe(node: Node2D, level: Node, nodes: Dictionary) -> void:
	var meta: Dictionary = {}
	for key in node.get_meta_list():
		meta[key] = node.get_meta(key)
	nodes[str(level.get_path_to(node))] = {
		"class": node.get_class(),
		"meta": meta,
		"points": pairs(points_of(node), node),
		"disabled": node.get("disabled") == true,
	}
	for child in node.get_children():
		describe(child, level, nodes)


func _idle(_delta: float) -> bool:
	# This takes effect after the frame, even if an error cuts the function short.
	quit()
	var level: Node2D = load("res://level.tscn").instance()
	root.add_child(level)
	var nodes: Dictionary = {}
	describe(level, level, nodes)
	# Godot's JSON leaves this character as it is.
	print("NODES ", JSON.print(nodes).replace(char(1), "\\u0001"))
	return true
