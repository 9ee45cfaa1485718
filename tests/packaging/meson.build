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

foreach name : ['catalogue', 'output']
  test(
    'languages-' + name,
    find_program(name + '-test'),
    env: test_environment + {
      'DATA_BUILD': meson.project_build_root() / 'data',
      'HAS_HTML': has_wasm.to_string(),
      'PROWL_CLI': prowl_cli.full_path(),
    },
    depends: [comma_locale, desktop_file, metainfo_file, mime_file, prowl_cli],
    protocol: 'tap',
    timeout: 600,
  )
endforeach
