formats_sources += files('no-page.c')
