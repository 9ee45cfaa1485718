sim_sources += files('sim/aim.c', 'sim/disks.c', 'sim/flight.c')
model_sources += files('model/defaults.c', 'model/rules.c')
kinds_sources += files('kinds.c')
play_sources += files('play/builder.c', 'play/game.c')
analysis_sources += files('bot.c', 'checks/analysis.c', 'checks/chart.c', 'checks/flights.c')
edit_sources += files('edit.c')
scene_sources += files(
  'scene/hud.c',
  'scene/range.c',
  'scene/scene.c',
  'scene/targets.c',
)
render_sources += files('render/renderer.c')
runtime_sources += files('runtime/runtime.c', 'runtime/serializer.c')
