app_sources += files(
  'difficulty-jobs.c',
  'difficulty-pane.c',
  'estimator.c',
  'figures.c',
  'report-lines.c',
  'report-list.c',
  'tune-pane.c',
)
