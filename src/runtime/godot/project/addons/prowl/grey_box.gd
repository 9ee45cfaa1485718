@tool
extends RefCounted
## Plain shapes. Their shading is in their colours, so they need no light.

const SOLID := Color("9a9aa2")
const GROUND := Color("2e2e36")
const WATER := Color("1c4670")
const ALERT := Color("ffe14d")


## Null for what a player would not see.
static func make(node: ProwlNode) -> MeshInstance3D:
	var surface := SurfaceTool.new()
	surface.begin(Mesh.PRIMITIVE_TRIANGLES)
	if node.actor:
		_add_actor(surface, node)
	elif not _add_entity(surface, node):
		return null
	var material := StandardMaterial3D.new()
	material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	material.cull_mode = BaseMaterial3D.CULL_DISABLED
	material.vertex_color_use_as_albedo = true
	material.vertex_color_is_srgb = true
	var box := MeshInstance3D.new()
	box.mesh = surface.commit()
	box.material_override = material
	return box


static func update(box: MeshInstance3D, node: ProwlNode) -> void:
	var actor := node.actor
	var radius := maxf(actor.radius, 0.25)
	box.scale = Vector3(radius, 1, radius)
	(box.material_override as StandardMaterial3D).albedo_color = actor.colour.lerp(ALERT, actor.suspicion)


# White, and a metre in radius, for update() to colour and to size.
static func _add_actor(surface: SurfaceTool, node: ProwlNode) -> void:
	var is_flat := node.actor.kind in ["boat", "disk"]
	_add_prism(surface, _capsule(Vector3.ZERO, Vector3.ZERO, 1), 0.15 if is_flat else 1.4, Color.WHITE)
	if not is_flat:
		_add_prism(surface, _capsule(Vector3.ZERO, Vector3.FORWARD, 0.25), 1.45, Color.GRAY)


static func _add_entity(surface: SurfaceTool, node: ProwlNode) -> bool:
	var entity := node.entity
	var points := node.local_points()
	var is_plain := entity.kind in ["wall", "obstacle"] and not entity.type
	var colour := SOLID if is_plain else entity.colour
	if entity.kind == "level":
		var info := (node.get_parent() as ProwlLevel).game.info
		var low := ProwlLevel.to_scene(info.bounds_min)
		var high := ProwlLevel.to_scene(info.bounds_max)
		var corners: PackedVector3Array = [low, Vector3(high.x, 0, low.z), high, Vector3(low.x, 0, high.z)]
		_add_prism(surface, corners, -0.04, WATER if info.mode == "crossing" else GROUND)
	elif entity.shape == ProwlGame.Form.LINE and entity.is_solid:
		for i in points.size() - 1:
			var outline := _capsule(points[i], points[i + 1], maxf(entity.thickness, 0.05) / 2)
			_add_prism(surface, outline, entity.height, colour)
	elif entity.shape == ProwlGame.Form.POLYGON and entity.is_solid:
		_add_prism(surface, points, entity.height, colour)
	elif entity.shape == ProwlGame.Form.POLYGON:
		# An exit stands out, and lies above the area that it is in.
		var is_exit := entity.kind == "exit"
		_add_prism(surface, points, 0.0 if is_exit else -0.02, GROUND.lerp(colour, 0.8 if is_exit else 0.25))
	elif node.pickup or entity.kind in ["switch", "launcher"]:
		_add_prism(surface, _capsule(Vector3.ZERO, Vector3.ZERO, maxf(entity.radius, 0.25)), 0.6, colour)
	else:
		return false
	return true


static func _capsule(from: Vector3, to: Vector3, radius: float) -> PackedVector3Array:
	var along := from.direction_to(to) if from != to else Vector3.RIGHT
	var outline := PackedVector3Array()
	for i in 16:
		var turn := (i - 3.5) * PI / 8
		outline.append((to if i < 8 else from) + along.rotated(Vector3.UP, turn) * radius)
	return outline


static func _add_prism(surface: SurfaceTool, outline: PackedVector3Array, height: float, colour: Color) -> void:
	var up := Vector3.UP * height
	var flat := PackedVector2Array()
	for corner in outline:
		flat.append(ProwlLevel.to_level(corner))
	surface.set_color(colour)
	for index in Geometry2D.triangulate_polygon(flat):
		surface.add_vertex(outline[index] + up)
	for i in outline.size() if height > 0 else 0:
		var a := outline[i - 1]
		var b := outline[i]
		surface.set_color(colour.darkened(0.45 - 0.2 * absf(a.direction_to(b).x)))
		for corner: Vector3 in [a, b, b + up, a, b + up, a + up]:
			surface.add_vertex(corner)
