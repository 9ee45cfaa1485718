app_sources += files('page.c', 'pane.c', 'replays.c', 'saving.c')
