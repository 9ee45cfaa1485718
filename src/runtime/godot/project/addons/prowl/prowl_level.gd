@tool
class_name ProwlLevel
extends Node3D
## Shows and plays a level of the Prowl editor.
##
## The nodes that it makes are never saved in your scene, so exporting the level again changes
## nothing of yours. North is -Z, and a unit is a metre.

## The level was opened, or opened again. [member game] is a new one.
signal loaded
## The time to set [member input], and to give [member game] its commands.
signal about_to_step
## Every event, after its own signal. [param node] is what it is about, or null.
signal happened(event: ProwlGame.Event, node: ProwlNode)
signal area_entered(event: ProwlGame.Event, node: ProwlNode)
signal area_left(event: ProwlGame.Event, node: ProwlNode)
signal guard_suspicious(event: ProwlGame.Event, node: ProwlNode)
signal player_spotted(event: ProwlGame.Event, node: ProwlNode)
signal player_escaped(event: ProwlGame.Event, node: ProwlNode)
signal player_caught(event: ProwlGame.Event, node: ProwlNode)
signal noise_heard(event: ProwlGame.Event, node: ProwlNode)
signal guard_alerted(event: ProwlGame.Event, node: ProwlNode)
signal guard_woken(event: ProwlGame.Event, node: ProwlNode)
signal alarm_raised(event: ProwlGame.Event, node: ProwlNode)
signal alarm_ended(event: ProwlGame.Event, node: ProwlNode)
signal switch_used(event: ProwlGame.Event, node: ProwlNode)
signal decoy_thrown(event: ProwlGame.Event, node: ProwlNode)
signal turned_on(event: ProwlGame.Event, node: ProwlNode)
signal turned_off(event: ProwlGame.Event, node: ProwlNode)
signal treasure_collected(event: ProwlGame.Event, node: ProwlNode)
signal key_collected(event: ProwlGame.Event, node: ProwlNode)
signal door_opened(event: ProwlGame.Event, node: ProwlNode)
signal door_shut(event: ProwlGame.Event, node: ProwlNode)
signal exit_reached(event: ProwlGame.Event, node: ProwlNode)
signal message_shown(event: ProwlGame.Event, node: ProwlNode)
signal event_published(event: ProwlGame.Event, node: ProwlNode)
signal score_changed(event: ProwlGame.Event, node: ProwlNode)
signal game_over(event: ProwlGame.Event, node: ProwlNode)
signal figure_boarded(event: ProwlGame.Event, node: ProwlNode)
signal figure_landed(event: ProwlGame.Event, node: ProwlNode)
signal boat_departed(event: ProwlGame.Event, node: ProwlNode)
signal boat_arrived(event: ProwlGame.Event, node: ProwlNode)
signal round_started(event: ProwlGame.Event, node: ProwlNode)
signal disk_launched(event: ProwlGame.Event, node: ProwlNode)
signal disk_hit(event: ProwlGame.Event, node: ProwlNode)
signal disk_escaped(event: ProwlGame.Event, node: ProwlNode)
signal shot_missed(event: ProwlGame.Event, node: ProwlNode)

const Cones := preload("cones.gd")
const Controls := preload("controls.gd")
const Hud := preload("hud.gd")
const Viewer := preload("viewer.gd")
## After a stall, the game drops the time beyond this many ticks.
const MAX_TICKS_PER_FRAME := 15.0

## Drop a .prowlrun file here.
@export var file: ProwlFile:
	set(value):
		if file:
			file.changed.disconnect(_reload_soon)
		file = value
		if file:
			file.changed.connect(_reload_soon)
		_reload_soon()
## Your scene for each kind, such as "guard", "treasure" or "wall". From code, assign it whole.
@export var kind_scenes: Dictionary[String, PackedScene]:
	set(value):
		kind_scenes = value
		_dress()
## Your scene for each of the project's types. It comes before that of the kind.
@export var type_scenes: Dictionary[String, PackedScene]:
	set(value):
		type_scenes = value
		_dress()
## Off, the game waits for [method step].
@export var playing := true

@export_group("Grey Box")
## Plain shapes for whatever is not mapped.
@export var grey_box := true:
	set(value):
		grey_box = value
		_dress()
## Where guards see, and where lights shine.
@export var show_cones := true
## The keys and the mouse. Off, set [member input] yourself.
@export var default_controls := true
## A camera, if the scene has none.
@export var default_camera := true
## The score, messages and the outcome.
@export var default_hud := true

## Null until a file is open.
var game: ProwlGame
## The next tick's. Its actions are let go after each.
var input := ProwlGame.TickInput.new()
## By key.
var nodes: Dictionary[String, ProwlNode] = {}
## In the order of the game's actors, so in a patrol game the player is first.
var actor_nodes: Array[ProwlNode] = []

var _names: Dictionary[String, ProwlNode] = {}
var _cones := Cones.new()
var _owed_ticks := 0.0
var _is_stale := true


## A place in the level, as one in this node's space.
static func to_scene(place: Vector2, height := 0.0) -> Vector3:
	return Vector3(place.x, height, -place.y)


static func to_level(point: Vector3) -> Vector2:
	return Vector2(point.x, -point.z)


