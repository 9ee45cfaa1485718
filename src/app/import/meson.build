app_sources += files('import-dialog.c', 'import-plan.c', 'import-row.c', 'import.c')
