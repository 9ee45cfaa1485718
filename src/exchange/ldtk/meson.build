exchange_sources += files('entities.c', 'grids.c', 'read.c')
