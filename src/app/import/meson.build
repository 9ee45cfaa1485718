app_sources += files('import-dialog.c', 'import-mapping.c', 'import-row.c')
