@tool
extends MeshInstance3D
## Draws on the ground where lights shine and where guards see.

const LIGHT := Color(1, 0.95, 0.7, 0.16)
const CALM := Color(1, 0.55, 0.2, 0.3)
const ALERT := Color(1, 0.1, 0.1, 0.5)

var _mesh := ImmediateMesh.new()


func _init() -> void:
	var material := StandardMaterial3D.new()
	material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	material.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
	material.cull_mode = BaseMaterial3D.CULL_DISABLED
	material.vertex_color_use_as_albedo = true
	material.vertex_color_is_srgb = true
	material_override = material
	mesh = _mesh


## Draws nothing for null.
func draw(game: ProwlGame, blend: float) -> void:
	_mesh.clear_surfaces()
	if not game:
		return
	var patches: Array[PackedVector2Array] = []
	var colours := PackedColorArray()
	for light in game.lights().size():
		patches.append(game.light_pool(light))
		colours.append(LIGHT)
	var actors := game.actors(blend)
	for actor in actors.size():
		patches.append(game.cone(actor, blend))
		colours.append(CALM.lerp(ALERT, actors[actor].suspicion))
	if patches.all(func(patch: PackedVector2Array) -> bool: return patch.is_empty()):
		return
	_mesh.surface_begin(Mesh.PRIMITIVE_TRIANGLES)
	for index in patches.size():
		_mesh.surface_set_color(colours[index])
		for corner in patches[index]:
			_mesh.surface_add_vertex(ProwlLevel.to_scene(corner, 0.03))
	_mesh.surface_end()
