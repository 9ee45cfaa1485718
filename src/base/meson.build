base_sources = files('angle.c', 'grid.c', 'mem.c', 'polygon.c', 'pool.c', 'segment.c')
