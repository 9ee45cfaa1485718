@tool
class_name ProwlAnchor
extends Node3D
## Carries your own nodes along with one entity, through play and through every export.
##
## Make it a child of a [ProwlLevel]. If the entity is deleted, it stays where it is, with a warning.

## The entity's key, such as "guard 5", or its name.
@export var target: String:
	set(value):
		target = value
		if is_inside_tree():
			update_configuration_warnings()

## Null if the level has no such entity.
var node: ProwlNode:
	get:
		var level := get_parent() as ProwlLevel
		return level.find(target) if level else null


func _process(_delta: float) -> void:
	var followed := node
	if followed:
		transform = followed.transform


func _validate_property(property: Dictionary) -> void:
	var level := get_parent() as ProwlLevel
	if property.name == "target" and level:
		property.hint = PROPERTY_HINT_ENUM_SUGGESTION
		property.hint_string = ",".join(PackedStringArray(level.nodes.keys()))


func _get_configuration_warnings() -> PackedStringArray:
	if get_parent() is not ProwlLevel:
		return ["A ProwlAnchor must be a child of a ProwlLevel."]
	if not node:
		return ['The level has no entity with the key or the name "%s".' % target]
	return []
