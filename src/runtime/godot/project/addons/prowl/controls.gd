extends Node
## The grey box's keys and mouse. They need nothing in the project's input map.

var _level: ProwlLevel


func _init(level: ProwlLevel) -> void:
	_level = level
	level.about_to_step.connect(_read_held_keys)


func _unhandled_input(event: InputEvent) -> void:
	if not _level.default_controls or not _level.game or not event.is_pressed() or event.is_echo():
		return
	var key := event as InputEventKey
	var click := event as InputEventMouseButton
	if key and key.physical_keycode == KEY_E:
		_level.input.use = true
	elif key and key.physical_keycode == KEY_R:
		_level.game.restart()
	elif click and click.button_index == MOUSE_BUTTON_LEFT:
		_click(click.position)


func _read_held_keys() -> void:
	if not _level.default_controls:
		return
	_level.input.move = Vector2(
		_held(KEY_D, KEY_RIGHT) - _held(KEY_A, KEY_LEFT), _held(KEY_W, KEY_UP) - _held(KEY_S, KEY_DOWN)
	)
	_level.input.sprint = Input.is_physical_key_pressed(KEY_SHIFT)
	_level.input.crouch = Input.is_physical_key_pressed(KEY_C)


func _held(letter: Key, arrow: Key) -> float:
	return float(Input.is_physical_key_pressed(letter) or Input.is_physical_key_pressed(arrow))


func _click(pixel: Vector2) -> void:
	var camera := get_viewport().get_camera_3d()
	if not camera:
		return
	var from := _level.to_local(camera.project_ray_origin(pixel))
	var to := _level.to_local(camera.project_position(pixel, camera.far))
	var ground: Variant = Plane.PLANE_XZ.intersects_segment(from, to)
	if ground == null:
		return
	_level.input.aim = ProwlLevel.to_level(ground)
	match _level.game.info.mode:
		"patrol":
			_level.input.throw_decoy = true
		"disks":
			_level.input.shoot = true
		"crossing":
			# The boat comes first, so a figure in it wins.
			for actor in _level.game.actors():
				var foot := ProwlLevel.to_scene(actor.position, actor.height)
				var top := foot if actor.kind == "boat" else foot + Vector3.UP * 1.4
				var nearest := Geometry3D.get_closest_points_between_segments(from, to, foot, top)
				if nearest[0].distance_to(nearest[1]) <= actor.radius:
					_level.input.pick = actor.id
