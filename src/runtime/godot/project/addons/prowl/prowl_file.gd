@tool
class_name ProwlFile
extends Resource
## An imported .prowlrun file.

## Setting these reloads each [ProwlLevel] that plays the file.
@export_storage var bytes: PackedByteArray:
	set(value):
		bytes = value
		emit_changed()
