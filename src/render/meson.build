# These need only libc and GL, so the web page has them too.
scene_painter_sources = files('light-map.c', 'mesh-buffer.c', 'scene-painter.c')

render_sources = scene_painter_sources + files(
  'canvas-cache.c',
  'canvas-level.c',
  'canvas-links.c',
  'canvas-overlay.c',
  'canvas-view.c',
  'cone-store.c',
  'framebuffer.c',
  'gl-painter.c',
  'mode-renderer.c',
  'picture-painter.c',
  'portrait.c',
  'problem-marks.c',
  'proof-marks.c',
  'renderer-3d.c',
  'shader.c',
)
