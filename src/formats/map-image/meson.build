formats_sources += files('labels.c', 'map-image.c', 'margins.c', 'sheet-painter.c', 'sheet.c')
formats_dependencies += dependency('pangocairo', version: '>= 1.50')
