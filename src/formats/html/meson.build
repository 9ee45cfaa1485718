if has_wasm
  formats_sources += files('mission.c', 'pack.c', 'page.c') + page_resources
else
  formats_sources += files('no-page.c')
endif
