extends Node
## Plays any level of the three games. Export yours over level.prowlrun.

@onready var level: ProwlLevel = $Level


func _on_player_spotted(_event: ProwlGame.Event, watcher: ProwlNode) -> void:
	print("Spotted by ", watcher.entity.name if watcher.entity.name else watcher.key)


func _on_game_over(_event: ProwlGame.Event, _cause: ProwlNode) -> void:
	print("Game over: ", level.game.status().reason)
