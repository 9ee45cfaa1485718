app_sources += files('page.c', 'replays.c', 'saving.c')
