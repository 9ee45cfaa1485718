render_sources = files(
  'camera.c',
  'canvas-cache.c',
  'canvas-view.c',
  'figure.c',
  'mesh.c',
  'mode-renderer.c',
  'painter.c',
  'palette.c',
  'problem-marks.c',
  'renderer-3d.c',
  'shader.c',
)
