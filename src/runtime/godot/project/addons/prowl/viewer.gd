extends Camera3D
## The grey box's camera. It follows the player, or else shows the whole level.

const FOLLOWING_DISTANCE := 24.0
const TILT := 0.4

var _level: ProwlLevel


func _init(level: ProwlLevel) -> void:
	_level = level
	fov = 45
	near = 1


func _process(_delta: float) -> void:
	if not _level.game:
		return
	var info := _level.game.info
	var middle := ProwlLevel.to_scene((info.bounds_min + info.bounds_max) / 2)
	var size := info.bounds_max - info.bounds_min
	var distance := maxf(size.y, size.x / get_viewport().get_visible_rect().size.aspect()) * 1.35
	if info.mode == "patrol":
		middle = _level.actor_nodes[0].position
		distance = FOLLOWING_DISTANCE
	rotation.x = (0.0 if info.mode == "disks" else TILT) - PI / 2
	position = middle + basis.z * distance
