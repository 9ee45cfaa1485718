sim_sources += files('sim/aim.c', 'sim/crossing.c', 'sim/judge.c')
model_sources += files('model/layout.c')
kinds_sources += files('kinds.c')
play_sources += files('play/builder.c', 'play/game.c')
analysis_sources += files(
  'bot/autoplay.c',
  'bot/states.c',
  'checks/analysis.c',
  'checks/graph.c',
  'checks/layout.c',
  'checks/solvability.c',
)
edit_sources += files('edit.c')
scene_sources += files(
  'scene/figures.c',
  'scene/hud.c',
  'scene/river.c',
  'scene/scene.c',
)
render_sources += files('render/renderer.c')
runtime_sources += files('runtime/runtime.c', 'runtime/serializer.c')
