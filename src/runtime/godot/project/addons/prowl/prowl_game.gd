@tool
class_name ProwlGame
extends RefCounted
## A level in play, with no nodes. [ProwlLevel] shows one in a scene.
##
## It follows libprowl's prowl.h, which says more of each member. Places are the level's: metres,
## with x east and y north. Each [code]entity[/code] is an index of [member entities], or NONE.

enum Outcome { RUNNING, WON, LOST }
enum Form { NONE, POINT, LINE, POLYGON }

const TICKS_PER_SECOND := 60
const MAX_RECORDED_TICKS := 432000
const NONE := -1

var info := Info.new()
## The first is the level itself.
var entities: Array[Entity] = []

var _native := ProwlNative.new()


## Opens the bytes of a .prowlrun file. Gives null if they are refused, and says why in
## [param refusal], or else as an error.
static func open(bytes: PackedByteArray, refusal: Refusal = null) -> ProwlGame:
	var game := ProwlGame.new()
	if not game._try(game._native.open, bytes, refusal):
		return null
	game._native.info(game.info)
	game.entities.assign(game._list(Entity, game._native.entity, game._native.entity_count()))
	for index in game.entities.size():
		var entity := game.entities[index]
		entity.properties = game._values(game._native.property, index, entity.property_count)
		entity.members = game._values(game._native.member, index, entity.member_count)
	return game


## Plays one tick. With no input, the player stands still.
func step(input := TickInput.new()) -> void:
	_native.step(
		input.move.x, input.move.y, input.aim.x, input.aim.y, input.pick,
		input.sprint, input.crouch, input.unseen, input.use, input.throw_decoy, input.shoot
	)


func restart() -> void:
	_native.restart()


## As [code]prowl-cli simulate[/code] prints it.
func state_hash() -> String:
	return _native.state_hash()


func status() -> Status:
	var result := Status.new()
	_native.status(result)
	return result


## Those of the last tick, in order.
func events() -> Array[Event]:
	var result: Array[Event] = []
	result.assign(_list(Event, _native.event, _native.event_count()))
	return result


## The player is there after the next tick. Each command gives false if it was not taken.
func place_player(place: Vector2) -> bool:
	return _native.place_player(place.x, place.y)


## Guards who hear it go to look. At a loudness of 1 it carries as a decoy does.
func make_noise(place: Vector2, loudness := 1.0) -> bool:
	return _native.make_noise(place.x, place.y, loudness)


## Sets off an entity's trigger, counting from 0. The id of the level itself is NONE.
func fire_trigger(id: int, index := 0) -> bool:
	return _native.fire_trigger(id, index)


## [param blend] runs from 0, the last tick's start, to 1, its end.
func actors(blend := 1.0) -> Array[Actor]:
	var result: Array[Actor] = []
	result.assign(_list(Actor, _native.actor.bind(blend), _native.actor_count()))
	return result


## Where the actor of that index would sense the player: three corners for each triangle.
func cone(actor: int, blend := 1.0) -> PackedVector2Array:
	return _native.cone(actor, blend)


func doors() -> Array[Door]:
	var result: Array[Door] = []
	result.assign(_list(Door, _native.door, _native.door_count()))
	return result


func lights() -> Array[Light]:
	var result: Array[Light] = []
	result.assign(_list(Light, _native.light, _native.light_count()))
	return result


## What the light of that index shines on now, laid out as a cone is.
func light_pool(light: int) -> PackedVector2Array:
	return _native.light_pool(light)


func pickups() -> Array[Pickup]:
	var result: Array[Pickup] = []
	result.assign(_list(Pickup, _native.pickup, _native.pickup_count()))
	return result


func save() -> PackedByteArray:
	return _fetch(_native.save)


## Takes a save of the same file by the same version. Refuses any other as [method open] does.
func restore(bytes: PackedByteArray, refusal: Refusal = null) -> bool:
	return _try(_native.restore, bytes, refusal)


## Starts recording, in about 100 bytes for each tick. False after tick 0.
func record(max_ticks := MAX_RECORDED_TICKS) -> bool:
	return _native.record(max_ticks)


## The text of a .replay.json file for the editor, or "" if there is no recording.
func replay() -> String:
	return _fetch(_native.replay).get_string_from_utf8()


