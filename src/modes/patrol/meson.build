sim_sources += files(
  'sim/adopt.c',
  'sim/avoidance.c',
  'sim/broad-phase.c',
  'sim/def.c',
  'sim/door-chain.c',
  'sim/doors.c',
  'sim/guard.c',
  'sim/hazards.c',
  'sim/judge.c',
  'sim/navigation.c',
  'sim/path-following.c',
  'sim/patrol.c',
  'sim/player.c',
  'sim/random-route.c',
  'sim/reachability.c',
  'sim/route-following.c',
  'sim/scatter.c',
  'sim/state.c',
  'sim/zones.c',
)
model_sources += files(
  'model/cover.c',
  'model/gap.c',
  'model/guard-drawing.c',
  'model/looks.c',
  'model/rooms.c',
  'model/route-fields.c',
  'model/route.c',
  'model/stretch.c',
  'model/walls.c',
)
subdir('kinds')
play_sources += files('play/builder.c', 'play/game.c')
analysis_sources += files(
  'bot/bot.c',
  'bot/distance-field.c',
  'bot/goal-search.c',
  'bot/goals.c',
  'bot/moves.c',
  'bot/nodes.c',
  'bot/roadmap-builder.c',
  'bot/roadmap.c',
  'bot/run-planner.c',
  'bot/search-monitor.c',
  'checks/check-data.c',
  'checks/drift.c',
  'checks/goals.c',
  'checks/guards.c',
  'checks/placement.c',
  'checks/reach.c',
  'checks/refute.c',
  'checks/rooms.c',
  'checks/shadings.c',
  'checks/triggers.c',
  'checks/watchers.c',
)
edit_sources += files(
  'edit/doorway-tool.c',
  'edit/editing.c',
  'edit/guard-editing.c',
  'edit/guard-handles.c',
  'edit/lap-time.c',
  'edit/make-room.c',
  'edit/room-commands.c',
  'edit/room-tool.c',
)
render_sources += files(
  'render/canvas.c',
  'render/figures.c',
  'render/overlays.c',
  'render/props.c',
  'render/renderer.c',
  'render/scenery.c',
)
formats_sources += files('formats/import-profile.c')
serializer_sources += files('formats/serializer.c')
web_view_sources += files('formats/web-view.c')
