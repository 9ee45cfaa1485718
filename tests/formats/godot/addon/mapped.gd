extends Node3D

var key_when_ready: String
var was_open: bool


func _ready() -> void:
	key_when_ready = (get_parent() as ProwlNode).key


func _prowl_update(node: ProwlNode) -> void:
	was_open = node.door and node.door.is_open
