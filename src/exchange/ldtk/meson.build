exchange_sources += files()
