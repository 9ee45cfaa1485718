exchange_sources += files('write.c')
