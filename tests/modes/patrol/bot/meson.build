foreach name : ['bot', 'proof', 'refute-property', 'tricks']
  test(
    name,
    executable(name + '-test', name + '-test.c', dependencies: support),
    args: '--keep-going',
    env: test_environment,
    suite: 'slow',
    protocol: 'tap',
    timeout: 600,
  )
endforeach

# In GLib's slow mode it runs its other cases.
stealth_bot_test = executable('stealth-bot-test', 'stealth-bot-test.c', dependencies: support)
foreach name, mode : {'stealth-bot': 'quick', 'stealth-bot-more': 'slow'}
  test(
    name,
    stealth_bot_test,
    args: ['--keep-going', '-m', mode],
    env: test_environment,
    suite: mode == 'slow' ? 'slow' : [],
    protocol: 'tap',
    timeout: 600,
  )
endforeach
