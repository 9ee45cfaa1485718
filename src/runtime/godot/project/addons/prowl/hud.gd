extends CanvasLayer
## The grey box's few lines of text.

const HINTS: Dictionary[String, String] = {
	"patrol": "WASD moves, Shift sprints, C crouches, E uses, a click throws",
	"crossing": "Click a figure or the boat",
	"disks": "Click the disks",
}

var _level: ProwlLevel
var _label := Label.new()
var _message: ProwlGame.Event


func _init(level: ProwlLevel) -> void:
	_level = level
	level.message_shown.connect(func(event: ProwlGame.Event, _node: ProwlNode) -> void: _message = event)
	_label.position = Vector2(16, 12)
	_label.add_theme_color_override("font_outline_color", Color.BLACK)
	_label.add_theme_constant_override("outline_size", 6)
	add_child(_label)


func _process(_delta: float) -> void:
	visible = _level.default_hud and _level.game
	if not visible:
		return
	var info := _level.game.info
	var status := _level.game.status()
	var lines: PackedStringArray = ["%s    Score %d" % [info.name, status.score], HINTS[info.mode]]
	if status.treasures_left:
		lines[0] += "    %d to take" % status.treasures_left
	if status.ticks_left:
		lines[0] += "    %d s" % ceili(float(status.ticks_left) / ProwlGame.TICKS_PER_SECOND)
	if status.alarm_ticks_left:
		lines[0] += "    Alarm!"
	if _message and (status.tick < _message.tick or status.tick > _message.tick + 5 * ProwlGame.TICKS_PER_SECOND):
		_message = null
	if _message:
		lines.append(_message.text)
	if status.outcome != ProwlGame.Outcome.RUNNING:
		var verdict := "Won" if status.outcome == ProwlGame.Outcome.WON else "Lost"
		lines.append("%s (%s). R plays again." % [verdict, status.reason])
	_label.text = "\n".join(lines)
