draw_sources = files('icon.c', 'mesh.c', 'painter.c', 'palette.c')
