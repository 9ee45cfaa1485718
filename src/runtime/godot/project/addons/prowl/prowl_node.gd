@tool
class_name ProwlNode
extends Node3D
## One entity or actor of a [ProwlLevel], which makes these and moves them.
##
## Its child is the scene that it is mapped to, or a grey box. It faces -Z, and a straight wall or
## door runs along X. It is hidden once it is collected, open or out of play, unless the scene has
## [code]func _prowl_update(node: ProwlNode)[/code], which is then called in each frame.

## Each event that is about this node.
signal happened(event: ProwlGame.Event)

const GreyBox := preload("grey_box.gd")

## The entity's key, or for an actor with no entity one such as "actor 3".
var key: String
## Those that it is not are null.
var entity: ProwlGame.Entity
var actor: ProwlGame.Actor
var door: ProwlGame.Door
var light: ProwlGame.Light
var pickup: ProwlGame.Pickup
## The instance of its scene, or its grey box. Null if it has nothing to show.
var content: Node

var _scene: PackedScene


## The points of its line or polygon, in its own space.
func local_points() -> PackedVector3Array:
	var points := PackedVector3Array()
	if entity:
		for point in entity.points:
			points.append(ProwlLevel.to_scene(point))
	return transform.affine_inverse() * points


## An instance of the same scene stays, with whatever state it has.
func dress(scene: PackedScene, has_grey_box: bool) -> void:
	_place()
	if not scene or scene != _scene:
		if content:
			remove_child(content)
			content.queue_free()
		_scene = scene
		content = null
		if scene:
			content = scene.instantiate()
		elif has_grey_box:
			content = GreyBox.make(self)
		if content:
			add_child(content)
	update()


func update() -> void:
	if actor:
		_place()
	if _scene and content and content.has_method("_prowl_update") and _runs_scripts():
		content.call("_prowl_update", self)
		return
	visible = not (
		(actor and actor.state == "pooled")
		or (door and door.is_open)
		or (pickup and pickup.is_collected)
	)
	if actor and content and not _scene:
		GreyBox.update(content as MeshInstance3D, self)


func _runs_scripts() -> bool:
	return not Engine.is_editor_hint() or (content.get_script() as Script).is_tool()


func _place() -> void:
	if actor:
		position = ProwlLevel.to_scene(actor.position, actor.height)
		rotation.y = actor.facing.angle() - PI / 2
		return
	position = ProwlLevel.to_scene(entity.position)
	rotation.y = 0
	if entity.shape == ProwlGame.Form.POINT:
		rotation.y = deg_to_rad(entity.heading) - PI / 2
	elif entity.shape == ProwlGame.Form.LINE and entity.points.size() == 2:
		rotation.y = entity.points[0].angle_to_point(entity.points[1])
