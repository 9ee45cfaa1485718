formats_sources += files('bake.c', 'heirs.c')
