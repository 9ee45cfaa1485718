foreach name : ['exposure', 'problems', 'reach', 'strains']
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

# The proofs run the bot, so they are left to the slow suite.
stealth_checks_test = executable('stealth-test', 'stealth-test.c', dependencies: support)
foreach name, mode : {'checks-stealth': 'quick', 'checks-stealth-proofs': 'slow'}
  test(
    name,
    stealth_checks_test,
    args: ['--keep-going', '-m', mode],
    env: test_environment,
    suite: mode == 'slow' ? 'slow' : [],
    protocol: 'tap',
    timeout: 600,
  )
endforeach
