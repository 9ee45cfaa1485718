app_sources += files(
  'field-card.c',
  'look-icon.c',
  'look-pane.c',
  'new-type-dialog.c',
  'type-button.c',
  'type-list.c',
  'types-window.c',
)
