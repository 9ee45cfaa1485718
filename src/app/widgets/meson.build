app_sources += files(
  'diagram-painter.c',
  'diagram-pane.c',
  'dialogs.c',
  'job.c',
  'progress-dialog.c',
  'tooltip.c',
  'value-entry.c',
  'value-text.c',
  'widgets.c',
)
