formats_sources += files('definitions.c', 'entities.c', 'grids.c', 'read.c', 'reader.c')
