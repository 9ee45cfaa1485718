golden_test = executable('golden-test', 'golden-test.c', 'stream.c', dependencies: support)

# Name, compiler, options, and the emulator if it needs one.
runners = [
  ['gcc-O0', 'gcc', ['-O0'], []],
  ['gcc-O3', 'gcc', ['-O3'], []],
  ['clang-O0', 'clang', ['-O0'], []],
  ['clang-O3', 'clang', ['-O3'], []],
]
if host_machine.cpu_family() == 'x86_64'
  runners += [['aarch64-O3', 'aarch64-linux-gnu-gcc', ['-O3', '-static'], ['qemu-aarch64']]]
endif

foreach runner : runners
  compiler = find_program(runner[1], required: false)
  is_usable = compiler.found()
  foreach emulator : runner[3]
    is_usable = is_usable and find_program(emulator, required: false).found()
  endforeach

  # With no command to run, the test reports that it was skipped.
  command = []
  if is_usable
    command = runner[3] + custom_target(
      output: 'runner-' + runner[0],
      input: files('runner.c', 'stream.c') + base_sources + sim_sources,
      command: [
        compiler,
        runner[2],
        ['-std=gnu11', '-ffp-contract=off', '-I', meson.project_source_root() / 'src'],
        ['@INPUT@', '-lm', '-o', '@OUTPUT@'],
      ],
      depend_files: ['routes.h', 'stream.h'],
      # The library is rebuilt whenever one of the simulation's headers changes.
      depends: sim_library,
    )
  endif
  test(
    'golden-' + runner[0],
    golden_test,
    args: command,
    env: test_environment,
    suite: runner[0] == 'gcc-O0' ? [] : 'slow',
    protocol: 'tap',
    timeout: 600,
  )
endforeach