func _init() -> void:
	add_child(_cones, false, INTERNAL_MODE_FRONT)


func _ready() -> void:
	_reload()
	if Engine.is_editor_hint():
		return
	add_child(Controls.new(self), false, INTERNAL_MODE_BACK)
	add_child(Hud.new(self), false, INTERNAL_MODE_BACK)
	_add_camera.call_deferred()


func _process(delta: float) -> void:
	if not game or Engine.is_editor_hint():
		return
	if playing:
		_owed_ticks = minf(_owed_ticks + delta * ProwlGame.TICKS_PER_SECOND, MAX_TICKS_PER_FRAME)
	while playing and _owed_ticks >= 1:
		_owed_ticks -= 1
		step()
	_show(_owed_ticks if playing else 1.0)


## The node with that key, or else the first with that name, or null.
func find(key_or_name: String) -> ProwlNode:
	return nodes.get(key_or_name, _names.get(key_or_name))


## Plays one tick, and emits its events.
func step() -> void:
	about_to_step.emit()
	game.step(input)
	input.release_actions()
	var events := game.events()
	if not events:
		return
	# A disk that is hit has no id after the tick, and one that is launched had none before it.
	var by_id := _actors_by_id()
	_read_state(1.0)
	by_id.merge(_actors_by_id(), true)
	for event in events:
		var node: ProwlNode = null
		if event.id != ProwlGame.NONE:
			node = by_id.get(event.id) if event.entity == ProwlGame.NONE else _entity_node(event.entity)
		var signal_name := event.name.replace("-", "_")
		if has_signal(signal_name):
			emit_signal(signal_name, event, node)
		if node:
			node.happened.emit(event)
		happened.emit(event, node)


func _get_configuration_warnings() -> PackedStringArray:
	return [] if file else ["Drop a .prowlrun file on File. The Prowl plugin must be enabled."]


# Once the whole scene is in the tree, with any camera of its own.
func _add_camera() -> void:
	if default_camera and is_inside_tree() and not get_viewport().get_camera_3d():
		add_child(Viewer.new(self), false, INTERNAL_MODE_BACK)


# Godot empties a resource before it fills it again, so only the last change counts.
func _reload_soon() -> void:
	_is_stale = true
	if is_node_ready():
		_reload.call_deferred()


func _reload() -> void:
	if not _is_stale:
		return
	_is_stale = false
	var opened := ProwlGame.open(file.bytes) if file else null
	if file and not opened:
		return
	game = opened
	_owed_ticks = 0
	_match_nodes()
	if game:
		_read_state(1.0)
		_dress()
	_cones.draw(game if show_cones else null, 1.0)
	update_configuration_warnings()
	for child in get_children():
		child.update_configuration_warnings()
	if game:
		loaded.emit()


# A key that the level still has keeps its node, and so the connections to it.
func _match_nodes() -> void:
	var old := nodes
	nodes = {}
	_names.clear()
	actor_nodes.clear()
	if game:
		for entity in game.entities:
			var node := _claim(old, entity.key, entity)
			if entity.name and entity.id != ProwlGame.NONE:
				_names.get_or_add(entity.name, node)
		for actor in game.actors():
			var node := _entity_node(actor.entity) if actor.entity != ProwlGame.NONE else null
			actor_nodes.append(node if node else _claim(old, "actor %d" % actor_nodes.size(), null))
	for node: ProwlNode in old.values():
		remove_child(node)
		node.queue_free()


func _claim(old: Dictionary[String, ProwlNode], key: String, entity: ProwlGame.Entity) -> ProwlNode:
	var node: ProwlNode = old.get(key)
	if not old.erase(key):
		node = ProwlNode.new()
		node.name = key
		node.key = key
		add_child(node, false, INTERNAL_MODE_FRONT)
	node.entity = entity
	nodes[key] = node
	return node


func _dress() -> void:
	for node: ProwlNode in nodes.values():
		var scene: PackedScene = type_scenes.get(node.entity.type) if node.entity else null
		if not scene:
			scene = kind_scenes.get(node.actor.kind if node.actor else node.entity.kind)
		node.dress(scene, grey_box)


func _entity_node(entity: int) -> ProwlNode:
	return nodes[game.entities[entity].key]


func _actors_by_id() -> Dictionary[int, ProwlNode]:
	var by_id: Dictionary[int, ProwlNode] = {}
	for node in actor_nodes:
		by_id[node.actor.id] = node
	return by_id


# Gives the nodes that can change.
func _read_state(blend: float) -> Array[ProwlNode]:
	var changing: Array[ProwlNode] = actor_nodes.duplicate()
	var actors := game.actors(blend)
	for index in actors.size():
		actor_nodes[index].actor = actors[index]
	for door in game.doors():
		changing.append(_entity_node(door.entity))
		changing[-1].door = door
	for light in game.lights():
		changing.append(_entity_node(light.entity))
		changing[-1].light = light
	for pickup in game.pickups():
		changing.append(_entity_node(pickup.entity))
		changing[-1].pickup = pickup
	return changing


func _show(blend: float) -> void:
	for node in _read_state(blend):
		node.update()
	_cones.draw(game if show_cones else null, blend)
