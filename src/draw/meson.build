draw_sources = files('icon.c', 'look-shapes.c', 'mesh.c', 'painter.c', 'palette.c')
