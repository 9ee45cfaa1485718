foreach name : ['catalogue', 'output']
  test(
    'languages-' + name,
    find_program(name + '-test'),
    env: test_environment + {
      'DATA_BUILD': meson.project_build_root() / 'data',
      'HAS_HTML': has_html.to_string(),
      'PROWL_CLI': prowl_cli.full_path(),
    },
    depends: [comma_locale, desktop_file, metainfo_file, mime_file, prowl_cli],
    protocol: 'tap',
    timeout: 600,
  )
endforeach
