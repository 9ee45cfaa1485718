app_sources += files(
  'analysis-request.c',
  'badges.c',
  'checker.c',
  'drawer.c',
  'legend.c',
  'problem-list.c',
  'problem-model.c',
  'problem-row.c',
  'proof-pane.c',
  'proof-status.c',
  'prover.c',
)
