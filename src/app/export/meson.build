app_sources += files('export-dialog.c', 'export-report.c', 'export.c')
