exchange_sources += files('page.c')
