app_sources += files('outline-model.c', 'outline-row.c', 'outline.c')
