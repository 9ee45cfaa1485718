app_sources += files(
  'badges.c',
  'checker.c',
  'drawer.c',
  'inquiry.c',
  'legend.c',
  'problem-list.c',
  'problem-model.c',
  'problem-row.c',
  'proof-pane.c',
  'prover.c',
  'review.c',
  'standing.c',
)
