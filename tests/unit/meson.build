unit_env = environment({
  'G_DEBUG': 'fatal-warnings',
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'GSETTINGS_SCHEMA_DIR': schema_dir,
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'TILENOOK_CLI': tilenook_cli.full_path(),
  'TILENOOK_TESTS_DIR': meson.project_source_root() / 'tests',
})

support_lib = static_library('test-support',
  files(
    'support/tn-test.c',
    'support/tn-test-2048.c',
    'support/tn-test-cli.c',
    'support/tn-test-mines.c',
    'support/tn-test-store.c',
  ),
  include_directories: include_directories('.'),
  dependencies: store_dep,
)

support_dep = declare_dependency(link_with: support_lib, include_directories: include_directories('.'))

# Each test program's source, without its .c, and the part of src/ that it tests.
unit_tests = {
  '2048/test-game': tiles_dep,
  '2048/test-grid': tiles_dep,
  '2048/test-record': tiles_dep,
  '2048/test-text': tiles_dep,
  'cli/test-2048-move': cli_dep,
  'cli/test-line-reader': cli_dep,
  'cli/test-main': cli_dep,
  'cli/test-mines-generate': cli_dep,
  'core/test-file': core_dep,
  'core/test-random': core_dep,
  'core/test-text': core_dep,
  'mines/test-figures': mines_dep,
  'mines/test-game': mines_dep,
  'mines/test-generator': mines_dep,
  'mines/test-minefield': mines_dep,
  'mines/test-mouse': mines_dep,
  'mines/test-record': mines_dep,
  'store/test-2048-keeper': store_dep,
  'store/test-csv': store_dep,
  'store/test-disk': store_dep,
  'store/test-faults': store_dep,
  'store/test-format-1': store_dep,
  'store/test-gnome-import': store_dep,
  'store/test-kill': store_dep,
  'store/test-mines-keeper': store_dep,
  'store/test-saving': store_dep,
  'store/test-settings': store_dep,
  'store/test-statistics': store_dep,
  'ui/test-2048-motion': ui_dep,
  'ui/test-mines-viewport': ui_dep,
  'ui/test-palettes': ui_dep,
}

foreach source, dep : unit_tests
  name = source.replace('/test-', '-').replace('/', '-')
  test(name, executable('test-' + name, source + '.c', dependencies: [support_dep, dep, gio_dep]),
    depends: [compiled_schema, tilenook_cli],
    env: unit_env,
    protocol: 'tap',
    suite: 'unit',
  )
endforeach
