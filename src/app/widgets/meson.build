app_sources += files(
  'diagram-painter.c',
  'diagram-pane.c',
  'dialogs.c',
  'follow-focus.c',
  'job.c',
  'progress-dialog.c',
  'title-menu.c',
  'tooltip.c',
  'value-entry.c',
  'value-text.c',
  'widgets.c',
)
