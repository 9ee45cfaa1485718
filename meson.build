project(
  'prowl',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

# The mode table. Each layer has a folder for each of these games.
modes = ['patrol', 'crossing', 'disks']

app_id = 'app.prowl.Prowl'
prefix = get_option('prefix')
datadir = get_option('datadir')

cc = meson.get_compiler('c')
has_editor = get_option('editor') in (meson.is_subproject() ? ['enabled'] : ['enabled', 'auto'])

common_defines = [
  '-DPROWL_MODES(X)=X(@0@)'.format(') X('.join(modes)),
  '-DPROWL_VERSION="@0@"'.format(meson.project_version()),
]

add_project_arguments(
  # A fused multiply-add rounds differently, and the simulation must not depend on the processor.
  '-ffp-contract=off',
  # Callbacks have the parameters that GLib gives them.
  '-Wno-unused-parameter',
  '-DGETTEXT_PACKAGE="prowl"',
  '-DPROWL_APP_ID="@0@"'.format(app_id),
  common_defines,
  '-DPROWL_LOCALE_DIR="@0@"'.format(prefix / get_option('localedir')),
  '-DPROWL_SCHEMA_DIR="@0@"'.format(prefix / datadir / 'glib-2.0' / 'schemas'),
  language: 'c',
)

strict_warnings = cc.get_supported_arguments(
  '-Wconversion',
  '-Wno-sign-conversion',
  '-Wformat=2',
  '-Wno-format-nonliteral',
  '-Wmissing-prototypes',
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wundef',
  '-Wvla',
  '-Wwrite-strings',
)

if not has_editor
  subdir('src')
  subdir_done()
endif

gnome = import('gnome')
i18n = import('i18n')
subdir('po')
subdir('data')
subdir('docs')
subdir('ui')
subdir('src')
subdir('data/schemas')
if get_option('tests')
  subdir('tests')
endif
