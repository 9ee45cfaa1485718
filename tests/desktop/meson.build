desktop_environment = test_environment + {
  'DATA_BUILD': meson.project_build_root() / 'data',
  'PROGRAMS': meson.project_build_root() / 'src',
  'PROWL_VERSION': meson.project_version(),
  # These run the programs for their help alone, and GTK leaks.
  'ASAN_OPTIONS': 'detect_leaks=0',
}

foreach name : ['completion', 'manual', 'metadata']
  test(
    'desktop-' + name,
    find_program(name + '-test'),
    env: desktop_environment,
    depends: [desktop_file, metainfo_file, mime_file, prowl, prowl_cli],
    suite: ['desktop'] + (name == 'completion' ? ['slow'] : []),
    protocol: 'tap',
    timeout: 600,
  )
endforeach
