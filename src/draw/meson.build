draw_sources = files('icon.c', 'look-shapes.c', 'painter.c')
