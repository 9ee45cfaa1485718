app_sources += files('help-page.c', 'help-window.c', 'manual.c')
