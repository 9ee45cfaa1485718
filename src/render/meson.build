render_sources = files(
  'backdrop.c',
  'camera.c',
  'figure.c',
  'look.c',
  'mesh.c',
  'palette.c',
  'pen.c',
  'plan-view.c',
  'review-marks.c',
  'shader.c',
  'stage.c',
)

foreach mode : modes
  subdir(mode)
endforeach
