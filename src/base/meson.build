base_sources = files('angle.c', 'grid.c', 'heap.c', 'mem.c', 'polygon.c', 'pool.c', 'segment.c')