func _try(method: Callable, bytes: PackedByteArray, refusal: Refusal) -> bool:
	var result := refusal if refusal else Refusal.new()
	method.call(result, bytes)
	if result.code != Refusal.Code.NONE and not refusal:
		push_error("Prowl refused a file: " + result.message)
	return result.code == Refusal.Code.NONE


func _list(type: GDScript, fill: Callable, count: int) -> Array:
	var list := []
	for index in count:
		list.append(type.new())
		fill.call(list[index], index)
	return list


func _values(fill: Callable, entity: int, count: int) -> Dictionary[String, Variant]:
	var values: Dictionary[String, Variant] = {}
	var value := _Value.new()
	for index in count:
		fill.call(value, entity, index)
		values[value.name] = value.content()
	return values


func _fetch(write: Callable) -> PackedByteArray:
	var buffer := PackedByteArray()
	buffer.resize(write.call(buffer))
	write.call(buffer)
	return buffer


class Refusal:
	enum Code { NONE, FORMAT, TRUNCATED, DAMAGED, NEWER, MISMATCH }

	var code: Code
	var message: String


class TickInput:
	## East and north, or with tank controls turn right and forward; each from -1 to 1.
	var move: Vector2
	var sprint: bool
	var crouch: bool
	## A cheat: nobody senses, hears or catches the player.
	var unseen: bool
	## The place for [member throw_decoy] and [member shoot].
	var aim: Vector2
	## In a crossing, the id of the actor that is clicked.
	var pick: int
	var use: bool
	var throw_decoy: bool
	var shoot: bool

	## Lets go of what should act in one tick only.
	func release_actions() -> void:
		pick = 0
		use = false
		throw_decoy = false
		shoot = false


class Info:
	## "patrol", "crossing" or "disks".
	var mode: String
	var name: String
	var briefing: String
	var level_hash: String
	var seed: float
	var bounds_min: Vector2
	var bounds_max: Vector2
	var format_version: int
	var rules_version: int


class Status:
	var outcome: Outcome
	var reason: String
	## The entity that ended it.
	var cause: int
	var tick: int
	var score: int
	var recorded_ticks: int
	var treasures_left: int
	var throws_left: int
	var sightings: int
	var alarms: int
	var alarm_ticks_left: int
	## The entity that [code]use[/code] would work.
	var usable: int
	var is_lit: bool
	var crossings: int
	var ticks_left: int
	var round: int


class Event:
	var name: String
	var text: String
	var tick: int
	var id: int
	var entity: int
	var position: Vector2


class Actor:
	var kind: String
	var state: String
	var id: int
	var entity: int
	var position: Vector2
	var facing: Vector2
	var height: float
	var radius: float
	var suspicion: float
	var rgb: int
	var colour: Color:
		get:
			return Color.hex(rgb << 8 | 0xff)


class Door:
	var id: int
	var entity: int
	var from: Vector2
	var to: Vector2
	var thickness: float
	var is_open: bool
	var is_locked: bool


class Light:
	var id: int
	var entity: int
	var position: Vector2
	var radius: float
	var is_on: bool


class Pickup:
	var kind: String
	var id: int
	var entity: int
	var position: Vector2
	var radius: float
	var is_optional: bool
	var is_collected: bool


class Entity:
	var kind: String
	var name: String
	var type: String
	## Unique, and outlasts edits of the level.
	var key: String
	var id: int
	var shape: Form
	var points: PackedVector2Array
	var rgb: int
	var colour: Color:
		get:
			return Color.hex(rgb << 8 | 0xff)
	var position: Vector2
	var heading: float
	var radius: float
	var thickness: float
	var height: float
	var is_solid: bool
	var property_count: int
	var member_count: int
	## The designer's own data.
	var properties: Dictionary[String, Variant]
	## What else the level format says of it.
	var members: Dictionary[String, Variant]


class _Value:
	enum Type { NONE, FLAG, NUMBER, TEXT, JSON_TEXT }

	var name: String
	var text: String
	var number: float
	var type: Type

	func content() -> Variant:
		match type:
			Type.FLAG:
				return number != 0
			Type.NUMBER:
				return number
			Type.JSON_TEXT:
				return JSON.parse_string(text)
		return text
