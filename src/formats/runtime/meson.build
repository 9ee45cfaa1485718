formats_sources += files('catalogue-builder.c', 'runtime-file.c')
