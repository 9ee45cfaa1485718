foreach name : ['exposure', 'problems', 'reach', 'stealth', 'strains']
  test(
    'checks-' + name,
    executable(name + '-test', name + '-test.c', dependencies: support),
    args: '--keep-going',
    env: test_environment,
    depends: prowl_cli,
    protocol: 'tap',
    timeout: 600,
  )
endforeach
