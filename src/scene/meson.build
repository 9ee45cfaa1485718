scene_sources = files(
  'aiming.c',
  'camera.c',
  'cues.c',
  'figure.c',
  'hud.c',
  'joint.c',
  'look.c',
  'mesh.c',
  'palette.c',
)
