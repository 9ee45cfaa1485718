formats_sources += files('godot.c', 'metadata.c', 'tscn.c')
