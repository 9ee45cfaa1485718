formats_sources += files('bake.c')
