render_sources = files(
  'camera.c',
  'canvas-cache.c',
  'canvas-level.c',
  'canvas-overlay.c',
  'canvas-view.c',
  'figure.c',
  'gl-painter.c',
  'mode-renderer.c',
  'picture-painter.c',
  'problem-marks.c',
  'renderer-3d.c',
  'shader.c',
)
