@tool
extends EditorImportPlugin
## Makes a ProwlFile of each .prowlrun, which is what ships in an exported game.


func _get_importer_name() -> String:
	return "prowl.level"


func _get_visible_name() -> String:
	return "Prowl Level"


func _get_recognized_extensions() -> PackedStringArray:
	return ["prowlrun"]


func _get_save_extension() -> String:
	return "res"


func _get_resource_type() -> String:
	return "Resource"


func _get_priority() -> float:
	return 1.0


func _get_import_order() -> int:
	return IMPORT_ORDER_DEFAULT


func _get_preset_count() -> int:
	return 0


func _get_import_options(_path: String, _preset: int) -> Array[Dictionary]:
	return []


func _import(
	source: String,
	destination: String,
	_options: Dictionary,
	_variants: Array[String],
	_generated: Array[String]
) -> Error:
	var file := ProwlFile.new()
	file.bytes = FileAccess.get_file_as_bytes(source)
	var refusal := ProwlGame.Refusal.new()
	if not ProwlGame.open(file.bytes, refusal):
		push_error("%s: %s" % [source, refusal.message])
		return ERR_FILE_CORRUPT
	return ResourceSaver.save(file, "%s.%s" % [destination, _get_save_extension()])
